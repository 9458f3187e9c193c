//! From a teacher's options to each student's rows or trees.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::fair::InputPicker;
use super::{Class, Exercise};
use crate::error::{Result, fail, refuse};
use crate::find::{RowSearch, Want};
use crate::game::catalogue::leaves::{BOUNDS, BRANCHING, LEVELS};
use crate::game::catalogue::{GAMES, Instance, Setup, TAKE, Tasks};
use crate::named::names;
use crate::row::rules::TaskRows;
use crate::score::{MOST_PLAYERS, NodeKind};
use crate::search::{Convention, SearchOrder};
use crate::teach::practice::figure::Figure;
use crate::teach::practice::generator::TAKES;
use crate::teach::practice::{InputGenerator, Task, TaskKind};
use crate::words::Words;

const STUDENT_LIMIT: usize = 500;

/// How many leaves a random tree may have. With fewer, every tree would be pruned in the same way.
const LEAVES: RangeInclusive<usize> = 6..=27;

/// A second task fits on the sheet of a tree with up to this many levels, leaves included.
const SHALLOW: usize = 4;

/// The tasks that need a tree of their own kind.
pub(crate) const TREE_TASKS: [TaskKind; 2] = [TaskKind::Expectimax, TaskKind::Unknown];

pub(crate) struct ClassOptions {
    pub setup: Setup,
    pub convention: Convention,
    pub students: usize,
    pub length: Option<usize>,
    /// One of [`TREE_TASKS`], if the sheets use random trees made for that task.
    pub task: Option<TaskKind>,
}

pub(crate) enum ClassInputs {
    /// Everyone gets this row or tree.
    Given(Instance),
    /// Each student gets different rows or trees, generated from this seed.
    Seed(u64),
}

/// Rejects a game that has no worksheets.
pub(crate) fn check(setup: &Setup) -> Result<()> {
    if setup.game.tasks.is_none() {
        let games: Vec<_> = GAMES.iter().copied().filter(|game| game.tasks.is_some()).collect();
        fail!("sheet-game", game = setup.game.name, games = names(&games));
    }
    setup.check()?;
    if setup.options.has(&BOUNDS) {
        refuse!("no task prunes below chance nodes; leave out --bounds");
    } else if setup.options.number(&TAKE).is_some_and(|take| !TAKES.contains(&take)) {
        fail!("sheet-take", least = TAKES.start(), limit = TAKES.end());
    }
    Ok(())
}

impl ClassOptions {
    pub fn deal(self, inputs: ClassInputs, words: &Words) -> Result<Class> {
        if !(1..=STUDENT_LIMIT).contains(&self.students) {
            fail!("sheet-students", limit = STUDENT_LIMIT);
        }
        if !SearchOrder::BY_POSITION.contains(&self.convention.order) {
            fail!("sheet-order");
        }
        let (exercises, seed) = match inputs {
            ClassInputs::Given(instance) => (self.same_exercises(instance, words)?, None),
            ClassInputs::Seed(seed) => (self.different_exercises(seed, words)?, Some(seed)),
        };
        let Self { setup, convention, students, .. } = self;
        Ok(Class { setup, convention, students, seed, exercises })
    }

    fn same_exercises(&self, given: Instance, words: &Words) -> Result<Vec<Exercise>> {
        self.check_given(&given)?;
        let kinds = self.kinds(&given, words)?;
        let inputs = Rc::from([given]);
        Ok(kinds.iter().map(|&kind| Exercise { kind, inputs: Rc::clone(&inputs) }).collect())
    }

    fn different_exercises(&self, seed: u64, words: &Words) -> Result<Vec<Exercise>> {
        let mut fresh = InputGenerator::new(seed);
        let main: Rc<[Instance]> = self.main_inputs(seed, &mut fresh, words)?.into();
        let exercise = |&kind| {
            let others = self.other_inputs(kind, &mut fresh, words)?;
            Ok(Exercise { kind, inputs: others.map_or_else(|| Rc::clone(&main), Rc::from) })
        };
        self.kinds(&main[0], words)?.iter().map(exercise).collect()
    }

