//! Distinguishes a line of words, such as a title, from a line that holds a list or an assignment.

use super::code;
use super::marks::*;

/// How Lisp begins a list.
pub(super) const LISP_LISTS: [&str; 2] = ["(list ", "(vector "];

/// Whether a line contains data, and so must not be ignored.
pub(crate) fn holds_data(line: &str) -> bool {
    // A file for Excel may name its delimiter in a first line, as in `sep=;`.
    let names_a_delimiter = line.strip_prefix("sep=").is_some_and(|it| it.chars().all(is_filler));
    !names_a_delimiter
        && (data_start(line).is_some()
            || has_numbers_in_a_row(line, 3)
            || has_a_list_of_names(line))
}

/// Where the data begins, if a line has any: at its start, after `name =` or `Label:`, or at a list
/// in brackets. `text` may go on below the line.
pub(crate) fn data_start(text: &str) -> Option<usize> {
    if text.starts_with("$[") || text.starts_with("$(") {
        return Some(1);
    } else if !starts_with_words(text) || LISP_LISTS.iter().any(|start| text.starts_with(start)) {
        return Some(0);
    }
    let line = first_line(head(text));
    let starts_data = |value: &str| starts_a_list(value.trim_start_matches('*'));
    let after_a_label = || {
        let after = line.match_indices([':', '：']).map(|(at, colon)| at + colon.len());
        after.take(MOST_SIGNS).find(|&at| starts_data(&line[at..]))
    };
    let in_a_sentence = || {
        let brackets = line.match_indices(|c| opens(c).is_some()).map(|(at, _)| at);
        let bracket = brackets.take(MOST_SIGNS).find(|&at| starts_with_two_numbers(&line[at..]))?;
        // A function's name belongs with its arguments.
        let is_a_call = line[bracket..].starts_with('(');
        Some(line[..bracket].trim_end_matches(|c| is_a_call && code::is_in_a_name(c)).len())
    };
    let start = after_an_assignment(line).or_else(after_a_label).or_else(in_a_sentence)?;
    Some(line.len() - line[start..].trim_start_matches(|c| is_blank(c) || "*$".contains(c)).len())
}

/// The most colons or brackets at which a line is searched for its list.
const MOST_SIGNS: usize = 20;

/// What follows the sign in `name = value` or `name <- value`.
pub(crate) fn after_an_assignment(line: &str) -> Option<usize> {
    let (at, sign) =
        ["=", "＝", "<-"].into_iter().filter_map(|it| Some((line.find(it)?, it))).min()?;
    let (name, value) = (&line[..at], &line[at + sign.len()..]);
    let compares = name.ends_with(['<', '>', '!']) || value.starts_with(['=', '>']);
    (name.contains(char::is_alphanumeric) && !compares).then_some(at + sign.len())
}

/// The offset of the number in a line such as `pile: 7`.
pub(super) fn labelled_number(line: &str) -> Option<usize> {
    let (_, value) = line.rsplit_once([':', '：'])?;
    is_one_number(value).then_some(line.len() - value.len())
}

/// Whether a line is data or an assignment, with no sentence around it.
pub(super) fn is_data_alone(line: &str) -> bool {
    data_start(line).is_some_and(|start| code::is_declaration(&line[..start]))
}

/// Whether a line is a list of numbers, with no sentence around it.
pub(super) fn is_a_list(line: &str) -> bool {
    let split = data_start(line).map(|start| line.split_at(start));
    split.is_some_and(|(lead, data)| code::is_declaration(lead) && starts_with_two_numbers(data))
}

/// Whether the words in front of the input, on its own line, hold data of their own.
pub(super) fn is_more_than_a_label(lead: &str) -> bool {
    let label = lead.trim_end_matches(|c| is_blank(c) || "=＝:：<-*$".contains(c));
    let has_a_value = label.split([':', '：']).skip(1).any(|it| !starts_with_words(it));
    // A number belongs to a label only just before its colon, as in `Example 1:`.
    let unlabelled = lead.rsplit([':', '：']).next().unwrap_or_default();
    let ends_in_an_operator = lead.trim_end_matches(is_blank).ends_with(['-', '+', '*', ','])
        && !lead.contains("<-")
        && !lead.contains("**");
    holds_data(label) || has_a_value || has_numbers_in_a_row(unlabelled, 1) || ends_in_an_operator
}

/// Whether a line is prose or code. `2nd try` and `NaN` are not, because they could be mistyped
/// numbers.
pub(crate) fn starts_with_words(line: &str) -> bool {
    let line = head(line);
    let start = after_a_bullet(line).unwrap_or(line);
    let start = start.trim_start_matches(|c| opens(c).is_some() || is_filler(c) || c == '$');
    let is_data = |c: char| starts_number(c) || c.is_numeric() || closes(c).is_some() || c == '.';
    // A heading may be numbered, as in `486. Predict the Winner`.
    let after_a_number = start.trim_start_matches(|c: char| c.is_ascii_digit());
    let heading = after_a_number.strip_prefix(". ");
    let is_a_heading = heading.is_some_and(|words| words.starts_with(char::is_alphabetic));
    let has_words = start.starts_with("--") || start.starts_with(|c| !is_data(c)) || is_a_heading;
    has_words && !is_missing(first_line(start).trim_end_matches(is_filler))
}

/// Whether a text begins with two numbers, or with a bracket that holds no words.
pub(super) fn starts_a_list(text: &str) -> bool {
    starts_with_two_numbers(text) || (starts_bracket(text) && !starts_with_words(text))
}

/// For each word, whether it is a number.
fn numbers(line: &str) -> impl Iterator<Item = bool> {
    let words = line.split(|c| is_filler(c) || is_bracket(c)).filter(|word| !word.is_empty());
    words.map(|word| {
        let digits = word.strip_prefix(is_sign).unwrap_or(word).trim_end_matches(['.', 'L']);
        !digits.is_empty() && digits.chars().all(|c| digit(c).is_some())
    })
}

pub(crate) fn is_one_number(text: &str) -> bool {
    !text.contains(is_bracket) && numbers(text).take(2).eq([true])
}

fn starts_with_two_numbers(text: &str) -> bool {
    numbers(text).take(2).eq([true, true])
}

pub(super) fn has_numbers_in_a_row(line: &str, how_many: usize) -> bool {
    let mut run = 0;
    numbers(line).any(|is_number| {
        run = if is_number { run + 1 } else { 0 };
        run == how_many
    })
}

/// Whether a line has a list of names, as in `A: [B, C]`. Parentheses do not count, since they are
/// common in prose.
fn has_a_list_of_names(line: &str) -> bool {
    let mut insides = line.split(['[', '{', '［', '【']).skip(1);
    insides
        .any(|it| it.split(|c| closes(c).is_some()).next().is_some_and(|it| it.contains(is_comma)))
}

/// Whether a cell holds what programs write where a number is missing.
pub(crate) fn is_missing(cell: &str) -> bool {
    let words = ["nan", "inf", "infinity", "n/a", "#n/a", "na", "null", "none"];
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
        || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}
