//! From terms to branches: which words are names, which are leaves, and which brackets are nodes.

use super::cursor::Word;
use super::records::{self, NOTHING};
use super::statements::NameUses;
use super::term::{Body, Brackets, Group, Term};
use super::{FORK_LIMIT, LEAF_LIMIT, NESTING_LIMIT, doubts, too_deep, too_large};
use crate::error::remark;
use crate::game::catalogue::leaves::branch::{Branch, Content, Fork};
use crate::input::Diagnostic;
use crate::text::quote;

/// Words that denote a value, and so must not be read as the unknown leaf.
const CONSTANTS: [&str; 14] = [
    "true",
    "false",
    "nil",
    "undefined",
    "infty",
    "oo",
    "maxsize",
    "int_max",
    "int_min",
    "max_value",
    "min_value",
    "neg_inf",
    "pos_inf",
    "无穷",
];

pub(super) struct BranchBuilder<'a> {
    text: &'a str,
    names: NameUses<'a>,
    /// Whether `--branching` gives the shape, so that semicolons and spaces are only separators.
    is_flat: bool,
    levels_have_chance: bool,
    leaves: usize,
    forks: usize,
    /// How many lists begin with their own name or kind.
    headed: usize,
    /// A name at the head of a list that could also be its unknown first leaf.
    doubtful: Option<Word<'a>>,
}

