//! Applies the options to a tree as it is written, and checks that the result can be solved.

use super::bounds::GivenBounds;
use super::branch::Branch;
use super::gambit::GambitFile;
use super::nodes::{self, BookNode};
use super::turns::Turns;
use super::unknown::{self, Assignment};
use super::{BOUNDS, LET, Leaves, payoffs, scale};
use crate::error::{Result, remark};
use crate::game::catalogue::{LOOKAHEAD, Options};
use crate::input::Diagnostic;
use crate::score::{Bounds, Scale};

/// The options of a tree, parsed.
pub(super) struct Settings {
    pub turns: Turns,
    assignment: Option<Assignment>,
    bounds: Option<GivenBounds>,
    depth_limit: Option<usize>,
}

pub(super) struct CheckedTree {
    pub written: Branch,
    pub gambit: Option<GambitFile>,
    pub nodes: Vec<BookNode>,
    pub scale: Scale,
    pub bounds: Option<Bounds>,
    /// How many numbers each leaf holds.
    pub tuple_length: usize,
}

impl Settings {
    pub fn new(leaves: Leaves, options: &Options) -> Result<Self> {
        let given = |option| options.has(option).then(|| options.text(option));
        Ok(Self {
            turns: Turns::new(leaves, options)?,
            assignment: given(&LET).as_deref().map(Assignment::parse).transpose()?,
            bounds: given(&BOUNDS).as_deref().map(GivenBounds::parse).transpose()?,
            depth_limit: options.number(&LOOKAHEAD),
        })
    }

    pub fn check(&self, written: Branch) -> Result<CheckedTree, Diagnostic> {
        let tuple_length = match self.turns.leaves {
            Leaves::Numbers => 1,
            Leaves::Tuples => payoffs::count_players(&written)?,
        };
        let players = tuple_length.max(2);
        if let Some(seat) = self.turns.missing_player(players) {
            let remark = remark!("levels-no-player", number = seat.number(), count = players);
            return Err(written.diagnostic(remark));
        }
        let mut nodes = nodes::nodes(&written, &self.turns, players)?;
        unknown::check(&nodes)?;
        self.assignment.iter().try_for_each(|assignment| assignment.apply(&mut nodes))?;
        nodes::check_estimates(&nodes, self.depth_limit)?;
        self.bounds.iter().try_for_each(|bounds| bounds.check(&nodes))?;
        let scale = scale::scale(&nodes, self.bounds)?;
        let bounds = self.bounds.and_then(|bounds| bounds.scaled(scale));
        Ok(CheckedTree { written, gambit: None, nodes, scale, bounds, tuple_length })
    }
}
