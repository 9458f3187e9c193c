//! What may come before a tree: titles, comments, and code up to an equals sign.

use crate::input::marks::{filled_lines, is_filler, opens};
use crate::input::{Fault, skip_titles, starts_with_words};
use crate::score::Fraction;

/// Where the tree starts. The lines above it are skipped with a notice.
pub(super) fn skip_to_the_tree(text: &str, notices: &mut Vec<Fault>) -> Result<usize, Fault> {
    let mut lines = Vec::new();
    for (at, line) in filled_lines(text, 0).filter(|(_, line)| !starts_comment(line)) {
        lines.push((at, line));
        if has_a_bracket(line) {
            break;
        }
    }
    let Some(&(last, last_line)) = lines.last() else { return Ok(0) };
    // Above a tree in brackets, `depth = 4` is a remark.
    let assigned = |&(at, line): &(usize, &str)| {
        let value = after_assignment(line)?;
        let is_remark = at < last && has_a_bracket(last_line) && is_a_number(&line[value..]);
        (!is_remark).then_some((at, at + value))
    };
    let untitled = || lines.iter().find(|(_, line)| !is_title(line)).map_or(last, |(at, _)| *at);
    let (line, start) =
        lines.iter().rev().find_map(assigned).unwrap_or_else(|| (untitled(), untitled()));
    skip_titles(text, line, notices)?;
    Ok(start)
}

pub(super) fn starts_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

fn has_a_bracket(text: &str) -> bool {
    text.contains(|c| opens(c).is_some())
}

fn is_a_number(text: &str) -> bool {
    Fraction::parse(text.trim_matches(is_filler)).is_ok()
}

/// Where the value starts in `tree = [[…]]` or `int leaves[8] = {…}`.
fn after_assignment(line: &str) -> Option<usize> {
    let (name, value) = line.split_once(['=', '＝'])?;
    let is_tree_already = name.contains(['#', '"']) || name.contains("//");
    let is_declaration = !is_tree_already && starts_with_words(name) && has_a_bracket(value);
    (!has_a_bracket(name) || is_declaration).then_some(line.len() - value.len())
}

/// Words alone. `D: 3` and `root:` belong to the tree.
fn is_title(line: &str) -> bool {
    let is_one_word = |name: &str| !name.trim().contains(char::is_whitespace);
    let is_definition = line.split_once([':', '：']).is_some_and(|(name, rest)| {
        is_one_word(name) && (rest.trim().is_empty() || !starts_with_words(rest))
    });
    starts_with_words(line) && !has_a_bracket(line) && !is_definition
}
