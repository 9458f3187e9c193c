//! The rows that a solution is tried on. They are the same on every run.

use std::collections::BTreeSet;

use super::judge::Judge;
use crate::rng::SeededRng;
use crate::row::judge::Question;

/// How many rows of each kind to try.
pub(super) struct RowQuota {
    /// Ranges of short rows to try exhaustively, each as `(kinds, longest)`: all rows of up to
    /// `longest` numbers, from `kinds` small values.
    short: [(i64, usize); 2],
    random: usize,
    at_least: usize,
    /// How many extra rows there are of each kind: long ones, and near ties.
    extra: usize,
    seed: u64,
}

pub(super) const FOR_A_FUNCTION: RowQuota =
    RowQuota { short: [(5, 5), (2, 9)], random: 600, at_least: 4_000, extra: 300, seed: 486 };
pub(super) const FOR_A_PROGRAM: RowQuota =
    RowQuota { short: [(3, 3), (2, 4)], random: 60, at_least: 120, extra: 20, seed: 486 };
pub(super) const HELD_OUT: RowQuota =
    RowQuota { short: [(0, 0); 2], random: 1_000, at_least: 0, extra: 300, seed: 1690 };

/// The longest length for most rows, since plain recursion takes twice as long for each extra
/// number.
pub(super) const MEDIUM: usize = 12;
const LONG: [usize; 7] = [14, 15, 17, 19, 30, 51, 100];

/// An extra row has at most this many numbers, so that a quadratic solution has time for hundreds.
const LONGEST_EXTRA: usize = 40;

/// A function of one number gets every number up to this, and this many larger ones.
const EVERY_NUMBER: i64 = 60;
const LARGER_NUMBERS: i32 = 12;

/// The longest row that is easy to trace by hand.
pub(super) const EASY: usize = 7;

/// A sort key for rows: shorter rows first, and then those with smaller numbers.
pub(super) fn size(row: &[i64]) -> (usize, i64, Vec<i64>) {
    (row.len(), row.iter().map(|number| number.abs()).sum(), row.to_vec())
}

/// Different rows that the judge allows, from the smallest to the largest.
pub(super) fn usual(judge: Judge, quota: &RowQuota) -> Vec<Vec<i64>> {
    let mut maker = RowMaker { judge, rng: SeededRng::new(quota.seed, 486) };
    if judge.takes_a_number() {
        return by_size(maker.single_numbers().map(|number| vec![number]).collect());
    }
    let short = quota.short.into_iter().flat_map(|(kinds, longest)| all(judge, kinds, longest));
    let ties: Vec<_> = (0..quota.random / 10).flat_map(|_| maker.tie_and_near_tie()).collect();
    let fixed = short.chain(ties).chain(extremes(judge));
    let mut rows: BTreeSet<_> = fixed.filter(|row| judge.allows(row)).collect();

    let wanted = quota.at_least.max(rows.len() + quota.random);
    while rows.len() < wanted {
        let len = 1 + maker.rng.below(MEDIUM);
        let reach = [3, 10, 100, i64::MAX][maker.rng.below(4)];
        rows.extend(maker.allowed(len, reach));
    }
    for len in LONG.into_iter().chain([*judge.lengths().end()]) {
        rows.extend(maker.long(len));
    }
    by_size(rows)
}

/// Rows that catch what short rows of small numbers miss, such as a cache whose keys collide, or
/// sums that are rounded. They go from the smallest to the largest.
pub(super) fn extra(judge: Judge, quota: &RowQuota) -> Vec<Vec<i64>> {
    let mut maker = RowMaker { judge, rng: SeededRng::new(quota.seed, 1406) };
    if judge.takes_a_number() {
        return Vec::new();
    }
    let longest = LONGEST_EXTRA.min(*judge.lengths().end());
    let mut rows = BTreeSet::new();
    for _ in 0..quota.extra {
        let long = maker.extra_length(MEDIUM + 1, longest);
        rows.extend(maker.allowed(long, i64::MAX));
        let any = maker.extra_length(5, longest);
        rows.extend(maker.near_tie(any));
    }
    by_size(rows)
}

fn by_size(rows: BTreeSet<Vec<i64>>) -> Vec<Vec<i64>> {
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_cached_key(|row| size(row));
    rows
}

/// At most `most` items, evenly spread and starting with the first.
pub(super) fn spread<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len() / most + 1)
}

