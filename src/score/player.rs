//! The two players, and pairs of things that belong to them.

use std::ops::{Index, IndexMut};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1, who starts.
    First,
    /// Player 2.
    Second,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 1 or 2.
    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The one of two results that this player prefers: the higher for P1, and the lower for P2.
    pub(crate) fn better(self, one: i64, other: i64) -> i64 {
        match self {
            Self::First => one.max(other),
            Self::Second => one.min(other),
        }
    }

    /// A value worse than any result for this player: −∞ for P1, and +∞ for P2.
    pub(crate) fn worst(self) -> i64 {
        match self {
            Self::First => i64::MIN,
            Self::Second => i64::MAX,
        }
    }

    /// Turns this player's lead into P1's lead, or back.
    pub(crate) fn signed(self, lead: i64) -> i64 {
        match self {
            Self::First => lead,
            Self::Second => -lead,
        }
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByPlayer<T>(pub [T; 2]);

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
