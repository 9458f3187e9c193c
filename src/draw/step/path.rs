//! The path to a node, as links and options write it: `2.1` is the first child of the root's second
//! child.

use crate::error::{Result, fail};
use crate::game::Game;
use crate::text::quote;

/// The path from the root to a node, as 0-based move indices. Its text form is 1-based, so `[1, 0]`
/// is written `2.1`.
pub(crate) type Path = Vec<u32>;

const ROOT: &str = "0";

pub(crate) fn parse(text: &str) -> Result<Path> {
    let index = |text: &str| text.parse::<u32>().ok()?.checked_sub(1);
    match text.split('.').map(index).collect() {
        Some(path) => Ok(path),
        None if text == ROOT => Ok(Vec::new()),
        None => fail!("not-a-path", text = quote(text)),
    }
}

pub(crate) fn write(path: &[u32]) -> String {
    let indices: Vec<String> = path.iter().map(|index| (index + 1).to_string()).collect();
    if indices.is_empty() { ROOT.to_owned() } else { indices.join(".") }
}

pub(crate) fn write_all(paths: &[Path]) -> String {
    paths.iter().map(|path| write(path)).collect::<Vec<_>>().join(",")
}

/// The longest prefix of a path whose moves are legal.
pub(crate) fn legal(game: &dyn Game, path: &[u32]) -> Path {
    path[..game.follow(path).len()].to_vec()
}
