//! The link's optional keys, each defined once: how it is read, how it is written, and which flag of
//! the command line means the same.

use super::values::{checked, flag, items, named, number, option_value, optional, unless, written};
use crate::draw::step::STAGE_NODE_LIMIT;
use crate::draw::step::path::{self, Path};
use crate::error::Result;
use crate::game::Strategy;
use crate::game::catalogue::leaves::LET;
use crate::game::catalogue::{ESTIMATE, LOOKAHEAD};
use crate::named::Named;
use crate::page::state::{Attempt, Input, Link, Playback};
use crate::score::MOST_PLAYERS;
use crate::teach::lesson::PartName;

/// A key that is stored in a `T`.
pub(in crate::page) struct Key<T> {
    pub name: &'static str,
    pub flag: Flag,
    /// Returns the key's value, which is empty for the default.
    pub get: fn(&T) -> String,
    /// Sets the key. It receives the key's name, for error messages, and the value.
    pub set: fn(&mut T, &str, &str) -> Result<()>,
}

/// The command-line flag that corresponds to a key.
#[derive(Clone, Copy)]
pub(in crate::page) enum Flag {
    /// There is no such flag.
    None,
    /// The flag alone, as in `--bare`.
    Switch(&'static str),
    /// The flag and the key's value, as in `--step 4`.
    Value(&'static str),
}

pub(in crate::page) fn find<'a, T>(keys: &'a [Key<T>], name: &str) -> Option<&'a Key<T>> {
    keys.iter().find(|key| key.name == name)
}

/// A key whose value is one of a named enum's.
macro_rules! choice {
    ($name:literal, $flag:expr, $($field:ident).+) => {
        Key {
            name: $name,
            flag: $flag,
            get: |state| unless(state.$($field).+, Default::default()),
            set: |state, key, value| named(key, value).map(|it| state.$($field).+ = it),
        }
    };
}

/// A key that may be absent, with the functions that parse and write its value.
macro_rules! maybe {
    ($name:literal, $flag:expr, $($field:ident).+, $parse:expr, $write:expr) => {
        Key {
            name: $name,
            flag: $flag,
            get: |state| state.$($field).+.as_ref().map($write).unwrap_or_default(),
            set: |state, key, value| {
                optional(value, |value| $parse(key, value)).map(|it| state.$($field).+ = it)
            },
        }
    };
}

/// A key that is on or off.
macro_rules! switch {
    ($name:literal, $flag:expr, $($field:ident).+) => {
        Key {
            name: $name,
            flag: $flag,
            get: |state| written(state.$($field).+),
            set: |state, key, value| flag(key, value).map(|it| state.$($field).+ = it),
        }
    };
}

/// A key for one of the options of a search.
macro_rules! search_option {
    ($option:ident) => {
        Key {
            name: $option.name,
            flag: Flag::Value($option.name),
            get: |playback| playback.options.text(&$option),
            set: |playback, _, value| {
                option_value(&$option, value).map(|it| playback.options.set(&$option, it))
            },
        }
    };
}

pub(in crate::page) const PLAYBACK: &[Key<Playback>] = &[
    search_option!(LET),
    search_option!(LOOKAHEAD),
    search_option!(ESTIMATE),
    choice!("method", Flag::Value("method"), method),
    maybe!("step", Flag::Value("step"), step, number, u64::to_string),
    choice!("cut", Flag::Value("cut"), convention.cut),
    choice!("search", Flag::Value("search"), convention.order),
    maybe!("at", Flag::Value("at"), selection.at, one_path, |at| path::write(at)),
    switch!("whole", Flag::Switch("whole"), selection.is_whole),
    Key {
        name: "open",
        flag: Flag::Value("open"),
        get: |playback| path::write_all(&playback.selection.open),
        set: |playback, _, value| paths(value).map(|it| playback.selection.open = it),
    },
    Key {
        name: "fold",
        flag: Flag::Value("fold"),
        get: |playback| path::write_all(&playback.selection.fold),
        set: |playback, _, value| paths(value).map(|it| playback.selection.fold = it),
    },
];

