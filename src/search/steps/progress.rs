//! The progress of a method at each node of the game tree, at one step.

use super::{Call, CallKind, Event, Run, Step, Trace};
use crate::game::{Game, Move};
use crate::search::Window;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Waiting,
    /// The node's call is in progress, at this depth.
    Active(usize),
    Done,
    Skipped,
}

/// A node of the game tree, with the method's progress on it.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub call: Call,
    pub progress: Progress,
}

impl Run {
    pub fn visit_root(&self, game: &dyn Game, step: &Step) -> Visit {
        let call = Call::root(game);
        let progress = match self.trace {
            Trace::Calls(_) => Progress::of_frame(step, 0),
            Trace::Line(_) => Progress::Active(0),
            Trace::Cells(_) => self.progress_of_cell(game, step, &call),
        };
        Visit { call, progress }
    }

    /// A node's children, in the order in which the method visits them.
    pub fn visits_below(&self, game: &dyn Game, step: &Step, parent: &Visit) -> Vec<Visit> {
        let calls = match &self.trace {
            Trace::Calls(recursion) => recursion.below(game, &parent.call),
            _ => every_move(game, &parent.call),
        };
        let visit = |(turn, call): (usize, Call)| {
            let progress = match self.trace {
                Trace::Calls(_) => parent.progress.below_a_call(step, turn, call.kind),
                Trace::Line(_) => parent.progress.below_a_ply(step, call.index),
                Trace::Cells(_) => self.progress_of_cell(game, step, &call),
            };
            Visit { call, progress }
        };
        calls.into_iter().enumerate().map(visit).collect()
    }

    /// The node at the end of a path.
    pub fn visit_at(&self, game: &dyn Game, step: &Step, path: &[u32]) -> Visit {
        let onward = |parent: Visit, &index: &u32| {
            let mut children = self.visits_below(game, step, &parent).into_iter();
            children.find(|child| child.call.index == index).unwrap_or(parent)
        };
        path.iter().fold(self.visit_root(game, step), onward)
    }

    fn progress_of_cell(&self, game: &dyn Game, step: &Step, call: &Call) -> Progress {
        match game.cell(call.state.position) {
            Some((table, cell)) if self.has_filled(table, step, cell) => Progress::Done,
            _ => Progress::Waiting,
        }
    }
}

fn every_move(game: &dyn Game, parent: &Call) -> Vec<Call> {
    let call = |choice: Move| Call {
        index: choice.index,
        state: game.after(&parent.state, &choice),
        window: Window::OPEN,
        kind: CallKind::Made,
    };
    game.moves(parent.state.position).into_iter().map(call).collect()
}

impl Progress {
    fn of_frame(step: &Step, frame: usize) -> Self {
        match step.frames.len().checked_sub(frame + 1) {
            None => Self::Waiting,
            Some(0) if step.event.ends_a_call() => Self::Done,
            Some(_) => Self::Active(frame),
        }
    }

    /// The progress of this call's child number `turn`, in visiting order.
    fn below_a_call(self, step: &Step, turn: usize, kind: CallKind) -> Self {
        match (self, kind) {
            (Self::Skipped, _) | (Self::Done, CallKind::Pruned) => Self::Skipped,
            (Self::Waiting, _) | (_, CallKind::Needless) => Self::Waiting,
            (Self::Done, _) => Self::Done,
            (Self::Active(frame), _) => match step.frames[frame].finished {
                finished if turn < finished => Self::Done,
                _ if step.event == Event::Cut && frame + 1 == step.frames.len() => Self::Skipped,
                finished if turn == finished => Self::of_frame(step, frame + 1),
                _ => Self::Waiting,
            },
        }
    }

    /// The progress of a child in the greedy game, which plays one move per turn and never tries
    /// the others.
    fn below_a_ply(self, step: &Step, index: u32) -> Self {
        let Self::Active(depth) = self else { return self };
        match step.path.get(depth) {
            Some(&played) if played == index => Self::Active(depth + 1),
            Some(_) => Self::Skipped,
            None => Self::Waiting,
        }
    }
}