/// Whether a row is easy to trace: it is short, and its numbers are small, distinct and positive.
pub(super) fn is_easy(row: &[i64]) -> bool {
    let numbers = BTreeSet::from_iter(row.iter().filter(|number| (1..100).contains(*number)));
    row.len() <= EASY && numbers.len() == row.len()
}

/// Easy rows that the judge allows, from the smallest to the largest.
pub(super) fn easy(judge: Judge) -> Vec<Vec<i64>> {
    let mut maker = RowMaker { judge, rng: SeededRng::new(486, 877) };
    let mut rows = Vec::new();
    for len in 1..=EASY {
        for most in [len + 1, 9, 30] {
            let mut row = || (0..len).map(|_| 1 + maker.rng.below(most) as i64).collect::<Vec<_>>();
            rows.extend((0..400).map(|_| row()).filter(|row| is_easy(row) && judge.allows(row)));
        }
    }
    rows.sort_by_cached_key(|row| size(row));
    rows.dedup();
    rows
}

/// Every row of up to `longest` numbers, out of the `kinds` allowed ones that are nearest to 0.
fn all(judge: Judge, kinds: i64, longest: usize) -> impl Iterator<Item = Vec<i64>> {
    let least = judge.nearest(-(kinds / 2));
    (1..=longest as u32).flat_map(move |len| {
        let row =
            move |code| (0..len).map(|place| least + code / kinds.pow(place) % kinds).collect();
        (0..kinds.pow(len)).map(row)
    })
}

/// Rows of the smallest and the largest allowed number, alone and alternating.
fn extremes(judge: Judge) -> impl Iterator<Item = Vec<i64>> {
    let (low, high) = judge.numbers().into_inner();
    let patterns = [[high, high], [low, low], [high, low], [low, high]].into_iter();
    patterns.flat_map(|pattern| (1..=7).map(move |len| pattern.repeat(len)[..len].to_vec()))
}

/// P1's lead with best play, in a game on a row.
fn difference(judge: Judge, row: &[i64]) -> i64 {
    judge.row_game(row).and_then(|game| game.solve().ok()).map_or(0, |score| score.difference())
}

struct RowMaker {
    judge: Judge,
    rng: SeededRng,
}

impl RowMaker {
    /// All small numbers, and a few of each magnitude up to the judge's largest. Few of those may
    /// lose, so each comes with the next smaller number that has another answer.
    fn single_numbers(&mut self) -> impl Iterator<Item = i64> {
        let judge = self.judge;
        let most = *judge.numbers().end();
        let answer = move |number| judge.case(vec![number]).ok().map(|case| case.expected);
        let growth = (most as f64 / EVERY_NUMBER as f64).powf(2.0 / f64::from(LARGER_NUMBERS));
        let spread = (1..LARGER_NUMBERS / 2).map(|step| (most as f64 / growth.powi(step)) as i64);
        let larger: Vec<_> =
            spread.map(|number| number - self.rng.roll(0..=9)).chain([most]).collect();
        let with_a_contrast = move |number: i64| {
            let own = answer(number);
            (1..number).rev().find(|&other| answer(other) != own).into_iter().chain([number])
        };
        (1..=EVERY_NUMBER).chain(larger.into_iter().flat_map(with_a_contrast))
    }

    /// A random row of allowed numbers whose absolute values are at most `reach`.
    fn row(&mut self, len: usize, reach: i64) -> Vec<i64> {
        let low = self.judge.nearest(-reach);
        let high = self.judge.nearest(reach);
        (0..len).map(|_| low + self.rng.below((high - low + 1) as usize) as i64).collect()
    }

    /// A row that the judge allows, if it allows any of this length.
    fn allowed(&mut self, len: usize, reach: i64) -> Option<Vec<i64>> {
        let judge = self.judge;
        (0..50).map(|_| self.row(len, reach)).find(|row| judge.allows(row))
    }

    /// A long random row. P1 never loses on an even length, so for an odd length it prefers a row
    /// that P1 loses.
    fn long(&mut self, len: usize) -> Option<Vec<i64>> {
        let judge = self.judge;
        let is_lost = |row: &Vec<i64>| difference(judge, row) < 0;
        let tries = if len.is_multiple_of(2) || judge.rules().is_none() { 0 } else { 50 };
        let lost = (0..tries).map_while(|_| self.allowed(len, i64::MAX)).find(is_lost);
        lost.or_else(|| self.allowed(len, i64::MAX))
    }

