//! Names a mistake, but only if it gives exactly the solution's answer on every row.

use super::judge::{Case, Judge, agrees};
use crate::misconception::{Misconception, cached_totals, table};
use crate::row::judge::Question;
use crate::score::JudgeAnswer;

/// One implementation of a mistake. It returns the mistake's answer for a row, if it applies.
type Implementation = Box<dyn Fn(&[i64]) -> Option<JudgeAnswer>>;

pub(super) fn mistakes(judge: Judge, answers: &[(Case, JudgeAnswer)]) -> Vec<Misconception> {
    let is_known = judge.rules().is_some_and(|rules| rules.takes_an_end());
    let Some(question) = judge.question().filter(|_| is_known) else { return Vec::new() };
    let matches = |way: &dyn Fn(&[i64]) -> Option<JudgeAnswer>| {
        answers.iter().all(|(case, got)| way(&case.row).is_some_and(|its| agrees(&its, got)))
    };
    // A solution may as well prefer the right end, or try it first.
    let matches_from_either_end = |way: &Implementation| {
        matches(way) || matches(&|row| way(&row.iter().rev().copied().collect::<Vec<_>>()))
    };
    let is_made =
        |&mistake: &Misconception| ways(question, mistake).iter().any(matches_from_either_end);
    Misconception::OF_ROWS.iter().copied().filter(is_made).collect()
}

fn ways(question: Question, mistake: Misconception) -> Vec<Implementation> {
    let answered = match (question, mistake) {
        (Question::FirstScore, Misconception::DifferenceForScore) => Question::Difference,
        _ => question,
    };
    let from_difference =
        move |row: &[i64], difference| answered.answer(row.iter().sum(), difference);
    let mut ways: Vec<Implementation> = vec![Box::new(move |row| match question {
        Question::FirstWins => Some(JudgeAnswer::Truth(mistake.first_wins(row))),
        _ => Some(from_difference(row, mistake.difference(row)?)),
    })];
    if mistake == Misconception::CachedTotals {
        ways.push(Box::new(move |row| Some(from_difference(row, cached_totals(row, true)))));
    }
    if mistake == Misconception::Overflow && question == Question::FirstScore {
        for score in NARROW_SCORES {
            ways.push(Box::new(move |row| Some(JudgeAnswer::Number(score(row).into()))));
        }
    }
    ways
}

/// Other common ways to compute P1's score in 32 bits. Each overflows to different answers.
const NARROW_SCORES: [fn(&[i64]) -> i32; 3] = [narrow_result, narrow_total, narrow_scores];

fn narrow_result(row: &[i64]) -> i32 {
    let cell = |i: usize, j: usize, left: i64, right: i64| (row[i] - left).max(row[j] - right);
    ((row.iter().sum::<i64>() + table(row.len(), |i| row[i], cell)) / 2) as i32
}

fn narrow_total(row: &[i64]) -> i32 {
    let difference = Misconception::Overflow.difference(row).unwrap_or(0);
    (row.iter().sum::<i64>() + difference) as i32 / 2
}

/// P1's score from a 32-bit table of the current player's score: the remaining sum, minus the
/// opponent's score.
fn narrow_scores(row: &[i64]) -> i32 {
    let mut sums = vec![0];
    row.iter().enumerate().for_each(|(i, number)| sums.push(sums[i] + number));
    let cell = |i: usize, j: usize, left: i64, right: i64| {
        i64::from((sums[j + 1] - sums[i] - left.min(right)) as i32)
    };
    table(row.len(), |i| row[i], cell) as i32
}
