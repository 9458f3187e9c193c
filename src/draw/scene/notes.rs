//! The sentences above a picture, on how to read its labels, its view and its folding.

use super::{Detail, Labels, LegendLength, Scene};
use crate::count::grouped;
use crate::game::Topic;
use crate::named::Named;
use crate::score::Prize;
use crate::search::{Convention, SearchOrder};
use crate::tree::{AlphaBetaTrace, Mark, View};
use crate::words::say;

impl Scene<'_> {
    pub fn notes(&self) -> Vec<String> {
        if self.style.legend_length() < LegendLength::LegendAndNotes {
            return Vec::new();
        } else if let Some(snapshot) = self.snapshot {
            return snapshot.notes.clone();
        }
        let words = &self.words;
        let labels = self.style.labels.name();
        let mut notes = Vec::from_iter(self.view_note());
        notes.extend(
            self.number_notes()
                .into_iter()
                .map(|id| say!(words, id, labels = labels, players = words.players())),
        );
        notes.extend(self.mistake_note());
        notes.extend(self.game.depth_limit_note(words));
        if self.labels_its_edges() {
            notes.extend(self.game.about(words, Topic::MoveLegend));
        }
        if let Some(search) = &self.tree.search {
            notes.extend(self.search_notes(search));
        }
        notes.extend(self.fold_note());
        if self.tree.is_folded() && self.has_bare_counts() {
            notes.push(say!(words, "note-folded-moves"));
        } else if self.tree.is_folded() && self.tree.view != View::Dag {
            notes.push(say!(words, "note-folded-nodes"));
        }
        notes
    }

    /// The note that gives the cost of the move marked ✗.
    pub fn mistake_note(&self) -> Option<String> {
        let cost = self.tree.greedy?.cost.filter(|_| self.names_the_fork())?;
        let is_drawn = self.tree.graph.edge_weights().any(|edge| edge.is_mistake);
        is_drawn.then(|| say!(self.words, "step-note-mistake", cost = self.words.number(cost)))
    }

    fn view_note(&self) -> Option<String> {
        let words = &self.words;
        let id = match self.tree.view {
            View::Memo => "note-memo",
            View::Strategy => "note-strategy",
            _ => return None,
        };
        let top = self.tree.top();
        let player = self.game.strategist(top);
        let outcome = words.outcome_for(player, top.value());
        Some(say!(words, id, who = words.name(player), outcome = outcome))
    }

    /// The messages that say what the numbers in the nodes are.
    fn number_notes(&self) -> Vec<&'static str> {
        let is_searched = self.tree.search.is_some();
        match self.properties.stakes.prize {
            prize if self.properties.lookahead.is_some() => {
                let has_differences =
                    prize == Prize::Points && self.style.labels != Labels::Minimal;
                let notes =
                    [(has_differences, "note-running"), (!self.style.is_blank, "note-payoff")];
                notes.into_iter().filter_map(|(applies, id)| applies.then_some(id)).collect()
            }
            Prize::Points if self.style.is_blank => vec!["note-blank"],
            Prize::Victory if self.style.is_blank && !self.tells_winners() => vec!["note-signs"],
            _ if self.style.is_blank => Vec::new(),
            _ if self.shows_leads() => vec![self.lead_note()],
            _ if self.shows_minimax_values() => vec![
                if self.detail == Detail::Bare { "note-running-bare" } else { "note-running" },
                if self.style.is_spelled_out { "note-minimax" } else { "note-minimax-bold" },
            ],
            Prize::Points => self.difference_notes(),
            Prize::Victory if self.tells_winners() => vec!["note-pile"],
            Prize::Victory => vec!["note-signs"],
            Prize::Payoff if is_searched => Vec::new(),
            Prize::Payoff if !self.properties.stakes.has_tuples() => vec!["note-payoff"],
            Prize::Payoff if self.style.is_spelled_out => vec!["note-tuples"],
            Prize::Payoff => vec!["note-tuples", "note-tuples-bold"],
        }
    }

    fn lead_note(&self) -> &'static str {
        if self.style.labels == Labels::Minimal {
            "note-minimal-lead"
        } else if self.names_by_index() {
            "note-bare-dag"
        } else if self.tells_winners() {
            "note-winning"
        } else {
            "note-lead"
        }
    }

    fn difference_notes(&self) -> Vec<&'static str> {
        let is_searched = self.tree.search.is_some();
        if self.style.labels == Labels::Minimal {
            return vec![if is_searched { "note-minimal-leaves" } else { "note-minimal" }];
        }
        let is_full = self.style.labels == Labels::Full;
        let mut notes = Vec::new();
        if self.detail != Detail::Bare {
            notes.push("note-running");
        }
        if is_searched {
            return notes;
        }
        if self.detail == Detail::Bare {
            notes.push("note-bare-tree");
        } else if is_full || self.tree.is_folded() {
            notes.push("note-minimax");
        }
        if is_full {
            notes.push("note-lead");
        }
        notes
    }

    /// Whether the edges have labels, so that a note on how to read moves is useful.
    fn labels_its_edges(&self) -> bool {
        let is_cut_down =
            self.detail == Detail::Bare && (self.is_merged() || !self.appearance.names_moves);
        !self.is_tangled() && !is_cut_down
    }

    fn search_notes(&self, search: &AlphaBetaTrace) -> [String; 2] {
        let words = &self.words;
        let all = search.leaves.to_string();
        let Convention { cut, order } = search.convention;
        let read = match search.leaves_read {
            Some(read) => say!(
                words,
                "note-read",
                n = search.leaves.exact().unwrap_or(0),
                read = read.to_string(),
                all = all
            ),
            None => say!(words, "note-unsearched"),
        };
        let skips = self.tree.graph.node_weights().any(|node| node.mark == Mark::Pruned);
        let nothing = (!skips && self.tree.is_folded()).then(|| say!(words, "note-nothing-pruned"));
        let how = say!(words, "note-alphabeta", cut = cut.name(), order = order.name());
        let is_reordered = !SearchOrder::BY_POSITION.contains(&order);
        let reordered = is_reordered.then(|| say!(words, "note-reordered"));
        let sentences = [Some(how), Some(read), nothing, reordered, self.game.bounds_note(words)];
        [words.join(sentences.into_iter().flatten()), say!(words, "note-window")]
    }

    pub fn fold_note(&self) -> Option<String> {
        let shown = grouped(self.tree.graph.node_count());
        let all = self.tree.whole_size.to_string();
        let values = if self.tree.has_exact_values(self.game) { "exact" } else { "other" };
        (self.tree.is_folded() && !self.style.is_bare)
            .then(|| say!(self.words, "note-folded", shown = shown, all = all, values = values))
    }
}
