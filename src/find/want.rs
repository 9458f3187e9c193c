//! The kinds of row that `find` can search for.

use std::collections::HashMap;

use super::depth_limited::{DepthLimitedPlayer, Range};
use crate::game::catalogue::Setup;
use crate::game::{Game, Ply, Strategy};
use crate::named::named_enum;
use crate::row::Scoring;
use crate::score::Player;

named_enum! {
    pub(crate) enum Want {
        GreedyLoses = "greedy-loses",
        GreedyWorse = "greedy-worse",
        GreedyRight = "greedy-right",
        GreedyMisleads = "greedy-misleads",
        ParityShort = "parity-short",
        FirstLoses = "first-loses",
        Tie = "tie",
    }
}

/// How clearly a row is an example of the wanted kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clarity {
    No,
    /// The row qualifies, but only because of how ties are broken, or it also shows a stronger
    /// effect that distracts.
    Weak,
    Clear,
}

impl Want {
    /// How clearly a game shows the wanted effect, if its greedy player searches `lookahead` moves
    /// ahead.
    pub(super) fn fit(self, game: &dyn Game, lookahead: usize) -> Clarity {
        let player = DepthLimitedPlayer { game, lookahead };
        let result = |line: &[Ply]| game.end_of(line).value();
        let best = game.opening().value();
        let greedy = || {
            result(&game.line(|state| match state.mover() {
                Player::First => player.choose(state),
                Player::Second => game.best(state),
            }))
        };
        let both_greedy = || game.line(|state| player.choose(state));
        let parity = || game.play(Strategy::Parity, Strategy::Optimal).map(|line| result(&line));
        let holds = match self {
            Self::GreedyLoses => best >= 0 && greedy() < 0,
            Self::GreedyWorse => greedy() < best,
            Self::GreedyRight => greedy() == best,
            Self::GreedyMisleads => !game.names_the_winner(&both_greedy()),
            Self::ParityShort => parity().is_ok_and(|parity| parity < best),
            Self::FirstLoses => best < 0,
            Self::Tie => best == 0,
        };
        if !holds {
            return Clarity::No;
        }
        let range = || player.range(&game.opening(), &mut HashMap::new());
        let clear = match self {
            Self::GreedyLoses => best > 0 && range().most < 0,
            Self::GreedyWorse => matches!(range(), Range { least: 1.., most } if most < best),
            Self::GreedyRight => range().least == best && best != 0,
            Self::GreedyMisleads => {
                let line = both_greedy();
                let had_equal_ends = |ply: &Ply| player.favourites(&ply.state).len() > 1;
                best != 0 && result(&line) != 0 && !line.iter().any(had_equal_ends)
            }
            Self::ParityShort => parity().is_ok_and(|parity| parity > 0),
            Self::FirstLoses | Self::Tie => true,
        };
        if clear { Clarity::Clear } else { Clarity::Weak }
    }

    /// The most striking kind of row that a game has. If a move scores what remains, P1 scores more
    /// than P2's reply on every turn, and so cannot lose.
    pub fn usual(setup: &Setup) -> Self {
        let cannot_lose = setup.rules().is_some_and(|rules| rules.scoring == Scoring::Remaining);
        if cannot_lose { Self::GreedyWorse } else { Self::GreedyLoses }
    }

    pub fn is_about_greedy(self) -> bool {
        matches!(
            self,
            Self::GreedyLoses | Self::GreedyWorse | Self::GreedyRight | Self::GreedyMisleads
        )
    }

    /// If no row of this length can qualify, returns the reason and a length that works.
    pub(super) fn impossible(self, length: usize) -> Option<(&'static str, usize)> {
        match self {
            Self::GreedyLoses | Self::GreedyWorse | Self::GreedyMisleads if length <= 3 => {
                Some(("greedy", 4))
            }
            Self::ParityShort if length % 2 == 1 || length == 2 => Some(("parity", 4)),
            Self::FirstLoses if length.is_multiple_of(2) || length == 1 => Some(("first", 5)),
            Self::Tie if length == 1 => Some(("tie", 2)),
            _ => None,
        }
    }

    /// Rearranges a random row so that it is more likely to qualify, for lengths at which few rows
    /// do.
    pub(super) fn nudge(self, row: &mut [i64]) {
        let n = row.len();
        match self {
            Self::GreedyRight => row.sort_unstable(),
            // On a palindrome, P2 can mirror every move.
            Self::Tie if n.is_multiple_of(2) => (0..n / 2).for_each(|i| row[n - 1 - i] = row[i]),
            // After the first move, P2 can take every number at an odd index.
            Self::FirstLoses => {
                row.as_chunks_mut::<2>().0.iter_mut().for_each(|pair| pair.sort_unstable())
            }
            _ => {}
        }
    }
}
