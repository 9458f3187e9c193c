//! The words and marks of a tree's text, one at a time.

use std::ops::Range;

use crate::error::{Remark, remark};
use crate::input::marks::*;
use crate::input::{Between, Fault, is_missing};
use crate::score::Fraction;
use crate::text::{fits_every_format, quote};

pub(super) const TIMES: &str = "*＊×";
pub(super) const COLON: &str = ":：";
pub(super) const ABOUT: &str = "~～≈";

const NAME_LIMIT: usize = 40;

/// No word that can be read has more bytes.
const WORD_LIMIT: usize = 200;

pub(super) struct TextCursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

/// A number, a name or a kind. It is empty where a bracket comes first.
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub place: Range<usize>,
}

impl<'a> TextCursor<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// Passes over the next character, and says where it was.
    pub fn advance(&mut self) -> Range<usize> {
        let start = self.at;
        self.at += self.peek().map_or(0, char::len_utf8);
        start..self.at
    }

    /// Passes over comments, and over the marks that `is_wanted` picks, up to any name in quotes.
    pub fn skip(&mut self, is_wanted: fn(char) -> bool) -> Between {
        let mut between = Between::default();
        while let Some(c) = self.peek() {
            if starts_comment(self.rest()) {
                self.at += first_line(self.rest()).len();
            } else if is_wanted(c) && self.quoted_name().is_none() {
                between.add(c, self.advance().start);
            } else {
                break;
            }
        }
        between
    }

    /// Passes over one of these signs, if it comes next, and up to the word after it.
    pub fn eat(&mut self, signs: &str) -> bool {
        let after = self.rest().trim_start_matches(is_blank).strip_prefix(|c| signs.contains(c));
        if let Some(after) = after {
            self.at = self.text.len() - after.len();
            self.skip(|c| is_blank(c) || is_quote(c));
        }
        after.is_some()
    }

    /// Whether a bracket opens next, on the same line. If so, the cursor goes to it.
    pub fn reaches_a_bracket(&mut self) -> bool {
        let rest = self.rest().trim_start_matches(|c| is_blank(c) && !is_line_end(c));
        let is_bracket = rest.starts_with(|c| opens(c).is_some());
        if is_bracket {
            self.at = self.text.len() - rest.len();
        }
        is_bracket
    }

    pub fn word(&mut self) -> Word<'a> {
        let start = self.at;
        if let Some((name, length)) = self.quoted_name() {
            self.at += length;
            return Word { text: name, place: start..self.at };
        }
        let rest = &self.rest()[..self.rest().floor_char_boundary(WORD_LIMIT)];
        let is_name = !starts_like_a_number(rest);
        let ends_it = |&(i, c): &(usize, char)| {
            // A name may have a prime, as in `B'`.
            let is_prime = is_name && c == '\'';
            (is_filler(c) && !is_prime) || is_punctuation(c) || starts_comment(&rest[i..])
        };
        self.at += rest.char_indices().find(ends_it).map_or(rest.len(), |(i, _)| i);
        Word { text: &self.text[start..self.at], place: start..self.at }
    }

    /// A name in quotation marks, and its length with them. Around anything else they only separate.
    pub fn quoted_name(&self) -> Option<(&'a str, usize)> {
        let opening = self.peek().filter(|&c| is_quote(c))?;
        let closing = match opening {
            '“' => '”',
            '‘' => '’',
            same => same,
        };
        let inside = &self.rest()[opening.len_utf8()..];
        let is_a_start = |c| !is_filler(c) && !COLON.contains(c);
        if !inside.starts_with(is_a_start) || starts_like_a_number(inside) {
            return None;
        }
        let (name, _) =
            first_line(&inside[..inside.floor_char_boundary(WORD_LIMIT)]).split_once(closing)?;
        let length = opening.len_utf8() + name.len() + closing.len_utf8();
        (!name.contains(is_bracket)).then_some((name.trim_end(), length))
    }
}

impl Word<'_> {
    pub fn fault(&self, remark: Remark) -> Fault {
        Fault::new(self.place.clone(), remark)
    }

    /// Whether it is meant as a number. `inf` and `null` are, though they are none.
    pub fn is_numeric(&self) -> bool {
        starts_like_a_number(self.text) || is_missing(self.text)
    }

    pub fn number(&self) -> Result<Fraction, Fault> {
        if self.text.is_empty() || self.text.len() > WORD_LIMIT / 2 {
            return Err(self.fault(remark!("leaves-unreadable")));
        }
        Fraction::parse(self.text).map_err(|why| self.fault(why))
    }

    pub fn name(&self) -> Result<String, Fault> {
        let is_short = (1..=NAME_LIMIT).contains(&self.text.chars().count());
        if !is_short || self.is_numeric() || !fits_every_format(self.text) {
            return Err(self.fault(remark!(
                "leaves-name",
                word = quote(self.text),
                limit = NAME_LIMIT
            )));
        }
        Ok(self.text.to_owned())
    }
}

/// Unlike in a row, no space need follow the `#`.
pub(super) fn starts_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

fn starts_like_a_number(text: &str) -> bool {
    text.starts_with(|c: char| starts_number(c) || c.is_numeric() || ".．∞".contains(c))
}

fn is_punctuation(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (is_bracket(c) || [TIMES, COLON, ABOUT, "=＝"].iter().any(|signs| signs.contains(c)))
}
