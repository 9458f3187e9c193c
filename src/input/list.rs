//! The list itself: numbers, the gaps between them, and the brackets around them.

use std::ops::Range;

use super::fault::{Fault, quote};
use super::marks::*;
use super::{digits, number};
use crate::game::Row;

/// What stands between two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    /// A comma alone, which could also be a decimal or a thousands mark.
    Comma,
    /// One space alone, which could also be a thousands mark.
    Space,
    /// A comma with white space beside it.
    SpacedComma,
    /// Several spaces, or a line end inside brackets.
    Spaces,
    /// A tab, a semicolon, a bar or quotation marks: the edge of a cell.
    Cell,
    /// A line end outside brackets.
    Line,
}

/// Walks over a list, one number at a time.
pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// The shape and place of each bracket that is open.
    open: Vec<(usize, usize)>,
    seen: usize,
    count_before_bracket: bool,
}

pub(super) struct Item {
    /// `None` before the first number.
    pub gap: Option<Gap>,
    pub value: i64,
    pub place: Range<usize>,
}

/// The marks met on the way from one number to the next.
#[derive(Default)]
struct Between {
    delimiters: usize,
    second_delimiter: usize,
    tabs: usize,
    blanks: usize,
    line_end: bool,
    cell_edge: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, open: Vec::new(), seen: 0, count_before_bracket: false }
    }

    /// The next number, or `None` at the end of the text or after the last closing bracket.
    pub fn next(&mut self) -> Result<Option<Item>, Fault> {
        let (gap_start, mut between) = (self.at, Between::default());
        while let Some(c) = self.text[self.at..].chars().next() {
            if is_filler(c) {
                between.add(c, self.at);
            } else if starts_comment(&self.text[self.at..]) {
                self.at += first_line(&self.text[self.at..]).len();
                continue;
            } else if let Some(shape) = opens(c) {
                self.open_bracket(shape, between.line_end)?;
            } else if let Some(shape) = closes(c) {
                return self.close_brackets(shape, &between).map(|()| None);
            } else {
                let (value, end) = number::read(self.text, self.at, !self.open.is_empty())?;
                let gap = self.gap(&between, gap_start..self.at)?;
                let place = self.at..end;
                (self.at, self.seen) = (end, self.seen + 1);
                return Ok(Some(Item { gap, value, place }));
            }
            self.at += c.len_utf8();
        }
        self.all_closed().map(|()| None)
    }

    fn here(&self, message: &str) -> Fault {
        Fault::new(self.at..self.at + 1, message)
    }

    fn open_bracket(&mut self, shape: usize, on_new_line: bool) -> Result<(), Fault> {
        if self.seen == 1 && on_new_line && self.open.is_empty() {
            self.count_before_bracket = true;
        } else if self.seen > 0 {
            return Err(self
                .here("a bracket opens inside the row; for a negative number, use a minus sign"));
        } else if self.open.len() == 8 {
            return Err(self.here("too many brackets; one pair is enough"));
        }
        self.open.push((shape, self.at));
        Ok(())
    }

    fn close_brackets(&mut self, shape: usize, between: &Between) -> Result<(), Fault> {
        if self.open.last().map(|open| open.0) != Some(shape) {
            return Err(self.here("this bracket has no opening bracket to match"));
        } else if between.delimiters > 1 {
            return Err(empty_place(between.second_delimiter));
        }
        while let Some(c) = self.text[self.at..].chars().next()
            && let Some(&(shape, _)) = self.open.last()
        {
            if closes(c) == Some(shape) {
                self.open.pop();
            } else if opens(c).is_some() || starts_number(c) {
                return Err(self.here(SECOND_ROW));
            } else if !is_filler(c) {
                return Err(self.here("only closing brackets may follow the row"));
            }
            self.at += c.len_utf8();
        }
        self.all_closed()
    }

    fn all_closed(&self) -> Result<(), Fault> {
        match self.open.last() {
            Some(&(_, place)) => Err(Fault::new(place..place + 1, "this bracket is not closed")),
            None => Ok(()),
        }
    }

    /// Outside brackets, delimiters at either end of a line are a spreadsheet's padding.
    fn gap(&self, between: &Between, place: Range<usize>) -> Result<Option<Gap>, Fault> {
        let in_brackets = !self.open.is_empty();
        if self.seen == 0 {
            return match in_brackets && between.delimiters > 0 && self.comma_follows_bracket() {
                true => Err(empty_place(self.at)),
                false => Ok(None),
            };
        }
        let marks = &self.text[place.clone()];
        let joins = |c| is_invisible(c) || is_quote(c);
        Ok(Some(match *between {
            Between { line_end: true, .. } if !in_brackets => Gap::Line,
            Between { delimiters: 2.., second_delimiter, .. } => {
                return Err(empty_place(second_delimiter));
            }
            Between { tabs: 2.., delimiters: 0, .. } if !in_brackets => {
                return Err(empty_place(place.start));
            }
            _ if marks.chars().all(joins) => {
                let message = "is this one number or two? Remove the mark, or put a comma there";
                return Err(Fault::new(place, message));
            }
            Between { cell_edge: true, .. } => Gap::Cell,
            Between { delimiters: 1, blanks: 0, .. } => Gap::Comma,
            Between { delimiters: 1, .. } => Gap::SpacedComma,
            Between { tabs: 1.., line_end: false, .. } => Gap::Cell,
            Between { blanks: 1, line_end: false, .. } => Gap::Space,
            _ => Gap::Spaces,
        }))
    }

    fn comma_follows_bracket(&self) -> bool {
        self.open.last().is_some_and(|&(_, place)| self.text[place..self.at].contains(is_delimiter))
    }
}

