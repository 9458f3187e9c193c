//! Counts of nodes and calls, which outgrow every integer type: 5,000 numbers make 10^1505 nodes.

mod meter;
mod tally;

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

pub(crate) use meter::Meter;
pub(crate) use tally::{Tallies, Tally};

/// A count stored as `value × STEP^scale`. It is exact below [`EXACT`], and accurate to about ten
/// digits above that.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Count {
    scale: i32,
    value: f64,
}

const STEP: f64 = 1e100;
const EXACT: f64 = 1e15;

impl Count {
    pub const ZERO: Self = Self::of(0);
    pub const ONE: Self = Self::of(1);

    pub const fn of(count: usize) -> Self {
        let value = count as f64;
        Self { scale: 0, value }
    }

    /// This count divided by `all`, which must be at least as large.
    pub fn share_of(self, all: Self) -> f64 {
        self.value / all.value * STEP.powi(self.scale - all.scale)
    }

    pub fn exact(self) -> Option<u64> {
        (self.scale == 0 && self.value < EXACT).then_some(self.value as u64)
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let scale = self.scale.max(other.scale);
        let aligned = |count: Self| count.value * STEP.powi(count.scale - scale);
        let mut sum = Self { scale, value: aligned(self) + aligned(other) };
        if sum.value >= STEP {
            sum.value /= STEP;
            sum.scale += 1;
        }
        sum
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(exact) = self.exact() {
            return f.write_str(&grouped(exact));
        }
        let rounded = format!("{:.1e}", self.value);
        let (digits, exponent) = rounded.split_once('e').ok_or(fmt::Error)?;
        let exponent = exponent.parse::<i32>().map_err(|_| fmt::Error)? + 100 * self.scale;
        write!(f, "≈{digits}×10^{exponent}")
    }
}

/// Formats a count with thousands separators. A row's numbers never get them, because commas
/// separate the numbers there.
pub(crate) fn grouped(count: impl ToString) -> String {
    let mut text = count.to_string();
    for index in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(index, ',');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_of_two_are_exact_and_then_rounded() {
        let power = |exponent| (0..exponent).fold(Count::ONE, |count, _| count + count);
        assert_eq!(power(9).to_string(), "512");
        assert_eq!(power(20).to_string(), "1,048,576");
        assert_eq!(power(64).to_string(), "≈1.8×10^19");
        assert_eq!(power(5000).to_string(), "≈1.4×10^1505");
        assert!(power(400) > power(300));
    }
}
