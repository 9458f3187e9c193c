//! A table with one cell for each position.

use std::ops::{Index, IndexMut};

use crate::row::{Game, Span};

/// The storage for a DP table. Cells are ordered by the length of their position. All empty
/// positions share the first cell, which keeps its default value.
#[derive(Clone, Debug)]
pub(crate) struct Table<T> {
    /// The row's length, or `None` where positions of equal length share a cell.
    row_len: Option<usize>,
    cells: Vec<T>,
}

impl<T: Clone + Default> Table<T> {
    pub fn new(game: &Game) -> Self {
        if !game.rules.both_ends {
            return Self { row_len: None, cells: vec![T::default(); 1 + game.len()] };
        }
        let cells = vec![T::default(); 1 + game.position_count(game.len())];
        Self { row_len: Some(game.len()), cells }
    }
}

impl<T> Table<T> {
    /// The cell of a position, followed by the cells of the same-length positions to its right.
    pub fn cells_from(&self, span: Span) -> &[T] {
        &self.cells[self.index(span)..]
    }

    /// Sets the cells of one length, from left to right.
    pub fn set_diagonal(&mut self, len: usize, values: impl IntoIterator<Item = T>) {
        let first = self.index(Span::new(0, len));
        self.cells[first..].iter_mut().zip(values).for_each(|(cell, value)| *cell = value);
    }

    #[inline]
    fn index(&self, span: Span) -> usize {
        match (self.row_len, span.len()) {
            (Some(n), len @ 1..) => {
                // There are n positions of length 1, n − 1 of length 2, and so on.
                let shorter = (len - 1) * (2 * n + 2 - len) / 2;
                1 + shorter + span.start()
            }
            (_, len) => len,
        }
    }
}

impl<T> Index<Span> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, span: Span) -> &T {
        &self.cells[self.index(span)]
    }
}

impl<T> IndexMut<Span> for Table<T> {
    #[inline]
    fn index_mut(&mut self, span: Span) -> &mut T {
        let index = self.index(span);
        &mut self.cells[index]
    }
}
