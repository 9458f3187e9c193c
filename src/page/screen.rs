//! The page's body: the bar at the top, and the tab below it.

use askama::Template;

use super::board::Board;
use super::export::{Export, Kind};
use super::link::pair;
use super::pane::{CodePart, Pane};
use super::{Link, Opened, Tab, examples, practise};
use crate::draw::format::render;
use crate::error::{Remark, Result};
use crate::game::Solved;
use crate::game::catalogue::{GameName, Root};
use crate::messages::Lang;
use crate::named::Named;
use crate::search::steps::{CodeLine, Method};
use crate::search::{Cut, SearchOrder, code};
use crate::teach::lesson::{Block, Lesson};
use crate::words::{Words, say};

/// The value, the text and whether it is chosen, of each entry of a menu.
type Menu = Vec<(String, String, bool)>;

pub(super) struct Screen<'a> {
    pub link: &'a Link,
    pub opened: &'a Opened,
    pub game: &'a dyn Solved,
    pub words: Words<'a>,
    /// What the box shows, which may be an input that could not be read.
    pub typed: &'a Link,
    pub problem: Option<&'a Remark>,
    pub export: Option<&'a Export>,
    /// Whether it is drawn into the file, where nothing can be played.
    pub is_still: bool,
}

#[derive(Template)]
#[template(path = "page/bar.html")]
struct Bar<'a> {
    screen: &'a Screen<'a>,
}

#[derive(Template)]
#[template(path = "page/explore.html")]
struct Explore<'a> {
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
        let words = Words::new(&link.voice).playing_for(game.nature().stakes).typeset();
        Ok(Self {
            link,
            opened,
            game,
            words,
            typed: link,
            problem: None,
            export: None,
            is_still: false,
        })
    }

    /// The title and the body.
    pub fn draw(&self) -> Result<(String, String)> {
        let name = || format!("{} · gametree", self.game.phrase(&self.words, self.game.start()));
        let (title, tab) = match self.link.tab {
            Tab::Lesson => self.lesson()?,
            Tab::Practise => (name(), practise::draw(self)?),
            Tab::Explore => match Pane::new(self, self.link.method) {
                Ok(pane) => (name(), render(&Explore { screen: self, pane })?),
                // The game is shown even if this method cannot run on it.
                Err(error) if self.link.method != Method::default() => {
                    let link = Link { method: Method::default(), step: None, ..self.link.clone() };
                    return Screen {
                        link: &link,
                        problem: Some(error.remark()),
                        words: self.words.clone(),
                        ..*self
                    }
                    .draw();
                }
                Err(error) => return Err(error),
            },
        };
        Ok((title, render(&Bar { screen: self })? + &tab))
    }

    pub fn lesson(&self) -> Result<(String, String)> {
        let lesson = Lesson::new(self.game, &self.words, &self.link.parts, self.link.convention)?;
        let body = render(&LessonTab { screen: self, lesson: &lesson })?;
        Ok((lesson.title, body))
    }

    pub fn t(&self, id: &str) -> String {
        say!(self.words, id)
    }

    /// A message that has a version for each name.
    pub fn named(&self, id: &str, name: &str) -> String {
        say!(self.words, id, name = name)
    }

    /// Text in which no line may break inside `12 : 234` or `dp[1][3]`.
    pub fn prose(&self, text: &str) -> String {
        text.replace(" : ", "\u{a0}:\u{a0}").replace("][", "]\u{2060}[")
    }

    fn menu<T: Named + PartialEq>(&self, id: &str, chosen: T) -> Menu {
        T::ALL
            .iter()
            .map(|&value| (value.name().to_owned(), self.named(id, value.name()), value == chosen))
            .collect()
    }

    fn block(&self, block: &Block) -> Result<String> {
        render(&BlockPart { screen: self, block })
    }
}

impl Bar<'_> {
    /// Each entry's value is a whole change, since some games come in two kinds.
    fn games(&self) -> Menu {
        let (screen, setup) = (self.screen, &self.screen.link.setup);
        let kind = if setup.misere {
            "misere"
        } else if setup.root == Some(Root::Min) {
            "min"
        } else {
            setup.game.name()
        };
        let is_unread = screen.typed.row != screen.link.row && screen.typed.row.len() < 5_000;
        let offer = if is_unread {
            format!("&{}", pair("offer", &screen.typed.row))
        } else {
            String::new()
        };
        let entry = |name: &str, change: String| {
            (change + &offer, screen.named("game", name), name == kind)
        };
        let entries = GameName::ALL.iter().flat_map(|game| {
            let other = match game {
                GameName::Leaves => Some(entry("min", "game=leaves&root=min".to_owned())),
                GameName::Nim => Some(entry("misere", "game=nim&misere=1".to_owned())),
                _ => None,
            };
            [entry(game.name(), format!("game={}", game.name()))].into_iter().chain(other)
        });
        entries.collect()
    }

    /// The option that this game has a box for, with its value and its usual value.
    fn option(&self) -> Option<(&'static str, String, String)> {
        let [take, _, _, branching, _] = self.screen.typed.options();
        match self.screen.game.row().map(|row| row.game.rules) {
            Some(rules) if !rules.both_ends => Some((take.0, take.1, rules.most.to_string())),
            // Only leaves without inner brackets need to be told their shape.
            None if self.screen.game.nature().is_textbook
                && (!branching.1.is_empty() || self.screen.typed.row.matches('[').count() < 2) =>
            {
                Some((branching.0, branching.1, String::new()))
            }
            _ => None,
        }
    }

    fn examples(&self) -> impl Iterator<Item = (String, String, &'static str)> {
        let offered = examples::ALL.into_iter().filter(|(.., id)| !id.is_empty());
        offered.map(|(game, row, id)| {
            (format!("game={}&{}", game.name(), pair("row", row)), self.screen.t(id), row)
        })
    }

    fn languages(&self) -> Menu {
        let names = Lang::ALL.iter().zip(["English", "简体中文", "繁體中文"]);
        names
            .map(|(&lang, name)| {
                (lang.name().to_owned(), name.to_owned(), lang == self.screen.link.voice.lang)
            })
            .collect()
    }

    fn cause(&self, remark: &Remark) -> String {
        let cause = remark.cause(self.screen.link.voice.lang);
        match &remark.place {
            Some(place) => say!(
                self.screen.words,
                "page-place",
                cause = cause,
                line = place.line,
                column = place.column
            ),
            None => cause,
        }
    }
}

impl Explore<'_> {
    fn methods(&self) -> Menu {
        let mut methods = self.screen.menu("method", self.screen.link.method);
        methods.retain(|(name, ..)| {
            Method::from_name(name).is_some_and(|method| method.suits(self.screen.game))
        });
        methods
    }

    fn conventions(&self) -> [(&'static str, Menu); 2] {
        let convention = self.screen.link.convention;
        [
            ("cut", self.screen.menu::<Cut>("cut", convention.cut)),
            ("search", self.screen.menu::<SearchOrder>("search", convention.order)),
        ]
    }

    fn board(&self) -> Board<'_> {
        Board::at(self.screen, &self.pane.step.path)
    }
}

impl BlockPart<'_> {
    fn code(&self, method: &code::Method) -> CodePart<'_> {
        let lines =
            code::listing(self.screen.link.code, *method).iter().map(CodeLine::plain).collect();
        CodePart { screen: self.screen, lines, has_languages: true }
    }
}
