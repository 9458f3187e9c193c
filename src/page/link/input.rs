//! The keys of the input: `row`, `game`, and the game's options.

use super::values::{flag, joined, named, option_value, pair, written};
use crate::error::Result;
use crate::game::catalogue::{GameOption, OPTIONS};
use crate::named::Named;
use crate::page::state::{Input, SEARCH_OPTIONS};

/// The options that belong to the input.
fn options() -> impl Iterator<Item = &'static GameOption> {
    let is_of_a_search = |name| SEARCH_OPTIONS.iter().any(|option| option.name == name);
    OPTIONS.iter().copied().filter(move |option| !is_of_a_search(option.name))
}

impl Input {
    pub(in crate::page) fn has_key(key: &str) -> bool {
        ["row", "game", "counted"].contains(&key) || options().any(|option| option.name == key)
    }

    /// Sets one key. Keys that are not the input's are ignored.
    pub(in crate::page) fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "row" => self.row = value.to_owned(),
            "game" => self.setup.game = named(key, value)?,
            "counted" => self.setup.counted = flag(key, value)?,
            _ if let Some(option) = options().find(|option| option.name == key) => {
                self.setup.options.set(option, option_value(option, value)?)
            }
            _ => {}
        }
        Ok(())
    }

    /// The keys of the options, with empty values where they are not given.
    pub(in crate::page) fn option_pairs(&self) -> impl Iterator<Item = (&'static str, String)> {
        let options = options().map(|option| (option.name, self.setup.options.text(option)));
        options.chain([("counted", written(self.setup.counted))])
    }

    /// The input as a link of its own.
    pub(in crate::page) fn to_link(&self) -> String {
        let game = [("game", self.setup.game.name().to_owned())];
        format!(
            "{}&{}",
            pair("row", &self.row),
            joined(game.into_iter().chain(self.option_pairs()))
        )
    }

    pub(super) fn from_link(text: &str) -> Result<Self> {
        let mut input = Self::default();
        super::pairs(text).try_for_each(|(key, value)| input.set(&key, &value))?;
        Ok(input)
    }
}
