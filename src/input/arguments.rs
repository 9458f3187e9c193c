//! Reads the arguments of an online judge's problem, as in `aliceValues = [1,3], bobValues = [2,1]`.
//! Their names may be left out, and the values then come in the judge's order.

use std::ops::{Range, RangeInclusive};

use super::diagnostic::Diagnostic;
use super::marks::{
    filled_lines, first_line, is_blank, is_filler, is_minus, is_quote, is_sign, starts_bracket,
};
use super::whole::{Subject, Used, read_whole};
use super::{number, row};
use crate::count::grouped;
use crate::error::{Remark, Result, fail, remark};
use crate::row::joined;
use crate::text::quote;

/// One of a problem's inputs, with the limits that the judge gives for it.
pub(crate) struct Parameter {
    pub name: &'static str,
    pub form: Form,
    pub lengths: RangeInclusive<usize>,
    pub numbers: RangeInclusive<i64>,
}

/// How an argument is written. Each is read as a list of numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Number,
    List,
    /// A string of `+` and `-`, which are read as 1 and 0.
    Signs,
}

impl Parameter {
    pub const fn number(name: &'static str, numbers: RangeInclusive<i64>) -> Self {
        Self { name, form: Form::Number, lengths: 1..=1, numbers }
    }

    pub const fn list(
        name: &'static str,
        lengths: RangeInclusive<usize>,
        numbers: RangeInclusive<i64>,
    ) -> Self {
        Self { name, form: Form::List, lengths, numbers }
    }

    pub const fn signs(name: &'static str, lengths: RangeInclusive<usize>) -> Self {
        Self { name, form: Form::Signs, lengths, numbers: 0..=1 }
    }

    /// Rejects an argument that is outside the limits.
    pub fn check(&self, argument: &[i64]) -> Result<()> {
        let Self { name, form, lengths, numbers } = self;
        if !lengths.contains(&argument.len()) {
            let [least, most] = [lengths.start(), lengths.end()].map(grouped);
            let id = if *form == Form::Number { "argument-one-number" } else { "argument-length" };
            fail!(id, name = name, least = least, most = most, length = grouped(argument.len()));
        }
        if let Some(number) = argument.iter().find(|number| !numbers.contains(number)) {
            let [least, most] = [numbers.start(), numbers.end()].map(grouped);
            let id = if *form == Form::Number { "argument-range" } else { "argument-item-range" };
            fail!(id, name = name, least = least, most = most, number = number);
        }
        Ok(())
    }

    /// An argument as the judge's examples write it, such as `piles = [2,7,9]`.
    pub fn written(&self, argument: &[i64]) -> String {
        let name = self.name;
        match self.form {
            Form::Number => format!("{name} = {}", joined(argument)),
            Form::List => format!("{name} = [{}]", joined(argument)),
            Form::Signs => format!("{name} = \"{}\"", signs(argument)),
        }
    }
}

/// The string that an argument of [`Form::Signs`] stands for.
pub(crate) fn signs(argument: &[i64]) -> String {
    argument.iter().map(|&number| if number == 1 { '+' } else { '-' }).collect()
}

/// Reads an argument for each parameter. An error shows `example` as the way to write them.
pub(crate) fn arguments(
    text: &str,
    parameters: &[Parameter],
    example: &str,
) -> Result<(Vec<Vec<i64>>, Vec<Remark>)> {
    read_whole(text, Subject::Row, |text, notices| {
        let first_value = row::start(text).unwrap_or_else(|| after_fillers(text, 0));
        let start = name_before(text, first_value).unwrap_or(first_value);
        let mut at = start;
        let mut found = vec![None; parameters.len()];
        while let Some(next) = found.iter().position(Option::is_none) {
            let missing = |at| {
                let name = parameters[next].name;
                Diagnostic::new(at..at, remark!("argument-missing", name = name, example = example))
            };
            let end = at;
            at = after_fillers(text, at);
            let mut index = next;
            if let Some((name, after)) = name_at(text, at) {
                index = index_of(text, name, parameters, &found, example)?;
                at = after_fillers(text, after);
            }
            if at == text.len() {
                return Err(missing(end));
            }
            let Used { value, range } = argument(text, at, parameters[index].form, notices)?;
            (found[index], at) = (Some(value), range.end);
        }
        Ok(Used { value: found.into_iter().flatten().collect(), range: start..at })
    })
}

