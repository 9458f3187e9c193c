//! The page's state, as stored in its address. This is a stored format: see `docs/page.md`.

use std::fmt;

use super::export::{ExportState, Thing};
use super::keys::KEYS;
use super::practise;
use crate::draw::step::Selection;
use crate::draw::step::path::Path;
use crate::error::{Result, fail};
use crate::game::Strategy;
use crate::game::catalogue::{ESTIMATE, GameOption, OPTIONS, OptionKind, OptionValue, Setup};
use crate::messages::Lang;
use crate::named::{Named, named_enum};
use crate::search::code::Language;
use crate::search::steps::Method;
use crate::search::{Convention, SearchOrder};
use crate::teach::lesson::PartName;
use crate::text::quote;
use crate::words::Voice;

/// A link without `v` has this version.
const VERSION: &str = "1";

named_enum! {
    #[derive(Default)]
    pub(crate) enum Tab {
        Lesson = "lesson",
        #[default]
        Explore = "explore",
        Practise = "practise",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Link {
    /// The input, as it was typed.
    pub row: String,
    pub setup: Setup,
    pub tab: Tab,
    pub voice: Voice,
    pub method: Method,
    /// The step to show. `None` means the start in Explore, and the finished picture in the lesson.
    pub step: Option<u64>,
    pub convention: Convention,
    pub selection: Selection,
    pub code: Language,
    pub parts: Vec<PartName>,
    /// The reader's game in the lesson.
    pub play: Path,
    pub against: Strategy,
    pub second: bool,
    pub practice: practise::PractiseState,
    pub export: ExportState,
}

impl Default for Link {
    fn default() -> Self {
        Self::example(Setup::default())
    }
}

pub(super) fn pairs(text: &str) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(text.trim_start_matches('#').as_bytes()).into_owned()
}

/// Encodes one key with its value. Commas and similar characters are not escaped, so that links
/// stay readable.
pub(super) fn pair(key: &str, value: &str) -> String {
    let coded: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
    format!("{key}={}", coded.replace("%2C", ",").replace("%2F", "/").replace("%3A", ":"))
}

/// Returns a parsed value, or the error that `value` is not valid for `key`.
pub(super) fn checked<T>(key: &str, value: &str, parsed: Option<T>) -> Result<T> {
    match parsed {
        Some(parsed) => Ok(parsed),
        None => fail!("link-value", key = key, value = quote(value)),
    }
}

pub(super) fn named<T: Named>(key: &str, value: &str) -> Result<T> {
    checked(key, value, T::from_name(value))
}

pub(super) fn number<T: std::str::FromStr>(key: &str, value: &str) -> Result<T> {
    checked(key, value, value.trim().parse().ok())
}

pub(super) fn flag(key: &str, value: &str) -> Result<bool> {
    checked(key, value, ["", "0", "1"].contains(&value).then_some(value == "1"))
}

/// A boolean key's value: `1` if it is on, and empty if it is off.
pub(super) fn written(is_on: bool) -> String {
    if is_on { "1" } else { "" }.to_owned()
}

/// A value's name, or an empty string if it is the default.
pub(super) fn unless<T: Named + PartialEq>(value: T, usual: T) -> String {
    if value == usual { "" } else { value.name() }.to_owned()
}

/// A value, unless it is blank.
pub(super) fn given(value: &str) -> Option<&str> {
    Some(value).filter(|value| !value.trim().is_empty())
}

pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    given(list).into_iter().flat_map(|list| list.split([',', '，']))
}

fn option_value(option: &GameOption, value: &str) -> Result<Option<OptionValue>> {
    let key = option.name;
    Ok(match option.kind {
        OptionKind::Flag => flag(key, value)?.then_some(OptionValue::On),
        _ if given(value).is_none() => None,
        OptionKind::Number(_) => Some(OptionValue::Number(number(key, value)?)),
        OptionKind::List(_) => {
            let numbers = items(value).map(|item| number(key, item));
            Some(OptionValue::List(numbers.collect::<Result<_>>()?))
        }
        OptionKind::Text(_) => Some(OptionValue::Word(value.to_owned())),
        OptionKind::OneOf(words) => {
            let word = words.contains(&value).then(|| value.to_owned());
            Some(OptionValue::Word(checked(key, value, word)?))
        }
    })
}

