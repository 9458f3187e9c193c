//! Marked blocks in Markdown notes. The markers are a stored format, set out in `docs/notes.md`.

mod blocks;
mod call;
mod checksum;
mod context;
mod fence;
mod marker;

use std::ops::Range;

use blocks::MarkedBlock;
pub(super) use call::{Host, content};
pub(super) use checksum::Authorship;
use checksum::checksum;

/// The most bytes in a note. Parsing dense markup takes some fifty times as much memory.
pub(crate) const SIZE_LIMIT: usize = 16 << 20;

/// An error or a notice, and the line that it is about.
#[derive(Debug)]
pub(crate) struct AtLine {
    pub line: usize,
    pub message: String,
}

impl AtLine {
    pub fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }
}

pub(crate) struct Refreshed {
    pub text: String,
    pub notices: Vec<AtLine>,
    /// The blocks whose contents changed. A block that only gained a checksum is not among them.
    pub stale: Vec<StaleBlock>,
}

pub(crate) struct StaleBlock {
    /// The line of the opening marker.
    pub line: usize,
    pub authorship: Authorship,
}

impl Refreshed {
    /// The line of the first stale block whose old text has this authorship.
    pub fn first(&self, authorship: Authorship) -> Option<usize> {
        self.stale.iter().find(|block| block.authorship == authorship).map(|block| block.line)
    }
}

/// Replaces what lies between each pair of markers, records its checksum, and keeps every other byte.
/// `content` turns a marker's call into the block's Markdown.
pub(crate) fn refresh(
    text: &str,
    mut content: impl FnMut(&str) -> Result<String, String>,
) -> Result<Refreshed, AtLine> {
    let limit = format!("the limit of {} MiB", SIZE_LIMIT >> 20);
    if text.len() > SIZE_LIMIT {
        return Err(AtLine::new(1, format!("this note is over {limit}; split it")));
    }
    let (blocks, notices) = blocks::find(text)?;
    let mut fresh = String::new();
    let mut copied = 0;
    let mut insides = Vec::new();
    let mut stale = Vec::new();
    for block in &blocks {
        let markdown = content(block.call).map_err(|message| block.error(message))?;
        let filling = filling(text, block, &markdown)?;
        let old = &text[block.inside.clone()];
        if old != filling {
            let authorship = Authorship::of(old, block.closing.checksum, &filling);
            stale.push(StaleBlock { line: block.opening.line_number, authorship });
        }
        fresh += &text[copied..block.inside.start];
        insides.push(fresh.len()..fresh.len() + filling.len());
        fresh += &filling;
        fresh += &text[block.inside.end..block.closing.tail.start];
        fresh += &marker::closing_tail(&checksum(&filling));
        copied = block.closing.tail.end;
        if fresh.len() + text[copied..].len() > SIZE_LIMIT {
            return Err(block.error(format!(
                "this block would make the note exceed {limit}; ask for a smaller one"
            )));
        }
    }
    fresh += &text[copied..];

    if fresh != text {
        check_found_again(&fresh, &blocks, &insides)?;
    }
    Ok(Refreshed { text: fresh, notices, stale })
}

/// Checks that the next run will find the same blocks, since new contents can change how the
/// surrounding lines are parsed.
fn check_found_again(
    fresh: &str,
    blocks: &[MarkedBlock],
    insides: &[Range<usize>],
) -> Result<(), AtLine> {
    let first_changed = match blocks::find(fresh) {
        Ok((again, _)) => {
            let differs = |&i: &usize| again.get(i).map(|block| &block.inside) != insides.get(i);
            (0..again.len().max(insides.len())).find(differs)
        }
        Err(error) => {
            let line = marker::lines(fresh).nth(error.line - 1).unwrap_or_default();
            Some(insides.partition_point(|inside| inside.end < line.start))
        }
    };
    let Some(block) = first_changed.and_then(|i| blocks.get(i).or(blocks.last())) else {
        return Ok(());
    };
    Err(block.error(
        "once filled, this block would not be found again; put an empty line above it, \
         and indent both markers as the text around them",
    ))
}

/// The new text between a block's markers. Fails if the current text must not be replaced.
fn filling(text: &str, block: &MarkedBlock, markdown: &str) -> Result<String, AtLine> {
    let line_end = marker::line_end(&text[block.inside.start..]);
    // Inside a list or a quotation, each line carries on the marker's indentation.
    let lead = block.opening.lead.replace(|c| !matches!(c, '>' | '\t'), " ");
    let mut filling = line_end.to_owned();
    let syntax = block.opening.syntax.filter(|_| is_code_for_prettier(markdown));
    let keep_off = syntax.map(|syntax| syntax.comment("prettier-ignore"));
    for line in [""].into_iter().chain(keep_off.as_deref()).chain(markdown.lines()).chain([""]) {
        filling.extend([if line.is_empty() { lead.trim_end() } else { &lead }, line, line_end]);
    }
    // A hidden marker may be this block's real end, followed by the user's own words. Only a line
    // that is generated again, such as a title that quotes a marker, is certainly ours.
    match block.hidden.iter().find(|hidden| !filling.contains(&text[hidden.line.clone()])) {
        Some(hidden) => {
            Err(block
                .error(format!("this block was not replaced; {}", blocks::not_a_marker(hidden))))
        }
        None => Ok(filling),
    }
}

/// Whether Prettier would format this fenced code in its own way, and so make the block stale.
fn is_code_for_prettier(markdown: &str) -> bool {
    let language = markdown.lines().next().and_then(|line| line.strip_prefix("```"));
    matches!(language.map(|name| name.trim_start_matches('`')), Some("json" | "typescript"))
}

/// Whether anything in a text looks like a marker.
pub(crate) fn has_markers(text: &str) -> bool {
    marker::lookalikes(text).next().is_some()
}

pub(crate) fn line_count(text: &str) -> usize {
    marker::lines(text).count()
}
