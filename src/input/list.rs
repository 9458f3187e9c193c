//! The list itself: numbers, the gaps between them, and the brackets around them.

use std::ops::Range;

use super::code::Wrapper;
use super::diagnostic::{Diagnostic, line_number};
use super::gap::{Between, Gap};
use super::marks::*;
use super::{ambiguity, digits, number, prose};
use crate::count::grouped;
use crate::error::remark;
use crate::row::Row;
use crate::text::quote;

/// Walks over a list, one number at a time.
pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// The shape and the offset of each open bracket.
    open: Vec<(usize, usize)>,
    seen: usize,
    has_closed: bool,
    count_before_bracket: bool,
    /// Whether the last number was the first thing on its line, as in a column.
    is_in_a_column: bool,
    /// The notice about an unknown function around the list, if one was ignored.
    passed_over: Option<Diagnostic>,
}

pub(super) struct Item {
    /// The gap before the number, or `None` for the first number.
    pub gap: Option<Gap>,
    pub value: i64,
    pub range: Range<usize>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self {
            text,
            at,
            open: Vec::new(),
            seen: 0,
            has_closed: false,
            count_before_bracket: false,
            is_in_a_column: text[line_start(text, at)..at].chars().all(is_filler),
            passed_over: None,
        }
    }

    /// The next number, or `None` at the end of the list.
    pub fn next(&mut self) -> Result<Option<Item>, Diagnostic> {
        let gap_start = self.at;
        let mut between = Between::default();
        while let Some(c) = self.text[self.at..].chars().next() {
            if is_filler(c) {
                between.add(c, self.at);
            } else if self.seen == 0 && self.skip_wrapper()? {
                continue;
            } else if self.open.is_empty() && self.seen > 0 && self.is_past_the_end(&between) {
                self.at = gap_start;
                return Ok(None);
            } else if let Some(shape) = opens(c) {
                self.open_bracket(shape, between.line_end)?;
            } else if let Some(shape) = closes(c) {
                return self.close_brackets(shape, &between).map(|()| None);
            } else {
                let (value, end) = number::read(self.text, self.at, !self.open.is_empty())?;
                let gap = self.gap(&between, gap_start..self.at)?;
                let range = self.at..end;
                self.at = end;
                self.is_in_a_column = gap.map_or(self.is_in_a_column, |gap| gap == Gap::Line);
                self.seen += 1;
                return Ok(Some(Item { gap, value, range }));
            }
            self.at += c.len_utf8();
        }
        self.all_closed().map(|()| None)
    }

    /// Consumes the code in front of a bracket. Fails if that code may change the list.
    fn skip_wrapper(&mut self) -> Result<bool, Diagnostic> {
        let rest = &self.text[self.at..];
        if let Some(start) = prose::LISP_LISTS.iter().find(|start| rest.starts_with(**start)) {
            self.open_bracket(opens('(').unwrap_or_default(), false)?;
            self.at += start.len();
            return Ok(true);
        }
        let Some(wrapper) = Wrapper::at(rest) else { return Ok(false) };
        let range = self.at..self.at + wrapper.code.len();
        let about_it =
            |kind| Diagnostic::new(range.clone(), remark!(kind, code = quote(wrapper.code)));
        if !wrapper.makes_a_list() {
            if !wrapper.passes_a_list_on() {
                return Err(about_it("input-code"));
            }
            self.passed_over = Some(about_it("input-skipped-code"));
        }
        self.at = range.end;
        Ok(true)
    }

    /// Whether a list without brackets has ended, at a full stop, an assignment or a line of words.
    /// Below a column, words do not end it, since they may be a mistyped cell.
    fn is_past_the_end(&self, between: &Between) -> bool {
        let rest = &self.text[self.at..];
        if rest.starts_with(|c| digit(c).is_some()) && !between.line_end {
            return false;
        }
        let is_a_remark = between.line_end && !self.is_in_a_column;
        let name = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let is_assigned =
            rest.starts_with(char::is_alphabetic) && name.trim_start().starts_with(['=', '＝']);
        let is_a_stop = rest.starts_with(['.', '。', '$', '*'])
            && !rest.starts_with("..")
            && is_closing_punctuation(first_line(rest));
        is_assigned || is_a_stop || (is_a_remark && prose::starts_with_words(rest))
    }

    fn here(&self, kind: &'static str) -> Diagnostic {
        Diagnostic::new(self.at..self.at + 1, remark!(kind))
    }

    fn open_bracket(&mut self, shape: usize, on_new_line: bool) -> Result<(), Diagnostic> {
        if self.seen == 1 && on_new_line && self.open.is_empty() {
            self.count_before_bracket = true;
        } else if self.seen > 0 {
            let is_nested = self.open.last().is_some_and(|open| open.0 == shape);
            return Err(self.here(if is_nested { "input-nested" } else { "input-inner-bracket" }));
        } else if self.open.len() == 8 {
            return Err(self.here("input-many-brackets"));
        }
        self.open.push((shape, self.at));
        Ok(())
    }

    fn close_brackets(&mut self, shape: usize, between: &Between) -> Result<(), Diagnostic> {
        if self.open.last().map(|open| open.0) != Some(shape) {
            return Err(self.here("input-not-opened"));
        } else if between.delimiters > 1 {
            return Err(missing_number(between.second_delimiter));
        }
        while let Some(c) = self.text[self.at..].chars().next()
            && let Some(&(shape, _)) = self.open.last()
        {
            if closes(c) == Some(shape) {
                self.open.pop();
            } else if opens(c).is_some() || starts_number(c) {
                return Err(self.here("input-nested"));
            } else if !is_filler(c) {
                return Err(self.here("input-closing-only"));
            }
            self.at += c.len_utf8();
        }
        self.has_closed = true;
        self.all_closed()
    }

    fn all_closed(&self) -> Result<(), Diagnostic> {
        match self.open.last() {
            Some(&(_, range)) => {
                Err(Diagnostic::new(range..range + 1, remark!("input-not-closed")))
            }
            None => Ok(()),
        }
    }

    /// Classifies the gap before a number. Outside brackets, delimiters at either end of a line are
    /// a spreadsheet's padding.
    fn gap(&self, between: &Between, range: Range<usize>) -> Result<Option<Gap>, Diagnostic> {
        let in_brackets = !self.open.is_empty();
        if self.seen == 0 {
            return if in_brackets && between.delimiters > 0 && self.comma_follows_bracket() {
                Err(missing_number(self.at))
            } else {
                Ok(None)
            };
        }
        let marks = &self.text[range.clone()];
        let joins = |c| is_invisible(c) || is_quote(c);
        Ok(Some(match *between {
            Between { line_end: true, .. } if !in_brackets => Gap::Line,
            Between { delimiters: 2.., second_delimiter, .. } => {
                return Err(missing_number(second_delimiter));
            }
            Between { tabs: 2.., delimiters: 0, .. } if !in_brackets => {
                return Err(missing_number(range.start));
            }
            _ if marks.chars().all(joins) => {
                return Err(Diagnostic::new(range, remark!("input-joined")));
            }
            _ => between.gap(),
        }))
    }

    fn comma_follows_bracket(&self) -> bool {
        self.open.last().is_some_and(|&(_, range)| self.text[range..self.at].contains(is_delimiter))
    }
}

