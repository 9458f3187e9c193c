//! Finds everything that looks like a marker, and parses those that are markers.

use std::ops::Range;

const NAME: &str = "gametree";
const CHECKSUM: &str = "checksum=";

/// What a call may begin with.
const COMMANDS: [&str; 4] = ["tree", "table", "explain", "code"];

/// The two kinds of comment that a marker can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Html,
    /// For MDX, which rejects HTML comments.
    Mdx,
}

impl Syntax {
    pub fn brackets(self) -> (&'static str, &'static str) {
        match self {
            Self::Html => ("<!--", "-->"),
            Self::Mdx => ("{/*", "*/}"),
        }
    }

    pub fn comment(self, text: &str) -> String {
        let (open, close) = self.brackets();
        format!("{open} {text} {close}")
    }
}

/// What a lookalike may begin with: the two spellings, and what editors and people make of them.
const OPENERS: [&str; 4] = ["<!", "{/*", "&lt;!", "%%"];

pub(super) enum Marker<'a> {
    Open { call: &'a str },
    Close(Closing<'a>),
}

/// The part of a closing marker that a refresh rewrites.
#[derive(Default)]
pub(super) struct Closing<'a> {
    pub checksum: Option<&'a str>,
    /// The range of everything after `/gametree` in the comment, except trailing spaces.
    pub tail: Range<usize>,
}

/// The text after `/gametree` in a closing marker with this checksum.
pub(super) fn closing_tail(checksum: &str) -> String {
    format!(" {CHECKSUM}{checksum}")
}

/// A comment that begins with `gametree`. Whether it is a marker depends on its spelling and its
/// context.
pub(super) struct Lookalike<'a> {
    pub at: usize,
    /// The range of the comment's line, without the line ending.
    pub line: Range<usize>,
    pub line_number: usize,
    /// The part of the line before the comment.
    pub lead: &'a str,
    pub rest: &'a str,
    /// The kind of comment, or `None` if it is misspelt.
    pub syntax: Option<Syntax>,
}

pub(super) fn lookalikes(text: &str) -> impl Iterator<Item = Lookalike<'_>> {
    lines(text).zip(1..).flat_map(move |(line, line_number)| {
        let starts = text[line.clone()].match_indices(['<', '{', '&', '%']);
        starts.filter_map(move |(column, _)| {
            let at = line.start + column;
            names_us(&text[at..]).then(|| Lookalike {
                at,
                line: line.clone(),
                line_number,
                lead: &text[line.start..at],
                rest: &text[at..line.end],
                syntax: syntax(&text[at..]),
            })
        })
    })
}

fn names_us(text: &str) -> bool {
    let Some(inside) = OPENERS.iter().find_map(|opener| text.strip_prefix(opener)) else {
        return false;
    };
    let bare = inside.trim_start_matches(|c: char| c.is_whitespace() || "-–—/\\*".contains(c));
    let has_a_slash = inside[..inside.len() - bare.len()].contains(['/', '\\']);
    let is_closing = has_a_slash || bare.starts_with("end ");
    let name = bare.strip_prefix("end ").unwrap_or(bare);
    let is_ours = name.get(..NAME.len()).is_some_and(|name| name.eq_ignore_ascii_case(NAME));
    is_ours || misspells_us(name, is_closing)
}

/// Whether a comment is a marker with `gametree` misspelt, such as `/game tree` or `gamtree table`.
/// A remark such as `game tree goes here` is not.
fn misspells_us(comment: &str, is_closing: bool) -> bool {
    let start = comment[..comment.floor_char_boundary(40)].to_lowercase();
    let words: Vec<&str> =
        start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (1..=words.len().min(2)).any(|count| {
        let (name, rest) = words.split_at(count);
        let has_a_call = rest.first().is_some_and(|word| COMMANDS.contains(word));
        (is_closing || has_a_call) && strsim::osa_distance(&name.concat(), NAME) <= 2
    })
}

fn syntax(text: &str) -> Option<Syntax> {
    [Syntax::Html, Syntax::Mdx].into_iter().find(|syntax| {
        let (open, close) = syntax.brackets();
        let word = |inside| str::trim_start(inside).trim_start_matches('/').trim_start();
        let after = text.strip_prefix(open).and_then(|inside| word(inside).strip_prefix(NAME));
        after.is_some_and(|after| {
            after.starts_with([' ', '\t', '\n', '\r']) || after.starts_with(close)
        })
    })
}

impl<'a> Lookalike<'a> {
    /// Whether only indentation, a list's bullet or a quotation's mark stands before it.
    pub fn begins_its_line(&self) -> bool {
        self.lead.chars().rev().all(|c| " \t>-*+.)".contains(c) || c.is_ascii_digit())
    }

    pub fn read(&self, syntax: Syntax) -> Result<Marker<'a>, String> {
        let (open, close) = syntax.brackets();
        let Some((inside, after)) = self.rest[open.len()..].split_once(close) else {
            return Err(format!("this marker does not end with {close} on its own line"));
        };
        if !self.begins_its_line() || !after.trim().is_empty() {
            return Err("a marker must stand alone on its line".to_owned());
        }
        if let Some(call) = inside.trim().strip_prefix(NAME) {
            return Ok(Marker::Open { call });
        }
        let tail = inside.trim().strip_prefix('/').and_then(|rest| rest.strip_prefix(NAME));
        let tail = tail.ok_or_else(|| how_to_write(syntax))?;
        let checksum = tail.trim_start().strip_prefix(CHECKSUM);
        let is_hexadecimal = |text: &str| text.chars().all(|c| c.is_ascii_hexdigit());
        if !tail.is_empty() && !checksum.is_some_and(is_hexadecimal) {
            return Err(how_to_write(syntax));
        }
        let end = self.at + open.len() + inside.trim_end().len();
        Ok(Marker::Close(Closing { checksum, tail: end - tail.len()..end }))
    }
}

pub(super) fn how_to_write(syntax: Syntax) -> String {
    let (open, close) = syntax.brackets();
    format!("write a marker as {open} gametree tree 1,5,2 {close} or {open} /gametree {close}")
}

/// Each line, without its line end or the file's byte order mark.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
    std::iter::from_fn(move || {
        let rest = text.get(start..)?;
        let line = start..start + rest.find(['\n', '\r']).unwrap_or(rest.len());
        start = line.end + line_end(&text[line.end..]).len();
        Some(line)
    })
}

/// The line end that a text begins with.
pub(super) fn line_end(text: &str) -> &'static str {
    ["\r\n", "\r"].into_iter().find(|end| text.starts_with(end)).unwrap_or("\n")
}
