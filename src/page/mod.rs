//! The offline page. The link holds its state, and a control only says which keys it sets.
//!
//! Next, for one, sets `step` to one more (`timeline.rs`). The scripts pass that to [`Session::reply`],
//! which applies it (`change.rs`) and draws the whole page anew (`screen.rs`). They put the reply
//! on screen, so every rule, label and sentence stays here.

#[cfg(not(target_family = "wasm"))]
mod assets;
mod bar;
mod board;
mod change;
mod dials;
#[cfg(target_family = "wasm")]
mod engine;
mod export;
mod file;
mod keys;
mod leaf;
mod link;
mod opened;
mod pane;
mod picture;
mod practise;
mod press;
mod screen;
mod session;
mod timeline;

pub(crate) use file::{Assets, file};
pub(crate) use link::{Link, Tab};
use opened::Opened;
use screen::Screen;
pub(crate) use session::Session;
