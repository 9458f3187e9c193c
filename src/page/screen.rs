//! The page's body: the bar at the top, and the tab below it.

use askama::Template;

use super::bar::{Bar, Messages};
use super::change::Change;
use super::export::{Address, Export};
use super::session::Viewports;
use super::state::Playback;
use super::{Link, Opened, Session, Tab, explore, export, lesson, practise};
use crate::draw::format::render;
use crate::draw::layout::Viewport;
use crate::error::{Remark, Result};
use crate::game::Game;
use crate::named::Named;
use crate::search::code::Language;
use crate::search::{Cut, SearchOrder};
use crate::teach::lesson::Lesson;
use crate::words::{Words, say};

/// The viewport of a picture that has not been measured, as in print.
const DEFAULT_VIEWPORT: Viewport = Viewport::new(760, 640);

static NO_VIEWPORTS: Viewports = Viewports::new();

/// The title and HTML of the page, or of one of its tabs.
pub(super) struct Markup {
    pub title: String,
    pub body: String,
}

pub(super) struct MenuItem {
    pub value: String,
    pub text: String,
    pub is_chosen: bool,
}

impl MenuItem {
    pub fn new(value: &str, text: String, is_chosen: bool) -> Self {
        Self { value: value.to_owned(), text, is_chosen }
    }
}

/// Everything that the page's templates can see.
pub(super) struct Screen<'a> {
    pub link: &'a Link,
    /// The open tab's playback, and the game that it runs on.
    pub playback: &'a Playback,
    pub opened: &'a Opened,
    pub game: &'a dyn Game,
    pub words: Words<'a>,
    /// The typed input and options, if they could not be read.
    pub draft: &'a Change,
    pub viewports: &'a Viewports,
    pub address: &'a Address,
    pub problem: Option<&'a Remark>,
    pub export: Option<&'a Export>,
    /// Whether this is the static HTML in the file, where nothing is interactive.
    pub is_still: bool,
}

#[derive(Template)]
#[template(path = "page/screen.html")]
struct Body<'a> {
    screen: &'a Screen<'a>,
    bar: Bar<'a>,
    messages: Messages<'a>,
    tab: &'a str,
}

impl<'a> Screen<'a> {
    pub fn new(link: &'a Link, opened: &'a Opened) -> Result<Self> {
        let game = opened.game()?;
        let words = game.words(&Words::new(&link.voice)).typeset();
        Ok(Self {
            link,
            playback: link.playback(),
            opened,
            game,
            words,
            draft: Change::NONE,
            viewports: &NO_VIEWPORTS,
            address: Address::NONE,
            problem: None,
            export: None,
            is_still: false,
        })
    }

    pub fn draw(&self, session: &Session) -> Result<Markup> {
        let Markup { title, body } = match (self.link.tab, self.link.practise.current()) {
            _ if self.link.export.thing.is_some() => self.titled(export::draw(self)?),
            (Tab::Lesson, _) => lesson::draw(self)?,
            (Tab::Practise, Some(attempt)) => self.titled(practise::draw(self, session, attempt)?),
            (Tab::Explore | Tab::Practise, _) => self.titled(explore::draw(self)?),
        };
        let screen = self;
        let body = Body { screen, bar: Bar { screen }, messages: Messages { screen }, tab: &body };
        Ok(Markup { title, body: render(&body)? })
    }

    /// Whether the editor has an error. The tab is then about an older input, and cannot be used.
    pub fn is_stale(&self) -> bool {
        self.draft.has("row")
    }

    pub fn viewport(&self, slot: &str) -> Viewport {
        self.viewports.get(slot).copied().unwrap_or(DEFAULT_VIEWPORT)
    }

    fn titled(&self, body: String) -> Markup {
        let position = self.game.phrase(&self.words, self.game.start());
        Markup { title: format!("{position} · gametree"), body }
    }

    /// The lesson, with the parts that the link asks for.
    pub fn lesson(&self) -> Result<Lesson> {
        Lesson::new(self.game, &self.words, &self.link.lesson.parts, self.playback.convention)
    }

    pub fn say(&self, id: &str) -> String {
        say!(self.words, id)
    }

    /// Formats a message that selects its text by `$name`.
    pub fn named(&self, id: &str, name: &str) -> String {
        say!(self.words, id, name = name)
    }

    /// Inserts no-break characters so that no line breaks inside `12 : 234`, `1/2 × 8`, `α = 3`,
    /// `dp[1][3]` or a tuple.
    pub fn prose(&self, text: &str) -> String {
        let unbroken = |text: String, part: &str| text.replace(part, &part.replace(' ', "\u{a0}"));
        let is_a_tuple = |inside: &&str| !inside.contains(|c: char| c.is_alphabetic() || c == '(');
        let tuples = text.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        let parts = tuples.filter(is_a_tuple).filter(|_| self.words.stakes.has_tuples());
        parts.chain([" : ", " × ", "α = ", "β = "]).fold(text.replace("][", "]\u{2060}["), unbroken)
    }

    pub fn menu<T: Named + PartialEq>(&self, id: &str, values: &[T], chosen: T) -> Vec<MenuItem> {
        let item =
            |&value: &T| MenuItem::new(value.name(), self.named(id, value.name()), value == chosen);
        values.iter().map(item).collect()
    }

    pub fn code_languages(&self) -> Vec<MenuItem> {
        let item = |&language: &Language| {
            MenuItem::new(language.name(), language.title().to_owned(), language == self.link.code)
        };
        Language::ALL.iter().map(item).collect()
    }

    /// Alpha-beta's two menus, each with its key.
    pub fn conventions(&self) -> [(&'static str, Vec<MenuItem>); 2] {
        let convention = self.playback.convention;
        let orders = if self.link.tab == Tab::Practise {
            &SearchOrder::BY_POSITION
        } else {
            SearchOrder::ALL
        };
        [
            ("cut", self.menu("cut", Cut::ALL, convention.cut)),
            ("search", self.menu("search", orders, convention.order)),
        ]
    }

    /// The full game, ignoring any depth limit.
    pub fn whole_game(&self) -> &'a dyn Game {
        self.game.whole_game().unwrap_or(self.game)
    }
}
