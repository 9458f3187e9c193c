//! The inputs that a game offers to a reader who has none.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// An input, as it is typed.
#[derive(Debug)]
pub(crate) struct Example {
    pub input: &'static str,
    /// The message that says what it shows. Without one, it is not in the page's menu.
    pub about: Option<&'static str>,
    /// The options that it needs, as a link writes them.
    pub options: &'static str,
}

impl Example {
    pub const fn listed(input: &'static str, about: &'static str) -> Self {
        Self { input, about: Some(about), options: "" }
    }

    pub const fn unlisted(input: &'static str) -> Self {
        Self { input, about: None, options: "" }
    }

    pub const fn with(self, options: &'static str) -> Self {
        Self { options, ..self }
    }
}

/// What a game makes a random example with.
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), 0))
    }

    pub fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (least, most) = range.into_inner();
        least + i64::from(self.0.next_u32()) % (most - least + 1)
    }

    /// So many numbers, with commas between them.
    pub fn list(&mut self, count: usize, range: RangeInclusive<i64>) -> String {
        let numbers: Vec<_> = (0..count).map(|_| self.roll(range.clone()).to_string()).collect();
        numbers.join(",")
    }
}
