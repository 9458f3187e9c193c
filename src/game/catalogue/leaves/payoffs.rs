//! A tree whose leaves hold a payoff for each player, as in `[[(10,1),(8,3)],[(2,4),(15,9)]]`.

use super::branch::{Branch, Content};
use super::{BRANCHING, LEVELS, Leaves};
use crate::error::remark;
use crate::example::Example;
use crate::game::catalogue::{Entry, Family, Reader, Tasks};
use crate::input::Diagnostic;
use crate::rng::SeededRng;
use crate::score::{MOST_PLAYERS, NodeKind};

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
