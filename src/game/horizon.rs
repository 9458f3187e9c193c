//! A search that sees only so many moves, and takes an estimate where the game goes on.

use std::collections::HashMap;

use super::graph::check_size;
use super::{Game, Move, Position, State};
use crate::error::{Result, fail};
use crate::score::{ChildValue, best_of};
use crate::words::{Voice, Words};

/// The positions that it sees, level by level. One that comes at two depths is there twice, since
/// less is seen below the deeper one.
pub(crate) struct Horizon(Vec<Seen>);

pub(super) struct Seen {
    /// In the whole game.
    pub state: State,
    /// They lead to other positions of the search.
    pub choices: Vec<Move>,
    /// What P1 seems to gain from here on.
    pub lead: i64,
    pub height: usize,
    pub is_estimate: bool,
}

impl Horizon {
    pub fn search(game: &dyn Game, from: State, moves: usize) -> Result<Self> {
        let mut search = Self(vec![Seen::new(from)]);
        search.spread(game, moves)?;
        (0..search.0.len()).rev().try_for_each(|node| search.evaluate(game, node))?;
        Ok(search)
    }

    fn spread(&mut self, game: &dyn Game, moves: usize) -> Result<()> {
        let mut level = 0..1;
        let mut moves_met = 0;
        for _ in 0..moves.min(game.height(self.0[0].state.position)) {
            let mut numbers = HashMap::new();
            for parent in level.clone() {
                let state = self.0[parent].state;
                let mut choices = game.moves(state.position);
                for choice in &mut choices {
                    let number = *numbers.entry(choice.to).or_insert(self.0.len());
                    if number == self.0.len() {
                        self.0.push(Seen::new(game.after(&state, choice)));
                    }
                    choice.to = Position::numbered(number);
                }
                moves_met += choices.len();
                self.0[parent].choices = choices;
                check_size(self.0.len(), moves_met)?;
            }
            level = level.end..self.0.len();
        }
        Ok(())
    }

    /// Its children have their values already.
    fn evaluate(&mut self, game: &dyn Game, node: usize) -> Result<()> {
        let Seen { state, ref choices, .. } = self.0[node];
        let Some(tallest) = choices.iter().map(|choice| self.at(choice.to).height).max() else {
            let Some(estimate) = game.estimate(state.position) else {
                fail!(
                    "no-estimate",
                    name = game.phrase(&Words::new(&Voice::default()), state.position)
                );
            };
            self.0[node].lead = state.mover.signed(estimate.0);
            self.0[node].is_estimate = !game.is_over(state.position);
            return Ok(());
        };
        let child = |choice: &Move| ChildValue {
            value: self.lead_after(&state, choice),
            probability: game.probability(state.position, choice.index),
        };
        self.0[node].lead = state.kind().value(choices.iter().map(child));
        self.0[node].height = tallest + 1;
        Ok(())
    }

    fn lead_after(&self, state: &State, choice: &Move) -> i64 {
        state.mover.signed(choice.gain) + self.at(choice.to).lead
    }

    pub(super) fn at(&self, position: Position) -> &Seen {
        &self.0[position.number()]
    }

    pub(super) fn seen(&self) -> &[Seen] {
        &self.0
    }

    /// What P1 seems to gain from the start on.
    pub fn value(&self) -> i64 {
        self.0[0].lead
    }

    pub fn has_estimates(&self) -> bool {
        self.0.iter().any(|seen| seen.is_estimate)
    }

    /// The index of the move that seems best, unless chance decides.
    pub fn first_move(&self) -> Option<u32> {
        let Seen { state, choices, .. } = &self.0[0];
        let player = state.player()?;
        best_of(choices, |choice| player.signed(self.lead_after(state, choice)))
            .map(|choice| choice.index)
    }
}

impl Seen {
    fn new(state: State) -> Self {
        Self { state, choices: Vec::new(), lead: 0, height: 0, is_estimate: false }
    }
}
