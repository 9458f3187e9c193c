//! A node's label, from the top: its position, its numbers, and what a method has done there.

use petgraph::graph::NodeIndex;

use super::LabelLines;
use crate::count::Count;
use crate::draw::scene::{Detail, Labels, LineKind, Purpose, Scene};
use crate::game::{Label, State, TableCell};
use crate::score::{NodeKind, Player, Prize};
use crate::search::steps::Bounded;
use crate::search::{Cut, Window};
use crate::tree::{Mark, View, root};
use crate::words::say;

/// What a method has found about a node, either at one step or at the end of its run.
#[derive(Clone, Default)]
pub(crate) struct Findings {
    pub value: Option<Bounded>,
    /// α and β on entering the node.
    pub window: Option<Window>,
    pub cut: Option<PruningReason>,
    pub is_hit: bool,
    pub is_skipped: bool,
}

/// The reason why alpha-beta prunes a node's remaining children.
#[derive(Clone, Copy)]
pub(crate) struct PruningReason {
    pub rule: Cut,
    /// The value that crossed α or β, if the search was run to find it.
    pub value: Option<i64>,
}

impl Scene<'_> {
    pub fn node_label(&self, index: NodeIndex, findings: &Findings) -> LabelLines {
        let state = &self.tree.graph[index].state;
        let mut lines = Vec::with_capacity(4);
        match self.style.purpose {
            _ if let Some(name) = self.hidden_unknown(state) => {
                self.add_unknown(state, name, &mut lines)
            }
            Purpose::Task => self.add_given(state, &mut lines),
            Purpose::Diagram => {
                self.add_position(state, &mut lines);
                self.add_solved_numbers(index, findings, &mut lines);
                self.add_remarks(state, findings, &mut lines);
                lines.extend(self.leaves_read_line(index));
                lines.extend(self.folded_line(index));
            }
            // The remarks come last, so that no line moves when one appears.
            Purpose::Stage(quantity) => {
                self.add_position(state, &mut lines);
                self.add_numbers_so_far(state, findings, quantity, &mut lines);
                lines.extend(self.folded_line(index));
                self.add_remarks(state, findings, &mut lines);
            }
        }
        lines
    }

    /// What the tree's view has found about a node, at the end of its method.
    pub(in crate::draw::scene) fn final_findings(&self, index: NodeIndex) -> Findings {
        let node = &self.tree.graph[index];
        let is_hit = node.mark == Mark::Hit;
        let mut findings =
            Findings { is_hit, is_skipped: node.mark == Mark::Pruned, ..Findings::default() };
        if let Some(search) = &self.tree.search
            && let Some(entered) = search.entered.get(&index)
            && !self.game.is_over(node.state.position)
        {
            let returned = entered.is_returned.then_some(entered.value);
            findings.value = Some(Bounded { value: entered.value, bound: entered.bound });
            findings.window = Some(entered.window);
            findings.cut = entered
                .cut
                .then_some(PruningReason { rule: search.convention.cut, value: returned });
        }
        findings
    }

    /// Whether a node's whole label is a single number.
    pub fn is_bare_number(&self, state: &State) -> bool {
        match self.properties.stakes.prize {
            Prize::Points if self.style.labels != Labels::Compact || self.shows_leads() => {
                self.style.labels == Labels::Minimal
            }
            Prize::Victory => false,
            _ => self.game.is_only_a_number(state.position),
        }
    }

    /// Whether a node's number is part of the input, and so is visible before a method reaches it.
    pub fn is_given(&self, state: &State) -> bool {
        let is_a_leaf = self.appearance.names_nodes && self.game.is_over(state.position);
        is_a_leaf || self.is_bare_number(state)
    }

    /// The unknown leaf's variable, if this is its node and the picture must not show a value for
    /// it.
    fn hidden_unknown(&self, state: &State) -> Option<&str> {
        let unknown = self.game.unknown().filter(|_| self.style.is_blank)?;
        let is_hidden = !unknown.is_given() || self.style.purpose == Purpose::Task;
        (is_hidden && self.game.at(&unknown.path()).position == state.position)
            .then(|| unknown.name())
    }

    /// Adds the unknown leaf's variable, where another leaf would show its number.
    fn add_unknown(&self, state: &State, name: &str, lines: &mut LabelLines) {
        let own_name =
            Some(self.game.phrase(&self.words, state.position)).filter(|own| own != name);
        lines.extend(own_name.map(|own| (LineKind::Position, own)));
        lines.push((LineKind::Value, name.to_owned()));
    }

    /// Adds what the input gives: the whole position on one line, and a leaf's number if the game
    /// supplies it.
    fn add_given(&self, state: &State, lines: &mut LabelLines) {
        if !self.game.is_only_a_number(state.position) {
            let label = self.game.label(&self.words, state.position, 80);
            lines.push((LineKind::Position, label.in_one_line()));
        }
        if self.appearance.names_nodes && self.game.is_over(state.position) {
            lines.push((LineKind::Value, self.words.signed(self.game.payoffs(state))));
        }
    }

    fn add_position(&self, state: &State, lines: &mut LabelLines) {
        if self.is_bare_number(state) {
            return;
        }
        if self.names_by_index()
            && let Some((_, TableCell { i, j, .. })) = self.game.cell(state.position)
        {
            return lines.push((LineKind::Position, format!("{i}..{j}")));
        }
        let is_brief = match self.detail {
            Detail::Normal => false,
            Detail::Brief => true,
            Detail::Bare => self.style.fit.is_some() || self.is_stage(),
        };
        match self.game.label(&self.words, state.position, if is_brief { 12 } else { 26 }) {
            Label::Text(text) => lines.push((LineKind::Position, text)),
            Label::Board(rows) => {
                lines.extend(rows.lines().map(|row| (LineKind::Board, row.replace('.', "·"))));
            }
        }
    }

    fn add_remarks(&self, state: &State, findings: &Findings, lines: &mut LabelLines) {
        let words = &self.words;
        // In a tree of triangles, a bar and dashed lines already show the pruning.
        let needs_words = !self.appearance.is_textbook_tree;
        if let Some(window) = findings.window {
            self.add_window(window, lines);
            if let Some(PruningReason { rule, value }) = findings.cut {
                let reason = rule.reason(words, state.kind, value, window);
                let text =
                    if needs_words { say!(words, "label-cut", reason = reason) } else { reason };
                lines.push((LineKind::Cut, text));
            }
        }
        // Without bold text or shapes, only words can say who moves.
        if let NodeKind::Player(seat) = state.kind
            && self.style.is_spelled_out
            && !self.game.is_over(state.position)
        {
            lines.push((LineKind::Remark, say!(words, "caption-moves", who = words.name(seat))));
        }
        if findings.is_hit {
            lines.push((LineKind::Remark, say!(words, "label-hit")));
        }
        if findings.is_skipped && needs_words && !self.is_stage() {
            lines.push((LineKind::Remark, say!(words, "label-pruned")));
        }
    }

    fn add_window(&self, window: Window, lines: &mut LabelLines) {
        let ends = Player::BOTH.map(|player| {
            format!("{} {}", Window::name_for(player), self.words.limit(window.secured_by(player)))
        });
        // On a screen, a box has less height to spare than width.
        if self.is_stage() && !self.appearance.is_textbook_tree {
            lines.push((LineKind::Window, ends.join(", ")));
        } else {
            lines.extend(ends.map(|end| (LineKind::Window, end)));
        }
    }

    /// The count of leaves read, which goes in the root's label because Mermaid and small viewports
    /// have no notes.
    fn leaves_read_line(&self, index: NodeIndex) -> Option<(LineKind, String)> {
        let search = self.tree.search.as_ref()?;
        if index != root() || search.leaves <= Count::ONE {
            return None;
        }
        let read = search.leaves_read?.to_string();
        let all = search.leaves.to_string();
        Some((LineKind::Remark, say!(self.words, "label-read", read = read, all = all)))
    }

    fn folded_line(&self, index: NodeIndex) -> Option<(LineKind, String)> {
        let hidden = *self.tree.hidden.get(&index)?;
        let id = if self.tree.view == View::Dag && !self.has_bare_counts() {
            "label-folded-moves"
        } else if self.is_stage() && hidden > Count::of(999) {
            // A long count would make a whole level too wide for the screen.
            "label-folded-many"
        } else if self.detail == Detail::Normal && !self.is_terse() {
            "label-folded-nodes"
        } else {
            "label-folded"
        };
        Some((LineKind::Remark, self.words.counted(id, hidden)))
    }
}
