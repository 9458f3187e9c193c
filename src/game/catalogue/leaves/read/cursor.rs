//! The tokenizer for a tree's text: it reads words and punctuation one at a time.

use std::ops::Range;

use crate::error::{Remark, remark};
use crate::input::marks::*;
use crate::input::prose::is_missing;
use crate::input::{Between, Diagnostic, Subject};
use crate::score::{Fraction, NodeKind};
use crate::text::{fits_every_format, quote};

pub(super) const TIMES: &str = "*＊×";
pub(super) const COLON: &str = ":：";
pub(super) const EQUALS: &str = "=＝";
pub(super) const ABOUT: &str = "~～≈";

const KEYWORDS: [&str; 4] = ["const ", "let ", "var ", "val "];

const NAME_LIMIT: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct TextCursor<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Whether numbers in round brackets are one word, a tuple of payoffs.
    pub has_tuples: bool,
}

/// A number, a tuple, a name or a kind. It is empty where a bracket comes first.
#[derive(Clone)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub range: Range<usize>,
}

impl<'a> TextCursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, has_tuples: false }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// Consumes the next character, and returns its byte range.
    pub fn advance(&mut self) -> Range<usize> {
        let start = self.at;
        self.at += self.peek().map_or(0, char::len_utf8);
        start..self.at
    }

    /// Consumes the punctuation that `is_wanted` accepts, stopping before any quoted name.
    pub fn skip(&mut self, is_wanted: fn(char) -> bool) -> Between {
        let mut between = Between::default();
        while let Some(c) = self.peek() {
            if !is_wanted(c) || quoted_name(self.rest()).is_some() {
                break;
            }
            between.add(c, self.advance().start);
        }
        between
    }

    /// If one of `signs` comes next, consumes it and any space up to the next word.
    pub fn eat(&mut self, signs: &str) -> bool {
        let after = self.rest().trim_start_matches(is_blank).strip_prefix(|c| signs.contains(c));
        if let Some(after) = after {
            self.at = self.text.len() - after.len();
            self.skip(|c| is_blank(c) || is_quote(c));
        }
        after.is_some()
    }

    pub fn is_at_a_bracket(&self) -> bool {
        self.rest().starts_with(|c| opens(c).is_some()) && self.tuple_length().is_none()
    }

    /// Consumes a keyword that begins a declaration, such as `const`.
    pub fn skip_keyword(&mut self) {
        let is_followed_by_a_name = |rest: &&str| rest.starts_with(char::is_alphabetic);
        let mut rests = KEYWORDS.iter().filter_map(|keyword| self.rest().strip_prefix(keyword));
        self.at =
            rests.find(is_followed_by_a_name).map_or(self.at, |rest| self.text.len() - rest.len());
    }

    pub fn word(&mut self) -> Word<'a> {
        let start = self.at;
        if let Some((name, length)) = quoted_name(self.rest()) {
            self.at += length;
            return Word { text: name, range: start..self.at };
        } else if let Some(length) = self.tuple_length() {
            self.at += length;
            return Word { text: &self.text[start..self.at], range: start..self.at };
        }
        let rest = &self.rest()[..self.rest().floor_char_boundary(WORD_LIMIT)];
        let is_name = !starts_like_a_number(rest);
        let ends_it = |&(_, c): &(usize, char)| {
            // A name may have a prime, as in `B'`.
            let is_prime = is_name && c == '\'';
            (is_filler(c) && !is_prime) || is_punctuation(c)
        };
        self.at += rest.char_indices().find(ends_it).map_or(rest.len(), |(i, _)| i);
        Word { text: &self.text[start..self.at], range: start..self.at }
    }
}

impl Word<'_> {
    pub fn diagnostic(&self, remark: Remark) -> Diagnostic {
        Diagnostic::new(self.range.clone(), remark)
    }

    /// Whether the word is meant as a number or a tuple. This includes `inf` and `null`, which are
    /// not valid numbers.
    pub fn is_numeric(&self) -> bool {
        starts_like_a_number(self.text) || is_missing(self.text) || self.is_tuple()
    }

    pub fn is_quoted(&self) -> bool {
        self.range.len() > self.text.len()
    }

    /// The kind of node that the word names. `max`, `min` and `chance` are always kinds, in any
    /// letter case.
    pub fn kind(&self) -> Option<NodeKind> {
        // LaTeX writes `\max`.
        NodeKind::from_word(self.text.trim_start_matches('\\'))
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    pub fn number(&self) -> Result<Fraction, Diagnostic> {
        if self.text.is_empty() || self.text.len() > WORD_LIMIT / 2 {
            return Err(self.diagnostic(remark!("leaves-unreadable")));
        }
        Fraction::parse(self.text).map_err(|why| self.diagnostic(why))
    }

    pub fn name(&self) -> Result<String, Diagnostic> {
        if self.text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.diagnostic(Subject::Tree.encoding_error()));
        }
        // JSON may write non-ASCII letters as escapes, such as `\u7532`.
        let has_escapes = self.is_quoted() && self.text.contains("\\u");
        let decoded = has_escapes.then(|| serde_json::from_str(&format!("\"{}\"", self.text)).ok());
        let name: String = decoded.flatten().unwrap_or_else(|| self.text.to_owned());
        let is_short = (1..=NAME_LIMIT).contains(&name.chars().count());
        if !is_short || self.is_numeric() || !fits_every_format(&name) || name.contains(is_bracket)
        {
            return Err(self.diagnostic(remark!(
                "leaves-name",
                word = quote(self.text),
                limit = NAME_LIMIT
            )));
        }
        Ok(name)
    }
}

fn is_punctuation(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (is_bracket(c) || [TIMES, COLON, ABOUT, EQUALS].iter().any(|signs| signs.contains(c)))
}
