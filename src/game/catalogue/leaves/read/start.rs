//! What may come before a tree: titles, comments, and code up to an equals sign.

use super::cursor::{TextCursor, starts_comment};
use crate::input::marks::{closes, filled_lines, is_filler, is_quote, opens};
use crate::input::{Fault, skip_titles, starts_with_words};
use crate::score::Fraction;

/// A line without the blanks that it begins with.
#[derive(Clone, Copy)]
struct TextRow<'a> {
    at: usize,
    text: &'a str,
}

/// Where the tree starts. The lines above it are skipped with a notice.
pub(super) fn skip_to_the_tree(text: &str, notices: &mut Vec<Fault>) -> Result<usize, Fault> {
    let lines = down_to_a_bracket(text);
    let Some(&last) = lines.last() else { return Ok(0) };
    let assignment = lines.iter().rev().find_map(|line| {
        let value = line.assigned_value()?;
        // Above a tree in brackets, `depth = 4` is a remark.
        let is_remark =
            has_a_bracket(last.text) && Fraction::parse(value.trim_matches(is_filler)).is_ok();
        (!is_remark).then_some((line.at, line.at + line.text.len() - value.len()))
    });
    let untitled = lines.iter().find(|line| !line.is_title()).unwrap_or(&last).at;
    let (line, start) = assignment.unwrap_or((untitled, untitled));
    skip_titles(text, line, notices)?;
    Ok(start)
}

/// The lines that are no comments, as far as the first that has a bracket.
fn down_to_a_bracket(text: &str) -> Vec<TextRow<'_>> {
    let mut lines = Vec::new();
    for (start, line) in filled_lines(text, 0).filter(|(_, line)| !starts_comment(line)) {
        let at = text[..start].trim_end_matches(is_quote).len();
        lines.push(TextRow { at, text: &text[at..start + line.len()] });
        if has_a_bracket(line) {
            break;
        }
    }
    lines
}

fn has_a_bracket(text: &str) -> bool {
    text.contains(|c| opens(c).is_some())
}

impl<'a> TextRow<'a> {
    fn starts_with_a_quoted_name(self) -> bool {
        TextCursor { text: self.text, at: 0 }.quoted_name().is_some()
    }

    /// What follows the sign in `tree = [[…]]` or `int leaves[8] = {…}`.
    fn assigned_value(self) -> Option<&'a str> {
        let (code, value) = self.text.split_once(['=', '＝'])?;
        if code.contains("# ") || code.contains("//") || self.starts_with_a_quoted_name() {
            return None;
        }
        let is_closed =
            code.chars().filter_map(opens).count() == code.chars().filter_map(closes).count();
        let is_declaration = starts_with_words(code)
            && is_closed
            && !code.contains(is_quote)
            && has_a_bracket(value);
        (!has_a_bracket(code) || is_declaration).then_some(value)
    }

    /// Words alone. `D: 3` and `root:` belong to the tree.
    fn is_title(self) -> bool {
        let is_definition = self.text.split_once([':', '：']).is_some_and(|(name, rest)| {
            let is_one_name =
                !name.trim().contains(char::is_whitespace) || self.starts_with_a_quoted_name();
            is_one_name && (rest.trim().is_empty() || !starts_with_words(rest))
        });
        starts_with_words(self.text) && !has_a_bracket(self.text) && !is_definition
    }
}
