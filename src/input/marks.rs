//! The characters of the grammar, each with its full-width forms.

const BRACKETS: [(char, char); 8] = [
    ('[', ']'),
    ('{', '}'),
    ('(', ')'),
    ('［', '］'),
    ('｛', '｝'),
    ('（', '）'),
    ('【', '】'),
    ('〔', '〕'),
];

/// Which shape of bracket this is. A Chinese keyboard often closes `[` with `】`.
fn shape(place: usize) -> usize {
    if place < 6 { place % 3 } else { 0 }
}

pub(crate) fn opens(c: char) -> Option<usize> {
    BRACKETS.iter().position(|pair| pair.0 == c).map(shape)
}

pub(crate) fn closes(c: char) -> Option<usize> {
    BRACKETS.iter().position(|pair| pair.1 == c).map(shape)
}

pub(crate) fn digit(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '０'..='９' => Some((c as u32 - '０' as u32) as u8),
        _ => None,
    }
}

pub(crate) fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '－' | '–')
}

pub(crate) fn is_sign(c: char) -> bool {
    is_minus(c) || matches!(c, '+' | '＋')
}

pub(crate) fn starts_number(c: char) -> bool {
    digit(c).is_some() || is_sign(c)
}

pub(crate) fn is_comma(c: char) -> bool {
    matches!(c, ',' | '，' | '、' | '､')
}

/// A mark that stands between two cells, so that two in a row leave an empty cell.
pub(crate) fn is_delimiter(c: char) -> bool {
    is_comma(c) || matches!(c, ';' | '；' | '|')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '＂')
}

pub(crate) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// White space, and the invisible marks that come along when text is copied from a page.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Anything that may stand between two numbers.
pub(crate) fn is_filler(c: char) -> bool {
    is_blank(c) || is_delimiter(c) || is_quote(c)
}

pub(crate) fn starts_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("# ")
}

/// Whether a bracket opens at the start of a text, perhaps after white space.
pub(crate) fn starts_bracket(text: &str) -> bool {
    text.trim_start().starts_with(|c| opens(c).is_some())
}

/// A line without the comment mark that it begins with.
pub(crate) fn uncommented(line: &str) -> &str {
    if starts_comment(line) { line.trim_start_matches(['/', '#']) } else { line }
}

/// The lines from `start` on that hold more than filler, without their leading filler, and their places.
pub(crate) fn filled_lines(text: &str, mut start: usize) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        let rest = text[start..].trim_start_matches(is_filler);
        let at = text.len() - rest.len();
        let line = first_line(rest);
        start = at + line.len();
        (!line.is_empty()).then_some((at, line))
    })
}

/// The text up to the end of its first line.
pub(crate) fn first_line(text: &str) -> &str {
    text.split(is_line_end).next().unwrap_or_default()
}

pub(crate) fn is_bracket(c: char) -> bool {
    opens(c).or(closes(c)).is_some()
}
