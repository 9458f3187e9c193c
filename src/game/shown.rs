//! How a game is put before a reader: its labels, sentences, board and JSON.

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;

use super::{DpTable, Move, Ply, Position, Solved, State};
use crate::error::{Result, fail};
use crate::named::Named;
use crate::row::Side;
use crate::row::analysis::{Analysis, Strategy};
use crate::score::{Fraction, Player};
use crate::words::Words;

pub(crate) trait Game: Solved {
    fn appearance(&self) -> Appearance;

    /// The rules in a sentence or two, where they are known.
    fn rules(&self, words: &Words) -> Option<String>;

    /// A rule that gives the result without a search, where one is known.
    fn shortcut(&self, _words: &Words) -> Option<String> {
        None
    }

    /// How to read the labels of moves, where that needs saying.
    fn key_to_moves(&self, words: &Words) -> Option<String>;

    /// How to type a move.
    fn how_to_move(&self, words: &Words) -> String;

    /// A position for a node, in about `room` characters.
    fn label(&self, words: &Words, position: Position, room: usize) -> Label;

    /// A position for a sentence.
    fn phrase(&self, words: &Words, position: Position) -> String;

    /// Whether a position is the end of a game, and has nothing to show but its result.
    fn is_only_a_number(&self, _position: Position) -> bool {
        false
    }

    /// The input that gives the game from a position on, in a game that can write one.
    fn input(&self, position: Position) -> Option<String>;

    /// The game's input with another number in the leaf at the end of `path`, if leaves can be
    /// changed.
    fn with_leaf(&self, _path: &[u32], _number: Fraction) -> Option<String> {
        None
    }

    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String;

    /// The index of the move with this name, if there is one.
    fn find(&self, position: Position, name: &str) -> Option<u32>;

    /// The end that a move takes from, where there is a choice of ends.
    fn side(&self, _position: Position, _place: u32) -> Option<Side> {
        None
    }

    /// The page's board after these moves, row by row. Without one, each move gets a button.
    fn board(&self, words: &Words, line: &[Ply]) -> Vec<Vec<Tile>>;

    /// A position's level and its place across, in a game that has a lattice.
    fn coordinates(&self, _position: Position) -> (i32, i32) {
        (0, 0)
    }

    fn facts(&self, position: Position) -> PositionFacts;

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_>;

    /// A strategy, ready to play from this seat. Every game has best play.
    fn opponent(&self, strategy: Strategy, _seat: Player) -> Result<Opponent<'_>> {
        if strategy != Strategy::Optimal {
            fail!("strategy-needs-row", name = strategy.name());
        }
        Ok(Box::new(|state| self.best(state)))
    }

    /// What a search that stops early takes a position to be worth, in a game that can say.
    fn how_it_estimates(&self, _words: &Words) -> Option<String> {
        None
    }

    /// The game itself, if this is only as much of it as a search sees.
    fn whole_game(&self) -> Option<&dyn Game> {
        None
    }

    /// The leaf whose number is left open, in a tree that has one.
    fn unknown(&self) -> Option<&dyn Unknown> {
        None
    }

    /// The table of dynamic programming, in a game that has one.
    fn table(&self) -> Option<DpTable<'_>> {
        None
    }

    /// What the story of greedy and the tasks on rows are made from, in a game that has them.
    fn analysis(&self) -> Option<&Analysis> {
        None
    }
}

/// A leaf that is written as a name, such as `x`. Its game is solved with one value in its place.
pub(crate) trait Unknown {
    fn name(&self) -> &str;

    /// The indices of the moves that lead to it.
    fn path(&self) -> Vec<u32>;

    fn value(&self) -> i64;

    /// Whether the reader has chosen that value.
    fn is_given(&self) -> bool;

    /// Each other leaf's value, with one more below, between and above them, in order. No search
    /// can tell any value from one of these.
    fn samples(&self) -> Vec<i64>;

    /// The game with another of them in its place.
    fn solved_with(&self, value: i64) -> Box<dyn Game>;
}

/// How a game differs from others in pictures and sentences.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appearance {
    /// Whether it is drawn as textbooks do: triangles in levels, and a bar across each cut.
    pub has_triangles: bool,
    /// Whether an inner node has a name and a leaf its number, so that the nodes tell a move.
    pub names_nodes: bool,
    /// Whether a move is known by a short name, and not by who takes what.
    pub names_moves: bool,
    /// Whether the reader may change a leaf's number.
    pub has_editable_leaves: bool,
    /// Whether the solutions in six languages are for this game.
    pub has_solutions: bool,
}

/// What a node shows of its position.
#[derive(Clone, Debug)]
pub(crate) enum Label {
    Text(String),
    /// A line for each row, with a character to a square.
    Board(String),
}

/// How a move is worded.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wording {
    /// As it is typed: `L`, `1:2`.
    Name,
    /// On an edge: `7`.
    Label,
    /// Among its position's moves: `right 7`.
    Option,
    Sentence(Mood),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Mood {
    /// As a move that was made: "P1 takes 7, right".
    Turn(Player),
    /// As advice: "take the 7 on the right".
    Advice,
}

/// One piece of the page's board.
pub(crate) struct Tile {
    pub text: String,
    pub kind: TileKind,
    /// The index of the move that pressing it makes.
    pub index: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TileKind {
    Plain,
    Owned(Player),
    /// An empty square.
    Free,
    Stone,
    /// Text between the pieces, such as `…`.
    Gap,
}

/// A position in JSON.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PositionFacts {
    Span([usize; 2]),
    Position(String),
}

/// A move in JSON.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum MoveFacts<'a> {
    Take { side: &'static str, count: usize, gain: i64 },
    Named { r#move: Cow<'a, str> },
}

/// A strategy that is ready to play. It gives `None` when the game is over.
pub(crate) type Opponent<'a> = Box<dyn Fn(&State) -> Option<Move> + 'a>;

impl Label {
    /// With slashes between the rows of a board.
    pub fn in_one_line(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Board(rows) => rows.replace('\n', "/"),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Text(text) | Self::Board(text)) = self;
        f.write_str(text)
    }
}

impl Mood {
    /// The value of `$mood` in a move's message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Turn(_) => "turn",
            Self::Advice => "advice",
        }
    }

    /// The value of `$who` there.
    pub fn who<'a>(self, words: &Words<'a>) -> &'a str {
        match self {
            Self::Turn(mover) => words.name(mover),
            Self::Advice => "",
        }
    }
}

impl Tile {
    pub fn gap(text: impl ToString) -> Self {
        Self { text: text.to_string(), kind: TileKind::Gap, index: None }
    }
}
