//! Finds the number of the step at which something happens.

use super::{Call, CallKind, Recursion, Run, Step, Trace};
use crate::game::{Game, Ply};

impl Run {
    /// The step at which the method reaches, or prunes, the node at the end of a path.
    pub fn arrival(&self, game: &dyn Game, path: &[u32]) -> u64 {
        let number = match &self.trace {
            Trace::Calls(recursion) => recursion.arrival(game, path),
            Trace::Line(line) => {
                let agrees = |&(ply, &index): &(&Ply, &u32)| ply.choice.index == index;
                let shared = line.iter().zip(path).take_while(agrees).count();
                path.len().min(shared + 1) as u64
            }
            Trace::Cells(order) => {
                let cell = game.cell(game.at(path).position);
                cell.map_or(0, |(table, cell)| table.turn_of(*order, cell) as u64)
            }
        };
        number.min(self.last)
    }

    /// The step that finishes the current call or, if that has just finished, the next call.
    /// Returns `None` at the end of the run, or beyond the numbered steps.
    pub fn step_over(&self, game: &dyn Game, step: &Step) -> Option<u64> {
        let Trace::Calls(recursion) = &self.trace else { return None };
        let next;
        let step = if step.frames.is_empty() || step.event.ends_a_call() {
            next = (step.number < self.last).then(|| self.step(game, step.number + 1))?;
            &next
        } else {
            step
        };
        let [_, .., frame] = &step.frames[..] else { return Some(self.last) };
        let length = recursion.length(game, &frame.call);
        let number = recursion.arrival(game, &step.path).saturating_add(length - 1);
        (number < self.last).then_some(number)
    }
}

impl Recursion {
    fn arrival(&self, game: &dyn Game, path: &[u32]) -> u64 {
        let mut call = Call::root(game);
        let mut number: u64 = 1;
        for &index in path {
            let below = self.below(game, &call);
            let turn = below.iter().position(|child| child.index == index);
            let Some(turn) = turn.filter(|_| call.kind == CallKind::Made) else { break };
            let lengths = below[..turn].iter().map(|earlier| self.length(game, earlier));
            call = below[turn];
            // The next step either enters this call or prunes it.
            let own = u64::from(call.kind != CallKind::Needless);
            number = lengths.fold(number.saturating_add(own), u64::saturating_add);
        }
        number
    }
}
