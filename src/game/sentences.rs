//! Sentences about moves and values, for any game.

use super::{Game, Mood, Move, Ply, State, Topic, Unknown, Wording};
use crate::error::{Result, fail};
use crate::score::{Basis, Bounds, Prize};
use crate::text::quote;
use crate::words::{Words, say};

/// The most moves that a sentence lists. A longer list omits its middle.
const LISTED: usize = 13;

impl dyn Game + '_ {
    /// A copy of `words` that describes this game.
    pub fn words<'a>(&self, words: &Words<'a>) -> Words<'a> {
        words.playing_for(self.properties().stakes).between(self.players())
    }

    /// A move as it is typed.
    pub fn move_name(&self, words: &Words, ply: &Ply) -> String {
        self.word(words, ply.state.position, ply.choice.index, Wording::Name)
    }

    /// Describes a move that was made, such as "P1 takes 7 from the right".
    pub fn turn(&self, words: &Words, state: &State, index: u32) -> String {
        self.word(words, state.position, index, Wording::Sentence(Mood::Turn(state.seat())))
    }

    /// Suggests a move, such as "take the 7 on the right".
    pub fn advice(&self, words: &Words, state: &State, index: u32) -> String {
        self.word(words, state.position, index, Wording::Sentence(Mood::Advice))
    }

    /// Names a move as the object of a verb, such as "the 7 on the right".
    pub fn noun(&self, words: &Words, state: &State, index: u32) -> String {
        self.word(words, state.position, index, Wording::Noun)
    }

    /// The lines of the recurrence.
    pub fn recurrence(&self, words: &Words) -> Vec<String> {
        let text = self.about(words, Topic::Recurrence).unwrap_or_default();
        text.replace('−', words.minus).lines().map(str::to_owned).collect()
    }

    /// Says how good a move is and, if it is a mistake, which move is better.
    pub fn grade(&self, words: &Words, Ply { state, choice }: &Ply) -> String {
        let moves = self.moves(state.position).len();
        let stakes = self.properties().stakes;
        let is_for_victory = stakes.prize == Prize::Victory && stakes.basis != Basis::Estimate;
        let is_lost = is_for_victory && state.mover().signed(state.value()) < 0;
        match (self.cost(state, choice), self.best(state)) {
            (cost @ 1.., Some(best)) => {
                let advice = self.advice(words, state, best.index);
                let had = if state.lead.0 > 0 { "win" } else { "draw" };
                say!(words, "grade-mistake", cost = words.number(cost), had = had, advice = advice)
            }
            _ if moves == 1 => say!(words, "grade-only"),
            _ => match self.best_moves(state).len() {
                best if best == moves && is_lost => say!(words, "grade-lost"),
                best if best == moves => say!(words, "grade-equal"),
                2.. => say!(words, "grade-among-best"),
                _ => say!(words, "grade-best"),
            },
        }
    }

    /// A move that was made, and how good it was.
    pub fn graded_turn(&self, words: &Words, ply: &Ply) -> String {
        let turn = self.turn(words, &ply.state, ply.choice.index);
        if ply.state.is_chance() {
            return say!(words, "step-move", turn = turn);
        }
        say!(words, "step-take", turn = turn, grade = self.grade(words, ply))
    }

    /// The calculation of a chance node's value, unless it has too many outcomes to list.
    pub fn weighted_sum(&self, words: &Words, state: &State) -> Option<String> {
        let term = |it: &Move| (self.share(state, it.index), self.payoffs(&self.after(state, it)));
        words.weighted_sum(&self.moves(state.position).iter().map(term).collect::<Vec<_>>())
    }

    /// Says that an indifferent player takes the first move, and what else could happen.
    pub fn indifference_note(&self, words: &Words) -> Option<String> {
        let (tie, other) = self.properties().stakes.has_tuples().then(|| self.other_result())??;
        let who = words.name(self.kind(tie)?.player()?);
        let position = self.phrase(words, tie);
        Some(say!(
            words,
            "indifferent",
            who = who,
            position = position,
            other = words.signed(other)
        ))
    }

    /// States the bounds of the leaves, if they have any.
    pub fn bounds_note(&self, words: &Words) -> Option<String> {
        let Bounds { low, high } = self.properties().bounds?;
        Some(say!(words, "note-bounds", low = words.number(low), high = words.number(high)))
    }

    /// The unknown leaf, unless the reader has given it a value.
    pub fn open_unknown(&self) -> Option<&dyn Unknown> {
        self.unknown().filter(|unknown| !unknown.is_given())
    }

    /// States the depth limit and the evaluation function, if the search has a depth limit.
    pub fn depth_limit_note(&self, words: &Words) -> Option<String> {
        let sight = say!(words, "ahead-sees", n = self.properties().lookahead?);
        Some(words.join([sight].into_iter().chain(self.about(words, Topic::Estimate))))
    }

    /// Grades the first move of a depth-limited search, using the true values.
    pub fn hindsight(&self, words: &Words, first: Option<&Ply>) -> Option<String> {
        let whole = self.whole_game().filter(|_| words.stakes.basis == Basis::Estimate)?;
        let ply = whole.follow(&[first?.choice.index]).pop()?;
        let grade = whole.graded_turn(&whole.words(words), &ply);
        Some(say!(words, "ahead-hindsight", grade = grade))
    }

    /// The names of some moves.
    pub fn listed(&self, words: &Words, state: &State, choices: &[Move]) -> String {
        let name = |choice: &Move| {
            let name = self.word(words, state.position, choice.index, Wording::Name);
            if !self.appearance().names_nodes {
                return name;
            }
            say!(words, "move-numbered", name = name, to = self.phrase(words, choice.to))
        };
        match choices {
            [.., last] if choices.len() > LISTED => {
                let first = choices[..LISTED - 2].iter().map(name);
                words.list(first.chain(["…".to_owned(), name(last)]))
            }
            _ => words.list(choices.iter().map(name)),
        }
    }

    /// Formats a best lead. If the DP table holds wins and losses, it is a word instead of a
    /// number.
    pub fn lead_text(&self, words: &Words, lead: i64) -> String {
        match self.table() {
            Some(table) if table.holds_truth_values() => table.value(words, lead),
            _ => words.signed(lead),
        }
    }

    /// The indices of the moves that have these names, one after another from the opening.
    pub fn path(&self, names: &[String]) -> Result<Vec<u32>> {
        let mut path = Vec::new();
        let mut position = self.start();
        for name in names {
            let Some(index) = self.find(position, name) else {
                let kind = if self.is_over(position) { "move-too-late" } else { "move-illegal" };
                fail!(kind, number = path.len() + 1, name = quote(name));
            };
            path.push(index);
            position = self.moves(position)[index as usize].to;
        }
        Ok(path)
    }
}
