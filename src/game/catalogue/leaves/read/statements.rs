//! The top level of a tree's text: variables, lines of definitions, and dicts of definitions.

use std::collections::HashSet;

use super::cursor::Word;
use super::records;
use super::term::{Body, Brackets, Group, Term};
use crate::error::remark;
use crate::input::Diagnostic;
use crate::text::quote;

/// Keys that name a variable, such as a dict of definitions, and not a node.
const CONTAINERS: [&str; 9] =
    ["tree", "game_tree", "gametree", "graph", "nodes", "children", "edges", "successors", "succs"];

/// Keys whose value names the root.
const ROOTS: [&str; 4] = ["root", "start", "initial", "root_id"];

/// The names that a text defines, and those that it uses.
#[derive(Default)]
pub(super) struct NameUses<'a> {
    pub defined: HashSet<&'a str>,
    used: HashSet<&'a str>,
}

impl<'a> NameUses<'a> {
    pub fn of(terms: &[Term<'a>]) -> Self {
        let mut names = Self::default();
        terms.iter().for_each(|term| names.add(term));
        names
    }

    fn add(&mut self, term: &Term<'a>) {
        self.defined.extend(name_of(term).map(|name| name.text));
        match &term.body {
            Body::Word(word) => self.used.extend((!word.is_numeric()).then_some(word.text)),
            Body::Group(group) if records::is_record(group) => {
                records::children(group).iter().for_each(|child| self.add(child));
            }
            Body::Group(group) => group.items.iter().for_each(|item| self.add(item)),
        }
    }

    fn is_used(&self, term: &Term) -> bool {
        name_of(term).is_some_and(|name| self.used.contains(name.text))
    }

    /// Whether a term only contains definitions, and is not a node itself.
    fn is_a_container(&self, term: &Term) -> bool {
        let Some(group @ Group { kind: None, estimate: None, items, .. }) = term.group() else {
            return false;
        };
        let is_a_variable = term.key.is_none() || term.is_assigned || term.has_key(&CONTAINERS);
        let is_a_dict = group.brackets == Brackets::Curly
            || (group.brackets == Brackets::None && term.has_key(&CONTAINERS));
        let has_one_tree = is_a_dict && matches!(&items[..], [only] if only.group().is_some());
        let holds_a_definition =
            |item: &Term| self.is_used(item) || item.items().iter().any(|it| self.is_used(it));
        !records::is_record(group)
            && !self.is_used(term)
            && items.iter().all(|item| name_of(item).is_some())
            && ((is_a_variable && has_one_tree) || items.iter().any(holds_a_definition))
    }
}

fn name_of<'t, 'a>(term: &'t Term<'a>) -> Option<&'t Word<'a>> {
    term.key.as_ref().or_else(|| records::name(term.group()?))
}

/// Flattens the top level into one term for each node or definition.
pub(super) fn arrange<'a>(top: Group<'a>) -> Result<Vec<Term<'a>>, Diagnostic> {
    if top.kind.is_some() {
        return Ok(vec![top.into()]);
    }
    let mut terms = top.items;
    let names = NameUses::of(&terms);
    take_the_only_key(&mut terms, &names);
    let terms = by_lines(terms);

    let mut definitions = Vec::new();
    terms.into_iter().for_each(|term| spread(term, &names, &mut definitions));
    drop_empty_definitions(&mut definitions);
    for term in &mut definitions {
        let names_the_root =
            term.has_key(&ROOTS) && term.word().is_some_and(|it| names.defined.contains(it.text));
        if names_the_root && !names.is_used(term) {
            term.key = None;
        }
    }
    check_variables(&definitions, &names)?;
    Ok(definitions)
}

/// If only the first term has a key, as in `tree = 1, 2` or `MIN: [1, 2], [3, 4]`, applies it to
/// all the terms.
fn take_the_only_key(terms: &mut Vec<Term>, names: &NameUses) {
    let [first, rest @ ..] = &mut terms[..] else { return };
    let goes_on = |second: &Term| second.follows_a_separator() || !second.before.line_end;
    if rest.iter().any(|term| term.key.is_some()) || !rest.first().is_none_or(goes_on) {
        return;
    }
    match first.key.as_ref().map(Word::kind) {
        Some(None) if first.is_assigned && !names.is_used(first) => {
            first.key = None;
            first.is_assigned = false;
            first.range = first.word().map_or(first.range.clone(), |word| word.range.clone());
        }
        Some(kind @ Some(_)) if !rest.is_empty() => {
            first.key = None;
            let root = Group::of(kind, std::mem::take(terms));
            terms.push(root.into());
        }
        _ => {}
    }
}

