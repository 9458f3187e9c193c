//! The task of finding what an unknown leaf can change: the root's value, and which leaves are
//! pruned.

use crate::error::Result;
use crate::game::{Game, Unknown};
use crate::named::Named;
use crate::search::{Convention, Endpoint, UnknownCase, cases};
use crate::teach::practice::figure::{Figure, Levels, Slot, whole_tree};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::tree::View;
use crate::words::say;

/// A leaf that is pruned if and only if the unknown is on one side of a number.
pub(in crate::teach::practice) struct Threshold {
    leaf: usize,
    end: Endpoint,
    is_pruned_below: bool,
}

pub(in crate::teach::practice) fn pose(
    task: &mut Task,
    game: &dyn Game,
    unknown: &dyn Unknown,
    convention: Convention,
) -> Result<()> {
    let words = task.words.clone();
    let name = unknown.name();
    task.begin_terms_of_a_tree(game);
    task.terms.push(say!(words, "term-unknown", name = name));
    task.instruction = Some(say!(words, "do-unknown"));
    let tree = whole_tree(game, View::Tree, convention)?;
    let mut levels = Levels::hiding_the_unknown(game, &tree, &words);
    for node in levels.nodes.iter_mut().filter(|node| node.kind.is_some()) {
        node.value = Some(Slot::Given(String::new()));
    }
    levels.nodes.iter_mut().for_each(|node| node.is_best = false);

    let cases = cases(unknown, convention);
    let root = levels.nodes[0].label.as_str();
    for (topic, value) in ["lowest", "highest"].into_iter().zip(extremes(&cases)) {
        let said = |id| say!(words, id, end = topic, node = root, name = name);
        let part = Part::new(
            said("ask-extreme"),
            Field::Number,
            Answer::Number(value),
            said("hint-extreme"),
        );
        task.ask(part.asked_by_name(is_finite(value)));
    }
    if let Some(threshold) = Threshold::first(&cases) {
        task.terms.push(say!(
            words,
            "term-cuts",
            cut = convention.cut.name(),
            order = convention.order.name()
        ));
        let leaf = levels.leaves()[threshold.leaf - 1].label.as_str();
        let said = |id| {
            say!(words, id, n = threshold.leaf, value = leaf, name = name, sign = threshold.sign())
        };
        let part = Part::new(
            said("ask-threshold"),
            Field::Number,
            Answer::Number(threshold.end.value),
            said("hint-threshold"),
        );
        task.ask(part.asked_by_name(true));
    }
    task.figure = Figure::Tree(levels);
    Ok(())
}

/// The lowest and highest values of the root. It never falls as the unknown rises, so they are in
/// the first and last cases.
pub(in crate::teach::practice) fn extremes(cases: &[UnknownCase]) -> [i64; 2] {
    let value = |case: Option<&UnknownCase>| case?.finding.value;
    [value(cases.first()).unwrap_or(i64::MIN), value(cases.last()).unwrap_or(i64::MAX)]
}

pub(in crate::teach::practice) fn is_finite(value: i64) -> bool {
    value != i64::MIN && value != i64::MAX
}

impl Threshold {
    pub fn first(cases: &[UnknownCase]) -> Option<Self> {
        let pruned = cases.iter().flat_map(|case| &case.finding.unread);
        pruned.filter_map(|&leaf| Self::of(leaf, cases)).min_by_key(|threshold| threshold.leaf)
    }

    fn of(leaf: usize, cases: &[UnknownCase]) -> Option<Self> {
        let prunes = |case: &UnknownCase| case.finding.unread.contains(&leaf);
        let mut runs = cases.chunk_by(|one, other| prunes(one) == prunes(other));
        let (Some(below), Some(above), None) = (runs.next(), runs.next(), runs.next()) else {
            return None;
        };
        let is_pruned_below = prunes(&below[0]);
        let end = if is_pruned_below { below.last()?.to } else { above[0].from };
        Some(Self { leaf, end: end?, is_pruned_below })
    }

    fn sign(&self) -> &'static str {
        match (self.is_pruned_below, self.end.is_included) {
            (true, true) => "≤",
            (true, false) => "<",
            (false, true) => "≥",
            (false, false) => ">",
        }
    }
}
