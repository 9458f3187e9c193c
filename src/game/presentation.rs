//! How a game is presented to a reader: its labels, sentences, board and JSON.

use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use super::table::Grid;
use super::{
    Complexities, MoveFacts, Opponent, Ply, Position, PositionFacts, Solved, Strategy, Topic,
};
use crate::error::Result;
use crate::score::{Fraction, Judged, Lead, Player, Seat};
use crate::words::Words;

/// A [`Solved`] game together with its presentation.
pub(crate) trait Game {
    fn solved(&self) -> &(dyn Solved + 'static);

    fn appearance(&self) -> Appearance;

    /// The players' names, if the game's input gives them.
    fn players(&self) -> Option<Rc<[String]>> {
        None
    }

    /// What the game has to say on a topic, if anything.
    fn about(&self, words: &Words, topic: Topic) -> Option<String>;

    /// A position's label in a node, in about `max_chars` characters.
    fn label(&self, words: &Words, position: Position, max_chars: usize) -> Label;

    /// A position's name in a sentence.
    fn phrase(&self, words: &Words, position: Position) -> String;

    /// Whether a position is the end of a game, and has nothing to show but its result.
    fn is_only_a_number(&self, _position: Position) -> bool {
        false
    }

    /// Describes the move with this index, in the given wording.
    fn word(&self, words: &Words, position: Position, index: u32, wording: Wording) -> String;

    /// The index of the move with this name, if there is one.
    fn find(&self, position: Position, name: &str) -> Option<u32>;

    /// The input text for a game that starts at this position, if the game can write one.
    fn input(&self, position: Position) -> Option<String>;

    /// The numbers that are left at a position, for the games whose tasks and JSON show them.
    fn numbers(&self, _position: Position) -> Vec<i64> {
        Vec::new()
    }

    /// The tiles of the page's board after these moves, row by row. If there are none, each move
    /// gets a button.
    fn board(&self, _words: &Words, _line: &[Ply]) -> Vec<Vec<Tile>> {
        Vec::new()
    }

    /// The pieces that a move takes, each with its index on the board at the start.
    fn pieces(&self, _words: &Words, _ply: &Ply) -> Vec<(usize, String)> {
        Vec::new()
    }

    /// A position's level and horizontal offset, in a game whose positions form a lattice.
    fn coordinates(&self, _position: Position) -> (i32, i32) {
        (0, 0)
    }

    fn facts(&self, position: Position) -> PositionFacts;

    fn move_facts(&self, position: Position, index: u32) -> MoveFacts<'_>;

    /// The evaluation function: the approximate best lead at a position where a depth-limited
    /// search stops.
    fn estimate(&self, _position: Position) -> Option<Lead> {
        None
    }

    /// A game-specific strategy, such as parity, prepared for the player in `seat`.
    fn own_strategy(&self, _strategy: Strategy, _seat: Player) -> Result<Option<Opponent<'_>>> {
        Ok(None)
    }

    /// The same rules on a small input where greedy goes wrong, if one is known.
    fn greedy_trap(&self) -> Option<Box<dyn Game>> {
        None
    }

    /// The online judge's problem that this game is, with the answer that the judge expects.
    fn judged(&self) -> Option<Judged> {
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

    /// The full game, if this game is a depth-limited search of it.
    fn whole_game(&self) -> Option<&dyn Game> {
        None
    }

    /// The game's input with the leaf at `path` changed to `number`, if leaves can be edited.
    fn with_leaf(&self, _path: &[u32], _number: Fraction) -> Option<String> {
        None
    }

    /// The unknown leaf, if the game is a tree that has one.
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

/// A leaf whose value is a variable, such as `x`. The game is solved with one value substituted for
/// it.
pub(crate) trait Unknown {
    fn name(&self) -> &str;

    /// The indices of the moves from the root to the leaf.
    fn path(&self) -> Vec<u32>;

    fn value(&self) -> i64;

    /// Whether the user chose the substituted value.
    fn is_given(&self) -> bool;

    /// The values worth trying, in order: each other leaf's value, plus one below, between and
    /// above them. Any other value behaves like one of these in a search.
    fn samples(&self) -> Vec<i64>;

    /// The game solved with `value` substituted for the unknown leaf.
    fn solved_with(&self, value: i64) -> Box<dyn Game>;
}

/// How a game differs from others in pictures and sentences.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appearance {
    /// Whether the tree is drawn as in textbooks: in named levels, with triangles for MAX and MIN, and
    /// a bar across pruned edges.
    pub is_textbook_tree: bool,
    /// Whether inner nodes show names and leaves show numbers, so that edges need no labels.
    pub names_nodes: bool,
    /// Whether the input also names moves, so that edges have labels all the same.
    pub labels_edges: bool,
    /// Whether moves are shown by a short name, rather than by who takes what.
    pub names_moves: bool,
    /// Whether the reader may change a leaf's number.
    pub has_editable_leaves: bool,
    /// Whether the solutions in six languages are for this game.
    pub has_code_listings: bool,
    /// Whether the answers of a `Misconception` apply to this game.
    pub has_misconceptions: bool,
}

/// What a node shows of its position.
#[derive(Clone, Debug)]
pub(crate) enum Label {
    Text(String),
    /// A board, with one line per row and one character per square.
    Board(String),
}

/// How a move is worded.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wording {
    /// The name that a user types, such as `L` or `1:2`.
    Name,
    /// The label on an edge, such as `7`.
    Label,
    /// An item in a list of moves, such as `right 7`.
    Option,
    /// The object of a verb, such as `the 7 on the right`.
    Noun,
    /// The extra detail that a full label adds in parentheses, such as `right`. It may be empty.
    Aside,
    Sentence(Mood),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Mood {
    /// A move that was made, such as "P1 takes 7 from the right".
    Turn(Seat),
    /// A suggested move, such as "take the 7 on the right".
    Advice,
}

/// One piece of the page's board.
pub(crate) struct Tile {
    pub text: String,
    pub kind: TileKind,
    /// The index of the move that clicking the tile makes.
    pub index: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TileKind {
    Plain,
    Owned(Player),
    /// An empty square, with its number.
    Free,
    Stone,
    /// The heading of a heap, with its size. The page numbers the heaps.
    Heap,
    /// Text between the pieces, such as `…`.
    Gap,
}

impl Label {
    /// The label on one line, with slashes between the rows of a board.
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

    /// The value of `$who` in a move's message.
    pub fn who<'a>(self, words: &'a Words) -> &'a str {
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
