//! The DP table of a game on a row: a cell for each part of the row that can be left.

use crate::game::Position;
use crate::game::table::{Grid, Shape};
use crate::row::analysis::Analysis;
use crate::row::{Scoring, Span};
use crate::words::{Heading, TableNames, Words};

impl Grid for Analysis {
    fn shape(&self) -> Shape {
        if self.game.rules.both_ends { Shape::Triangle } else { Shape::Column }
    }

    fn side(&self) -> usize {
        self.game.len()
    }

    fn unit(&self) -> &'static str {
        self.game.unit()
    }

    fn position_at(&self, i: usize, j: usize) -> Position {
        Span::new(i, j + 1).into()
    }

    fn indices(&self, position: Position) -> Option<(usize, usize)> {
        let span = position.span();
        (!span.is_empty()).then(|| (span.start(), span.end() - 1))
    }

    fn names(&self, words: &Words) -> TableNames {
        words.about(&self.game).table_names()
    }

    fn heading(&self, words: &Words, letter: char, index: usize) -> Heading {
        words.about(&self.game).heading(letter, index)
    }

    fn cell_name(&self, words: &Words, position: Position) -> String {
        words.about(&self.game).cell_name(position.span())
    }

    fn base_entry(&self, position: Position) -> Option<String> {
        let is_the_number = self.game.rules.scoring == Scoring::Taken;
        is_the_number.then(|| format!("nums[{}]", position.span().start()))
    }

    /// The path by which recursion first reaches a position: single numbers from the left, and then
    /// from the right.
    fn first_path(&self, position: Position) -> Vec<u32> {
        let span = position.span();
        let from_the_left = std::iter::repeat_n(0, span.start());
        let lengths = (span.len() + 1..=self.side() - span.start()).rev();
        let from_the_right = lengths.map(|len| self.game.rules.move_counts(len).0 as u32);
        from_the_left.chain(from_the_right).collect()
    }

    fn listings(&self) -> &'static str {
        self.game.rules.listings
    }
}
