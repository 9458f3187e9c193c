//! Text to a row. The grammar is in `docs/input.md`; what it cannot read one way only, it refuses.

mod ambiguity;
mod code;
mod digits;
mod fault;
mod heading;
mod list;
mod marks;
mod number;

use std::str::FromStr;

use fault::Fault;
use list::{Gap, List};

use crate::error::{Error, Remark, Result, remark};
use crate::game::Row;

/// A row, and what the reader should be told about how it was read.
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
    let text = text.trim_start_matches('\u{feff}');
    let mut notices = Vec::new();
    let numbers = numbers(text, counted, &mut notices).map_err(|fault| fault.explain(text))?;
    let notices = notices.iter().map(|message| remark!("as-worded", message = message)).collect();
    Ok(Reading { row: Row::new(numbers)?, notices })
}

fn numbers(text: &str, counted: bool, notices: &mut Vec<String>) -> Result<Vec<i64>, Fault> {
    let start = heading::skip(text, notices)?;
    let mut list = List::read(text, start)?;
    let layout = if counted { Ok(true) } else { starts_with_count(&list) };
    code::check(text, &list)?;
    // A column with thousands marks looks like a table, so the marks are named first.
    ambiguity::check(text, &list, matches!(layout, Ok(true)))?;
    let counted = layout?;
    heading::skip_closing(text, list.end, notices)?;

    let follow = list.numbers.len().saturating_sub(1);
    match list.numbers.first() {
        Some(&count) if counted => {
            if usize::try_from(count) != Ok(follow) {
                let message = format!(
                    "the count says {count} and {follow} numbers follow; \
                     if {count} is not a count, put the whole row on one line"
                );
                return Err(Fault::new(list.first_number, message));
            }
            notices.push(format!("the {count} was read as a count, as on online judges"));
            list.numbers.remove(0);
        }
        Some(&first) if list.is_column() && usize::try_from(first) == Ok(follow) => {
            notices.push(format!(
                "the {first} was read as part of the row, but could be a count; \
                 --counted reads it so"
            ));
        }
        _ => {}
    }
    Ok(list.numbers)
}

/// Whether the lines are laid out as a judge's are: one number alone, then lines of several.
fn starts_with_count(list: &List) -> Result<bool, Fault> {
    if list.count_before_bracket {
        return Ok(true);
    }
    match list.first_line_break {
        Some(_) if list.is_column() => Ok(false),
        Some(_) if list.first_gap == Some(Gap::Line) => Ok(true),
        Some(place) => Err(Fault::new(
            place..place + 1,
            "this is a table, not one row; give one line or one column, or put brackets around \
             a row that runs over several lines",
        )),
        None => Ok(false),
    }
}
