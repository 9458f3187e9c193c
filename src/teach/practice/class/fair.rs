//! Trees that are equally hard: alpha-beta makes as many cuts in each, and skips as many leaves.

use std::collections::BTreeMap;

use crate::error::{Result, fail};
use crate::game::catalogue::{Instance, Setup};
use crate::search::Convention;
use crate::search::steps::{Method, Run};
use crate::teach::practice::Fresh;

/// So many trees show which work is the commonest.
const SAMPLES: usize = 200;

/// The commonest takes some tens of tries.
const TRIES: usize = 10_000;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Pruning {
    cuts: Option<u64>,
    leaves_read: Option<u64>,
}

pub(super) struct FairTrees<'a> {
    setup: &'a Setup,
    shape: &'a [usize],
    convention: Convention,
    wanted: Pruning,
}

impl<'a> FairTrees<'a> {
    pub fn new(
        setup: &'a Setup,
        shape: &'a [usize],
        convention: Convention,
        fresh: &mut Fresh,
    ) -> Result<Self> {
        let any = Self { setup, shape, convention, wanted: Pruning::default() };
        let mut counts = BTreeMap::new();
        for _ in 0..SAMPLES {
            *counts.entry(any.draw(fresh)?.1).or_insert(0) += 1;
        }
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
        Ok(Self { wanted: commonest.unwrap_or_default().0, ..any })
    }

    pub fn next(&self, fresh: &mut Fresh) -> Result<Instance> {
        for _ in 0..TRIES {
            let (tree, pruning) = self.draw(fresh)?;
            if pruning == self.wanted {
                return Ok(tree);
            }
        }
        fail!("task-not-found")
    }

    fn draw(&self, fresh: &mut Fresh) -> Result<(Instance, Pruning)> {
        let tree = fresh.tree_with_cut(self.setup, self.shape, self.convention)?;
        let game = tree.solved()?;
        let run = Run::new(game, Method::AlphaBeta, self.convention)?;
        let work = run.step(game, run.last).work;
        Ok((tree, Pruning { cuts: work.cuts.exact(), leaves_read: work.leaves.exact() }))
    }
}
