//! Names a mistake, but only if it gives the solution's very answer on every row.

use super::judge::{Answer, Case, Judge, Question};
use crate::misconception::{Misconception, table};
use crate::named::Named;

pub(super) fn mistakes(judge: Judge, cases: &[Case], answers: &[Answer]) -> Vec<Misconception> {
    let matches = |way: &dyn Fn(&Case) -> Option<Answer>| {
        let mut pairs = cases.iter().zip(answers);
        answers.len() == cases.len() && pairs.all(|(case, got)| way(case).as_ref() == Some(got))
    };
    let is_made = |&mistake: &Misconception| {
        // A solution may as well prefer the right end, or try it first.
        let mirrored = |case: &Case| {
            let row = case.row.iter().rev().copied().collect();
            answer(judge, mistake, &Case { row, expected: case.expected.clone() })
        };
        let overflows_elsewhere = || {
            let way = |score: fn(&[i64]) -> i32| {
                matches(&|case| Some(Answer::Number(score(&case.row).into())))
            };
            judge.question() == Question::FirstScore && NARROW_SCORES.into_iter().any(way)
        };
        matches(&|case| answer(judge, mistake, case))
            || matches(&mirrored)
            || mistake == Misconception::Overflow && overflows_elsewhere()
    };
    Misconception::ALL.iter().copied().filter(is_made).collect()
}

/// What the mistake answers, if it can be made in this judge's problem.
fn answer(judge: Judge, mistake: Misconception, case: &Case) -> Option<Answer> {
    let (question, row) = (judge.question(), &case.row);
    if judge.sibling().is_some() {
        let is_tie = case.expected == Answer::Text("Tie".to_owned());
        let answer = if is_tie { Answer::Text("Bob".to_owned()) } else { case.expected.clone() };
        return (mistake == Misconception::TieLoses).then_some(answer);
    }
    Some(match (question, mistake) {
        (Question::FirstWins, _) => Answer::Truth(mistake.first_wins(row)),
        (Question::Difference, _) | (_, Misconception::DifferenceForScore) => {
            Answer::Number(mistake.difference(row)?)
        }
        _ => Answer::Number((row.iter().sum::<i64>() + mistake.difference(row)?) / 2),
    })
}

/// Other usual ways to work out P1's score in 32 bits. Each overflows to different answers.
const NARROW_SCORES: [fn(&[i64]) -> i32; 3] = [narrow_result, narrow_total, narrow_scores];

fn narrow_result(row: &[i64]) -> i32 {
    let cell = |i: usize, j: usize, left: i64, right: i64| (row[i] - left).max(row[j] - right);
    ((row.iter().sum::<i64>() + table(row.len(), |i| row[i], cell)) / 2) as i32
}

fn narrow_total(row: &[i64]) -> i32 {
    let difference = Misconception::Overflow.difference(row).unwrap_or(0);
    (row.iter().sum::<i64>() + difference) as i32 / 2
}

/// A table of the mover's own score: all that is left, less what the opponent gets.
fn narrow_scores(row: &[i64]) -> i32 {
    let mut sums = vec![0];
    row.iter().enumerate().for_each(|(i, number)| sums.push(sums[i] + number));
    let cell = |i: usize, j: usize, left: i64, right: i64| {
        i64::from((sums[j + 1] - sums[i] - left.min(right)) as i32)
    };
    table(row.len(), |i| row[i], cell) as i32
}
