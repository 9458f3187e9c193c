//! Tasks for a class: a sheet of them for each student, as paper, a question bank or a key.

pub(crate) mod bank;
pub(crate) mod key;
pub(crate) mod paper;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::figure::Figure;
use super::fresh::{GAMES, TAKES};
use super::{Fresh, Kind, Task};
use crate::error::{Result, fail};
use crate::game::catalogue::{GameName, Setup, Subject};
use crate::named::{Named, names};
use crate::row::find::{Search, Want};
use crate::search::Convention;
use crate::words::{Words, say};

const STUDENT_LIMIT: usize = 500;

/// How many leaves a fresh tree may have. With fewer, every tree would have the same cut.
const LEAVES: RangeInclusive<usize> = 6..=27;

/// A second task fits on the sheet of a tree with up to this many levels, leaves included.
const SHALLOW: usize = 4;

pub(crate) type Sheet<'a> = Vec<Task<'a>>;

pub(crate) struct Class {
    pub setup: Setup,
    pub convention: Convention,
    pub students: usize,
    /// The input for everyone. Without one, each student gets another.
    pub given: Option<Subject>,
    pub length: Option<usize>,
    pub seed: u64,
}

/// Refuses a game that has no sheets.
pub(crate) fn check(setup: &Setup) -> Result<()> {
    if !GAMES.contains(&setup.game) {
        fail!("sheet-game", game = setup.game.name(), games = names(&GAMES));
    } else if setup.rules()?.is_some() && setup.take.is_some_and(|take| !TAKES.contains(&take)) {
        fail!("sheet-take", least = TAKES.start(), limit = TAKES.end());
    }
    Ok(())
}

impl Class {
    pub fn title(&self, words: &Words) -> String {
        let usual = || say!(words, "sheet-title", game = self.setup.game.name());
        words.voice.title.clone().unwrap_or_else(usual)
    }

    pub fn sheets<'a>(&self, words: &Words<'a>) -> Result<Vec<Sheet<'a>>> {
        if !(1..=STUDENT_LIMIT).contains(&self.students) {
            fail!("sheet-students", limit = STUDENT_LIMIT);
        }
        if let Some(subject) = &self.given {
            self.check_given(subject)?;
            return (0..self.students).map(|_| self.sheet(subject, None, words)).collect();
        }
        let mut fresh = Fresh::new(self.seed);
        let subjects = self.subjects(&mut fresh)?;
        subjects.iter().map(|subject| self.sheet(subject, Some(&mut fresh), words)).collect()
    }

    /// The tasks on a sheet's own input. With `fresh`, some are on others.
    fn sheet<'a>(
        &self,
        own: &Subject,
        mut fresh: Option<&mut Fresh>,
        words: &Words<'a>,
    ) -> Result<Sheet<'a>> {
        let mut pose = |&kind: &Kind| {
            let other = fresh.as_mut().map(|fresh| self.other(kind, fresh)).transpose()?.flatten();
            Task::new(kind, other.as_ref().unwrap_or(own).solved()?, self.convention, words)
        };
        use Kind::*;
        let kinds: &[Kind] = match own {
            Subject::Row(game, _) if !game.rules.one_at_a_time() => &[Table, Move, Hits],
            Subject::Row(game, _) if game.len() < 5 => &[Greedy, Values, Table, Move, Hits],
            Subject::Row(..) => &[Greedy, Values, Table, Move],
            Subject::Graph(_) => match pose(&Cuts)?.figure {
                Figure::Tree(tree) if tree.rows().len() <= SHALLOW => &[Values, Cuts],
                _ => &[Cuts],
            },
        };
        kinds.iter().map(pose).collect()
    }

    /// The lengths of fresh rows. The tree of six numbers has 95 nodes, which no page can hold.
    fn lengths(&self) -> RangeInclusive<usize> {
        if self.setup.game == GameName::Front { 6..=8 } else { 4..=5 }
    }

    fn check_given(&self, subject: &Subject) -> Result<()> {
        let longest = *self.lengths().end();
        if matches!(subject, Subject::Row(game, _) if !(2..=longest).contains(&game.len())) {
            fail!("sheet-row", limit = longest);
        }
        Ok(())
    }

    fn shape(&self) -> Result<&[usize]> {
        let shape = &self.setup.branching[..];
        let leaves = shape.iter().fold(1_usize, |leaves, &n| leaves.saturating_mul(n));
        match shape {
            [] => Ok(&[3, 2, 2]),
            [_, _, ..] if LEAVES.contains(&leaves) && !shape.contains(&1) => Ok(shape),
            _ => fail!("sheet-shape", least = LEAVES.start(), limit = LEAVES.end()),
        }
    }

    /// A different input for each student.
    fn subjects(&self, fresh: &mut Fresh) -> Result<Vec<Subject>> {
        let (setup, lengths, count) = (&self.setup, self.lengths(), self.students);
        let length = self.length.unwrap_or(*lengths.start());
        if self.length.is_some() && setup.game == GameName::Leaves {
            fail!("option-unfit", option = "length", game = setup.game.name());
        } else if !lengths.contains(&length) {
            fail!("sheet-length", least = lengths.start(), limit = lengths.end());
        } else if setup.game == GameName::Ends {
            // Every row sets the same trap, with small numbers: greedy throws away a win.
            let (want, max) = (Want::GreedyLoses, if count <= 100 { 9 } else { 20 });
            let (length, seed) = (Some(length), self.seed);
            let search =
                Search { want, length, max, count, fewer_will_do: false, seed, smallest: false };
            return search.run()?.into_iter().map(|row| setup.on(row)).collect();
        }
        let (mut subjects, mut seen, voice) = (Vec::new(), HashSet::new(), Default::default());
        while subjects.len() < count {
            let subject = match setup.game {
                GameName::Leaves => fresh.tree_with_cut(setup, self.shape()?, self.convention)?,
                _ => fresh.row(setup, length)?,
            };
            if seen.insert(super::typed(subject.solved()?, &Words::new(&voice))) {
                subjects.push(subject);
            }
        }
        Ok(subjects)
    }

    /// Another input, for a task whose answer the sheet's own would give away or keep constant.
    fn other(&self, kind: Kind, fresh: &mut Fresh) -> Result<Option<Subject>> {
        let (setup, shortest) = (&self.setup, *self.lengths().start());
        Ok(Some(match kind {
            Kind::Values if setup.game == GameName::Leaves => fresh.tree(setup, self.shape()?)?,
            Kind::Move => fresh.row_with_best_move(setup, shortest)?,
            // The count follows from the row's length.
            Kind::Hits => {
                let length = fresh.among(shortest - 1..=shortest + 2);
                fresh.row(setup, length)?
            }
            _ => return Ok(None),
        }))
    }
}
