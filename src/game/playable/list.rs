//! The DP table of a game whose positions do not form a grid: a list of positions, in the order of
//! solving.

use super::{Described, SolvedPlayable};
use crate::game::table::{Grid, Shape};
use crate::game::{Position, Solved};
use crate::words::{Heading, TableNames, Words, say};

impl<D: Described> SolvedPlayable<D> {
    /// What formulas call the table.
    fn table_name(&self) -> &'static str {
        if self.graph.properties.stakes.is_win_or_lose() { "win" } else { "dp" }
    }
}

impl<D: Described> Grid for SolvedPlayable<D> {
    fn shape(&self) -> Shape {
        Shape::List
    }

    fn side(&self) -> usize {
        self.graph.position_count()
    }

    fn unit(&self) -> &'static str {
        "positions"
    }

    fn position_at(&self, i: usize, _j: usize) -> Position {
        Position::numbered(i)
    }

    fn indices(&self, position: Position) -> Option<(usize, usize)> {
        Some((position.number(), self.side() - 1))
    }

    fn names(&self, words: &Words) -> TableNames {
        TableNames { index: say!(words, "table-position"), cell: self.table_name() }
    }

    fn heading(&self, _words: &Words, _letter: char, index: usize) -> Heading {
        Heading::plain(self.labels[index].in_one_line())
    }

    fn cell_name(&self, _words: &Words, position: Position) -> String {
        format!("{}({})", self.table_name(), self.labels[position.number()].in_one_line())
    }

    /// Each call solves a contiguous part of the list that ends with its own position. So the path
    /// to a position goes through the first child whose part does not end before it.
    fn first_path(&self, position: Position) -> Vec<u32> {
        let mut path = Vec::new();
        let mut at = self.graph.start();
        while at != position
            && let Some(onward) = self
                .graph
                .moves(at)
                .into_iter()
                .find(|choice| choice.to.number() >= position.number())
        {
            path.push(onward.index);
            at = onward.to;
        }
        path
    }

    fn listings(&self) -> &'static str {
        if self.graph.properties.stakes.is_win_or_lose() { "win-" } else { "" }
    }
}
