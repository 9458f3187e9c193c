//! Seeded random numbers. Links and worksheets store seeds, so a seed must give the same numbers in
//! every release. The `rand` crate does not promise that for its ranges.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

pub(crate) struct SeededRng(Pcg64);

impl SeededRng {
    /// Generators with the same seed but different streams give unrelated numbers.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg64::new(seed.into(), stream.into()))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (least, most) = range.into_inner();
        least + self.below((most - least + 1) as usize) as i64
    }

    /// Returns `count` random numbers separated by commas, the way a user types a row.
    pub fn list(&mut self, count: usize, range: RangeInclusive<i64>) -> String {
        let numbers: Vec<_> = (0..count).map(|_| self.roll(range.clone()).to_string()).collect();
        numbers.join(",")
    }
}
