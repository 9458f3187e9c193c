//! Blanks out comments, so that no parser has to handle them. Every other byte keeps its offset.

use std::borrow::Cow;
use std::ops::Range;

use super::diagnostic::Diagnostic;
use super::marks::{COMMENT, first_line, head, is_blank, is_bracket, is_line_end, quoted_name};
use super::whole::Subject;
use crate::error::remark;

/// The text with its comments blanked out, except within `kept`. If the text has only comments,
/// their contents are the input, and only the comment markers are blanked.
pub(super) fn blanked(
    text: &str,
    subject: Subject,
    kept: Option<Range<usize>>,
) -> Result<Cow<'_, str>, Diagnostic> {
    let comments = find(text, subject)?;
    if comments.is_empty() {
        return Ok(Cow::Borrowed(text));
    }
    let kept = kept.unwrap_or_default();
    let is_kept = |comment: &Range<usize>| comment.contains(&kept.start) && !kept.is_empty();
    let parts = comments.iter().flat_map(|comment| match is_kept(comment) {
        true => [comment.start..kept.start, kept.end.min(comment.end)..comment.end],
        false => [comment.clone(), comment.end..comment.end],
    });
    let bare = without(text, parts);
    if !bare.chars().all(is_blank) {
        return Ok(Cow::Owned(bare));
    }
    let mark = |comment: &Range<usize>| {
        let words = text[comment.clone()].trim_start_matches(['/', '#', '*', ';']);
        comment.start..comment.end - words.len()
    };
    Ok(Cow::Owned(without(text, comments.iter().map(mark))))
}

/// The text with these ranges blank, except for their line ends.
pub(super) fn without(text: &str, ranges: impl Iterator<Item = Range<usize>>) -> String {
    let mut bare = String::with_capacity(text.len());
    for range in ranges {
        bare += &text[bare.len()..range.start];
        for c in text[range].chars() {
            match is_line_end(c) {
                true => bare.push(c),
                false => bare.extend(std::iter::repeat_n(COMMENT, c.len_utf8())),
            }
        }
    }
    let rest = &text[bare.len()..];
    bare + rest
}

fn find(text: &str, subject: Subject) -> Result<Vec<Range<usize>>, Diagnostic> {
    let mut comments = Vec::new();
    // Searching for a byte is far quicker than the walk below, on millions of numbers.
    let marks: &[u8] = if subject == Subject::Tree { b"#/;" } else { b"#/" };
    if !marks.iter().any(|mark| text.as_bytes().contains(mark)) {
        return Ok(comments);
    }
    let is_lisp = subject == Subject::Tree && is_lisp(text);
    let mut at = 0;
    let mut previous = '\n';
    while let Some(c) = text[at..].chars().next() {
        let rest = &text[at..];
        let mut length = c.len_utf8();
        if let Some(inside) = rest.strip_prefix("/*") {
            let open = || Diagnostic::new(at..at + 2, remark!("input-open-comment"));
            length = inside.find("*/").ok_or_else(open)? + "/**/".len();
            comments.push(at..at + length);
        } else if starts_a_line_comment(rest, previous, subject)
            || (is_lisp && starts_a_lisp_comment(text, at))
        {
            length = first_line(rest).len();
            comments.push(at..at + length);
        } else if subject == Subject::Tree && !previous.is_alphanumeric() {
            length = quoted_name(rest).map_or(length, |(_, length)| length);
        }
        at += length;
        previous = c;
    }
    Ok(comments)
}

fn starts_a_line_comment(text: &str, previous: char, subject: Subject) -> bool {
    match (text.as_bytes()[0], subject) {
        // In an address such as `https://…`, the slashes are text.
        (b'/', _) => text.starts_with("//") && previous != ':',
        (b'#', Subject::Tree) => true,
        // A spreadsheet has cells such as `#REF!` and `#2`.
        (b'#', _) => previous != '#' && text.trim_start_matches('#').starts_with(' '),
        _ => false,
    }
}

/// Whether the text looks like Lisp. Ignoring lines that begin with `;`, its first bracket must be
/// a parenthesis that follows no function name or key, with no commas or square brackets on its
/// line.
fn is_lisp(text: &str) -> bool {
    let mut lines =
        head(text).split(is_line_end).filter(|line| !line.trim_start().starts_with([';', '#']));
    lines.find(|line| line.contains(is_bracket)).is_some_and(|line| {
        let (before, bracket) = line.split_at(line.find(is_bracket).unwrap_or(0));
        bracket.starts_with('(')
            && !before.ends_with(char::is_alphanumeric)
            && !before.contains(':')
            && bracket.split(';').next().is_some_and(|code| !code.contains([',', '[', '{']))
    })
}

/// Whether a semicolon starts a Lisp comment. Between leaves, as in `(3 5; 2 9)`, it is a
/// separator.
fn starts_a_lisp_comment(text: &str, at: usize) -> bool {
    let Some(after) = text[at..].strip_prefix(';') else { return false };
    let before = text[..at].trim_end_matches([' ', '\t']);
    let begins_its_line = before.is_empty() || before.ends_with(is_line_end);
    let follows_a_leaf = before.len() == at && !before.ends_with(is_bracket);
    let has_words = after.trim_start_matches([';', ' ']).starts_with(char::is_alphabetic);
    begins_its_line || (has_words && !follows_a_leaf)
}
