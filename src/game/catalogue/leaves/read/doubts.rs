//! Detects lists that some courses write with a different meaning. Each is rejected, with both
//! possible readings.

use super::cursor::Word;
use super::term::{Brackets, Group, Term};
use crate::error::remark;
use crate::input::{Diagnostic, Gap, Spaced, check_padding, check_separators};
use crate::score::{Fraction, NodeKind};
use crate::text::quote;

/// Common names of a program's settings. Next to a branch, they are unlikely to be names of leaves.
const SETTINGS: [&str; 17] = [
    "depth",
    "max_depth",
    "maxdepth",
    "height",
    "branching",
    "branching_factor",
    "player",
    "turn",
    "maximizing",
    "is_max",
    "alpha",
    "beta",
    "value",
    "expected",
    "answer",
    "result",
    "dtype",
];

/// Rejects a list that has two plausible readings. With `levels_have_chance`, any node without a
/// kind may be a chance node.
pub(super) fn check(text: &str, group: &Group, levels_have_chance: bool) -> Result<(), Diagnostic> {
    check_numbers(text, &group.items)?;
    check_settings(&group.items)?;
    let is_a_tuple = |term: &&Term| {
        let is_round = |it: &Group| it.brackets == Brackets::Round && it.kind.is_none();
        term.group().is_some_and(is_round)
            && term.items().len() > 1
            && term.items().iter().all(Term::is_number)
    };
    let has_tuples = matches!(group.brackets, Brackets::Square | Brackets::Curly);
    let is_chance = group.kind.map_or(levels_have_chance, |kind| kind == NodeKind::Chance);
    let has_one_list =
        group.only_plain_list().is_some_and(|list| list.brackets == Brackets::Square);
    if let Some(kind) = group.kind.filter(|_| group.brackets == Brackets::Round && has_one_list) {
        Err(group.diagnostic(remark!("leaves-one-list", kind = kind.name())))
    } else if has_probabilities(group, is_chance) {
        Err(group.diagnostic(remark!("leaves-probabilities-or-leaves")))
    } else if let Some(tuple) = group.items.iter().find(is_a_tuple).filter(|_| has_tuples) {
        Err(tuple.diagnostic(remark!("leaves-tuple")))
    } else if has_inner_values(group) {
        Err(group.items[0].diagnostic(remark!("leaves-inner-value")))
    } else {
        Ok(())
    }
}

/// Refuses a function that is not known to make a list, as in `Node("A", 3)`.
pub(super) fn check_calls(items: &[Term]) -> Result<(), Diagnostic> {
    let call = |(name, arguments): (&Term, &Term)| {
        let name = name.word().filter(|word| !word.is_numeric())?;
        let is_a_call = name.range.end == arguments.group()?.range.start;
        is_a_call.then(|| name.diagnostic(remark!("leaves-code", code = quote(name.text))))
    };
    items.iter().zip(items.iter().skip(1)).find_map(call).map_or(Ok(()), Err)
}

/// Refuses the number of an exercise or a list item at the top of the text, as in `1. [[3, 5], 2]`.
pub(super) fn check_numbering(top: &[Term]) -> Result<(), Diagnostic> {
    let has_a_stop =
        |term: &Term| term.is_number() && term.word().is_some_and(|it| it.text.ends_with('.'));
    let numbers_the_next = |(term, next): &(&Term, &Term)| {
        let is_in_brackets =
            matches!(term.items(), [only] if only.is_number()) && next.items().len() > 1;
        let is_round =
            term.is_bare() && term.group().is_some_and(|it| it.brackets == Brackets::Round);
        let leads_it = !next.before.line_end && !next.follows_a_separator();
        leads_it && ((has_a_stop(term) && !has_a_stop(next)) || (is_in_brackets && is_round))
    };
    let numbered = top.iter().zip(top.iter().skip(1)).find(numbers_the_next);
    numbered.map_or(Ok(()), |(number, _)| Err(number.diagnostic(remark!("leaves-numbering"))))
}

/// Rejects a program's setting next to the tree, as in `{"tree": […], "depth": 2}`.
pub(super) fn check_settings(items: &[Term]) -> Result<(), Diagnostic> {
    let Some(branch) = items.iter().position(|item| item.group().is_some()) else { return Ok(()) };
    let has_the_tree = items[branch].has_key(&["tree", "game_tree", "leaves", "values", "scores"]);
    let is_a_setting = |&(index, item): &(usize, &Term)| {
        index != branch && (has_the_tree || (item.has_key(&SETTINGS) && item.word().is_some()))
    };
    match items.iter().enumerate().find(is_a_setting).and_then(|(_, item)| item.key.as_ref()) {
        Some(key) => Err(key.diagnostic(remark!("leaves-setting", name = quote(key.text)))),
        None => Ok(()),
    }
}

