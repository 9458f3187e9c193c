//! An input's game, read and solved, and the page's limits on it.

use std::cell::RefCell;
use std::rc::Rc;

use super::Input;
use super::link::pair;
use crate::count::grouped;
use crate::error::{Remark, Result, fail};
use crate::game::Game;
use crate::game::catalogue::Instance;
use crate::search::Convention;
use crate::search::steps::{Method, Run};

/// The most numbers in a row that the page accepts.
const ROW_LIMIT: usize = 1_000;

type RunKey = (Method, Convention);

/// A game that has been read and solved, with the runs that have been computed for it.
pub(super) struct Opened {
    pub input: Input,
    pub instance: Instance,
    pub notices: Vec<Remark>,
    runs: RefCell<Vec<(RunKey, Result<Rc<Run>>)>>,
}

impl Opened {
    pub fn read(input: &Input) -> Result<Self> {
        let mut notices = Vec::new();
        let instance = input.setup.read(&input.row, &mut notices)?;
        Ok(Self { input: input.clone(), instance, notices, runs: RefCell::default() })
    }

    pub fn game(&self) -> Result<&dyn Game> {
        self.instance.solved()
    }

    pub fn run(&self, method: Method, convention: Convention) -> Result<Rc<Run>> {
        let key = (method, method.convention(convention));
        if let Some((_, run)) = self.runs.borrow().iter().find(|(known, _)| *known == key) {
            return run.clone();
        }
        let run = Run::new(self.game()?, method, convention).map(Rc::new);
        self.runs.borrow_mut().push((key, run.clone()));
        run
    }
}

pub(super) fn check_length(Input { row: text, setup }: &Input) -> Result<()> {
    let limit = setup.game.longest_link;
    if text.len() > limit || pair("", text).len() > limit {
        fail!("page-text-limit", limit = grouped(limit));
    }
    Ok(())
}

pub(super) fn check_size(instance: &Instance) -> Result<()> {
    let len = instance.unsolved_length();
    if len > ROW_LIMIT {
        fail!("page-row-limit", limit = grouped(ROW_LIMIT), len = grouped(len));
    }
    Ok(())
}
