//! What happens to greedy on this row, in sentences that are each computed from the table.

use super::block::{Block, Cell, Grid, Tone};
use crate::error::Result;
use crate::named::Named;
use crate::row::analysis::{Analysis, Mistake, Strategy};
use crate::row::words::RowWords;
use crate::row::{Line, Move, Turn};
use crate::score::{Outcome, Player, Prize, Score};
use crate::words::{Words, say};

/// The most turns that the table of the two lines shows.
const TURNS_SHOWN: usize = 10;

pub(crate) struct Story<'a> {
    pub analysis: &'a Analysis,
    pub words: RowWords<'a>,
    pub best: Line,
    /// The game that is told: a greedy P1 against best play, unless only two greedy players err.
    pub greedy: Line,
    pub both_greedy: bool,
    /// The first mistake of that game. If there is none, neither game holds one.
    pub mistake: Option<Mistake>,
}

pub(crate) struct Matchup {
    pub first: Strategy,
    pub second: Strategy,
    pub score: Score,
}

impl<'a> Story<'a> {
    pub fn new(analysis: &'a Analysis, words: &Words<'a>) -> Self {
        let games = [(analysis.greedy_line(), false), (analysis.both_greedy_line(), true)];
        let first_mistake = |line: &Line| analysis.mistakes(line).next();
        let told = games.iter().find(|(line, _)| first_mistake(line).is_some());
        let (greedy, both_greedy) = told.unwrap_or(&games[0]).clone();
        let (best, mistake) = (analysis.best_line(), first_mistake(&greedy));
        Self { analysis, words: words.about(&analysis.game), best, greedy, both_greedy, mistake }
    }

    fn row(&self) -> String {
        self.words.position(self.analysis.game.start())
    }

    /// Whether there are points, and not only a winner.
    pub(super) fn keeps_score(&self) -> bool {
        self.words.stakes.prize == Prize::Points
    }

    /// Whether the first move is a choice. If it is not, no later one is.
    fn has_a_choice(&self) -> bool {
        self.analysis.game.moves(self.analysis.game.start()).count() > 1
    }

    pub fn headline(&self) -> String {
        let (best, greedy) = (self.analysis.value(), self.greedy.score().difference());
        let id = match self.mistake {
            None if !self.has_a_choice() => "headline-no-choice",
            None if best < 0 => "headline-right-loses",
            None => "headline-right",
            Some(_) if self.both_greedy => match self.analysis.names_the_winner(&self.greedy) {
                true => "headline-both-slip",
                false => "headline-both-mislead",
            },
            Some(_) if best < 0 => "headline-loses-worse",
            Some(_) if greedy < 0 => "headline-fails",
            Some(_) if greedy == 0 => "headline-ties",
            Some(_) => "headline-wins-less",
        };
        say!(self.words, id, row = self.row())
    }

    /// The title that the user gave, or else the headline.
    pub fn title(&self) -> String {
        self.words.voice.title.clone().unwrap_or_else(|| self.headline())
    }

    /// The whole story in three or four sentences.
    pub fn summary(&self) -> String {
        let (words, value) = (&self.words, self.analysis.value());
        let Some(mistake) = self.mistake else {
            let id = match self.analysis.game.len() {
                0 => "summary-empty",
                _ if !self.has_a_choice() => "summary-no-choice",
                _ => "summary-right",
            };
            let rule = self.second_had_equal_moves().then(|| words.tie_rule());
            return words.join([say!(words, id), self.ending(value)].into_iter().chain(rule));
        };
        if self.both_greedy {
            return self.summary_for_both(mistake);
        }
        let (turn, played) = (mistake.turn, mistake.turn.choice);
        let equals =
            self.analysis.game.moves(turn.position()).filter(|other| other.gain == played.gain);
        let id = if equals.count() > 1 { "summary-picks-among-equals" } else { "summary-picks" };
        let after = value - mistake.cost;
        let (before, then) = (words.outcome(value), words.outcome(after));
        let mut sentences =
            vec![say!(words, id, turn = turn.number, taking = words.taking(&played))];
        sentences.extend(self.what_it_uncovers(turn));
        sentences.push(say!(words, "summary-turns", before = before, after = then));

        let end = self.greedy.score().difference();
        if end < after {
            let more = (after - end).to_string();
            let n = self.analysis.mistakes(&self.greedy).count() - 1;
            sentences.push(say!(
                words,
                "summary-later",
                n = n,
                more = more,
                outcome = words.outcome(end)
            ));
        }
        if self.analysis.game.rules.stakes().outcome(end) == Outcome::TieForFirst {
            sentences.push(say!(words, "summary-tie-counts"));
        }
        words.join(sentences)
    }

