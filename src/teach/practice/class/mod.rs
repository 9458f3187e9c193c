//! Tasks for a class: a sheet of them for each student, as paper, a question bank or a key.

pub(crate) mod bank;
mod fair;
pub(crate) mod key;
pub(crate) mod paper;
mod picture;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fair::FairTrees;

use super::figure::Figure;
use super::fresh::TAKES;
use super::{Fresh, Task, TaskKind};
use crate::error::{Result, fail};
use crate::game::catalogue::leaves::{BRANCHING, LEVELS};
use crate::game::catalogue::{GAMES, Instance, Setup, TAKE, Tasks};
use crate::named::{Named, names};
use crate::row::find::{RowSearch, Want};
use crate::row::rules::TaskRows;
use crate::score::NodeKind;
use crate::search::{Convention, SearchOrder};
use crate::words::{Words, say};

const STUDENT_LIMIT: usize = 500;

/// How many leaves a fresh tree may have. With fewer, every tree would have the same cut.
const LEAVES: RangeInclusive<usize> = 6..=27;

/// A second task fits on the sheet of a tree with up to this many levels, leaves included.
const SHALLOW: usize = 4;

/// The tasks that need a tree of their own kind.
pub(crate) const TREE_TASKS: [TaskKind; 2] = [TaskKind::Expectimax, TaskKind::Unknown];

pub(crate) type TaskSheet<'a> = Vec<Task<'a>>;

pub(crate) struct Class {
    pub setup: Setup,
    pub convention: Convention,
    pub students: usize,
    /// The input for everyone. Without one, each student gets another.
    pub given: Option<Instance>,
    pub length: Option<usize>,
    pub seed: u64,
    /// Whether all sheets are to be equally hard.
    pub is_fair: bool,
    /// One of [`TREE_TASKS`], for fresh trees that are made for it.
    pub task: Option<TaskKind>,
}

/// Refuses a game that has no sheets.
pub(crate) fn check(setup: &Setup) -> Result<()> {
    if setup.game.tasks.is_none() {
        let games: Vec<_> = GAMES.iter().copied().filter(|game| game.tasks.is_some()).collect();
        fail!("sheet-game", game = setup.game.name, games = names(&games));
    }
    setup.check()?;
    if setup.options.number(&TAKE).is_some_and(|take| !TAKES.contains(&take)) {
        fail!("sheet-take", least = TAKES.start(), limit = TAKES.end());
    }
    Ok(())
}

impl Class {
    pub fn title(&self, words: &Words) -> String {
        let usual = || say!(words, "sheet-title", game = self.topic());
        words.voice.title.clone().unwrap_or_else(usual)
    }

