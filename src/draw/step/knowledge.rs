//! What a method knows of each node at one step.

use petgraph::graph::NodeIndex;

use super::Stage;
use crate::draw::scene::{CutCause, Known};
use crate::game::TableCell;
use crate::score::Player;
use crate::search::Bound;
use crate::search::steps::{Bounded, Call, CallKind, Event, Method, Recursion, Step, Trace};

/// What a node shows, and the place of the move that the method has chosen there.
#[derive(Default)]
pub(super) struct Knowledge {
    pub known: Known,
    pub chosen: Option<u32>,
}

impl Knowledge {
    fn exact(value: i64, chosen: Option<u32>) -> Self {
        Self { known: Known { value: Some(Bounded::exact(value)), ..Known::default() }, chosen }
    }
}

/// A call, and how far it has got.
#[derive(Clone, Copy)]
struct Met {
    call: Call,
    progress: Progress,
}

impl Stage<'_> {
    /// In the order of the tree's nodes.
    pub(super) fn knowledge(&self, step: &Step) -> Vec<Knowledge> {
        let nodes = self.tree.graph.node_indices();
        match &self.run.trace {
            Trace::Line(_) => {
                nodes.map(|node| self.of_line(node, step).unwrap_or_default()).collect()
            }
            Trace::Cells => {
                nodes.map(|node| self.of_cell(node, step).unwrap_or_default()).collect()
            }
            Trace::Calls(recursion) => self.of_calls(recursion, step),
        }
    }

    fn of_line(&self, node: NodeIndex, step: &Step) -> Option<Knowledge> {
        let onward = step.path.strip_prefix(&self.path(node)[..])?;
        Some(Knowledge::exact(self.tree.graph[node].state.running.0, onward.first().copied()))
    }

    fn of_cell(&self, node: NodeIndex, step: &Step) -> Option<Knowledge> {
        let state = &self.tree.graph[node].state;
        let is_filled =
            self.run.has_filled(self.game.table()?, step, TableCell::of(state.position)?);
        is_filled
            .then(|| Knowledge::exact(state.to_go.0, self.game.best(state).map(|best| best.place)))
    }

    fn of_calls(&self, recursion: &Recursion, step: &Step) -> Vec<Knowledge> {
        let children = |parent: Met| -> Vec<Met> {
            let met = |(turn, call): (usize, Call)| Met {
                call,
                progress: parent.progress.below(step, turn, call.kind),
            };
            recursion.below(self.game, &parent.call).into_iter().enumerate().map(met).collect()
        };
        let at =
            |children: &[Met], place| children.iter().find(|met| met.call.place == place).copied();

        let mut top = Met { call: Call::root(self.game), progress: Progress::of_frame(step, 0) };
        for &place in &self.top {
            top = at(&children(top), place).unwrap_or(top);
        }
        // A parent comes before its children, and tells how each is met.
        let mut met = vec![top; self.tree.graph.node_count()];
        let mut knowledge = Vec::new();
        for node in self.tree.graph.node_indices() {
            let below = children(met[node.index()]);
            for (edge, child) in self.tree.children(node) {
                met[child.index()] = at(&below, self.tree.graph[edge].place).unwrap_or(top);
            }
            knowledge.push(self.of_call(recursion, met[node.index()], &below));
        }
        knowledge
    }

    fn of_call(
        &self,
        recursion: &Recursion,
        Met { call, progress }: Met,
        below: &[Met],
    ) -> Knowledge {
        let mut known = Known { is_skipped: progress == Progress::Skipped, ..Known::default() };
        if matches!(progress, Progress::Waiting | Progress::Skipped) {
            return Knowledge { known, chosen: None };
        }
        let result = recursion.result(self.game, &call);
        let is_done = progress == Progress::Done;
        let has_chosen = is_done && call.kind == CallKind::Made && result.bound == Bound::Exact;
        known.value = is_done.then_some(result);
        known.is_hit = call.kind == CallKind::Hit;
        if self.run.method != Method::AlphaBeta {
            let best = has_chosen.then(|| self.game.best(&call.state)).flatten();
            return Knowledge { known, chosen: best.map(|best| best.place) };
        }

        let finished = below.iter().filter(|child| child.progress == Progress::Done);
        let results: Vec<Bounded> =
            finished.map(|child| recursion.result(self.game, &child.call)).collect();
        known.value = known.value.or_else(|| secured(call.state.mover, &results));
        // With a single move there is nothing to cut, so a box saves the room.
        let fewest_moves = if self.game.appearance().has_triangles { 1 } else { 2 };
        known.window = (below.len() >= fewest_moves).then_some(call.window);
        if below.iter().any(|child| child.progress == Progress::Skipped) {
            known.cut = Some(CutCause { rule: self.run.convention.cut, value: Some(result.value) });
        }
        let turn = results.iter().position(|&child| has_chosen && child == result);
        Knowledge { known, chosen: turn.map(|turn| below[turn].call.place) }
    }
}

/// The mover can secure what one of the moves is known to be worth at least.
fn secured(mover: Player, results: &[Bounded]) -> Option<Bounded> {
    let bound = if mover == Player::First { Bound::AtLeast } else { Bound::AtMost };
    let proofs = results.iter().filter(|result| [Bound::Exact, bound].contains(&result.bound));
    let value = proofs.map(|result| result.value).reduce(|one, other| mover.better(one, other))?;
    Some(Bounded { value, bound })
}

/// How far a recursion has got with a node.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    /// It is this call of those in progress.
    Active(usize),
    Done,
    Skipped,
}

impl Progress {
    fn of_frame(step: &Step, frame: usize) -> Self {
        match step.frames.len().checked_sub(frame + 1) {
            None => Self::Waiting,
            Some(0) if step.event.ends_a_call() => Self::Done,
            Some(_) => Self::Active(frame),
        }
    }

    /// The progress of the node that has this turn among those below.
    fn below(self, step: &Step, turn: usize, kind: CallKind) -> Self {
        match (self, kind) {
            (Self::Waiting, _) | (_, CallKind::Needless) => Self::Waiting,
            (Self::Skipped, _) | (Self::Done, CallKind::Skipped) => Self::Skipped,
            (Self::Done, _) => Self::Done,
            (Self::Active(frame), _) => match step.frames[frame].finished {
                finished if turn < finished => Self::Done,
                _ if step.event == Event::Cut && frame + 1 == step.frames.len() => Self::Skipped,
                finished if turn == finished => Self::of_frame(step, frame + 1),
                _ => Self::Waiting,
            },
        }
    }
}
