//! The four strategies. Each turns a position into a move.

use super::Analysis;
use super::counter::counter;
use crate::error::{Result, fail};
use crate::named::named_enum;
use crate::row::{Game, Span, Take};
use crate::score::Player;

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
pub(crate) type Chooser<'a> = Box<dyn Fn(Span) -> Option<Take> + 'a>;

impl Strategy {
    pub(crate) fn check(self, game: &Game, seat: Player) -> Result<()> {
        if self == Self::Parity {
            if !game.rules.takes_an_end() {
                fail!("strategy-unfit", name = "parity", game = game.rules.name);
            } else if game.len() % 2 == 1 {
                fail!("parity-odd");
            } else if seat == Player::Second {
                fail!("parity-second");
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
pub(crate) fn greedy(game: &Game, span: Span) -> Option<Take> {
    game.best_by(span, |choice| choice.gain)
}

/// With an even number left, one end has an odd place and the other an even one.
/// Taking either leaves the opponent two ends of the other kind.
fn parity(game: &Game) -> impl Fn(Span) -> Option<Take> {
    let sum = |first| game.numbers().iter().skip(first).step_by(2).sum::<i64>();
    let wanted = usize::from(sum(1) > sum(0));
    move |span| game.moves(span).find(|choice| choice.taken.start() % 2 == wanted)
}
