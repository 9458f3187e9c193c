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

    /// The names of the legal moves, with the middle of a long list left out.
    pub fn move_names(&self, words: &Words, state: &State) -> String {
        let count = self.choices(state.position).len() as u32;
        let name = |place: u32| match place {
            11 if count > 13 => Some("…".to_owned()),
            11.. if count > 13 && place + 1 < count => None,
            _ => Some(self.word(words, state.position, place, Wording::Name)),
        };
        words.list((0..count).filter_map(name))
    }
}
