//! Inputs for tasks, which follow from a seed in the same way on every platform.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use super::figure::whole_tree;
use crate::error::{Result, fail};
use crate::game::Row;
use crate::games::{GameName, Setup, Subject};
use crate::solved::Convention;
use crate::tree::{Mark, View};

/// The rarest inputs that are wanted take some tens of tries.
const TRIES: usize = 10_000;

pub(crate) struct Fresh(Pcg64);

impl Fresh {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(u128::from(seed), 13))
    }

    pub fn among(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.0.next_u64() % (range.end() + 1 - range.start()) as u64) as usize
    }

    /// Small numbers. Where a move may take several, some are negative, or it would take them all.
    pub fn row(&mut self, setup: &Setup, length: usize) -> Result<Subject> {
        let is_signed = setup.game == GameName::Front;
        let number = |_| match is_signed {
            true => self.among(0..=18) as i64 - 9,
            false => self.among(1..=12) as i64,
        };
        setup.on(Row::new((0..length).map(number).collect::<Vec<_>>())?)
    }

    /// A row with one best move. Neither that move's place nor greed tells which it is.
    pub fn row_with_best_move(&mut self, setup: &Setup, length: usize) -> Result<Subject> {
        let any = self.row(setup, length)?;
        let moves = any.solved()?.choices(any.solved()?.start()).len();
        let (place, is_greedy) = (self.among(0..=moves - 1) as u32, self.among(0..=1) == 0);
        for _ in 0..TRIES {
            let subject = self.row(setup, length)?;
            let game = subject.solved()?;
            let (state, mut best) = (game.opening(), game.choices(game.start()));
            best.retain(|choice| game.cost(&state, choice) == 0);
            let greed_fits =
                moves != 2 || (game.greedy(state.position) == Some(place)) == is_greedy;
            if matches!(best[..], [only] if only.place == place) && greed_fits {
                return Ok(subject);
            }
        }
        fail!("task-not-found")
    }

    /// A tree with so many children at each level.
    pub fn tree(&mut self, setup: &Setup, shape: &[usize]) -> Result<Subject> {
        let setup = Setup { branching: Vec::new(), ..setup.clone() };
        setup.read(&self.branch(shape), &mut Vec::new())
    }

    pub fn tree_with_cut(
        &mut self,
        setup: &Setup,
        shape: &[usize],
        convention: Convention,
    ) -> Result<Subject> {
        for _ in 0..TRIES {
            let subject = self.tree(setup, shape)?;
            let tree = whole_tree(subject.solved()?, View::AlphaBeta, convention)?;
            if tree.graph.node_weights().any(|node| node.mark == Mark::Skipped) {
                return Ok(subject);
            }
        }
        fail!("task-not-found")
    }

    fn branch(&mut self, shape: &[usize]) -> String {
        let Some((&children, below)) = shape.split_first() else {
            return self.among(1..=15).to_string();
        };
        format!("[{}]", (0..children).map(|_| self.branch(below)).collect::<Vec<_>>().join(","))
    }
}
