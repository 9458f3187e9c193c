//! Who decides at a node, and so how its value comes from those of its children.

use super::{Fraction, Player};
use crate::named::named_enum;

named_enum! {
    pub(crate) enum NodeKind {
        Max = "max",
        Min = "min",
        Chance = "chance",
    }
}

/// A child's value, with its probability if the parent is a chance node.
pub(crate) struct ChildValue {
    pub value: i64,
    /// The child's probability. Only the children of a chance node have one.
    pub probability: Option<Fraction>,
}

impl NodeKind {
    pub fn of(player: Player) -> Self {
        match player {
            Player::First => Self::Max,
            Player::Second => Self::Min,
        }
    }

    pub fn player(self) -> Option<Player> {
        match self {
            Self::Max => Some(Player::First),
            Self::Min => Some(Player::Second),
            Self::Chance => None,
        }
    }

    /// The player whose lead is reported at this node. At a chance node it is P1.
    pub fn point_of_view(self) -> Player {
        self.player().unwrap_or(Player::First)
    }

    /// Combines the children's values: the maximum, the minimum or the weighted average. This is
    /// one step of minimax or expectimax.
    pub fn value(self, children: impl Iterator<Item = ChildValue>) -> i64 {
        match self {
            Self::Max => children.map(|child| child.value).fold(i64::MIN, i64::max),
            Self::Min => children.map(|child| child.value).fold(i64::MAX, i64::min),
            Self::Chance => {
                children.filter_map(|child| Some(child.probability?.of(child.value))).sum()
            }
        }
    }

    /// Converts between MAX's point of view and that of the player at this node. A chance node
    /// leaves the value unchanged.
    pub fn signed(self, value: i64) -> i64 {
        if self == Self::Min { value.saturating_neg() } else { value }
    }
}