pub(super) fn too_long(range: usize) -> Diagnostic {
    Diagnostic::new(range..range + 1, remark!("input-too-long", limit = grouped(Row::MAX_LEN)))
}

fn missing_number(range: usize) -> Diagnostic {
    Diagnostic::new(range..range + 1, remark!("input-missing-number"))
}

/// The numbers of a list, and enough about its gaps to tell its layout.
#[derive(Debug, Default)]
pub(super) struct List {
    pub numbers: Vec<i64>,
    pub start: usize,
    pub end: usize,
    pub first_number: Range<usize>,
    pub first_gap: Option<Gap>,
    /// The kinds of gap after the first.
    pub later_gaps: Vec<Gap>,
    /// The offset of the first number that begins a later line.
    pub first_line_break: Option<usize>,
    pub count_before_bracket: bool,
    /// The first number with an empty line above it.
    pub below_an_empty_cell: Option<Range<usize>>,
    /// The notice about code around the list, if any was ignored.
    pub passed_over: Option<Diagnostic>,
}

impl List {
    pub fn read(text: &str, start: usize) -> Result<Self, Diagnostic> {
        // One more than a row may have, in case the first is a count.
        let limit = Row::MAX_LEN + 1;
        let mut list = Self { start, ..Self::default() };
        let mut scanner = Scanner::new(text, start);
        let mut previous = 0..0;
        while let Some(item) = scanner.next()? {
            if list.numbers.len() == limit {
                return Err(too_long(item.range.start));
            }
            list.add(&item, text, &previous)?;
            let gap = &text[previous.end..item.range.start];
            previous = item.range;
            if list.numbers.len() > 2 && gap.chars().all(is_filler) {
                let bytes = text.as_bytes();
                let gap = gap.as_bytes();
                scanner.at = digits::read_run(bytes, scanner.at, gap, &mut list.numbers, limit);
                if scanner.at > previous.end {
                    let before = text[..scanner.at].trim_end_matches(starts_number);
                    previous = before.len()..scanner.at;
                }
            }
        }
        list.end = scanner.at;
        list.passed_over = scanner.passed_over;
        list.count_before_bracket = scanner.count_before_bracket;
        if list.numbers.is_empty() && !scanner.has_closed {
            return Err(Diagnostic::new(start..start, remark!("input-no-numbers")));
        }
        Ok(list)
    }

    fn add(&mut self, item: &Item, text: &str, previous: &Range<usize>) -> Result<(), Diagnostic> {
        self.numbers.push(item.value);
        let Some(gap) = item.gap else {
            self.first_number = item.range.clone();
            return Ok(());
        };
        if self.first_gap.is_none() {
            self.first_gap = Some(gap);
        } else if !self.later_gaps.contains(&gap) {
            self.later_gaps.push(gap);
        }
        if gap == Gap::Line {
            self.first_line_break.get_or_insert(item.range.start);
            let between = &text[previous.end..item.range.start];
            if line_number(between, between.len()) > 2 && !between.contains(COMMENT) {
                self.below_an_empty_cell.get_or_insert(item.range.clone());
            }
        }
        ambiguity::check_padding(text, previous, gap, &item.range)
    }

    /// Whether there are several lines, each with one number.
    pub fn is_column(&self) -> bool {
        self.first_gap == Some(Gap::Line) && self.later_gaps.iter().all(|&gap| gap == Gap::Line)
    }
}
