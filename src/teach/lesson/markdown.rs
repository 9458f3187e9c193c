//! The lesson, or any run of blocks, as Markdown.

use askama::Template;

use super::Lesson;
use super::block::Block;
use crate::draw::format::markdown::{escape, table};
use crate::draw::format::render;
use crate::error::Result;
use crate::search::code::{self, Language};
use crate::search::steps::Method;

/// Gives the Markdown that stands in for a pane, if any does.
type PaneWriter<'a> = &'a dyn Fn(Method) -> Result<Option<String>>;

#[derive(Template)]
#[template(path = "lesson/block.md")]
struct Leaf<'a> {
    block: &'a Block,
    /// The marks of a heading.
    level: &'a str,
}

pub(super) fn section(title: &str, blocks: &[Block]) -> Result<String> {
    Ok(format!("### {}\n{}", escape(title), write(blocks, "####", &|_| Ok(None))?))
}

impl Lesson {
    pub fn markdown(&self, figure: PaneWriter) -> Result<String> {
        let mut text = format!("# {}\n\n{}\n", escape(&self.title), escape(&self.summary));
        for (number, part) in (1..).zip(&self.parts) {
            text += &format!(
                "\n## {number}. {}\n{}",
                escape(&part.title),
                write(&part.blocks, "###", figure)?
            );
        }
        Ok(text)
    }
}

/// Each block after a blank line.
fn write(blocks: &[Block], level: &str, figure: PaneWriter) -> Result<String> {
    let one = |block: &Block| {
        Ok(match block {
            Block::Pane(method) => {
                figure(*method)?.map(|figure| format!("\n{figure}")).unwrap_or_default()
            }
            Block::Fold(title, blocks) => {
                format!("\n{level} {}\n{}", escape(title), write(blocks, level, figure)?)
            }
            _ => format!("\n{}", render(&Leaf { block, level })?.trim_start()),
        })
    };
    blocks.iter().map(one).collect()
}

impl Leaf<'_> {
    fn code(&self, method: &code::Listing) -> String {
        code::text(Language::Python, *method)
    }
}
