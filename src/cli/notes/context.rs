//! Finds the Markdown context of each text that looks like a marker, such as a code block or a
//! comment.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::fence::Fence;
use super::marker::lines;

/// The Markdown context of an offset. If several apply, the later variant wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Context {
    Text,
    /// An HTML comment begins exactly at this offset.
    Comment,
    FrontMatter,
    Indented,
    /// A code span, or an element such as `<code>` or `<script>`.
    Quoted,
    /// A fence, or an element such as `<pre>`, that is never closed.
    Unclosed,
    /// A fenced block or `<pre>`.
    CodeBlock,
}

/// The elements whose content is not Markdown.
const VERBATIM: [&str; 5] = ["pre", "code", "script", "style", "textarea"];

/// What begins MkDocs's admonitions and tabs, whose content is indented by four spaces.
const ADMONITIONS: [&str; 5] = ["!!! ", "??? ", "???+ ", "=== \"", "===+ "];

/// The context of each offset in `offsets`, which must be sorted.
pub(super) fn of(text: &str, offsets: &[usize]) -> Vec<Context> {
    let contexts = vec![Context::Text; offsets.len()];
    let mut survey = Survey { offsets, contexts, open: Default::default(), fence: None };
    let body = body_start(text);
    survey.mark(0..body, Context::FrontMatter);
    let markdown = as_commonmark(&text[body..]);
    for (event, range) in Parser::new(&markdown).into_offset_iter() {
        let source = &markdown[range.clone()];
        let range = body + range.start..body + range.end;
        match &event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented) | Tag::HtmlBlock) => {
                survey.fences(source, range.start);
            }
            Event::Start(_) => survey.fence = None,
            _ => {}
        }
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                survey.mark(range, Context::Indented);
            }
            Event::Start(Tag::CodeBlock(_)) if source.trim_end().ends_with(['`', '~']) => {
                survey.mark(range, Context::CodeBlock);
            }
            Event::Start(Tag::CodeBlock(_)) => survey.mark(range, Context::Unclosed),
            Event::Code(_) => survey.mark(range, Context::Quoted),
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => survey.html(source, range.start),
            _ => {}
        }
    }
    survey.contexts
}

/// Where the Markdown begins: after a byte order mark, and front matter at the very top.
fn body_start(text: &str) -> usize {
    let mut lines = lines(text);
    let first = lines.next().unwrap_or_default();
    let is_one_of =
        |line: &Range<usize>, all: &[&str]| all.contains(&text[line.clone()].trim_end());
    // Above an empty line, three dashes are a rule.
    let mut lines = lines.peekable();
    if !is_one_of(&first, &["---"]) || lines.peek().is_some_and(|line| is_one_of(line, &[""])) {
        return first.start;
    }
    lines.find(|line| is_one_of(line, &["---", "..."])).map_or(first.start, |last| last.end)
}

/// Rewrites extensions such as admonitions as CommonMark, keeping every offset unchanged.
fn as_commonmark(text: &str) -> String {
    let mut markdown = String::with_capacity(text.len());
    for line in text.replace("\r\n", " \n").replace('\r', "\n").split_inclusive('\n') {
        let words = line.trim_start_matches([' ', '\t', '>']);
        let is_admonition = ADMONITIONS.iter().any(|start| words.starts_with(start));
        // An admonition holds its content as this list item does.
        let item = "-   x";
        match words.get(item.len()..).filter(|title| is_admonition && !title.is_empty()) {
            Some(title) => markdown.extend([&line[..line.len() - words.len()], item, title]),
            None => markdown += line,
        }
    }
    markdown
}

struct Survey<'a> {
    offsets: &'a [usize],
    contexts: Vec<Context>,
    /// For each verbatim element, where it was last opened, until it is closed.
    open: [Option<usize>; VERBATIM.len()],
    /// A fence that the parser did not see, until it is closed.
    fence: Option<Fence>,
}

impl Survey<'_> {
    fn mark(&mut self, range: Range<usize>, context: Context) {
        let index = |end| self.offsets.partition_point(|&offset| offset < end);
        for old in &mut self.contexts[index(range.start)..index(range.end)] {
            *old = context.max(*old);
        }
    }

    /// Finds fences that the parser misses, in indented code or directly below a tag. MDX does see
    /// them, as in `<Tabs>`.
    fn fences(&mut self, block: &str, start: usize) {
        for fence in
            lines(block).filter_map(|line| Fence::of(&block[line.clone()], start + line.start))
        {
            match self.fence {
                None => self.fence = Some(fence),
                Some(opening) if fence.closes(opening) => {
                    self.mark(opening.at..fence.at, Context::CodeBlock);
                    self.fence = None;
                }
                Some(_) => {}
            }
        }
        if let Some(opening) = self.fence.filter(|opening| opening.at >= start) {
            self.mark(opening.at..start + block.len(), Context::Unclosed);
        }
    }

    /// Finds verbatim elements in HTML. A tag hides text only up to its closing tag, so a tag that
    /// prose merely mentions hides nothing.
    fn html(&mut self, html: &str, start: usize) {
        let mut comment_end = 0;
        for (at, _) in html.match_indices('<') {
            let offset = start + at;
            let tag = &html[at + 1..];
            if at < comment_end {
                continue;
            } else if tag.starts_with("!--") {
                comment_end = at + tag.find("-->").unwrap_or(tag.len());
                self.mark(offset..offset + 1, Context::Comment);
            } else if let Some(element) = verbatim(tag) {
                self.open[element] = Some(offset);
            } else if let Some(element) = tag.strip_prefix('/').and_then(verbatim)
                && let Some(opened) = self.open[element].take()
            {
                let is_pre = VERBATIM[element] == "pre";
                self.mark(
                    opened..offset,
                    if is_pre { Context::CodeBlock } else { Context::Quoted },
                );
            }
        }
        // At the start of a block, such a tag takes in the rest of the block, fences and all.
        let first = html.trim_start().strip_prefix('<').and_then(verbatim);
        if let Some(opened) = first.and_then(|element| self.open[element]) {
            self.mark(opened..start + html.len(), Context::Unclosed);
        }
    }
}

/// Which verbatim element's name a tag begins with.
fn verbatim(tag: &str) -> Option<usize> {
    let name = tag.split(|c: char| c.is_whitespace() || "<>/".contains(c)).next()?;
    VERBATIM.iter().position(|known| name.eq_ignore_ascii_case(known))
}
