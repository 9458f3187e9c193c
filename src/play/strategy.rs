//! The four strategies. Each turns a position into a move.

use std::hint::select_unpredictable;

use super::Analysis;
use crate::error::{Result, refuse};
use crate::game::{Game, Move, Player, Span};
use crate::named::named_enum;
use crate::solve::Table;
use crate::solve::sweep::sweep;

named_enum! {
    /// A way to choose moves. On equal choices each takes the left end, and as little as it can.
    pub enum Strategy {
        /// The largest immediate gain.
        Greedy = "greedy",
        /// The best move against any opponent.
        Optimal = "optimal",
        /// All odd or all even places, whichever sum is larger. Player 1 can do this on a row of
        /// even length, in the game of LeetCode 486.
        Parity = "parity",
        /// The best move, knowing that the opponent is greedy.
        Counter = "counter",
    }
}

/// A strategy that is ready to play. It gives `None` when the game is over.
pub(crate) type Chooser<'a> = Box<dyn Fn(Span) -> Option<Move> + 'a>;

impl Strategy {
    pub(crate) fn check(self, game: &Game, seat: Player) -> Result<()> {
        if self == Self::Parity {
            if !game.rules.classic {
                refuse!("the strategy `parity` does not apply to the game `{}`", game.rules.name);
            } else if game.len() % 2 == 1 {
                refuse!("the strategy `parity` needs a row of even length");
            } else if seat == Player::Second {
                refuse!("the strategy `parity` must move first; in `play`, add --second");
            }
        }
        Ok(())
    }

    pub(crate) fn seated(self, analysis: &Analysis, seat: Player) -> Result<Chooser<'_>> {
        let game = &analysis.game;
        self.check(game, seat)?;
        Ok(match self {
            Self::Greedy => Box::new(|span| greedy(game, span)),
            Self::Optimal => Box::new(|span| analysis.best_move(span)),
            Self::Parity => Box::new(parity(game)),
            Self::Counter => Box::new(counter(game, seat)),
        })
    }
}

#[inline]
pub(crate) fn greedy(game: &Game, span: Span) -> Option<Move> {
    game.best_by(span, |choice| choice.gain)
}

/// With an even number left, one end has an odd place and the other an even one.
/// Taking either leaves the opponent two ends of the other kind.
fn parity(game: &Game) -> impl Fn(Span) -> Option<Move> {
    let sum = |first| game.numbers().iter().skip(first).step_by(2).sum::<i64>();
    let wanted = usize::from(sum(1) > sum(0));
    move |span| game.moves(span).find(|choice| choice.taken.start() % 2 == wanted)
}

/// The usual table, except that the opponent's move is known instead of chosen.
fn counter(game: &Game, seat: Player) -> impl Fn(Span) -> Option<Move> {
    // The counter's lead from here on, when it is to move and when greedy is.
    let mut mine: Table<i64> = Table::new(game);
    let mut theirs: Table<i64> = Table::new(game);
    for len in 1..=game.len() {
        let (mover, positions) = (game.mover_at(Span::new(0, len)), game.starts(len).len());
        if mover != Some(seat.other()) {
            let mut best = vec![i64::MIN; positions];
            sweep(game, len, &theirs, &mut best, |best, gain, lead| {
                *best = (lead + gain).max(*best)
            });
            mine.set_diagonal(len, best);
        }
        if mover != Some(seat) {
            // The largest gain so far, and the lead that it leaves.
            let mut picks = vec![(i64::MIN, 0); positions];
            sweep(game, len, &mine, &mut picks, |pick, gain, lead| {
                *pick = select_unpredictable(gain > pick.0, (gain, lead - gain), *pick);
            });
            theirs.set_diagonal(len, picks.into_iter().map(|(_, lead)| lead));
        }
    }
    move |span| game.best_by(span, |choice| choice.gain + theirs[choice.rest])
}
