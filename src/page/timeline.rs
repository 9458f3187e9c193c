//! A step's sentence, and the controls that go to other steps.

use askama::Template;

use super::link::pair;
use super::pane::Pane;
use super::state::Playback;
use super::{Screen, Tab};
use crate::count::grouped;
use crate::game::catalogue::leaves::LET;
use crate::named::Named;
use crate::search::steps::Trace;
use crate::words::say;

#[derive(Template)]
#[template(path = "page/timeline.html")]
pub(super) struct Timeline<'a> {
    pub screen: &'a Screen<'a>,
    pub pane: &'a Pane<'a>,
}

impl Timeline<'_> {
    /// The change that goes to a step.
    fn go_to(&self, step: u64) -> String {
        let run = &self.pane.run;
        format!("method={}&step={}&at=", run.method.name(), step.min(run.last))
    }

    /// The change that Next and Back make.
    fn go_by(&self, steps: i64) -> String {
        self.go_to(self.pane.step.number.saturating_add_signed(steps))
    }

    /// The change that opens this figure in Explore, at the same step.
    fn go_to_explore(&self) -> String {
        let Pane { run, step, .. } = self.pane;
        let Playback { convention, options, .. } = self.screen.playback;
        let keys = [
            ("tab", Tab::Explore.name()),
            ("lookahead", ""),
            (LET.name, &options.text(&LET)),
            ("cut", convention.cut.name()),
            ("search", convention.order.name()),
            ("method", run.method.name()),
            ("step", &step.number.to_string()),
            ("at", ""),
        ];
        keys.map(|(key, value)| pair(key, value)).join("&")
    }

    fn has_calls(&self) -> bool {
        self.pane.is_running && matches!(self.pane.run.trace, Trace::Calls(_))
    }

    fn go_over(&self) -> Option<String> {
        Some(self.go_to(self.pane.run.step_over(self.screen.game, &self.pane.step)?))
    }

    fn is_at_start(&self) -> bool {
        self.pane.step.number == 0
    }

    fn is_at_end(&self) -> bool {
        self.pane.step.number == self.pane.run.last
    }

    fn progress(&self) -> String {
        let Pane { run, step, .. } = self.pane;
        let Screen { game, words, .. } = self.screen;
        let id = match (run.is_vast(), self.is_at_end()) {
            (false, _) => "pane-progress",
            (true, false) => "pane-progress-vast",
            (true, true) => "pane-progress-last",
        };
        let place = say!(words, id, step = grouped(step.number), last = grouped(run.last));
        format!("{place} · {}", run.count(*game, words, step))
    }

    /// The grade of the move that leads to the selected node.
    fn grade(&self) -> Option<String> {
        let Screen { game, words, link, playback, .. } = self.screen;
        let picked = playback.selection.at.as_ref().filter(|_| link.tab == Tab::Explore)?;
        game.follow(picked).last().map(|ply| game.graded_turn(words, ply))
    }

    /// The value of the selected leaf, if it can be edited.
    fn leaf(&self) -> Option<String> {
        let Screen { game, words, link, playback, .. } = self.screen;
        let state = game.at(playback.selection.at.as_ref().filter(|_| link.tab == Tab::Explore)?);
        let can_change = game.appearance().has_editable_leaves && game.is_over(state.position);
        can_change.then(|| words.plain().number(state.value()))
    }
}
