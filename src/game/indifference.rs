//! Whether a game's result depends on which move an indifferent player takes.
//!
//! In a zero-sum game it cannot. With a payoff for each player, two moves may be equal for the mover
//! and different for the others.

use super::{Move, Position, Solved, State};
use crate::score::{Payoffs, Seat};

/// The most results that are kept for one node. Below chance nodes their number could grow
/// exponentially. Dropping some can hide a result, but never invents one.
const RESULTS_KEPT: usize = 32;

/// One result that best play can have from a node.
#[derive(Clone, Copy)]
pub(crate) struct PossibleResult {
    pub payoffs: Payoffs,
    /// A node where a player must take another move than the first of the best, if there is one.
    pub tie: Option<Position>,
}

impl dyn Solved + '_ {
    /// A result of best play other than the game's value, with a node whose tie leads to it.
    pub fn other_result(&self) -> Option<(Position, Payoffs)> {
        let other = *self.possible_results(&self.opening()).get(1)?;
        Some((other.tie?, other.payoffs))
    }

    /// The distinct results under any ways of breaking ties, beginning with the node's value.
    fn possible_results(&self, state: &State) -> Vec<PossibleResult> {
        let below = |choice: Move| (choice, self.possible_results(&self.after(state, &choice)));
        let children: Vec<_> = self.moves(state.position).into_iter().map(below).collect();
        let value = PossibleResult { payoffs: self.payoffs(state), tie: None };
        match state.player() {
            _ if children.is_empty() => vec![value],
            Some(seat) => distinct([value].into_iter().chain(choices(state, seat, &children))),
            None => {
                let nothing = PossibleResult { payoffs: Payoffs::default(), tie: None };
                children.iter().fold(vec![nothing], |sums, (outcome, results)| {
                    let probability = self.share(state, outcome.index);
                    distinct(sums.iter().flat_map(|sum| {
                        results.iter().map(move |result| PossibleResult {
                            payoffs: sum.payoffs.plus(probability, result.payoffs),
                            tie: sum.tie.or(result.tie),
                        })
                    }))
                })
            }
        }
    }
}

/// The results that a player may choose: those that are at least as good as the worst result of
/// every other move.
fn choices(
    state: &State,
    seat: Seat,
    children: &[(Move, Vec<PossibleResult>)],
) -> impl Iterator<Item = PossibleResult> {
    let own = move |result: &&PossibleResult| result.payoffs.of(seat);
    let worst_results = children.iter().filter_map(|(_, results)| results.iter().min_by_key(own));
    let least = worst_results.clone().map(|result| own(&result)).max();
    let usual = children.iter().filter_map(|(_, results)| results.first());
    let best = usual.clone().map(|result| own(&result)).max();
    // A move that is usually worse is chosen only after a tie has spoilt a better one.
    let spoilt = usual.zip(worst_results).find(|(usual, _)| Some(own(usual)) == best);
    let spoiling_tie = spoilt.and_then(|(_, worst)| worst.tie);

    let results = children.iter().flat_map(|(_, results)| results);
    results.filter(move |result| Some(own(result)) >= least).map(move |result| {
        let cause = if Some(own(&result)) == best { Some(state.position) } else { spoiling_tie };
        PossibleResult { tie: result.tie.or(cause), ..*result }
    })
}

fn distinct(results: impl Iterator<Item = PossibleResult>) -> Vec<PossibleResult> {
    let mut kept: Vec<PossibleResult> = Vec::new();
    for result in results {
        if kept.len() < RESULTS_KEPT && kept.iter().all(|it| it.payoffs != result.payoffs) {
            kept.push(result);
        }
    }
    kept
}
