//! The problems of online judges. Each has its inputs and their limits, its rules, the fast solution
//! that the judge needs, and that solution in Python, which is in `templates/problems/`.
//!
//! A problem's messages are in `problems.ftl`, and their IDs end in its name.

pub(super) mod can_i_win;
pub(super) mod divisor_game;
pub(super) mod flip_game;
pub(super) mod guess_number;
pub(super) mod nim_games;
pub(crate) mod on_a_row;
mod read;
pub(super) mod stair_game;
pub(super) mod stone_game_ii;
pub(super) mod stone_game_ix;
pub(super) mod stone_game_vi;
pub(super) mod stone_game_viii;
pub(super) mod subtraction_games;

use std::hash::Hash;

use super::{GAMES, Instance, Reader};
use crate::count::grouped;
use crate::error::{Error, Result, remark};
use crate::example::Example;
use crate::game::{Described, Game, Limits, Playable, SolvedPlayable};
use crate::input::{Form, Parameter};
use crate::rng::SeededRng;
use crate::row::{self, Row, Rules};
use crate::score::{JudgeAnswer, Judged};

pub(crate) struct Problem {
    /// The value of `--game` and `--judge`, such as `leetcode-1140`.
    pub name: &'static str,
    pub submission: Submission,
    pub parameters: &'static [Parameter],
    /// Rejects arguments that are within their own limits, but break another of the problem's rules.
    pub check: fn(&Arguments) -> Result<()>,
    pub solving: Solving,
    /// Whether moves score points, so that the problem has a greedy player.
    pub has_gains: bool,
    /// The fast solution in Python. Predict the Winner has none here, because its lesson is built
    /// around its solutions in six languages.
    pub listing: Option<&'static str>,
    /// The example inputs. If the problem has gains, greedy fails on the first.
    pub examples: &'static [Example],
    pub random: fn(&mut SeededRng) -> String,
}

/// What a student submits to the judge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Submission {
    /// A function with this name.
    Function(&'static str),
    /// A program that reads one input.
    Program,
    /// A program that reads a number of tests, and prints a line for each.
    ProgramWithTests,
}

pub(crate) enum Solving {
    /// The problem is a game on a row, whose solvers are fast enough for the judge.
    OnARow(&'static Rules),
    ByItself {
        /// The fast solution.
        answer: fn(&Arguments) -> JudgeAnswer,
        /// Passes the rules for these arguments to [`Draft::solve`].
        game: fn(&Arguments, Draft) -> Result<Box<dyn Game>>,
    },
}

/// A list of numbers for each of a problem's parameters.
pub(crate) struct Arguments(pub Vec<Vec<i64>>);

impl Arguments {
    fn number(&self, index: usize) -> i64 {
        self.0[index][0]
    }

    fn list(&self, index: usize) -> &[i64] {
        &self.0[index]
    }
}

/// The values that most problems share. Each problem's file overrides the others.
const USUAL: Problem = Problem {
    name: "",
    submission: Submission::Program,
    parameters: &[],
    check: |_| Ok(()),
    solving: Solving::OnARow(&row::rules::ends::ENDS),
    has_gains: false,
    listing: None,
    examples: &[],
    random: |rng| rng.list(4, 1..=9),
};

/// How much of a problem's game is explored. The fast solution answers a larger input without it,
/// so this is only as much as can be explored in a moment.
const DRAWN: Limits = Limits { depth: None, positions: 25_000, moves: 100_000, length: 1_000 };

/// The longest list that a position may hold.
const LONGEST_DRAWN: usize = 100;

/// The most numbers that a label writes out. For a longer list, it has a slice such as `piles[3:]`.
const LONGEST_IN_A_LABEL: usize = 8;

impl Problem {
    /// Every problem, in the order of menus.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GAMES.iter().filter_map(|game| match game.reader {
            Reader::Problem(problem) => Some(problem),
            Reader::Row(_) | Reader::Numbers(_) | Reader::Text(_) => None,
        })
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|problem| problem.name == name)
    }

    /// The problem's only parameter, if that is one list or one number.
    pub fn only_numbers(&self) -> Option<&Parameter> {
        let [only] = self.parameters else { return None };
        (only.form != Form::Signs).then_some(only)
    }

    /// The rules, if the problem is a game on a row.
    pub fn row_rules(&self) -> Option<Rules> {
        match self.solving {
            Solving::OnARow(rules) => Some(*rules),
            Solving::ByItself { .. } => None,
        }
    }

    /// Rejects arguments that the judge would never give.
    pub fn allow(&self, arguments: &Arguments) -> Result<()> {
        let mut pairs = self.parameters.iter().zip(&arguments.0);
        pairs.try_for_each(|(parameter, argument)| parameter.check(argument))?;
        (self.check)(arguments)
    }

    /// The answer that the judge expects, from the fast solution.
    pub fn answer(&self, arguments: &Arguments) -> Result<JudgeAnswer> {
        match self.solving {
            Solving::ByItself { answer, .. } => Ok(answer(arguments)),
            Solving::OnARow(rules) => {
                let score = on_a_row(rules, arguments)?.solve()?;
                let asked = rules.asked().expect("the rules of a problem name it");
                Ok(asked.answered(&score).answer)
            }
        }
    }

    /// The game for these arguments, or only its answer if the game is too large.
    pub fn instance(&'static self, arguments: &Arguments) -> Result<Instance> {
        self.allow(arguments)?;
        let game = match self.solving {
            Solving::OnARow(rules) => return Ok(Instance::on_a_row(on_a_row(rules, arguments)?)),
            Solving::ByItself { game, .. } => game,
        };
        let judged = Judged { problem: self.name, answer: self.answer(arguments)? };
        let is_short = arguments.0.iter().all(|list| list.len() <= LONGEST_DRAWN);
        let draft = Draft { problem: self, judged: judged.clone() };
        Ok(match is_short.then(|| game(arguments, draft)) {
            Some(Ok(game)) => Instance::of(game),
            Some(Err(_)) | None => Instance::answer_only(judged, self.too_large()),
        })
    }

    fn too_large(&self) -> Error {
        let [positions, moves, length] = [DRAWN.positions, DRAWN.moves, DRAWN.length].map(grouped);
        let example = self.examples[0].input;
        remark!(
            "problem-too-large",
            positions = positions,
            moves = moves,
            length = length,
            longest = LONGEST_DRAWN,
            example = example
        )
        .into()
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

fn on_a_row(rules: &Rules, arguments: &Arguments) -> Result<row::Game> {
    row::Game::with_rules(Row::new(arguments.list(0))?, *rules)
}

/// A problem's game before it has rules.
pub(crate) struct Draft {
    problem: &'static Problem,
    judged: Judged,
}

impl Draft {
    fn solve<Position: Eq + Hash + 'static>(
        self,
        rules: impl Playable<Position = Position> + Described<Position = Position> + 'static,
    ) -> Result<Box<dyn Game>> {
        let game = SolvedPlayable::new(rules, DRAWN)?;
        Ok(Box::new(game.judged_as(self.judged, self.problem.has_gains)))
    }
}
