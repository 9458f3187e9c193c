//! A textbook's tree, which is given by its leaves.

mod read;

use std::collections::VecDeque;

use super::Root;
use crate::error::Result;
use crate::game::Player;
use crate::solved::{Graph, Kind, Playable};

/// A node as it was written.
enum Branch {
    Leaf(read::Decimal),
    Fork(Vec<Branch>),
}

/// The nodes in reading order: level by level, each from the left.
struct Leaves {
    nodes: Vec<Node>,
    first: Player,
}

struct Node {
    label: String,
    children: std::ops::Range<usize>,
    /// A leaf's number, as the player whose turn it would be sees it.
    result: i64,
}

impl Playable for Leaves {
    type Position = usize;

    fn start(&self) -> usize {
        0
    }

    fn moves(&self, &node: &usize) -> Vec<(String, usize)> {
        (1_usize..).map(|place| place.to_string()).zip(self.nodes[node].children.clone()).collect()
    }

    fn result(&self, &node: &usize) -> i64 {
        self.nodes[node].result
    }

    fn label(&self, &node: &usize) -> String {
        self.nodes[node].label.clone()
    }

    fn first(&self) -> Player {
        self.first
    }
}

pub(super) fn solve(text: &str, branching: &[usize], root: Root) -> Result<Graph> {
    let (tree, decimals) = read::tree(text, branching)?;
    let first = if root == Root::Max { Player::First } else { Player::Second };
    let (mut nodes, mut waiting, mut letters) = (Vec::new(), VecDeque::from([(tree, first)]), 0);
    while let Some((branch, mover)) = waiting.pop_front() {
        let next = nodes.len() + 1 + waiting.len();
        nodes.push(match branch {
            Branch::Leaf(number) => {
                let result = mover.signed(number.scaled(decimals)?);
                Node { label: number.to_string(), children: next..next, result }
            }
            Branch::Fork(children) => {
                let places = next..next + children.len();
                waiting.extend(children.into_iter().map(|child| (child, mover.other())));
                letters += 1;
                Node { label: letter(letters), children: places, result: 0 }
            }
        });
    }
    Ok(Graph::enumerate(&Leaves { nodes, first }, Kind::Leaves { decimals })?.0)
}

/// A to Z, then AA, AB and so on, counting from 1.
fn letter(number: usize) -> String {
    match number.checked_sub(1) {
        Some(rest) => format!("{}{}", letter(rest / 26), char::from(b'A' + (rest % 26) as u8)),
        None => String::new(),
    }
}
