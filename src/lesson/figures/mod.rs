//! The models of the lesson's figures.

mod card;
mod chart;
mod listing;

pub(super) use card::{Card, tile_text};
pub(super) use chart::Chart;
pub(super) use listing::{LANGUAGES, Listing, Method};

use super::script::position_id;
use crate::error::Result;
use crate::format::svg::Picture;
use crate::format::{Drawing, Format, dot, to_string};
use crate::play::Analysis;
use crate::scene::sheet::Sheet;
use crate::scene::{Direction, Entry, Purpose, Scene, Style};
use crate::solve::Order;
use crate::tree::{Request, Size, Tree};
use crate::words::Words;

/// A graph for the page, with its caption, and in the forms that a reader can take away.
pub(super) struct Figure {
    pub name: String,
    pub svg: String,
    pub width: i32,
    pub legend: Vec<Entry>,
    /// The last note of a folded figure counts its nodes.
    pub notes: Vec<String>,
    pub folded: bool,
    pub file: String,
    pub dot: String,
    pub mermaid: String,
    pub mermaid_legend: Vec<String>,
}

impl Figure {
    /// `mermaid_size` may be smaller than the tree, as Mermaid needs more room for each node.
    pub fn new(
        analysis: &Analysis,
        words: &Words,
        tree: &Tree,
        mermaid_size: Size,
    ) -> Result<Self> {
        let style =
            Style { purpose: Purpose::Lesson, direction: Direction::Down, ..Style::default() };
        let picture = Picture::of(&Scene::new(tree, words, style))?;
        let (plain, request) = (words.plain(), Request::new(tree.view, mermaid_size));
        let mermaid = Drawing::new(analysis, &plain, &request, style, Format::Mermaid)?;
        Ok(Self {
            name: picture.scene.name(),
            svg: picture.inline()?,
            width: picture.layout.width,
            legend: picture.scene.legend(),
            notes: picture.scene.notes(),
            folded: tree.is_folded(),
            file: picture.standalone()?,
            dot: to_string(|out| dot::write(&Scene::new(tree, &plain, style), out))?,
            mermaid: mermaid.text()?,
            mermaid_legend: mermaid.scene().legend_in_words(),
        })
    }
}

pub(super) struct TableFigure {
    pub head: Vec<String>,
    pub text_rows: Vec<Vec<String>>,
    /// The position of each cell, in the shape of `text_rows` without its headings.
    pub positions: Vec<Vec<Option<String>>>,
    /// Every cell's formula, shortest position first.
    pub formulas: Vec<String>,
}

impl TableFigure {
    pub fn new(sheet: &Sheet) -> Self {
        let mut formulas = Vec::new();
        Order::Diagonals.visit(sheet.words.game, |span| {
            formulas.push(sheet.words.formula(sheet.analysis, span))
        });
        let positions =
            sheet.rows().map(|row| row.cells.iter().map(|cell| cell.map(position_id)).collect());
        Self {
            head: sheet.head(),
            text_rows: sheet.text_rows().collect(),
            positions: positions.collect(),
            formulas,
        }
    }
}
