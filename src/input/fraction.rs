//! Parses a number that need not be an integer, such as `-4.01`, `1/6` or `50%`.

use super::marks::{digit, is_minus, is_sign};
use crate::error::{Remark, remark};
use crate::score::{Fraction, SCORE_LIMIT};
use crate::text::quote;

/// The most digits in a decimal, so that JSON parsers keep them all.
const DIGIT_LIMIT: u32 = 15;

impl Fraction {
    pub fn parse(word: &str) -> Result<Self, Remark> {
        let unsigned = word.strip_prefix(is_sign).unwrap_or(word);
        let is_decimal = !unsigned.contains(['/', '／']);
        let terms = match (unsigned.split_once(['/', '／']), unsigned.strip_suffix(['%', '％'])) {
            (Some((above, below)), _) => whole(above).zip(whole(below)),
            (_, Some(percent)) => decimal(percent).map(|(n, d)| (n, d.saturating_mul(100))),
            _ => decimal(unsigned),
        };
        let Some((numerator, denominator @ 1..)) = terms else {
            return Err(remark!("leaves-not-a-number", word = quote(word)));
        };
        let has_a_point = is_decimal && denominator > 1;
        let limit = if has_a_point { 10_i64.pow(DIGIT_LIMIT) } else { SCORE_LIMIT as i64 };
        if numerator >= limit || denominator > limit {
            return Err(remark!("leaves-digits", limit = DIGIT_LIMIT));
        }
        let sign = if word.starts_with(is_minus) { -1 } else { 1 };
        Ok(Self { is_decimal: has_a_point, ..Self::new(sign * numerator, denominator) })
    }
}

/// Parses digits as an integer, saturating if it is too large.
fn whole(digits: &str) -> Option<i64> {
    let append = |sum: i64, c| Some(sum.saturating_mul(10).saturating_add(digit(c)?.into()));
    digits.chars().try_fold(0, append).filter(|_| !digits.is_empty())
}

/// Parses a decimal into its digits and the power of ten that divides them.
fn decimal(text: &str) -> Option<(i64, i64)> {
    let (units, places) = text.split_once(['.', '．']).unwrap_or((text, ""));
    if units.is_empty() && places.is_empty() {
        return None;
    }
    let places = places.trim_end_matches(|c| digit(c) == Some(0));
    let digits = whole(&format!("0{units}{places}"))?;
    Some((digits, 10_i64.saturating_pow(places.chars().count() as u32)))
}
