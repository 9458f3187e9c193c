//! The two strategies that only games on a row have.

use crate::error::{Result, fail};
use crate::game::{Opponent, Solved, Strategy};
use crate::row::analysis::Analysis;
use crate::row::solve::counter;
use crate::row::{Game, Span, Take};
use crate::score::Player;

impl Analysis {
    pub(super) fn strategy(
        &self,
        strategy: Strategy,
        seat: Player,
    ) -> Result<Option<Opponent<'_>>> {
        let choose: Box<dyn Fn(Span) -> Option<Take>> = match strategy {
            Strategy::Parity => Box::new(parity(&self.game, seat)?),
            Strategy::Counter => Box::new(counter(&self.game, seat)),
            Strategy::Greedy | Strategy::Optimal => return Ok(None),
        };
        Ok(Some(Box::new(move |state| {
            let span = state.position.span();
            self.move_at(state.position, self.index_of(span, choose(span)?)?)
        })))
    }
}

/// The parity strategy. With an even count left, one end has an odd index and the other an even
/// one. Taking either leaves the opponent two ends of the other parity.
fn parity(game: &Game, seat: Player) -> Result<impl Fn(Span) -> Option<Take>> {
    if !game.rules.takes_an_end() {
        fail!("strategy-unfit", name = "parity", game = game.rules.name);
    } else if game.len() % 2 == 1 {
        fail!("parity-odd");
    } else if seat == Player::Second {
        fail!("parity-second");
    }
    let sum = |first| game.numbers().iter().skip(first).step_by(2).sum::<i64>();
    let wanted = usize::from(sum(1) > sum(0));
    Ok(move |span| game.moves(span).find(|take| take.taken.start() % 2 == wanted))
}
