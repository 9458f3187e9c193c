//! Parses a row, and holds what the parsers of rows, trees and boards share. See `docs/input.md`.
//!
//! A parser reports which part of the text it used, and [`read_whole`] checks all the rest.

mod ambiguity;
mod arguments;
mod cases;
pub(crate) mod code;
mod column;
mod comments;
mod diagnostic;
mod digits;
mod example;
mod fraction;
mod gap;
mod judge;
mod list;
pub(crate) mod marks;
mod number;
pub(crate) mod prose;
mod row;
mod whole;

use std::str::FromStr;

pub(crate) use ambiguity::{check_padding, check_separators};
pub(crate) use arguments::{Form, Parameter, arguments, counted_lists, signs};
pub(crate) use cases::cases;
pub(crate) use diagnostic::Diagnostic;
pub(crate) use example::after_input_label;
pub(crate) use gap::{Between, Gap, Spaced};
pub(crate) use whole::{Subject, Used, is_a_skip, located, read_whole};

use crate::error::{Error, Remark, Result};
use crate::row::Row;

/// A row, with any notices about how it was read.
#[derive(Debug)]
pub(crate) struct Reading {
    pub row: Row,
    pub notices: Vec<Remark>,
}

impl FromStr for Row {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text, false)?.row)
    }
}

/// Reads a row. With `counted`, the first number says how many follow.
pub(crate) fn read(text: &str, counted: bool) -> Result<Reading> {
    let (numbers, notices) = read_whole(text, Subject::Row, |text, notices| {
        let start = row::start(text);
        let as_a_list = start.map(|start| row::read(text, start, counted, notices));
        match as_a_list {
            Some(Ok(row)) => Ok(row),
            _ if let Some(table) = column::read(text, counted, notices) => table,
            Some(diagnostic) => diagnostic,
            None => row::read(text, row::lone_number(text)?, counted, notices),
        }
    })?;
    Ok(Reading { row: Row::new(numbers)?, notices })
}