pub(super) const SECOND_ROW: &str = "there is more than one row; give one at a time";

fn empty_place(place: usize) -> Fault {
    let message = "there is an empty place here; put a number in it, or remove a separator";
    Fault::new(place..place + 1, message)
}

impl Between {
    fn add(&mut self, c: char, place: usize) {
        if is_delimiter(c) {
            self.delimiters += 1;
            if self.delimiters == 2 {
                self.second_delimiter = place;
            }
        }
        self.tabs += usize::from(c == '\t');
        self.blanks += usize::from(c.is_whitespace());
        self.line_end |= is_line_end(c);
        self.cell_edge |= is_quote(c) || (is_delimiter(c) && !is_comma(c));
    }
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
    /// Where the first number that begins a later line stands.
    pub first_line_break: Option<usize>,
    pub count_before_bracket: bool,
}

impl List {
    pub fn read(text: &str, start: usize) -> Result<Self, Fault> {
        // One more than a row may have, in case the first is a count.
        let limit = Row::MAX_LEN + 1;
        let mut list = Self { start, ..Self::default() };
        let (mut scanner, mut previous) = (Scanner::new(text, start), 0..0);
        while let Some(item) = scanner.next()? {
            if list.numbers.len() == limit {
                return Err(Fault::overall(Row::too_long()));
            }
            list.add(&item, text, &previous)?;
            let gap = &text[previous.end..item.place.start];
            previous = item.place;
            if list.numbers.len() > 2 && gap.chars().all(is_filler) {
                let (bytes, gap) = (text.as_bytes(), gap.as_bytes());
                scanner.at = digits::read_run(bytes, scanner.at, gap, &mut list.numbers, limit);
                if scanner.at > previous.end {
                    let before = text[..scanner.at].trim_end_matches(starts_number);
                    previous = before.len()..scanner.at;
                }
            }
        }
        (list.end, list.count_before_bracket) = (scanner.at, scanner.count_before_bracket);
        if list.numbers.is_empty() && !text[start..list.end].contains(|c| opens(c).is_some()) {
            return Err(Fault::overall("there are no numbers; write [] for the empty row"));
        }
        Ok(list)
    }

    fn add(&mut self, item: &Item, text: &str, previous: &Range<usize>) -> Result<(), Fault> {
        self.numbers.push(item.value);
        let Some(gap) = item.gap else {
            self.first_number = item.place.clone();
            return Ok(());
        };
        if self.first_gap.is_none() {
            self.first_gap = Some(gap);
        } else if !self.later_gaps.contains(&gap) {
            self.later_gaps.push(gap);
        }
        if gap == Gap::Line {
            self.first_line_break.get_or_insert(item.place.start);
        }
        // Nobody writes 50 as `050`, except after a thousands mark.
        let written = &text[item.place.clone()];
        let digits: Vec<u8> = written.chars().map_while(digit).take(4).collect();
        if matches!(gap, Gap::Comma | Gap::Space) && matches!(digits[..], [0, _, _]) {
            let (left, right) = (quote(&text[previous.clone()]), quote(written));
            let message = format!(
                "is this {left}{right} with a thousands mark, or the two numbers {left} and {}? \
                 Remove thousands marks and leading zeros",
                item.value
            );
            return Err(Fault::new(previous.start..item.place.end, message));
        }
        Ok(())
    }

    /// Whether there are several lines, each with one number.
    pub fn is_column(&self) -> bool {
        self.first_gap == Some(Gap::Line) && self.later_gaps.iter().all(|&gap| gap == Gap::Line)
    }
}
