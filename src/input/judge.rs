//! An online judge's file: each case is a count and its numbers. The number of cases may stand
//! before them, and a 0 after.

use std::ops::Range;

/// The range of each case among a file's numbers, or the index of the number at which splitting
/// fails.
pub(super) type Split = Result<Vec<Range<usize>>, usize>;

/// The most cases in one file.
pub(super) const CASE_LIMIT: usize = 100_000;

/// Splits the numbers in both ways: without and with a leading number of cases. Each stops just
/// past the limit. `may_count` says whether the layout allows the numbers at two indices to both be
/// counts.
pub(super) fn readings(numbers: &[i64], may_count: impl Fn(usize, usize) -> bool) -> [Split; 2] {
    let split = |first: usize| {
        let mut cases = Vec::new();
        let mut at = first;
        while at < numbers.len() && cases.len() <= CASE_LIMIT {
            let rest = &numbers[at + 1..];
            match usize::try_from(numbers[at]) {
                Ok(0) if rest.is_empty() && !cases.is_empty() && may_count(at, at) => break,
                Ok(count @ 1..) if count <= rest.len() && may_count(at, first) => {
                    cases.push(at + 1..at + 1 + count);
                    at += 1 + count;
                }
                _ => return Err(at),
            }
        }
        Ok(cases)
    };
    let announced = |cases: Vec<Range<usize>>| {
        let said = numbers.first().and_then(|&said| usize::try_from(said).ok()).unwrap_or(0);
        let agrees = said > 0 && said.min(CASE_LIMIT + 1) == cases.len();
        if agrees { Ok(cases) } else { Err(0) }
    };
    [split(0), split(1).and_then(announced)]
}

/// Whether a file's numbers can be read as an online judge's test cases.
pub(super) fn holds_cases(numbers: &[i64]) -> bool {
    readings(numbers, |_, _| true).iter().any(Result::is_ok)
}
