//! The way to a node, as links and options write it: `2.1` is the first child of the second.

use crate::error::{Result, fail};
use crate::game::Shown;
use crate::text::quote;

/// The places of the moves, counting from 0.
pub(crate) type Path = Vec<u32>;

const ROOT: &str = "0";

pub(crate) fn parse(text: &str) -> Result<Path> {
    let place = |text: &str| text.parse::<u32>().ok()?.checked_sub(1);
    match text.split('.').map(place).collect() {
        Some(path) => Ok(path),
        None if text == ROOT => Ok(Vec::new()),
        None => fail!("not-a-path", text = quote(text)),
    }
}

pub(crate) fn write(path: &[u32]) -> String {
    let places: Vec<String> = path.iter().map(|place| (place + 1).to_string()).collect();
    if places.is_empty() { ROOT.to_owned() } else { places.join(".") }
}

pub(crate) fn write_all(paths: &[Path]) -> String {
    paths.iter().map(|path| write(path)).collect::<Vec<_>>().join(",")
}

/// As much of a path as can be played.
pub(crate) fn legal(game: &dyn Shown, path: &[u32]) -> Path {
    path[..game.follow(path).len()].to_vec()
}
