//! Take a few stones from a pile. Whoever takes the last one wins.

use super::{Rules, Scoring, USUAL, longest_from_one_end};
use crate::count::grouped;
use crate::error::{Result, fail};
use crate::example::Example;
use crate::row::judge::{Asked, Question};
use crate::row::words::{Notation, RowWords};
use crate::row::{Row, Span, Take};
use crate::words::{Heading, TableNames, say};

pub(crate) const STONES: Rules = Rules {
    name: "stones",
    both_ends: false,
    most: 2,
    has_take_option: true,
    scoring: Scoring::LastMove,
    longest: longest_from_one_end,
    notation: &Pile,
    listings: "pile-",
    asked: |take| match take {
        2 => Some(Asked { problem: "lintcode-394", question: Question::FirstWins }),
        3 => Some(Asked { problem: "leetcode-292", question: Question::FirstWins }),
        _ => None,
    },
    greedy_trap: |take| vec![1; take + 3],
    examples: &[Example::unlisted("5")],
    random: |rng| rng.list(1, 4..=12),
    ..USUAL
};

impl Rules {
    /// Take 1 to `take` stones, and win by taking the last. With 2 this is Coins in a Line
    /// (LintCode 394), and with 3 it is Nim Game (LeetCode 292).
    ///
    /// The row is one number, the size of the pile. A win has the difference 1, and a loss −1.
    pub fn stones(take: usize) -> Self {
        STONES.taking(take)
    }
}

/// The notation for a pile, which is typed as its size but played as a row of ones. Its DP table
/// holds booleans.
#[derive(Debug)]
struct Pile;

impl Notation for Pile {
    fn unit(&self) -> &'static str {
        "stones"
    }

    fn played(&self, typed: Row) -> Result<Row> {
        let &[size] = typed.numbers() else {
            fail!("pile-one-number");
        };
        match usize::try_from(size) {
            Ok(size @ 1..=Row::MAX_LEN) => Row::new(vec![1; size]),
            _ => fail!("pile-size", limit = grouped(Row::MAX_LEN)),
        }
    }

    fn typed(&self, played: &[i64]) -> Vec<i64> {
        vec![played.len() as i64]
    }

    fn position(&self, words: &RowWords, span: Span, _comma: &str, _max_chars: usize) -> String {
        say!(words, "stones", n = span.len())
    }

    fn has_equal_tiles(&self) -> bool {
        true
    }

    fn tile(&self, _: &RowWords, _index: usize) -> String {
        "●".to_owned()
    }

    fn taken(&self, _: &RowWords, choice: &Take) -> String {
        choice.count().to_string()
    }

    fn taking(&self, words: &RowWords, choice: &Take) -> String {
        say!(words, "stones", n = choice.count())
    }

    fn table_names(&self, _: &RowWords) -> TableNames {
        TableNames { index: "n".to_owned(), cell: "win[n]" }
    }

    fn heading(&self, words: &RowWords, _index: char, index: usize) -> Heading {
        Heading::plain(format!("n={}", words.game.len() - index))
    }

    fn cell_name(&self, _: &RowWords, span: Span) -> String {
        format!("win[{}]", span.len())
    }
}
