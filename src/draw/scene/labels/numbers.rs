//! Which numbers a node shows, and which of them is bold.

use petgraph::graph::NodeIndex;

use super::{Findings, LabelLines};
use crate::count::Count;
use crate::draw::scene::{Detail, Labels, LineKind, Quantity, Scene};
use crate::game::State;
use crate::score::Prize;
use crate::search::Bound;
use crate::tree::root;
use crate::words::say;

/// The most nodes in a tree whose tuples fit side by side on a phone.
const UNSTACKED_NODES: Count = Count::of(9);

impl Scene<'_> {
    pub(super) fn add_solved_numbers(
        &self,
        index: NodeIndex,
        findings: &Findings,
        lines: &mut LabelLines,
    ) {
        let state = &self.tree.graph[index].state;
        if self.style.is_blank && !self.game.is_over(state.position) {
            // Leave an empty line to write the answer in.
            lines.push((LineKind::Pending, String::new()));
        } else if self.tree.search.is_some() && !self.game.is_over(state.position) {
            self.add_running(state, LineKind::Running, lines);
            lines.extend(findings.value.map(|found| {
                (LineKind::Value, bounded(found.bound, &self.words.signed(found.value)))
            }));
        } else if self.shows_leads() {
            self.add_lead(state, lines);
        } else if self.properties.stakes.prize == Prize::Points
            && self.properties.lookahead.is_none()
            && self.style.labels != Labels::Compact
        {
            self.add_differences(state, self.tree.hidden.contains_key(&index), lines);
        } else {
            if !self.is_bare_number(state) {
                self.add_running(state, LineKind::Running, lines);
            }
            lines.push((self.value_kind(state), self.result(index)));
        }
    }

    /// Adds a node's numbers at one step of a run. A number is bold only once the method has found
    /// it.
    pub(super) fn add_numbers_so_far(
        &self,
        state: &State,
        findings: &Findings,
        quantity: Quantity,
        lines: &mut LabelLines,
    ) {
        let part =
            if findings.value.is_some() { self.value_kind(state) } else { LineKind::Pending };
        if quantity == Quantity::RunningDifference && !self.game.is_over(state.position) {
            return self.add_running(state, part, lines);
        }
        let is_bare = self.is_bare_number(state);
        if is_bare && quantity == Quantity::Lead {
            // Nothing is left to gain, whatever the game's result.
            return lines.push((LineKind::Pending, self.words.signed(0)));
        }
        match quantity {
            _ if is_bare || self.is_compact() => {}
            // A best lead ignores the points already scored, so its name takes the place of `diff`.
            Quantity::Lead if self.properties.stakes.prize == Prize::Points => {
                lines.push((LineKind::Remark, self.terms.lead.clone()))
            }
            _ => self.add_running(state, LineKind::Running, lines),
        }
        let bound = findings.value.map_or(Bound::Exact, |found| found.bound);
        let text = bounded(bound, &self.number_so_far(state, findings, quantity));
        if self.stacks_its_payoffs(state) {
            return lines.extend(text.split(' ').map(|payoff| (part, payoff.to_owned())));
        }
        lines.push((part, text));
    }

    /// Whether a leaf's payoffs go one below another, so that a phone has room for all the leaves.
    fn stacks_its_payoffs(&self, state: &State) -> bool {
        self.is_compact()
            && self.properties.stakes.has_tuples()
            && self.game.is_over(state.position)
            && self.tree.whole_size > UNSTACKED_NODES
    }

    /// The number that a method has found, or its placeholder until then.
    fn number_so_far(&self, state: &State, findings: &Findings, quantity: Quantity) -> String {
        match findings.value {
            Some(found) if quantity == Quantity::Lead => {
                self.game.lead_text(&self.words, found.value)
            }
            Some(found) => self.written(state, found.value),
            None if self.is_given(state) => self.written(state, state.value()),
            None if findings.is_skipped => String::new(),
            None => "?".to_owned(),
        }
    }

    /// The kind of line that holds a node's value, which decides how much of it is bold.
    fn value_kind(&self, state: &State) -> LineKind {
        let mover = state.player().filter(|_| !self.game.is_over(state.position));
        if self.properties.stakes.has_tuples() { LineKind::Tuple(mover) } else { LineKind::Value }
    }

    /// A node's value, with `≈` if it comes from the evaluation function.
    fn written(&self, state: &State, value: i64) -> String {
        let number = self.words.signed(self.game.value_found(state, value));
        if self.game.is_at_depth_limit(state.position) { format!("≈ {number}") } else { number }
    }

    /// A value with its label, such as `diff +1`.
    fn termed(&self, term: &str, value: i64) -> String {
        let mut text = String::with_capacity(32);
        if self.detail != Detail::Bare && self.style.labels != Labels::Minimal {
            text = text + term + " ";
        }
        self.words.push_number(&mut text, "+", value);
        text
    }

    /// A node's minimax value, or its approximate value in a depth-limited search.
    fn result(&self, index: NodeIndex) -> String {
        let state = &self.tree.graph[index].state;
        let value = state.value();
        // The root names its value, so that a diagram makes sense without its legend.
        let is_named = index == root() || self.style.is_spelled_out;
        let is_a_final_difference =
            self.properties.has_greedy() && self.properties.stakes.prize == Prize::Points;
        if self.shows_minimax_values() && is_named {
            self.termed(&self.terms.minimax, value)
        } else if self.style.is_blank && is_a_final_difference {
            self.termed(&self.terms.running, value)
        } else if self.tells_winners() {
            let winner = self.properties.stakes.outcome(value).winner();
            winner.map_or(&self.terms.tie, |player| &self.terms.wins[player]).clone()
        } else {
            self.written(state, value)
        }
    }

    /// Adds the running difference, in a game that has one.
    fn add_running(&self, state: &State, part: LineKind, lines: &mut LabelLines) {
        let running = state.running.0;
        match self.style.labels {
            _ if self.properties.stakes.prize != Prize::Points => {}
            Labels::Classic => lines[0].1 += &format!(" ans = {}", self.words.number(running)),
            Labels::Minimal if part == LineKind::Running => {}
            _ => lines.push((part, self.termed(&self.terms.running, running))),
        }
    }

    fn add_lead(&self, state: &State, lines: &mut LabelLines) {
        let words = &self.words;
        let prize = self.properties.stakes.prize;
        // If the last move wins, the DP table scores it as 1 and the end as 0. But the end is a
        // loss for the current player.
        let is_lost = prize == Prize::Victory && self.properties.ends_empty && state.lead.0 == 0;
        let lead = if is_lost { -1 } else { state.lead.0 };
        if self.tells_winners() {
            let id = match lead {
                ..0 => "label-mover-loses",
                0 => "tie",
                1.. => "label-mover-wins",
            };
            lines.push((LineKind::Value, say!(words, id)));
        } else if prize == Prize::Points && self.style.labels == Labels::Classic {
            lines[0].1 += &format!(" dp = {}", words.number(lead));
        } else {
            lines.push((LineKind::Value, self.termed(&self.terms.lead, lead)));
        }
        if self.style.labels == Labels::Full
            && let Some((table, cell)) = self.game.cell(state.position)
        {
            lines.push((LineKind::Remark, table.name(words, cell)));
        }
    }

    fn add_differences(&self, state: &State, is_folded: bool, lines: &mut LabelLines) {
        self.add_running(state, LineKind::Value, lines);
        let is_full = self.style.labels == Labels::Full && self.tree.search.is_none();
        if is_full {
            lines.push((LineKind::Remark, self.termed(&self.terms.lead, state.lead.0)));
        }
        if is_full || (is_folded && self.style.labels != Labels::Minimal) {
            lines.push((LineKind::Final, self.termed(&self.terms.minimax, state.value())));
        }
    }
}

/// A number with the sign of its bound: `3`, `≤ 3` or `≥ 3`.
fn bounded(bound: Bound, number: &str) -> String {
    let sign = match bound {
        Bound::Exact => "",
        Bound::AtMost => "≤ ",
        Bound::AtLeast => "≥ ",
    };
    format!("{sign}{number}")
}
