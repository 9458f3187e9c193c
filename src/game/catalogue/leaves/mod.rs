//! A textbook's tree, which is given by its leaves.

mod read;

use std::collections::VecDeque;

use super::Root;
use crate::error::{Result, fail, printable};
use crate::game::{Choice, Graph, Kind, Playable, Position, PositionFacts, Solved};
use crate::score::Player;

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

/// The text of a tree, with another number in the leaf at the end of `path`.
pub(crate) fn with_leaf(game: &dyn Solved, path: &[u32], number: &str) -> Result<String> {
    fn write(game: &dyn Solved, position: Position, path: Option<&[u32]>, number: &str) -> String {
        let child = |choice: &Choice| {
            write(game, choice.to, path.and_then(|path| path.strip_prefix(&[choice.place])), number)
        };
        match (&game.choices(position)[..], game.facts(position)) {
            ([], PositionFacts::Position(own)) if path.is_none() => own,
            ([], _) => number.to_owned(),
            (choices, _) => {
                format!("[{}]", choices.iter().map(child).collect::<Vec<_>>().join(","))
            }
        }
    }
    match read::tree(number, &[]) {
        Ok((Branch::Leaf(number), _)) if game.nature().is_textbook => {
            Ok(write(game, game.start(), Some(path), &number.to_string()))
        }
        _ => fail!(
            "leaves-not-a-number",
            word = printable(number).chars().take(24).collect::<String>()
        ),
    }
}

/// A to Z, then AA, AB and so on, counting from 1.
fn letter(number: usize) -> String {
    match number.checked_sub(1) {
        Some(rest) => format!("{}{}", letter(rest / 26), char::from(b'A' + (rest % 26) as u8)),
        None => String::new(),
    }
}
