//! Names that stand for branches, as in `A: [B, C], B: [3,5], C: [2,9]`.
//!
//! A definition is moved to its one use and never copied, so a tree is no larger than its text.

use std::collections::{HashMap, HashSet};

use super::{NESTING_LIMIT, too_deep};
use crate::error::remark;
use crate::game::catalogue::leaves::branch::{Branch, Content};
use crate::input::Diagnostic;
use crate::text::quote;

#[derive(Default)]
struct NameSurvey<'a> {
    defined: HashSet<&'a str>,
    used: HashSet<&'a str>,
}

/// The definition of each name that is both defined and used. An entry becomes `None` once it has
/// been substituted.
struct Definitions(HashMap<String, Option<Branch>>);

/// Substitutes every definition where it is used, and returns the remaining top-level branches.
pub(super) fn resolve(top: Vec<Branch>) -> Result<Vec<Branch>, Diagnostic> {
    let mut survey = NameSurvey::default();
    top.iter().try_for_each(|branch| survey.add(branch))?;
    let names = survey.used.iter().filter(|name| survey.defined.contains(*name));
    let mut definitions = Definitions(names.map(|&name| (name.to_owned(), None)).collect());

    let mut roots = Vec::new();
    for branch in top {
        match branch.name.as_ref().and_then(|name| definitions.0.get_mut(name)) {
            Some(slot) => *slot = Some(branch),
            None => roots.push(branch),
        }
    }
    if definitions.0.is_empty() {
        return Ok(roots);
    }
    roots.iter_mut().try_for_each(|root| definitions.put_into(root, 0))?;
    // A definition that no root reaches is part of a cycle.
    let unreached = definitions.0.values().flatten().min_by_key(|branch| branch.range.start);
    match (unreached, roots.get(1)) {
        (Some(branch), _) => {
            Err(branch.diagnostic(remark!("leaves-cycle", name = name_of(branch))))
        }
        (_, Some(second)) if second.name.is_some() => {
            Err(second.diagnostic(remark!("leaves-unused", name = name_of(second))))
        }
        (_, Some(second)) => Err(second.diagnostic(remark!("leaves-second-tree"))),
        _ => Ok(roots),
    }
}

fn name_of(branch: &Branch) -> String {
    quote(branch.name.as_deref().unwrap_or_default())
}

impl<'a> NameSurvey<'a> {
    fn add(&mut self, branch: &'a Branch) -> Result<(), Diagnostic> {
        if let Some(name) = &branch.name
            && !self.defined.insert(name)
        {
            return Err(twice(branch, name));
        }
        if let Content::Name(name) = &branch.content
            && !self.used.insert(name)
        {
            return Err(twice(branch, name));
        }
        branch.children().iter().try_for_each(|child| self.add(child))
    }
}

fn twice(branch: &Branch, name: &str) -> Diagnostic {
    branch.diagnostic(remark!("leaves-name-twice", name = quote(name)))
}

impl Definitions {
    fn put_into(&mut self, branch: &mut Branch, depth: usize) -> Result<(), Diagnostic> {
        if let Content::Name(name) = &branch.content
            && let Some(slot) = self.0.get_mut(name)
        {
            // A name that is defined inside another branch is already in the tree.
            let Some(definition) = slot.take() else { return Err(twice(branch, name)) };
            if branch.name.is_some() {
                return Err(branch.diagnostic(remark!("leaves-two-names", name = quote(name))));
            }
            *branch =
                Branch { probability: branch.probability.or(definition.probability), ..definition };
            return self.put_into(branch, depth);
        }
        if depth == NESTING_LIMIT && !branch.is_leaf() {
            return Err(branch.diagnostic(too_deep()));
        }
        branch.children_mut().iter_mut().try_for_each(|child| self.put_into(child, depth + 1))
    }
}
