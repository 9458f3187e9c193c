//! Markdown in which text stays text, on GitHub and in Obsidian.

use std::fmt;

/// The escaper of `.md` templates.
#[derive(Clone, Copy)]
pub(crate) struct Escaper;

impl askama::filters::Escaper for Escaper {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        out.write_str(&escape(text))
    }
}

pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (i, c) in text.char_indices() {
        let (before, after) = (&text[..i], &text[i + c.len_utf8()..]);
        let ends_a_list_marker = after.is_empty() || after.starts_with(' ');
        let special =
            match c {
                '\\' | '`' | '*' | '_' | '<' | '>' | '&' | '|' | '#' | '$' | '~' | '%' | '@'
                | '{' => true,
                // `[1, 5]` is harmless. A link needs `](`, `]:` or `[[`, and a footnote `[^`.
                '(' | ':' if before.ends_with(']') => true,
                '[' => after
                    .starts_with(|next: char| !next.is_ascii_digit() && !"-−]ij".contains(next)),
                ':' => after.starts_with(|next: char| next == '/' || next.is_ascii_alphabetic()),
                '=' => after.starts_with('=') || before.is_empty(),
                '-' | '+' => {
                    before.is_empty() && !after.starts_with(|next: char| next.is_ascii_digit())
                }
                '.' | ')' => {
                    ends_a_list_marker
                        && !before.is_empty()
                        && before.bytes().all(|b| b.is_ascii_digit())
                }
                _ => false,
            };
        if special {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// One row of a table.
pub(crate) fn row(cells: &[impl AsRef<str>]) -> String {
    let cells: Vec<String> = cells.iter().map(|cell| escape(cell.as_ref())).collect();
    format!("| {} |", cells.join(" | "))
}