/// The keys that say how a game is played and its input read, with empty values where not given.
pub(super) fn option_pairs(setup: &Setup) -> Vec<(&'static str, String)> {
    let options = OPTIONS.iter().map(|option| (option.name, setup.options.text(option)));
    options.chain([("counted", written(setup.counted))]).collect()
}

impl Link {
    pub fn of(setup: Setup, row: &str) -> Self {
        Self {
            row: row.to_owned(),
            setup,
            tab: Tab::default(),
            voice: Voice::default(),
            method: Method::default(),
            step: None,
            convention: Convention::default(),
            selection: Selection::default(),
            code: Language::default(),
            parts: Vec::new(),
            play: Vec::new(),
            against: Strategy::Optimal,
            second: false,
            practice: practise::PractiseState::default(),
            export: ExportState::default(),
        }
    }

    pub fn example(setup: Setup) -> Self {
        let row = setup.game.first_example();
        Self::of(setup, row)
    }

    /// Parses a link. If it names neither a game nor a row, it uses those of `home`.
    pub(super) fn read(text: &str, home: &Self) -> Result<Self> {
        let has = |wanted: &str| pairs(text).any(|(key, _)| key == wanted);
        let mut link = if has("row") || has("game") { Self::default() } else { home.clone() };
        pairs(text).try_for_each(|(key, value)| link.set(&key, &value))?;
        if has("game") && !has("row") {
            link.row = link.setup.game.first_example().to_owned();
        }
        link.suit_the_tab();
        Ok(link)
    }

    /// Resets settings that the tab does not support: lessons and tasks have no depth limit, and
    /// tasks search only from the left or the right.
    pub(super) fn suit_the_tab(&mut self) {
        if self.tab != Tab::Explore || self.export.thing == Some(Thing::Lesson) {
            self.setup = self.setup.without_lookahead();
        }
        if self.setup.lookahead().is_none() {
            self.setup.options.set(&ESTIMATE, None);
        }
        if self.tab == Tab::Practise && !SearchOrder::BY_POSITION.contains(&self.convention.order) {
            self.convention.order = SearchOrder::default();
        }
    }

    /// Sets one key. Unknown keys are ignored.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "v" if value != VERSION => fail!("link-version"),
            "row" => self.row = value.to_owned(),
            "game" => self.setup.game = named(key, value)?,
            "counted" => self.setup.counted = flag(key, value)?,
            "tab" => self.tab = named(key, value)?,
            "lang" => self.voice.lang = checked(key, value, Lang::from_tag(value))?,
            _ if let Some(known) = KEYS.iter().find(|known| known.name == key) => {
                (known.set)(self, key, value)?
            }
            _ => match OPTIONS.iter().find(|option| option.name == key) {
                Some(option) => self.setup.options.set(option, option_value(option, value)?),
                None => self.practice.set(key, value)?,
            },
        }
        Ok(())
    }

    /// Whether both links have the same game and input, ignoring the depth limit and the unknown's
    /// value.
    pub(super) fn has_the_game_of(&self, other: &Self) -> bool {
        self.row == other.row
            && self.setup.without_search_controls() == other.setup.without_search_controls()
    }

    pub(super) fn is_elsewhere_than(&self, other: &Self) -> bool {
        let has_other_method = self.tab == Tab::Explore && self.method != other.method;
        let has_other_cuts = self.tab == Tab::Practise && self.convention != other.convention;
        !self.has_the_game_of(other)
            || self.setup.lookahead() != other.setup.lookahead()
            || self.tab != other.tab
            || self.export.thing.is_some() != other.export.thing.is_some()
            || self.voice.lang != other.voice.lang
            || has_other_method
            || has_other_cuts
            || !self.practice.has_the_task_of(&other.practice)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { setup, voice, .. } = self;
        write!(
            f,
            "{}&game={}&tab={}&lang={}",
            pair("row", &self.row),
            setup.game.name(),
            self.tab.name(),
            voice.lang.name()
        )?;
        let own = KEYS.iter().map(|key| (key.name, (key.get)(self)));
        let rest = option_pairs(setup).into_iter().chain(own).chain(self.practice.pairs());
        rest.filter(|(_, value)| !value.is_empty())
            .try_for_each(|(key, value)| write!(f, "&{}", pair(key, &value)))
    }
}
