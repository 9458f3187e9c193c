//! The story on one screen, for a terminal or for notes.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::block::{Block, Cell, Grid, Tone};
use super::{Effort, Story, markdown};
use crate::error::Result;
use crate::format::text::{padding, widen, wrap};
use crate::words::say;

pub(crate) struct Explanation {
    title: String,
    blocks: Vec<Block>,
}

impl Explanation {
    pub fn new(story: &Story) -> Result<Self> {
        let words = &story.words;
        let mut blocks = vec![Block::Text(story.summary())];
        if story.analysis.game.len() > 0 {
            blocks.extend(story.lines_blocks());
        }
        blocks.extend(story.mistake_blocks()?);
        blocks.push(Block::Heading(say!(words, "matchups-name")));
        blocks.extend(story.matchup_blocks());
        blocks.push(Block::Heading(say!(words, "work-name")));
        blocks.push(Effort::of(&story.analysis.game)?.block(words));
        Ok(Self { title: story.title(), blocks })
    }

    pub fn markdown(&self) -> Result<String> {
        markdown::section(&self.title, &self.blocks)
    }

    /// Writes with colour codes, which the stream drops unless it is a terminal.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (bold, dim) = (Style::new().bold(), Style::new().dimmed());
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
                Block::Grid(grid) => write_grid(grid, out)?,
                _ => unreachable!("an explanation has no figures"),
            }
        }
        Ok(())
    }
}

fn write_grid(grid: &Grid, out: &mut impl Write) -> io::Result<()> {
    let mut widths = Vec::new();
    widen(&mut widths, &grid.head);
    grid.rows.iter().for_each(|row| widen(&mut widths, row));
    let head: Vec<Cell> = grid.head.iter().cloned().map(Cell::from).collect();
    let rule: Vec<Cell> = widths.iter().map(|&width| "─".repeat(width).into()).collect();
    for row in [&head, &rule].into_iter().chain(&grid.rows) {
        let mut line = String::new();
        for (Cell { text, tone }, width) in row.iter().zip(&widths) {
            let style = match tone {
                Tone::Plain => Style::new(),
                Tone::Good => AnsiColor::Green.on_default(),
                Tone::Bad => AnsiColor::Red.on_default(),
            };
            line += &format!("  {style}{text}{style:#}{}", padding(text, *width));
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
