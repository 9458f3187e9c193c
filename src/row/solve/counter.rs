//! The counter strategy, which is the best reply to a greedy opponent. It fills the usual DP table,
//! except that the opponent's move is fixed instead of chosen.

use std::hint::select_unpredictable;

use crate::row::solve::Table;
use crate::row::solve::sweep::sweep;
use crate::row::{Game, Span, Take};
use crate::score::{ByPlayer, Player};

/// The best move found so far in one position.
#[derive(Clone, Copy)]
struct Pick {
    merit: i64,
    /// The counter player's lead from this position on.
    lead: i64,
    /// The move's index among the position's moves.
    index: u16,
}

pub(crate) fn counter(game: &Game, seat: Player) -> impl Fn(Span) -> Option<Take> {
    let mut choices: Table<u16> = Table::new(game);
    // `leads[len][mover]` holds the counter player's lead for each position of that length.
    let mut leads = vec![ByPlayer([vec![0], vec![0]])];
    for len in 1..=game.len() {
        let mut diagonal = ByPlayer::<Vec<i64>>::default();
        let known_mover = game.mover_at(Span::new(0, len));
        for mover in Player::BOTH.into_iter().filter(|mover| known_mover != Some(mover.other())) {
            let mut picks =
                vec![Pick { merit: i64::MIN, lead: 0, index: 0 }; game.starts(len).len()];
            let rests = |rest: Span| {
                let skip =
                    if rest.is_empty() { 0 } else { rest.start() - game.starts(rest.len()).start };
                &leads[rest.len()][mover.other()][skip..]
            };
            sweep(game, len, rests, &mut picks, |pick, index, gain, rest| {
                // The counter player maximizes its lead, and the greedy player only the immediate
                // gain.
                let (merit, lead) =
                    if mover == seat { (rest + gain, rest + gain) } else { (gain, rest - gain) };
                // This comparison is unpredictable, so a branch here would be slow.
                let better = merit > pick.merit;
                pick.merit = pick.merit.max(merit);
                pick.lead = select_unpredictable(better, lead, pick.lead);
                pick.index = select_unpredictable(better, index as u16, pick.index);
            });
            if mover == seat {
                choices.set_diagonal(len, picks.iter().map(|pick| pick.index));
            }
            diagonal[mover] = picks.iter().map(|pick| pick.lead).collect();
        }
        leads.push(diagonal);
        // No move from a longer position reaches this diagonal any more, so free it.
        if let Some(spent) = len.checked_sub(game.rules.most) {
            leads[spent] = ByPlayer::default();
        }
    }
    move |span| game.moves(span).nth(choices[span].into())
}
