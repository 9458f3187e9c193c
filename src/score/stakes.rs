//! What a game is played for, which decides what its final value means.

use super::{Player, Scale, Seat};
use crate::named::named_enum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    /// Moves score points, so there is a running difference.
    Points,
    /// There is only winning, losing and perhaps a tie: +1, −1 and 0.
    Victory,
    /// Each finished game has a payoff, which one player maximizes and the other minimizes, or a
    /// payoff for each player.
    Payoff,
}

named_enum! {
    /// How a game's values were obtained, which decides how sentences describe them.
    pub(crate) enum Basis {
        /// The values are exact results of best play.
        Result = "result",
        /// The values are expected values, because the game has chance nodes.
        Expectation = "expectation",
        /// The values come from an evaluation function at a depth limit.
        Estimate = "estimate",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stakes {
    pub prize: Prize,
    /// Whether P1 wins ties, as in LeetCode 486.
    pub tie_counts: bool,
    /// Whether a game of winning and losing can also end in a draw.
    pub has_draws: bool,
    pub scale: Scale,
    pub basis: Basis,
    /// What the players are called, unless the user names them.
    pub names: &'static [&'static str],
    /// How many numbers a value has: 1 in a zero-sum game, and otherwise one for each player.
    pub tuple_length: usize,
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
            names: &["P1", "P2", "P3", "P4"],
            tuple_length: 1,
        }
    }

    /// The same stakes with values shown as numbers, since an evaluation is a number even in a game
    /// that is only won or lost.
    pub fn in_numbers(self) -> Self {
        Self {
            prize: if self.prize == Prize::Victory { Prize::Payoff } else { self.prize },
            ..self
        }
    }

    /// Whether each player has a payoff of their own.
    pub fn has_tuples(&self) -> bool {
        self.tuple_length > 1
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(self.tuple_length.max(2))
    }

    /// Whether every game ends in a win for one player, and nothing else counts.
    pub fn is_win_or_lose(&self) -> bool {
        self.prize == Prize::Victory && !self.has_draws
    }

    pub fn outcome(&self, difference: i64) -> Outcome {
        Outcome::of(difference, self.tie_counts)
    }
}

impl Outcome {
    /// The outcome for a final score difference. This is the only code that applies the tie rule.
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

/// The answer to LeetCode 486: whether P1 wins or ties.
pub(crate) fn first_wins(difference: i64) -> bool {
    Outcome::of(difference, true).winner() == Some(Player::First)
}
