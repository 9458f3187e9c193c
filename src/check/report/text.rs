//! Findings in words: all about one solution, or a line about each of several.

use super::best_play::best_play;
use crate::check::blame::Blame;
use crate::check::judge::{Case, Judge};
use crate::check::{Finding, Verdict};
use crate::count::grouped;
use crate::error::Result;
use crate::game::catalogue::Setup;
use crate::named::{Named, names};
use crate::row::joined;
use crate::row::judge::JudgeAnswer;
use crate::row::misconception::Misconception;
use crate::text::printable;

/// A longer row is not written out.
const LONGEST_SHOWN: usize = 30;

const NO_PROOF: &str = "A pass is no proof: a row that was not tried could still go wrong.";

pub(crate) fn text(judge: Judge, findings: &[Finding]) -> Result<String> {
    if let [finding] = findings {
        let details = details(judge, finding)?.into_iter().map(|line| format!("  {line}\n"));
        return Ok(format!("{}\n{}", headline(finding), details.collect::<String>()));
    }
    let lines = findings.iter().map(|finding| format!("{}{}\n", headline(finding), gist(finding)));
    Ok(format!("{}\n{}\n", lines.collect::<String>(), tally(findings)))
}

pub(crate) fn tally(findings: &[Finding]) -> String {
    let passed = findings.iter().filter(|finding| finding.verdict.is_pass()).count();
    let mut tally = format!("{passed} of {} passed.", findings.len());
    if passed > 0 {
        tally = format!("{tally} {NO_PROOF}");
    }
    if passed < findings.len() && findings.len() > 1 {
        tally += "\nCheck one file alone to see more about it.";
    }
    tally
}

fn headline(Finding { name, verdict, rows }: &Finding) -> String {
    let what = match verdict {
        Verdict::Passed => format!("passed all {} rows", grouped(rows)),
        Verdict::Wrong { case, .. } => format!("wrong answer on {}", shown(case)),
        Verdict::Crashed { case, .. } => format!("crashed on {}", shown(case)),
        Verdict::TimedOut { case: Some(case), .. } => format!("timed out on {}", shown(case)),
        Verdict::TimedOut { case: None, .. } => "timed out before the first row".to_owned(),
        Verdict::NotRun(_) => "not run".to_owned(),
    };
    format!("{}: {what}", printable(name))
}

/// What follows the headline in a list.
fn gist(finding: &Finding) -> String {
    match &finding.verdict {
        Verdict::Wrong { mistakes, .. } if mistakes.contains(&Misconception::AlwaysTrue) => {
            ". It always answers true.".to_owned()
        }
        Verdict::Wrong { mistakes, .. } if !mistakes.is_empty() => {
            format!(". It matches {}.", names(mistakes))
        }
        Verdict::Crashed { blame, .. } | Verdict::NotRun(blame) => match &blame.line {
            Some((number, _)) => format!(". Line {number}: {}", blame.message),
            None => format!(". {}", blame.message),
        },
        _ => String::new(),
    }
}

fn details(judge: Judge, Finding { name, verdict, rows }: &Finding) -> Result<Vec<String>> {
    Ok(match verdict {
        Verdict::Passed => vec![NO_PROOF.to_owned()],
        Verdict::Wrong { case, got, mistakes, right_alone } => {
            let mut lines =
                vec![format!("Expected {}, got {}.", quoted(&case.expected), quoted(got))];
            if matches!(case.expected, JudgeAnswer::Number(number) if i32::try_from(number).is_err())
            {
                lines.push("The expected answer does not fit in 32 bits.".to_owned());
            }
            if *right_alone {
                lines.push("It gets this row right when no other row comes before it.".to_owned());
                lines.push("Look for a global or static cache that is never cleared.".to_owned());
            }
            lines.push("Best play:".to_owned());
            lines.extend(best_play(judge, &case.row)?.iter().map(|line| format!("  {line}")));
            lines.extend(diagnosis(mistakes, *rows));
            lines.push(next_step(judge, case));
            lines
        }
        Verdict::Crashed { blame, .. } | Verdict::NotRun(blame) => blamed(name, blame),
        Verdict::TimedOut { case, limit } => {
            let limit =
                format!("The limit is {} s, and --timeout changes it.", limit.as_secs_f64());
            let advice = match (case, rows) {
                (None, _) => "Look for an endless loop outside the function.".to_owned(),
                (_, 0) => "Look for an endless loop.".to_owned(),
                _ => format!(
                    "It was right up to there, on {} {}. Look for an endless loop, or for work \
                     that a cache would save.",
                    grouped(rows),
                    if *rows == 1 { "row" } else { "rows" }
                ),
            };
            vec![advice, limit]
        }
    })
}

