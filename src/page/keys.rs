//! The link's optional keys, each defined once: how it is read, how it is written, and which flag of
//! the command line means the same. A game's options and a task's keys have their own lists.

use super::Link;
use super::export::Thing;
use super::link::{checked, flag, given, items, named, number, unless, written};
use crate::draw::step::STAGE_NODE_LIMIT;
use crate::draw::step::path::{self, Path};
use crate::error::Result;
use crate::game::Strategy;
use crate::named::Named;
use crate::search::code::Listing;
use crate::teach::lesson::PartName;

pub(super) struct Key {
    pub name: &'static str,
    pub flag: Flag,
    /// Returns the key's value in a link, which is empty for the default.
    pub get: fn(&Link) -> String,
    /// Sets the key in a link. It receives the key's name, for error messages, and the value.
    pub set: fn(&mut Link, &str, &str) -> Result<()>,
}

/// The command-line flag that corresponds to a key.
#[derive(Clone, Copy)]
pub(super) enum Flag {
    /// There is no such flag.
    None,
    /// The flag alone, as in `--bare`.
    Switch(&'static str),
    /// The flag and the key's value, as in `--step 4`.
    Value(&'static str),
}

/// A key whose value is one of a named enum's.
macro_rules! choice {
    ($name:literal, $flag:expr, $($field:ident).+) => {
        Key {
            name: $name,
            flag: $flag,
            get: |link| unless(link.$($field).+, Default::default()),
            set: |link, key, value| named(key, value).map(|value| link.$($field).+ = value),
        }
    };
}

/// A key that is on or off.
macro_rules! switch {
    ($name:literal, $flag:expr, $($field:ident).+) => {
        Key {
            name: $name,
            flag: $flag,
            get: |link| written(link.$($field).+),
            set: |link, key, value| flag(key, value).map(|value| link.$($field).+ = value),
        }
    };
}

/// All optional keys, in the order in which a link writes them.
pub(super) const KEYS: &[Key] = &[
    choice!("method", Flag::Value("method"), method),
    Key {
        name: "step",
        flag: Flag::Value("step"),
        get: |link| link.step.map(|step| step.to_string()).unwrap_or_default(),
        set: |link, key, value| {
            optional(value, |value| number(key, value)).map(|it| link.step = it)
        },
    },
    choice!("cut", Flag::Value("cut"), convention.cut),
    choice!("search", Flag::Value("search"), convention.order),
    Key {
        name: "at",
        flag: Flag::Value("at"),
        get: |link| link.selection.at.as_deref().map(path::write).unwrap_or_default(),
        set: |link, _, value| optional(value, path::parse).map(|it| link.selection.at = it),
    },
    switch!("whole", Flag::Switch("whole"), selection.is_whole),
    Key {
        name: "open",
        flag: Flag::Value("open"),
        get: |link| path::write_all(&link.selection.open),
        set: |link, _, value| paths(value).map(|it| link.selection.open = it),
    },
    Key {
        name: "fold",
        flag: Flag::Value("fold"),
        get: |link| path::write_all(&link.selection.fold),
        set: |link, _, value| paths(value).map(|it| link.selection.fold = it),
    },
    choice!("code", Flag::Value("in"), code),
    Key {
        name: "parts",
        flag: Flag::Value("parts"),
        get: |link| link.parts.iter().map(|part| part.name()).collect::<Vec<_>>().join(","),
        set: |link, key, value| {
            let parts = items(value).take(PartName::ALL.len()).map(|value| named(key, value));
            parts.collect::<Result<_>>().map(|it| link.parts = it)
        },
    },
    Key {
        name: "play",
        flag: Flag::None,
        get: |link| if link.play.is_empty() { String::new() } else { path::write(&link.play) },
        set: |link, _, value| {
            optional(value, path::parse).map(|it| link.play = it.unwrap_or_default())
        },
    },
    Key {
        name: "against",
        flag: Flag::None,
        get: |link| unless(link.against, Strategy::Optimal),
        set: |link, key, value| {
            let strategy = Strategy::from_name(value).filter(|&name| name != Strategy::Parity);
            checked(key, value, strategy).map(|it| link.against = it)
        },
    },
    switch!("second", Flag::None, second),
    // A name may hold a comma, but no line break.
    Key {
        name: "players",
        flag: Flag::Value("players"),
        get: |link| link.voice.players.as_ref().map(|names| names.0.join("\n")).unwrap_or_default(),
        set: |link, key, value| {
            let (first, second) = checked(key, value, value.split_once('\n'))?;
            link.voice.clone().players(first, second).map(|it| link.voice = it)
        },
    },
    Key {
        name: "title",
        flag: Flag::Value("title"),
        get: |link| link.voice.title.clone().unwrap_or_default(),
        set: |link, _, value| {
            let voice = optional(value, |title| link.voice.clone().title(title))?;
            link.voice.title = voice.and_then(|voice| voice.title);
            Ok(())
        },
    },
    Key {
        name: "export",
        flag: Flag::None,
        get: |link| link.export.thing.map_or("", Thing::name).to_owned(),
        set: |link, key, value| {
            optional(value, |value| named(key, value)).map(|it| link.export.thing = it)
        },
    },
    choice!("view", Flag::Value("view"), export.view),
    switch!("bare", Flag::Switch("bare"), export.is_bare),
    switch!("blank", Flag::Switch("blank"), export.is_blank),
    choice!("delay", Flag::Value("delay"), export.pace),
    Key {
        name: "listing",
        flag: Flag::Value("method"),
        get: |link| link.export.listing.map_or("", Listing::name).to_owned(),
        set: |link, key, value| {
            optional(value, |value| named(key, value)).map(|it| link.export.listing = it)
        },
    },
];

/// Parses a value with `parse`, or returns `None` if it is blank.
fn optional<T>(value: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    given(value).map(parse).transpose()
}

fn paths(list: &str) -> Result<Vec<Path>> {
    items(list).take(STAGE_NODE_LIMIT).map(path::parse).collect()
}
