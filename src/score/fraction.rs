//! Exact fractions, such as a leaf's `0.3`, a probability, or the expected value `23/3`.

use std::fmt;

/// A fraction in lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fraction {
    pub numerator: i64,
    pub denominator: i64,
    /// Whether to print the number as a decimal, when its digits terminate.
    pub is_decimal: bool,
}

/// A common denominator that keeps a game's values exact: each value is stored as an integer number
/// of parts, and `unit` parts make 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub unit: i64,
    /// Whether a half is written `0.5`, and not `1/2`.
    pub is_decimal: bool,
}

fn gcd(one: i64, other: i64) -> i64 {
    if other == 0 { one.abs() } else { gcd(other, one % other) }
}

/// The least common multiple, unless it overflows.
pub(crate) fn lcm(one: i64, other: i64) -> Option<i64> {
    (one / gcd(one, other)).checked_mul(other)
}

impl Fraction {
    pub fn new(numerator: i64, denominator: i64) -> Self {
        let common = gcd(numerator, denominator);
        Self { numerator: numerator / common, denominator: denominator / common, is_decimal: false }
    }

    pub const fn whole(number: i64) -> Self {
        Self { numerator: number, denominator: 1, is_decimal: false }
    }

    pub fn is_whole(self) -> bool {
        self.denominator == 1
    }

    pub fn is_between_0_and_1(self) -> bool {
        (1..self.denominator).contains(&self.numerator)
    }

    pub fn without_a_point(self) -> Self {
        Self { is_decimal: false, ..self }
    }

    /// The sum, unless it overflows.
    pub fn plus(self, other: Self) -> Option<Self> {
        let unit = lcm(self.denominator, other.denominator)?;
        let scale = Scale { unit, is_decimal: self.is_decimal || other.is_decimal };
        Some(scale.fraction(scale.parts(self)?.checked_add(scale.parts(other)?)?))
    }

    /// Multiplies `value` by this fraction. The game's [`Scale`] makes the division exact.
    pub fn of(self, value: i64) -> i64 {
        value / self.denominator * self.numerator
    }

    /// Divides `part` by this fraction, unless it is 0 or the result overflows. The game's [`Scale`]
    /// makes the division exact.
    pub fn whole_of(self, part: i64) -> Option<i64> {
        part.checked_div(self.numerator)?.checked_mul(self.denominator)
    }

    pub fn is_below(self, other: Self) -> bool {
        let times = |one: i64, other: i64| i128::from(one) * i128::from(other);
        times(self.numerator, other.denominator) < times(other.numerator, self.denominator)
    }

    /// The digits after the decimal point, or `None` if they do not terminate.
    pub fn decimals(self) -> Option<String> {
        let denominator = self.denominator as u128;
        let mut rest = u128::from(self.numerator.unsigned_abs()) % denominator;
        let mut digits = String::new();
        // Each digit uses up a factor of the denominator, which has fewer than 64.
        while rest > 0 && digits.len() < 64 {
            digits.push(char::from(b'0' + (rest * 10 / denominator) as u8));
            rest = rest * 10 % denominator;
        }
        (rest == 0).then_some(digits)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { numerator, denominator, is_decimal } = *self;
        let sign = if numerator < 0 { "-" } else { "" };
        match is_decimal.then(|| self.decimals()).flatten() {
            _ if self.is_whole() => write!(f, "{numerator}"),
            Some(digits) => write!(f, "{sign}{}.{digits}", (numerator / denominator).abs()),
            None => write!(f, "{numerator}/{denominator}"),
        }
    }
}

impl Scale {
    pub const WHOLE: Self = Self { unit: 1, is_decimal: true };

    pub fn fraction(self, parts: i64) -> Fraction {
        Fraction { is_decimal: self.is_decimal, ..Fraction::new(parts, self.unit) }
    }

    /// Converts a fraction to a number of parts, or `None` if that is not an integer or overflows.
    pub fn parts(self, number: Fraction) -> Option<i64> {
        let is_exact = self.unit % number.denominator == 0;
        number.numerator.checked_mul(self.unit / number.denominator).filter(|_| is_exact)
    }

    /// A value that prints at least as wide as any value up to `parts`, because its fraction does
    /// not reduce.
    pub fn longest_up_to(self, parts: i64) -> i64 {
        (parts..).find(|&parts| gcd(parts, self.unit) == 1).unwrap_or(parts)
    }
}
