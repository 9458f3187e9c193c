//! Pairs a note's markers into blocks, and accounts for everything else that looks like one.

use std::ops::Range;

use super::AtLine;
use super::marker::{Closing, Lookalike, Marker, Spelling, how_to_write, lookalikes};
use super::setting::{self, Setting};

pub(super) struct MarkedBlock<'a> {
    pub opening: Lookalike<'a>,
    pub call: &'a str,
    /// From the end of the opening marker to the start of the closing marker's line.
    pub inside: Range<usize>,
    pub closing: Closing<'a>,
    /// Text inside the block that looks like a marker, but is not read as one.
    pub hidden: Vec<Lookalike<'a>>,
}

/// The blocks, and a notice for each lookalike outside them that is not plainly an example.
pub(super) fn find(text: &str) -> Result<(Vec<MarkedBlock<'_>>, Vec<AtLine>), AtLine> {
    let found: Vec<Lookalike> = lookalikes(text).collect();
    let offsets: Vec<usize> = found.iter().map(|lookalike| lookalike.at).collect();
    let mut blocks = Vec::new();
    let mut notices = Vec::new();
    let mut open: Option<(MarkedBlock, Spelling)> = None;
    for (here, setting) in found.into_iter().zip(setting::of(text, &offsets)) {
        let line = here.line_number;
        if open.as_ref().is_some_and(|(block, _)| block.opening.line_number == line) {
            continue;
        }
        let Some(spelling) = as_marker(&here, setting) else {
            match &mut open {
                Some((block, _)) => block.hidden.push(here),
                None => {
                    notices.extend(why_skipped(&here, setting).map(|why| AtLine::new(line, why)))
                }
            }
            continue;
        };
        match (here.read(spelling).map_err(|why| AtLine::new(line, why))?, open.take()) {
            (Marker::Open { call }, None) => {
                let inside = here.line.end..here.line.end;
                let closing = Closing::default();
                open = Some((
                    MarkedBlock { opening: here, call, inside, closing, hidden: Vec::new() },
                    spelling,
                ));
            }
            (Marker::Close(closing), Some((block, _))) => {
                let inside = block.inside.start..here.line.start;
                blocks.push(MarkedBlock { inside, closing, ..block });
            }
            (Marker::Open { .. }, Some((block, spelling))) => return Err(block.unclosed(spelling)),
            (Marker::Close(_), None) => {
                return Err(AtLine::new(line, "this closing marker has no opening marker"));
            }
        }
    }
    open.map_or(Ok((blocks, notices)), |(block, spelling)| Err(block.unclosed(spelling)))
}

/// The spelling of a lookalike, if it counts as a marker in its context.
fn as_marker(here: &Lookalike, setting: Setting) -> Option<Spelling> {
    here.spelling.filter(|spelling| match spelling {
        Spelling::Html => setting == Setting::Comment,
        // MDX has no indented code.
        Spelling::Mdx => {
            matches!(setting, Setting::Text | Setting::Indented) && here.begins_its_line()
        }
    })
}

fn why_skipped(here: &Lookalike, setting: Setting) -> Option<String> {
    let why = match setting {
        Setting::CodeBlock => return None,
        Setting::Quoted if !here.begins_its_line() => return None,
        Setting::Quoted => "it is inside a code span or a tag such as <code>",
        Setting::Unclosed => "a code fence or a tag above it is not closed",
        Setting::Indented => "its indentation makes it code; indent it less, or fence an example",
        Setting::FrontMatter => "it is in the front matter",
        _ if here.spelling.is_none() => &how_to_write(Spelling::Html),
        _ => "a marker stands alone on its line, and outside other comments",
    };
    Some(format!("this looks like a marker, but was ignored: {why}"))
}

impl MarkedBlock<'_> {
    fn unclosed(&self, spelling: Spelling) -> AtLine {
        let (open, close) = spelling.brackets();
        let advice = match self.hidden.first() {
            Some(hidden) => not_a_marker(hidden),
            None => format!("put {open} /gametree {close} on a line below it"),
        };
        self.error(format!("this marker is not closed; {advice}"))
    }

    pub fn error(&self, message: impl Into<String>) -> AtLine {
        AtLine::new(self.opening.line_number, message)
    }
}

pub(super) fn not_a_marker(hidden: &Lookalike) -> String {
    format!(
        "line {} looks like a marker, but is misspelt or inside code: check its spelling and \
         indentation, and close any code fence above it",
        hidden.line_number
    )
}
