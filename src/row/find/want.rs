//! The points that a row can make.

use crate::named::named_enum;
use crate::row::analysis::{Analysis, ShortSighted, Strategy};
use crate::row::solve::Table;
use crate::row::{Line, Turn};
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

/// How well a row makes its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aptness {
    No,
    /// It does, but a student could blame a tie rule, or miss the point behind a stronger one.
    Weak,
    Clear,
}

impl Want {
    /// The greedy player sees `lookahead` moves.
    pub(super) fn fit(self, analysis: &Analysis, lookahead: usize) -> Aptness {
        let start = analysis.game.start();
        let player = ShortSighted::new(&analysis.game, lookahead);
        let against_best_play = Line::play(start, |span, mover| match mover {
            Player::First => player.choose(span),
            Player::Second => analysis.best_move(span),
        });
        let both_greedy = || Line::play(start, |span, _| player.choose(span));
        let best = analysis.value();
        let greedy = against_best_play.score().difference();
        let parity = || {
            analysis.play(Strategy::Parity, Strategy::Optimal).map(|line| line.score().difference())
        };
        let holds = match self {
            Self::GreedyLoses => best >= 0 && greedy < 0,
            Self::GreedyWorse => greedy < best,
            Self::GreedyRight => greedy == best,
            Self::GreedyMisleads => !analysis.names_the_winner(&both_greedy()),
            Self::ParityShort => parity().is_ok_and(|parity| parity < best),
            Self::FirstLoses => best < 0,
            Self::Tie => best == 0,
        };
        if !holds {
            return Aptness::No;
        }
        let (worst, luckiest) = greedy_range(analysis, &player);
        let clear = match self {
            Self::GreedyLoses => best > 0 && luckiest < 0,
            Self::GreedyWorse => luckiest < best && worst > 0,
            Self::GreedyRight => worst == best && best != 0,
            Self::GreedyMisleads => {
                let line = both_greedy();
                let had_equal_ends = |turn: Turn| player.favourites(turn.position()).count() > 1;
                best != 0 && line.score().difference() != 0 && !line.turns().any(had_equal_ends)
            }
            Self::ParityShort => parity().is_ok_and(|parity| parity > 0),
            Self::FirstLoses | Self::Tie => true,
        };
        if clear { Aptness::Clear } else { Aptness::Weak }
    }

    pub fn is_about_greedy(self) -> bool {
        matches!(
            self,
            Self::GreedyLoses | Self::GreedyWorse | Self::GreedyRight | Self::GreedyMisleads
        )
    }

    /// Why no row of this many positive numbers can make the point, if a proof is known, and a
    /// length that will do.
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

    /// Rearranges a random row so that it is likelier to fit, for lengths at which few do.
    pub(super) fn nudge(self, row: &mut [i64]) {
        let n = row.len();
        match self {
            Self::GreedyRight => row.sort_unstable(),
            // Against a row that reads the same both ways, P2 can copy every move.
            Self::Tie if n.is_multiple_of(2) => (0..n / 2).for_each(|i| row[n - 1 - i] = row[i]),
            // After the first move, P2 can take every number at an odd place.
            Self::FirstLoses => {
                row.as_chunks_mut::<2>().0.iter_mut().for_each(|pair| pair.sort_unstable())
            }
            _ => {}
        }
    }
}

/// The least and the most that a greedy P1 can end with against best play, over every way in
/// which either player could choose between equal moves.
fn greedy_range(analysis: &Analysis, player: &ShortSighted) -> (i64, i64) {
    let game = &analysis.game;
    let mut range: Table<(i64, i64)> = Table::new(game);
    for span in game.positions() {
        let mover = game.mover_at(span).unwrap_or(Player::First);
        let most = player.choose(span).map(|choice| player.worth(&choice));
        let choices = game.moves(span).filter(|choice| match mover {
            Player::First => Some(player.worth(choice)) == most,
            Player::Second => analysis.cost(span, choice) == 0,
        });
        let ends = choices.map(|choice| {
            let gain = mover.signed(choice.gain);
            let (low, high) = range[choice.rest];
            (gain + low, gain + high)
        });
        range[span] = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    }
    range[game.start()]
}
