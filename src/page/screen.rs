//! The page's body: the bar at the top, and the tab below it.

use askama::Template;

use super::bar::Bar;
use super::board::Board;
use super::change::Change;
use super::export::Export;
use super::pane::{CodePart, Pane};
use super::picture::Sketch;
use super::search_controls::Slider;
use super::session::Viewports;
use super::{Link, Opened, Tab, export, practise};
use crate::draw::format::render;
use crate::draw::layout::Viewport;
use crate::error::{Remark, Result};
use crate::game::Game;
use crate::named::Named;
use crate::search::code::{self, Language};
use crate::search::steps::Method;
use crate::search::{Cut, SearchOrder};
use crate::teach::lesson::{Block, InPage, Lesson};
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

pub(super) struct Screen<'a> {
    pub link: &'a Link,
    pub opened: &'a Opened,
    pub game: &'a dyn Game,
    pub words: Words<'a>,
    /// The typed input and options, if they could not be read.
    pub draft: &'a Change,
    pub viewports: &'a Viewports,
    /// The page's address, without the part after `#`.
    pub address: &'a str,
    pub problem: Option<&'a Remark>,
    pub export: Option<&'a Export>,
    /// Whether this is the static HTML in the file, where nothing is interactive.
    pub is_still: bool,
}

#[derive(Template)]
#[template(path = "page/explore.html")]
struct ExploreTab<'a> {
    screen: &'a Screen<'a>,
    pane: Pane<'a>,
}

#[derive(Template)]
#[template(path = "page/lesson.html")]
struct LessonTab<'a> {
    screen: &'a Screen<'a>,
    lesson: &'a Lesson,
}

#[derive(Template)]
#[template(path = "page/block.html")]
struct BlockPart<'a> {
    screen: &'a Screen<'a>,
    block: &'a Block,
}

impl<'a> Screen<'a> {
    pub fn new(link: &'a Link, opened: &'a Opened) -> Result<Self> {
        let game = opened.game()?;
        let words = Words::new(&link.voice).playing_for(game.properties().stakes).typeset();
        Ok(Self {
            link,
            opened,
            game,
            words,
            draft: Change::NONE,
            viewports: &NO_VIEWPORTS,
            address: "",
            problem: None,
            export: None,
            is_still: false,
        })
    }

    pub fn draw(&self) -> Result<Markup> {
        let tab = match self.link.tab {
            _ if self.link.export.thing.is_some() => self.titled(export::draw(self)?),
            Tab::Lesson => self.lesson()?,
            Tab::Practise => self.titled(practise::draw(self)?),
            Tab::Explore => {
                let pane = Pane::new(self, self.link.method)?;
                self.titled(render(&ExploreTab { screen: self, pane })?)
            }
        };
        Ok(Markup { body: render(&Bar { screen: self })? + &tab.body, ..tab })
    }

    pub fn viewport(&self, slot: &str) -> Viewport {
        self.viewports.get(slot).copied().unwrap_or(DEFAULT_VIEWPORT)
    }

    fn titled(&self, body: String) -> Markup {
        let position = self.game.phrase(&self.words, self.game.start());
        Markup { title: format!("{position} · gametree"), body }
    }

    /// The lesson, with the parts that the link asks for.
    pub fn parts(&self) -> Result<Lesson> {
        Lesson::new(self.game, &self.words, &self.link.parts, self.link.convention)
    }

    pub fn lesson(&self) -> Result<Markup> {
        let lesson = self.parts()?;
        let body = render(&LessonTab { screen: self, lesson: &lesson })?;
        Ok(Markup { title: lesson.title, body })
    }

    pub fn say(&self, id: &str) -> String {
        say!(self.words, id)
    }

    /// Formats a message that selects its text by `$name`.
    pub fn named(&self, id: &str, name: &str) -> String {
        say!(self.words, id, name = name)
    }

    /// Inserts no-break characters so that no line breaks inside `12 : 234`, `α = 3` or `dp[1][3]`.
    pub fn prose(&self, text: &str) -> String {
        let unbroken = |text: String, part: &str| text.replace(part, &part.replace(' ', "\u{a0}"));
        [" : ", "α = ", "β = "].into_iter().fold(text.replace("][", "]\u{2060}["), unbroken)
    }

    /// One of the messages that each game has its own version of, such as `name-nim`.
    pub fn of_game(&self, topic: &str, name: &str) -> String {
        self.say(&format!("{topic}-{name}"))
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
        let convention = self.link.convention;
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

    /// The methods that suit the game.
    pub fn methods(&self) -> Vec<Method> {
        Method::ALL.iter().copied().filter(|method| method.suits(self.whole_game())).collect()
    }

    fn block(&self, block: &Block) -> Result<String> {
        render(&BlockPart { screen: self, block })
    }
}

impl ExploreTab<'_> {
    /// The method buttons. All ways of filling the DP table share one button.
    fn methods(&self) -> Vec<MenuItem> {
        let chosen = self.screen.link.method;
        let table = if chosen.fills_the_table() { chosen } else { Method::Table };
        let mut methods = self.screen.methods();
        methods.retain(|&method| method == table || !method.fills_the_table());
        let item = |method: Method| {
            let family = if method == table { Method::Table } else { method };
            MenuItem::new(
                method.name(),
                self.screen.named("method", family.name_in(self.screen.game)),
                method == chosen,
            )
        };
        methods.into_iter().map(item).collect()
    }

    /// The menu of ways to fill the DP table, if a DP method is selected and there are several.
    fn fillings(&self) -> Option<Vec<MenuItem>> {
        let chosen = self.screen.link.method;
        let mut methods = self.screen.methods();
        methods.retain(|method| method.fills_the_table());
        let is_a_choice = chosen.fills_the_table() && methods.len() > 1;
        is_a_choice.then(|| self.screen.menu("filling", &methods, chosen))
    }

    fn board(&self) -> Board<'_> {
        Board::at(self.screen, &self.pane.run.path_to(self.screen.game, &self.pane.step))
    }
}

impl BlockPart<'_> {
    fn code(&self, method: &code::Listing) -> CodePart<'_> {
        let lines = code::listing(self.screen.link.code, *method, &self.screen.words);
        CodePart {
            screen: self.screen,
            lines,
            lit: None,
            has_languages: true,
            has_conventions: false,
        }
    }
}

/// Whether a word may be too long for a column on a phone.
fn is_long_word(word: &str) -> bool {
    word.chars().filter(char::is_ascii_digit).count() > 3 || word.contains('[')
}
