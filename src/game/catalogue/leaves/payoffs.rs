//! A tree whose leaves hold a payoff for each player, as in `[[(10,1),(8,3)],[(2,4),(15,9)]]`.

use super::branch::{Branch, Content, Fork};
use super::nodes::BookNode;
use super::{BRANCHING, LEVELS, Leaves};
use crate::error::remark;
use crate::example::Example;
use crate::game::catalogue::{Entry, Family, Reader, Tasks};
use crate::input::Diagnostic;
use crate::rng::SeededRng;
use crate::score::{Fraction, MOST_PLAYERS, NodeKind, Seat};

pub(crate) const PAYOFFS: Entry = Entry {
    family: Family::Course,
    subtitle: Some("subtitle-payoffs"),
    notation: NOTATION,
    options: &[&BRANCHING, &LEVELS],
    tasks: Some(Tasks::Payoffs),
    is_zero_sum: false,
    ..Entry::new(
        "payoffs",
        Reader::Text(|text, options, notices| super::read(text, Leaves::Tuples, options, notices)),
        EXAMPLES,
        random,
    )
};

const NOTATION: &[(&str, &str)] = &[
    ("[[(3,1),(0,2)],(1,1)]", "notation-tuples"),
    ("A\n  B: (3,1), (0,2)\n  c: (1,1)", "notation-outline"),
    ("chance((2,1), (0,8))", "notation-chance"),
    ("EFG 2 R …", "notation-gambit"),
];

const EXAMPLES: &[Example] = &[
    Example::listed("[[(4,2),(9,1),(3,5)],[(2,4),(8,7),(7,6)]]", "example-two-players"),
    Example::listed(
        "[[[(1,6,6),(7,1,2)],[(6,1,2),(7,2,1)]],[[(5,1,7),(1,5,2)],[(7,7,1),(5,2,5)]]]",
        "example-three-players",
    ),
    Example::listed("[chance(1/4*[(9,1),(0,4)], 3/4*[(6,3),(2,2)]), (4,4)]", "example-gamble"),
    Example::listed(MARKET_ENTRY, "example-gambit"),
];

const MARKET_ENTRY: &str = r#"EFG 2 R "" { "Entrant" "Firm" }
p "" 1 1 "" { "Enter" "Stay out" } 0
p "" 2 1 "" { "Fight" "Share" } 0
t "" 1 "" { -1, 1 }
t "" 2 "" { 2, 2 }
t "" 3 "" { 0, 5 }"#;

fn random(rng: &mut SeededRng) -> String {
    let players = 2 + rng.below(2);
    Branch::even_with_tuples(&[2, 2, 2], players, &mut || rng.roll(1..=9)).to_string()
}

/// The number of players, which is the length of every leaf's tuple.
pub(super) fn count_players(tree: &Branch) -> Result<usize, Diagnostic> {
    let mut players = None;
    let mut waiting = vec![tree];
    while let Some(branch) = waiting.pop() {
        let problem = match &branch.content {
            Content::Tuple(payoffs) => {
                let count = payoffs.len();
                let first = *players.get_or_insert(count);
                if !(2..=MOST_PLAYERS).contains(&count) {
                    Some(remark!("payoffs-players", count = count, limit = MOST_PLAYERS))
                } else {
                    (count != first)
                        .then(|| remark!("payoffs-length", count = count, first = first))
                }
            }
            Content::Leaf(_) | Content::Name(_) => Some(remark!("payoffs-leaf")),
            Content::Fork(fork) => match fork.kind {
                Some(kind @ (NodeKind::Max | NodeKind::Min)) => {
                    Some(remark!("payoffs-kind", kind = kind.name()))
                }
                Some(NodeKind::Chance) if has_probabilities(fork) => {
                    Some(remark!("payoffs-or-probabilities"))
                }
                _ => fork.estimate.map(|_| remark!("payoffs-estimate")),
            },
        };
        if let Some(remark) = problem {
            return Err(branch.diagnostic(remark));
        }
        waiting.extend(branch.children().iter().rev());
    }
    Ok(players.unwrap_or(2))
}

/// Whether a chance node's tuples may be pairs of a probability and a value, as in
/// `chance((0.9,2), (0.1,30))`.
fn has_probabilities(chance: &Fork) -> bool {
    let sum = |side: usize| {
        chance.children.iter().try_fold(Fraction::whole(0), |sum, child| match child.tuple() {
            pair @ [_, _] if child.probability.is_none() && pair[side].is_between_0_and_1() => {
                sum.plus(pair[side])
            }
            _ => None,
        })
    };
    [0, 1].into_iter().filter_map(sum).any(|sum| sum.numerator == sum.denominator)
}

/// Rejects an inner node that is named after one player, or after chance, where another moves.
pub(super) fn check_names(nodes: &[BookNode]) -> Result<(), Diagnostic> {
    let named_kind = |name: &str| match name.to_lowercase().as_str() {
        "nature" => Some(NodeKind::Chance),
        name => {
            let number = name.strip_prefix("player").or(name.strip_prefix('p'))?;
            Seat::numbered(number.trim_start_matches([' ', '_']).parse().ok()?)
                .map(NodeKind::Player)
        }
    };
    let misleads = |node: &&BookNode| {
        let named = node.name.as_deref().and_then(named_kind);
        !node.is_leaf() && named.is_some_and(|kind| kind != node.kind)
    };
    match nodes.iter().find(misleads) {
        Some(node) => Err(node.diagnostic(remark!("payoffs-who-moves", name = node.quoted()))),
        None => Ok(()),
    }
}
