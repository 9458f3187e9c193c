//! Text to a tree: nested brackets, or flat leaves and the number of children at each level.

use super::{Branch, Decimal};
use crate::count::grouped;
use crate::error::{Error, Remark, Result, fail, remark};
use crate::input::{Fault, marks};
use crate::text::clipped;

const LEAF_LIMIT: usize = 200_000;
const BRACKET_LIMIT: usize = 250_000;
const NESTING_LIMIT: usize = 100;

pub(super) fn tree(text: &str, branching: &[usize]) -> Result<Branch> {
    // A name and an equals sign may come first.
    let head = &text[..text.floor_char_boundary(1_000)];
    let start =
        head.find(['=', '＝']).filter(|&at| !head[..at].contains(|c| marks::opens(c).is_some()));
    let at = start.map_or(0, |at| text.ceil_char_boundary(at + 1));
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
    let (mut widths, mut leaves) = (Vec::new(), 1_usize);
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
        let (count, mut nodes) = (level.len() / width, level.into_iter());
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

    /// The nodes up to the end of the bracket with this shape and place, or of the text.
    fn children(&mut self, bracket: Option<(usize, usize)>, depth: usize) -> Result<Vec<Branch>> {
        let mut children = Vec::new();
        // Whether two numbers were joined by a bare comma, and whether two were joined without one.
        let (mut tight, mut loose) = (false, false);
        loop {
            let rest = &self.text[self.at..];
            let gap = &rest[..rest.len() - rest.trim_start_matches(marks::is_filler).len()];
            let gap_start = self.at;
            self.at += gap.len();
            if gap.matches(marks::is_delimiter).count() > usize::from(!children.is_empty()) {
                return Err(self.fault(gap_start, remark!("leaves-empty-place")));
            }
            let (start, next) = (self.at, self.text[self.at..].chars().next());
            self.at += next.map_or(0, char::len_utf8);
            match (next, bracket) {
                (None, None) => return Ok(children),
                (None, Some((_, place))) => {
                    return Err(
                        Fault::new(place..place + 1, remark!("leaves-unclosed")).explain(self.text)
                    );
                }
                (Some(c), _) if marks::closes(c).is_some() => {
                    return match bracket.filter(|&(shape, _)| marks::closes(c) == Some(shape)) {
                        None => Err(self.fault(start, remark!("leaves-unopened"))),
                        Some((_, place)) if children.is_empty() => {
                            Err(self.fault(place, remark!("leaves-empty-branch")))
                        }
                        Some(_) => Ok(children),
                    };
                }
                (Some(c), _) if let Some(shape) = marks::opens(c) => {
                    if depth == NESTING_LIMIT {
                        return Err(
                            self.fault(start, remark!("leaves-too-deep", limit = NESTING_LIMIT))
                        );
                    }
                    self.brackets += 1;
                    children.push(Branch::Fork(self.children(Some((shape, start)), depth + 1)?));
                }
                (Some(_), _) => {
                    let follows_a_leaf = matches!(children.last(), Some(Branch::Leaf(_)));
                    children.push(self.leaf(start)?);
                    tight |= follows_a_leaf && gap == ",";
                    loose |= follows_a_leaf && !gap.contains(marks::is_comma);
                    if tight && loose {
                        return Err(self.fault(gap_start, remark!("leaves-mixed")));
                    }
                }
            }
            if self.leaves > LEAF_LIMIT || self.brackets > BRACKET_LIMIT {
                return Err(too_large().into());
            }
        }
    }

    fn leaf(&mut self, start: usize) -> Result<Branch> {
        let ends_word = |c| marks::is_filler(c) || marks::opens(c).or(marks::closes(c)).is_some();
        let rest = &self.text[start..];
        let word = &rest[..rest.floor_char_boundary(200)];
        let word = &word[..word.find(ends_word).unwrap_or(word.len())];
        self.at = start + word.len();
        let Some(number) = Decimal::parse(word).filter(|_| word.len() < 100) else {
            let word: String = clipped(word);
            return Err(self.fault(start, remark!("leaves-not-a-number", word = word)));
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