    /// An allowed length for which the judge's answer can go either way.
    fn extra_length(&mut self, least: usize, most: usize) -> usize {
        let len = least + self.rng.below(most - least + 1);
        match self.judge {
            // P1 never loses a row of even length.
            judge if judge == Judge::USUAL => len - 1 + len % 2,
            judge if judge == Judge::ALWAYS_WON => len + len % 2,
            _ => len,
        }
    }

    /// A row of large numbers on which best play ends within 1 of a tie, so that any error changes
    /// the winner. For any other question or game, any row will do.
    fn near_tie(&mut self, len: usize) -> Option<Vec<i64>> {
        let judge = self.judge;
        let mut row = self.allowed(len, i64::MAX)?;
        let target = match judge.question() {
            Some(Question::FirstWins) => -(self.rng.below(2) as i64),
            Some(Question::Winner) => self.rng.below(3) as i64 - 1,
            Some(Question::Difference | Question::FirstScore) | None => return Some(row),
        };
        let miss = |row: &[i64]| (difference(judge, row) - target).abs();
        let mut gap = miss(&row);
        // Changing one number moves the difference by as much, as long as the same player takes it.
        for (index, sign) in (0..len).flat_map(|index| [(index, 1), (index, -1)]) {
            if gap == 0 {
                break;
            }
            let mut changed = row.clone();
            changed[index] = judge.nearest(row[index] + sign * gap);
            let new_gap = miss(&changed);
            if new_gap < gap && judge.allows(&changed) {
                (row, gap) = (changed, new_gap);
            }
        }
        Some(row)
    }

    /// A tied row and a nearly tied one. If players take from both ends, P2 can tie a palindrome by
    /// mirroring each move.
    fn tie_and_near_tie(&mut self) -> [Vec<i64>; 2] {
        let len = 1 + self.rng.below(MEDIUM / 2 - 1);
        let half = self.row(len, i64::MAX);
        let tie: Vec<i64> = half.iter().chain(half.iter().rev()).copied().collect();
        let near_tie = [&tie[..], &[self.judge.nearest(1)]].concat();
        [tie, near_tie]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_reach_each_judges_limits_and_keep_to_them() {
        const BILLION: i64 = 1_000_000_000;
        let limits = [
            (1, 20, 0, 10_000_000),
            (2, 500, 1, 500),
            (1, 100, 1, 10_000),
            (1, 50_000, -1_000, 1_000),
            (1, 1, 1, 100_000),
            (2, 1_000, 1, 1_000),
            (2, 100_000, -10_000, 10_000),
            (1, 100_000, 1, 10_000),
            (1, 1, 1, 2_147_483_647),
            (1, 1, 1, 200),
            (1, 1, 1, 1_000),
            (1, 3_000, 1, BILLION),
            (1, 5_000, -BILLION, BILLION),
        ];
        assert_eq!(Judge::all().count(), limits.len());
        for (judge, limits) in Judge::all().zip(limits) {
            for quota in [FOR_A_FUNCTION, FOR_A_PROGRAM] {
                let rows = usual(judge, &quota);
                assert!(extra(judge, &quota).iter().all(|row| judge.allows(row)));
                let numbers = BTreeSet::from_iter(rows.concat());
                let shortest = rows[0].len();
                let longest = rows[rows.len() - 1].len();
                let low = *numbers.first().unwrap();
                let high = *numbers.last().unwrap();
                assert_eq!((shortest, longest, low, high), limits, "{}", judge.name());
            }
        }
        for row in usual(Judge::ALWAYS_WON, &FOR_A_FUNCTION) {
            assert_eq!((row.len() % 2, row.iter().sum::<i64>() % 2), (0, 1));
        }
    }

    #[test]
    fn hundreds_of_rows_of_large_numbers_end_in_a_tie_or_a_loss_by_one() {
        let rows = extra(Judge::USUAL, &FOR_A_FUNCTION);
        for lead in [0, -1] {
            let large = rows.iter().filter(|row| row.iter().sum::<i64>() > 1 << 24);
            assert!(large.filter(|row| difference(Judge::USUAL, row) == lead).count() > 100);
        }
    }
}
