//! The grammar, by recursive descent:
//!
//! ```text
//! node  = [name ":"] ( number | name | [kind] open child {"," child} close ["~" number] )
//! child = [probability "*"] node
//! ```

use std::ops::Range;

use super::cursor::{ABOUT, COLON, TIMES, TextCursor, Word};
use super::{FORK_LIMIT, LEAF_LIMIT, NESTING_LIMIT, too_deep, too_large};
use crate::error::remark;
use crate::game::catalogue::leaves::branch::{Branch, Content, Fork};
use crate::input::marks::{closes, is_filler, opens};
use crate::input::{Between, Fault, Spaced, check_padding, check_separators};
use crate::named::Named;
use crate::score::NodeKind;

pub(super) struct Parser<'a> {
    cursor: TextCursor<'a>,
    /// The brackets that are open, the innermost last.
    open: Vec<Bracket>,
    /// Whether `[3, 12; 2, 4]` is two branches, as in a matrix.
    groups_rows: bool,
    leaves: usize,
    forks: usize,
    /// The first thing like `(0.5, 8)`, which some courses write for payoffs or probabilities.
    pub pair: Option<Range<usize>>,
}

/// A node in a list, with the marks before it.
pub(super) struct Listed {
    pub branch: Branch,
    before: Between,
}

#[derive(Clone, Copy)]
struct Bracket {
    shape: usize,
    at: usize,
}

impl Listed {
    pub fn follows_a_comma(&self) -> bool {
        self.before.delimiters > 0 && !self.before.row_end
    }
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, at: usize, groups_rows: bool) -> Self {
        let cursor = TextCursor { text, at };
        Self { cursor, open: Vec::new(), groups_rows, leaves: 0, forks: 0, pair: None }
    }

    /// All that stands outside brackets.
    pub fn top(&mut self) -> Result<Vec<Listed>, Fault> {
        let listed = self.list()?;
        match self.cursor.peek() {
            Some(_) => Err(Fault::new(self.cursor.advance(), remark!("input-not-opened"))),
            None => Ok(listed),
        }
    }

    /// The nodes up to a closing bracket, or the end of the text.
    fn list(&mut self) -> Result<Vec<Listed>, Fault> {
        let mut listed = Vec::new();
        loop {
            let start = self.cursor.at;
            let before = self.cursor.skip(is_filler);
            if before.delimiters > usize::from(!listed.is_empty()) {
                return Err(Fault::new(start..self.cursor.at, remark!("leaves-empty-place")));
            } else if self.cursor.peek().is_none_or(|c| closes(c).is_some()) {
                break;
            }
            let branch = self.child()?;
            if self.leaves > LEAF_LIMIT || self.forks > FORK_LIMIT {
                return Err(branch.fault(too_large()));
            }
            listed.push(Listed { branch, before });
        }
        check_numbers(self.cursor.text, &listed)?;
        Ok(if self.groups_rows { in_rows(listed) } else { listed })
    }

    fn child(&mut self) -> Result<Branch, Fault> {
        let mut word = self.cursor.word();
        let place = word.place.start..word.place.end.max(word.place.start + 1);
        let probability = self.cursor.eat(TIMES).then(|| word.number()).transpose()?;
        if probability.is_some() {
            word = self.cursor.word();
        }
        let name = self.cursor.eat(COLON).then(|| word.name()).transpose()?;
        if name.is_some() {
            word = self.cursor.word();
        }
        Ok(Branch { place, probability, name, content: self.content(&word)? })
    }

    /// What begins with this word.
    fn content(&mut self, word: &Word) -> Result<Content, Fault> {
        if !word.is_numeric() && self.cursor.reaches_a_bracket() {
            let kind = NodeKind::from_name(&word.text.to_lowercase());
            if kind.is_none() && !word.text.is_empty() {
                return Err(word.fault(remark!("leaves-unreadable")));
            }
            return self.fork(kind).map(Content::Fork);
        }
        self.leaves += 1;
        if word.is_numeric() || word.text.is_empty() {
            word.number().map(Content::Leaf)
        } else {
            word.name().map(Content::Name)
        }
    }

    fn fork(&mut self, kind: Option<NodeKind>) -> Result<Fork, Fault> {
        let bracket = Bracket {
            shape: self.cursor.peek().and_then(opens).unwrap_or(0),
            at: self.cursor.advance().start,
        };
        let fault = |remark| Fault::new(bracket.at..bracket.at + 1, remark);
        if self.open.len() == NESTING_LIMIT {
            return Err(fault(too_deep()));
        }
        self.forks += 1;
        self.open.push(bracket);
        let children: Vec<Branch> = self.list()?.into_iter().map(|listed| listed.branch).collect();
        self.open.pop();

        let Some(closing) = self.cursor.peek() else {
            return Err(fault(remark!("input-not-closed")));
        };
        let end = self.cursor.advance();
        if closes(closing) != Some(bracket.shape) {
            return Err(Fault::new(end, remark!("input-not-opened")));
        } else if children.is_empty() {
            return Err(Fault::new(bracket.at..end.end, remark!("leaves-empty-branch")));
        } else if kind.is_none() && self.is_pair(bracket, &children) {
            self.pair.get_or_insert(bracket.at..end.end);
        }
        let estimate = self.cursor.eat(ABOUT).then(|| self.cursor.word().number()).transpose()?;
        Ok(Fork { kind, children, estimate })
    }

    /// Two numbers in round brackets, where the branches have others.
    fn is_pair(&self, bracket: Bracket, children: &[Branch]) -> bool {
        let is_round = |bracket: &Bracket| Some(bracket.shape) == opens('(');
        is_round(&bracket)
            && self.open.last().is_some_and(|outer| !is_round(outer))
            && children.len() == 2
            && children.iter().all(Branch::is_plain_leaf)
    }
}

/// A row's guards against decimal commas and thousands marks, for the leaves that stand together.
fn check_numbers(text: &str, listed: &[Listed]) -> Result<(), Fault> {
    for run in
        listed.chunk_by(|one, other| one.branch.is_plain_leaf() && other.branch.is_plain_leaf())
    {
        let mut gaps = Vec::new();
        for (previous, Listed { branch, before }) in run.iter().zip(&run[1..]) {
            let gap = before.gap();
            check_padding(text, &previous.branch.place, gap, &branch.place)?;
            gaps.extend((!gaps.contains(&gap)).then_some(gap));
        }
        let spaced = |(i, Listed { branch, before }): (usize, &Listed)| Spaced {
            gap: (i > 0).then(|| before.gap()),
            place: branch.place.clone(),
        };
        check_separators(text, &gaps, || run.iter().enumerate().map(spaced))?;
    }
    Ok(())
}

/// Where semicolons part some leaves and not others, each run between them is a branch.
fn in_rows(listed: Vec<Listed>) -> Vec<Listed> {
    let row_ends = listed.iter().filter(|listed| listed.before.row_end).count();
    let is_matrix = (1..listed.len().saturating_sub(1)).contains(&row_ends)
        && listed.iter().all(|listed| listed.branch.is_leaf() && listed.branch.name.is_none());
    if !is_matrix {
        return listed;
    }
    let row = |row: &[Listed]| Listed {
        branch: Branch::above(row.iter().map(|listed| listed.branch.clone()).collect()),
        before: Between::default(),
    };
    listed.chunk_by(|_, next| !next.before.row_end).map(row).collect()
}