pub(in crate::page) const ATTEMPT: &[Key<Attempt>] = &[
    Key {
        name: "seed",
        flag: Flag::None,
        get: |attempt| if attempt.seed == 0 { String::new() } else { attempt.seed.to_string() },
        set: |attempt, key, value| number(key, value).map(|it| attempt.seed = it),
    },
    switch!("own", Flag::None, is_own),
    maybe!("input", Flag::None, input, |_, text| Input::from_link(text), Input::to_link),
    Key {
        name: "typed",
        flag: Flag::None,
        get: |attempt| answers(&attempt.typed),
        set: |attempt, _, value| {
            attempt.typed = Attempt::answers(value);
            Ok(())
        },
    },
    Key {
        name: "checked",
        flag: Flag::None,
        get: |attempt| answers(&attempt.checked),
        set: |attempt, _, value| {
            attempt.checked = Attempt::answers(value);
            Ok(())
        },
    },
    switch!("key", Flag::None, shows_key),
    switch!("solution", Flag::None, shows_solution),
];

/// The keys that a link has only once.
pub(in crate::page) const PAGE: &[Key<Link>] = &[
    choice!("code", Flag::Value("in"), code),
    Key {
        name: "parts",
        flag: Flag::Value("parts"),
        get: |link| link.lesson.parts.iter().map(|part| part.name()).collect::<Vec<_>>().join(","),
        set: |link, key, value| {
            let parts = items(value).take(PartName::ALL.len()).map(|value| named(key, value));
            parts.collect::<Result<_>>().map(|it| link.lesson.parts = it)
        },
    },
    Key {
        name: "play",
        flag: Flag::None,
        get: |link| match &link.lesson.game.moves[..] {
            [] => String::new(),
            moves => path::write(moves),
        },
        set: |link, _, value| {
            optional(value, path::parse).map(|it| link.lesson.game.moves = it.unwrap_or_default())
        },
    },
    Key {
        name: "against",
        flag: Flag::None,
        get: |link| unless(link.lesson.game.opponent, Strategy::Optimal),
        set: |link, key, value| {
            let strategy = Strategy::from_name(value).filter(|&name| name != Strategy::Parity);
            checked(key, value, strategy).map(|it| link.lesson.game.opponent = it)
        },
    },
    switch!("second", Flag::None, lesson.game.goes_second),
    switch!("reveal", Flag::None, lesson.game.shows_solution),
    // A name may hold a comma, but no line break.
    Key {
        name: "players",
        flag: Flag::Value("players"),
        get: |link| link.voice.players.as_ref().map(|names| names.join("\n")).unwrap_or_default(),
        set: |link, key, value| {
            let names: Vec<&str> = value.split('\n').collect();
            checked(key, value, names.get(1))?;
            link.voice.clone().all_players(&names, MOST_PLAYERS).map(|it| link.voice = it)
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
    maybe!("export", Flag::None, export.thing, named, name),
    choice!("view", Flag::Value("view"), export.view),
    maybe!("depth", Flag::Value("depth"), export.depth, number, usize::to_string),
    switch!("bare", Flag::Switch("bare"), export.is_bare),
    switch!("blank", Flag::Switch("blank"), export.is_blank),
    choice!("delay", Flag::Value("delay"), export.pace),
    maybe!("animate", Flag::None, export.method, named, name),
    maybe!("listing", Flag::Value("method"), export.listing, named, name),
    maybe!("aside", Flag::None, set_aside, |_, text| Input::from_link(text), Input::to_link),
    switch!("embed", Flag::None, is_embedded),
];

fn name<T: Named>(value: &T) -> String {
    value.name().to_owned()
}

fn one_path(_key: &str, value: &str) -> Result<Path> {
    path::parse(value)
}

fn paths(list: &str) -> Result<Vec<Path>> {
    items(list).take(STAGE_NODE_LIMIT).map(path::parse).collect()
}

fn answers(texts: &[String]) -> String {
    texts.iter().map(|text| format!("{text},")).collect()
}
