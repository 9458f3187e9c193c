//! Part 8: questions on this row. Each wrong answer is one that a known mistake leads to.

use super::recursion::Twins;
use crate::error::Result;
use crate::game::{Game, Move, Player};
use crate::lesson::block::Block;
use crate::lesson::{Sources, Story};
use crate::play::greedy;
use crate::solve::Table;
use crate::words::{Words, say};

pub(in crate::lesson) struct Question {
    pub text: String,
    pub options: Vec<Answer>,
    pub answers_title: String,
}

pub(in crate::lesson) struct Answer {
    pub letter: char,
    pub text: String,
    pub right: bool,
    pub feedback: String,
}

impl Question {
    /// Each option is its text, whether it is right, and why.
    fn new(
        words: &Words,
        text: String,
        options: impl IntoIterator<Item = (String, bool, String)>,
    ) -> Self {
        let answer = |(letter, (text, right, why))| {
            let verdict = say!(words, if right { "quiz-right" } else { "quiz-wrong" });
            Answer { letter, text, right, feedback: words.join([verdict, why]) }
        };
        let options = ('A'..).zip(options).map(answer).collect();
        Self { text, options, answers_title: say!(words, "quiz-answers") }
    }

    /// A question whose answer is a number. The first candidate is right.
    /// A wrong number that several mistakes lead to is told of each.
    fn numeric(words: &Words, text: String, candidates: &[(i64, String)]) -> Option<Self> {
        let mut options = candidates.to_vec();
        options.sort_by_key(|(value, _)| *value);
        options.dedup_by(|(value, why), (kept, reasons)| {
            if value == kept && *kept != candidates[0].0 && why != reasons {
                *reasons = words.join([reasons.clone(), why.clone()]);
            }
            value == kept
        });
        let option = |(value, why)| (words.number(value), value == candidates[0].0, why);
        (options.len() > 1).then(|| Self::new(words, text, options.into_iter().map(option)))
    }

    pub fn right_letters(&self) -> String {
        let right = self.options.iter().filter(|option| option.right);
        right.map(|option| option.letter.to_string()).collect::<Vec<_>>().join(", ")
    }
}

pub(super) fn blocks(sources: &Sources) -> Result<Vec<Block>> {
    let story = &sources.shown;
    let questions = [who_wins, first_move, one_cell, second_visit, fill_order];
    Ok(vec![Block::Questions(questions.into_iter().filter_map(|ask| ask(story)).collect())])
}

fn who_wins(story: &Story) -> Option<Question> {
    let (words, game, value) = (&story.words, &story.analysis.game, story.analysis.value());
    let (lowest, highest) = range_of_endings(game);
    let truth = say!(words, "quiz-winner-why", verdict = words.verdict(value));
    let option = |player: Player| {
        let wins = player.signed(value) > 0
            || (value == 0 && game.rules.classic && player == Player::First);
        let has_a_leaf = if player == Player::First { highest > 0 } else { lowest < 0 };
        let mistake = (has_a_leaf && !wins)
            .then(|| say!(words, "quiz-winner-leaf", who = words.name(player)));
        (
            words.name(player).to_owned(),
            wins,
            words.join(mistake.into_iter().chain([truth.clone()])),
        )
    };
    let can_tie = !game.rules.classic && !game.rules.is_pile();
    let tie = can_tie.then(|| (say!(words, "quiz-winner-neither"), value == 0, truth.clone()));
    let text = say!(words, "quiz-winner", row = words.position(game.start()));
    Some(Question::new(words, text, Player::BOTH.map(option).into_iter().chain(tie)))
}

/// The lowest and the highest leaf of the whole tree.
fn range_of_endings(game: &Game) -> (i64, i64) {
    let mut range: Table<(i64, i64)> = Table::new(game);
    for span in game.positions() {
        let ends = game
            .moves(span)
            .map(|choice| (choice.gain - range[choice.rest].1, choice.gain - range[choice.rest].0));
        range[span] = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    }
    range[game.start()]
}

