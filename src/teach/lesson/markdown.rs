//! The lesson, or any run of blocks, as Markdown.

use askama::Template;

use super::Lesson;
use super::block::Block;
use crate::draw::format::markdown::{escape, table};
use crate::draw::format::render;
use crate::error::Result;

/// Gives the Markdown of a figure or a listing, and `None` where there is none.
type FigureWriter<'a> = &'a dyn Fn(&Block) -> Result<Option<String>>;

#[derive(Template)]
#[template(path = "lesson/block.md")]
struct Leaf<'a> {
    block: &'a Block,
    /// The `#` characters that start a heading.
    level: &'a str,
}

/// Writes blocks that contain no figure, under their title if they have one.
pub(super) fn section(title: Option<&str>, blocks: &[Block]) -> Result<String> {
    let text = write(blocks.iter(), "####", &|_| Ok(None))?;
    Ok(match title {
        Some(title) => format!("### {}\n{text}", escape(title)),
        None => text.trim_start().to_owned(),
    })
}

impl Lesson {
    pub fn markdown(&self, figure: FigureWriter) -> Result<String> {
        let mut text = format!("# {}\n", escape(&self.title));
        if !self.summary.is_empty() {
            text += &format!("\n{}\n", escape(&self.summary));
        }
        for (number, part) in (1..).zip(&self.parts) {
            let blocks = write(part.blocks.iter(), "###", figure)?;
            text += &format!("\n## {number}. {}\n{blocks}", escape(&part.title));
        }
        Ok(text)
    }
}

/// Writes the blocks, each after a blank line.
fn write<'a>(
    blocks: impl Iterator<Item = &'a Block>,
    level: &str,
    figure: FigureWriter,
) -> Result<String> {
    let one = |block: &Block| match block {
        Block::Pane(_)
        | Block::BlankTree
        | Block::Code(..)
        | Block::Solution(_)
        | Block::Watch(_)
        | Block::WatchAhead(_) => {
            Ok(figure(block)?.map(|figure| format!("\n{figure}")).unwrap_or_default())
        }
        Block::Fold(title, blocks) => unfolded(title, blocks, level, figure),
        _ => Ok(format!("\n{}", render(&Leaf { block, level })?.trim_start())),
    };
    blocks.map(one).collect()
}

/// Writes a collapsed section. Markdown cannot collapse anything, so this keeps only the common
/// mistakes that matter to the lesson's main argument.
fn unfolded(title: &str, blocks: &[Block], level: &str, figure: FigureWriter) -> Result<String> {
    let kept = blocks.iter().filter(|block| !matches!(block, Block::Trap { .. }));
    let text = write(kept, level, figure)?;
    Ok(if text.is_empty() { text } else { format!("\n{level} {}\n{text}", escape(title)) })
}
