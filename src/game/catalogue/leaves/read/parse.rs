//! From text to terms, by recursive descent:
//!
//! ```text
//! term  = [probability "*"] [key (":" | "=")] (word | group)
//! group = [wrapper] open {term} close ["~" number]
//! ```

use super::cursor::{ABOUT, COLON, EQUALS, TIMES, TextCursor, Word};
use super::term::{Body, Brackets, Group, Term};
use super::{FORK_LIMIT, LEAF_LIMIT, NESTING_LIMIT, kinds, too_deep, too_large};
use crate::error::remark;
use crate::input::Diagnostic;
use crate::input::code::Wrapper;
use crate::input::marks::{closes, first_line, is_blank, is_filler, is_quote, opens};
use crate::text::quote;

/// The deepest nesting of brackets. A record uses two pairs of brackets for each level of the tree.
const BRACKET_LIMIT: usize = 2 * NESTING_LIMIT + 4;
const TERM_LIMIT: usize = 4 * LEAF_LIMIT;

/// Functions that take one list and give it back, as `np.array([…])` does.
const CONVERTERS: [&str; 6] = ["array", "asarray", "tensor", "list", "tuple", "dict"];

pub(super) struct Parser<'a, 'b> {
    pub cursor: TextCursor<'a>,
    notices: &'b mut Vec<Diagnostic>,
    /// How many brackets are open.
    depth: usize,
    terms: usize,
}

impl<'a, 'b> Parser<'a, 'b> {
    pub fn new(cursor: TextCursor<'a>, notices: &'b mut Vec<Diagnostic>) -> Self {
        Self { cursor, notices, depth: 0, terms: 0 }
    }

