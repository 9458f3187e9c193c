//! Text to a tree: nested brackets, or flat leaves and the number of children at each level.

use std::ops::Range;

use super::{Branch, Decimal};
use crate::count::grouped;
use crate::error::{Error, Remark, Result, fail, remark};
use crate::input::{Fault, marks};
use crate::text::quote;

const LEAF_LIMIT: usize = 200_000;
const BRACKET_LIMIT: usize = 250_000;
const NESTING_LIMIT: usize = 100;

/// A name and an equals sign may come before a tree.
pub(super) fn without_the_name(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(1_000)];
    let sign =
        head.find(['=', '＝']).filter(|&at| !head[..at].contains(|c| marks::opens(c).is_some()));
    sign.map_or(text, |at| &text[text.ceil_char_boundary(at + 1)..])
}

pub(super) fn tree(text: &str, branching: &[usize]) -> Result<Branch> {
    let at = text.len() - without_the_name(text).len();
    let mut reader = TreeReader { text, at, leaves: 0, brackets: 0 };
    let mut top = reader.children(None, 0)?;
    let tree = match (top.len(), branching) {
        (0, _) => fail!("leaves-none"),
        (1, []) => top.remove(0),
        (_, []) if reader.brackets == 0 => fail!("leaves-flat"),
        (_, []) => Branch::Fork(top),
        _ => match top.pop() {
            Some(Branch::Fork(leaves)) if top.is_empty() && reader.brackets == 1 => {
                stack(leaves, branching)?
            }
            Some(last) if reader.brackets == 0 => {
                stack(top.into_iter().chain([last]).collect(), branching)?
            }
            _ => fail!("leaves-both-shapes"),
        },
    };
    Ok(tree)
}

/// Groups flat leaves into a tree. The last number of children serves for all deeper levels.
fn stack(mut level: Vec<Branch>, branching: &[usize]) -> Result<Branch> {
    let mut widths = Vec::new();
    let mut leaves = 1_usize;
    while widths.len() < branching.len() || leaves < level.len() {
        let width = branching[widths.len().min(branching.len() - 1)];
        if width == 0 || widths.len() == NESTING_LIMIT {
            fail!("leaves-branching-range", limit = NESTING_LIMIT);
        }
        widths.push(width);
        leaves = leaves.saturating_mul(width);
    }
    if leaves == usize::MAX {
        return Err(too_large().into());
    } else if leaves != level.len() {
        fail!("leaves-branching", count = grouped(level.len()), wanted = grouped(leaves));
    }
    let mut forks = 0;
    for &width in widths.iter().rev() {
        let count = level.len() / width;
        let mut nodes = level.into_iter();
        forks += count;
        if forks > BRACKET_LIMIT {
            return Err(too_large().into());
        }
        level = (0..count).map(|_| Branch::Fork(nodes.by_ref().take(width).collect())).collect();
    }
    Ok(level.remove(0))
}

fn too_large() -> Remark {
    remark!("leaves-too-many", leaves = grouped(LEAF_LIMIT), forks = grouped(BRACKET_LIMIT))
}

#[derive(Clone, Copy)]
struct Bracket {
    shape: usize,
    at: usize,
}

/// What has stood between the leaves of one node. In `1,5 2,5` the commas may be decimal marks.
#[derive(Default)]
struct Spacing {
    has_bare_comma: bool,
    has_no_comma: bool,
}

impl Spacing {
    fn is_mixed_with(&mut self, gap: &str) -> bool {
        self.has_bare_comma |= gap == ",";
        self.has_no_comma |= !gap.contains(marks::is_comma);
        self.has_bare_comma && self.has_no_comma
    }
}

struct TreeReader<'a> {
    text: &'a str,
    at: usize,
    leaves: usize,
    brackets: usize,
}

impl TreeReader<'_> {
    fn fault(&self, start: usize, remark: Remark) -> Error {
        Fault::new(start..self.at, remark).explain(self.text)
    }

    /// The nodes up to the end of a bracket, or of the text.
    fn children(&mut self, bracket: Option<Bracket>, depth: usize) -> Result<Vec<Branch>> {
        let mut children = Vec::new();
        let mut spacing = Spacing::default();
        loop {
            let gap = self.gap(children.is_empty())?;
            let start = self.at;
            let Some(c) = self.text[start..].chars().next() else {
                return self.end_of_text(bracket).map(|()| children);
            };
            self.at += c.len_utf8();
            if let Some(shape) = marks::closes(c) {
                return self.close(Bracket { shape, at: start }, bracket, children);
            } else if let Some(shape) = marks::opens(c) {
                children.push(self.fork(Bracket { shape, at: start }, depth)?);
            } else {
                let follows_a_leaf = matches!(children.last(), Some(Branch::Leaf(_)));
                children.push(self.leaf(start)?);
                if follows_a_leaf && spacing.is_mixed_with(&self.text[gap.clone()]) {
                    return Err(self.fault(gap.start, remark!("leaves-mixed")));
                }
            }
            if self.leaves > LEAF_LIMIT || self.brackets > BRACKET_LIMIT {
                return Err(too_large().into());
            }
        }
    }

    /// Passes over what stands before a node.
    fn gap(&mut self, is_first: bool) -> Result<Range<usize>> {
        let start = self.at;
        self.at = self.text.len() - self.text[start..].trim_start_matches(marks::is_filler).len();
        let most_delimiters = if is_first { 0 } else { 1 };
        if self.text[start..self.at].matches(marks::is_delimiter).count() > most_delimiters {
            return Err(self.fault(start, remark!("leaves-empty-place")));
        }
        Ok(start..self.at)
    }

    fn end_of_text(&self, open: Option<Bracket>) -> Result<()> {
        let Some(Bracket { at, .. }) = open else { return Ok(()) };
        Err(Fault::new(at..at + 1, remark!("leaves-unclosed")).explain(self.text))
    }

    fn fork(&mut self, bracket: Bracket, depth: usize) -> Result<Branch> {
        if depth == NESTING_LIMIT {
            return Err(self.fault(bracket.at, remark!("leaves-too-deep", limit = NESTING_LIMIT)));
        }
        self.brackets += 1;
        self.children(Some(bracket), depth + 1).map(Branch::Fork)
    }

    fn close(
        &self,
        closing: Bracket,
        open: Option<Bracket>,
        children: Vec<Branch>,
    ) -> Result<Vec<Branch>> {
        match open.filter(|open| open.shape == closing.shape) {
            None => Err(self.fault(closing.at, remark!("leaves-unopened"))),
            Some(open) if children.is_empty() => {
                Err(self.fault(open.at, remark!("leaves-empty-branch")))
            }
            Some(_) => Ok(children),
        }
    }

    fn leaf(&mut self, start: usize) -> Result<Branch> {
        let ends_word = |c| marks::is_filler(c) || marks::opens(c).or(marks::closes(c)).is_some();
        let rest = &self.text[start..];
        let word = &rest[..rest.floor_char_boundary(200)];
        let word = &word[..word.find(ends_word).unwrap_or(word.len())];
        self.at = start + word.len();
        let Some(number) = Decimal::parse(word).filter(|_| word.len() < 100) else {
            return Err(self.fault(start, remark!("leaves-not-a-number", word = quote(word))));
        };
        if let [b'0', b'0'..=b'9', ..] = word.as_bytes()
            && self.text[..start].ends_with(',')
        {
            return Err(self.fault(start, remark!("leaves-padded", word = word)));
        }
        self.leaves += 1;

        Ok(Branch::Leaf(number))
    }
}
