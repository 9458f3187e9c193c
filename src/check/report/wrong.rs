//! The report on a wrong answer: the failing rows, best play, the mistake's name, and a command to
//! learn more.

use super::best_play::best_play;
use super::text::{LONGEST_SHOWN, shown};
use crate::check::judge::Judge;
use crate::check::verdict::WrongAnswer;
use crate::count::grouped;
use crate::error::Result;
use crate::game::catalogue::Setup;
use crate::misconception::Misconception::{self, *};
use crate::named::Named;
use crate::row::joined;
use crate::row::judge::Question;
use crate::score::JudgeAnswer;

/// The expected answer, and the best play that reaches it.
pub(super) fn answers(
    judge: Judge,
    smallest: &WrongAnswer,
    easy: Option<&WrongAnswer>,
) -> Result<Vec<String>> {
    let mut lines = vec![format!("Expected {}.", contrast(smallest))];
    lines.extend(
        [Some(smallest), easy].into_iter().flatten().find_map(about_the_type).map(String::from),
    );
    if let Some(easy) = easy {
        lines.push(format!(
            "An easier {} to trace is {}: expected {}.",
            judge.noun(),
            shown(judge, &easy.case),
            contrast(easy)
        ));
    }
    let best_play = best_play(judge, &easy.unwrap_or(smallest).case.row)?;
    let heading = if easy.is_some() { "Best play on it:" } else { "Best play:" };
    lines.extend((!best_play.is_empty()).then(|| heading.to_owned()));
    lines.extend(best_play.iter().map(|line| format!("  {line}")));
    Ok(lines)
}

fn about_the_type(wrong: &WrongAnswer) -> Option<&'static str> {
    use JudgeAnswer::{Number, Text, Truth};
    match (&wrong.case.expected, &wrong.got) {
        (_, Text(text)) if text == "None" || text == "undefined" => {
            Some("That means the function returned nothing. Look for a missing return.")
        }
        (Truth(_), Text(text)) if text.to_lowercase().parse::<bool>().is_ok() => {
            Some("That is a string. Return a boolean, without quotes.")
        }
        (Truth(_), Number(..0 | 2..)) => {
            Some("It returns a number, but the problem asks for true or false.")
        }
        (Number(number), _) if i32::try_from(*number).is_err() => {
            Some("The expected answer does not fit in 32 bits.")
        }
        _ => None,
    }
}

fn contrast(WrongAnswer { case, got }: &WrongAnswer) -> String {
    let quoted = |answer: &JudgeAnswer| match answer {
        JudgeAnswer::Text(text) if text.is_empty() => "nothing".to_owned(),
        JudgeAnswer::Text(text) => format!("\"{text}\""),
        other => other.to_string(),
    };
    format!("{}, got {}", quoted(&case.expected), quoted(got))
}

pub(super) fn diagnosis(mistakes: &[Misconception], rows: usize) -> Vec<String> {
    let rows = grouped(rows);
    let what = match mistakes {
        [] => return Vec::new(),
        _ if mistakes.contains(&AlwaysTrue) => {
            return vec![format!(
                "It answers true on all {rows} rows. Many different bugs cause that."
            )];
        }
        [_] => "this mistake",
        _ => "each of these mistakes",
    };
    let heading = format!("On all {rows} rows, its answers match {what}:");
    let line = |&mistake: &Misconception| format!("  {}: {}", mistake.name(), described(mistake));
    [heading].into_iter().chain(mistakes.iter().map(line)).collect()
}

fn described(mistake: Misconception) -> &'static str {
    match mistake {
        TieLoses => "a tie is counted as a loss for P1. Look at > and >=.",
        LargerEnd => "P1 always takes the larger end, which can uncover a larger number for P2.",
        BothGreedy => "both players take the larger end. Best play tries both ends.",
        GreedyOpponent => "P2 always takes the larger end, but P2 should play optimally too.",
        Parity => "taking all odd or all even indices avoids a loss, but is not optimal.",
        Adding => "the opponent's lead is added instead of subtracted.",
        WinningLeaf => "both players choose what is best for P1, but P2 plays to win.",
        TopDown => "the DP table is filled from the top row down, so dp[i+1][j] is still 0.",
        CachedTotals => {
            "the cached values include the scores so far, which differ from path to path."
        }
        Overflow => "a sum overflows 32 bits. Use 64-bit integers throughout.",
        DifferenceForScore => "it prints the difference. P1's score is (total + difference) / 2.",
        // No solution is matched against the mistakes that are about a search.
        other => other.name(),
    }
}

/// The command to suggest: `explain` if the mistake is greedy play and the row shows that, and
/// otherwise `table`.
pub(super) fn next_step(judge: Judge, row: &[i64], mistakes: &[Misconception]) -> Result<String> {
    if row.len() > LONGEST_SHOWN {
        return Ok("Add --json to get the row.".to_owned());
    }
    let instance = judge.instance(row)?;
    let Ok(solved) = instance.solved() else {
        return Ok(format!(
            "See the answer: gametree solve {} --game {}",
            joined(row),
            judge.name()
        ));
    };
    let name = judge.rules().map_or(judge.name(), |rules| rules.name);
    let game =
        if name == Setup::default().game.name { String::new() } else { format!(" --game {name}") };
    let is_greedy = mistakes.iter().any(|it| matches!(it, LargerEnd | BothGreedy | GreedyOpponent));
    let has_a_story = is_greedy && solved.contrast(solved.opening()).mistake.is_some();
    let row = joined(row);
    Ok(if has_a_story {
        format!("See why: gametree explain {row}{game}")
    } else if judge.question() == Some(Question::FirstScore) {
        format!(
            "P1's score is (total + difference) / 2. See the difference: gametree table {row} --trace"
        )
    } else {
        format!("See why: gametree table {row}{game} --trace")
    })
}
