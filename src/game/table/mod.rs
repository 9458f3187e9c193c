//! The DP table of any game: its cells, and the order in which they are filled.

mod formula;

pub(crate) use formula::array_entry;

use super::{Game, Position, State};
pub(crate) use crate::row::solve::Order;
use crate::words::{Heading, TableNames, Words};

/// How a game arranges its positions in a table.
pub(crate) trait Grid {
    fn shape(&self) -> Shape;

    /// How many rows the table has.
    fn side(&self) -> usize;

    /// What [`Self::side`] counts, for an error message.
    fn unit(&self) -> &'static str;

    /// The position of a cell. In a table with one index, `j` is always the last.
    fn position_at(&self, i: usize, j: usize) -> Position;

    /// The `i` and `j` of a position's cell, if it has one.
    fn indices(&self, position: Position) -> Option<(usize, usize)>;

    fn names(&self, words: &Words) -> TableNames;

    /// The heading of the row or column where the index called `letter` has this value.
    fn heading(&self, words: &Words, letter: char, index: usize) -> Heading;

    /// The name of a position's cell in a formula, such as `dp[1][2]`.
    fn cell_name(&self, words: &Words, position: Position) -> String;

    /// The entry of the input that a base case is equal to, such as `nums[2]`.
    fn base_entry(&self, _position: Position) -> Option<String> {
        None
    }

    /// The indices of the moves by which recursion first gets to a position.
    fn first_path(&self, position: Position) -> Vec<u32>;

    /// The prefix of this table's listings in `templates/code/any-game.txt`.
    fn listings(&self) -> &'static str;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A table `dp[i][j]` for `i ≤ j`, filled from the main diagonal outward.
    Triangle,
    /// A table `dp[i]`, filled from the last `i` to the first.
    Column,
    /// Positions that form no grid, filled from the first to the last.
    List,
}

#[derive(Clone, Copy)]
pub(crate) struct DpTable<'a> {
    pub game: &'a dyn Game,
    grid: &'a dyn Grid,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TableCell {
    pub i: usize,
    pub j: usize,
    pub position: Position,
}

impl dyn Game + '_ {
    /// The DP table, in a game that has one.
    pub fn table(&self) -> Option<DpTable<'_>> {
        Some(DpTable { game: self, grid: self.grid()? })
    }

    /// A position's cell and its table, if it has a cell.
    pub fn cell(&self, position: Position) -> Option<(DpTable<'_>, TableCell)> {
        let table = self.table()?;
        Some((table, table.cell_of(position)?))
    }
}

impl DpTable<'_> {
    /// How many rows the table has.
    pub fn side(self) -> usize {
        self.grid.side()
    }

    /// What [`Self::side`] counts, for an error message.
    pub fn unit(self) -> &'static str {
        self.grid.unit()
    }

    pub fn cell_count(self) -> usize {
        if self.has_two_indices() { triangle(self.side()) } else { self.side() }
    }

    /// Whether the table is `dp[i][j]`, rather than `dp[i]`.
    pub fn has_two_indices(self) -> bool {
        self.grid.shape() == Shape::Triangle
    }

    pub fn shape(self) -> Shape {
        self.grid.shape()
    }

    /// The cell with these indices, if there is one.
    pub fn cell(self, i: usize, j: usize) -> Option<TableCell> {
        let exists = i <= j && j < self.side() && (self.has_two_indices() || j + 1 == self.side());
        exists.then(|| self.cell_at(i, j))
    }

    fn cell_at(self, i: usize, j: usize) -> TableCell {
        TableCell { i, j, position: self.grid.position_at(i, j) }
    }

    /// A position's cell. An empty row has none.
    pub fn cell_of(self, position: Position) -> Option<TableCell> {
        self.grid.indices(position).map(|(i, j)| TableCell { i, j, position })
    }

    /// The cell that holds the value of the whole game.
    pub fn answer(self) -> Option<TableCell> {
        self.cell_of(self.game.start())
    }

    pub fn lead(self, cell: TableCell) -> i64 {
        self.game.lead(cell.position).0
    }

    /// Whether a cell is a base case, which depends on no other cell.
    pub fn is_base_case(self, cell: TableCell) -> bool {
        (self.has_two_indices() && cell.i == cell.j) || self.game.is_over(cell.position)
    }

    /// The cells that a cell depends on.
    pub fn reads(self, cell: TableCell) -> Vec<TableCell> {
        let moves = self.game.moves(cell.position);
        moves.iter().filter_map(|choice| self.cell_of(choice.to)).collect()
    }

    /// The state of a game that starts at a cell's position.
    pub fn state(self, TableCell { position, .. }: TableCell) -> State {
        State { position, lead: self.game.lead(position), ..self.game.opening() }
    }

    /// Every cell, in the order of filling.
    pub fn cells(self, order: Order) -> impl Iterator<Item = TableCell> {
        (1..=self.cell_count()).map(move |turn| self.filled_on(order, turn))
    }

    /// The step at which an order fills a cell, counting from 1.
    pub fn turn_of(self, order: Order, TableCell { i, j, .. }: TableCell) -> usize {
        let n = self.side();
        match (self.shape(), order) {
            (Shape::List, _) => i + 1,
            (Shape::Column, _) => n - i,
            (Shape::Triangle, Order::Rows) => triangle(n - i - 1) + j - i + 1,
            // This diagonal and the later ones make a smaller triangle.
            (Shape::Triangle, Order::Diagonals) => triangle(n) - triangle(n - (j - i)) + i + 1,
        }
    }

    /// The cell that an order fills at step `turn`, counting from 1.
    pub fn filled_on(self, order: Order, turn: usize) -> TableCell {
        let last = self.side() - 1;
        match (self.shape(), order) {
            (Shape::List, _) => self.cell_at(turn - 1, last),
            (Shape::Column, _) => self.cell_at(last + 1 - turn, last),
            (Shape::Triangle, Order::Rows) => {
                let (rows_below, in_its_row) = position_in_a_triangle(turn - 1);
                let i = last - rows_below;
                self.cell_at(i, i + in_its_row)
            }
            // Counted from the last cell, the diagonals grow as the rows do.
            (Shape::Triangle, Order::Diagonals) => {
                let (later_diagonals, from_its_end) =
                    position_in_a_triangle(self.cell_count() - turn);
                self.cell_at(later_diagonals - from_its_end, last - from_its_end)
            }
        }
    }

    /// The indices of the moves by which recursion first gets to a cell.
    pub fn first_path(self, cell: TableCell) -> Vec<u32> {
        self.grid.first_path(cell.position)
    }

    /// The prefix of this table's listings in `templates/code/any-game.txt`.
    pub fn listings(self) -> &'static str {
        self.grid.listings()
    }

    pub fn names(self, words: &Words) -> TableNames {
        self.grid.names(words)
    }

    /// The heading of the row or column where the index called `letter` has this value.
    pub fn heading(self, words: &Words, letter: char, index: usize) -> Heading {
        self.grid.heading(words, letter, index)
    }

    /// A cell's name, such as `dp[1][2]`.
    pub fn name(self, words: &Words, cell: TableCell) -> String {
        self.grid.cell_name(words, cell.position)
    }
}

/// The triangular number 1 + 2 + … + `lines`.
fn triangle(lines: usize) -> usize {
    lines * (lines + 1) / 2
}

/// The line and column of an item in a triangle whose lines have 1, 2, 3 … items. All are counted
/// from 0.
fn position_in_a_triangle(item: usize) -> (usize, usize) {
    let line = ((8 * item + 1).isqrt() - 1) / 2;
    (line, item - triangle(line))
}
