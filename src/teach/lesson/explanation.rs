//! The short explanation that `explain` prints, for a terminal or for notes.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};

use super::block::{Block, Grid, GridCell, Tone};
use super::{Effort, Story, markdown};
use crate::draw::format::text::{padding, widen, wrap};
use crate::error::Result;
use crate::words::say;

pub(crate) struct Explanation {
    pub(super) title: String,
    pub(super) blocks: Vec<Block>,
    /// The blocks that only `--full` shows, such as the work of each method.
    pub(super) details: Range<usize>,
}

impl Explanation {
    pub fn of_greedy(story: &Story) -> Self {
        let words = &story.words;
        let mut blocks = vec![Block::Text(story.summary())];
        if !story.lines.greedy.is_empty() {
            blocks.extend(story.lines_blocks());
        }
        let before_the_arithmetic = blocks.len();
        blocks.extend(story.mistake_blocks());
        // Without a mistake, those blocks show another input where greedy fails, which belongs in
        // the short explanation.
        let story_end =
            if story.lines.mistake.is_some() { before_the_arithmetic } else { blocks.len() };
        blocks.push(Block::Heading(say!(words, "matchups-name")));
        blocks.extend(story.matchup_blocks());
        blocks.push(Block::Heading(say!(words, "work-name")));
        blocks.push(Effort::of(story.game).block(words));
        Self { title: story.title(), details: story_end..blocks.len(), blocks }
    }

    pub fn drop_the_details(&mut self) {
        self.blocks.drain(std::mem::take(&mut self.details));
    }

    pub fn markdown(&self) -> Result<String> {
        markdown::section(Some(&self.title), &self.blocks)
    }

    /// Markdown for the middle of a post, which has headings of its own.
    pub fn excerpt(mut self, title: Option<&str>) -> Result<String> {
        for block in &mut self.blocks {
            if let Block::Heading(text) = block {
                *block = Block::Text(std::mem::take(text));
            }
        }
        markdown::section(title, &self.blocks)
    }

    pub fn write(&self, coloured: bool, out: &mut impl Write) -> io::Result<()> {
        let pen = |style: Style| if coloured { style } else { Style::new() };
        let bold = pen(Style::new().bold());
        let dim = pen(Style::new().dimmed());
        writeln!(out, "{bold}{}{bold:#}", wrap(&self.title))?;
        let mut previous: Option<&Block> = None;
        for block in &self.blocks {
            let follows_on = matches!(
                (previous.replace(block), block),
                (Some(Block::Heading(_)), _)
                    | (_, Block::Note(_))
                    | (Some(Block::Text(_)), Block::Text(_))
            );
            if !follows_on {
                writeln!(out)?;
            }
            match block {
                Block::Heading(text) => writeln!(out, "{bold}{text}{bold:#}")?,
                Block::Text(text) => writeln!(out, "{}", wrap(text))?,
                Block::Note(text) => writeln!(out, "{dim}{}{dim:#}", wrap(text))?,
                Block::Grid(grid) => write_grid(grid, pen, out)?,
                Block::List(items) => {
                    let width = items.len().to_string().len() + 2;
                    (1..)
                        .zip(items)
                        .try_for_each(|(i, item)| writeln!(out, "{i:width$}. {item}"))?;
                }
                _ => unreachable!("an account has no figures"),
            }
        }
        Ok(())
    }
}

fn write_grid(grid: &Grid, pen: impl Fn(Style) -> Style, out: &mut impl Write) -> io::Result<()> {
    let mut widths = Vec::new();
    widen(&mut widths, &grid.head);
    grid.rows.iter().for_each(|row| widen(&mut widths, row));
    let head: Vec<GridCell> = grid.head.iter().cloned().map(GridCell::from).collect();
    let rule: Vec<GridCell> = widths.iter().map(|&width| "─".repeat(width).into()).collect();
    for row in [&head, &rule].into_iter().chain(&grid.rows) {
        let mut line = String::new();
        for (GridCell { text, tone }, width) in row.iter().zip(&widths) {
            let style = pen(match tone {
                Tone::Plain => Style::new(),
                Tone::Good => AnsiColor::Green.on_default(),
                Tone::Bad => AnsiColor::Red.on_default(),
            });
            line += &format!("  {style}{text}{style:#}{}", padding(text, *width));
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