    /// The terms up to the end of the cursor's text.
    pub fn top(&mut self) -> Result<Group<'a>, Diagnostic> {
        let items = self.list()?;
        match self.cursor.peek() {
            Some(_) => Err(Diagnostic::new(self.cursor.advance(), remark!("input-not-opened"))),
            None => Ok(kinds::bound(Group::of(None, items))),
        }
    }

    /// The terms up to a closing bracket, or the end of the text.
    fn list(&mut self) -> Result<Vec<Term<'a>>, Diagnostic> {
        let mut items = Vec::new();
        loop {
            let start = self.cursor.at;
            let before = self.cursor.skip(is_filler);
            if before.delimiters > u8::from(!items.is_empty()) {
                return Err(Diagnostic::new(start..self.cursor.at, remark!("leaves-missing-item")));
            } else if self.cursor.peek().is_none_or(|c| closes(c).is_some()) {
                items.shrink_to_fit();
                return Ok(items);
            }
            let term = Term { before, ..self.term()? };
            self.terms += 1;
            if self.terms > TERM_LIMIT || items.len() > LEAF_LIMIT + FORK_LIMIT {
                return Err(term.diagnostic(too_large()));
            }
            items.push(term);
        }
    }

    fn term(&mut self) -> Result<Term<'a>, Diagnostic> {
        if self.depth == 0 {
            self.cursor.skip_keyword();
        }
        let first = { self.cursor }.word().range;
        let range = first.start..first.end.max(first.start + 1);
        if let Some(kind) = self.kind_on_its_own_line() {
            return Ok(Term::of(range, Body::Word(kind)));
        }
        let probability = self.before(TIMES).map(|word| word.number()).transpose()?;
        let assigned = self.before(EQUALS);
        let is_assigned = assigned.is_some();
        let key = assigned.or_else(|| self.before(COLON));
        match &key {
            Some(key) if key.text.is_empty() => {
                return Err(key.diagnostic(remark!("leaves-unreadable")));
            }
            // A number cannot be a name, and `name` returns the error for that.
            Some(key) if key.is_numeric() => _ = key.name()?,
            _ => {}
        }
        // Go assigns with `:=`.
        let is_assigned = is_assigned || (key.is_some() && self.cursor.eat(EQUALS));
        Ok(Term { probability, key, is_assigned, ..Term::of(range, self.body()?) })
    }

    /// Consumes a top-level line such as `MIN:`, which applies to everything after it and not just
    /// to the next term.
    fn kind_on_its_own_line(&mut self) -> Option<Word<'a>> {
        let mut ahead = self.cursor;
        let word = ahead.word();
        if self.depth > 0 || word.kind().is_none() {
            return None;
        }
        let rest = first_line(ahead.rest());
        let sign = rest.trim_matches(is_blank);
        if sign.is_empty() || !COLON.contains(sign) {
            return None;
        }
        self.cursor.at = ahead.at + rest.len();
        Some(word)
    }

    /// Consumes and returns the next word, if one of `signs` follows it.
    pub fn before(&mut self, signs: &str) -> Option<Word<'a>> {
        let mut ahead = self.cursor;
        let word = ahead.word();
        // The quotation marks around `"0"` are not part of the word, since a number is not a name.
        if word.is_numeric() && ahead.peek().is_some_and(is_quote) {
            ahead.advance();
        }
        // `std::vector` is not a key.
        if ahead.rest().starts_with("::") || !ahead.eat(signs) {
            return None;
        }
        self.cursor = ahead;
        Some(word)
    }

    fn body(&mut self) -> Result<Body<'a>, Diagnostic> {
        if let Some(wrapper) = Wrapper::at(self.cursor.rest()).filter(|&it| self.accepts(it)) {
            return self.wrapped(wrapper).map(Body::Group);
        } else if self.cursor.is_at_a_bracket() {
            return self.group().map(Body::Group);
        }
        let word = self.cursor.word();
        if word.text.is_empty() {
            return Err(word.diagnostic(remark!("leaves-unreadable")));
        }
        Ok(Body::Word(word))
    }

    /// Whether this function may wrap a list. Any function may wrap the whole tree, unless its name
    /// suggests who moves.
    fn accepts(&self, wrapper: Wrapper) -> bool {
        let hints_at_a_kind = || {
            let code = wrapper.code.to_lowercase().replace("minimax", "");
            ["max", "min", "chance"].iter().any(|kind| code.contains(kind))
        };
        wrapper.makes_a_list()
            || (self.depth == 0 && wrapper.passes_a_list_on() && !hints_at_a_kind())
    }

    fn wrapped(&mut self, wrapper: Wrapper) -> Result<Group<'a>, Diagnostic> {
        let code = self.cursor.at..self.cursor.at + wrapper.code.len();
        self.cursor.at = code.end;
        let group = self.group()?;
        let function = wrapper.code.rsplit('.').next().unwrap_or_default();
        let has_one_list =
            matches!(&group.items[..], [only] if only.is_bare() && only.group().is_some());
        let is_known = wrapper.makes_a_list();
        if !is_known {
            let about_it =
                |kind| Diagnostic::new(code.clone(), remark!(kind, code = quote(wrapper.code)));
            if !has_one_list {
                return Err(about_it("leaves-code"));
            }
            self.notices.push(about_it("input-skipped-code"));
        }
        let converts = !is_known || CONVERTERS.contains(&function) || wrapper.code.ends_with('>');
        // In `list(list(3, 5))`, each call is a level.
        let is_a_level = |inner: &Group| {
            inner.brackets == Brackets::None && is_known && !wrapper.code.ends_with('>')
        };
        if converts && has_one_list && !group.items[0].group().is_some_and(is_a_level) {
            return Ok(group.unnested());
        }
        let brackets = if function == "dict" { Brackets::Curly } else { Brackets::None };
        Ok(Group { brackets, ..group })
    }

    fn group(&mut self) -> Result<Group<'a>, Diagnostic> {
        let shape = self.cursor.peek().and_then(opens);
        let opening = self.cursor.advance();
        if self.depth == BRACKET_LIMIT {
            return Err(Diagnostic::new(opening, too_deep()));
        }
        self.depth += 1;
        let items = self.list()?;
        self.depth -= 1;

        let Some(closing) = self.cursor.peek() else {
            return Err(Diagnostic::new(opening, remark!("input-not-closed")));
        };
        let end = self.cursor.advance();
        if closes(closing) != shape {
            return Err(Diagnostic::new(end, remark!("input-not-opened")));
        }
        let brackets = match shape {
            _ if shape == opens('(') => Brackets::Round,
            _ if shape == opens('{') => Brackets::Curly,
            _ => Brackets::Square,
        };
        let estimate = self.cursor.eat(ABOUT).then(|| self.cursor.word().number()).transpose()?;
        let range = opening.start..end.end;
        Ok(kinds::bound(Group { range, brackets, estimate, ..Group::of(None, items) }))
    }
}
