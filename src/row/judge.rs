//! What online judges ask about best play, and the answers that they expect.

use std::fmt;

use serde::Serialize;

use crate::score::{Outcome, Player, Score, first_wins};

/// A problem from an online judge that matches one of the games.
#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub name: &'static str,
    pub question: Question,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    FirstWins,
    Winner,
    Difference,
    FirstScore,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum JudgeAnswer {
    Truth(bool),
    Number(i64),
    /// A winner's name, or whatever else a solution gave.
    Text(String),
}

impl Question {
    /// The outcome of a game under this question's rule for ties.
    pub fn outcome(self, difference: i64) -> Outcome {
        Outcome::of(difference, self == Self::FirstWins)
    }

    /// The answer for a game whose two scores have this sum and this difference.
    pub fn answer(self, total: i64, difference: i64) -> JudgeAnswer {
        match self {
            Self::FirstWins => JudgeAnswer::Truth(first_wins(difference)),
            Self::Difference => JudgeAnswer::Number(difference),
            Self::FirstScore => {
                JudgeAnswer::Number(Score::splitting(total, difference).of(Player::First))
            }
            Self::Winner => {
                let name = match self.outcome(difference).winner() {
                    Some(Player::First) => "Alice",
                    Some(Player::Second) => "Bob",
                    None => "Tie",
                };
                JudgeAnswer::Text(name.to_owned())
            }
        }
    }
}

impl fmt::Display for JudgeAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
