//! Escapes users' text for Mermaid.

use std::fmt::Write as _;

use crate::draw::scene::{Purpose, Style};
use crate::error::{Result, fail};
use crate::words::Voice;

const NO_WIDTH: char = '\u{feff}';

pub(crate) fn check(voice: &Voice, style: Style) -> Result<()> {
    let mut names = voice.players.iter().flatten();
    let title = voice.title.as_ref().filter(|_| style.purpose == Purpose::Diagram);
    let has_marker = |text: &String| text.contains("¶ß") || text.contains("ﬂ°");
    if names.any(has_marker) || title.is_some_and(has_marker) {
        fail!("mermaid-marker");
    } else if title.is_some_and(|title| has_markup(title)) {
        fail!("mermaid-title");
    }
    Ok(())
}

fn has_markup(text: &str) -> bool {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '#';
    let is_entity = |rest: &str| rest.trim_start_matches(is_name).starts_with(';');
    text.contains(['<', '\\']) || text.split('&').skip(1).any(is_entity)
}

/// Escapes a line of a label. Quoting is not enough, because labels are also parsed as HTML,
/// Markdown and Mermaid commands. Any character that is not safe in every version is written as
/// `#code;`.
pub(super) fn escape(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len());
    for (i, c) in line.char_indices() {
        let before = &line[..i];
        let after = &line[i + c.len_utf8()..];
        let is_among_digits = before.ends_with(|c: char| c.is_ascii_digit())
            && after.starts_with(|c: char| c.is_ascii_digit());
        let safe = match c {
            ',' | '=' | '[' | ']' => true,
            '-' | '+' => after.starts_with(|next: char| next.is_ascii_digit() || next == '∞'),
            // Marp's renderer shows a code as it is, so the punctuation of our own labels stays.
            ':' if after.starts_with(' ') => true,
            '/' | '.' => is_among_digits,
            ' ' => {
                !(before.is_empty()
                    || after.is_empty()
                    || before.ends_with(' ')
                    || before.ends_with("direction"))
            }
            'ﬂ' | '°' | '¶' | NO_WIDTH => false,
            _ => c.is_ascii_alphanumeric() || (c > '\u{9f}' && !c.is_whitespace()),
        };
        if safe {
            escaped.push(c);
        } else {
            let _ = write!(escaped, "#{};", u32::from(c));
        }
    }
    escaped
}

/// Escapes an edge's label, where the parentheses in ` (+6)` and the colon in `1:2` are also safe.
pub(super) fn escape_on_edge(line: &str) -> String {
    let word = |word: &str| match word.split_once("#58;") {
        Some((heap, count)) if [heap, count].iter().all(|part| part.parse::<u32>().is_ok()) => {
            format!("{heap}:{count}")
        }
        _ => word.replace("#41;", ")"),
    };
    escape(line).replace(" #40;", " (").split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// Escapes a node's label. Mermaid 9 and 11 decode it before looking for Markdown, formulas and
/// icons, so a character that could start one is surrounded by zero-width spaces.
pub(super) fn escape_in_node(line: &str) -> String {
    let mut parted = String::with_capacity(line.len());
    for (i, c) in line.char_indices() {
        let starts_a_word = line[i + c.len_utf8()..].starts_with(char::is_alphabetic);
        if "*_~$@#\\".contains(c) || (":.(".contains(c) && starts_a_word) {
            parted.extend([NO_WIDTH, c, NO_WIDTH]);
        } else {
            parted.push(c);
        }
    }
    escape(&parted)
}

/// Quotes a title as a YAML string. Mermaid scans for its commands before parsing the YAML, so
/// punctuation is escaped.
pub(super) fn quote_title(title: &str) -> String {
    let code = |c: char| match c {
        '"' | '\\' | '%' | '#' | ';' | '`' | '>' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", title.chars().map(code).collect::<String>())
}

/// A board's row in full-width characters, which line up in whatever font the host imposes.
pub(super) fn squares(row: &str) -> String {
    let widen = |c: char| match c {
        '·' => '・',
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(c) - u32::from('!') + u32::from('！')).unwrap_or(c),
        _ => c,
    };
    row.chars().map(widen).collect()
}
