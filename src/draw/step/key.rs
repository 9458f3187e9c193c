//! How to read a step's picture. It mentions only what the picture shows.

use super::two_lines::TwoLines;
use super::{Stage, StageKind};
use crate::draw::scene::{LegendEntry, LineKind, Moment, Role, Sample, Stroke};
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
        let lines = self.showing.two_lines();
        let scene = self.scene();
        let has_role = |role: &Role| moment.nodes.iter().any(|node| node.role == *role);
        let nodes =
            Role::ALL.into_iter().filter(has_role).filter_map(|role| scene.node_entry(role));
        let strokes = Stroke::ALL.into_iter().filter(|stroke| moment.strokes.contains(stroke));
        let edges = strokes.filter_map(|stroke| self.edge_entry(stroke, lines.as_ref()));

        let mut notes = Vec::from_iter(self.mistake_note(&moment, lines.as_ref()));
        notes.extend(self.label_notes(&moment));
        notes.extend(self.what_is_left_out());
        StageKey { legend: nodes.chain(edges).collect(), notes }
    }

    fn edge_entry(&self, stroke: Stroke, lines: Option<&TwoLines>) -> Option<LegendEntry> {
        let id = match (stroke, lines) {
            (Stroke::Best, None) => "legend-picked",
            (Stroke::Best, Some(lines)) if lines.best == lines.greedy => "legend-best-and-greedy",
            (Stroke::Best, Some(_)) => "legend-best",
            (Stroke::Greedy, Some(lines)) => match (lines.both_greedy, lines.shared()) {
                (false, 0) => "legend-greedy",
                (false, _) => "legend-greedy-differs",
                (true, 0) => "legend-both-greedy",
                (true, _) => "legend-both-greedy-differs",
            },
            _ => return None,
        };
        Some(LegendEntry { sample: Sample::Edge(stroke), text: say!(self.showing.words, id) })
    }

    fn mistake_note(&self, moment: &Moment, lines: Option<&TwoLines>) -> Option<String> {
        let words = self.showing.words;
        let mistake = moment.mistake.and(lines?.mistake)?;
        Some(say!(words, "key-mistake", cost = words.number(mistake.cost)))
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
