//! What an explanation is made of. The same blocks become a page, Markdown or terminal text.

use super::figures::{Card, Chart, Figure, Listing, TableFigure};
use super::parts::Question;

pub(super) enum Block {
    Heading(String),
    Text(String),
    /// What to do with a figure, shown only where its script runs.
    Invitation(String),
    /// What a figure leaves out.
    Note(String),
    /// A mistake that learners make, and a row that cures it.
    Trap {
        title: String,
        text: String,
    },
    Formula(Vec<String>),
    Grid(Grid),
    Cards(Vec<Card>),
    /// The row as tiles to play on. The text stands in for it where scripts do not run.
    Board(String),
    Chart(Chart),
    Tree(Figure),
    Triangle(Figure),
    /// The calls to step through, beside the code that makes them.
    Calls(Vec<Listing>),
    Listings(Vec<Listing>),
    Table(TableFigure),
    Questions(Vec<Question>),
}

/// Whether something is good or bad for P1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn of(difference: i64) -> Self {
        [Self::Bad, Self::Plain, Self::Good][(difference.signum() + 1) as usize]
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "neutral",
            Self::Good => "good",
            Self::Bad => "bad",
        }
    }
}

pub(super) struct Cell {
    pub text: String,
    pub tone: Tone,
}

impl Cell {
    pub fn toned(text: String, tone: Tone) -> Self {
        Self { text, tone }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::toned(text, Tone::Plain)
    }
}

impl AsRef<str> for Cell {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

/// A small table with a name that says what it holds.
pub(super) struct Grid {
    pub name: String,
    pub head: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

/// One of the lesson's eight parts.
pub(super) struct Part {
    pub id: &'static str,
    pub title: String,
    pub blocks: Vec<Block>,
}
