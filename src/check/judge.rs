//! The problems that a solution can be checked against: their rows and their answers.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::error_report::excerpt;
use super::source::Source;
use crate::error::Result;
use crate::named::{Named, named_enum};
use crate::row::judge::Question;
use crate::row::{Game, Row, Rules};
use crate::score::JudgeAnswer;

named_enum! {
    pub(crate) enum Judge {
        PredictTheWinner = "leetcode-486",
        StoneGame = "leetcode-877",
        StoneGameThree = "leetcode-1406",
        StoneGameSeven = "leetcode-1690",
        Deque = "atcoder-deque",
        RemovalGame = "cses-removal",
    }
}

/// A row and its right answer.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub row: Vec<i64>,
    pub expected: JudgeAnswer,
}

impl Case {
    pub(super) fn accepts(&self, got: &JudgeAnswer) -> bool {
        agrees(&self.expected, got)
    }
}

/// Whether a solution's answer `got` counts as `answer`. As in C, 1 and 0 stand for true and false.
pub(super) fn agrees(answer: &JudgeAnswer, got: &JudgeAnswer) -> bool {
    match (answer, got) {
        (JudgeAnswer::Truth(truth), JudgeAnswer::Number(number)) => i64::from(*truth) == *number,
        _ => answer == got,
    }
}

impl Judge {
    pub const USUAL: Self = Self::PredictTheWinner;

    /// The judge whose function the file has. A class `StoneGame` may hold `stoneGameIII`, so the
    /// longest name counts.
    pub(super) fn of(source: &Source) -> Option<Self> {
        let is_there = |name: &&str| {
            let is_called = |word: &&str| source.find(&format!(r"\b{word}\s*[(=<]")).is_some();
            source.spellings(name).iter().any(is_called)
        };
        let length = |judge: &Self| judge.function().filter(is_there).map(str::len);
        Self::ALL.iter().copied().filter(|judge| length(judge).is_some()).max_by_key(length)
    }

    /// The judge with the most votes. A tie goes to the judge that is listed first.
    pub(super) fn most_common(votes: &[Self]) -> Self {
        let count = |judge: &Self| votes.iter().filter(|vote| *vote == judge).count();
        Self::ALL.iter().copied().min_by_key(|judge| Reverse(count(judge))).unwrap_or(Self::USUAL)
    }

    /// The function that the judge calls, or `None` if it runs a whole program.
    pub(super) fn function(self) -> Option<&'static str> {
        match self {
            Self::PredictTheWinner => Some("predictTheWinner"),
            Self::StoneGame => Some("stoneGame"),
            Self::StoneGameThree => Some("stoneGameIII"),
            Self::StoneGameSeven => Some("stoneGameVII"),
            Self::Deque | Self::RemovalGame => None,
        }
    }

    pub(super) fn question(self) -> Question {
        match self {
            Self::PredictTheWinner | Self::StoneGame => Question::FirstWins,
            Self::StoneGameThree => Question::Winner,
            Self::StoneGameSeven | Self::Deque => Question::Difference,
            Self::RemovalGame => Question::FirstScore,
        }
    }

    pub(super) fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::PredictTheWinner => 1..=20,
            Self::StoneGame => 2..=500,
            Self::StoneGameThree => 1..=50_000,
            Self::StoneGameSeven => 2..=1_000,
            Self::Deque => 1..=3_000,
            Self::RemovalGame => 1..=5_000,
        }
    }

    pub(super) fn numbers(self) -> RangeInclusive<i64> {
        match self {
            Self::PredictTheWinner => 0..=10_000_000,
            Self::StoneGame => 1..=500,
            Self::StoneGameThree => -1_000..=1_000,
            Self::StoneGameSeven => 1..=1_000,
            Self::Deque => 1..=1_000_000_000,
            Self::RemovalGame => -1_000_000_000..=1_000_000_000,
        }
    }

    /// The allowed number that is nearest to `number`.
    pub(super) fn nearest(self, number: i64) -> i64 {
        number.clamp(*self.numbers().start(), *self.numbers().end())
    }

    pub(super) fn allows(self, row: &[i64]) -> bool {
        let cannot_tie = || row.len().is_multiple_of(2) && row.iter().sum::<i64>() % 2 == 1;
        self.lengths().contains(&row.len())
            && row.iter().all(|number| self.numbers().contains(number))
            && (self != Self::StoneGame || cannot_tie())
    }

    pub(super) fn rules(self) -> Rules {
        match self {
            Self::StoneGameThree => Rules::front(3),
            Self::StoneGameSeven => Rules::remainder(),
            Self::PredictTheWinner | Self::StoneGame | Self::Deque | Self::RemovalGame => {
                Rules::ends()
            }
        }
    }

    pub(super) fn game(self, row: &[i64]) -> Result<Game> {
        Game::with_rules(Row::new(row)?, self.rules())
    }

    pub(super) fn case(self, row: Vec<i64>) -> Result<Case> {
        let score = self.game(&row)?.solve()?;
        let expected = self.question().answer(score.total(), score.difference());
        Ok(Case { row, expected })
    }

    /// Reads what a function returned. The drivers put text in quotation marks.
    pub(super) fn read_returned(line: &str) -> JudgeAnswer {
        match line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(text) => JudgeAnswer::Text(excerpt(text, 60)),
            None => Self::read(line),
        }
    }

    /// Reads an answer as any of the languages prints it.
    pub(super) fn read(text: &str) -> JudgeAnswer {
        match text.trim() {
            "true" | "True" => JudgeAnswer::Truth(true),
            "false" | "False" => JudgeAnswer::Truth(false),
            text => text
                .parse()
                .map_or_else(|_| JudgeAnswer::Text(excerpt(text, 60)), JudgeAnswer::Number),
        }
    }
}
