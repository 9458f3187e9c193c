//! Iterates over the steps of a run, without searching for each step from the root.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::vec;

use super::{Call, CallKind, Event, Frame, Recursion, Run, Step, Trace};
use crate::count::Tally;
use crate::game::Game;

/// An iterator over steps. It returns references, because copying a step takes time proportional to
/// its depth.
pub(crate) struct Cursor<'a> {
    run: &'a Run,
    game: &'a dyn Game,
    numbers: RangeInclusive<u64>,
    step: Option<Step>,
    /// For each call in progress, the calls that it has yet to make.
    untried: Vec<Peekable<vec::IntoIter<Call>>>,
}

impl Run {
    pub fn steps<'a>(&'a self, game: &'a dyn Game, numbers: RangeInclusive<u64>) -> Cursor<'a> {
        Cursor { run: self, game, numbers, step: None, untried: Vec::new() }
    }
}

impl Cursor<'_> {
    pub fn advance(&mut self) -> Option<&Step> {
        let number = self.numbers.next()?;
        // A cursor that started in the middle of a run does not know the untried moves of the open
        // calls.
        let last = self.step.take().filter(|step| step.frames.len() == self.untried.len());
        let step = match (last, &self.run.trace) {
            (Some(step), Trace::Calls(recursion)) => {
                self.recurse(recursion, Step { number, ..step })
            }
            (Some(mut step), Trace::Line(line)) if number < self.run.last => {
                let ply = &line[step.path.len()];
                step.path.push(ply.choice.index);
                let state = self.game.after(&ply.state, &ply.choice);
                Step::without_calls(number, Event::Take, step.path, state)
            }
            _ => self.run.step(self.game, number),
        };
        Some(self.step.insert(step))
    }

    /// Advances the recursion by one step.
    fn recurse(&mut self, recursion: &Recursion, mut step: Step) -> Step {
        if step.event.ends_a_call() {
            self.leave(&mut step);
        }
        let (Some(frame), Some(untried)) = (step.frames.last_mut(), self.untried.last_mut()) else {
            return self.enter(recursion, Call::root(self.game), step);
        };
        while untried.next_if(|call| call.kind == CallKind::Needless).is_some() {
            frame.finished += 1;
        }
        step.state = frame.call.state;
        match untried.next() {
            Some(call) if call.kind != CallKind::Pruned => {
                step.path.push(call.index);
                self.enter(recursion, call, step)
            }
            Some(_) if step.event != Event::Cut => {
                Step { event: Event::Cut, work: step.work + Tally::CUT, ..step }
            }
            _ => Step { event: Event::Return, ..step },
        }
    }

    fn enter(&mut self, recursion: &Recursion, call: Call, mut step: Step) -> Step {
        let is_hit = call.kind == CallKind::Hit;
        let below = if is_hit { Vec::new() } else { recursion.below(self.game, &call) };
        let (event, work) = if is_hit {
            (Event::Hit, Tally::HIT)
        } else if below.iter().all(|child| child.kind == CallKind::Needless) {
            (Event::Leaf, Tally::LEAF)
        } else {
            (Event::Enter, Tally::FORK)
        };
        self.untried.push(below.into_iter().peekable());
        step.frames.push(Frame { call, finished: 0 });
        Step { event, state: call.state, work: step.work + work, ..step }
    }

    fn leave(&mut self, step: &mut Step) {
        self.untried.pop();
        step.frames.pop();
        step.path.pop();
        if let Some(caller) = step.frames.last_mut() {
            caller.finished += 1;
        }
    }
}
