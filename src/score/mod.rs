//! The players, their scores, and what a game is played for.

mod bounds;
mod difference;
mod fraction;
mod judged;
mod kind;
mod payoffs;
mod player;
mod stakes;

pub(crate) use bounds::Bounds;
pub(crate) use difference::{Lead, Running};
pub(crate) use fraction::{Fraction, Scale, lcm};
pub(crate) use judged::{JudgeAnswer, Judged};
pub(crate) use kind::{ChildValue, NodeKind};
pub(crate) use payoffs::{MOST_PLAYERS, Payoffs, Seat};
pub(crate) use player::ByPlayer;
pub use player::Player;
pub(crate) use stakes::{Basis, Outcome, Prize, Stakes, first_wins};

/// Scores stay below this, so the gap between any two results still fits an `i64`.
pub(crate) const SCORE_LIMIT: u64 = 1 << 62;

/// Both players' scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(pub(crate) ByPlayer<i64>);

impl Score {
    /// The two scores that have this sum and this difference.
    pub(crate) fn splitting(total: i64, difference: i64) -> Self {
        Self(ByPlayer([(total + difference) / 2, (total - difference) / 2]))
    }

    /// One player's score.
    pub fn of(&self, player: Player) -> i64 {
        self.0[player]
    }

    pub(crate) fn total(&self) -> i64 {
        self.of(Player::First) + self.of(Player::Second)
    }

    /// Player 1's score minus Player 2's.
    pub fn difference(&self) -> i64 {
        self.of(Player::First) - self.of(Player::Second)
    }

    /// Whether Player 1 wins, counting a tie as a win.
    pub fn first_wins(&self) -> bool {
        first_wins(self.difference())
    }
}

/// The best of some moves. Among equally good ones, it is the first.
#[inline]
pub(crate) fn best_of<Move, Worth: Ord>(
    moves: impl IntoIterator<Item = Move>,
    mut worth: impl FnMut(&Move) -> Worth,
) -> Option<Move> {
    moves.into_iter().min_by_key(|choice| std::cmp::Reverse(worth(choice)))
}
