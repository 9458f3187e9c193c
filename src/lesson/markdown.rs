//! The lesson, or any run of blocks, as Markdown.

use askama::Template;

use super::Lesson;
use super::block::Block;
use super::figures::Listing;
use crate::error::Result;
use crate::format::markdown::{escape, row};
use crate::format::render;
use crate::words::say;

#[derive(Template)]
#[template(path = "lesson/blocks.md")]
struct Blocks<'a> {
    blocks: &'a [Block],
    /// The marks of a heading.
    level: &'a str,
}

#[derive(Template)]
#[template(path = "lesson/lesson.md")]
struct Document<'a> {
    lesson: &'a Lesson,
    parts: Vec<String>,
    appendix_title: String,
    appendix: Vec<&'a Listing>,
}

pub(super) fn section(title: &str, blocks: &[Block]) -> Result<String> {
    Ok(format!("### {}\n{}", escape(title), render(&Blocks { blocks, level: "####" })?))
}

pub(super) fn document(lesson: &Lesson, words: &crate::words::Words) -> Result<String> {
    let parts =
        lesson.parts.iter().map(|part| render(&Blocks { blocks: &part.blocks, level: "###" }));
    let blocks = lesson.parts.iter().flat_map(|part| &part.blocks);
    let listings = blocks.flat_map(|block| match block {
        Block::Calls(listings) | Block::Listings(listings) => &listings[..],
        _ => &[],
    });
    // The text shows each method in the first language only, and the others follow at the end.
    let mut appendix: Vec<_> = listings.filter(|listing| !listing.is_first_language()).collect();
    appendix.sort_by_key(|listing| listing.language.name);
    let (parts, appendix_title) = (parts.collect::<Result<_>>()?, say!(words, "listings-appendix"));
    render(&Document { lesson, parts, appendix_title, appendix })
}

impl Blocks<'_> {
    fn table(&self, head: &[String], rows: &[Vec<impl AsRef<str>>]) -> String {
        let rule = format!("|{}", "---|".repeat(head.len()));
        [row(head), rule]
            .into_iter()
            .chain(rows.iter().map(|cells| row(cells)))
            .collect::<Vec<_>>()
            .join("\n")
    }
}
