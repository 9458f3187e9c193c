//! The labels of edges.

use petgraph::graph::EdgeIndex;

use crate::draw::scene::{Detail, Labels, Purpose, Scene};
use crate::game::{State, Wording};
use crate::tree::TreeNode;
use crate::words::say;

/// How many levels of edges say who takes what. Below the first move of each player, a number is
/// enough.
const LEVELS_IN_WORDS: u16 = 2;

/// One of the two edges where the greedy line diverges from the best line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::draw::scene) enum Fork {
    Best,
    Greedy,
}

impl Scene<'_> {
    pub(in crate::draw::scene) fn edge_label(&self, edge: EdgeIndex, fork: Option<Fork>) -> String {
        let from = &self.tree.graph[self.ends(edge).0];
        // In the graph of positions, the longest label sets the distance between all nodes.
        let is_short = self.has_short_edges()
            || if fork.is_some() { self.is_merged() } else { self.is_told_by_shapes(from) };
        let index = self.tree.graph[edge].index;
        let mut label = self.move_label(&from.state, index, is_short);
        if fork.is_some() && !label.is_empty() && self.has_a_lookalike(&from.state, index) {
            label = self.with_aside(label, &from.state, index);
        }
        let has_move = if label.is_empty() { "no" } else { "yes" };
        match fork {
            Some(Fork::Best) => say!(self.words, "label-best", has_move = has_move, what = label),
            Some(Fork::Greedy) => {
                say!(self.words, "label-greedy", has_move = has_move, what = label)
            }
            None => label,
        }
    }

    fn move_label(&self, from: &State, index: u32, is_short: bool) -> String {
        if let Some(probability) = self.game.probability(from.position, index) {
            let name = self
                .appearance
                .labels_edges
                .then(|| self.game.word(&self.words, from.position, index, Wording::Label));
            format!("{} {probability}", name.unwrap_or_default()).trim_start().to_owned()
        } else if self.style.purpose == Purpose::Task {
            let choice =
                self.game.move_at(from.position, index).filter(|_| self.properties.has_gains);
            choice.map(|choice| self.words.number(choice.gain)).unwrap_or_default()
        } else if self.has_silent_edges() {
            String::new()
        } else if is_short {
            self.game.word(&self.words, from.position, index, Wording::Label)
        } else if self.appearance.names_moves {
            self.game.turn(&self.words, from, index)
        } else {
            self.who_takes_what(from, index)
        }
    }

    /// Whether another move from the same state has the same label, as with two equal ends.
    fn has_a_lookalike(&self, from: &State, index: u32) -> bool {
        let label = |index| self.game.word(&self.words, from.position, index, Wording::Label);
        let mut others =
            self.game.moves(from.position).into_iter().filter(|other| other.index != index);
        let own = label(index);
        others.any(|other| label(other.index) == own)
    }

    /// Adds the move's detail to a label, as in "P1 takes 7 (right)".
    fn with_aside(&self, label: String, from: &State, index: u32) -> String {
        match self.game.word(&self.words, from.position, index, Wording::Aside).as_str() {
            "" => label,
            aside => format!("{label} ({aside})"),
        }
    }

    /// Whether a node's shape is enough to show who moves, because the levels above have named both
    /// players.
    fn is_told_by_shapes(&self, node: &TreeNode) -> bool {
        self.style.labels == Labels::Compact
            && node.depth >= LEVELS_IN_WORDS
            && !self.style.is_spelled_out
            && !self.tree.view.is_about_positions()
    }

    fn has_silent_edges(&self) -> bool {
        let has_no_room = self.is_merged() && self.detail == Detail::Bare;
        let are_implied = self.appearance.names_nodes && !self.appearance.labels_edges;
        has_no_room || (self.is_terse() && are_implied)
    }

    fn has_short_edges(&self) -> bool {
        let has_little_room =
            self.detail == Detail::Bare || (self.detail == Detail::Brief && self.is_merged());
        let has_sentences = self.style.labels == Labels::Full
            && self.tells_movers()
            && !self.appearance.names_nodes;
        self.is_terse() || has_little_room || (self.appearance.names_moves && !has_sentences)
    }

    /// A label that names the player and the move, such as "P1 takes 7".
    fn who_takes_what(&self, from: &State, index: u32) -> String {
        let words = &self.words;
        let what = self.game.word(words, from.position, index, Wording::Label);
        let label = match (self.mover(from), self.style.labels) {
            (None, _) => say!(words, "label-take", what = what),
            (Some(_), Labels::Classic) => {
                [self.terms.selects[from.mover()].as_str(), &what].join(" ")
            }
            (Some(_), _) => [self.terms.takes[from.mover()].as_str(), &what].join(" "),
        };
        if self.style.labels == Labels::Full { self.with_aside(label, from, index) } else { label }
    }
}
