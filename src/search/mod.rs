//! Searching any game: alpha-beta, each method's steps, and the code that they follow.

mod alphabeta;
pub(crate) mod code;
pub(crate) mod steps;

pub(crate) use alphabeta::{Bound, Convention, Search, Window};
pub use alphabeta::{Cut, SearchOrder};
