//! Random inputs for tasks. A seed gives the same input on every platform.

use std::ops::RangeInclusive;

use super::TaskKind;
use super::figure::whole_tree;
use super::kinds::unknown::{Threshold, extremes, is_finite};
use crate::error::{Result, fail};
use crate::game::Move;
use crate::game::catalogue::leaves::{self, Branch, Content};
use crate::game::catalogue::{Instance, OptionValue, Setup, TAKE, Tasks};
use crate::rng::SeededRng;
use crate::row::Row;
use crate::row::rules::TaskRows;
use crate::score::{Fraction, Player};
use crate::search::{Convention, cases};
use crate::tree::{Mark, View};

/// What `--take` may be in a task. With 1 there would be nothing to choose.
pub(super) const TAKES: RangeInclusive<usize> = 2..=4;

/// The shapes of trees with eight leaves, which are large enough to tap on a phone.
const SMALL_SHAPES: [&[usize]; 5] = [&[2, 2, 2], &[2, 2, 2], &[2, 2, 2], &[4, 2], &[2, 4]];

/// The most attempts to draw a suitable input. Even the rarest kind needs only a few dozen.
const TRIES: usize = 10_000;

pub(crate) struct InputGenerator(SeededRng);

impl InputGenerator {
    pub fn new(seed: u64) -> Self {
        Self(SeededRng::new(seed, 13))
    }

    /// A random number in a range. If the range has only one number, the generator is not advanced.
    pub fn among(&mut self, range: RangeInclusive<usize>) -> usize {
        match range.end() + 1 - range.start() {
            1 => *range.start(),
            count => range.start() + self.0.below(count),
        }
    }

    /// A game and an input for one task in the page. The game is `wanted` if that has this kind of
    /// task.
    ///
    /// Links store seeds, so every task must draw both a shape and a length, although it uses only
    /// one.
    pub fn single(
        &mut self,
        kind: TaskKind,
        wanted: &Setup,
        convention: Convention,
    ) -> Result<(Setup, Instance)> {
        let setup = match (kind, wanted.game.tasks) {
            (TaskKind::Values | TaskKind::Cuts, _) => {
                leaves::setup(if self.among(0..=2) == 0 { Player::Second } else { Player::First })
            }
            (TaskKind::Expectimax | TaskKind::Unknown, _) => leaves::setup(Player::First),
            (TaskKind::Payoffs, _) => Setup::of(&leaves::PAYOFFS),
            (_, Some(Tasks::Rows(_))) => {
                let take = wanted.options.number(&TAKE).filter(|take| TAKES.contains(take));
                Setup::of(wanted.game).with(&TAKE, take.map(OptionValue::Number))
            }
            _ => Setup::default(),
        };
        let shape = SMALL_SHAPES[self.among(0..=SMALL_SHAPES.len() - 1)];
        let length = self.among(match (kind, setup.game.tasks) {
            (TaskKind::Hits, _) => 4..=7,
            (_, Some(Tasks::Rows(rows))) => rows.lengths_on_screen.clone(),
            _ => 0..=1,
        });
        let instance = match kind {
            TaskKind::Values => self.tree(&setup, shape)?,
            TaskKind::Cuts => self.tree_with_cutoff(&setup, shape, convention)?,
            TaskKind::Expectimax => self.tree_with_chance(&setup)?,
            TaskKind::Unknown => self.tree_with_unknown(&setup, convention)?,
            TaskKind::Payoffs => self.tree_with_payoffs(&setup, &[2, 2, 2], 2 + length)?,
            TaskKind::Move => self.row_with_best_move(&setup, length)?,
            TaskKind::Table | TaskKind::Hits | TaskKind::Greedy => self.row(&setup, length)?,
        };
        Ok((setup, instance))
    }

    pub fn row(&mut self, setup: &Setup, length: usize) -> Result<Instance> {
        let Some(Tasks::Rows(TaskRows { numbers, .. })) = setup.game.tasks else {
            fail!("task-not-found");
        };
        let spread = (numbers.end() - numbers.start()) as usize;
        let number = |_| numbers.start() + self.among(0..=spread) as i64;
        setup.on(Row::new((0..length).map(number).collect::<Vec<_>>())?)
    }

