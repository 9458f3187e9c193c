//! One model for every game, in three layers.
//!
//! 1. Rules: [`Playable`], a textbook's tree, or a game on a row. `catalogue/` names them all.
//! 2. [`Solved`]: the value of every position. `graph/` finds it for any rules, with or without a
//!    depth limit. A game on a row has a faster table behind the same trait, in `row/`.
//! 3. What follows for any solved game: best play (`play.rs`), greedy's mistakes (`contrast.rs`)
//!    and the DP table (`table/`).
//!
//! A [`Game`] is a solved game together with its labels and sentences. The layers above know no more.

mod calls;
pub(crate) mod catalogue;
mod contrast;
mod facts;
mod graph;
mod indifference;
mod lookahead;
mod play;
mod playable;
mod presentation;
mod row;
mod sentences;
mod solved;
mod state;
mod strategy;
mod table;
mod topic;

pub(crate) use contrast::{Contrast, Mistake};
pub(crate) use facts::{MoveFacts, PositionFacts};
pub(crate) use graph::Limits;
use lookahead::Lookahead;
pub use playable::Playable;
pub(crate) use playable::{Described, SolvedPlayable, Undescribed};
pub(crate) use presentation::{Appearance, Game, Label, Mood, Tile, TileKind, Unknown, Wording};
pub(crate) use solved::{Cache, Lattice, Properties, Reach, Solved};
pub(crate) use state::{Move, Ply, Position, State, path_of};
pub(crate) use strategy::Opponent;
pub use strategy::Strategy;
pub(crate) use table::{DpTable, Order, Shape, TableCell, array_entry};
pub(crate) use topic::{Complexities, Complexity, Topic};
