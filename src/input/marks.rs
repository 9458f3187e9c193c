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

/// The shape of a bracket, from its index in the list of brackets. `[` and `【` have the same shape,
/// since a Chinese keyboard often mixes them.
fn shape(range: usize) -> usize {
    if range < 6 { range % 3 } else { 0 }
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

/// Whether a character separates two cells, so that two in a row leave an empty cell.
pub(crate) fn is_delimiter(c: char) -> bool {
    is_comma(c) || matches!(c, ';' | '；' | '|')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '＂')
}

pub(crate) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The character that replaces each byte of a blanked-out comment.
pub(crate) const COMMENT: char = '\u{1f}';

/// Whether a character is white space, a blanked comment, or an invisible character copied from a
/// web page.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == COMMENT || is_invisible(c)
}

pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether a character may appear between two numbers.
pub(crate) fn is_filler(c: char) -> bool {
    is_blank(c) || is_delimiter(c) || is_quote(c)
}

/// Whether a line holds only what may end a sentence, a formula, a JSON object or a comment.
pub(crate) fn is_closing_punctuation(line: &str) -> bool {
    line.chars().all(|c| is_filler(c) || ".。$}*/".contains(c))
}

/// The rest of a line that begins with a bullet and a space.
pub(crate) fn after_a_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(['-', '*', '+', '•'])?.strip_prefix([' ', '\t'])
}

pub(crate) fn starts_like_a_number(text: &str) -> bool {
    text.starts_with(|c: char| starts_number(c) || c.is_numeric() || ".．∞".contains(c))
}

/// The longest name that can be read, in bytes.
pub(crate) const WORD_LIMIT: usize = 200;

/// The name in quotation marks that a text begins with, and its length with the marks.
/// Around anything but a name, quotation marks only separate.
pub(crate) fn quoted_name(text: &str) -> Option<(&str, usize)> {
    let opening = text.chars().next().filter(|&c| is_quote(c))?;
    let closing = match opening {
        '“' => '”',
        '‘' => '’',
        same => same,
    };
    let inside = &text[opening.len_utf8()..];
    let is_a_start = |c| !is_filler(c) && !":：".contains(c);
    if !inside.starts_with(is_a_start) || starts_like_a_number(inside) {
        return None;
    }
    let (name, _) =
        first_line(&inside[..inside.floor_char_boundary(WORD_LIMIT)]).split_once(closing)?;
    let length = opening.len_utf8() + name.len() + closing.len_utf8();
    (!name.contains(is_bracket)).then_some((name.trim_end(), length))
}

/// Whether a bracket opens at the start of a text, perhaps after white space.
pub(crate) fn starts_bracket(text: &str) -> bool {
    text.trim_start_matches(is_blank).starts_with(|c| opens(c).is_some())
}

/// The start of a text: enough to detect its format, without scanning millions of numbers.
pub(crate) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 16)]
}

/// The offset of the start of the line that contains this offset.
pub(crate) fn line_start(text: &str, range: usize) -> usize {
    text[..range].trim_end_matches(|c| !is_line_end(c)).len()
}

/// Each line from `start` on that has more than filler, with its offset. Leading filler is removed.
pub(crate) fn filled_lines(text: &str, mut start: usize) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        let rest = text[start..].trim_start_matches(is_filler);
        let at = text.len() - rest.len();
        let line = first_line(rest);
        start = at + line.len();
        (!line.is_empty()).then_some((at, line))
    })
}

/// Each non-empty line from `start` on, with its offset. Indentation and empty cells are kept.
pub(crate) fn whole_lines(text: &str, start: usize) -> impl Iterator<Item = (usize, &str)> {
    let mut next = start;
    let lines = text[start..].split_inclusive(is_line_end).map(move |line| {
        next += line.len();
        (next - line.len(), first_line(line))
    });
    lines.filter(|(_, line)| !line.is_empty())
}

/// The text up to the end of its first line.
pub(crate) fn first_line(text: &str) -> &str {
    text.split(is_line_end).next().unwrap_or_default()
}

pub(crate) fn is_bracket(c: char) -> bool {
    opens(c).or(closes(c)).is_some()
}