fn first_move(story: &Story) -> Option<Question> {
    let (words, analysis) = (&story.words, story.analysis);
    let span = story.mistake.map_or(analysis.game.start(), |mistake| mistake.turn.position());
    let (tempting, best) = (greedy(&analysis.game, span)?, analysis.best_move(span)?);
    let shown = |&(i, choice): &(usize, Move)| i < 3 || choice == tempting || choice == best;
    let option = |(_, choice): (usize, Move)| {
        let (right, worth) = (analysis.cost(span, &choice) == 0, analysis.worth(&choice));
        let sum = format!("{} = {}", words.subtraction(analysis, &choice), words.signed(worth));
        let facts = say!(
            words,
            "quiz-move-why",
            sum = sum,
            best = words.signed(analysis.worth(&best)),
            outcome = words.outcome(worth)
        );
        let mistake = (!right && choice == tempting).then(|| say!(words, "quiz-move-greedy"));
        (
            say!(words, "take", taking = words.taking(&choice)),
            right,
            words.join(mistake.into_iter().chain([facts])),
        )
    };
    let options: Vec<_> = analysis.game.moves(span).enumerate().filter(shown).map(option).collect();
    let text = say!(words, "quiz-move", position = words.position(span));
    options.iter().any(|option| !option.1).then(|| Question::new(words, text, options))
}

fn one_cell(story: &Story) -> Option<Question> {
    let (words, analysis, game) = (&story.words, story.analysis, &story.analysis.game);
    let moves: Vec<Move> = game.moves(game.start()).collect();
    if game.rules.is_pile() || !(2..=3).contains(&moves.len()) {
        return None;
    }
    let rest = |choice: &Move| analysis.to_go(choice.rest).0;
    let facts = moves.iter().map(|choice| {
        let (gain, value) = (words.number(choice.gain), words.number(rest(choice)));
        say!(words, "quiz-cell-fact", taking = words.taking(choice), gain = gain, value = value)
    });
    let ask = say!(words, "quiz-cell", cell = words.cell_name(game.start()));
    let candidates = [
        (analysis.value(), words.formula(analysis, game.start())),
        (
            moves.iter().map(|choice| choice.gain + rest(choice)).max()?,
            say!(words, "quiz-cell-added"),
        ),
        (moves.iter().map(|choice| analysis.worth(choice)).min()?, say!(words, "quiz-cell-worst")),
        (moves.iter().map(|choice| choice.gain).max()?, say!(words, "quiz-cell-gain")),
    ];
    Question::numeric(words, words.join(facts.chain([ask])), &candidates)
}

fn second_visit(story: &Story) -> Option<Question> {
    let words = &story.words;
    let twins = Twins::find(&story.analysis.game).filter(Twins::differ)?;
    let ([before, now], value) = (twins.running(), story.analysis.to_go(twins.span).0);
    let (position, mover) = (words.position(twins.span), twins.lines[0].mover());
    let text = say!(
        words,
        "quiz-twins",
        position = position,
        a = words.signed(before),
        b = words.signed(now),
        value = words.number(value)
    );
    let carried =
        |shift: i64| (value.saturating_add(mover.signed(shift)), say!(words, "quiz-twins-carried"));
    Question::numeric(
        words,
        text,
        &[(value, say!(words, "quiz-twins-why")), carried(now), carried(now - before)],
    )
}

fn fill_order(story: &Story) -> Option<Question> {
    let (words, game) = (&story.words, &story.analysis.game);
    if !game.rules.both_ends || game.len() < 2 {
        return None;
    }
    let below = game.moves(game.start()).next()?.rest;
    let option = |(id, right): (&str, bool)| {
        let why = say!(
            words,
            &format!("{id}-why"),
            cell = words.cell_name(game.start()),
            below = words.cell_name(below)
        );
        (say!(words, id), right, why)
    };
    let options =
        [("quiz-order-up", false), ("quiz-order-length", false), ("quiz-order-down", true)];
    Some(Question::new(words, say!(words, "quiz-order"), options.map(option)))
}
