//! Moves as people type them: `L`, `right`, `R2`, or just `2`.

use super::{Game, Move, Side, Span};
use crate::error::{Result, printable, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveName {
    side: Option<Side>,
    count: usize,
}

impl MoveName {
    pub fn parse(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        let word = lower.trim_end_matches(|c: char| c.is_ascii_digit());
        let count = match &lower[word.len()..] {
            "" if !word.is_empty() => Ok(1),
            digits => digits.parse(),
        };
        let (side, count) = match (word.trim(), count) {
            ("l" | "left" | "左", Ok(count)) => (Some(Side::Left), count),
            ("r" | "right" | "右", Ok(count)) => (Some(Side::Right), count),
            ("", Ok(count)) => (None, count),
            _ => refuse!("`{}` is not a move; write L or R, or L2 to take two", printable(text)),
        };
        Ok(Self { side, count })
    }

    /// The legal move that has this name, if any. A bare count will do where there is one side.
    pub fn find(self, game: &Game, span: Span) -> Option<Move> {
        let side = match self.side {
            None if game.rules.both_ends => return None,
            Some(Side::Right) if !game.rules.both_ends || self.count != span.len() => Side::Right,
            _ => Side::Left,
        };
        game.moves(span).find(|choice| choice.side == side && choice.count() == self.count)
    }
}
