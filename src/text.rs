//! Makes users' text safe and short enough for a message or a line of output.

use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthChar;

/// The most characters that a message quotes.
pub(crate) const QUOTED: usize = 24;

/// Whether a character could move a terminal's cursor, reorder the text around it or break XML.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Whether every output format can show this text as a label. Mermaid's two internal markers cannot
/// be escaped.
pub(crate) fn fits_every_format(text: &str) -> bool {
    !text.contains(is_unprintable) && !text.contains("¶ß") && !text.contains("ﬂ°")
}

/// A user's text, made safe to quote in a message.
pub(crate) fn printable(text: &str) -> String {
    let safe = |c| match c {
        '\t' => ' ',
        c if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(safe).collect()
}

/// Like [`printable`], but keeps only the first `most` characters and adds `…`.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// A piece of a user's text, shortened and made safe to quote in a message.
pub(crate) fn quote(text: &str) -> String {
    shortened(text, QUOTED)
}

/// The positions along a path, as in `a → b → c`. A long path is shown without its middle.
pub(crate) fn route(positions: impl IntoIterator<Item = String>) -> String {
    let mut positions = Vec::from_iter(positions);
    if positions.len() > 10 {
        positions.splice(3..positions.len() - 6, ["…".to_owned()]);
    }
    positions.join(" → ")
}

/// Breaks a text into lines whose `width` is at most `max_width`. A word that is too wide for any line
/// is broken too.
pub(crate) fn wrap(text: &str, max_width: usize, width: impl Fn(&str) -> usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    while width(rest) > max_width {
        let fits = |&end: &usize| width(rest[..end].trim_end()) <= max_width;
        let after_each_character = rest.char_indices().map(|(at, c)| at + c.len_utf8());
        let longest = after_each_character.take_while(fits).last().unwrap_or(rest.len());
        let end = break_within(rest, longest).unwrap_or(longest);
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines.extend((lines.is_empty() || !rest.is_empty()).then_some(rest));
    lines
}

/// The best offset at which to end a line within its first `longest` bytes. Unicode also allows a break
/// after `-` and `/`, which would split a number or a board. A row in brackets stays whole if it can.
fn break_within(text: &str, longest: usize) -> Option<usize> {
    let is_wide = |c: char| c.width() == Some(2);
    let is_between_words = |&at: &usize| {
        text[..at].ends_with(|c| c == ' ' || is_wide(c)) || text[at..].starts_with(is_wide)
    };
    let is_outside_brackets = |at: usize| text[..at].rfind('[') <= text[..at].rfind(']');
    let breaks = linebreaks(text).map(|(at, _)| at).take_while(|&at| at <= longest);
    breaks.filter(is_between_words).max_by_key(|&at| (is_outside_brackets(at), at))
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    #[test]
    fn lines_break_between_words_and_never_before_a_full_stop() {
        let wrap = |text, max_width| super::wrap(text, max_width, str::width);
        assert_eq!(
            wrap("It is worth -3/2 on [1, 5, 2].", 14),
            ["It is worth", "-3/2 on", "[1, 5, 2]."]
        );
        assert_eq!(wrap("先手取走左端。后手", 12), ["先手取走左", "端。后手"]);
        assert_eq!(wrap("abcdefgh", 3), ["abc", "def", "gh"]);
        assert_eq!(wrap("", 3), [""]);
    }
}
