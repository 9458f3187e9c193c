//! Pairs a note's markers into blocks, and reports text that only looks like a marker.

use std::ops::Range;

use super::AtLine;
use super::context::{self, Context};
use super::marker::{Closing, Lookalike, Marker, Syntax, how_to_write, lookalikes};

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
    let mut open: Option<(MarkedBlock, Syntax)> = None;
    for (here, context) in found.into_iter().zip(context::of(text, &offsets)) {
        let line = here.line_number;
        if open.as_ref().is_some_and(|(block, _)| block.opening.line_number == line) {
            continue;
        }
        let Some(syntax) = as_marker(&here, context) else {
            match &mut open {
                Some((block, _)) => block.hidden.push(here),
                None => {
                    notices.extend(why_skipped(&here, context).map(|why| AtLine::new(line, why)))
                }
            }
            continue;
        };
        match (here.read(syntax).map_err(|why| AtLine::new(line, why))?, open.take()) {
            (Marker::Open { call }, None) => {
                let inside = here.line.end..here.line.end;
                let closing = Closing::default();
                open = Some((
                    MarkedBlock { opening: here, call, inside, closing, hidden: Vec::new() },
                    syntax,
                ));
            }
            (Marker::Close(closing), Some((block, _))) => {
                let inside = block.inside.start..here.line.start;
                blocks.push(MarkedBlock { inside, closing, ..block });
            }
            (Marker::Open { .. }, Some((block, syntax))) => return Err(block.unclosed(syntax)),
            (Marker::Close(_), None) => {
                return Err(AtLine::new(line, "this closing marker has no opening marker"));
            }
        }
    }
    open.map_or(Ok((blocks, notices)), |(block, syntax)| Err(block.unclosed(syntax)))
}

/// The spelling of a lookalike, if it counts as a marker in its context.
fn as_marker(here: &Lookalike, context: Context) -> Option<Syntax> {
    here.syntax.filter(|syntax| match syntax {
        Syntax::Html => context == Context::Comment,
        // MDX has no indented code.
        Syntax::Mdx => {
            matches!(context, Context::Text | Context::Indented) && here.begins_its_line()
        }
    })
}

fn why_skipped(here: &Lookalike, context: Context) -> Option<String> {
    let why = match context {
        Context::CodeBlock => return None,
        Context::Quoted if !here.begins_its_line() => return None,
        Context::Quoted => "it is inside a code span or a tag such as <code>",
        Context::Unclosed => "a code fence or a tag above it is not closed",
        Context::Indented => "its indentation makes it code; indent it less, or fence an example",
        Context::FrontMatter => "it is in the front matter",
        _ if here.syntax.is_none() => &how_to_write(Syntax::Html),
        _ => "a marker stands alone on its line, and outside other comments",
    };
    Some(format!("this looks like a marker, but was ignored: {why}"))
}

impl MarkedBlock<'_> {
    fn unclosed(&self, syntax: Syntax) -> AtLine {
        let (open, close) = syntax.brackets();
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
