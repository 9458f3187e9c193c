//! What an edge says of its move.

use crate::draw::scene::{Detail, Labels, Scene};
use crate::game::{State, Wording};
use crate::words::say;

impl Scene<'_> {
    pub(in crate::draw::scene) fn edge_label(&self, from: &State, index: u32) -> String {
        if let Some(probability) = self.game.probability(from.position, index) {
            probability.to_string()
        } else if self.has_silent_edges() {
            String::new()
        } else if self.has_short_edges() {
            self.game.word(&self.words, from.position, index, Wording::Label)
        } else if self.appearance.names_moves {
            self.game.turn(&self.words, from, index)
        } else {
            self.who_takes_what(from, index)
        }
    }

    fn has_silent_edges(&self) -> bool {
        let has_no_room = self.is_merged() && self.detail == Detail::Bare;
        has_no_room || (self.is_terse() && self.appearance.names_nodes)
    }

    fn has_short_edges(&self) -> bool {
        let has_little_room =
            self.detail == Detail::Bare || (self.detail == Detail::Brief && self.is_merged());
        let has_sentences = self.style.labels == Labels::Full
            && self.tells_movers()
            && !self.appearance.names_nodes;
        self.is_terse() || has_little_room || (self.appearance.names_moves && !has_sentences)
    }

    /// "P1 takes 7"
    fn who_takes_what(&self, from: &State, index: u32) -> String {
        let words = &self.words;
        let what = self.game.word(words, from.position, index, Wording::Label);
        let label = match (self.mover(from), self.style.labels) {
            (None, _) => say!(words, "label-take", what = what),
            (Some(mover), Labels::Classic) => [self.terms.selects[mover].as_str(), &what].join(" "),
            (Some(mover), _) => [self.terms.takes[mover].as_str(), &what].join(" "),
        };
        if self.style.labels != Labels::Full {
            return label;
        }
        match self.game.word(words, from.position, index, Wording::Aside).as_str() {
            "" => label,
            aside => format!("{label} ({aside})"),
        }
    }
}
