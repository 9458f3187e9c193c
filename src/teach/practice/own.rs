//! Decides which of the reader's own inputs make a task that fits a screen.

use std::ops::RangeInclusive;

use super::TaskKind;
use crate::game::Game;
use crate::game::catalogue::{Setup, Tasks};

/// The most nodes in a task's tree. Long chains have few leaves, but could need more blanks than a
/// link can hold.
const MOST_NODES: u64 = 64;

impl TaskKind {
    /// Whether the task uses a textbook tree, rather than a row.
    pub fn is_on_a_tree(self) -> bool {
        matches!(self, Self::Values | Self::Cuts | Self::Expectimax | Self::Unknown | Self::Payoffs)
    }

    /// How many leaves or numbers the task's input may have.
    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Values | Self::Cuts | Self::Expectimax | Self::Unknown => 2..=27,
            Self::Payoffs => 2..=16,
            Self::Table => 2..=6,
            Self::Move | Self::Hits | Self::Greedy => 2..=12,
        }
    }

    /// The kinds of task that suit this textbook tree.
    pub fn of_the_tree(game: &dyn Game) -> &'static [Self] {
        if game.properties().stakes.has_tuples() {
            &[Self::Payoffs]
        } else if game.properties().has_chance {
            &[Self::Expectimax]
        } else if game.unknown().is_some() {
            &[Self::Unknown]
        } else {
            &[Self::Values, Self::Cuts]
        }
    }

    pub fn suits(self, setup: &Setup, game: &dyn Game) -> bool {
        let size = match (setup.game.tasks, game.table()) {
            (Some(Tasks::Rows(_)), Some(table)) if !self.is_on_a_tree() => Some(table.side()),
            (Some(Tasks::Trees | Tasks::Payoffs), _) if Self::of_the_tree(game).contains(&self) => {
                let tree = game.tree_size(game.start());
                let blanks = game.properties().stakes.tuple_length as u64;
                let is_small = tree.calls().exact().is_some_and(|nodes| nodes <= MOST_NODES)
                    && tree.forks.exact().is_some_and(|forks| forks * blanks <= MOST_NODES);
                tree.leaves.exact().filter(|_| is_small).map(|leaves| leaves as usize)
            }
            _ => None,
        };
        size.is_some_and(|size| self.sizes().contains(&size))
    }
}
