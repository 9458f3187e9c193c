//! The range that every leaf of a tree is known to lie in.

use super::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub low: i64,
    pub high: i64,
}

impl Bounds {
    /// The bounds of a leaf about which nothing is known: −∞ and +∞.
    pub const NONE: Self = Self { low: i64::MIN, high: i64::MAX };

    /// The bound that is best for a player.
    pub fn best_for(self, player: Player) -> i64 {
        player.better(self.low, self.high)
    }
}
