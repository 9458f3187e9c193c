//! A board: its marks, its lines, and its symmetries.

use crate::score::{ByPlayer, Player};

pub(super) const MARKS: ByPlayer<&str> = ByPlayer(["X", "O"]);
pub(super) const X: Player = Player::First;
pub(super) const O: Player = Player::Second;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// For each square, the square that its mark comes from when the board is rotated by 90°.
const TURNED: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
const MIRRORED: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];

/// Whose mark each square has, in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Squares(pub [Option<Player>; 9]);

impl Squares {
    pub fn count(&self, player: Player) -> usize {
        self.0.iter().filter(|&&square| square == Some(player)).count()
    }

    pub fn has_line(&self, player: Player) -> bool {
        LINES.iter().any(|line| line.iter().all(|&square| self.0[square] == Some(player)))
    }

    pub fn is_won(&self) -> bool {
        self.has_line(X) || self.has_line(O)
    }

    /// The squares that may be marked.
    pub fn free(&self) -> impl Iterator<Item = usize> {
        let is_won = self.is_won();
        (0..9).filter(move |&square| self.0[square].is_none() && !is_won)
    }

    pub fn with(mut self, square: usize, player: Player) -> Self {
        self.0[square] = Some(player);
        self
    }

    /// For each line that the opponent has not blocked, how many marks this player has in it.
    pub fn open_lines(&self, player: Player) -> impl Iterator<Item = usize> {
        let lines = LINES.iter().map(|line| line.map(|square| self.0[square]));
        let open = lines.filter(move |line| !line.contains(&Some(player.other())));
        open.map(|line| line.iter().flatten().count())
    }

    /// The canonical form of a board, which is the same for all eight of its rotations and
    /// reflections.
    pub fn canonical(self) -> Self {
        let moved = |board: Self, from: [usize; 9]| Self(from.map(|square| board.0[square]));
        let turns = std::iter::successors(Some(self), |&board| Some(moved(board, TURNED))).take(4);
        let images = turns.flat_map(|board| [board, moved(board, MIRRORED)]);
        images.min_by_key(|image| image.0.map(|mark| mark.map(Player::number))).unwrap_or(self)
    }

    pub fn written(&self, between_rows: &str) -> String {
        let marks = self.0.map(|square| square.map_or(".", |player| MARKS[player]));
        marks.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join(between_rows)
    }
}
