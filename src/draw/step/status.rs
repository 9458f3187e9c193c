//! A method's progress and results at each node, at one step.

use super::StepView;
use crate::draw::scene::{Findings, PruningReason};
use crate::score::Player;
use crate::search::steps::{
    Bounded, Call, CallKind, Event, Method, Progress, Recursion, Trace, Visit,
};
use crate::search::{Bound, Window};
use crate::tree::Tree;

pub(super) struct NodeStatus {
    pub visit: Visit,
    pub findings: Findings,
    /// The index of the move that the method has chosen here.
    pub chosen: Option<u32>,
    /// In alpha-beta, what the calls below have returned so far.
    pub results: Vec<Bounded>,
    /// Whether this is the current node or one of its ancestors.
    pub is_on_the_path: bool,
    pub is_current: bool,
}

impl StepView<'_> {
    /// The state of each node of `tree`, in node order. The tree's root is at the end of the path
    /// `top`.
    pub(super) fn status(&self, tree: &Tree, top: &[u32]) -> Vec<NodeStatus> {
        let Self { game, run, step, .. } = *self;
        let path = run.path_to(game, step);
        let has_begun = self.is_running && step.event != Event::Start;
        // Parents come before their children, so each parent can pass down its children's progress
        // and the rest of the current path.
        let start = (run.visit_at(game, step, top), path.strip_prefix(top).filter(|_| has_begun));
        let mut reached = vec![start; tree.graph.node_count()];
        let mut status = Vec::new();
        for node in tree.graph.node_indices() {
            let (visit, path_on) = reached[node.index()];
            let below = run.visits_below(game, step, &visit);
            for (edge, child) in tree.children(node) {
                let index = tree.graph[edge].index;
                let child_visit = below.iter().find(|child| child.call.index == index);
                let path_on = path_on.and_then(|path| path.strip_prefix(&[index]));
                reached[child.index()] = (*child_visit.unwrap_or(&visit), path_on);
            }
            let results = self.results(&below);
            status.push(NodeStatus {
                visit,
                findings: self.findings(&visit, &below, &results),
                chosen: self.chosen(&visit, &below),
                results,
                is_on_the_path: path_on.is_some(),
                is_current: path_on.is_some_and(<[u32]>::is_empty),
            });
        }
        status
    }

    /// The move that the method has chosen at a node, if it has chosen one yet.
    pub(super) fn chosen(&self, visit: &Visit, below: &[Visit]) -> Option<u32> {
        let Visit { call, progress } = visit;
        match (&self.run.trace, progress) {
            (Trace::Line(_), Progress::Active(depth)) => self.step.path.get(*depth).copied(),
            (Trace::Calls(recursion @ Recursion::AlphaBeta(_)), Progress::Done) => {
                call.state.player()?;
                let result = recursion.result(self.game, call);
                let turn = self.results(below).iter().position(|&child| child == result)?;
                (result.bound == Bound::Exact).then(|| below[turn].call.index)
            }
            (_, Progress::Done) if call.kind == CallKind::Made => {
                self.game.best(&call.state).map(|best| best.index)
            }
            _ => None,
        }
    }

    fn results(&self, below: &[Visit]) -> Vec<Bounded> {
        let Trace::Calls(recursion @ Recursion::AlphaBeta(_)) = &self.run.trace else {
            return Vec::new();
        };
        let finished = below.iter().filter(|child| child.progress == Progress::Done);
        finished.map(|child| recursion.result(self.game, &child.call)).collect()
    }

    fn findings(&self, visit: &Visit, below: &[Visit], results: &[Bounded]) -> Findings {
        let state = &visit.call.state;
        let exact = |value| Findings { value: Some(Bounded::exact(value)), ..Findings::default() };
        match (&self.run.trace, visit.progress) {
            (Trace::Line(_), Progress::Active(_)) => exact(state.running.0),
            (Trace::Cells(_), Progress::Done) => exact(state.lead.0),
            (Trace::Calls(_), Progress::Skipped) => {
                Findings { is_skipped: true, ..Findings::default() }
            }
            (Trace::Calls(recursion), Progress::Active(_) | Progress::Done) => {
                self.call_findings(recursion, visit, below, results)
            }
            _ => Findings::default(),
        }
    }

    fn call_findings(
        &self,
        recursion: &Recursion,
        Visit { call, progress }: &Visit,
        below: &[Visit],
        results: &[Bounded],
    ) -> Findings {
        let value = (*progress == Progress::Done).then(|| recursion.result(self.game, call));
        let mut findings =
            Findings { value, is_hit: call.kind == CallKind::Hit, ..Findings::default() };
        if self.run.method != Method::AlphaBeta {
            return findings;
        }
        let has_a_choice = below.len() > 1;
        if has_a_choice && !call.state.is_chance() {
            findings.value = value.or_else(|| secured(call.state.mover(), results));
        }
        // With a single move there is nothing to prune, so a box omits α and β to save space.
        let is_a_triangle = self.game.appearance().is_textbook_tree && !below.is_empty();
        // A finished picture keeps the window as it was on entry.
        let window =
            windows(call, results).last().filter(|_| self.is_running).unwrap_or(call.window);
        findings.window = (has_a_choice || is_a_triangle).then_some(window);
        if below.iter().any(|child| child.progress == Progress::Skipped) {
            let result = recursion.result(self.game, call);
            // A chance node has a bound to show only once it prunes.
            findings.value = findings.value.or(call.state.is_chance().then_some(result));
            let value = Some(result.value);
            findings.cut = Some(PruningReason { rule: self.run.convention.cut, value });
        }
        findings
    }
}

/// A call's window after each of these results.
pub(super) fn windows(call: &Call, results: &[Bounded]) -> impl Iterator<Item = Window> {
    results.iter().scan(call.window, |window, result| {
        *window = window.narrowed(call.state.kind, result.value);
        Some(*window)
    })
}

/// The value that the current player can guarantee from the moves searched so far.
fn secured(mover: Player, results: &[Bounded]) -> Option<Bounded> {
    let bound = if mover == Player::First { Bound::AtLeast } else { Bound::AtMost };
    let proofs = results.iter().filter(|result| [Bound::Exact, bound].contains(&result.bound));
    let value = proofs.map(|result| result.value).reduce(|one, other| mover.better(one, other))?;
    Some(Bounded { value, bound })
}
