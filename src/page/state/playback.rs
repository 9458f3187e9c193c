//! Where a reader is in the run of an algorithm. Explore, the lesson and each worked solution have
//! their own.

use super::Input;
use crate::draw::step::Selection;
use crate::game::catalogue::leaves::LET;
use crate::game::catalogue::{ESTIMATE, GameOption, LOOKAHEAD, Options};
use crate::search::Convention;
use crate::search::steps::Method;

/// The options that describe a search, rather than the input.
pub(in crate::page) const SEARCH_OPTIONS: [&GameOption; 3] = [&LET, &LOOKAHEAD, &ESTIMATE];

#[derive(Clone, Debug, Default)]
pub(crate) struct Playback {
    pub method: Method,
    /// The step to show. `None` means the start in Explore, and the finished picture elsewhere.
    pub step: Option<u64>,
    pub convention: Convention,
    /// The values of the [`SEARCH_OPTIONS`].
    pub options: Options,
    pub selection: Selection,
}

impl Playback {
    /// The depth limit, if the method is one that can have a limit.
    pub fn depth_limit(&self) -> Option<usize> {
        let is_a_search = matches!(self.method, Method::Minimax | Method::AlphaBeta);
        self.options.number(&LOOKAHEAD).filter(|_| is_a_search)
    }

    /// The input with those of the search's options that apply to the method.
    pub fn applied_to(&self, input: &Input) -> Input {
        let applying = if self.depth_limit().is_some() { &SEARCH_OPTIONS[..] } else { &[&LET] };
        let mut input = input.clone();
        for option in applying {
            input.setup.options.set(option, self.options.get(option).cloned());
        }
        input
    }

    /// Whether a step number means the same in both.
    pub fn has_the_run_of(&self, other: &Self) -> bool {
        self.method == other.method
            && self.convention == other.convention
            && self.options == other.options
    }

    /// The same settings, without anything that refers to one particular input.
    pub fn for_another_input(&self) -> Self {
        let mut options = self.options.clone();
        options.set(&LET, None);
        Self { method: self.method, convention: self.convention, options, ..Self::default() }
    }
}
