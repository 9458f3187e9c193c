//! From an event to a reply: read the link, apply the change, and draw the page.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::export::Export;
use super::link::{option_pairs, pair};
use super::opened::{check_length, check_size};
use super::screen::Markup;
use super::{Link, Opened, Screen, Tab};
use crate::draw::layout::Viewport;
use crate::error::{Error, Result};
use crate::named::Named;
use crate::search::steps::Method;

/// The size of each element that holds a picture, keyed by the element's name.
pub(super) type Viewports = BTreeMap<String, Viewport>;

/// An event that the page's scripts send to the engine.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct PageEvent {
    /// The default state, which is embedded in the HTML file.
    home: String,
    /// The link to use if the address has none.
    start: String,
    /// The page's address, without the part after `#`.
    pub address: String,
    link: String,
    /// The keys to set, written as in a link.
    pub change: String,
    /// Typed input that could not be read, as the previous reply returned it.
    draft: String,
    pub viewports: Viewports,
    /// A random number, since the engine has none of its own.
    pub chance: u32,
}

#[derive(Default, Serialize)]
struct Reply {
    link: String,
    /// Typed input that could not be read. It stays in the input box until it is corrected.
    draft: String,
    /// Whether to add a history entry, so that Back returns to the page as it was before.
    adds_history: bool,
    lang: &'static str,
    title: String,
    body: String,
    export: Option<Export>,
}

/// The result of opening a link.
struct OpenedLink {
    link: Link,
    /// The original link, if its input was rejected. The input box then shows that input.
    refused: Option<Link>,
    problem: Option<Error>,
}

/// A link's input and options, as if they had just been typed.
fn as_typed(link: &Link) -> String {
    let options = option_pairs(&link.setup).into_iter().filter(|(_, value)| !value.is_empty());
    let pairs = options.map(|(key, value)| pair(key, &value));
    [pair("row", &link.row)].into_iter().chain(pairs).collect::<Vec<_>>().join("&")
}

/// The state after an event is applied, before it is drawn.
struct EventResult<'a> {
    link: Link,
    draft: &'a str,
    problem: Option<Error>,
    export: Option<Export>,
}

/// Handles the page's events. It caches the last game, so that a step costs no more than drawing
/// it.
#[derive(Default)]
pub(crate) struct Session(RefCell<Option<Rc<Opened>>>);

impl Session {
    /// Applies an event and returns the reply. Both are JSON.
    pub fn reply(&self, event: &str) -> String {
        let event: PageEvent = serde_json::from_str(event).unwrap_or_default();
        let failed = |error: Error| Reply { title: error.to_string(), ..Reply::default() };
        serde_json::to_string(&self.answer(&event).unwrap_or_else(failed)).unwrap_or_default()
    }

    fn answer(&self, event: &PageEvent) -> Result<Reply> {
        let home = Link::read(&event.home, &Link::default()).unwrap_or_default();
        let has_no_link = event.link.trim_start_matches('#').is_empty();
        let asked = if has_no_link { &event.start } else { &event.link };
        let change = Change::read(&event.change);
        let OpenedLink { link: before, refused, problem: unread } = self.arrive(asked, &home);
        let typed = refused.as_ref().map_or_else(|| event.draft.clone(), as_typed);
        // A corrected input keeps the options of the link that held it.
        let mut link =
            refused.clone().filter(|_| change.has("row")).unwrap_or_else(|| before.clone());
        let reply = self.change(&mut link, &home, &change, event).and_then(|export| {
            let problem = self.repair(&mut link)?.or(unread.filter(|_| !change.has("row")));
            let adds_history = link.is_elsewhere_than(&before);
            let replaces_the_draft = change.has("row") || !link.has_the_game_of(&before);
            let draft = if replaces_the_draft { "" } else { &typed };
            Ok(Reply {
                adds_history,
                ..self.draw(EventResult { link, draft, problem, export }, event)?
            })
        });
        // Whatever goes wrong, the last good picture stays.
        let mut reply = reply.or_else(|error| {
            let mut link = before;
            self.repair(&mut link)?;
            let draft = if change.is_typed() { &event.change } else { &typed };
            self.draw(EventResult { link, draft, problem: Some(error), export: None }, event)
        })?;
        // The address keeps a refused input until the reader replaces it.
        if let Some(refused) = refused
            .filter(|_| !reply.draft.is_empty() && (event.change.is_empty() || change.has("row")))
        {
            reply.link = refused.to_string();
        }
        Ok(reply)
    }

    /// Opens a link. If its input is rejected, an example of its game is shown instead.
    fn arrive(&self, text: &str, home: &Link) -> OpenedLink {
        let link = match Link::read(text, home) {
            Ok(link) => link,
            Err(error) => {
                return OpenedLink { link: home.clone(), refused: None, problem: Some(error) };
            }
        };
        let Err(error) = self.open(&link) else {
            return OpenedLink { link, refused: None, problem: None };
        };
        let example = Link::example(link.setup.for_another_input().without_search_controls());
        let example = Link { voice: link.voice.clone(), tab: link.tab, ..example };
        // If the example fails too, the error is in the options.
        match self.open(&example) {
            Ok(_) => OpenedLink { link: example, refused: Some(link), problem: Some(error) },
            Err(_) => OpenedLink { link: home.clone(), refused: None, problem: Some(error) },
        }
    }

    /// Resets the method or the lesson parts if the game does not support them, and returns why.
    fn repair(&self, link: &mut Link) -> Result<Option<Error>> {
        let opened = self.open(link)?;
        let refusal = opened.run(link.method, link.convention).err();
        if refusal.is_some() {
            link.method = Method::default();
            link.step = None;
        }
        let has_parts = link.tab == Tab::Lesson && !link.parts.is_empty();
        let screen = Screen::new(link, &opened)?;
        let unfit = has_parts.then(|| screen.parts().err()).flatten();
        if unfit.is_some() {
            link.parts.clear();
        }
        Ok(refusal.or(unfit))
    }

    fn draw(&self, aftermath: EventResult, event: &PageEvent) -> Result<Reply> {
        let EventResult { link, draft, problem, export } = aftermath;
        let opened = self.open(&link)?;
        let screen = Screen {
            draft: &Change::read(draft),
            viewports: &event.viewports,
            address: &event.address,
            problem: problem.as_ref().map(Error::remark),
            export: export.as_ref(),
            ..Screen::new(&link, &opened)?
        };
        let Markup { title, body } = screen.draw()?;
        let lang = link.voice.lang.name();
        let draft = draft.to_owned();
        Ok(Reply { link: link.to_string(), draft, adds_history: false, lang, title, body, export })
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
