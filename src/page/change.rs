//! Applies a change from a control: it sets keys or performs an action, and clears any state that
//! no longer applies.

use super::export::{Export, Exporter};
use super::link::{checked, pairs};
use super::session::PageEvent;
use super::{Link, Session, Tab};
use crate::draw::step::{Selection, path};
use crate::error::Result;
use crate::game::Strategy;
use crate::game::catalogue::Setup;
use crate::named::Named;
use crate::rng::SeededRng;
use crate::search::steps::Method;

/// The keys of one change, with their values.
pub(super) struct Change(Vec<(String, String)>);

impl Change {
    pub const NONE: &Self = &Self(Vec::new());

    pub fn read(text: &str) -> Self {
        Self(pairs(text).collect())
    }

    pub fn get(&self, wanted: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Whether the change comes from the input box. A change from an example also sets the game.
    pub fn is_typed(&self) -> bool {
        self.has("row") && !self.has("game")
    }
}

impl Session {
    /// Applies a change to the link, and returns what to export, if anything.
    pub(super) fn change(
        &self,
        link: &mut Link,
        home: &Link,
        change: &Change,
        event: &PageEvent,
    ) -> Result<Option<Export>> {
        let before = link.clone();
        let mut export = None;
        for (key, value) in &change.0 {
            match key.as_str() {
                "game" => link.setup = Setup::of(checked(key, value, Named::from_name(value))?),
                "random" => {
                    link.setup = link.setup.for_another_input();
                    link.row =
                        (link.setup.game.random)(&mut SeededRng::new(event.chance.into(), 0));
                }
                "another" => link.practice.begin(event.chance),
                "share" => {
                    let text = format!("{}#{}", event.address, link.to_the_task());
                    export = Some(Export::Copy { text });
                }
                "press" => self.press(link, &event.viewports, path::parse(value)?)?,
                "cell" => self.press_cell(link, value)?,
                "overview" => self.press_overview(link, value)?,
                "leaf" => self.change_leaf(link, value)?,
                "sample" => self.slide_the_unknown(link, value)?,
                "save" => {
                    let opened = self.open(link)?;
                    export = Some(Exporter::new(link, &opened, &event.address)?.export(value)?);
                }
                _ => link.set(key, value)?,
            }
        }
        link.suit_the_tab();
        self.choose_input(link, &before, change);
        forget_what_is_stale(link, &before, change);
        link.keep_the_task(&before)?;
        self.suit_the_game(link, change)?;
        if change.has("finish") {
            link.step = Some(self.last_step(link)?);
        }
        let has_new_input = change.has("row") || change.has("random");
        if link.tab == Tab::Practise && (has_new_input || link.brings_an_input(&before, home)) {
            link.practise_on(self.open(link)?.game()?);
        }
        if change.has("whole") && link.selection.is_whole {
            self.check_room(link, &event.viewports)?;
        }
        Ok(export)
    }

    /// Finds an input for a game that was chosen without one.
    fn choose_input(&self, link: &mut Link, before: &Link, change: &Change) {
        let needs_no_option = before.setup == before.setup.for_another_input();
        let carries_over = needs_no_option && before.setup.game.reads_like(link.setup.game);
        if change.has("game") && !change.has("row") && !carries_over {
            link.row = link.setup.game.first_example().to_owned();
        }
        // Text that the previous game could not read may be valid for this one.
        if let Some(offer) = change.get("offer")
            && self.open(&Link { row: offer.to_owned(), ..link.clone() }).is_ok()
        {
            link.row = offer.to_owned();
        }
        // A new tree may lack the previous tree's unknown leaf or evaluations.
        if (change.is_typed() || change.has("random")) && self.open(link).is_err() {
            link.setup = link.setup.without_search_controls();
        }
    }

    fn suit_the_game(&self, link: &mut Link, change: &Change) -> Result<()> {
        if change.has("method") && !link.method.suits(self.open(link)?.game()?) {
            link.setup = link.setup.without_lookahead();
            link.suit_the_tab();
        }
        let opened = self.open(link)?;
        let game = opened.game()?;
        if !link.method.suits(game) {
            link.method = Method::default();
            link.step = None;
        }
        if change.has("method") {
            opened.run(link.method, link.convention)?;
        }
        if !game.properties().has_gains {
            link.against = Strategy::Optimal;
        }
        Ok(())
    }
}

fn forget_what_is_stale(link: &mut Link, before: &Link, change: &Change) {
    let is_new_game = !link.has_the_game_of(before);
    if is_new_game && !change.has("leaf") {
        link.selection = Selection::default();
        // These were chosen for the game that the page came with.
        link.voice.title = None;
        link.parts.clear();
    }
    if is_new_game || link.against != before.against || link.second != before.second {
        link.play.clear();
    }
    if change.has("tab") {
        link.export.thing = None;
    }
    if link.export.thing.is_none() {
        link.export.listing = None;
    }
    let is_new_run = is_new_game
        || link.setup != before.setup
        || link.method != before.method
        || link.convention != before.convention;
    if is_new_run && !["step", "overview", "leaf", "sample"].iter().any(|key| change.has(key)) {
        link.step = None;
    }
}
