//! The public types and methods, used as the reference documents them.

mod any_game;
mod rows;
