//! A game's entry in the catalogue: what the command line and the page know before they have its
//! input.

use std::fmt;

use super::{GAMES, GameOption, Instance, OptionKind, Options, Problem};
use crate::error::{Remark, Result};
use crate::example::Example;
use crate::input::{Form, Parameter};
use crate::named::{Named, named_enum};
use crate::rng::SeededRng;
use crate::row::Rules;
use crate::row::rules::{Scoring, TaskRows};

pub(crate) struct Entry {
    /// The value of `--game`, and the suffix of the game's own messages.
    pub name: &'static str,
    pub family: Family,
    /// Whether the page's list has it. A problem is left out if the list shows its rules, without the
    /// judge's limits, under the same title.
    pub is_listed: bool,
    /// The ID of a few words that describe a game which has no problem number.
    pub subtitle: Option<&'static str>,
    pub reader: Reader,
    /// Samples of the notation, each with the ID of its description. A game that has some gets an
    /// editor of several lines in the page.
    pub notation: &'static [(&'static str, &'static str)],
    /// The example inputs. The page starts with the first one.
    pub examples: &'static [Example],
    /// Makes the page's random example.
    pub random: fn(&mut SeededRng) -> String,
    pub options: &'static [&'static GameOption],
    /// The most characters that its input may take in the page's link.
    pub longest_link: usize,
    /// Whether it can be played without an input.
    pub input_is_optional: bool,
    /// Whether an argument is input for this game, even though it looks like a file name.
    pub claims: fn(&str) -> bool,
    /// Whether an argument is input for this game, even though it begins with a hyphen like a flag.
    pub claims_despite_hyphen: fn(&str) -> bool,
    pub tasks: Option<Tasks>,
    /// Whether it has two players, one of whom loses what the other wins.
    pub is_zero_sum: bool,
}

named_enum! {
    /// The groups of the page's list of games.
    pub(crate) enum Family {
        HighestScore = "score",
        LastMove = "last-move",
        Course = "course",
        Other = "other",
    }
}

/// How a game's input is read, and the game solved.
pub(crate) enum Reader {
    /// The input is a row, and these are the default rules.
    Row(&'static Rules),
    /// The input is a list of numbers, written in any way that a row can be.
    Numbers(Read<[i64]>),
    Text(Read<str>),
    /// The input is that of an online judge's problem.
    Problem(&'static Problem),
}

/// A function that parses and solves an input. It may add notices about how the input was read.
type Read<Input> = fn(&Input, &Options, &mut Vec<Remark>) -> Result<Instance>;

/// The kind of input that a game's tasks use.
#[derive(Clone, Copy)]
pub(crate) enum Tasks {
    Rows(&'static TaskRows),
    Trees,
    /// Trees with a payoff for each player.
    Payoffs,
}

pub(crate) const TAKE: GameOption = GameOption {
    field: Some(|setup, _| Some(setup.rules().map(|it| it.most.to_string()).unwrap_or_default())),
    ..GameOption::new(
        "take",
        OptionKind::List("K"),
        "The most that a player may take in one move or, in stones, the allowed amounts, such as 1,3,4 [default: 2 in stones, 3 in front]",
    )
};

pub(crate) const LOOKAHEAD: GameOption = GameOption::new(
    "lookahead",
    OptionKind::Number("N"),
    "Depth limit: search N moves, then use the evaluation function. In play, it limits the opponent",
);

impl Entry {
    /// A game without options or tasks.
    pub const fn new(
        name: &'static str,
        reader: Reader,
        examples: &'static [Example],
        random: fn(&mut SeededRng) -> String,
    ) -> Self {
        Self {
            name,
            family: Family::Other,
            is_listed: true,
            subtitle: None,
            reader,
            notation: &[],
            examples,
            random,
            options: &[],
            longest_link: 50_000,
            input_is_optional: false,
            claims: |_| false,
            claims_despite_hyphen: |_| false,
            tasks: None,
            is_zero_sum: true,
        }
    }

    pub const fn on_a_row(rules: &'static Rules) -> Self {
        Self {
            family: match rules.scoring {
                Scoring::Taken | Scoring::Remaining => Family::HighestScore,
                Scoring::LastMove => Family::LastMove,
            },
            options: if rules.has_take_option { &[&TAKE, &LOOKAHEAD] } else { &[&LOOKAHEAD] },
            tasks: match rules.task_rows {
                Some(rows) => Some(Tasks::Rows(rows)),
                None => None,
            },
            ..Self::new(rules.name, Reader::Row(rules), rules.examples, rules.random)
        }
    }

    /// The entry of an online judge's problem.
    pub const fn of(problem: &'static Problem) -> Self {
        Self {
            family: if problem.has_gains { Family::HighestScore } else { Family::LastMove },
            claims_despite_hyphen: match problem.parameters {
                [Parameter { form: Form::Signs, .. }] => {
                    |word| word.len() > 2 && word.chars().all(|c| "+-".contains(c)) || word == "-+"
                }
                _ => |_| false,
            },
            ..Self::new(problem.name, Reader::Problem(problem), problem.examples, problem.random)
        }
    }

    pub const fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }

    pub fn has_option(&self, option: &GameOption) -> bool {
        self.options.iter().any(|own| own.name == option.name)
    }

    /// Whether its input is a plain list of numbers.
    pub fn is_given_by_numbers(&self) -> bool {
        match self.reader {
            Reader::Row(_) | Reader::Numbers(_) => true,
            Reader::Text(_) => false,
            Reader::Problem(problem) => problem.only_numbers().is_some(),
        }
    }

    /// Whether an input means the same in both games.
    pub fn reads_like(&self, other: &Self) -> bool {
        match (&self.reader, &other.reader) {
            (Reader::Row(own), Reader::Row(other)) => own.notation.unit() == other.notation.unit(),
            _ => self == other,
        }
    }

    pub fn first_example(&self) -> &'static str {
        self.examples.first().map_or("", |example| example.input)
    }
}

impl Named for &'static Entry {
    const ALL: &'static [Self] = GAMES;

    fn name(self) -> &'static str {
        self.name
    }

    fn alias(self) -> Option<&'static str> {
        self.name.strip_prefix("leetcode-")
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
