//! Escapes Markdown so that users' text stays text: on GitHub, in Obsidian and MkDocs, and after
//! Prettier.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// The escaper of `.md` templates.
#[derive(Clone, Copy)]
pub(crate) struct Escaper;

impl askama::filters::Escaper for Escaper {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        out.write_str(&escape(text))
    }
}

/// A code block whose fence is longer than any run of backticks inside it.
pub(crate) fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{text}{fence}\n")
}

/// Text for a paragraph, a heading or a cell. A name such as `dp[0][2]` becomes a code span.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        let before = &text[..at];
        let after = &text[at + c.len_utf8()..];
        if let Some(name) = indexed_name(before, &text[at..]) {
            escaped.extend(["`", name, "`"]);
            at += name.len();
            continue;
        }
        match c {
            _ if !is_markup(before, c, after) => escaped.push(c),
            // The only backslash escapes that Python-Markdown knows. Its hosts take `\(` for maths.
            '\\' | '`' | '*' | '_' | '{' | '[' | '#' | '>' | '|' | '+' | '-' | '.' | ')' => {
                escaped.extend(['\\', c]);
            }
            '<' => escaped += "&lt;",
            '&' => escaped += "&amp;",
            _ => escaped += &format!("&#{};", u32::from(c)),
        }
        at += c.len_utf8();
    }
    escaped
}

fn is_markup(before: &str, c: char, after: &str) -> bool {
    match c {
        '\\' | '`' | '*' | '_' | '<' | '>' | '&' | '|' | '#' | '$' | '~' | '@' | '{' => true,
        '[' => !opens_a_row(before, after),
        // Emoji and addresses.
        ':' => after.starts_with(|next: char| next == '/' || next.is_ascii_alphabetic()),
        '.' if before.ends_with("www") => true,
        // Obsidian's comments and highlights.
        '%' | '=' => after.starts_with(c) || before.is_empty(),
        ' ' => before.ends_with(' '),
        '!' | '?' => before.is_empty(),
        '-' | '+' => before.is_empty() && !after.starts_with(|next: char| next.is_ascii_digit()),
        '.' | ')' => {
            (after.is_empty() || after.starts_with(' '))
                && !before.is_empty()
                && before.bytes().all(|b| b.is_ascii_digit())
        }
        _ => false,
    }
}

/// Whether a bracket opens a row such as `[1, 5]`, which cannot be a link. `[1]` could be one.
fn opens_a_row(before: &str, after: &str) -> bool {
    let Some((inside, next)) = after.split_once(']') else { return false };
    let is_a_row = inside.is_empty()
        || (inside.contains(',') && inside.chars().all(|c| "0123456789-−,… ".contains(c)));
    let is_a_definition = before.is_empty() && next.starts_with(':');
    is_a_row && !is_a_definition && !next.starts_with(['(', '['])
}

/// The `dp[0][2]` or `win[n]` that `text` begins with.
fn indexed_name<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    if before.ends_with(|c: char| c.is_ascii_alphanumeric() || "]`\\".contains(c)) {
        return None;
    }
    let indices = text.trim_start_matches(|c: char| c.is_ascii_lowercase());
    let is_index = |c: char| c.is_ascii_alphanumeric() || "+-− ".contains(c);
    let mut rest = indices;
    while let Some((index, next)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        && !index.is_empty()
        && index.chars().all(is_index)
    {
        rest = next;
    }
    let has_both = indices.len() < text.len() && rest.len() < indices.len();
    has_both.then(|| &text[..text.len() - rest.len()])
}

/// A table whose columns are aligned the way Prettier does it, so that neither tool reformats the
/// other's output. It is measured first and then written row by row, so it can be any size.
pub(crate) struct MarkdownTable {
    widths: Vec<usize>,
    /// Whether all columns but the first are right-aligned.
    pub has_numbers: bool,
}

impl MarkdownTable {
    /// Measures the column widths. `rows` includes the header.
    pub fn measure<Cell: AsRef<str>>(rows: impl IntoIterator<Item = impl AsRef<[Cell]>>) -> Self {
        let mut widths = Vec::new();
        for row in rows {
            widths.resize(widths.len().max(row.as_ref().len()), "---".len());
            for (width, cell) in widths.iter_mut().zip(row.as_ref()) {
                *width = escape(cell.as_ref()).width().max(*width);
            }
        }
        Self { widths, has_numbers: false }
    }

    /// The header row, and the separator line below it.
    pub fn head(&self, cells: &[impl AsRef<str>]) -> String {
        let rule = self.line(|column, width| {
            if self.is_right(column) { "-".repeat(width - 1) + ":" } else { "-".repeat(width) }
        });
        self.row(cells) + "\n" + &rule
    }

    pub fn row(&self, cells: &[impl AsRef<str>]) -> String {
        self.line(|column, width| {
            let text = escape(cells.get(column).map_or("", AsRef::as_ref));
            let padding = " ".repeat(width.saturating_sub(text.width()));
            if self.is_right(column) { padding + &text } else { text + &padding }
        })
    }

    fn is_right(&self, column: usize) -> bool {
        self.has_numbers && column > 0
    }

    fn line(&self, cell: impl Fn(usize, usize) -> String) -> String {
        let cells = self.widths.iter().enumerate().map(|(column, &width)| cell(column, width));
        format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
    }
}

/// A whole table of words, without its last line end.
pub(crate) fn table(head: &[String], rows: &[Vec<impl AsRef<str>>]) -> String {
    let head: Vec<&str> = head.iter().map(String::as_str).collect();
    let rows: Vec<Vec<&str>> =
        rows.iter().map(|row| row.iter().map(AsRef::as_ref).collect()).collect();
    let table = MarkdownTable::measure(std::iter::once(&head).chain(&rows));
    rows.iter().fold(table.head(&head), |text, row| text + "\n" + &table.row(row))
}