    /// The name of the game, or of the task that its trees are for.
    fn topic(&self) -> &'static str {
        let given = self.given.as_ref().and_then(|given| given.solved().ok());
        let has_chance = given.is_some_and(|game| game.properties().has_chance);
        if has_chance || self.task == Some(TaskKind::Expectimax) {
            TaskKind::Expectimax.name()
        } else {
            self.setup.game.name()
        }
    }

    pub fn sheets<'a>(&self, words: &Words<'a>) -> Result<Vec<TaskSheet<'a>>> {
        if !(1..=STUDENT_LIMIT).contains(&self.students) {
            fail!("sheet-students", limit = STUDENT_LIMIT);
        }
        if !SearchOrder::BY_PLACE.contains(&self.convention.order) {
            fail!("sheet-order");
        }
        if let Some(instance) = &self.given {
            self.check_given(instance)?;
            return (0..self.students).map(|_| self.sheet(instance, None, words)).collect();
        }
        let mut fresh = Fresh::new(self.seed);
        let instances = self.instances(&mut fresh)?;
        instances.iter().map(|instance| self.sheet(instance, Some(&mut fresh), words)).collect()
    }

    /// The tasks on a sheet's own input. With `fresh`, some are on others.
    fn sheet<'a>(
        &self,
        own: &Instance,
        mut fresh: Option<&mut Fresh>,
        words: &Words<'a>,
    ) -> Result<TaskSheet<'a>> {
        let mut pose = |&kind: &TaskKind| {
            let other = fresh.as_mut().map(|fresh| self.other(kind, fresh)).transpose()?.flatten();
            Task::new(kind, other.as_ref().unwrap_or(own).solved()?, self.convention, words)
        };
        use TaskKind::*;
        let kinds: &[TaskKind] = match own {
            Instance::Row(game, _) if !game.rules.one_at_a_time() => &[Table, Move, Hits],
            Instance::Row(game, _) if game.len() < 5 => &[Greedy, Values, Table, Move, Hits],
            Instance::Row(..) => &[Greedy, Values, Table, Move],
            _ if own.solved()?.properties().has_chance => &[Expectimax],
            _ if own.solved()?.open_unknown().is_some() => &[Unknown],
            _ => match pose(&Cuts)?.figure {
                Figure::Tree(tree) if tree.rows().len() <= SHALLOW => &[Values, Cuts],
                _ => &[Cuts],
            },
        };
        kinds.iter().map(pose).collect()
    }

    /// What the game's rows are like, unless its tasks are on trees.
    fn rows(&self) -> Option<&'static TaskRows> {
        match self.setup.game.tasks {
            Some(Tasks::Rows(rows)) => Some(rows),
            _ => None,
        }
    }

    fn check_given(&self, instance: &Instance) -> Result<()> {
        if let (Some(rows), Instance::Row(game, _)) = (self.rows(), instance) {
            let longest = *rows.lengths_on_paper.end();
            if !(2..=longest).contains(&game.len()) {
                fail!("sheet-row", limit = longest);
            }
        }
        Ok(())
    }

    fn shape(&self) -> Result<&[usize]> {
        let shape = self.setup.options.list(&BRANCHING);
        let leaves = shape.iter().fold(1_usize, |leaves, &n| leaves.saturating_mul(n));
        match shape {
            [] => Ok(&[3, 2, 2]),
            [_, _, ..] if LEAVES.contains(&leaves) && !shape.contains(&1) => Ok(shape),
            _ => fail!("sheet-shape", least = LEAVES.start(), limit = LEAVES.end()),
        }
    }

    /// A different input for each student.
    fn instances(&self, fresh: &mut Fresh) -> Result<Vec<Instance>> {
        let setup = &self.setup;
        let Some(rows) = self.rows() else {
            if self.length.is_some() {
                fail!("option-unfit", option = "length", game = setup.game.name);
            }
            if let Some(task) = self.task {
                return self.trees_for(task, fresh);
            } else if setup.options.text(&LEVELS).contains(NodeKind::Chance.name()) {
                fail!("sheet-chance");
            }
            let shape = self.shape()?;
            if !self.is_fair {
                return self.different(|| fresh.tree_with_cut(setup, shape, self.convention));
            }
            let trees = FairTrees::new(setup, shape, self.convention, fresh)?;
            return self.different(|| trees.next(fresh));
        };
        if self.task.is_some() {
            fail!("option-unfit", option = "task", game = setup.game.name);
        }
        let lengths = &rows.lengths_on_paper;
        let length = self.length.unwrap_or(*lengths.start());
        if !lengths.contains(&length) {
            fail!("sheet-length", least = lengths.start(), limit = lengths.end());
        }
        if rows.trap_greedy {
            self.greedy_traps(length)
        } else {
            self.different(|| fresh.row(setup, length))
        }
    }

    fn trees_for(&self, task: TaskKind, fresh: &mut Fresh) -> Result<Vec<Instance>> {
        let setup = &self.setup;
        if setup.options.has(&BRANCHING) || setup.options.has(&LEVELS) {
            fail!("sheet-task-shape");
        }
        self.different(|| match task {
            TaskKind::Expectimax => fresh.tree_with_chance(setup),
            _ => fresh.tree_with_unknown(setup, self.convention),
        })
    }

    fn different(&self, mut make: impl FnMut() -> Result<Instance>) -> Result<Vec<Instance>> {
        let mut instances = Vec::new();
        let mut seen = HashSet::new();
        while instances.len() < self.students {
            let instance = make()?;
            let game = instance.solved()?;
            if seen.insert(game.input(game.start())) {
                instances.push(instance);
            }
        }
        Ok(instances)
    }

    /// Every row sets the same trap, with small numbers: greedy throws away a win.
    fn greedy_traps(&self, length: usize) -> Result<Vec<Instance>> {
        let search = RowSearch {
            want: Want::GreedyLoses,
            length: Some(length),
            max: if self.students <= 100 { 9 } else { 20 },
            count: self.students,
            fewer_will_do: false,
            seed: self.seed,
            smallest: false,
            lookahead: 1,
        };
        search.run()?.into_iter().map(|row| self.setup.on(row)).collect()
    }

    /// Another input, for a task whose answer the sheet's own would give away or keep constant.
    fn other(&self, kind: TaskKind, fresh: &mut Fresh) -> Result<Option<Instance>> {
        let setup = &self.setup;
        let shortest = self.rows().map(|rows| *rows.lengths_on_paper.start());
        Ok(Some(match (kind, shortest) {
            (TaskKind::Values, None) => fresh.tree(setup, self.shape()?)?,
            (TaskKind::Move, Some(shortest)) => fresh.row_with_best_move(setup, shortest)?,
            // The count follows from the row's length.
            (TaskKind::Hits, Some(shortest)) => {
                let any = fresh.among(shortest - 1..=shortest + 2);
                let length = if self.is_fair { shortest + 1 } else { any };
                fresh.row(setup, length)?
            }
            _ => return Ok(None),
        }))
    }
}
