//! Moves as people type them: `L`, `right`, `R2`, or just `2`.

use super::{Game, Side, Span, Take};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveName {
    side: Option<Side>,
    count: usize,
}

impl MoveName {
    pub fn parse(text: &str) -> Option<Self> {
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
            _ => return None,
        };
        Some(Self { side, count })
    }

    /// The usual way to write a move.
    pub fn written(game: &Game, choice: &Take) -> String {
        let side = if choice.side == Side::Left { "L" } else { "R" };
        match choice.count() {
            count if !game.rules.both_ends => count.to_string(),
            1 => side.to_owned(),
            count => format!("{side}{count}"),
        }
    }

    /// The legal move that has this name, if any. A count alone is enough if moves take from only
    /// one side.
    pub fn find(self, game: &Game, span: Span) -> Option<Take> {
        let side = match self.side {
            None if game.rules.both_ends => return None,
            Some(Side::Right) if !game.rules.both_ends || self.count != span.len() => Side::Right,
            _ => Side::Left,
        };
        game.moves(span).find(|choice| choice.side == side && choice.count() == self.count)
    }
}