/// Whether the children come in pairs whose first or second numbers add up to 1, as in
/// `chance(0.9 2, 0.1 30)` or `[(0.5, [1, 2]), (0.5, 3)]`.
fn has_probabilities(group: &Group, is_chance: bool) -> bool {
    let is_a_list_of_them =
        |term: &Term| term.probability.is_none() && add_up_to_one(term.items().iter());
    if group.kind == Some(NodeKind::Chance)
        && group.items.len() == 2
        && group.items.iter().any(is_a_list_of_them)
    {
        return true;
    }
    let is_a_pair = |term: &Term| {
        let is_round = term.group().is_some_and(|it| it.brackets == Brackets::Round);
        term.items().len() == 2 && term.probability.is_none() && (is_chance || is_round)
    };
    let pairs: Vec<&[Term]> = if group.items.iter().all(is_a_pair) {
        group.items.iter().map(Term::items).collect()
    } else if group.kind == Some(NodeKind::Chance) && group.items.len().is_multiple_of(2) {
        group.items.chunks(2).collect()
    } else {
        return false;
    };
    [0, 1].into_iter().any(|side| add_up_to_one(pairs.iter().map(|pair| &pair[side])))
}

/// Whether all are numbers between 0 and 1, perhaps in brackets of their own, with a sum of 1.
fn add_up_to_one<'t, 'a: 't>(mut terms: impl Iterator<Item = &'t Term<'a>>) -> bool {
    let probability = |term: &Term| {
        let term = if let [inner] = term.items() { inner } else { term };
        let number = term.word().filter(|_| term.is_number())?.number().ok()?;
        number.is_between_0_and_1().then_some(number)
    };
    let sum = terms.try_fold(Fraction::whole(0), |sum, term| sum.plus(probability(term)?));
    sum.is_some_and(|sum| sum.numerator == sum.denominator)
}

/// Whether each node begins with a value of its own, as in `[0, [[0, [4, 9]], [0, [6, 7]]]]`, or in
/// `[6 [4 [4] [9]] [6 [6] [7]]]` of LaTeX's `forest`.
fn has_inner_values(group: &Group) -> bool {
    let is_a_pair = |items: &[Term]| {
        let [value, children] = items else { return false };
        let has_no_kind = children.group().is_some_and(|it| it.kind.is_none());
        value.is_number() && children.is_bare() && has_no_kind
    };
    let [first, rest @ ..] = &group.items[..] else { return false };
    if group.kind.is_some() || !first.is_number() {
        return false;
    }
    let has_pairs = is_a_pair(&group.items)
        && rest[0].items().len() > 1
        && rest[0].items().iter().all(|it| is_a_pair(it.items()));
    let is_a_forest =
        !group.has_separators() && rest.len() > 1 && rest.iter().all(|it| it.items().len() == 1);
    has_pairs || is_a_forest
}

/// Whether a term is a number that a comma could continue, which a tuple is not.
fn is_one_number(term: &Term) -> bool {
    term.is_number() && !term.word().is_some_and(Word::is_tuple)
}

/// Checks each run of adjacent numbers for decimal commas and thousands separators, as in a row.
pub(super) fn check_numbers(text: &str, items: &[Term]) -> Result<(), Diagnostic> {
    for run in items.chunk_by(|one, other| is_one_number(one) && is_one_number(other)) {
        let mut gaps = Vec::new();
        for (previous, term) in run.iter().zip(&run[1..]) {
            let gap = term.before.gap();
            check_padding(text, &previous.range, gap, &term.range)?;
            gaps.extend((!gaps.contains(&gap)).then_some(gap));
        }
        let spaced = |(i, term): (usize, &Term)| Spaced {
            gap: (i > 0).then(|| term.before.gap()),
            range: term.range.clone(),
        };
        check_separators(text, &gaps, || run.iter().enumerate().map(spaced))?;
    }
    Ok(())
}

/// Rejects numbers that come in pairs, as in `[1,5, 4,5]` or `[1 5, 4 5]`. It is not called with
/// `--branching`, where the pairs are probably branches.
pub(super) fn check_twos(items: &[Term]) -> Result<(), Diagnostic> {
    let (twos, []) = items.as_chunks::<2>() else { return Ok(()) };
    let is_tight = |[one, other]: &[Term; 2]| {
        is_one_number(one)
            && is_one_number(other)
            && matches!(other.before.gap(), Gap::Comma | Gap::Space)
    };
    let is_apart =
        |[one, _]: &[Term; 2]| one.before.gap() == Gap::SpacedComma && !one.before.line_end;
    let [[first, second], others @ ..] = twos else { return Ok(()) };
    if others.is_empty() || !twos.iter().all(is_tight) || !others.iter().all(is_apart) {
        return Ok(());
    }
    let [one, other] = [first, second].map(|term| quote(term.word().map_or("", |word| word.text)));
    let doubt = match one.contains(['.', '%', '/']) {
        true => remark!("leaves-probabilities-or-leaves"),
        false => remark!("leaves-twos", one = one, other = other),
    };
    Err(Diagnostic::new(first.range.start..second.range.end, doubt))
}
