//! The legend of a step's picture. It mentions only what the picture shows.

use super::{Stage, StageKind};
use crate::draw::scene::{LegendEntry, LineKind, Snapshot};
use crate::game::Topic;
use crate::named::Named;
use crate::score::Prize;
use crate::words::say;

#[derive(Default)]
pub(crate) struct StepLegend {
    pub legend: Vec<LegendEntry>,
    pub notes: Vec<String>,
}

impl Stage<'_> {
    pub fn legend(&self) -> StepLegend {
        let snapshot = self.snapshot(&self.status(), self.labelling.has_remarks);
        let scene = self.scene();
        let scene = scene.at(&snapshot);
        let mut notes = Vec::from_iter(scene.mistake_note());
        notes.extend(self.label_notes(&snapshot));
        notes.extend(self.what_is_left_out());
        StepLegend { legend: scene.marks(), notes }
    }

    fn label_notes(&self, snapshot: &Snapshot) -> Vec<String> {
        let game = self.step_view.game;
        let words = self.step_view.words;
        let method = self.step_view.run.method;
        let has = |kind| snapshot.nodes.iter().any(|node| node.has(kind));
        let mut notes = vec![say!(words, "step-note-bold", method = method.name())];
        if words.stakes.prize == Prize::Victory && !method.finds_leads() {
            notes.push(say!(words, "note-signs"));
        }
        if has(LineKind::Running) {
            notes.push(say!(words, "note-running", labels = "compact"));
        }
        if has(LineKind::Window) {
            notes.push(say!(words, "step-note-window"));
        }
        if game.properties().has_gains && !game.appearance().names_moves {
            notes.push(say!(words, "step-note-taken"));
        }
        notes.extend(game.about(words, Topic::MoveLegend));
        notes
    }

    fn what_is_left_out(&self) -> Option<String> {
        let id = match self.kind {
            StageKind::Whole => return None,
            StageKind::Opened if !self.tree.is_folded() => return None,
            StageKind::Opened => "note-folded-nodes",
            StageKind::Following => "step-note-following",
            StageKind::TwoLines => "step-note-two-lines",
        };
        Some(say!(self.step_view.words, id))
    }
}
