//! The rows that a solution is tried on. They are the same on every run.

use std::collections::BTreeSet;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use super::judge::Judge;

/// How many rows of each kind to try.
pub(super) struct RowQuota {
    /// Every row that has up to `longest` numbers of `kinds` small ones, as `(kinds, longest)`.
    short: [(i64, usize); 2],
    random: usize,
    at_least: usize,
}

pub(super) const FOR_A_FUNCTION: RowQuota =
    RowQuota { short: [(5, 5), (2, 9)], random: 600, at_least: 4_000 };
pub(super) const FOR_A_PROGRAM: RowQuota =
    RowQuota { short: [(3, 3), (2, 4)], random: 60, at_least: 120 };

/// Plain recursion takes twice as long for each further number, so few rows are longer than this.
pub(super) const MEDIUM: usize = 12;
const LONG: [usize; 7] = [14, 15, 17, 19, 30, 51, 100];

/// No longer row is worked through by hand.
pub(super) const EASY: usize = 7;

/// Orders rows: the shorter first, and then the one with smaller numbers.
pub(super) fn size(row: &[i64]) -> (usize, i64, Vec<i64>) {
    (row.len(), row.iter().map(|number| number.abs()).sum(), row.to_vec())
}

/// Different rows that the judge allows, from the smallest to the largest.
pub(super) fn to_try(judge: Judge, quota: &RowQuota) -> Vec<Vec<i64>> {
    let mut maker = RowMaker { judge, random: Pcg64::new(486, 486) };
    let short = quota.short.into_iter().flat_map(|(kinds, longest)| all(judge, kinds, longest));
    let ties: Vec<_> = (0..quota.random / 10).flat_map(|_| maker.tie_and_near_tie()).collect();
    let fixed = short.chain(ties).chain(extremes(judge));
    let mut rows: BTreeSet<_> = fixed.filter(|row| judge.allows(row)).collect();

    let wanted = quota.at_least.max(rows.len() + quota.random);
    while rows.len() < wanted {
        let len = 1 + maker.below(MEDIUM);
        let reach = [3, 10, 100, i64::MAX][maker.below(4)];
        rows.extend(maker.allowed(len, reach));
    }
    for len in LONG.into_iter().chain([*judge.lengths().end()]) {
        rows.extend(maker.long(len));
    }
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_cached_key(|row| size(row));
    rows
}

/// At most so many of these, evenly spread from the first on.
pub(super) fn spread<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len() / most + 1)
}

/// Whether a reader can follow a game on it: it is short, and has small, different numbers above 0.
pub(super) fn is_easy(row: &[i64]) -> bool {
    let numbers = BTreeSet::from_iter(row.iter().filter(|number| (1..100).contains(*number)));
    row.len() <= EASY && numbers.len() == row.len()
}

/// Easy rows that the judge allows, from the smallest to the largest.
pub(super) fn easy(judge: Judge) -> Vec<Vec<i64>> {
    let mut maker = RowMaker { judge, random: Pcg64::new(486, 877) };
    let mut rows = Vec::new();
    for len in 1..=EASY {
        for most in [len + 1, 9, 30] {
            let mut row = || (0..len).map(|_| 1 + maker.below(most) as i64).collect::<Vec<_>>();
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

/// The least and the greatest number, alone and in turns.
fn extremes(judge: Judge) -> impl Iterator<Item = Vec<i64>> {
    let (low, high) = judge.numbers().into_inner();
    let patterns = [[high, high], [low, low], [high, low], [low, high]].into_iter();
    patterns.flat_map(|pattern| (1..=7).map(move |len| pattern.repeat(len)[..len].to_vec()))
}

struct RowMaker {
    judge: Judge,
    random: Pcg64,
}

impl RowMaker {
    fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    /// Allowed numbers that are no further from 0 than `reach`.
    fn row(&mut self, len: usize, reach: i64) -> Vec<i64> {
        let low = self.judge.nearest(-reach);
        let high = self.judge.nearest(reach);
        (0..len).map(|_| low + self.below((high - low + 1) as usize) as i64).collect()
    }

    /// A row that the judge allows, if it allows any of this length.
    fn allowed(&mut self, len: usize, reach: i64) -> Option<Vec<i64>> {
        let judge = self.judge;
        (0..50).map(|_| self.row(len, reach)).find(|row| judge.allows(row))
    }

    /// P1 never loses a row of even length. So one of odd length is, if it can be, one that P1 loses.
    fn long(&mut self, len: usize) -> Option<Vec<i64>> {
        let judge = self.judge;
        let is_lost = |row: &Vec<i64>| {
            judge.game(row).and_then(|game| game.solve()).is_ok_and(|score| score.difference() < 0)
        };
        let tries = if len.is_multiple_of(2) { 0 } else { 50 };
        let lost = (0..tries).map_while(|_| self.allowed(len, i64::MAX)).find(is_lost);
        lost.or_else(|| self.allowed(len, i64::MAX))
    }

    /// Where players take from both ends, P2 can tie a mirrored row by copying each move.
    fn tie_and_near_tie(&mut self) -> [Vec<i64>; 2] {
        let len = 1 + self.below(MEDIUM / 2 - 1);
        let half = self.row(len, i64::MAX);
        let tie: Vec<i64> = half.iter().chain(half.iter().rev()).copied().collect();
        let near_tie = [&tie[..], &[self.judge.nearest(1)]].concat();
        [tie, near_tie]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::named::Named;

    #[test]
    fn rows_reach_each_judges_limits_and_keep_to_them() {
        const BILLION: i64 = 1_000_000_000;
        let limits = [
            (1, 20, 0, 10_000_000),
            (2, 500, 1, 500),
            (1, 50_000, -1_000, 1_000),
            (2, 1_000, 1, 1_000),
            (1, 3_000, 1, BILLION),
            (1, 5_000, -BILLION, BILLION),
        ];
        for (&judge, limits) in Judge::ALL.iter().zip(limits) {
            for quota in [FOR_A_FUNCTION, FOR_A_PROGRAM] {
                let rows = to_try(judge, &quota);
                let numbers = BTreeSet::from_iter(rows.concat());
                let shortest = rows[0].len();
                let longest = rows[rows.len() - 1].len();
                let low = *numbers.first().unwrap();
                let high = *numbers.last().unwrap();
                assert_eq!((shortest, longest, low, high), limits, "{judge:?}");
            }
        }
        for row in to_try(Judge::StoneGame, &FOR_A_FUNCTION) {
            assert_eq!((row.len() % 2, row.iter().sum::<i64>() % 2), (0, 1));
        }
    }
}
