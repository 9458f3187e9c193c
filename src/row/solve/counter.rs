//! The best reply to a greedy opponent: the usual table, except that the opponent's move is known
//! instead of chosen.

use std::hint::select_unpredictable;

use crate::row::solve::Table;
use crate::row::solve::sweep::sweep;
use crate::row::{Game, Span, Take};
use crate::score::{ByPlayer, Player};

/// The move that a position's mover prefers so far.
#[derive(Clone, Copy)]
struct Pick {
    merit: i64,
    /// The counter's lead from here on.
    lead: i64,
    /// The move's place among the position's moves.
    place: u16,
}

pub(crate) fn counter(game: &Game, seat: Player) -> impl Fn(Span) -> Option<Take> {
    let mut choices: Table<u16> = Table::new(game);
    // By length and mover, the counter's lead from each position of that diagonal.
    let mut leads = vec![ByPlayer([vec![0], vec![0]])];
    for len in 1..=game.len() {
        let mut diagonal = ByPlayer::<Vec<i64>>::default();
        let known_mover = game.mover_at(Span::new(0, len));
        for mover in Player::BOTH.into_iter().filter(|mover| known_mover != Some(mover.other())) {
            let mut picks =
                vec![Pick { merit: i64::MIN, lead: 0, place: 0 }; game.starts(len).len()];
            let rests = |rest: Span| {
                let skip =
                    if rest.is_empty() { 0 } else { rest.start() - game.starts(rest.len()).start };
                &leads[rest.len()][mover.other()][skip..]
            };
            sweep(game, len, rests, &mut picks, |pick, place, gain, rest| {
                // The counter goes by its lead, and greedy by the gain alone.
                let (merit, lead) =
                    if mover == seat { (rest + gain, rest + gain) } else { (gain, rest - gain) };
                // Which move is better is as good as random, so a branch here would be slow.
                let better = merit > pick.merit;
                pick.merit = pick.merit.max(merit);
                pick.lead = select_unpredictable(better, lead, pick.lead);
                pick.place = select_unpredictable(better, place as u16, pick.place);
            });
            if mover == seat {
                choices.set_diagonal(len, picks.iter().map(|pick| pick.place));
            }
            diagonal[mover] = picks.iter().map(|pick| pick.lead).collect();
        }
        leads.push(diagonal);
        // No longer position can reach this far back.
        if let Some(spent) = len.checked_sub(game.rules.most) {
            leads[spent] = ByPlayer::default();
        }
    }
    move |span| game.moves(span).nth(choices[span].into())
}
