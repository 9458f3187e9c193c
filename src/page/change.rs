//! Applies a change from a control. A control can replace the input, or change the open tab's state.

use super::export::{Export, Exporter};
use super::link::keys::{PLAYBACK, find};
use super::link::{named, pairs};
use super::session::PageEvent;
use super::{Input, Link, Session, Tab};
use crate::draw::step::path;
use crate::error::{Error, Result};
use crate::game::catalogue::Setup;

/// The keys of one change, with their values.
#[derive(Default)]
pub(super) struct Change(Vec<(String, String)>);

/// What a change gives the reader, besides the new state.
#[derive(Default)]
pub(super) struct Effect {
    pub export: Option<Export>,
    /// Why a setting could not be kept for a new input.
    pub notice: Option<Error>,
}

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

    /// Whether the change comes from the editor. A change from an example also sets the game.
    pub fn is_typed(&self) -> bool {
        self.has("row") && !self.has("game")
    }

    /// Whether the change replaces or discards any invalid text in the editor.
    pub fn settles_the_draft(&self) -> bool {
        ["row", "game", "random", "restore"].iter().any(|key| self.has(key))
    }

    /// Whether the change works on the input, and so must wait while the editor has an error.
    pub fn uses_the_input(&self) -> bool {
        !self.settles_the_draft() && self.0.iter().any(|(key, _)| key != "lang" && key != "tab")
    }

    /// The input after the change's keys are set. Another game starts without options.
    pub fn input(&self, old: &Input) -> Result<Input> {
        let mut input = old.clone();
        if let Some(game) = self.get("game") {
            input.setup = Setup::of(named("game", game)?);
        }
        self.0.iter().try_for_each(|(key, value)| input.set(key, value))?;
        Ok(input)
    }
}

impl Session {
    pub(super) fn change(
        &self,
        link: &mut Link,
        home: &Link,
        change: &Change,
        event: &PageEvent,
    ) -> Result<Effect> {
        let input = self.chosen_input(link, change, event.chance)?;
        let mut effect =
            Effect { notice: self.replace_input(link, input, home)?, ..Effect::default() };
        for (key, value) in change.0.iter().filter(|(key, _)| !Input::has_key(key)) {
            match key.as_str() {
                "save" => {
                    let opened = self.shown(link)?;
                    effect.export =
                        Some(Exporter::new(link, &opened, &event.address)?.export(value)?);
                }
                "share" => effect.export = Some(event.address.share_the_task(&link.to_share())?),
                "leaf" => self.change_leaf(link, home, value, event)?,
                _ => self.act(link, key, value, event)?,
            }
        }
        Ok(effect)
    }

    /// Applies one key of a change, other than the input's.
    fn act(&self, link: &mut Link, key: &str, value: &str, event: &PageEvent) -> Result<()> {
        match key {
            "tab" => {
                (link.tab, link.export.thing) = (named(key, value)?, None);
                if link.tab == Tab::Practise && link.practise.current().is_none() {
                    self.begin_on_the_input(link, false)?;
                }
            }
            "press" => self.press(link, &event.viewports, path::parse(value)?)?,
            "cell" => self.press_cell(link, value)?,
            "overview" => self.press_overview(link, value)?,
            "sample" => self.slide_the_unknown(link, value, event)?,
            "roll" => self.let_chance_decide(link, event.chance)?,
            "finish" => link.playback_mut().step = Some(self.last_step(link)?),
            // An example may bring a depth limit while another tab is open.
            "lookahead" if link.tab != Tab::Explore => link.set(key, value)?,
            _ if let Some(known) = find(PLAYBACK, key) => {
                let playback = link.playback_mut();
                let before = playback.clone();
                (known.set)(playback, key, value)?;
                if !playback.has_the_run_of(&before) {
                    playback.step = None;
                }
                if key == "whole" && playback.selection.is_whole {
                    self.check_room(link, &event.viewports)?;
                }
            }
            _ if link.tab == Tab::Practise => self.practise(link, key, value, event.chance)?,
            _ => link.set(key, value)?,
        }
        Ok(())
    }
}
