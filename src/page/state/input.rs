//! The input that all tabs share.

use crate::game::catalogue::Setup;

/// A game, its options and its input. The options of a search belong to a `Playback` instead.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Input {
    /// The text, as it was typed.
    pub row: String,
    pub setup: Setup,
}

impl Default for Input {
    fn default() -> Self {
        Self::example(Setup::default())
    }
}

impl Input {
    pub fn example(setup: Setup) -> Self {
        Self { row: setup.game.first_example().to_owned(), setup }
    }

    /// The first example of the same game, with the same rules.
    pub(in crate::page) fn to_example(&self) -> Self {
        Self::example(self.setup.for_another_input())
    }

    pub(in crate::page) fn is_an_example(&self) -> bool {
        self.setup.game.examples.iter().any(|example| example.input == self.row)
    }
}
