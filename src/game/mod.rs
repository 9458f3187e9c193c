//! Any game, once it is solved. The layers above know a game only by two traits: [`Solved`] is
//! what a search needs, and [`Game`] is how the game is put into words.
//!
//! A game on a row keeps its dense table (`row.rs`), a textbook's tree its nodes
//! (`catalogue/leaves/`), and any other is a graph of positions that was enumerated from its rules
//! (`graph/`). `catalogue/` names them all, and `lookahead.rs` cuts any of them off at a horizon.

pub(crate) mod catalogue;
mod first_calls;
mod graph;
mod horizon;
mod lookahead;
mod playable;
mod row;
mod sentences;
mod shown;
mod solved;
mod table;

use first_calls::FirstCalls;
pub(crate) use graph::{Described, Graph, Undescribed};
pub(crate) use horizon::Horizon;
use lookahead::Lookahead;
pub use playable::Playable;
pub(crate) use shown::{
    Appearance, Game, Label, Mood, MoveFacts, Opponent, PositionFacts, Tile, TileKind, Unknown,
    Wording,
};
pub(crate) use solved::{Cache, Lattice, Move, Ply, Position, Properties, Reach, Solved, State};
pub(crate) use table::{DpTable, TableCell};
