//! The text report: full details for one solution, or one line for each of several.

use super::notes::notes;
use super::{clues, wrong};
use crate::check::error_report::ErrorReport;
use crate::check::judge::{Case, Judge};
use crate::check::{Finding, Verdict};
use crate::count::grouped;
use crate::error::Result;
use crate::misconception::Misconception;
use crate::named::names;
use crate::row::joined;
use crate::text::printable;

/// The longest row that is written out in full.
pub(super) const LONGEST_SHOWN: usize = 30;

const STALE_CACHE: &str =
    "Look for a global or static cache, or one in a default argument, that is never cleared.";
const GROWS: &str = "Look for a list, table or cache that is too large, or that grows without end.";
const ALWAYS_WON: &str =
    "P1 wins on every valid input of this problem, so any code that returns true passes.";
const NO_PROOF: &str =
    "Passing is not a proof: the solution could still fail on an input that was not tried.";

pub(crate) fn text(findings: &[Finding], shows_fixes: bool) -> Result<String> {
    if let [finding] = findings {
        let details = details(finding, shows_fixes)?.into_iter().map(|line| format!("  {line}\n"));
        return Ok(format!("{}\n{}", headline(finding), details.collect::<String>()));
    }
    let line = |finding| {
        let gist = gist(finding, shows_fixes).join(" ");
        format!("{}{}{gist}\n", headline(finding), if gist.is_empty() { "" } else { ". " })
    };
    Ok(format!("{}\n{}\n", findings.iter().map(line).collect::<String>(), tally(findings)))
}

pub(crate) fn tally(findings: &[Finding]) -> String {
    let passed = findings.iter().filter(|finding| finding.verdict.is_pass()).count();
    let mut tally = format!("{passed} of {} passed.", findings.len());
    if passed > 0 {
        tally = format!("{tally} {NO_PROOF}");
    }
    if passed < findings.len() && findings.len() > 1 {
        tally += "\nCheck a single file to see its full report.";
    }
    tally
}

fn headline(Finding { name, judge, verdict, rows, .. }: &Finding) -> String {
    let noun = judge.noun();
    let location = verdict.case().map(|case| format!("on {}", shown(*judge, case)));
    let location = location.unwrap_or_else(|| format!("before the first {noun}"));
    let what = match verdict {
        Verdict::Passed => format!("passed all {} {noun}s", grouped(rows)),
        Verdict::Wrong { .. } | Verdict::WrongAfterOthers(_) => format!("wrong answer {location}"),
        Verdict::Crashed { .. } => format!("crashed {location}"),
        Verdict::TimedOut { .. } => format!("timed out {location}"),
        Verdict::OutOfMemory { .. } => format!("out of memory {location}"),
        Verdict::NotRun(_) => "not run".to_owned(),
    };
    format!("{}: {what}", printable(name))
}

/// The sentences that follow the headline in a list.
fn gist(finding: &Finding, shows_fix: bool) -> Vec<String> {
    let mut sentences = notes(finding);
    sentences.extend(finding.clues.calls.as_ref().map(clues::calls));
    sentences.extend(finding.clues.fix.as_ref().map(|fix| match shows_fix {
        true => format!("On line {}, change {}.", fix.line, clues::change(fix)),
        false => format!("One change on line {} fixes it.", fix.line),
    }));
    sentences.extend(match &finding.verdict {
        Verdict::Wrong { mistakes, .. } if mistakes.contains(&Misconception::AlwaysTrue) => {
            Some("It always answers true.".to_owned())
        }
        Verdict::Wrong { mistakes, .. } if !mistakes.is_empty() => {
            Some(format!("It matches {}.", names(mistakes)))
        }
        Verdict::Crashed { report, .. } | Verdict::NotRun(report) => Some(match &report.line {
            Some((number, _)) => format!("Line {number}: {}", report.message),
            None => report.message.clone(),
        }),
        _ => None,
    });
    sentences
}

fn details(finding: &Finding, shows_fix: bool) -> Result<Vec<String>> {
    let Finding { name, judge, verdict, rows, clues, .. } = finding;
    let mut lines = notes(finding);
    let mut next_step = None;
    match verdict {
        Verdict::Passed => {
            if let Some(calls) = &clues.calls {
                lines.push(clues::calls(calls));
                lines.push("Memoization would avoid the repeated calls.".to_owned());
            }
            lines.push(if *judge == Judge::ALWAYS_WON { ALWAYS_WON } else { NO_PROOF }.to_owned());
        }
        Verdict::Wrong { smallest, easy, mistakes } => {
            lines.extend(wrong::answers(*judge, smallest, easy.as_ref())?);
            lines.extend(wrong::diagnosis(mistakes, *rows));
            lines.extend(clues.values.iter().flat_map(clues::values));
            let row = &easy.as_ref().unwrap_or(smallest).case.row;
            next_step = Some(wrong::next_step(*judge, row, mistakes)?);
        }
        Verdict::WrongAfterOthers(answer) => {
            lines.extend(wrong::answers(*judge, answer, None)?);
            lines.push(STALE_CACHE.to_owned());
        }
        Verdict::Crashed { report, .. } | Verdict::NotRun(report) => {
            lines.extend(blamed(name, report))
        }
        Verdict::TimedOut { case, limit } => {
            lines.push(about_the_time(case.as_ref(), *rows, judge.noun()));
            let seconds = limit.as_secs_f64();
            lines.push(format!(
                "The limit is {seconds} s for each {}, and --timeout changes it.",
                judge.noun()
            ));
        }
        Verdict::OutOfMemory { limit_mib, .. } => {
            lines.push(GROWS.to_owned());
            lines
                .push(format!("The limit is {} MiB, and --memory changes it.", grouped(limit_mib)));
        }
    }
    lines.extend(clues.fix.iter().flat_map(|fix| clues::fix(name, fix, shows_fix)));
    lines.extend(next_step);
    Ok(lines)
}

fn about_the_time(case: Option<&Case>, rows: usize, noun: &str) -> String {
    match (case, rows) {
        (None, _) => "Look for an infinite loop outside the function.".to_owned(),
        (_, 0) => "Look for an infinite loop.".to_owned(),
        _ => format!(
            "It passed the {} {noun}{} before that. Look for an infinite loop, or for repeated work.",
            grouped(rows),
            if rows == 1 { "" } else { "s" }
        ),
    }
}

fn blamed(name: &str, report: &ErrorReport) -> Vec<String> {
    let location =
        |(number, code): &(usize, String)| format!("{}:{number}: {code}", printable(name));
    let in_plain_words = if report.message.contains("-buffer-overflow") {
        Some("That means an array index is out of bounds.")
    } else if report.message.starts_with("RecursionError") {
        Some("Look for a missing base case. A whole program may need sys.setrecursionlimit.")
    } else {
        None
    };
    let lines = report.line.iter().map(location).chain([report.message.clone()]);
    lines.chain(in_plain_words.map(String::from)).collect()
}

pub(super) fn shown(judge: Judge, case: &Case) -> String {
    match case.row.len() {
        _ if judge.takes_a_number() => judge.parameter().written(&case.row),
        ..=LONGEST_SHOWN => format!("[{}]", joined(&case.row)),
        len => format!("a row of {} numbers", grouped(len)),
    }
}