    /// The tasks of a sheet with this main input.
    fn kinds(&self, main: &Instance, words: &Words) -> Result<&'static [TaskKind]> {
        use TaskKind::*;
        let game = main.solved()?;
        let properties = game.properties();
        Ok(match game.numbers(game.start()).len() {
            _ if properties.has_greedy() && !properties.position_determines_turn => {
                &[Table, Move, Hits]
            }
            ..5 if properties.has_greedy() => &[Greedy, Values, Table, Move, Hits],
            _ if properties.has_greedy() => &[Greedy, Values, Table, Move],
            _ if properties.stakes.has_tuples() => &[Payoffs],
            _ if properties.has_chance => &[Expectimax],
            _ if game.open_unknown().is_some() => &[Unknown],
            _ => match Task::new(Cuts, game, self.convention, words)?.figure {
                Figure::Tree(tree) if tree.rows().len() <= SHALLOW => &[Values, Cuts],
                _ => &[Cuts],
            },
        })
    }

    /// The ranges for the game's random rows, or `None` if its tasks use trees.
    fn rows(&self) -> Option<&'static TaskRows> {
        match self.setup.game.tasks {
            Some(Tasks::Rows(rows)) => Some(rows),
            _ => None,
        }
    }

    fn check_given(&self, instance: &Instance) -> Result<()> {
        if let Some(rows) = self.rows() {
            let longest = *rows.lengths_on_paper.end();
            if !(2..=longest).contains(&instance.unsolved_length()) {
                fail!("sheet-row", limit = longest);
            }
        }
        Ok(())
    }

    fn shape(&self) -> Result<&[usize]> {
        let shape = self.setup.options.list(&BRANCHING);
        let leaves = shape.iter().fold(1_usize, |leaves, &n| leaves.saturating_mul(n));
        match shape {
            [] => Ok(if self.setup.game.is_zero_sum { &[3, 2, 2] } else { &[2, 2, 2] }),
            [_, _, ..] if LEAVES.contains(&leaves) && !shape.contains(&1) => Ok(shape),
            _ => fail!("sheet-shape", least = LEAVES.start(), limit = LEAVES.end()),
        }
    }

    /// A different row or tree for each student, at the top of the sheet.
    fn main_inputs(
        &self,
        seed: u64,
        fresh: &mut InputGenerator,
        words: &Words,
    ) -> Result<Vec<Instance>> {
        let setup = &self.setup;
        let Some(rows) = self.rows() else { return self.main_trees(fresh, words) };
        if self.task.is_some() {
            fail!("option-unfit", option = "task", game = setup.game.name);
        }
        let lengths = &rows.lengths_on_paper;
        let length = self.length.unwrap_or(*lengths.start());
        if !lengths.contains(&length) {
            fail!("sheet-length", least = lengths.start(), limit = lengths.end());
        }
        if rows.trap_greedy {
            self.greedy_traps(length, seed)
        } else {
            self.fair_inputs(TaskKind::Table, words, || fresh.row(setup, length))
        }
    }

    fn main_trees(&self, fresh: &mut InputGenerator, words: &Words) -> Result<Vec<Instance>> {
        let Self { setup, convention, .. } = self;
        if self.length.is_some() {
            fail!("option-unfit", option = "length", game = setup.game.name);
        }
        match self.task {
            Some(_) if !setup.game.is_zero_sum => {
                fail!("option-unfit", option = "task", game = setup.game.name)
            }
            Some(_) if setup.options.has(&BRANCHING) || setup.options.has(&LEVELS) => {
                fail!("sheet-task-shape")
            }
            Some(task @ TaskKind::Expectimax) => {
                self.fair_inputs(task, words, || fresh.tree_with_chance(setup))
            }
            Some(task) => {
                self.fair_inputs(task, words, || fresh.tree_with_unknown(setup, *convention))
            }
            None if setup.options.text(&LEVELS).contains(NodeKind::Chance.name()) => {
                fail!("sheet-chance")
            }
            None if !setup.game.is_zero_sum => {
                let shape = self.shape()?;
                let levels = setup.options.text(&LEVELS);
                let named = levels.chars().filter_map(|digit| digit.to_digit(10)).max();
                let players =
                    named.map_or(shape.len(), |last| last as usize).clamp(2, MOST_PLAYERS);
                self.fair_inputs(TaskKind::Payoffs, words, || {
                    fresh.tree_with_payoffs(setup, shape, players)
                })
            }
            None => {
                let shape = self.shape()?;
                self.fair_inputs(TaskKind::Cuts, words, || {
                    fresh.tree_with_cutoff(setup, shape, *convention)
                })
            }
        }
    }

    /// Rows of small numbers on which greedy loses a game that best play wins.
    fn greedy_traps(&self, length: usize, seed: u64) -> Result<Vec<Instance>> {
        let search = RowSearch {
            setup: Setup::default(),
            want: Want::GreedyLoses,
            length: Some(length),
            max: if self.students <= 100 { 9 } else { 20 },
            count: self.students,
            fewer_will_do: false,
            seed,
            smallest: false,
            lookahead: 1,
        };
        search.run()?.into_iter().map(|row| self.setup.on(row)).collect()
    }

    /// Separate inputs for a task whose answer the main input would reveal, or would make the same
    /// for everyone.
    fn other_inputs(
        &self,
        kind: TaskKind,
        fresh: &mut InputGenerator,
        words: &Words,
    ) -> Result<Option<Vec<Instance>>> {
        let setup = &self.setup;
        let shortest = self.rows().map(|rows| *rows.lengths_on_paper.start());
        let inputs = match (kind, shortest) {
            (TaskKind::Values, None) => {
                self.fair_inputs(kind, words, || fresh.tree(setup, self.shape()?))
            }
            (TaskKind::Move, Some(length)) => {
                self.fair_inputs(kind, words, || fresh.row_with_best_move(setup, length))
            }
            (TaskKind::Hits, Some(length)) => {
                self.fair_inputs(kind, words, || fresh.row(setup, length + 1))
            }
            _ => return Ok(None),
        };
        inputs.map(Some)
    }

    fn fair_inputs(
        &self,
        kind: TaskKind,
        words: &Words,
        draw: impl FnMut() -> Result<Instance>,
    ) -> Result<Vec<Instance>> {
        InputPicker { kind, convention: self.convention, words }.deal(self.students, draw)
    }
}
