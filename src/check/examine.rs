//! Runs a built solution and decides its verdict.

use super::answers::AnswerSheet;
use super::attempt::Failing;
use super::error_report::{ErrorReport, excerpt};
use super::judge::Case;
use super::languages::CALLED;
use super::program::Program;
use super::suite::Suite;
use super::verdict::{Finding, Note, Verdict, WrongAnswer};
use super::{diagnose, rows, shrink};
use crate::score::JudgeAnswer;

/// The most easy rows to try on a whole program, which needs one process per row.
const EASY_ROWS_OF_A_PROGRAM: usize = 40;

pub(super) fn examine(name: String, solution: &Program, suite: &Suite) -> Finding {
    let mut notes = Vec::new();
    let mut sheet = AnswerSheet::of(solution, suite);
    let never_loaded = matches!(sheet.first_failure, Some((_, Failing::NeverLoaded)));
    if never_loaded && solution.rebuild(|plan| &plan.build_unsanitized) {
        notes.push(Note::Unsanitized);
        sheet = AnswerSheet::of(solution, suite);
    }
    notes.extend(solution.plan().and_then(|plan| plan.last_version.clone()).map(Note::LastVersion));
    notes.extend(called(solution));
    let rows = sheet.answers.len();
    let verdict = match sheet.first_failure {
        Some((case, failure)) => verdict_of_failure(solution, suite, &sheet.answers, case, failure),
        None => Verdict::Passed,
    };
    if verdict.is_pass() && rows < suite.len() {
        notes.push(Note::FewerRows { all: suite.len() });
    }
    Finding { rows, notes, ..Finding::new(name, solution.judge, verdict) }
}

/// A note saying which function was called, if the solution defines several with the expected name.
fn called(solution: &Program) -> Option<Note> {
    solution.plan().filter(|plan| plan.has_namesakes)?;
    let text = solution.folder.read(CALLED)?;
    let (name, line) = text.rsplit_once(' ').unwrap_or((&text, ""));
    Some(Note::Called { name: excerpt(name, 100), line: line.parse().ok() })
}

fn verdict_of_failure(
    solution: &Program,
    suite: &Suite,
    answers: &[(Case, JudgeAnswer)],
    case: Case,
    failure: Failing,
) -> Verdict {
    // Only wrong answers and crashes are shrunk, and only if the row also fails when run alone.
    let can_shrink = matches!(failure, Failing::Wrong(_) | Failing::Crashed(_));
    let passes_in_isolation = can_shrink && solution.failure_on(&case).is_none();
    let (case, failure) = if can_shrink && !passes_in_isolation {
        shrink::smallest(solution, case, failure)
    } else {
        (case, failure)
    };
    let limit = solution.limits.each;
    match failure {
        // Answers that depend on earlier rows could match a known mistake only by chance.
        Failing::Wrong(got) if passes_in_isolation => {
            Verdict::WrongAfterOthers(WrongAnswer { case, got })
        }
        Failing::Wrong(got) => {
            // On fewer rows, a mistake may match by accident.
            let has_enough = answers.len() >= suite.usual.len();
            let mistakes =
                if has_enough { diagnose::mistakes(solution.judge, answers) } else { Vec::new() };
            let easy = easy_to_trace(solution, &case.row);
            Verdict::Wrong { smallest: WrongAnswer { case, got }, easy, mistakes }
        }
        Failing::Crashed(report) => {
            Verdict::Crashed { report: traced(solution, &case).unwrap_or(report), case }
        }
        Failing::TimedOut => Verdict::TimedOut { case: Some(case), limit },
        Failing::OutOfMemory => {
            Verdict::OutOfMemory { case, limit_mib: solution.limits.memory_mib }
        }
        Failing::NeverLoaded => Verdict::TimedOut { case: None, limit },
        Failing::NotRun(report) => Verdict::NotRun(report),
    }
}

/// Finds a failing row of distinct small numbers. The smallest failing row is mostly zeros, which
/// are hard to tell apart.
fn easy_to_trace(solution: &Program, smallest: &[i64]) -> Option<WrongAnswer> {
    if rows::is_easy(smallest) {
        return None;
    }
    let mut rows = rows::easy(solution.judge);
    rows.retain(|row| row.len() >= smallest.len());
    let most = if solution.is_function() { usize::MAX } else { EASY_ROWS_OF_A_PROGRAM };
    let rows = rows::spread(&rows, most).cloned();
    let cases: Vec<Case> = rows.filter_map(|row| solution.judge.case(row).ok()).collect();
    let (case, _) = solution.first_failure(&cases)?;
    let Failing::Wrong(got) = solution.failure_on(&case)? else { return None };
    Some(WrongAnswer { case, got })
}

/// Repeats a crash in a build that reports line numbers, if the language needs a separate build for
/// that.
fn traced(solution: &Program, case: &Case) -> Option<ErrorReport> {
    if !solution.rebuild(|plan| &plan.build_to_trace) {
        return None;
    }
    let Failing::Crashed(report) = solution.failure_on(case)? else { return None };
    Some(report)
}