    /// A row with a unique best move, which cannot be guessed from its side or by playing greedily.
    pub fn row_with_best_move(&mut self, setup: &Setup, length: usize) -> Result<Instance> {
        let any = self.row(setup, length)?;
        let moves = any.solved()?.moves(any.solved()?.start()).len();
        let index = self.among(0..=moves - 1) as u32;
        let is_greedy = self.among(0..=1) == 0;
        for _ in 0..TRIES {
            let instance = self.row(setup, length)?;
            let game = instance.solved()?;
            let state = game.opening();
            let is_the_best = matches!(game.best_moves(&state)[..], [only] if only.index == index);
            let greedy_takes_it = game.greedy(&state).is_some_and(|choice| choice.index == index);
            if is_the_best && (moves != 2 || greedy_takes_it == is_greedy) {
                return Ok(instance);
            }
        }
        fail!("task-not-found")
    }

    /// A random tree with the branching factors in `shape`.
    pub fn tree(&mut self, setup: &Setup, shape: &[usize]) -> Result<Instance> {
        let tree = Branch::even(shape, &mut || self.among(1..=15) as i64);
        setup.for_another_input().read(&tree.to_string(), &mut Vec::new())
    }

    /// A tree with a choice between two chance nodes, after which the opponent moves. All values
    /// are integers, and one choice is better.
    pub fn tree_with_chance(&mut self, setup: &Setup) -> Result<Instance> {
        for _ in 0..TRIES {
            let mut tree = Branch::even(&[2, 2, 2], &mut || self.among(1..=20) as i64);
            for gamble in tree.children_mut() {
                let parts = self.among(2..=5) as i64;
                let share = self.among(1..=parts as usize - 1) as i64;
                gamble.leave_to_chance(
                    &[share, parts - share].map(|share| Fraction::new(share, parts)),
                );
            }
            let instance = setup.for_another_input().read(&tree.to_string(), &mut Vec::new())?;
            let game = instance.solved()?;
            let root = game.opening();
            let is_whole =
                |choice: &Move| game.lead(choice.to).0 % game.properties().stakes.scale.unit == 0;
            if game.moves(root.position).iter().all(is_whole) && game.best_moves(&root).len() == 1 {
                return Ok(instance);
            }
        }
        fail!("task-not-found")
    }

    /// A tree with a payoff for each of the players, in which no player is ever indifferent.
    pub fn tree_with_payoffs(
        &mut self,
        setup: &Setup,
        shape: &[usize],
        players: usize,
    ) -> Result<Instance> {
        for _ in 0..TRIES {
            let tree = Branch::even_with_tuples(shape, players, &mut || self.among(1..=9) as i64);
            let instance = setup.for_another_input().read(&tree.to_string(), &mut Vec::new())?;
            let game = instance.solved()?;
            let tree = whole_tree(game, View::Tree, Convention::default())?;
            if tree.graph.node_weights().all(|node| game.best_moves(&node.state).len() < 2) {
                return Ok(instance);
            }
        }
        fail!("task-not-found")
    }

    /// A tree whose unknown leaf moves the root's value between two numbers, and decides whether a
    /// leaf is pruned.
    pub fn tree_with_unknown(&mut self, setup: &Setup, convention: Convention) -> Result<Instance> {
        for _ in 0..TRIES {
            let shape = SMALL_SHAPES[self.among(0..=SMALL_SHAPES.len() - 1)];
            let mut tree = Branch::even(shape, &mut || self.among(1..=15) as i64);
            let path: Vec<u32> =
                shape.iter().map(|&width| self.among(0..=width - 1) as u32).collect();
            if let Some(leaf) = tree.at_mut(&path) {
                leaf.content = Content::Name("x".to_owned());
            }
            let instance = setup.for_another_input().read(&tree.to_string(), &mut Vec::new())?;
            let cases = instance
                .solved()?
                .unknown()
                .map(|unknown| cases(unknown, convention))
                .unwrap_or_default();
            let [lowest, highest] = extremes(&cases);
            if is_finite(lowest)
                && is_finite(highest)
                && lowest < highest
                && Threshold::first(&cases).is_some()
            {
                return Ok(instance);
            }
        }
        fail!("task-not-found")
    }

    pub fn tree_with_cutoff(
        &mut self,
        setup: &Setup,
        shape: &[usize],
        convention: Convention,
    ) -> Result<Instance> {
        for _ in 0..TRIES {
            let instance = self.tree(setup, shape)?;
            let tree = whole_tree(instance.solved()?, View::AlphaBeta, convention)?;
            if tree.graph.node_weights().any(|node| node.mark == Mark::Pruned) {
                return Ok(instance);
            }
        }
        fail!("task-not-found")
    }
}
