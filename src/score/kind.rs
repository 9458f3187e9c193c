//! Who decides at a node, and so how its value comes from those of its children.

use super::{Fraction, Payoffs, Player, Seat, best_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum NodeKind {
    Max,
    Min,
    Chance,
    /// A player with a payoff of their own, which they maximize.
    Player(Seat),
}

/// A child's value, with its probability if the parent is a chance node.
pub(crate) struct ChildValue {
    pub value: Payoffs,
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

    /// The kind that a word of the tree notation names, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        let mut kinds = [Self::Max, Self::Min, Self::Chance].into_iter();
        kinds.find(|kind| word.eq_ignore_ascii_case(kind.name()))
    }

    /// The kind as `--levels` writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Max => "max",
            Self::Min => "min",
            Self::Chance => "chance",
            Self::Player(seat) => ["1", "2", "3", "4"][seat.index()],
        }
    }

    /// Who chooses at this node, unless chance does.
    pub fn player(self) -> Option<Seat> {
        match self {
            Self::Max => Some(Seat::FIRST),
            Self::Min => Some(Seat::SECOND),
            Self::Chance => None,
            Self::Player(seat) => Some(seat),
        }
    }

    /// The player whose lead is reported at this node. It is P1 everywhere but at a MIN node.
    pub fn point_of_view(self) -> Player {
        if self == Self::Min { Player::Second } else { Player::First }
    }

    /// Combines the children's values. A player takes the first child that is best for them, and
    /// chance takes the weighted average. This is one step of minimax, of expectimax, and of
    /// backward induction with any number of players.
    pub fn value(self, children: impl Iterator<Item = ChildValue>) -> Payoffs {
        match self.player() {
            Some(seat) => {
                best_of(children.map(|child| child.value), |it| it.of(seat)).unwrap_or_default()
            }
            None => children.fold(Payoffs::default(), |sum, ChildValue { value, probability }| {
                probability.map_or(sum, |probability| sum.plus(probability, value))
            }),
        }
    }

    /// Converts between P1's point of view and [`Self::point_of_view`].
    pub fn signed(self, value: i64) -> i64 {
        if self == Self::Min { value.saturating_neg() } else { value }
    }
}
