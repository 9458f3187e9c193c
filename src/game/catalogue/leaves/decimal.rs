//! A leaf's number, which may have decimals and stays exact.

use std::fmt;

use crate::error::{Result, fail};
use crate::input::marks;
use crate::row::Row;

/// A tree with decimals has at most this many digits in a leaf, so that JSON's readers keep them.
const DIGIT_LIMIT: u32 = 15;

/// `digits / 10^places`
#[derive(Clone, Copy)]
pub(crate) struct Decimal {
    digits: i64,
    pub places: u32,
}

impl Decimal {
    pub fn whole(number: i64) -> Self {
        Self { digits: number, places: 0 }
    }

    pub fn parse(word: &str) -> Option<Self> {
        let unsigned = word.strip_prefix(marks::is_sign).unwrap_or(word);
        let (whole, fraction) = unsigned.split_once(['.', '．']).unwrap_or((unsigned, ""));
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let fraction = fraction.trim_end_matches(|c| marks::digit(c) == Some(0));
        let mut digits = 0_i64;
        for c in whole.chars().chain(fraction.chars()) {
            digits = digits.saturating_mul(10).saturating_add(marks::digit(c)?.into());
        }
        let sign = if word.starts_with(marks::is_minus) { -1 } else { 1 };
        Some(Self { digits: sign * digits, places: fraction.chars().count() as u32 })
    }

    /// As a whole number of the tree's last decimal place.
    pub fn scaled(self, places: u32) -> Result<i64> {
        let limit = if places == 0 { Row::SCORE_LIMIT } else { 10_u64.pow(DIGIT_LIMIT) };
        let scaled = self.digits.saturating_mul(10_i64.saturating_pow(places - self.places));
        if scaled.unsigned_abs() >= limit || places > DIGIT_LIMIT {
            fail!("leaves-digits", limit = DIGIT_LIMIT);
        }
        Ok(scaled)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = self.places as usize;
        let digits = format!("{:01$}", self.digits.unsigned_abs(), places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if self.digits < 0 { "-" } else { "" };
        let point = if places > 0 { "." } else { "" };
        write!(f, "{sign}{whole}{point}{fraction}")
    }
}