/// Groups each line such as `B: 3, 12, 8` into one term, and likewise each line of a table of names
/// and numbers.
fn by_lines<'a>(terms: Vec<Term<'a>>) -> Vec<Term<'a>> {
    let mut lines: Vec<Vec<Term>> = Vec::new();
    for term in terms {
        let continues = |line: &&mut Vec<Term>| {
            let has_a_word = |term: &Term| term.word().is_some();
            !term.before.line_end && term.key.is_none() && has_a_word(&term) && has_a_word(&line[0])
        };
        match lines.last_mut().filter(continues) {
            Some(line) => line.push(term),
            None => lines.push(vec![term]),
        }
    }
    let is_a_row = |line: &Vec<Term>| match &line[..] {
        [name, number] => name.name().is_some() && number.is_number(),
        _ => false,
    };
    let is_a_table = lines.len() > 1 && lines.iter().all(is_a_row);
    let one_term = |mut line: Vec<Term<'a>>| {
        if is_a_table && let Some(number) = line.pop() {
            line[0].key = line[0].word().cloned();
            line[0].body = number.body;
        } else if line.len() > 1
            && let Some(key) = line[0].key.take()
        {
            let range = line[0].range.clone();
            let before = std::mem::take(&mut line[0].before);
            let is_assigned = line[0].is_assigned;
            line[0].range = line[0].word().map_or(range.clone(), |word| word.range.clone());
            let body = Body::Group(Group::of(None, line));
            return vec![Term { before, key: Some(key), is_assigned, ..Term::of(range, body) }];
        }
        line
    };
    lines.into_iter().flat_map(one_term).collect()
}

/// Adds a term to `definitions` or, if it is a container, adds the definitions inside it.
fn spread<'a>(term: Term<'a>, names: &NameUses, definitions: &mut Vec<Term<'a>>) {
    let is_a_container = names.is_a_container(&term);
    match term.body {
        Body::Group(group) if is_a_container => {
            for item in group.items {
                // The keys of `dict(A=…)` name nodes, and not variables.
                spread(Term { is_assigned: false, ..item }, names, definitions);
            }
        }
        body => definitions.push(Term { body, ..term }),
    }
}

/// Drops empty definitions such as `'D': []`, which a dict of children may have for a leaf whose
/// value is in another dict.
fn drop_empty_definitions(definitions: &mut Vec<Term>) {
    let leaves = definitions.iter().filter(|term| term.word().is_some());
    let leaves: HashSet<&str> = leaves.filter_map(|term| Some(term.key.as_ref()?.text)).collect();
    definitions.retain(|term| {
        let is_empty = term.group().is_some_and(|group| group.items.is_empty());
        !is_empty || !term.key.as_ref().is_some_and(|key| leaves.contains(key.text))
    });
}

/// Checks the variables that nothing refers to. Such a variable must be the only one, or one of
/// several leaves.
fn check_variables(terms: &[Term], names: &NameUses) -> Result<(), Diagnostic> {
    let roots: Vec<&Term> = terms.iter().filter(|term| !names.is_used(term)).collect();
    let is_a_leaf = |term: &&Term| term.is_assigned && term.word().is_some();
    if roots.len() < 2 || roots.iter().all(is_a_leaf) {
        return Ok(());
    }
    let mut variables = roots.iter().filter(|term| term.is_assigned);
    let Some(stray) = variables.next_back() else {
        return Ok(());
    };
    let is_a_named_number = |term: &&&Term| term.key.is_some() && term.word().is_some();
    let stray = roots.iter().find(is_a_named_number).unwrap_or(stray);
    let name = quote(stray.key.as_ref().map_or("", |key| key.text));
    Err(stray.diagnostic(remark!("leaves-unused", name = name)))
}
