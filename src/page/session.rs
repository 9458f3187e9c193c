//! From an event to a reply: read the link, apply the change, and draw the page.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::arrival::Arrival;
use super::change::Change;
use super::export::{Address, Export};
use super::opened::{check_length, check_size};
use super::screen::Markup;
use super::{Input, Link, Opened, Screen, Tab};
use crate::draw::layout::Viewport;
use crate::error::{Error, Result};
use crate::named::Named;

/// How many solved games are cached: the input, its variants in two tabs, and a task.
const CACHED_GAMES: usize = 4;

/// The size of each element that holds a picture, keyed by the element's name.
pub(super) type Viewports = BTreeMap<String, Viewport>;

/// An event that the page's scripts send to the engine.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct PageEvent {
    /// The default state, which is embedded in the HTML file.
    home: String,
    /// The change to make if the address has no link.
    pub start: String,
    pub address: Address,
    pub link: String,
    /// The keys to set, written as in a link.
    change: String,
    /// Typed input that could not be read, as the previous reply returned it.
    draft: String,
    pub viewports: Viewports,
    /// A random number, since the engine has none of its own.
    pub chance: u32,
    /// Whether a class is watching, which must not see an answer early.
    pub is_presenting: bool,
}

#[derive(Default, Serialize)]
struct Reply {
    link: String,
    /// Typed input that could not be read. It stays in the editor until it is corrected.
    draft: String,
    /// Whether to add a history entry, so that Back returns to the page as it was before.
    adds_history: bool,
    lang: &'static str,
    title: String,
    body: String,
    export: Option<Export>,
}

/// The state after an event is applied, before it is drawn.
struct Outcome {
    link: Link,
    draft: String,
    problem: Option<Error>,
    export: Option<Export>,
}

/// Handles the page's events. It caches the last games, so that a step costs no more than drawing
/// it.
#[derive(Default)]
pub(crate) struct Session(RefCell<Vec<Rc<Opened>>>);

impl Session {
    /// Applies an event and returns the reply. Both are JSON.
    pub fn reply(&self, event: &str) -> String {
        let event: PageEvent = serde_json::from_str(event).unwrap_or_default();
        let (home, _) = Link::read(&event.home, &Link::default());
        // No link leaves the page blank.
        let at_home = |error| {
            let (link, draft) = (home.clone(), String::new());
            self.draw(Outcome { link, draft, problem: Some(error), export: None }, &event)
        };
        let failed = |error: Error| Reply { title: error.to_string(), ..Reply::default() };
        let reply = self.answer(&event, &home).or_else(at_home).unwrap_or_else(failed);
        serde_json::to_string(&reply).unwrap_or_default()
    }

    /// Applies the event's change entirely or, if any of it fails, not at all.
    fn answer(&self, event: &PageEvent, home: &Link) -> Result<Reply> {
        let Arrival { link: before, refused, problem } = self.arrive(event, home)?;
        let draft = refused.as_ref().map_or_else(|| event.draft.clone(), |it| it.input.to_link());
        let mut change = Change::read(&event.change);
        if !draft.is_empty() && change.uses_the_input() {
            change = Change::default();
        }

        let mut link = before.clone();
        let changed = self.change(&mut link, home, &change, event).and_then(|effect| {
            let adds_history = !link.is_embedded && is_elsewhere(&link, &before);
            let (draft, problem) = match change.settles_the_draft() {
                true => (String::new(), effect.notice),
                false => (draft.clone(), problem),
            };
            let outcome = Outcome { link, draft, problem, export: effect.export };
            Ok(Reply { adds_history, ..self.draw(outcome, event)? })
        });
        let mut reply = changed.or_else(|error| {
            let draft = if change.is_typed() { event.change.clone() } else { draft };
            self.draw(Outcome { link: before, draft, problem: Some(error), export: None }, event)
        })?;
        // The address keeps an invalid input until the reader does something.
        if let Some(refused) = refused.filter(|_| event.change.is_empty()) {
            reply.link = refused.to_string();
        }
        Ok(reply)
    }

    fn draw(&self, outcome: Outcome, event: &PageEvent) -> Result<Reply> {
        let Outcome { link, draft, problem, export } = outcome;
        let typed = &Change::read(&draft);
        let mistyped = typed.input(&link.input).and_then(|input| self.open(&input)).err();
        let problem = mistyped.or(problem);
        let opened = self.shown(&link)?;
        let screen = Screen {
            draft: typed,
            viewports: &event.viewports,
            address: &event.address,
            problem: problem.as_ref().map(Error::remark),
            export: export.as_ref(),
            ..Screen::new(&link, &opened)?
        };
        let Markup { title, body } = screen.draw(self)?;
        let lang = link.voice.lang.name();
        Ok(Reply { link: link.to_string(), draft, adds_history: false, lang, title, body, export })
    }

    /// The game that the open tab's figure shows.
    pub(super) fn shown(&self, link: &Link) -> Result<Rc<Opened>> {
        let input = match (link.shown_tab(), link.practise.current()) {
            (Tab::Practise, Some(attempt)) => &self.pose(attempt, &link.input)?.input,
            _ => &link.input,
        };
        self.open(&link.playback().applied_to(input))
    }

    /// Reads and solves an input, unless it is cached.
    pub(super) fn open(&self, input: &Input) -> Result<Rc<Opened>> {
        let mut cache = self.0.borrow_mut();
        let opened = match cache.iter().position(|opened| opened.input == *input) {
            Some(index) => cache.remove(index),
            None => {
                check_length(input)?;
                let opened = Opened::read(input)?;
                check_size(&opened.instance)?;
                opened.game()?;
                Rc::new(opened)
            }
        };
        cache.insert(0, opened.clone());
        cache.truncate(CACHED_GAMES);
        Ok(opened)
    }
}

/// Whether the reader has gone to another place, rather than taken a step or typed an answer.
fn is_elsewhere(link: &Link, before: &Link) -> bool {
    let search = |link: &Link| (link.explore.method, link.explore.depth_limit());
    let has_another_task = match (link.practise.current(), before.practise.current()) {
        (Some(attempt), Some(earlier)) => !attempt.has_the_task_of(earlier),
        _ => false,
    };
    link.input != before.input
        || link.tab != before.tab
        || link.export.thing.is_some() != before.export.thing.is_some()
        || link.voice.lang != before.voice.lang
        || search(link) != search(before)
        || has_another_task
}
