//! Tasks for a class, with one sheet per student, written as worksheets, a question bank or an
//! answer key.

pub(crate) mod bank;
mod fair;
pub(crate) mod key;
mod options;
pub(crate) mod paper;
mod picture;

use std::rc::Rc;

pub(crate) use options::{ClassInputs, ClassOptions, TREE_TASKS, check};

use super::{Task, TaskKind};
use crate::error::Result;
use crate::game::catalogue::{Instance, Setup, Tasks};
use crate::named::Named;
use crate::search::Convention;
use crate::words::{Words, say};

/// What each student of a class is asked. [`ClassOptions::deal`] makes it.
pub(crate) struct Class {
    setup: Setup,
    convention: Convention,
    students: usize,
    /// The seed of the random inputs, or `None` if the teacher gave the input.
    pub seed: Option<u64>,
    exercises: Vec<Exercise>,
}

/// One task that appears on every sheet.
struct Exercise {
    kind: TaskKind,
    /// The task's inputs: one for each student, or a single one for all.
    inputs: Rc<[Instance]>,
}

impl Class {
    fn title(&self, words: &Words) -> String {
        let usual = || match self.setup.game.tasks {
            Some(Tasks::Trees | Tasks::Payoffs) => say!(words, "sheet-title", topic = self.topic()),
            Some(Tasks::Rows(_)) | None => self.setup.title(words),
        };
        words.voice.title.clone().unwrap_or_else(usual)
    }

    /// The name of the game, or of the task that its trees are for.
    fn topic(&self) -> &'static str {
        let task = self.exercises.iter().find(|exercise| TREE_TASKS.contains(&exercise.kind));
        task.map_or(self.setup.game.name(), |exercise| exercise.kind.name())
    }

    /// Each student's tasks.
    fn sheets<'a>(&self, words: &Words<'a>) -> Result<Vec<Vec<Task<'a>>>> {
        let pose = if self.seed.is_some() { Task::for_a_class } else { Task::new };
        let task = |student: usize, Exercise { kind, inputs }: &Exercise| {
            pose(*kind, inputs[student % inputs.len()].solved()?, self.convention, words)
        };
        let sheet = |student| self.exercises.iter().map(|it| task(student, it)).collect();
        (0..self.students).map(sheet).collect()
    }
}