fn after_fillers(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start_matches(is_filler).len()
}

fn is_in_a_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_spacing(c: char) -> bool {
    is_blank(c) || is_quote(c)
}

const ASSIGNS: [char; 4] = ['=', '＝', ':', '：'];

/// The name in `name =` or `"name":` at this offset, and where that sign ends.
fn name_at(text: &str, at: usize) -> Option<(Range<usize>, usize)> {
    let rest = Some(&text[at..]).filter(|rest| rest.starts_with(char::is_alphabetic))?;
    let after_the_name = rest.trim_start_matches(is_in_a_name);
    let value = after_the_name.trim_start_matches(is_spacing).strip_prefix(ASSIGNS)?;
    Some((at..text.len() - after_the_name.len(), text.len() - value.len()))
}

/// Where the name of the value at this offset begins, if it has one. `Input:` is no name.
fn name_before(text: &str, value: usize) -> Option<usize> {
    let named = text[..value].trim_end_matches(is_spacing).strip_suffix(ASSIGNS)?;
    let start = named.trim_end_matches(is_spacing).trim_end_matches(is_in_a_name).len();
    name_at(text, start).filter(|_| super::after_input_label(&text[start..]).is_none())?;
    Some(start)
}

/// The index of the parameter with this name. The only parameter of a problem may have any name.
fn index_of(
    text: &str,
    name: Range<usize>,
    parameters: &[Parameter],
    found: &[Option<Vec<i64>>],
    example: &str,
) -> Result<usize, Diagnostic> {
    let word = &text[name.clone()];
    let is_meant = |it: &Parameter| word.replace('_', "").eq_ignore_ascii_case(it.name);
    let index = parameters.iter().position(|it| parameters.len() == 1 || is_meant(it));
    index.filter(|&index| found[index].is_none()).ok_or_else(|| {
        Diagnostic::new(name, remark!("argument-name", name = quote(word), example = example))
    })
}

fn argument(
    text: &str,
    at: usize,
    form: Form,
    notices: &mut Vec<Diagnostic>,
) -> Result<Used<Vec<i64>>, Diagnostic> {
    let rest = &text[at..];
    match form {
        Form::Number => {
            let (number, end) = number::read(text, at, false)?;
            Ok(Used { value: vec![number], range: at..end })
        }
        Form::List => {
            // A list without brackets ends with its line.
            let end = if starts_bracket(rest) { text.len() } else { at + first_line(rest).len() };
            row::read_at(&text[..end], at, false, notices)
        }
        Form::Signs => {
            let word = rest.split(is_filler).next().unwrap_or_default();
            if let Some((offset, other)) = word.char_indices().find(|&(_, c)| !is_sign(c)) {
                let word = quote(&other.to_string());
                let range = at + offset..at + offset + other.len_utf8();
                return Err(Diagnostic::new(range, remark!("argument-sign", word = word)));
            }
            let value = word.chars().map(|sign| i64::from(!is_minus(sign))).collect();
            Ok(Used { value, range: at..at + word.len() })
        }
    }
}

/// The lists in a program's input, if the text has exactly the judge's layout: a line with a list's
/// length, and a line with its numbers. Several such lists follow a line with their number.
pub(crate) fn counted_lists(text: &str, may_be_several: bool) -> Option<Vec<Vec<i64>>> {
    let numbers = |(_, line): (usize, &str)| -> Option<Vec<i64>> {
        line.split(is_blank).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
    };
    let lines: Vec<_> = filled_lines(text, 0).map(numbers).collect::<Option<_>>()?;
    let pairs = match &lines[..] {
        pair @ [_, _] => pair,
        [count, pairs @ ..] if may_be_several && *count == [pairs.len() as i64 / 2] => pairs,
        _ => return None,
    };
    let list = |pair: &[Vec<i64>]| match pair {
        [length, list] if *length == [list.len() as i64] => Some(list.clone()),
        _ => None,
    };
    pairs.chunks(2).map(list).collect::<Option<Vec<_>>>().filter(|lists| !lists.is_empty())
}
