//! Inputs for tasks, which follow from a seed in the same way on every platform.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use super::Kind;
use super::figure::whole_tree;
use crate::error::{Result, fail};
use crate::game::catalogue::{GameName, Root, Setup, Subject};
use crate::row::Row;
use crate::search::Convention;
use crate::tree::{Mark, View};

/// The games that have tasks. A pile of stones always has the same table, and the other games have
/// too many moves to try by hand.
pub(super) const GAMES: [GameName; 4] =
    [GameName::Ends, GameName::Remainder, GameName::Front, GameName::Leaves];

/// How many numbers a move of `front` may take. With 1 there would be nothing to choose.
pub(super) const TAKES: RangeInclusive<usize> = 2..=4;

/// Trees with eight leaves, each of which has room for a finger on a phone.
const SMALL_SHAPES: [&[usize]; 5] = [&[2, 2, 2], &[2, 2, 2], &[2, 2, 2], &[4, 2], &[2, 4]];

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

    /// A game and an input for one task on a screen. The game is `wanted` if that has such tasks.
    pub fn single(
        &mut self,
        kind: Kind,
        wanted: &Setup,
        convention: Convention,
    ) -> Result<(Setup, Subject)> {
        let setup = match (kind, wanted.game) {
            (Kind::Values | Kind::Cuts, _) => {
                let root = (self.among(0..=2) == 0).then_some(Root::Min);
                Setup { root, ..Setup::of(GameName::Leaves) }
            }
            (_, game) if game != GameName::Leaves && GAMES.contains(&game) => {
                Setup { take: wanted.take.filter(|take| TAKES.contains(take)), ..Setup::of(game) }
            }
            _ => Setup::default(),
        };
        let shape = SMALL_SHAPES[self.among(0..=SMALL_SHAPES.len() - 1)];
        let length = match kind {
            Kind::Hits => self.among(4..=7),
            _ if setup.game == GameName::Front => 6,
            _ => self.among(4..=5),
        };
        let subject = match kind {
            Kind::Values => self.tree(&setup, shape)?,
            Kind::Cuts => self.tree_with_cut(&setup, shape, convention)?,
            Kind::Move => self.row_with_best_move(&setup, length)?,
            Kind::Table | Kind::Hits | Kind::Greedy => self.row(&setup, length)?,
        };
        Ok((setup, subject))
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
