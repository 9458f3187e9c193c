//! The usual notation: a row of numbers in brackets, and a table of differences.

use super::{Notation, RowWords};
use crate::error::Result;
use crate::row::{Row, Scoring, Span, Take};
use crate::words::{Heading, TableNames, Words, say};

#[derive(Debug)]
pub(crate) struct Numbers;

impl Notation for Numbers {
    fn unit(&self) -> &'static str {
        "numbers"
    }

    fn played(&self, typed: Row) -> Result<Row> {
        Ok(typed)
    }

    fn typed(&self, played: &[i64]) -> Vec<i64> {
        played.to_vec()
    }

    /// Writes `[5,233,7]`. If that is too long, it writes `[1,2,…,19,20]`, and then `[1,…,20]`.
    fn position(&self, words: &RowWords, span: Span, comma: &str, max_chars: usize) -> String {
        let numbers = &words.game.numbers()[span.range()];
        let keeping = |kept| bracketed(words, numbers, comma, kept);
        if numbers.len() <= 3 {
            return keeping(numbers.len());
        }
        let fits = |text: &String| text.chars().count() <= max_chars;
        let whole = (numbers.len() <= max_chars).then(|| keeping(numbers.len()));
        whole.filter(fits).or_else(|| Some(keeping(2)).filter(fits)).unwrap_or_else(|| keeping(1))
    }

    fn has_equal_tiles(&self) -> bool {
        false
    }

    fn tile(&self, words: &RowWords, index: usize) -> String {
        words.number(words.game.numbers()[index])
    }

    fn taken(&self, words: &RowWords, choice: &Take) -> String {
        let what = match choice.count() {
            1 => self.tile(words, choice.taken.start()),
            _ => words.label(choice.taken, 12),
        };
        if choice.count() == 1 && words.game.rules.scoring == Scoring::Taken {
            return what;
        }
        format!("{what} ({})", words.signed(choice.gain))
    }

    fn taking(&self, words: &RowWords, choice: &Take) -> String {
        let side = words.side(choice);
        match choice.count() {
            1 => say!(
                words,
                "taking-one",
                what = self.tile(words, choice.taken.start()),
                side = side
            ),
            _ => say!(words, "taking-run", what = words.position(choice.taken), side = side),
        }
    }

    fn table_names(&self, words: &RowWords) -> TableNames {
        let cell = if words.game.rules.both_ends { "dp[i][j]" } else { "dp[i]" };
        TableNames { index: "i".to_owned(), cell }
    }

    fn heading(&self, words: &RowWords, letter: char, index: usize) -> Heading {
        Heading { index: format!("{letter}={index}"), number: self.tile(words, index) }
    }

    fn cell_name(&self, words: &RowWords, span: Span) -> String {
        if !words.game.rules.both_ends {
            format!("dp[{}]", span.start())
        } else if span.is_empty() {
            "0".to_owned()
        } else {
            format!("dp[{}][{}]", span.start(), span.end() - 1)
        }
    }
}

/// The numbers in brackets, with `…` for all but the `kept` at each end.
fn bracketed(words: &Words, numbers: &[i64], comma: &str, kept: usize) -> String {
    let n = numbers.len();
    let left = 0..kept.min(n);
    let right = kept.max(n.saturating_sub(kept))..n;
    let mut text = String::with_capacity(32) + "[";
    for i in left.chain(right) {
        if i > 0 {
            text += comma;
        }
        if n > 2 * kept && i == n - kept {
            text = text + "…" + comma;
        }
        words.push_number(&mut text, "", numbers[i]);
    }
    text + "]"
}
