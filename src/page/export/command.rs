//! The call of `gametree` that writes what the page exports.

use super::state::Pace;
use super::{Exporter, Thing};
use crate::draw::format::Format;
use crate::draw::step::path;
use crate::game::catalogue::{OptionValue, Setup};
use crate::messages::Lang;
use crate::named::Named;
use crate::page::Link;
use crate::page::link::unless;
use crate::search::Convention;
use crate::search::code::Language;
use crate::search::steps::Method;
use crate::tree::View;

/// The words of a command line.
struct Arguments(Vec<String>);

impl Arguments {
    /// Adds an option, unless its value is empty.
    fn option(&mut self, name: &str, value: impl Into<String>) {
        let value = value.into();
        if !value.is_empty() {
            self.0.extend([format!("--{name}"), value]);
        }
    }

    fn flag(&mut self, name: &str, is_on: bool) {
        self.0.extend(is_on.then(|| format!("--{name}")));
    }

    fn game(&mut self, Link { row, setup, .. }: &Link) {
        self.0.push(row.clone());
        self.option("game", unless(setup.game, Setup::default().game));
        for option in setup.game.options {
            match setup.options.get(option) {
                Some(OptionValue::On) => self.flag(option.name, true),
                Some(value) => self.option(option.name, value.to_string()),
                None => {}
            }
        }
        self.flag("counted", setup.counted);
    }

    fn convention(&mut self, Convention { cut, order }: Convention) {
        self.option("cut", unless(cut, Default::default()));
        self.option("search", unless(order, Default::default()));
    }
}

impl Exporter<'_> {
    /// There is none for the link, or for code that is no solution of LeetCode 486.
    pub(super) fn command(&self) -> Option<String> {
        let Link { code, parts, export, convention, .. } = self.link;
        let (name, format) = match self.thing {
            Thing::Tree => ("tree", Some(Format::Svg)),
            Thing::Step => ("steps", Some(Format::Svg)),
            Thing::Run => ("steps", Some(Format::Gif)),
            Thing::Table => ("table", Some(Format::Svg)),
            Thing::Lesson => ("report", Some(Format::Html)),
            Thing::Code => ("code", None),
            Thing::Link => return None,
        };
        let mut call = Arguments(vec!["gametree".to_owned(), name.to_owned()]);
        if self.thing == Thing::Code {
            call.option("method", self.solution()?.name());
        } else {
            call.game(self.link);
            call.option("players", self.players());
            call.option("title", self.voice.title.clone().unwrap_or_default());
        }
        match self.thing {
            Thing::Tree => self.add_tree(&mut call),
            Thing::Step | Thing::Run => self.add_steps(&mut call)?,
            Thing::Lesson => {
                call.option(
                    "parts",
                    parts.iter().map(|part| part.name()).collect::<Vec<_>>().join(","),
                );
                call.convention(*convention);
            }
            _ => {}
        }
        if matches!(self.thing, Thing::Code | Thing::Lesson) {
            call.option("in", unless(*code, Language::default()));
        }
        call.flag("bare", export.is_bare && self.thing.is_a_picture());
        call.option("lang", unless(self.voice.lang, Lang::default()));
        if let Some(format) = format {
            call.0.extend(["-o".to_owned(), self.file_name(format)]);
        }
        Some(shell_words::join(call.0))
    }

    fn players(&self) -> String {
        self.voice.players.as_ref().map(|names| names.0.join(",")).unwrap_or_default()
    }

    fn add_tree(&self, call: &mut Arguments) {
        call.option("view", unless(self.view(), View::default()));
        if self.view() == View::AlphaBeta {
            call.convention(self.link.convention);
        }
        call.flag("blank", self.link.export.is_blank);
    }

    fn add_steps(&self, call: &mut Arguments) -> Option<()> {
        let Link { method, convention, selection, export, .. } = self.link;
        call.option("method", method.name());
        if *method == Method::AlphaBeta {
            call.convention(*convention);
        }
        if self.thing == Thing::Run {
            call.option("delay", unless(export.pace, Pace::default()));
            return Some(());
        }
        call.option("step", self.step().ok()?.to_string());
        call.option("at", selection.at.as_deref().map(path::write).unwrap_or_default());
        call.flag("whole", selection.is_whole);
        call.option("open", path::write_all(&selection.open));
        call.option("fold", path::write_all(&selection.fold));
        Some(())
    }
}
