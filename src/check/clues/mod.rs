//! What a look inside a Python function shows: its first wrong value, an edit that mends it, or
//! work that it repeats.

mod calls;
mod fix;
mod reading;
mod values;

pub(crate) use calls::CallCount;
pub(crate) use fix::Fix;
pub(crate) use values::{Comparison, FirstWrong};

use super::judge::Case;
use super::program::Program;
use super::verdict::Verdict;

#[derive(Default)]
pub(crate) struct Clues {
    pub values: Option<Comparison>,
    pub fix: Option<Fix>,
    pub calls: Option<CallCount>,
}

impl Clues {
    pub(super) fn find(solution: &Program, verdict: &Verdict, cases: &[Case]) -> Option<Self> {
        let text = &solution.plan()?.solution.1;
        let mut clues = Self::default();
        match verdict {
            Verdict::Passed => clues.calls = CallCount::if_wasteful(solution, text),
            Verdict::Wrong { smallest, easy, .. } => {
                let row = &easy.as_ref().unwrap_or(smallest).case.row;
                clues.values = Comparison::on(row, solution, text);
                clues.fix = Fix::find(solution, text, &smallest.case, cases);
                clues.reconcile(solution, text);
            }
            Verdict::Crashed { case, .. } | Verdict::TimedOut { case: Some(case), .. } => {
                clues.fix = Fix::find(solution, text, case, cases);
            }
            // Each row is right by itself, so an edit could only switch the cache off.
            Verdict::WrongAfterOthers(_) => {}
            Verdict::TimedOut { case: None, .. } | Verdict::NotRun(_) => {}
        }
        Some(clues)
    }

    /// Values that are still wrong once the answers are mended speak against one of the two clues.
    fn reconcile(&mut self, solution: &Program, text: &str) {
        let (Some(values), Some(fix)) = (&self.values, &mut self.fix) else { return };
        let mended = values.again(solution, &fix.applied(text));
        match mended.filter(|mended| mended.first_wrong().is_some()) {
            // They were no part of the fault, so they must mean something else.
            Some(mended) if mended.has_the_values_of(values) => self.values = None,
            Some(_) => fix.leaves_wrong_values = true,
            None => {}
        }
    }
}
