//! Clues from inspecting a Python function: its first wrong value, an edit that fixes it, or work
//! that it repeats.

mod calls;
mod fix;
mod reading;
mod values;

pub(crate) use calls::CallCount;
pub(crate) use fix::Fix;
pub(crate) use values::{Comparison, FirstWrong};

use super::program::Program;
use super::suite::Suite;
use super::verdict::Verdict;

#[derive(Default)]
pub(crate) struct Clues {
    pub values: Option<Comparison>,
    pub fix: Option<Fix>,
    pub calls: Option<CallCount>,
}

impl Clues {
    /// Inspects a solution. Returns `None` if its language has no inspector.
    pub(super) fn find(solution: &Program, verdict: &Verdict, suite: &Suite) -> Option<Self> {
        let text = &solution.plan().filter(|plan| plan.inspect.is_some())?.solution.1;
        let mut clues = Self::default();
        match verdict {
            Verdict::Passed => clues.calls = CallCount::if_wasteful(solution, text),
            Verdict::Wrong { smallest, easy, .. } => {
                let row = &easy.as_ref().unwrap_or(smallest).case.row;
                clues.values = Comparison::on(row, solution, text, text);
                clues.fix = Fix::find(solution, text, &smallest.case, suite);
                clues.reconcile(row, solution, text);
            }
            Verdict::Crashed { case, .. } | Verdict::TimedOut { case: Some(case), .. } => {
                clues.fix = Fix::find(solution, text, case, suite);
            }
            // Each row is correct when run alone, so an edit could only disable the cache.
            Verdict::WrongAfterOthers(_) => {}
            // Hundreds of edited copies would each fill the memory again.
            Verdict::OutOfMemory { .. } => {}
            Verdict::TimedOut { case: None, .. } | Verdict::NotRun(_) => {}
        }
        Some(clues)
    }

    /// Makes the reported values consistent with the edit, if there is one.
    fn reconcile(&mut self, row: &[i64], solution: &Program, text: &str) {
        let Some(fix) = &mut self.fix else { return };
        let fixed_text = fix.applied(text);
        // The fixed program shows the intended meaning of the values better than the wrong one
        // does.
        let as_meant = Comparison::on(row, solution, text, &fixed_text).filter(|it| !it.is_a_guess);
        self.values = as_meant.or(self.values.take());

        let Some(values) = &self.values else { return };
        match values.again(solution, &fixed_text).filter(|fixed| fixed.first_wrong().is_some()) {
            // The edit changed none of the values that look wrong, so they mean something else.
            Some(fixed) if fixed.has_the_values_of(values) => self.values = None,
            Some(_) => fix.leaves_wrong_values = true,
            None => {}
        }
    }
}
