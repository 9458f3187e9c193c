//! The tokens of a Gambit file: strings in quotation marks, braces, and words.

use std::ops::Range;

use crate::error::{Remark, remark};
use crate::input::{Diagnostic, Subject};
use crate::score::Fraction;
use crate::text::{fits_every_format, quote, shortened};

/// The most characters of a name that are kept.
const NAME_LIMIT: usize = 40;

pub(super) struct Tokens<'a> {
    text: &'a str,
    /// The byte range of the token that was read last.
    pub last: Range<usize>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, last: 0..0 }
    }

    /// The text from the next token on. Commas between payoffs are optional, like spaces.
    pub fn rest(&self) -> &'a str {
        self.text[self.last.end..].trim_start_matches(|c: char| c.is_whitespace() || c == ',')
    }

    pub fn is_at(&self, start: char) -> bool {
        self.rest().starts_with(start)
    }

    /// The next token, which is empty at the end of the text.
    pub fn next(&mut self) -> &'a str {
        let rest = self.rest();
        let is_closing = |&at: &usize| at > 0 && !rest[..at].ends_with('\\');
        let length = match rest.chars().next() {
            Some('"') => {
                rest.match_indices('"').map(|(at, _)| at).find(is_closing).map(|at| at + 1)
            }
            Some('{' | '}') => Some(1),
            _ => rest.find(|c: char| c.is_whitespace() || ",\"{}".contains(c)),
        };
        let start = self.text.len() - rest.len();
        self.last = start..start + length.unwrap_or(rest.len());
        &self.text[self.last.clone()]
    }

    pub fn diagnostic(&self, remark: Remark) -> Diagnostic {
        Diagnostic::new(self.last.clone(), remark)
    }

    /// The error for a last token that is not `what` the format has in its place.
    pub fn expected(&self, what: &str) -> Diagnostic {
        let id = if self.last.is_empty() { "gambit-ends-early" } else { "gambit-expected" };
        self.diagnostic(remark!(id, what = what, word = quote(&self.text[self.last.clone()])))
    }

    pub fn integer(&mut self) -> Result<usize, Diagnostic> {
        self.next().parse().map_err(|_| self.expected("integer"))
    }

    pub fn number(&mut self) -> Result<Fraction, Diagnostic> {
        match self.next() {
            "" => Err(self.expected("number")),
            word => Fraction::parse(word).map_err(|why| self.diagnostic(why)),
        }
    }

    pub fn string(&mut self) -> Result<&'a str, Diagnostic> {
        let inside = self.next().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inside.ok_or_else(|| self.expected("string"))
    }

    /// Passes over a string that may be left out, and that a tree has no use for.
    pub fn skip_string(&mut self) -> Result<(), Diagnostic> {
        if self.is_at('"') { self.string().map(drop) } else { Ok(()) }
    }

    /// A string as a name on one line, or `None` if it is blank.
    pub fn name(&mut self) -> Result<Option<String>, Diagnostic> {
        let words: Vec<&str> = self.string()?.split_whitespace().collect();
        let name = words.join(" ").replace("\\\"", "\"");
        if name.contains(char::REPLACEMENT_CHARACTER) || !fits_every_format(&name) {
            return Err(self.diagnostic(Subject::Tree.encoding_error()));
        }
        Ok((!name.is_empty()).then(|| shortened(&name, NAME_LIMIT)))
    }

    /// The items in a pair of braces, or `None` if no brace comes next.
    pub fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<Option<Vec<T>>, Diagnostic> {
        if !self.is_at('{') {
            return Ok(None);
        }
        self.next();
        let mut items = Vec::new();
        while !self.is_at('}') {
            items.push(item(self)?);
        }
        self.next();
        Ok(Some(items))
    }
}
