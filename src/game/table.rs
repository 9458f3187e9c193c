//! A game's table of dynamic programming, for those who know positions and no spans.

use super::{Game, Position, Solved, State};
use crate::row::Span;
use crate::row::analysis::Analysis;
use crate::row::solve::Order;
use crate::row::words::named_moves;
use crate::score::Prize;
use crate::words::Words;

#[derive(Clone, Copy)]
pub(crate) struct DpTable<'a> {
    pub analysis: &'a Analysis,
}

/// A position with something left to take, as a place in the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TableCell(pub Span);

impl TableCell {
    /// `None` when the game is over.
    pub fn of(position: Position) -> Option<Self> {
        Some(Self(position.span())).filter(|cell| !cell.0.is_empty())
    }

    /// The places of its first and its last number: `i` and `j` of `dp[i][j]`.
    pub fn indices(self) -> (usize, usize) {
        (self.0.start(), self.0.end() - 1)
    }

    /// Whether the recurrence starts here, with one number.
    pub fn is_base_case(self) -> bool {
        self.0.len() == 1
    }
}

impl dyn Game + '_ {
    /// A position's cell and its table, in a game that has one.
    pub fn cell(&self, position: Position) -> Option<(DpTable<'_>, TableCell)> {
        Some((self.table()?, TableCell::of(position)?))
    }
}

impl DpTable<'_> {
    /// How many numbers the row has.
    pub fn side(self) -> usize {
        self.analysis.game.len()
    }

    pub fn cell_count(self) -> usize {
        self.analysis.game.position_count(self.side())
    }

    /// Whether it is `dp[i][j]`, and not `dp[i]`.
    pub fn has_two_indices(self) -> bool {
        self.analysis.game.rules.both_ends
    }

    /// The cell with these indices, if there is one.
    pub fn cell(self, i: usize, j: usize) -> Option<TableCell> {
        let exists = i <= j && j < self.side() && (self.has_two_indices() || j + 1 == self.side());
        exists.then(|| TableCell(Span::new(i, j + 1)))
    }

    /// The cells that a cell is worked out from.
    pub fn reads(self, cell: TableCell) -> Vec<TableCell> {
        let moves = self.analysis.game.moves(cell.0);
        moves.filter_map(|choice| TableCell::of(choice.rest.into())).collect()
    }

    /// Those of them that its formula names.
    pub fn named_reads(self, cell: TableCell) -> Vec<TableCell> {
        let moves = named_moves(self.analysis, cell.0).into_iter().flatten();
        moves.filter_map(|choice| TableCell::of(choice.rest.into())).collect()
    }

    /// A cell's position, as a game that begins there.
    pub fn state(self, TableCell(span): TableCell) -> State {
        State { position: span.into(), lead: self.analysis.lead(span), ..self.analysis.opening() }
    }

    /// When an order gets to a cell. The first is 1.
    pub fn turn_of(self, order: Order, TableCell(span): TableCell) -> usize {
        let cells_in = |rows| self.analysis.game.position_count(rows);
        match order {
            Order::Rows => {
                let rows_below = self.side() - span.start() - 1;
                let in_its_row = if self.has_two_indices() { span.len() } else { 1 };
                cells_in(rows_below) + in_its_row
            }
            // This diagonal and the later ones make a smaller triangle.
            Order::Diagonals => {
                let earlier = self.cell_count() - cells_in(self.side() + 1 - span.len());
                earlier + span.start() + 1
            }
        }
    }

    /// The cell that has this turn. Only a table with two indices has diagonals.
    pub fn filled_on(self, order: Order, turn: usize) -> TableCell {
        let n = self.side();
        TableCell(match order {
            _ if !self.has_two_indices() => Span::new(n - turn, n),
            Order::Rows => {
                let (rows_below, in_its_row) = place_in_a_triangle(turn - 1);
                let start = n - 1 - rows_below;
                Span::new(start, start + in_its_row + 1)
            }
            // Counted from the last cell, the diagonals grow as the rows do.
            Order::Diagonals => {
                let (later_diagonals, from_its_end) = place_in_a_triangle(self.cell_count() - turn);
                Span::new(later_diagonals - from_its_end, n - from_its_end)
            }
        })
    }

    /// The moves by which recursion first gets to a cell: from the left, then from the right.
    pub fn first_path(self, TableCell(span): TableCell) -> Vec<u32> {
        let from_the_left = std::iter::repeat_n(0, span.start());
        let lengths = (span.len() + 1..=self.side() - span.start()).rev();
        let from_the_right = lengths.map(|len| self.analysis.game.rules.move_counts(len).0 as u32);
        from_the_left.chain(from_the_right).collect()
    }

    /// What the names of its listings begin with.
    pub fn listings(self) -> &'static str {
        self.analysis.game.rules.listings
    }

    /// `dp[1][2]`
    pub fn name(self, words: &Words, cell: TableCell) -> String {
        words.about(&self.analysis.game).cell_name(cell.0)
    }

    /// A value to go, as a cell shows it.
    pub fn value(self, words: &Words, to_go: i64) -> String {
        words.about(&self.analysis.game).cell_value(to_go)
    }

    /// The recurrence, with one cell's numbers filled in.
    pub fn formula(self, words: &Words, cell: TableCell) -> String {
        words.about(&self.analysis.game).formula(self.analysis, cell.0)
    }

    /// The same, as the one array has it.
    pub fn array_formula(self, words: &Words, cell: TableCell) -> String {
        words.about(&self.analysis.game).array_formula(self.analysis, cell.0)
    }

    /// As little of the formula as tells how a cell comes about.
    pub fn working(self, words: &Words, cell: TableCell) -> String {
        match words.stakes.prize {
            // Truth values alone would not say which cells were read.
            Prize::Victory => self.formula(words, cell),
            _ => words.about(&self.analysis.game).working(self.analysis, cell.0),
        }
    }
}

/// The line and the place in it, all from 0, of an item among lines of 1, 2, 3 … items.
fn place_in_a_triangle(item: usize) -> (usize, usize) {
    // The first k lines hold k(k + 1)/2 items.
    let line = ((8 * item + 1).isqrt() - 1) / 2;
    (line, item - line * (line + 1) / 2)
}
