//! The legend of a step's picture. It mentions only what the picture shows.

use super::{Stage, StageKind};
use crate::draw::scene::{LegendEntry, LineKind, Moment};
use crate::game::Topic;
use crate::named::Named;
use crate::score::Prize;
use crate::words::say;

#[derive(Default)]
pub(crate) struct StageKey {
    pub legend: Vec<LegendEntry>,
    pub notes: Vec<String>,
}

impl Stage<'_> {
    pub fn key(&self) -> StageKey {
        let moment = self.moment(&self.knowledge(), self.labelling.has_remarks);
        let scene = self.scene();
        let scene = scene.at(&moment);
        let mut notes = Vec::from_iter(scene.mistake_note());
        notes.extend(self.label_notes(&moment));
        notes.extend(self.what_is_left_out());
        StageKey { legend: scene.marks(), notes }
    }

    fn label_notes(&self, moment: &Moment) -> Vec<String> {
        let game = self.showing.game;
        let words = self.showing.words;
        let method = self.showing.run.method;
        let has = |kind| moment.nodes.iter().any(|node| node.has(kind));
        let mut notes = vec![say!(words, "key-bold", method = method.name())];
        if words.stakes.prize == Prize::Victory && !method.finds_values_to_go() {
            notes.push(say!(words, "note-signs"));
        }
        if has(LineKind::Running) {
            notes.push(say!(words, "note-running", labels = "compact"));
        }
        if has(LineKind::Window) {
            notes.push(say!(words, "key-window"));
        }
        if game.properties().has_gains {
            notes.push(say!(words, "key-taken"));
        }
        notes.extend(game.about(words, Topic::KeyToMoves));
        notes
    }

    fn what_is_left_out(&self) -> Option<String> {
        let id = match self.kind {
            StageKind::Whole => return None,
            StageKind::Opened if !self.tree.is_folded() => return None,
            StageKind::Opened => "note-folded-nodes",
            StageKind::Following => "key-following",
            StageKind::TwoLines => "key-two-lines",
        };
        Some(say!(self.showing.words, id))
    }
}
