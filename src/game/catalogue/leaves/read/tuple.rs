//! A tuple of payoffs, such as `(10, 1)`. It is one word, so it may stand wherever a number may.

use super::cursor::{COLON, TIMES, TextCursor, Word};
use super::doubts;
use super::parse::Parser;
use super::term::Term;
use crate::error::remark;
use crate::input::Diagnostic;
use crate::input::marks::{closes, is_blank, is_bracket, opens, starts_like_a_number};
use crate::score::{Fraction, NodeKind};

impl TextCursor<'_> {
    /// The length of the tuple that comes next, if one does. Brackets that touch a kind hold its
    /// arguments instead, as in `chance(1, 2)`.
    pub fn tuple_length(&self) -> Option<usize> {
        let rest = self.has_tuples.then(|| self.rest())?;
        let inside = rest.strip_prefix(|c| opens(c) == opens('('))?;
        let before = self.text[..self.at].rsplit(|c: char| !c.is_alphabetic()).next();
        if before.and_then(NodeKind::from_word).is_some()
            || !starts_like_a_number(inside.trim_start_matches(is_blank))
        {
            return None;
        }
        let ends_it = |c| is_bracket(c) || TIMES.contains(c) || COLON.contains(c);
        let after = inside[inside.find(ends_it)?..].strip_prefix(|c| closes(c) == closes(')'))?;
        Some(rest.len() - after.len())
    }
}

impl Word<'_> {
    pub fn is_tuple(&self) -> bool {
        !self.is_quoted() && self.text.starts_with(is_bracket)
    }

    /// The payoffs of a tuple that lies in `text`.
    pub fn tuple(&self, text: &str) -> Result<Vec<Fraction>, Diagnostic> {
        let cursor =
            TextCursor { at: self.range.start, ..TextCursor::new(&text[..self.range.end]) };
        let tuple = Parser::new(cursor, &mut Vec::new()).top()?.unnested();
        doubts::check_numbers(text, &tuple.items)?;
        doubts::check_twos(&tuple.items)?;
        let payoff = |term: &Term| match term.word().filter(|_| term.is_bare()) {
            Some(word) => word.number(),
            None => Err(term.diagnostic(remark!("payoffs-leaf"))),
        };
        tuple.items.iter().map(payoff).collect()
    }
}
