//! What is said of a move in any game.

use super::{Choice, Solved, State, Wording};
use crate::words::{Words, say};

impl dyn Solved + '_ {
    /// "P1 takes 7, right"
    pub fn turn(&self, words: &Words, state: &State, choice: &Choice) -> String {
        self.word(words, state.position, choice.place, Wording::Turn(state.mover))
    }

    /// How good a move is, and which is better.
    pub fn grade(&self, words: &Words, state: &State, choice: &Choice) -> String {
        let choices = self.choices(state.position);
        match (self.cost(state, choice), self.best(state)) {
            (cost @ 1.., Some(best)) => {
                let advice = self.word(words, state.position, best.place, Wording::Advice);
                let had = if state.to_go.0 > 0 { "win" } else { "draw" };
                say!(words, "grade-mistake", cost = words.number(cost), had = had, advice = advice)
            }
            _ if choices.len() == 1 => say!(words, "grade-only"),
            _ if choices.iter().all(|other| self.cost(state, other) == 0) => {
                say!(words, "grade-equal")
            }
            _ => say!(words, "grade-best"),
        }
    }

    /// The names of the legal moves.
    pub fn move_names(&self, words: &Words, state: &State) -> String {
        self.listed(words, state, &self.choices(state.position))
    }

    /// The names of some moves, with the middle of a long list left out.
    pub fn listed(&self, words: &Words, state: &State, choices: &[Choice]) -> String {
        let name = |choice: &Choice| {
            let name = self.word(words, state.position, choice.place, Wording::Name);
            match self.nature().is_textbook {
                true => say!(words, "move-place", name = name, to = self.phrase(words, choice.to)),
                false => name,
            }
        };
        match choices {
            [.., last] if choices.len() > 13 => {
                words.list(choices[..11].iter().map(name).chain(["…".to_owned(), name(last)]))
            }
            _ => words.list(choices.iter().map(name)),
        }
    }
}
