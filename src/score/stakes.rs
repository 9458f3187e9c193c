//! What a game is played for, and so what a final difference means.

use super::{ByPlayer, Player, Scale};
use crate::named::named_enum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    /// Moves score points, so there is a running difference.
    Points,
    /// There is only winning, losing and perhaps a tie: +1, −1 and 0.
    Victory,
    /// The end of the game has a number, which one player wants high and the other low.
    Payoff,
}

named_enum! {
    /// What a game's values rest on, and so how much a sentence may claim for them.
    pub(crate) enum Basis {
        /// Best play reaches them.
        Result = "result",
        /// Best play reaches them on average, since chance has a say.
        Expectation = "expectation",
        /// The search stops at a horizon, and guesses there.
        Estimate = "estimate",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stakes {
    pub prize: Prize,
    /// Whether P1 wins on at least as much, as in LeetCode 486.
    pub tie_counts: bool,
    /// Whether a game of winning and losing can also end in a draw.
    pub has_draws: bool,
    pub scale: Scale,
    pub basis: Basis,
    /// What the players are called, unless the user names them.
    pub names: ByPlayer<&'static str>,
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won(Player),
    /// A tie that counts as a win for P1.
    TieForFirst,
    Tie,
}

impl Stakes {
    pub const fn of(prize: Prize) -> Self {
        Self {
            prize,
            tie_counts: false,
            has_draws: false,
            scale: Scale::WHOLE,
            basis: Basis::Result,
            names: ByPlayer(["P1", "P2"]),
        }
    }

    /// An estimate is a number, also in a game of winning and losing.
    pub fn in_numbers(self) -> Self {
        Self {
            prize: if self.prize == Prize::Victory { Prize::Payoff } else { self.prize },
            ..self
        }
    }

    pub fn outcome(&self, difference: i64) -> Outcome {
        Outcome::of(difference, self.tie_counts)
    }
}

impl Outcome {
    /// The one place that knows the tie rule.
    pub fn of(difference: i64, tie_counts: bool) -> Self {
        match difference {
            1.. => Self::Won(Player::First),
            ..0 => Self::Won(Player::Second),
            0 if tie_counts => Self::TieForFirst,
            0 => Self::Tie,
        }
    }

    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            Self::TieForFirst => Some(Player::First),
            Self::Tie => None,
        }
    }
}

/// The question of LeetCode 486: whether P1 has at least as much.
pub(crate) fn first_wins(difference: i64) -> bool {
    Outcome::of(difference, true).winner() == Some(Player::First)
}
