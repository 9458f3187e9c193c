//! The problems that a solution can be checked against: their rows and their answers.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::error_report::excerpt;
use super::source::Source;
use crate::error::Result;
use crate::game::catalogue::problems::on_a_row::{PREDICT_THE_WINNER, STONE_GAME};
use crate::game::catalogue::problems::{Arguments, Submission};
use crate::game::catalogue::{Instance, Problem};
use crate::input::{Form, Parameter};
use crate::row::judge::Question;
use crate::row::{Game, Row, Rules};
use crate::score::JudgeAnswer;

/// A problem whose solutions can be checked: a function of one list or one number, or a program that
/// reads one row. A number is kept as a row of one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Judge(&'static Problem);

/// The function that a judge calls.
#[derive(Clone, Copy)]
pub(super) struct Signature {
    pub name: &'static str,
    pub takes_a_number: bool,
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

/// The problem whose function the file has. A class `StoneGame` may hold `stoneGameIII`, so the
/// longest name counts.
pub(super) fn problem_of(source: &Source) -> Option<&'static Problem> {
    let is_there = |name: &str| {
        let is_called = |word: &&str| source.find(&format!(r"\b{word}\s*[(=<]")).is_some();
        source.spellings(name).iter().any(is_called)
    };
    let length = |problem: &Problem| match problem.submission {
        Submission::Function(name) if is_there(name) => name.len(),
        _ => 0,
    };
    Problem::all().filter(|problem| length(problem) > 0).max_by_key(|problem| length(problem))
}

/// Says that a problem cannot be checked, and what can be done instead.
pub(super) fn not_yet(problem: &Problem) -> String {
    format!(
        "gametree cannot check {0} yet: it checks only functions of one list or one number, and \
         programs that read one row. To compare answers by hand, use `gametree solve --game {0}`.",
        problem.name
    )
}

impl Signature {
    /// The form of the argument, as the drivers of interpreted languages are told it.
    pub fn form(self) -> &'static str {
        if self.takes_a_number { "number" } else { "list" }
    }
}

impl Judge {
    pub const USUAL: Self = Self(&PREDICT_THE_WINNER);

    /// Stone Game, in which P1 wins on every input.
    pub(super) const ALWAYS_WON: Self = Self(&STONE_GAME);

    /// The judge of a problem, if its solutions can be checked.
    pub(super) fn of(problem: &'static Problem) -> Option<Self> {
        let has_one_input = problem.submission != Submission::ProgramWithTests;
        (has_one_input && problem.only_numbers().is_some()).then_some(Self(problem))
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Problem::all().filter_map(Self::of)
    }

    /// The judge with the most votes. A tie goes to the judge that is listed first.
    pub(super) fn most_common(votes: &[Self]) -> Self {
        let count = |judge: &Self| votes.iter().filter(|vote| *vote == judge).count();
        Self::all().min_by_key(|judge| Reverse(count(judge))).unwrap_or(Self::USUAL)
    }

    pub(super) fn name(self) -> &'static str {
        self.0.name
    }

    /// The function that the judge calls, or `None` if it runs a whole program.
    pub(super) fn function(self) -> Option<Signature> {
        let Submission::Function(name) = self.0.submission else { return None };
        Some(Signature { name, takes_a_number: self.takes_a_number() })
    }

    pub(super) fn parameter(self) -> &'static Parameter {
        &self.0.parameters[0]
    }

    pub(super) fn takes_a_number(self) -> bool {
        self.parameter().form == Form::Number
    }

    /// How large an input is: the length of a list, or the number itself.
    pub(super) fn size(self, row: &[i64]) -> usize {
        if self.takes_a_number() { row[0] as usize } else { row.len() }
    }

    /// What reports call one of its inputs.
    pub(super) fn noun(self) -> &'static str {
        if self.takes_a_number() { "input" } else { "row" }
    }

    /// The rules, if the problem is a game on a row.
    pub(super) fn rules(self) -> Option<Rules> {
        self.0.row_rules()
    }

    /// What the judge asks, if the problem is a game on a row.
    pub(super) fn question(self) -> Option<Question> {
        Some(self.rules()?.asked()?.question)
    }

    pub(super) fn lengths(self) -> RangeInclusive<usize> {
        self.parameter().lengths.clone()
    }

    pub(super) fn numbers(self) -> RangeInclusive<i64> {
        self.parameter().numbers.clone()
    }

    /// The allowed number that is nearest to `number`.
    pub(super) fn nearest(self, number: i64) -> i64 {
        number.clamp(*self.numbers().start(), *self.numbers().end())
    }

    pub(super) fn allows(self, row: &[i64]) -> bool {
        self.0.allow(&Arguments(vec![row.to_vec()])).is_ok()
    }

    /// The game on this row, if the problem is a game on a row.
    pub(super) fn row_game(self, row: &[i64]) -> Option<Game> {
        Game::with_rules(Row::new(row).ok()?, self.rules()?).ok()
    }

    pub(super) fn instance(self, row: &[i64]) -> Result<Instance> {
        self.0.instance(&Arguments(vec![row.to_vec()]))
    }

    pub(super) fn case(self, row: Vec<i64>) -> Result<Case> {
        Ok(Case { expected: self.0.answer(&Arguments(vec![row.clone()]))?, row })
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
