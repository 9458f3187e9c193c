//! The table at one step, or as much of it as lies around the cell at work.

use askama::Template;

use crate::draw::layout::Point;
use crate::draw::scene::Palette;
use crate::draw::scene::measure::Font;
use crate::row::Span;
use crate::row::analysis::Analysis;
use crate::search::steps::{Event, Run, Step};
use crate::words::Words;

const ROW_HEIGHT: i32 = 34;

/// It draws itself as SVG for frames. The page makes a table of it.
#[derive(Template)]
#[template(path = "picture/cells.svg")]
pub(crate) struct Cells {
    /// The name of a cell in general, such as `dp[i][j]`.
    pub name: &'static str,
    pub columns: Vec<Heading>,
    /// A table with one index has a single row, without a heading.
    pub rows: Vec<(Option<Heading>, Vec<Option<Cell>>)>,
    /// Whether some of the table is left out.
    pub is_cut: bool,
    palette: &'static Palette,
    column_width: i32,
}

pub(crate) struct Heading {
    pub index: String,
    /// The number at that place.
    pub number: String,
}

pub(crate) struct Cell {
    pub span: Span,
    pub name: String,
    pub value: Option<String>,
    pub is_lit: bool,
    /// Whether the step reads it.
    pub is_read: bool,
}

impl Cells {
    /// At most `side` rows and columns around `focus`.
    pub fn new(
        row: &Analysis,
        run: &Run,
        step: &Step,
        words: &Words,
        focus: Span,
        side: usize,
        palette: &'static Palette,
    ) -> Self {
        let (game, words, n) = (&row.game, words.about(&row.game), row.game.len());
        let at_work = Some(step.state.position.span()).filter(|_| step.event != Event::Start);
        let reads = run.reads(row, step);
        let cell = |span: Span| Cell {
            span,
            name: words.cell_name(span),
            value: run.has_filled(row, step, span).then(|| words.value(row.to_go(span).0)),
            is_lit: at_work == Some(span),
            is_read: reads.contains(&span),
        };
        let heading = |index: char, place: usize| match game.rules.is_pile() {
            true => Heading { index: format!("n={}", n - place), number: String::new() },
            false => Heading {
                index: format!("{index}={place}"),
                number: words.number(game.numbers()[place]),
            },
        };
        let around = |place: usize| {
            let first = place.saturating_sub(side / 2).min(n.saturating_sub(side));
            first..n.min(first + side)
        };
        let (starts, ends) = (around(focus.start()), around(focus.end().saturating_sub(1)));
        let (name, columns, rows) = if game.rules.both_ends {
            let cells = |i: usize| {
                ends.clone().map(|j| (i <= j).then(|| cell(Span::new(i, j + 1)))).collect()
            };
            let rows = starts.map(|i| (Some(heading('i', i)), cells(i))).collect();
            ("dp[i][j]", ends.clone().map(|j| heading('j', j)).collect(), rows)
        } else {
            let cells = starts.clone().map(|i| Some(cell(Span::new(i, n)))).collect();
            (
                if game.rules.is_pile() { "win[n]" } else { "dp[i]" },
                starts.map(|i| heading('i', i)).collect(),
                vec![(None, cells)],
            )
        };
        // No value is longer than the row's sum without signs, counted at every turn.
        let longest = game
            .numbers()
            .iter()
            .map(|number| number.unsigned_abs())
            .sum::<u64>()
            .saturating_mul(n as u64);
        let column_width = Font::VALUE.width(&format!("−{longest}")).max(46) + 12;
        Self { name, columns, rows, is_cut: n > side, palette, column_width }
    }

    pub fn size(&self) -> Point {
        Point::new(
            (self.columns.len() as i32 + 1) * self.column_width,
            (self.rows.len() as i32 + 1) * ROW_HEIGHT,
        )
    }

    /// The middle of a cell. Row and column 0 hold the headings.
    fn middle(&self, row: &usize, column: &usize) -> Point {
        Point::new(
            (2 * *column as i32 + 1) * self.column_width / 2,
            (2 * *row as i32 + 1) * ROW_HEIGHT / 2,
        )
    }
}
