//! What an explanation is made of. The same blocks become a page, Markdown or terminal text.

use super::card::Card;
use crate::game::Game;
use crate::game::catalogue::Problem;
use crate::search::code::Listing;
use crate::search::steps::Method;
use crate::words::{Words, say};

pub(crate) enum Block {
    Heading(String),
    Text(String),
    /// A note on what a figure omits.
    Note(String),
    /// A list, numbered from 1.
    List(Vec<String>),
    Grid(Grid),
    /// A common mistake, with a row that disproves it.
    Trap {
        title: String,
        text: String,
    },
    Formula(Vec<String>),
    Cards(Vec<Card>),
    /// The playable game. The text replaces it in print.
    Board(String),
    /// An unsolved textbook tree to play on. The page draws every game's tree beside the board.
    BlankTree,
    /// An embedded pane of the explorer, showing one method.
    Pane(Method),
    /// A solution of LeetCode 486.
    Code(Listing, InPage),
    /// The fast solution of any other problem.
    Solution(&'static Problem),
    /// A button that opens a method in the explorer.
    Watch(Method),
    /// A button that opens a search with this depth limit in the explorer.
    WatchAhead(usize),
    /// A collapsed section with a title. It contains no figure.
    Fold(String, Vec<Block>),
}

/// How the page shows a listing. Markdown prints every listing.
#[derive(Clone, Copy)]
pub(crate) enum InPage {
    /// The listing is already shown in the preceding pane.
    InThePane,
    Folded,
    Open,
}

impl Block {
    /// The blocks that invite the reader to play the game called `name`.
    pub fn play(game: &dyn Game, words: &Words, name: &str) -> Vec<Self> {
        if game.is_over(game.start()) {
            return vec![Self::Text(say!(words, "try-empty"))];
        }
        // Without the tree, a choice between two letters would be a blind guess.
        let tree = game.appearance().names_nodes.then_some(Self::BlankTree);
        tree.into_iter().chain([Self::Board(say!(words, "try-on-paper", row = name))]).collect()
    }
}

/// Whether something is good or bad for P1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn of(difference: i64) -> Self {
        match difference {
            ..0 => Self::Bad,
            0 => Self::Plain,
            1.. => Self::Good,
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "neutral",
            Self::Good => "good",
            Self::Bad => "bad",
        }
    }
}

pub(crate) struct GridCell {
    pub text: String,
    pub tone: Tone,
}

impl GridCell {
    pub fn toned(text: String, tone: Tone) -> Self {
        Self { text, tone }
    }
}

impl From<String> for GridCell {
    fn from(text: String) -> Self {
        Self::toned(text, Tone::Plain)
    }
}

impl AsRef<str> for GridCell {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

/// A small table with a caption.
pub(crate) struct Grid {
    pub name: String,
    pub head: Vec<String>,
    pub rows: Vec<Vec<GridCell>>,
}

impl Grid {
    /// A table of methods and their work. Each method is given by the ID of its name's message.
    pub fn of_work<const N: usize>(words: &Words, methods: [(&str, String); N]) -> Self {
        Self {
            name: say!(words, "work-name"),
            head: ["work-method", "work-work"].map(|id| say!(words, id)).into(),
            rows: methods.map(|(id, work)| vec![say!(words, id).into(), work.into()]).into(),
        }
    }
}
