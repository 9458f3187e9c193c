//! The two kinds of score, kept apart by type because mixing them up is the classic mistake.

use super::Player;

/// The running difference: P1's score minus P2's so far. It depends on the path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Running(pub i64);

/// The best lead: the most that the mover can gain over the other player from here.
/// It depends on the position alone, which is why a table can hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lead(pub i64);

impl Running {
    pub fn after(self, mover: Player, gain: i64) -> Self {
        Self(self.0 + mover.signed(gain))
    }

    /// The minimax value: the final difference, with best play from here.
    pub fn finish(self, mover: Player, lead: Lead) -> i64 {
        self.0 + mover.signed(lead.0)
    }
}
