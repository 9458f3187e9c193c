//! The text of nodes and edges, in a solved tree and at a step of a run.

mod edge;
mod node;
mod numbers;

pub(super) use edge::Fork;
pub(crate) use node::{Findings, PruningReason};

use super::{Detail, Labels, LineKind, Purpose, Scene};
use crate::score::{ByPlayer, Player, Prize};
use crate::tree::View;
use crate::words::{Words, say};

pub(crate) type LabelLines = Vec<(LineKind, String)>;

/// The words that labels are made of, looked up once because a tree may have millions of labels.
#[derive(Clone)]
pub(super) struct Terms {
    running: String,
    lead: String,
    minimax: String,
    takes: ByPlayer<String>,
    selects: ByPlayer<String>,
    wins: ByPlayer<String>,
    tie: String,
}

impl Terms {
    pub fn new(words: &Words) -> Self {
        let selects = |player: Player| {
            let name = match words.voice.players {
                Some(_) => words.name(player).to_owned(),
                None => say!(words, "label-classic-player", n = player.number()),
            };
            format!("{name} {}", say!(words, "label-select"))
        };
        let takes = |player| say!(words, "label-who-takes", who = words.name(player));
        Self {
            running: say!(words, "label-running"),
            lead: say!(words, "label-lead"),
            minimax: say!(words, "label-minimax"),
            takes: ByPlayer(Player::BOTH.map(takes)),
            selects: ByPlayer(Player::BOTH.map(selects)),
            wins: ByPlayer(Player::BOTH.map(|player| words.winner(player.signed(1)))),
            tie: words.winner(0),
        }
    }
}

impl Scene<'_> {
    /// Whether the scene shows one step of a run.
    pub fn is_stage(&self) -> bool {
        matches!(self.style.purpose, Purpose::Stage(_))
    }

    /// Whether the scene shows a step in a small viewport, as on a phone.
    pub fn is_compact(&self) -> bool {
        self.is_stage() && self.detail == Detail::Bare
    }

    /// Whether nodes and edges say as little as they can.
    pub fn is_terse(&self) -> bool {
        self.style.labels == Labels::Minimal || self.is_stage()
    }

    /// Whether each node has its running difference, and below that its minimax value in bold.
    pub(super) fn shows_minimax_values(&self) -> bool {
        self.style.labels == Labels::Compact
            && self.properties.stakes.prize == Prize::Points
            && self.properties.lookahead.is_none()
            && self.tree.search.is_none()
            && !self.style.is_blank
            && !self.shows_leads()
    }

    /// Whether values have no label, so that only bold text distinguishes them. Formats in which
    /// bold needs markup use it only in this case.
    pub fn tells_by_bold(&self) -> bool {
        self.shows_minimax_values()
            || self.tree.search.is_some()
            || self.snapshot.is_some()
            || self.appearance.is_textbook_tree
            || self.properties.lookahead.is_some()
            || self.detail == Detail::Bare
            || (self.is_terse() && self.shows_leads())
    }

    /// Whether folded nodes in the graph of positions show only a count, with a note to say that it
    /// counts moves.
    pub(super) fn has_bare_counts(&self) -> bool {
        self.is_merged() && self.properties.lattice.is_none() && self.detail != Detail::Normal
    }

    /// Whether a position is written as the indices of its ends, such as `1..3`.
    pub(super) fn names_by_index(&self) -> bool {
        self.detail == Detail::Bare
            && self.tree.view == View::Dag
            && self.properties.lattice.is_some()
            && self.properties.stakes.prize == Prize::Points
            && self.style.labels != Labels::Minimal
    }

    /// Whether results are written as words such as "P1 wins", rather than as +1, 0 and −1.
    pub(super) fn tells_winners(&self) -> bool {
        self.properties.stakes.prize == Prize::Victory
            && !self.is_terse()
            && self.tree.search.is_none()
    }
}
