//! The eight parts of the lesson, one file each.

mod answer;
mod cost;
mod greedy;
mod practice;
mod quiz;
mod recursion;
mod table;
mod traps;
mod tree;

pub(super) use quiz::Question;
pub(super) use tree::lesson_tree;

use super::Sources;
use super::block::{Block, Part};
use crate::error::Result;
use crate::words::say;

type Writer = fn(&Sources) -> Result<Vec<Block>>;

pub(super) fn all(sources: &Sources) -> Result<Vec<Part>> {
    let words = &sources.whole.words;
    let greedy_title =
        if sources.whole.mistake.is_some() { "part-greedy-fails" } else { "part-greedy-right" };
    // Each part's anchor, title and writer, and whether its figures need every position.
    let parts: [(&str, &str, Writer, bool); 8] = [
        ("answer", "part-answer", answer::blocks, false),
        ("try", "part-try", practice::blocks, true),
        ("greedy", greedy_title, greedy::blocks, false),
        ("tree", "part-tree", tree::blocks, true),
        ("recursion", "part-recursion", recursion::blocks, true),
        ("table", "part-table", table::blocks, true),
        ("cost", "part-cost", cost::blocks, false),
        ("quiz", "part-quiz", quiz::blocks, true),
    ];
    let part = |(id, title, writer, needs_positions): (&'static str, &str, Writer, bool)| {
        let note = sources.excerpt_note().filter(|_| needs_positions);
        let blocks = note.into_iter().chain(writer(sources)?).collect();
        Ok(Part { id, title: say!(words, title), blocks })
    };
    parts.into_iter().map(part).collect()
}
