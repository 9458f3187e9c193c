//! Rows to try, in an order that is the same on every platform.

use super::Want;
use crate::rng::SeededRng;

/// A space of up to this many rows is searched in full.
const SMALL_SPACE: u64 = 100_000;

/// How many rows of this length there are, if they are few enough to try them all.
pub(super) fn small_space(length: usize, max: i64) -> Option<u64> {
    (max as u64).checked_pow(length as u32).filter(|&size| size <= SMALL_SPACE)
}

fn generator(seed: u64) -> SeededRng {
    SeededRng::new(seed, 486)
}

/// Yields every row of a small search space once, in random order.
pub(super) fn shuffled(
    length: usize,
    max: i64,
    size: u64,
    seed: u64,
) -> impl Iterator<Item = Vec<i64>> {
    let mut random = generator(seed);
    let mut codes = (0..size as i64).collect::<Vec<_>>();
    (1..=size).rev().map(move |left| {
        let code = codes.swap_remove(random.below(left as usize));
        (0..length as u32).map(|index| code / max.pow(index) % max + 1).collect()
    })
}

/// Yields random rows forever. After the first `plain` rows, each row is adjusted towards the
/// wanted kind and has small numbers, which makes ties more likely.
pub(super) fn random(
    want: Want,
    length: usize,
    max: i64,
    seed: u64,
    plain: usize,
) -> impl Iterator<Item = Vec<i64>> {
    let mut random = generator(seed);
    (0..).map(move |tried| {
        let max = if tried < plain { max } else { max.min(50) };
        let mut row: Vec<i64> = (0..length).map(|_| random.roll(1..=max)).collect();
        if tried >= plain {
            want.nudge(&mut row);
        }
        row
    })
}

/// Every row of one length, by sum and then in dictionary order.
pub(super) fn ascending(length: usize, max: i64) -> impl Iterator<Item = Vec<i64>> {
    std::iter::successors(Some(vec![1; length]), move |row| {
        let mut next = row.clone();
        // Raise the last number that can borrow 1 from those after it.
        let spare = |from: usize| row[from..].iter().map(|number| number - 1).sum::<i64>();
        let (from, mut left) = match (0..length).rev().find(|&i| row[i] < max && spare(i + 1) > 0) {
            Some(i) => {
                next[i] += 1;
                (i + 1, spare(i + 1) - 1)
            }
            None => (0, spare(0) + 1),
        };
        // The lexicographically first way to distribute the rest puts it as far right as possible.
        for number in next[from..].iter_mut().rev() {
            *number = 1 + left.min(max - 1);
            left -= *number - 1;
        }
        (left == 0).then_some(next)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_full_searches_meet_every_row_once() {
        let mut all: Vec<_> = shuffled(3, 4, 64, 7).collect();
        all.sort_by_key(|row| (row.iter().sum::<i64>(), row.clone()));
        all.dedup();
        assert_eq!(all.len(), 64);
        assert_eq!(ascending(3, 4).collect::<Vec<_>>(), all);
    }
}
