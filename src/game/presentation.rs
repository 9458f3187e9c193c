//! How a game is put before a reader: its labels, sentences, board and JSON.

use std::fmt;
use std::ops::Deref;

use super::table::Grid;
use super::{
    Complexities, MoveFacts, Opponent, Ply, Position, PositionFacts, Solved, Strategy, Topic,
};
use crate::error::Result;
use crate::score::{Fraction, Lead, Player};
use crate::words::Words;

/// A solved game, with all that is particular to it. It also has every method of [`Solved`].
pub(crate) trait Game {
    fn solved(&self) -> &(dyn Solved + 'static);

    fn appearance(&self) -> Appearance;

    /// What the game has to say on a topic, if anything.
    fn about(&self, words: &Words, topic: Topic) -> Option<String>;

    /// A position for a node, in about `room` characters.
    fn label(&self, words: &Words, position: Position, room: usize) -> Label;

    /// A position for a sentence.
    fn phrase(&self, words: &Words, position: Position) -> String;

    /// Whether a position is the end of a game, and has nothing to show but its result.
    fn is_only_a_number(&self, _position: Position) -> bool {
        false
    }

    /// The move that has this index, in words.
    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String;

    /// The index of the move with this name, if there is one.
    fn find(&self, position: Position, name: &str) -> Option<u32>;

    /// The input that gives the game from a position on, in a game that can write one.
    fn input(&self, position: Position) -> Option<String>;

    /// The numbers of that input, in a game whose tasks and JSON show them.
    fn numbers(&self, _position: Position) -> Vec<i64> {
        Vec::new()
    }

    /// The page's board after these moves, row by row. Without one, each move gets a button.
    fn board(&self, _words: &Words, _line: &[Ply]) -> Vec<Vec<Tile>> {
        Vec::new()
    }

    /// The pieces that a move takes, each with its index on the board at the start.
    fn pieces(&self, _words: &Words, _ply: &Ply) -> Vec<(usize, String)> {
        Vec::new()
    }

    /// A position's level and its place across, in a game that has a lattice.
    fn coordinates(&self, _position: Position) -> (i32, i32) {
        (0, 0)
    }

    fn facts(&self, position: Position) -> PositionFacts;

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_>;

    /// The evaluation function: what a search that stops at a position takes its lead to be.
    fn estimate(&self, _position: Position) -> Option<Lead> {
        None
    }

    /// A strategy that only some games have, such as parity, ready to play from this seat.
    fn own_strategy(&self, _strategy: Strategy, _seat: Player) -> Result<Option<Opponent<'_>>> {
        Ok(None)
    }

    /// The same rules on a small input where greedy goes wrong, if one is known.
    fn greedy_trap(&self) -> Option<Box<dyn Game>> {
        None
    }

    /// How the work of each method grows with the input, if that is known.
    fn complexities(&self) -> Option<Complexities> {
        None
    }

    /// How the positions are arranged in a DP table, in a game that has one.
    fn grid(&self) -> Option<&dyn Grid> {
        None
    }

    /// The game itself, if this is only as much of it as a search sees.
    fn whole_game(&self) -> Option<&dyn Game> {
        None
    }

    /// The game's input with another number in the leaf at the end of `path`, if leaves can be
    /// changed.
    fn with_leaf(&self, _path: &[u32], _number: Fraction) -> Option<String> {
        None
    }

    /// The leaf whose number is left open, in a tree that has one.
    fn unknown(&self) -> Option<&dyn Unknown> {
        None
    }
}

impl Deref for dyn Game + '_ {
    type Target = dyn Solved;

    fn deref(&self) -> &Self::Target {
        self.solved()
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
    /// Whether a `Misconception` can answer its numbers.
    pub has_misconceptions: bool,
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
    /// As the object of a verb: `the 7 on the right`.
    Noun,
    /// What a full label adds in brackets, or nothing: `right`.
    Aside,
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