    fn summary_for_both(&self, Mistake { turn, cost, .. }: Mistake) -> String {
        let (words, value, end) =
            (&self.words, self.analysis.value(), self.greedy.score().difference());
        let (who, lead) = (words.name(turn.mover), turn.mover.signed(value));
        let (before, after) = (words.outcome(lead), words.outcome(lead - cost));
        let verdict = match self.analysis.names_the_winner(&self.greedy) {
            true if value == 0 && end == 0 => "summary-both-slip-tie",
            true => "summary-both-slip",
            false => "summary-both-mislead",
        };
        let opening = [
            say!(words, "summary-both", who = who),
            say!(
                words,
                "summary-both-picks",
                turn = turn.number,
                who = who,
                taking = words.taking(&turn.choice)
            ),
        ];
        let closing = [
            say!(
                words,
                "summary-both-turns",
                who = who,
                cost = cost.to_string(),
                before = before,
                after = after
            ),
            say!(words, verdict, greedy = words.verdict(end), best = words.verdict(value)),
        ];
        words.join(opening.into_iter().chain(self.what_it_uncovers(turn)).chain(closing))
    }

    /// Another of those moves might have led greedy to a position where it goes wrong.
    fn second_had_equal_moves(&self) -> bool {
        self.greedy.turns().filter(|turn| turn.mover == Player::Second).any(|turn| {
            let (analysis, span) = (self.analysis, turn.position());
            analysis.game.moves(span).filter(|other| analysis.cost(span, other) == 0).count() > 1
        })
    }

    fn ending(&self, difference: i64) -> String {
        let words = &self.words;
        match self.analysis.game.rules.stakes().outcome(difference) {
            Outcome::TieForFirst => say!(words, "ending-tie-counts"),
            Outcome::Tie => say!(words, "ending-tie"),
            Outcome::Won(player) => {
                let who = words.name(player);
                say!(words, "ending-win", who = who, by = difference.unsigned_abs().to_string())
            }
        }
    }

    fn what_it_uncovers(&self, turn: Turn) -> Option<String> {
        let (words, game, played) = (&self.words, &self.analysis.game, turn.choice);
        let reply = self.greedy.moves.get(turn.number)?;
        let (who, taking) = (words.name(turn.mover.other()), words.taking(reply));
        if !game.rules.gains_one_number() {
            return Some(say!(
                words,
                "summary-leaves",
                rest = words.position(played.rest),
                who = who,
                taking = taking
            ));
        }
        let uncovered = game.take(played.rest, played.side, 1);
        let id = if reply.taken == uncovered.taken {
            "summary-uncovers-and-loses"
        } else {
            "summary-uncovers"
        };
        Some(say!(words, id, number = words.number(uncovered.gain), who = who, taking = taking))
    }

    /// The arithmetic of the first mistake or, where there is none, a row that has one.
    pub(super) fn mistake_blocks(&self) -> Result<Vec<Block>> {
        let words = &self.words;
        let Some(mistake) = self.mistake else {
            let game = &self.analysis.game;
            let example = Analysis::new(game.on(&game.rules.greedy_trap())?)?;
            let story = Story::new(&example, words);
            let [greedy, best] =
                [&story.greedy, &story.best].map(|line| words.outcome(line.score().difference()));
            let text =
                say!(words, "mistake-elsewhere", row = story.row(), greedy = greedy, best = best);
            return Ok(story.mistake.map(|_| Block::Text(text)).into_iter().collect());
        };
        let turn = mistake.turn;
        let (who, other) = (words.name(turn.mover), words.name(turn.mover.other()));
        let account = |id, choice: &Move| {
            let (rest, worth) = (self.analysis.to_go(choice.rest).0, self.analysis.worth(choice));
            let sum = format!(
                "{} = {}",
                words.subtraction(choice.gain, &words.operand(rest)),
                words.signed(worth)
            );
            let lead = ["less", "same", "more"][(rest.signum() + 1) as usize];
            let then = say!(
                words,
                "mistake-rest",
                lead = lead,
                who = who,
                other = other,
                by = rest.unsigned_abs().to_string()
            );
            Block::Text(say!(
                words,
                id,
                taking = words.taking(choice),
                gain = words.number(choice.gain),
                rest = words.position(choice.rest),
                other = other,
                turn = turn.number,
                then = then,
                sum = sum
            ))
        };
        let mut blocks = vec![
            account("mistake-played", &mistake.turn.choice),
            account("mistake-best", &mistake.best),
        ];
        if self.keeps_score() {
            blocks.push(Block::Text(say!(words, "mistake-cost", cost = mistake.cost.to_string())));
            let lead = turn.mover.signed(turn.running.0) - turn.choice.gain;
            let [lead, after, before] =
                [0, self.analysis.worth(&turn.choice), self.analysis.worth(&mistake.best)]
                    .map(|worth| words.signed(lead + worth));
            let so_far = say!(
                words,
                "mistake-so-far",
                who = who,
                lead = lead,
                after = after,
                before = before
            );
            blocks.extend((turn.number > 1).then_some(Block::Text(so_far)));
        }
        Ok(blocks)
    }

