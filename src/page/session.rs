//! From an event to a reply: read the link, apply the change, and draw the page.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::export::Export;
use super::opened::{check_length, check_size};
use super::screen::Markup;
use super::{Link, Opened, Screen};
use crate::error::{Error, Result};
use crate::named::Named;

/// What the scripts send.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct PageEvent {
    /// The link that the file was written with.
    home: String,
    link: String,
    /// The keys to set, written as in a link.
    pub change: String,
    /// A random number, since the engine has none of its own.
    pub chance: u32,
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

/// Keeps the last game, so that a step costs no more than drawing it.
#[derive(Default)]
pub(crate) struct Session(RefCell<Option<Rc<Opened>>>);

impl Session {
    /// Both the event and the reply are JSON.
    pub fn reply(&self, event: &str) -> String {
        let event: PageEvent = serde_json::from_str(event).unwrap_or_default();
        let reply = self.answer(&event).unwrap_or_else(|error| Reply::failed(&error));
        serde_json::to_string(&reply).unwrap_or_default()
    }

    fn answer(&self, event: &PageEvent) -> Result<Reply> {
        let home = Link::read(&event.home, &Link::default()).unwrap_or_default();
        // A link that cannot be opened gives the page's own game, and the reason.
        let (before, problem) = match self.read(&event.link, &home) {
            Ok(link) => (link, None),
            Err(error) => (home, Some(error)),
        };
        let mut wanted = before.clone();
        let reply = self.change(&mut wanted, event).and_then(|export| {
            let markup = self.draw(&wanted, &wanted, problem.as_ref(), export.as_ref())?;
            let is_new_place = wanted.is_elsewhere_than(&before);
            Ok(Reply { is_new_place, export, ..Reply::new(&wanted, markup) })
        });
        // Whatever goes wrong, the last good picture stays.
        reply.or_else(|error| {
            Ok(Reply::new(&before, self.draw(&before, &wanted, Some(&error), None)?))
        })
    }

    fn read(&self, text: &str, home: &Link) -> Result<Link> {
        let link = Link::read(text, home)?;
        self.open(&link)?;
        Ok(link)
    }

    /// The box shows what was `typed`, even if that could not be read.
    fn draw(
        &self,
        link: &Link,
        typed: &Link,
        problem: Option<&Error>,
        export: Option<&Export>,
    ) -> Result<Markup> {
        let opened = self.open(link)?;
        let problem = problem.map(Error::remark);
        Screen { typed, problem, export, ..Screen::new(link, &opened)? }.draw()
    }

    pub(super) fn open(&self, link: &Link) -> Result<Rc<Opened>> {
        let last = self.0.borrow().clone();
        if let Some(opened) = last.filter(|opened| opened.is_of(link)) {
            return Ok(opened);
        }
        check_length(&link.row)?;
        let opened = Opened::read(link)?;
        check_size(&opened.instance)?;
        opened.game()?;
        Ok(self.0.borrow_mut().insert(Rc::new(opened)).clone())
    }
}

impl Reply {
    fn new(link: &Link, Markup { title, body }: Markup) -> Self {
        let lang = link.voice.lang.name();
        Self { link: link.to_string(), is_new_place: false, lang, title, body, export: None }
    }

    /// Not even the last good picture could be drawn.
    fn failed(error: &Error) -> Self {
        Self {
            link: String::new(),
            is_new_place: false,
            lang: "en",
            title: error.to_string(),
            body: String::new(),
            export: None,
        }
    }
}
