//! Users' text, made safe and short enough for a message.

/// The most characters that a message quotes.
pub(crate) const QUOTED: usize = 24;

/// Whether a character could move a terminal's cursor, reorder the text around it or break XML.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Whether a line can be a label. No encoding protects Mermaid's own two markers.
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

/// The same, with `…` for all but the first `most` characters.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// A piece of a user's text, as a message shows it.
pub(crate) fn quote(text: &str) -> String {
    shortened(text, QUOTED)
}
