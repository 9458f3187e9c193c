//! Builds the `gametree` command that writes the same file as the page's export.

use super::{Exporter, Thing};
use crate::draw::format::Format;
use crate::game::catalogue::{OptionValue, Setup};
use crate::messages::Lang;
use crate::page::Input;
use crate::page::link::keys::{Flag, Key, PAGE, PLAYBACK};
use crate::page::link::{unless, written};

/// The words of a command line.
struct Arguments(Vec<String>);

impl Arguments {
    /// Adds an option, unless its value is empty.
    fn add(&mut self, flag: Flag, value: String) {
        match flag {
            Flag::Switch(name) if !value.is_empty() => self.0.push(format!("--{name}")),
            Flag::Value(name) if !value.is_empty() => self.0.extend([format!("--{name}"), value]),
            Flag::None | Flag::Switch(_) | Flag::Value(_) => {}
        }
    }

    fn add_game(&mut self, Input { row, setup }: &Input) {
        self.0.push(row.clone());
        self.add(Flag::Value("game"), unless(setup.game, Setup::default().game));
        for option in setup.game.options {
            let is_a_switch = setup.options.get(option) == Some(&OptionValue::On);
            let flag = if is_a_switch { Flag::Switch } else { Flag::Value };
            self.add(flag(option.name), setup.options.text(option));
        }
        self.add(Flag::Switch("counted"), written(setup.counted));
    }

    fn add_keys<T>(&mut self, keys: &[Key<T>], state: &T) {
        for key in keys {
            // A link has a line break between the players' names, and the command line a comma.
            self.add(key.flag, (key.get)(state).replace('\n', ","));
        }
    }
}

impl Exporter<'_> {
    /// The equivalent command. There is none for sharing, or for code that is not a problem's
    /// solution.
    pub(super) fn command(&self) -> Option<String> {
        let (name, format) = match self.thing {
            Thing::Tree => ("tree", Some(Format::Svg)),
            Thing::Step => ("steps", Some(Format::Svg)),
            Thing::Run => ("steps", Some(Format::Gif)),
            Thing::Table => ("table", Some(Format::Svg)),
            Thing::Lesson => ("report", Some(Format::Html)),
            Thing::Code if let Some(problem) = self.problem() => {
                let lang = unless(self.options.voice.lang, Lang::default());
                let mut call = Arguments(
                    ["gametree", "code", "--game", problem.name].map(String::from).into(),
                );
                call.add(Flag::Value("lang"), lang);
                return Some(shell_words::join(call.0));
            }
            Thing::Code => self.solution().map(|_| ("code", None))?,
            Thing::Link | Thing::Embed => return None,
        };
        let mut call = Arguments(vec!["gametree".to_owned(), name.to_owned()]);
        if self.thing != Thing::Code {
            call.add_game(&self.opened.input);
        }
        call.add_keys(PLAYBACK, &self.options.explore);
        call.add_keys(PAGE, &self.options);
        call.add(Flag::Value("lang"), unless(self.options.voice.lang, Lang::default()));
        if let Some(format) = format {
            call.0.extend(["-o".to_owned(), self.file_name(format)]);
        }
        Some(shell_words::join(call.0))
    }
}
