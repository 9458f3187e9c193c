//! The offline page. The link holds its state, and a control only says which keys it sets.
//!
//! [`Session::reply`] applies such a change and draws the whole page anew. The scripts pass events
//! in and put the reply on screen, so every rule, label and sentence stays here.

mod bar;
mod board;
#[cfg(target_family = "wasm")]
mod engine;

mod export;
#[cfg(not(target_family = "wasm"))]
mod file;
mod link;
mod pane;
mod practise;
mod screen;
mod verbs;

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use export::Export;
#[cfg(not(target_family = "wasm"))]
pub(crate) use file::file;
pub(crate) use link::{Link, Tab};
use screen::Screen;

use crate::count::grouped;
use crate::error::{Remark, Result, fail};
use crate::game::Shown;
use crate::game::catalogue::{Instance, Setup};
use crate::named::Named;
use crate::search::Convention;
use crate::search::steps::{Method, Run};

/// The most numbers in a row, and the most characters that the input may take in a link.
const ROW_LIMIT: usize = 1_000;
const TEXT_LIMIT: usize = 50_000;

/// What the scripts send.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    /// The link that the file was written with.
    home: String,
    link: String,
    /// The keys to set, written as in a link.
    change: String,
    /// A random number, since the engine has none of its own.
    chance: u32,
}

#[derive(Serialize)]
struct Reply {
    link: String,
    /// Whether Back should lead to the page as it was before.
    is_new_place: bool,
    lang: &'static str,
    title: String,
    body: String,
    export: Option<Export>,
}

type Way = (Method, Convention);

/// A game that has been read and solved, with the runs that were asked for.
struct Opened {
    source: (Setup, String),
    instance: Instance,
    notices: Vec<Remark>,
    runs: RefCell<Vec<(Way, Result<Rc<Run>>)>>,
}

/// Keeps the last game, so that a step costs no more than drawing it.
#[derive(Default)]
pub(crate) struct Session(RefCell<Option<Rc<Opened>>>);

impl Session {
    /// From an event to a reply, both in JSON.
    pub fn reply(&self, event: &str) -> String {
        let event: Event = serde_json::from_str(event).unwrap_or_default();
        let reply = self.answer(&event).unwrap_or_else(|error| {
            let (link, title) = (String::new(), error.to_string());
            Reply {
                link,
                is_new_place: false,
                lang: "en",
                title,
                body: String::new(),
                export: None,
            }
        });
        serde_json::to_string(&reply).unwrap_or_default()
    }

    fn answer(&self, event: &Event) -> Result<Reply> {
        let home = Link::read(&event.home, &Link::default()).unwrap_or_default();
        let opening =
            Link::read(&event.link, &home).and_then(|link| self.open(&link).map(|_| link));
        let (before, problem) = match opening {
            Ok(link) => (link, None),
            Err(error) => (home, Some(error)),
        };
        let mut wanted = before.clone();
        let changed = self.change(&mut wanted, event).and_then(|export| {
            Ok((self.draw(&wanted, &wanted, problem.as_ref(), export.as_ref())?, export))
        });
        // Whatever goes wrong, the last good picture stays.
        let (link, (title, body), export) = match changed {
            Ok((drawn, export)) => (&wanted, drawn, export),
            Err(error) => (&before, self.draw(&before, &wanted, Some(&error), None)?, None),
        };
        Ok(Reply {
            link: link.to_string(),
            is_new_place: link.is_elsewhere_than(&before),
            lang: link.voice.lang.name(),
            title,
            body,
            export,
        })
    }

    /// The title and the body. The box shows what was `typed`, even if that could not be read.
    fn draw(
        &self,
        link: &Link,
        typed: &Link,
        problem: Option<&crate::Error>,
        export: Option<&Export>,
    ) -> Result<(String, String)> {
        let opened = self.open(link)?;
        Screen {
            typed,
            problem: problem.map(crate::Error::remark),
            export,
            ..Screen::new(link, &opened)?
        }
        .draw()
    }

    fn open(&self, link: &Link) -> Result<Rc<Opened>> {
        let known = self.0.borrow().clone();
        if let Some(opened) =
            known.filter(|opened| opened.source.0 == link.setup && opened.source.1 == link.row)
        {
            return Ok(opened);
        }
        check_length(&link.row)?;
        let opened = Opened::read(link)?;
        check_size(&opened.instance)?;
        opened.game()?;
        Ok(self.0.borrow_mut().insert(Rc::new(opened)).clone())
    }
}

fn check_length(text: &str) -> Result<()> {
    if text.len() > TEXT_LIMIT || link::pair("", text).len() > TEXT_LIMIT {
        fail!("page-text-limit", limit = grouped(TEXT_LIMIT));
    }
    Ok(())
}

fn check_size(instance: &Instance) -> Result<()> {
    match instance {
        Instance::Row(game, _) if game.len() > ROW_LIMIT => {
            fail!("page-row-limit", limit = grouped(ROW_LIMIT), len = grouped(game.len()))
        }
        _ => Ok(()),
    }
}

impl Opened {
    fn read(link: &Link) -> Result<Self> {
        let mut notices = Vec::new();
        let instance = link.setup.read(&link.row, &mut notices)?;
        Ok(Self {
            source: (link.setup.clone(), link.row.clone()),
            instance,
            notices,
            runs: RefCell::default(),
        })
    }

    fn game(&self) -> Result<&dyn Shown> {
        self.instance.solved()
    }

    fn run(&self, method: Method, convention: Convention) -> Result<Rc<Run>> {
        let key =
            (method, if method == Method::AlphaBeta { convention } else { Convention::default() });
        if let Some((_, run)) = self.runs.borrow().iter().find(|(known, _)| *known == key) {
            return run.clone();
        }
        let run = Run::new(self.game()?, key.0, key.1).map(Rc::new);
        self.runs.borrow_mut().push((key, run.clone()));
        run
    }
}
