//! A textbook's tree, which is given by its leaves.

mod branch;
mod decimal;
mod read;

use std::collections::VecDeque;
use std::ops::Range;

pub(crate) use branch::Branch;
pub(crate) use decimal::Decimal;

use super::{Entry, GameOption, OptionKind, OptionValue, Options, Reader, Setup, Tasks, Variant};
use crate::error::Result;
use crate::example::{Dice, Example};
use crate::game::{Appearance, Described, Graph, Mood, Playable, Shown};
use crate::score::{ByPlayer, Player, Prize, Stakes};
use crate::words::{Words, say};

pub(super) const LEAVES: Entry = Entry {
    options: &[&ROOT, &BRANCHING],
    input_in: read::without_the_name,
    tasks: Some(Tasks::Trees),
    ..Entry::new("leaves", Reader::Text(read), EXAMPLES, random)
};

const EXAMPLES: &[Example] = &[
    Example::listed("[[3,12,8],[2,4,6],[14,5,2]]", "example-textbook"),
    Example::listed("[[[5,6],[7,4]],[[3,1],[6,9]]]", "example-deep-cuts"),
];

pub(super) const ROOT: GameOption = GameOption {
    variant: Some(Variant { name: "min", value: "min" }),
    ..GameOption::new(
        "root",
        OptionKind::OneOf(&["max", "min"]),
        "In leaves, who moves at the top [default: max]",
    )
};

pub(crate) const BRANCHING: GameOption = GameOption {
    is_about_the_input: true,
    // Only leaves without inner brackets need to be told their shape.
    field: |_, input| (input.matches('[').count() < 2).then(String::new),
    ..GameOption::new(
        "branching",
        OptionKind::List("N,N"),
        "In leaves without brackets, how many children the nodes of each level have, such as 3 or 3,2",
    )
};

/// The game with this player at the top.
pub(crate) fn setup(first: Player) -> Setup {
    let root = (first == Player::Second).then(|| OptionValue::Word("min".to_owned()));
    Setup::of(&LEAVES).with(&ROOT, root)
}

fn read(text: &str, options: &Options) -> Result<Box<dyn Shown>> {
    let first = if options.text(&ROOT) == "min" { Player::Second } else { Player::First };
    let tree = read::tree(text, options.list(&BRANCHING))?;
    Ok(Box::new(Graph::new(Leaves::new(tree, first)?)?))
}

fn random(dice: &mut Dice) -> String {
    Branch::even(&[3, 3], &mut || dice.roll(1..=15)).to_string()
}

/// A position is a node's place in reading order: level by level, each from the left.
struct Leaves {
    nodes: Vec<BookNode>,
    first: Player,
    /// The most decimal places that a leaf has.
    decimals: u32,
}

enum BookNode {
    /// `value` counts in the tree's last decimal place, and `mover` is whose turn it would be.
    Leaf {
        written: Decimal,
        value: i64,
        mover: Player,
    },
    Inner {
        name: String,
        children: Range<usize>,
    },
}

impl Leaves {
    fn new(tree: Branch, first: Player) -> Result<Self> {
        let decimals = tree.decimals();
        let mut nodes = Vec::new();
        let mut inner_nodes = 0;
        let mut waiting = VecDeque::from([(tree, first)]);
        while let Some((branch, mover)) = waiting.pop_front() {
            let node = match branch {
                Branch::Leaf(written) => {
                    BookNode::Leaf { written, value: written.scaled(decimals)?, mover }
                }
                Branch::Fork(branches) => {
                    let first_child = nodes.len() + 1 + waiting.len();
                    let children = first_child..first_child + branches.len();
                    waiting.extend(branches.into_iter().map(|child| (child, mover.other())));
                    inner_nodes += 1;
                    BookNode::Inner { name: letter(inner_nodes), children }
                }
            };
            nodes.push(node);
        }
        Ok(Self { nodes, first, decimals })
    }

    fn children(&self, node: usize) -> Range<usize> {
        match &self.nodes[node] {
            BookNode::Leaf { .. } => 0..0,
            BookNode::Inner { children, .. } => children.clone(),
        }
    }

    /// The tree from a node down, as it is written.
    fn branch(&self, node: usize) -> Branch {
        match self.nodes[node] {
            BookNode::Leaf { written, .. } => Branch::Leaf(written),
            BookNode::Inner { .. } => {
                Branch::Fork(self.children(node).map(|child| self.branch(child)).collect())
            }
        }
    }
}

/// A to Z, then AA, AB and so on, counting from 1.
fn letter(number: usize) -> String {
    match number.checked_sub(1) {
        Some(rest) => format!("{}{}", letter(rest / 26), char::from(b'A' + (rest % 26) as u8)),
        None => String::new(),
    }
}

impl Playable for Leaves {
    type Position = usize;

    fn start(&self) -> usize {
        0
    }

    fn moves(&self, &node: &usize) -> Vec<(String, usize)> {
        (1_usize..).map(|place| place.to_string()).zip(self.children(node)).collect()
    }

    fn result(&self, &node: &usize) -> i64 {
        match self.nodes[node] {
            BookNode::Leaf { value, mover, .. } => mover.signed(value),
            BookNode::Inner { .. } => 0,
        }
    }

    fn label(&self, &node: &usize) -> String {
        match &self.nodes[node] {
            BookNode::Leaf { written, .. } => written.to_string(),
            BookNode::Inner { name, .. } => name.clone(),
        }
    }

    fn first(&self) -> Player {
        self.first
    }
}

impl Described for Leaves {
    type Position = usize;

    fn rules(&self, words: &Words) -> Option<String> {
        Some(say!(words, "rules-leaves", who = words.name(self.first)))
    }

    fn move_sentence(
        &self,
        words: &Words,
        &from: &usize,
        place: usize,
        mood: Mood,
    ) -> Option<String> {
        let (id, to) = match &self.nodes[self.children(from).nth(place)?] {
            BookNode::Leaf { value, .. } => ("move-leaf", words.number(*value)),
            BookNode::Inner { name, .. } => ("move-to", name.clone()),
        };
        Some(say!(words, id, who = mood.who(words), mood = mood.name(), to = to))
    }

    /// A leaf's number has the reader's minus sign.
    fn worded_label(&self, words: &Words, &node: &usize) -> Option<String> {
        match self.nodes[node] {
            BookNode::Leaf { value, .. } => Some(words.number(value)),
            BookNode::Inner { .. } => None,
        }
    }

    fn stakes(&self, _: Stakes) -> Stakes {
        let names = ByPlayer(["MAX", "MIN"]);
        Stakes { decimals: self.decimals, names, ..Stakes::of(Prize::Payoff) }
    }

    fn has_transpositions(&self) -> bool {
        false
    }

    fn appearance(&self) -> Appearance {
        Appearance {
            has_triangles: true,
            names_nodes: true,
            has_editable_leaves: true,
            ..Appearance::default()
        }
    }

    fn input(&self, &node: &usize) -> Option<String> {
        Some(self.branch(node).to_string())
    }

    fn with_leaf(&self, path: &[u32], number: &str) -> Option<String> {
        let Ok(Branch::Leaf(number)) = read::tree(number, &[]) else { return None };
        let mut tree = self.branch(self.start());
        tree.set_leaf(path, number);
        Some(tree.to_string())
    }
}
