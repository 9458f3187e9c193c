//! How a search depends on an unknown leaf.
//!
//! A search only compares numbers, so all values between two neighbouring leaf values behave alike.
//! It is enough to try each leaf's value, and one value in each gap.

use super::{Convention, leaves_read};
use crate::game::Unknown;

/// A range of values of the unknown leaf for which the search behaves the same.
pub(crate) struct UnknownCase {
    /// The lower end of the range, or `None` for −∞.
    pub from: Option<Endpoint>,
    pub to: Option<Endpoint>,
    pub finding: SearchFinding,
}

#[derive(Clone, Copy)]
pub(crate) struct Endpoint {
    pub value: i64,
    pub is_included: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct SearchFinding {
    /// The root's value, or `None` if it equals the unknown leaf.
    pub value: Option<i64>,
    /// The index of the best move that the search finds.
    pub best: u32,
    /// The pruned leaves, numbered from 1 on the left.
    pub unread: Vec<usize>,
}

/// The cases of an unknown leaf, in increasing order. Together they cover all numbers.
pub(crate) fn cases(unknown: &dyn Unknown, convention: Convention) -> Vec<UnknownCase> {
    // The samples alternate between gaps and leaf values, with a gap at each end.
    let samples = unknown.samples();
    let is_a_leaf = |sample: usize| sample % 2 == 1;
    let mut findings: Vec<_> =
        samples.iter().map(|&value| search(unknown, value, convention)).collect();
    for leaf in (0..samples.len()).filter(|&sample| is_a_leaf(sample)) {
        // If the unknown equals the root's value, both descriptions are true, and the number is
        // simpler.
        let as_a_number = SearchFinding {
            value: findings[leaf].value.or(Some(samples[leaf])),
            ..findings[leaf].clone()
        };
        let joins = |finding: &SearchFinding| {
            findings[leaf - 1] == *finding || findings[leaf + 1] == *finding
        };
        if joins(&as_a_number) || !joins(&findings[leaf]) {
            findings[leaf] = as_a_number;
        }
    }

    let mut cases: Vec<UnknownCase> = Vec::new();
    for (sample, finding) in findings.into_iter().enumerate() {
        let end = |neighbour: Option<usize>| {
            let at = if is_a_leaf(sample) { sample } else { neighbour? };
            Some(Endpoint { value: *samples.get(at)?, is_included: is_a_leaf(sample) })
        };
        let to = end(Some(sample + 1));
        match cases.last_mut() {
            Some(last) if last.finding == finding => last.to = to,
            _ => cases.push(UnknownCase { from: end(sample.checked_sub(1)), to, finding }),
        }
    }
    cases
}

fn search(unknown: &dyn Unknown, value: i64, convention: Convention) -> SearchFinding {
    let game = &*unknown.solved_with(value);
    let root = game.opening();
    let leaves = (1..).zip(leaves_read(game, convention));
    SearchFinding {
        value: Some(root.value()).filter(|&result| result != value),
        best: convention.found(game, &root).map_or(0, |choice| choice.index),
        unread: leaves.filter(|(_, (_, is_read))| !is_read).map(|(number, _)| number).collect(),
    }
}
