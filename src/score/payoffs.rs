//! What a node is worth to each player, in a game of up to four.

use super::{Fraction, Player};

pub(crate) const MOST_PLAYERS: usize = 4;

/// A player of any game, counted from 0. A [`Player`] is one of two opponents, and has seat 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seat(u8);

impl Seat {
    pub const ALL: [Self; MOST_PLAYERS] = [Self(0), Self(1), Self(2), Self(3)];
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// The seat of the player with this number, counting from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The seat as one of two opponents: P1, or else P2.
    pub fn side(self) -> Player {
        if self == Self::FIRST { Player::First } else { Player::Second }
    }

    /// Who moves next, if this many players take turns.
    pub fn next(self, players: usize) -> Self {
        Self::ALL[(self.index() + 1) % players]
    }
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        Self(player as u8)
    }
}

/// A node's value: a tuple with a payoff for each player. A zero-sum game needs only P1's, since
/// P2 loses what P1 wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Payoffs {
    entries: [i64; MOST_PLAYERS],
    count: u8,
}

impl Payoffs {
    pub fn entries(&self) -> &[i64] {
        &self.entries[..self.count.into()]
    }

    pub fn of(&self, seat: Seat) -> i64 {
        match (self.entries(), seat) {
            ([first], Seat::SECOND) => first.saturating_neg(),
            _ => self.entries[seat.index()],
        }
    }

    /// Adds each of an outcome's payoffs, weighted by its probability.
    pub fn plus(mut self, probability: Fraction, outcome: Self) -> Self {
        for (sum, &payoff) in self.entries.iter_mut().zip(outcome.entries()) {
            *sum += probability.of(payoff);
        }
        Self { count: outcome.count, ..self }
    }
}

/// The value of a zero-sum game.
impl From<i64> for Payoffs {
    fn from(value: i64) -> Self {
        Self { entries: [value, 0, 0, 0], count: 1 }
    }
}

/// Collects the payoffs of at most [`MOST_PLAYERS`] players.
impl FromIterator<i64> for Payoffs {
    fn from_iter<Entries: IntoIterator<Item = i64>>(entries: Entries) -> Self {
        let mut payoffs = Self::default();
        for (slot, entry) in payoffs.entries.iter_mut().zip(entries) {
            *slot = entry;
            payoffs.count += 1;
        }
        payoffs
    }
}
