//! Any solved game: all that trees, pictures and steps need to know of one.
//!
//! There are two kinds. The row games keep their dense table, and any other game is a graph of
//! positions that was enumerated from its rules.

pub(crate) mod catalogue;
mod graph;
mod playable;
mod row;
mod sentences;
mod state;
mod tally;

use serde::Serialize;

pub(crate) use graph::{Graph, Kind, MOVE_LIMIT, POSITION_LIMIT};
pub use playable::Playable;
pub(crate) use state::{Opponent, State};
pub(crate) use tally::{Cache, Tallies, Tally};

use crate::row::analysis::Analysis;
use crate::score::{Player, Stakes, ToGo};
use crate::words::Words;

/// A position. Only its game can read it, or tell whether two are the same.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position([u32; 2]);

/// A move, which is known by its place among the moves of its position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub place: u32,
    /// What it adds to the mover's score.
    pub gain: i64,
    pub to: Position,
}

/// What holds throughout a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nature {
    pub stakes: Stakes,
    pub first: Player,
    /// Whether every position tells whose turn it is.
    pub tells_turns: bool,
    /// Whether all games end in one position that is worth nothing, and so is no call and no cell.
    pub ends_empty: bool,
    /// Whether it is a tree given by its leaves, to be drawn as textbooks do.
    pub is_textbook: bool,
    /// The pattern that its merged positions make, if they make one.
    pub lattice: Option<Lattice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lattice {
    Column,
    Triangle,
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
    /// As a move that was made: "P1 takes 7, right".
    Turn(Player),
    /// As advice: "take the 7 on the right".
    Advice,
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
    Named { r#move: &'a str },
}

pub(crate) trait Solved {
    fn nature(&self) -> Nature;

    fn start(&self) -> Position;

    /// The legal moves in the game's own order. There are none when the game is over.
    fn choices(&self, position: Position) -> Vec<Choice>;

    fn is_over(&self, position: Position) -> bool;

    fn to_go(&self, position: Position) -> ToGo;

    /// A number that is the same for two positions just when they are the same.
    fn index(&self, position: Position) -> usize;

    /// A number that is the same only for positions whose trees have the same shape.
    fn shape(&self, position: Position) -> usize;

    /// Whose turn it is, if the position tells.
    fn mover_at(&self, position: Position) -> Option<Player>;

    /// How many positions can arise from this one, itself included, and how many moves they have.
    fn reach(&self, position: Position) -> (usize, usize);

    /// What recursion with a cache does when it starts here.
    fn cache(&self, root: Position) -> Box<dyn Cache>;

    /// The place of the move with this name, if there is one.
    fn find(&self, position: Position, name: &str) -> Option<u32>;

    /// The rules in a sentence or two, where they are known.
    fn rules(&self, words: &Words) -> Option<String>;

    /// A rule that gives the result without a search, where one is known.
    fn shortcut(&self, _words: &Words) -> Option<String> {
        None
    }

    /// How to read the labels of moves, where that needs saying.
    fn key_to_moves(&self, words: &Words) -> Option<String>;

    /// A position for a node, in about `room` characters. A board has several lines.
    fn label(&self, words: &Words, position: Position, room: usize) -> String;

    /// A position for a sentence.
    fn phrase(&self, words: &Words, position: Position) -> String;

    fn word(&self, words: &Words, position: Position, place: u32, wording: Wording) -> String;

    fn facts(&self, position: Position) -> PositionFacts;

    fn move_facts(&self, position: Position, place: u32) -> MoveFacts<'_>;

    /// The place of a greedy player's move, in a game that has such a player.
    fn greedy(&self, _position: Position) -> Option<u32> {
        None
    }

    /// A position's level and its place across, in a game that has a [`Lattice`].
    fn coordinates(&self, _position: Position) -> (i32, i32) {
        (0, 0)
    }

    /// A position's cell, such as `dp[1][2]`, and its short name, in a game that has a table.
    fn cell(&self, _words: &Words, _position: Position) -> Option<[String; 2]> {
        None
    }

    /// The row game behind it, for the table and the story of greedy.
    fn row(&self) -> Option<&Analysis> {
        None
    }
}
