//! Makes a failing row smaller, for as long as it fails in the same way.

use std::mem::discriminant;

use super::attempt::Failing;
use super::judge::{Case, Judge};
use super::program::Program;
use super::rows::size;

/// The most rounds of shrinking. Each round runs the solution again.
const ROUNDS: usize = 40;

/// The longest row whose numbers are lowered one by one. A longer row is only shortened, or
/// rescaled as a whole.
const SHORT: usize = 20;

pub(super) fn smallest(
    solution: &Program,
    mut case: Case,
    mut failure: Failing,
) -> (Case, Failing) {
    let judge = solution.judge;
    for _ in 0..ROUNDS {
        let rows = smaller(judge, &case.row, solution.is_function()).into_iter();
        let cases: Vec<Case> = rows.filter_map(|row| judge.case(row).ok()).collect();
        match solution.first_failure(&cases) {
            Some(found) if discriminant(&found.1) == discriminant(&failure) => {
                (case, failure) = found
            }
            _ => break,
        }
    }
    (case, failure)
}

/// The allowed rows that are one step smaller, the smallest first.
fn smaller(judge: Judge, row: &[i64], thorough: bool) -> Vec<Vec<i64>> {
    let len = row.len();
    let without = |start: usize, count: usize| [&row[..start], &row[start + count..]].concat();
    let each = |change: &dyn Fn(i64) -> i64| -> Vec<i64> {
        row.iter().map(|&number| judge.nearest(change(number))).collect()
    };
    let with = |changes: &[(usize, i64)]| {
        let mut row = row.to_vec();
        changes.iter().for_each(|&(i, number)| row[i] = judge.nearest(number));
        row
    };
    // Step towards 0 by 1. Above 100, jump to 0 to save rounds.
    let less = |number: i64| if number.abs() <= 100 { number - number.signum() } else { 0 };
    let mut sorted = row.to_vec();
    sorted.sort_unstable();
    let least = sorted[0];
    let mut rows = vec![
        each(&|number| sorted.partition_point(|&other| other < number) as i64),
        each(&|number| number - least),
    ];
    rows.extend([1_000_000, 10_000, 100, 10, 3, 2].map(|by| each(&|number| number / by)));
    for count in
        std::iter::successors(Some(len / 2), |count| Some(count / 2)).take_while(|&n| n > 0)
    {
        rows.extend([without(0, count), without(len - count, count)]);
    }
    if len <= SHORT {
        for (i, &number) in row.iter().enumerate() {
            rows.push(without(i, 1));
            rows.extend((i + 2 <= len).then(|| without(i, 2)));
            rows.extend([0, number / 2, less(number)].map(|lower| with(&[(i, lower)])));
            // Often two numbers balance each other, so that neither can be lowered alone.
            let lower_both = |j: usize| with(&[(i, less(number)), (j, less(row[j]))]);
            rows.extend((0..i).filter(|_| thorough).map(lower_both));
        }
    }
    rows.retain(|other| judge.allows(other) && size(other) < size(row));
    rows.sort_by_cached_key(|row| size(row));
    rows.dedup();
    rows
}