    /// Greedy's line beside the best line. Long lines show the turns around the first mistake.
    pub(super) fn lines_blocks(&self) -> Vec<Block> {
        let (words, scored) = (&self.words, self.keeps_score());
        let lines = [&self.greedy, &self.best];
        let turns = lines.map(|line| line.turns().collect::<Vec<_>>());
        let length = turns[0].len().max(turns[1].len());
        let mistake = self.mistake.map(|mistake| mistake.turn.number);
        let first = mistake.unwrap_or(0).saturating_sub(3).min(length.saturating_sub(TURNS_SHOWN));
        let shown = first..length.min(first + TURNS_SHOWN);

        let row = |i: usize| {
            let mut cells = vec![Cell::from((i + 1).to_string())];
            for turn in [turns[0].get(i), turns[1].get(i)] {
                let text = turn.map(|turn| words.turn(turn)).unwrap_or_default();
                let is_mistake =
                    |turn: &Turn| self.analysis.cost(turn.position(), &turn.choice) > 0;
                cells.push(match turn.is_some_and(is_mistake) {
                    true => Cell::toned(say!(words, "lines-mistake", turn = text), Tone::Bad),
                    false => text.into(),
                });
                if scored {
                    cells.push(
                        turn.map(|turn| words.signed(turn.running.0)).unwrap_or_default().into(),
                    );
                }
            }
            cells
        };
        let (mut head, mut end) =
            (vec![say!(words, "lines-turn")], vec![say!(words, "lines-end").into()]);
        let greedy = if self.both_greedy { "lines-both-greedy" } else { "lines-greedy" };
        for (id, score) in [greedy, "lines-best"].into_iter().zip(lines.map(Line::score)) {
            head.push(say!(words, id));
            end.push(Cell::toned(words.result(&score), Tone::of(score.difference())));
            if scored {
                head.push(say!(words, "label-running"));
                end.push(words.signed(score.difference()).into());
            }
        }
        let rows = shown.clone().map(row).chain([end]).collect();
        let grid = Block::Grid(Grid { name: say!(words, "lines-name"), head, rows });
        let notes = [
            (mistake.is_some(), "lines-cross"),
            (mistake.is_none() && self.greedy != self.best, "lines-equal"),
            (words.gains_need_saying(), "note-gain"),
            (shown.len() < length, "lines-cut"),
        ];
        let note = |(_, id)| say!(words, id, from = first + 1, to = shown.end, all = length);
        let note = words.join(notes.into_iter().filter(|(applies, _)| *applies).map(note));
        [grid].into_iter().chain((!note.is_empty()).then_some(Block::Note(note))).collect()
    }

    pub fn matchups(&self) -> Vec<Matchup> {
        use Strategy::{Counter, Greedy, Optimal, Parity};
        let pairs = [
            (Optimal, Optimal),
            (Greedy, Optimal),
            (Optimal, Greedy),
            (Greedy, Greedy),
            (Counter, Greedy),
            (Parity, Optimal),
        ];
        // Parity refuses the rows that it does not apply to.
        let play = |(first, second)| {
            Some(Matchup { first, second, score: self.analysis.play(first, second).ok()?.score() })
        };
        pairs.into_iter().filter_map(play).collect()
    }

    pub(super) fn matchup_blocks(&self) -> Vec<Block> {
        let (words, matchups) = (&self.words, self.matchups());
        let name = |strategy: Strategy| Cell::from(say!(words, "strategy", name = strategy.name()));
        let row = |matchup: &Matchup| {
            let result =
                Cell::toned(words.result(&matchup.score), Tone::of(matchup.score.difference()));
            vec![name(matchup.first), name(matchup.second), result]
        };
        let [first, second] = Player::BOTH.map(|player| words.name(player).to_owned());
        let head = vec![first, second, say!(words, "matchups-result")];
        let parity = matchups.iter().any(|matchup| matchup.first == Strategy::Parity);
        let key = [say!(words, "matchups-counter")]
            .into_iter()
            .chain(parity.then(|| say!(words, "matchups-parity")));
        let grid = Grid {
            name: say!(words, "matchups-name"),
            head,
            rows: matchups.iter().map(row).collect(),
        };
        vec![Block::Grid(grid), Block::Note(words.join(key))]
    }
}
