//! The games that can be named, and how each reads its input.

mod leaves;
mod nim;
mod tictactoe;

use std::cell::OnceCell;

pub(crate) use leaves::with_leaf;

use super::{Graph, Solved};
use crate::error::{Remark, Result, fail};
use crate::input;
use crate::named::{Named, named_enum};
use crate::row::analysis::Analysis;
use crate::row::{Game, Row, Rules};

named_enum! {
    #[derive(Default)]
    pub(crate) enum GameName {
        #[default]
        Ends = "ends",
        Stones = "stones",
        Front = "front",
        Remainder = "remainder",
        Runs = "runs",
        Leaves = "leaves",
        Nim = "nim",
        TicTacToe = "tictactoe",
    }
}

impl GameName {
    /// Whether its input is a plain list of numbers.
    pub fn is_given_by_numbers(self) -> bool {
        !matches!(self, Self::Leaves | Self::TicTacToe)
    }
}

named_enum! {
    /// Who moves at the top of a tree of leaves.
    pub(crate) enum Root {
        Max = "max",
        Min = "min",
    }
}

/// A game and its options.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub game: GameName,
    pub take: Option<usize>,
    pub misere: bool,
    pub root: Option<Root>,
    /// How many children each node has, level by level, for leaves without brackets.
    pub branching: Vec<usize>,
    /// Whether the first number says how many follow.
    pub counted: bool,
}

/// A game that has been read. A row's table is filled only when it is needed, since `solve`
/// takes rows that are too long for one.
pub(crate) enum Subject {
    Row(Game, OnceCell<Analysis>),
    Graph(Graph),
}

impl Setup {
    pub fn of(game: GameName) -> Self {
        Self { game, ..Self::default() }
    }

    /// The game that has these rules.
    pub fn by(rules: &Rules) -> Self {
        let game = GameName::from_name(rules.name).unwrap_or_default();
        Self { take: (!rules.both_ends).then_some(rules.most), ..Self::of(game) }
    }

    /// The rules, if the game is played on a row.
    pub fn rules(&self) -> Result<Option<Rules>> {
        use GameName::*;
        let game = self.game;
        let options = [
            ("take", self.take.is_some(), matches!(game, Stones | Front)),
            ("misere", self.misere, game == Nim),
            ("root", self.root.is_some(), game == Leaves),
            ("branching", !self.branching.is_empty(), game == Leaves),
            ("counted", self.counted, game.is_given_by_numbers()),
        ];
        if let Some((option, ..)) = options.iter().find(|(_, given, useful)| *given && !useful) {
            fail!("option-unfit", option = option, game = game.name());
        }
        Ok(match game {
            Ends => Some(Rules::ends()),
            Stones => Some(Rules::stones(self.take.unwrap_or(2))),
            Front => Some(Rules::front(self.take.unwrap_or(3))),
            Remainder => Some(Rules::remainder()),
            Runs => Some(Rules::runs()),
            Leaves | Nim | TicTacToe => None,
        })
    }

    /// Reads the game's input, and adds what the reader should be told about how it was read.
    pub fn read(&self, text: &str, notices: &mut Vec<Remark>) -> Result<Subject> {
        self.rules()?;
        Ok(Subject::Graph(match self.game {
            GameName::TicTacToe => tictactoe::solve(text)?,
            GameName::Leaves => {
                leaves::solve(text, &self.branching, self.root.unwrap_or(Root::Max))?
            }
            _ => {
                let reading = input::read(text, self.counted)?;
                notices.extend(reading.notices);
                return self.on(reading.row);
            }
        }))
    }

    /// The game on these numbers, if it is given by numbers.
    pub fn on(&self, row: Row) -> Result<Subject> {
        Ok(match self.rules()? {
            Some(rules) => Game::with_rules(row, rules)?.into(),
            None => Subject::Graph(nim::solve(row.numbers(), self.misere)?),
        })
    }
}

impl From<Game> for Subject {
    fn from(game: Game) -> Self {
        Self::Row(game, OnceCell::new())
    }
}

impl Subject {
    pub fn solved(&self) -> Result<&dyn Solved> {
        Ok(match self {
            Self::Graph(graph) => graph,
            Self::Row(game, table) => match table.get() {
                Some(analysis) => analysis,
                None => {
                    Analysis::new(game.clone()).map(|analysis| table.get_or_init(|| analysis))?
                }
            },
        })
    }
}