fn blamed(name: &str, blame: &Blame) -> Vec<String> {
    let place = |(number, code): &(usize, String)| format!("{}:{number}: {code}", printable(name));
    let in_plain_words = (blame.message.contains("-buffer-overflow"))
        .then(|| "That means an index outside its array.".to_owned());
    blame.line.iter().map(place).chain([blame.message.clone()]).chain(in_plain_words).collect()
}

fn diagnosis(mistakes: &[Misconception], rows: usize) -> Vec<String> {
    let what = match mistakes {
        [] => return Vec::new(),
        [_] => "its answers match this mistake",
        _ if mistakes.contains(&Misconception::AlwaysTrue) => {
            "it answers true. Many mistakes do that, such as these"
        }
        _ => "its answers match each of these mistakes",
    };
    let heading = format!("On all {} rows, {what}:", grouped(rows));
    let line = |&mistake: &Misconception| format!("  {}: {}", mistake.name(), described(mistake));
    [heading].into_iter().chain(mistakes.iter().map(line)).collect()
}

fn described(mistake: Misconception) -> &'static str {
    use Misconception::*;
    match mistake {
        TieLoses => "a tie is counted as a loss for P1. Look at > and >=.",
        LargerEnd => "P1 always takes the larger end, which can open a larger number to P2.",
        BothGreedy => "both players take the larger end. Best play tries both ends.",
        GreedyOpponent => "P2 always takes the larger end, but P2 plays as well as P1.",
        Parity => "taking all odd or all even places avoids a loss, but is not best play.",
        AlwaysTrue => "P1 is thought to win every row, but can lose one of odd length.",
        Adding => "the opponent's lead is added, where it must be subtracted.",
        WinningLeaf => "both players choose what is best for P1, but P2 plays to win.",
        TopDown => "the table is filled from the top row down, so dp[i+1][j] is still 0.",
        CachedTotals => "the cache holds the scores so far, which differ from path to path.",
        Overflow => "a sum overflows 32 bits. Use 64-bit integers throughout.",
        DifferenceForScore => "it prints the difference. P1's score is (total + difference) / 2.",
        // No solution is matched against the mistakes that are about a search.
        other => other.name(),
    }
}

fn next_step(judge: Judge, case: &Case) -> String {
    if case.row.len() > LONGEST_SHOWN {
        return "Add --json to get the row.".to_owned();
    }
    let name = judge.rules().name;
    let game =
        if name == Setup::default().game.name { String::new() } else { format!(" --game {name}") };
    format!("See why: gametree explain {}{game}", joined(&case.row))
}

fn shown(case: &Case) -> String {
    match case.row.len() {
        ..=LONGEST_SHOWN => format!("[{}]", joined(&case.row)),
        len => format!("a row of {} numbers", grouped(len)),
    }
}

fn quoted(answer: &JudgeAnswer) -> String {
    match answer {
        JudgeAnswer::Text(text) if text.is_empty() => "nothing".to_owned(),
        JudgeAnswer::Text(text) => format!("\"{text}\""),
        other => other.to_string(),
    }
}
