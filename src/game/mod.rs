//! Any game, once it is solved. The layers above know a game only by two traits: [`Solved`] is
//! what a search needs, and [`Shown`] is how the game is put into words.
//!
//! There are two kinds. A game on a row keeps its dense table (`row.rs`), and any other is a graph
//! of positions that was enumerated from its rules (`graph/`). `catalogue/` names them all.

pub(crate) mod catalogue;
mod graph;
mod playable;
mod row;
mod sentences;
mod shown;
mod solved;
mod table;

pub(crate) use graph::{Described, Graph, Undescribed};
pub use playable::Playable;
pub(crate) use shown::{
    Appearance, Label, Mood, MoveFacts, Opponent, PositionFacts, Shown, Tile, TileKind, Wording,
};
pub(crate) use solved::{Cache, Choice, Lattice, Ply, Position, Properties, Reach, Solved, State};
pub(crate) use table::{DpTable, TableCell};
