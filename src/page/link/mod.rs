//! Reads and writes the page's state as a link. This is a stored format: see `docs/page.md`.
//!
//! Several tabs have a `step`, a `search` and so on. The plain key belongs to the open tab, and the
//! others have a prefix, as in `explore.step` or `cuts.typed`.

mod input;
pub(super) mod keys;
mod values;

use std::fmt;

use keys::{ATTEMPT, Key, PAGE, PLAYBACK, find};
pub(super) use values::{checked, joined, named, pair, pairs, unless, written};

use super::state::{Attempt, Input, Link, TASKS, Tab};
use crate::error::{Error, Result, fail};
use crate::messages::Lang;
use crate::named::Named;
use crate::search::Convention;
use crate::teach::practice::TaskKind;

/// A link without `v` has this version.
const VERSION: &str = "1";

/// The part of the state that a key belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Lesson,
    Explore,
    Task(TaskKind),
}

impl Scope {
    fn prefix(self) -> &'static str {
        match self {
            Self::Lesson => Tab::Lesson.name(),
            Self::Explore => Tab::Explore.name(),
            Self::Task(kind) => kind.name(),
        }
    }

    fn of_prefix(prefix: &str) -> Option<Self> {
        let mut all = [Self::Lesson, Self::Explore].into_iter().chain(TASKS.map(Self::Task));
        all.find(|scope| scope.prefix() == prefix)
    }
}

pub(super) fn task_kind(key: &str, value: &str) -> Result<TaskKind> {
    checked(key, value, TaskKind::from_name(value).filter(|kind| TASKS.contains(kind)))
}

impl Link {
    /// Parses a link. If it names neither a game nor a row, it uses those of `home`. A key with an
    /// invalid value is skipped, and the first such error is returned too.
    pub(super) fn read(text: &str, home: &Self) -> (Self, Option<Error>) {
        let mut pairs: Vec<_> = pairs(text).collect();
        let get = |wanted: &str| pairs.iter().find(|(key, _)| key == wanted).map(|(_, it)| it);
        if let Err(error) = check_version(get("v")) {
            return (home.clone(), Some(error));
        }
        let (has_row, has_game) = (get("row").is_some(), get("game").is_some());
        let mut link = if has_row || has_game { Self::default() } else { home.clone() };

        // `tab` and `task` decide whose the other keys are, and `left` overrides some of those.
        pairs.sort_by_key(|(key, _)| (key != "tab" && key != "task", key == "left"));
        let errors = pairs.iter().filter_map(|(key, value)| link.set(key, value).err());
        let error = errors.reduce(|first, _| first);
        if has_game && !has_row {
            link.input = Input::example(link.input.setup);
        }
        if link.tab == Tab::Practise {
            link.practise.attempt(link.practise.kind);
        }
        (link, error)
    }

    /// Sets one key. Unknown keys are ignored.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "tab" => self.tab = named(key, value)?,
            "lang" => self.voice.lang = checked(key, value, Lang::from_tag(value))?,
            "task" => {
                self.practise.kind = task_kind(key, value)?;
                self.practise.attempt(self.practise.kind);
            }
            "left" => self.read_the_task_left(value),
            _ if Input::has_key(key) => self.input.set(key, value)?,
            _ if let Some(known) = find(PAGE, key) => (known.set)(self, key, value)?,
            _ => match key.split_once('.') {
                None => self.set_in(self.scope_of(key), key, value)?,
                Some((prefix, key)) if let Some(scope) = Scope::of_prefix(prefix) => {
                    self.set_in(scope, key, value)?
                }
                Some(_) => {}
            },
        }
        Ok(())
    }

    /// The scope of a key that has no prefix.
    fn scope_of(&self, key: &str) -> Scope {
        match (key, self.tab) {
            _ if find(ATTEMPT, key).is_some() => Scope::Task(self.practise.kind),
            ("cut" | "search", Tab::Practise) => Scope::Task(self.practise.kind),
            ("lookahead" | "estimate", _) | (_, Tab::Explore | Tab::Practise) => Scope::Explore,
            (_, Tab::Lesson) => Scope::Lesson,
        }
    }

    fn set_in(&mut self, scope: Scope, key: &str, value: &str) -> Result<()> {
        if let (Scope::Task(kind), Some(known)) = (scope, find(ATTEMPT, key)) {
            return (known.set)(self.practise.attempt(kind), key, value);
        }
        let Some(known) = find(PLAYBACK, key) else { return Ok(()) };
        let playback = match scope {
            Scope::Lesson => &mut self.lesson.figure,
            Scope::Explore => &mut self.explore,
            Scope::Task(kind) => &mut self.practise.attempt(kind).solution,
        };
        (known.set)(playback, key, value)
    }

    /// Reads `left`, in which a stored link holds the input and convention of its task.
    fn read_the_task_left(&mut self, text: &str) {
        let attempt = self.practise.attempt(self.practise.kind);
        for (key, value) in pairs(text).filter(|(key, _)| key == "cut" || key == "search") {
            find(PLAYBACK, &key).map(|known| (known.set)(&mut attempt.solution, &key, &value));
        }
        let input =
            Input::from_link(text).ok().filter(|_| pairs(text).any(|(key, _)| key == "row"));
        attempt.input = input.filter(|input| *input != self.input);
    }

    /// The keys of a scope whose values differ from those of `usual`, each with any prefix it needs.
    fn scoped<T>(
        &self,
        scope: Scope,
        keys: &[Key<T>],
        state: &T,
        usual: &T,
    ) -> Vec<(String, String)> {
        let changed = keys.iter().filter(|key| (key.get)(state) != (key.get)(usual));
        let name = |key: &Key<T>| match self.scope_of(key.name) == scope {
            true => key.name.to_owned(),
            false => format!("{}.{}", scope.prefix(), key.name),
        };
        changed.map(|key| (name(key), (key.get)(state))).collect()
    }

    fn optional_pairs(&self) -> Vec<(String, String)> {
        let usual = &Self::default();
        let mut pairs: Vec<_> =
            self.input.option_pairs().map(|(key, it)| (key.into(), it)).collect();
        pairs.extend(self.scoped(Scope::Explore, PLAYBACK, &self.explore, &usual.explore));
        pairs.extend(self.scoped(Scope::Lesson, PLAYBACK, &self.lesson.figure, &usual.explore));
        pairs.extend(PAGE.iter().map(|key| (key.name.to_owned(), (key.get)(self))));
        pairs.extend(self.practise.current().map(|it| ("task".into(), it.kind.name().into())));
        for attempt in self.practise.attempts() {
            let scope = Scope::Task(attempt.kind);
            let usual = Attempt::new(attempt.kind, Convention::default());
            pairs.extend(self.scoped(scope, ATTEMPT, attempt, &usual));
            pairs.extend(self.scoped(scope, PLAYBACK, &attempt.solution, &usual.solution));
        }
        pairs
    }
}

fn check_version(version: Option<&String>) -> Result<()> {
    if version.is_some_and(|version| version != VERSION) {
        fail!("link-version");
    }
    Ok(())
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { input, tab, voice, .. } = self;
        let always =
            [("game", input.setup.game.name()), ("tab", tab.name()), ("lang", voice.lang.name())];
        let always = always.map(|(key, value)| (key.to_owned(), value.to_owned()));
        let rest = joined(always.into_iter().chain(self.optional_pairs()));
        write!(f, "{}&{rest}", pair("row", &input.row))
    }
}
