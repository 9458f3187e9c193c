//! Marked blocks in Markdown notes. The markers are a stored format, set out in `docs/notes.md`.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

/// What is wrong, and on which line.
#[derive(Debug)]
pub(crate) struct NoteError {
    pub line: usize,
    pub message: String,
}

enum Marker<'a> {
    Open { call: &'a str },
    Close,
}

/// Replaces what lies between each pair of markers, and keeps every other byte.
/// `content` turns a marker's call into the block's Markdown.
pub(crate) fn refresh(
    text: &str,
    mut content: impl FnMut(&str) -> Result<String, String>,
) -> Result<String, NoteError> {
    let fault = |line: &Range<usize>, message: &str| NoteError {
        line: line_number(text, line.start),
        message: message.to_owned(),
    };
    let (mut fresh, mut copied) = (String::new(), 0);
    let mut open: Option<(Range<usize>, usize, &str)> = None;
    for at in marker_places(text) {
        let line = line_around(text, at);
        let marker = marker(&text[line.start..at], &text[at..line.end])
            .map_err(|message| fault(&line, message))?;
        match (marker, open.take()) {
            (Marker::Open { call }, None) => open = Some((line, at, call)),
            (Marker::Open { .. }, Some((unclosed, ..))) => return Err(fault(&unclosed, UNCLOSED)),
            (Marker::Close, None) => {
                return Err(fault(&line, "this closing marker has no opening marker"));
            }
            (Marker::Close, Some((opening, at, call))) => {
                let block = content(call).map_err(|message| fault(&opening, &message))?;
                let line_end = ["\r\n", "\r"]
                    .into_iter()
                    .find(|end| text[opening.end..].starts_with(end))
                    .unwrap_or("\n");
                fresh += &text[copied..opening.end];
                fresh += line_end;
                // Inside a list or a quotation, each line carries on the marker's indentation.
                let lead = text[opening.start..at].replace(|c| !matches!(c, '>' | '\t'), " ");
                for line in [""].into_iter().chain(block.lines()).chain([""]) {
                    fresh += if line.is_empty() { lead.trim_end() } else { &lead };
                    fresh += line;
                    fresh += line_end;
                }
                copied = line.start;
            }
        }
    }
    match open {
        Some((unclosed, ..)) => Err(fault(&unclosed, UNCLOSED)),
        None => Ok(fresh + &text[copied..]),
    }
}

const UNCLOSED: &str = "this marker is not closed; put <!-- /gametree --> on a line below it";

/// Where each comment that starts with our name begins, leaving out those in code.
fn marker_places(text: &str) -> Vec<usize> {
    let start = text.len() - without_bom(text).len();
    // The parser knows no lone carriage returns. The swap keeps every place where it was.
    let markdown = text[start..].replace("\r\n", " \n").replace('\r', "\n");
    let (mut places, mut html_code) = (Vec::new(), 0_usize);
    let parser = Parser::new_ext(&markdown, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    for (event, range) in parser.into_offset_iter() {
        if !matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_)) {
            continue;
        }
        let (html, mut comment_end) = (markdown[range.clone()].to_ascii_lowercase(), 0);
        for (at, _) in html.match_indices('<') {
            let rest = &html[at + 1..];
            let is_code = |tag: &str| {
                ["pre", "code", "script", "style", "textarea"].contains(&first_word(tag))
            };
            if at < comment_end {
                continue;
            } else if let Some(comment) = rest.strip_prefix("!--") {
                comment_end = at + rest.find("-->").unwrap_or(rest.len());
                let word = comment.trim_start().trim_start_matches('/').trim_start();
                let ours = word.strip_prefix("gametree").is_some_and(|after| {
                    after.starts_with([' ', '\t', '\n']) || after.starts_with("-->")
                });
                if ours && html_code == 0 {
                    places.push(start + range.start + at);
                }
            } else if is_code(rest) {
                html_code += 1;
            } else if rest.strip_prefix('/').is_some_and(is_code) {
                html_code = html_code.saturating_sub(1);
            }
        }
    }
    places
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Reads a marker from its line: what stands before it, and the rest.
fn marker<'a>(lead: &str, rest: &'a str) -> Result<Marker<'a>, &'static str> {
    let only_structure = lead.chars().all(|c| " \t>-*+.)".contains(c) || c.is_ascii_digit());
    let Some((inside, after)) = rest["<!--".len()..].split_once("-->") else {
        return Err("this marker does not end with --> on its own line");
    };
    if !only_structure || !after.trim().is_empty() {
        return Err("a marker must stand alone on its line");
    }
    match inside.trim() {
        "/gametree" => Ok(Marker::Close),
        inside => match inside.strip_prefix("gametree") {
            Some(call) => Ok(Marker::Open { call }),
            None => Err("write a marker as <!-- gametree tree 1,5,2 --> or <!-- /gametree -->"),
        },
    }
}

/// The line that holds a place, without its line end or the file's byte order mark.
fn line_around(text: &str, at: usize) -> Range<usize> {
    let first = text.len() - without_bom(text).len();
    let start = text[..at].rfind(['\n', '\r']).map_or(first, |end| end + 1);
    start..text[at..].find(['\n', '\r']).map_or(text.len(), |end| at + end)
}

pub(crate) fn line_number(text: &str, at: usize) -> usize {
    let before = &text[..at];
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}
