//! One number, in any of its spellings.

use std::ops::Range;

use super::diagnostic::Diagnostic;
use super::marks::{
    closes, digit, first_line, is_closing_punctuation, is_filler, is_minus, is_sign, opens,
};
use super::whole::Subject;
use crate::error::{Remark, remark};
use crate::text::quote;

/// The suffixes that source code may put after an integer.
const SUFFIXES: [&str; 7] = ["LL", "ll", "L", "l", "n", "i32", "i64"];

/// Reads the word at `start` as a number, and says where it ends.
pub(super) fn read(
    text: &str,
    start: usize,
    in_brackets: bool,
) -> Result<(i64, usize), Diagnostic> {
    let ends_word = |c| is_filler(c) || opens(c).is_some() || closes(c).is_some();
    let rest = &text[start..];
    let end = rest.char_indices().find(|&(i, c)| i > 0 && ends_word(c));
    let (word, after) = rest.split_at(end.map_or(rest.len(), |(i, _)| i));
    let ends_the_sentence = |_: &&str| !in_brackets && is_closing_punctuation(first_line(after));
    let word = word
        .strip_suffix(['.', '。', '$'])
        .filter(|it| !it.is_empty())
        .filter(ends_the_sentence)
        .unwrap_or(word);
    let end = start + word.len();
    Ok((value(word, in_brackets).map_err(|why| Diagnostic::new(start..end, *why))?, end))
}

/// Reads the whole of a table's cell as a number.
pub(super) fn cell(text: &str, range: Range<usize>) -> Result<i64, Diagnostic> {
    value(&text[range.clone()], false).map_err(|why| Diagnostic::new(range, *why))
}

fn value(word: &str, in_brackets: bool) -> Result<i64, Box<Remark>> {
    if let Some(value) = scientific(word) {
        return Ok(value);
    }
    let unsigned = word.strip_prefix(is_sign).unwrap_or(word);
    let tail = unsigned.trim_start_matches(|c| digit(c).is_some() || c == '_');
    let whole = &unsigned[..unsigned.len() - tail.len()];
    if whole.is_empty() || whole.starts_with('_') || whole.ends_with('_') || whole.contains("__") {
        return Err(not_a_number(word).into());
    }
    let magnitude = whole
        .chars()
        .filter_map(digit)
        .try_fold(0_i64, |sum, digit| sum.checked_mul(10)?.checked_add(i64::from(digit)));
    let Some(magnitude) = magnitude else {
        return Err(remark!("input-too-large", word = quote(word)).into());
    };
    let value = if word.starts_with(is_minus) { -magnitude } else { magnitude };

    if tail.is_empty() || (in_brackets && (tail == "." || SUFFIXES.contains(&tail))) {
        return Ok(value);
    }
    match tail.strip_prefix(['.', '．']) {
        Some(zeros) if !zeros.is_empty() && zeros.chars().all(|c| digit(c) == Some(0)) => {
            if zeros.chars().count() == 3 && (1..1000).contains(&magnitude) {
                return Err(remark!("input-dot", word = quote(word), value = value).into());
            }
            Ok(value)
        }
        _ if tail.starts_with(is_sign) => {
            Err(remark!("input-one-or-two", word = quote(word)).into())
        }
        _ => Err(not_a_number(word).into()),
    }
}

/// Parses scientific notation if it shows every digit of an integer, as `2.3300e+02` does. A
/// spreadsheet's `1.2E+11` has lost digits, and gives `None`.
fn scientific(word: &str) -> Option<i64> {
    let (mantissa, exponent) = word.split_once(['e', 'E'])?;
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (shifted, rest) = decimals.split_at_checked(exponent.parse().ok()?)?;
    let is_whole = units.ends_with(|c: char| c.is_ascii_digit()) && rest.chars().all(|c| c == '0');
    format!("{units}{shifted}").parse().ok().filter(|_| is_whole)
}

fn not_a_number(word: &str) -> Remark {
    let is_decimal = word.parse::<f64>().is_ok() && word.contains(|c: char| c.is_ascii_digit());
    if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        Subject::Row.encoding_error()
    } else if is_decimal && word.contains(['e', 'E']) {
        remark!("input-exponent", word = quote(word))
    } else if is_decimal && !word.ends_with('.') {
        remark!("input-decimal", word = quote(word))
    } else if let Some(odd) = word.chars().find(|&c| c.is_numeric() && digit(c).is_none()) {
        remark!("input-not-a-digit", word = odd)
    } else {
        remark!("input-not-a-number", word = quote(word))
    }
}
