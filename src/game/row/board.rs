//! The row as tiles on the page's board.

use crate::game::{Game, Ply, Tile, TileKind};
use crate::row::Span;
use crate::row::analysis::Analysis;
use crate::score::Player;
use crate::words::Words;

/// The longest row that the board shows in full. For a longer row, it shows only the tiles near
/// each end.
const WHOLE_BOARD: usize = 20;
const TILES_AT_AN_END: usize = 6;

impl Analysis {
    pub(super) fn tiles(&self, words: &Words, line: &[Ply]) -> Vec<Vec<Tile>> {
        let words = words.about(&self.game);
        let left = self.solved().end_of(line).position.span();
        let tile = |index: usize| {
            if !self.is_on_the_board(left, index) {
                return Tile::gap("…");
            }
            Tile {
                text: words.tile(index),
                kind: self.taker(line, index).map_or(TileKind::Plain, TileKind::Owned),
                index: self.move_by_tile(left, index),
            }
        };
        let mut tiles: Vec<Tile> = (0..self.game.len()).map(tile).collect();
        tiles.dedup_by(|a, b| a.kind == TileKind::Gap && b.kind == TileKind::Gap);
        if self.game.len() > WHOLE_BOARD && self.game.rules.notation.has_equal_tiles() {
            return vec![vec![Tile::gap(words.position(left))], tiles];
        }
        vec![tiles]
    }

    fn is_on_the_board(&self, left: Span, index: usize) -> bool {
        let near_the_start = left.start().saturating_sub(1)..left.start() + TILES_AT_AN_END;
        let near_the_end = left.end().saturating_sub(TILES_AT_AN_END)..left.end() + 1;
        self.game.len() <= WHOLE_BOARD
            || near_the_start.contains(&index)
            || near_the_end.contains(&index)
    }

    /// The move that clicking a tile makes. It takes all numbers up to that tile, unless that could
    /// mean either end.
    fn move_by_tile(&self, left: Span, index: usize) -> Option<u32> {
        if self.game.rules.both_ends && !self.game.rules.one_at_a_time() {
            return None;
        }
        self.game.moves(left).position(|choice| choice.innermost() == index).map(|at| at as u32)
    }

    /// The player who took the number at this index, in this line of play.
    fn taker(&self, line: &[Ply], index: usize) -> Option<Player> {
        let taken = |ply: &Ply| self.take_at(ply.state.position, ply.choice.index).taken;
        line.iter().find(|ply| taken(ply).range().contains(&index)).map(|ply| ply.state.mover())
    }
}
