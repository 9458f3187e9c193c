//! What online judges ask about best play on a row.

use crate::score::{JudgeAnswer, Judged, Outcome, Player, Score, first_wins};

/// The online judge's problem that some rules belong to, and what it asks.
#[derive(Clone, Copy)]
pub(crate) struct Asked {
    /// The problem's name, such as `leetcode-486`.
    pub problem: &'static str,
    pub question: Question,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    FirstWins,
    Winner,
    Difference,
    FirstScore,
}

impl Asked {
    /// The answer, given the scores of best play.
    pub fn answered(self, score: &Score) -> Judged {
        let answer = self.question.answer(score.total(), score.difference());
        Judged { problem: self.problem, answer }
    }
}

impl Question {
    /// The answer for a game whose two scores have this sum and this difference.
    pub fn answer(self, total: i64, difference: i64) -> JudgeAnswer {
        match self {
            Self::FirstWins => JudgeAnswer::Truth(first_wins(difference)),
            Self::Difference => JudgeAnswer::Number(difference),
            Self::FirstScore => {
                JudgeAnswer::Number(Score::splitting(total, difference).of(Player::First))
            }
            Self::Winner => {
                let name = match Outcome::of(difference, false).winner() {
                    Some(Player::First) => "Alice",
                    Some(Player::Second) => "Bob",
                    None => "Tie",
                };
                JudgeAnswer::Text(name.to_owned())
            }
        }
    }
}
