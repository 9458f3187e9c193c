//! The offline page. The link holds its state, and each control only says which keys it sets.
//!
//! For example, Next increases `step` by one (`timeline.rs`). The scripts pass that change to
//! [`Session::reply`], which applies it (`change.rs`) to the state (`state/`) and redraws the whole
//! page (`screen.rs`). The scripts only display the reply, so every rule, label and sentence stays
//! in Rust.

mod arrival;
#[cfg(not(target_family = "wasm"))]
mod assets;
mod bar;
mod board;
mod change;
#[cfg(target_family = "wasm")]
mod engine;
mod explore;
mod export;
mod file;
mod leaf;
mod legend;
mod lesson;
mod link;
mod new_input;
mod opened;
mod pane;
mod picture;
mod practise;
mod press;
mod roll;
mod screen;
mod search_controls;
mod session;
mod state;
mod timeline;

pub(crate) use file::{Assets, file};
use opened::Opened;
use screen::Screen;
pub(crate) use session::Session;
pub(crate) use state::{Input, Link, Tab};
