//! Finds the lines that hold the tree, between its titles and its remarks.

use std::collections::HashSet;
use std::ops::Range;

use super::cursor::{COLON, EQUALS, TextCursor, Word};
use super::outline;
use crate::input::code::{self, Wrapper};
use crate::input::marks::*;
use crate::input::{after_input_label, prose};

pub(super) struct TreeExtent {
    pub range: Range<usize>,
    pub is_an_outline: bool,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct TreeLine<'a> {
    pub at: usize,
    /// The text of the line, including its indentation.
    pub text: &'a str,
}

impl TreeLine<'_> {
    pub fn end(self) -> usize {
        self.at + self.text.len()
    }
}

pub(super) fn lines(text: &str, start: usize) -> Vec<TreeLine<'_>> {
    let lines = whole_lines(text, start).map(|(at, text)| TreeLine { at, text });
    lines.filter(|line| !line.text.chars().all(is_blank)).collect()
}

/// Finds the range from the first to the last line that contains part of a tree. If there is none,
/// it is the whole text.
pub(super) fn find(text: &str, has_tuples: bool) -> TreeExtent {
    let lines = lines(text, 0);
    let keys: HashSet<&str> =
        lines.iter().filter_map(|line| Some(definition(line.text)?.0.text)).collect();
    let start_of = |line: &TreeLine| Some(line.at + tree_start(line.text, &keys)?);
    let first = lines.iter().position(|line| start_of(line).is_some());
    let last = lines.iter().rposition(|line| start_of(line).is_some());

    let above = &lines[..first.map_or(lines.len(), |first| lines.len().min(first + 2))];
    let may_begin = first.map_or(usize::MAX, |first| first + 1);
    if let Some(root) =
        (0..above.len()).take(may_begin).find(|&i| outline::begins(&above[i..], has_tuples))
    {
        let last = last.unwrap_or(root).max(root + outline::length(&lines[root..]) - 1);
        return TreeExtent { range: lines[root].at..lines[last].end(), is_an_outline: true };
    }
    let is_a_pair = |line: &TreeLine| is_a_named_leaf(line.text);
    // Above a definition, `Tree:` is a title. Above brackets, it is their key.
    let is_a_title = |index: usize| {
        let has_no_value = definition(lines[index].text)
            .is_some_and(|(key, value)| key.kind().is_none() && value.rest().is_empty());
        has_no_value
            && lines
                .get(index + 1)
                .is_some_and(|next| !starts_a_node(next.text) && start_of(next).is_some())
    };
    let start = first.and_then(|first| start_of(&lines[first + usize::from(is_a_title(first))]));
    let start = start.or_else(|| Some(lines.iter().find(|line| is_a_pair(line))?.at)).unwrap_or(0);
    let last = last.or_else(|| lines.iter().rposition(is_a_pair));
    let end = last.map_or(text.len(), |last| closing_line(text, start, &lines[last..]).end());
    let tree = text[start..end].trim_end_matches(|c| is_blank(c) || "$。".contains(c));
    let stop = tree.strip_suffix('.').filter(|rest| rest.ends_with(|c: char| closes(c).is_some()));
    TreeExtent { range: start..start + stop.unwrap_or(tree).len(), is_an_outline: false }
}

/// The first of `lines` that closes all brackets opened from `start` on, or else the last line.
fn closing_line<'a>(text: &str, mut start: usize, lines: &[TreeLine<'a>]) -> TreeLine<'a> {
    let mut open = 0;
    let closes_all = |line: &&TreeLine| {
        let change = |c| i64::from(opens(c).is_some()) - i64::from(closes(c).is_some());
        open += text[start..line.end()].chars().map(change).sum::<i64>();
        start = line.end();
        open <= 0
    };
    *lines.iter().find(closes_all).unwrap_or(&lines[lines.len() - 1])
}

/// Where a line's part of the tree begins, unless the line is only words.
fn tree_start(line: &str, keys: &HashSet<&str>) -> Option<usize> {
    if line.chars().all(is_filler) {
        return None;
    } else if let Some(value) = after_input_label(line) {
        return Some(line.len() - value.len() + tree_start(value, keys)?);
    }
    let words = line.trim_start_matches(|c| is_blank(c) || c == '$');
    // A spreadsheet's formula begins with an equals sign.
    let words = words.strip_prefix('=').filter(|formula| starts_a_node(formula)).unwrap_or(words);
    let indentation = line.len() - words.len();
    let assigned = prose::after_an_assignment(head(words));
    let definition = definition(words);
    let is_assigned = definition.as_ref().is_some_and(|(key, _)| {
        words[key.range.end..].trim_start_matches([' ', ':']).starts_with(|c| EQUALS.contains(c))
    });
    // The types in `int[][] tree =` and `tree: list[int] =` are no part of the tree.
    let typed = assigned.filter(|&value| {
        let lead = &words[..value];
        !is_assigned && !lead.contains(is_quote) && code::is_declaration(lead)
    });
    let defines = definition.is_some_and(|(_, value)| {
        let first = { value }.word();
        if is_a_date(first.text) {
            return false;
        }
        value.rest().is_empty()
            || starts_a_node(value.rest())
            || keys.contains(first.text)
            || (value.rest().contains(is_comma)
                && value.rest().contains(&format!(" {}:", first.text)))
            || first.kind().is_some()
    });
    let after_a_label = || {
        let (_, value) = head(words).split_once(|c| COLON.contains(c))?;
        let value = value.trim_start_matches(is_blank);
        (starts_a_node(value) && value.contains(is_bracket))
            .then_some(head(words).len() - value.len())
    };
    let at_its_start = (defines || starts_a_node(words) || is_assigned).then_some(0);
    Some(
        indentation
            + typed.or(at_its_start).or_else(after_a_label).or_else(|| prose::data_start(words))?,
    )
}

/// Whether a word is a date, as in the title `Date: 2026-03-01`.
fn is_a_date(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.matches(['-', '/']).count() == 2
}

/// Whether a text begins with a number, a bracket, or a kind or code in front of a bracket.
fn starts_a_node(text: &str) -> bool {
    let mut cursor = TextCursor::new(text);
    cursor.skip(is_filler);
    let start = cursor.rest();
    let has_a_kind = cursor.word().kind().is_some();
    let after = cursor.rest().trim_start_matches(is_blank);
    let has_operands = after.is_empty() || starts_bracket(after);
    let is_data =
        starts_bracket(start) || !prose::starts_with_words(start) || Wrapper::at(start).is_some();
    !start.is_empty() && (is_data || (has_a_kind && has_operands))
}

/// The key of a line such as `B: 3, 5` or `const tree = …`, and a cursor at its value.
fn definition(line: &str) -> Option<(Word<'_>, TextCursor<'_>)> {
    let mut cursor = TextCursor::new(line);
    cursor.skip(is_filler);
    cursor.skip_keyword();
    let key = cursor.word();
    let ends_with_assignment = cursor.eat(COLON) | cursor.eat(EQUALS);
    (ends_with_assignment && !key.text.is_empty() && !cursor.rest().starts_with([':', '=']))
        .then_some((key, cursor))
}

/// Whether a line is a name and a number, as a spreadsheet saves a leaf.
fn is_a_named_leaf(line: &str) -> bool {
    let mut cursor = TextCursor::new(line);
    let [name, number, rest] = [(); 3].map(|()| {
        cursor.skip(is_filler);
        cursor.word()
    });
    !name.is_numeric() && number.is_numeric() && rest.text.is_empty()
}
