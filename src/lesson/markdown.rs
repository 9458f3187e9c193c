//! The lesson, or any run of blocks, as Markdown.

use askama::Template;

use super::block::Block;
use crate::error::Result;
use crate::format::markdown::{escape, table};
use crate::format::render;

#[derive(Template)]
#[template(path = "lesson/blocks.md")]
struct Blocks<'a> {
    blocks: &'a [Block],
    /// The marks of a heading.
    level: &'a str,
}

pub(super) fn section(title: &str, blocks: &[Block]) -> Result<String> {
    Ok(format!("### {}\n{}", escape(title), render(&Blocks { blocks, level: "####" })?))
}

impl Blocks<'_> {
    fn table(&self, head: &[String], rows: &[Vec<impl AsRef<str>>]) -> String {
        table(head, rows)
    }
}