impl<'a> BranchBuilder<'a> {
    pub fn new(text: &'a str, terms: &[Term<'a>], is_flat: bool, levels_have_chance: bool) -> Self {
        Self {
            text,
            names: NameUses::of(terms),
            is_flat,
            levels_have_chance,
            leaves: 0,
            forks: 0,
            headed: 0,
            doubtful: None,
        }
    }

    /// A branch for each of the terms at the top of the text.
    pub fn top(mut self, terms: Vec<Term<'a>>) -> Result<Vec<Branch>, Diagnostic> {
        let branches = self.branches(terms, 0)?;
        match self.doubtful.filter(|_| self.headed == 1) {
            Some(word) => {
                Err(word.diagnostic(remark!("leaves-name-or-unknown", name = quote(word.text))))
            }
            None => Ok(branches),
        }
    }

    /// If semicolons separate only some of the leaves, groups each run between semicolons into a
    /// branch.
    pub fn in_rows(&self, terms: Vec<Term<'a>>) -> Vec<Term<'a>> {
        let row_ends = terms.iter().filter(|term| term.before.row_end).count();
        let is_a_matrix = (1..terms.len().saturating_sub(1)).contains(&row_ends)
            && terms.iter().all(|term| term.key.is_none() && term.word().is_some());
        if self.is_flat || !is_a_matrix {
            return terms;
        }
        let mut rows: Vec<Vec<Term>> = Vec::new();
        for mut term in terms {
            let begins_a_row = std::mem::take(&mut term.before.row_end);
            match rows.last_mut().filter(|_| !begins_a_row) {
                Some(row) => row.push(term),
                None => rows.push(vec![term]),
            }
        }
        rows.into_iter().map(|row| Group::of(None, row).into()).collect()
    }

    fn branches(&mut self, terms: Vec<Term<'a>>, depth: usize) -> Result<Vec<Branch>, Diagnostic> {
        if !self.is_flat {
            doubts::check_twos(&terms)?;
        }
        doubts::check_calls(&terms)?;
        self.check_loose_words(&terms)?;
        terms.into_iter().map(|term| self.branch(term, depth)).collect()
    }

    /// Rejects an undefined word, unless separators around it show that it is the unknown leaf.
    fn check_loose_words(&self, terms: &[Term]) -> Result<(), Diagnostic> {
        for (index, term) in terms.iter().enumerate() {
            let Some(word) = term.name().filter(|word| word.kind().is_none()) else { continue };
            let is_apart = (index == 0 || term.follows_a_separator())
                && terms.get(index + 1).is_none_or(Term::follows_a_separator);
            if !is_apart && !self.names.defined.contains(word.text) {
                return Err(word.diagnostic(remark!("leaves-loose-word", word = quote(word.text))));
            }
        }
        Ok(())
    }

    fn branch(&mut self, term: Term<'a>, depth: usize) -> Result<Branch, Diagnostic> {
        let Term { range, probability, key, body, .. } = self.plain(term, depth)?;
        let name = key.map(|key| key.name()).transpose()?;
        let content = match body {
            Body::Word(word) => self.leaf(&word)?,
            Body::Group(group) => Content::Fork(self.fork(group, depth)?),
        };
        if self.leaves > LEAF_LIMIT || self.forks > FORK_LIMIT {
            return Err(Diagnostic::new(range, too_large()));
        }
        Ok(Branch { range, probability, name, ..Branch::of(content) })
    }

    /// Converts a node to the plain notation, in which its key is its name and its items are its
    /// children.
    fn plain(&mut self, mut term: Term<'a>, depth: usize) -> Result<Term<'a>, Diagnostic> {
        if term.group().is_some_and(records::is_record) {
            term = records::as_plain(term)?;
        } else if let Body::Group(group) = &mut term.body {
            let is_only_braces = |only: &mut Term| {
                only.key
                    .as_ref()
                    .is_some_and(|key| key.kind().is_some() || (term.key.is_none() && depth > 0))
            };
            let is_one_entry =
                group.brackets == Brackets::Curly && group.kind.is_none() && group.items.len() == 1;
            if is_one_entry && let Some(only) = group.items.pop_if(is_only_braces) {
                let inner = self.plain(only, depth)?;
                return Ok(Term {
                    key: term.key.or(inner.key),
                    probability: term.probability.or(inner.probability),
                    ..inner
                });
            }
            self.take_the_heading(&mut term);
        }
        if let Some(key) = term.key.take_if(|key| key.kind().is_some()) {
            match &mut term.body {
                Body::Group(Group { kind, .. }) if kind.is_none() || *kind == key.kind() => {
                    *kind = key.kind()
                }
                _ => {
                    return Err(
                        key.diagnostic(remark!("leaves-stray-kind", word = quote(key.text)))
                    );
                }
            }
        }
        Ok(term)
    }

    /// The name that comes first in its brackets, as in `(B 3 5)`, `[B [3] [5]]` or `('D', 3)`.
    fn heading<'g>(&self, group: &'g Group<'a>) -> Option<&'g Word<'a>> {
        let [first, _, ..] = &group.items[..] else { return None };
        let has_room =
            group.brackets != Brackets::None && (group.kind.is_none() || group.has_kind_inside);
        let is_free =
            |word: &&Word| !self.names.defined.contains(word.text) && word.kind().is_none();
        first
            .name()
            .filter(is_free)
            .filter(|word| has_room && (word.is_quoted() || !group.has_separators()))
    }

    /// Moves a list's leading name to its key, so that only the children remain in the list.
    fn take_the_heading(&mut self, term: &mut Term<'a>) {
        let Body::Group(group) = &mut term.body else { return };
        let has_separators = group.has_separators();
        let name = self.heading(group).filter(|_| term.key.is_none()).cloned();
        if name.is_none() && !group.has_kind_inside {
            return;
        }
        self.headed += 1;
        if name.is_some() {
            group.items.remove(0);
            // Some courses write `None` where an inner node has no value.
            if group.items.len() > 1
                && group.items[0].word().is_some_and(|it| it.is_one_of(NOTHING))
            {
                group.items.remove(0);
            }
        }
        let is_doubtful = group.kind.is_none() && group.items[0].is_number();
        // In `('B', [3, 5])`, the one list holds the children.
        let holds_the_children = |list: &Group| {
            self.heading(list).is_none()
                && list.brackets != Brackets::Curly
                && !list.items.is_empty()
        };
        if group.only_plain_list().is_some_and(holds_the_children) {
            group.items = Group::of(None, std::mem::take(&mut group.items)).unnested().items;
        }
        let is_one_number = matches!(&group.items[..], [only] if only.is_number());
        if is_doubtful {
            self.doubtful = name.clone();
        }
        if group.brackets == Brackets::Square && !has_separators {
            group.items.iter_mut().for_each(unwrap_a_leaf);
        }
        // A list with a leading name is a node, not a tuple of numbers.
        group.brackets = Brackets::None;
        if is_one_number
            && group.kind.is_none()
            && let Some(leaf) = group.items.pop()
        {
            term.body = leaf.body;
        }
        term.key = term.key.take().or(name);
    }

    fn leaf(&mut self, word: &Word) -> Result<Content, Diagnostic> {
        self.leaves += 1;
        if word.is_tuple() {
            return word.tuple(self.text).map(Content::Tuple);
        } else if word.is_numeric() {
            return word.number().map(Content::Leaf);
        } else if word.kind().is_some() {
            return Err(word.diagnostic(remark!("leaves-stray-kind", word = quote(word.text))));
        }
        let name = word.name()?;
        let is_an_identifier = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || "_'".contains(c));
        if self.names.defined.contains(word.text)
            || (is_an_identifier && !word.is_one_of(&CONSTANTS))
        {
            return Ok(Content::Name(name));
        }
        Err(word.diagnostic(remark!("leaves-not-a-leaf", word = quote(word.text))))
    }

    fn fork(&mut self, group: Group<'a>, depth: usize) -> Result<Fork, Diagnostic> {
        if depth == NESTING_LIMIT {
            return Err(group.diagnostic(too_deep()));
        } else if group.items.is_empty() {
            return Err(group.diagnostic(remark!("leaves-empty-branch")));
        }
        self.forks += 1;
        doubts::check(self.text, &group, self.levels_have_chance)?;
        let Group { kind, items, estimate, .. } = group;
        Ok(Fork { kind, children: self.branches(self.in_rows(items), depth + 1)?, estimate })
    }
}

/// Removes the brackets that LaTeX's `forest` puts around a leaf.
fn unwrap_a_leaf(term: &mut Term) {
    if let Body::Group(Group {
        brackets: Brackets::Square, kind: None, estimate: None, items, ..
    }) = &mut term.body
        && matches!(&items[..], [only] if only.is_number())
        && let Some(leaf) = items.pop()
    {
        term.body = leaf.body;
    }
}
