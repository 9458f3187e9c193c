//! From a tree as it is written to its nodes, each with a name, a kind and any probability.

use std::collections::HashSet;
use std::ops::Range;

use super::branch::{Branch, Content};
use super::turns::Turns;
use crate::error::{Remark, remark};
use crate::input::Diagnostic;
use crate::score::{Fraction, NodeKind, Payoffs, Scale, Seat};
use crate::text::quote;

pub(super) struct BookNode {
    /// The byte range in the text where the node begins.
    pub range: Range<usize>,
    /// The node's name. Only a leaf can have none.
    pub name: Option<String>,
    /// The name of the move that leads here, if it has one.
    pub move_name: Option<String>,
    /// Who decides at the node. At a leaf, it is the player whose turn it would be.
    pub kind: NodeKind,
    pub depth: usize,
    pub parent: Option<usize>,
    pub children: Range<usize>,
    pub probability: Option<Fraction>,
    /// A leaf's value, or an inner node's evaluation.
    pub number: Option<Fraction>,
    /// A leaf's payoff for each player, if it has those instead of a number.
    pub tuple: Vec<Fraction>,
    /// The variable that stands for the leaf's value, if this is the unknown leaf.
    pub unknown: Option<String>,
}

/// A branch that is yet to become a node.
#[derive(Clone, Copy)]
struct Queued<'a> {
    branch: &'a Branch,
    parent: Option<usize>,
    depth: usize,
    /// The player whose turn it is. A chance node passes the turn on to its children.
    next: Seat,
}

impl BookNode {
    pub fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

    /// The node's number, from the point of view of the player who decides there.
    pub fn lead(&self, scale: Scale) -> Option<i64> {
        Some(self.kind.signed(scale.parts(self.number?)?))
    }

    pub fn payoffs(&self, scale: Scale) -> Payoffs {
        self.tuple.iter().filter_map(|&payoff| scale.parts(payoff)).collect()
    }

    pub fn diagnostic(&self, remark: Remark) -> Diagnostic {
        Diagnostic::new(self.range.clone(), remark)
    }

    /// Its name, for a message.
    pub fn quoted(&self) -> String {
        quote(self.name.as_deref().unwrap_or_default())
    }
}

/// The nodes of a tree for this many players, level by level and each level from the left.
pub(super) fn nodes(
    tree: &Branch,
    turns: &Turns,
    players: usize,
) -> Result<Vec<BookNode>, Diagnostic> {
    let mut queue = vec![Queued { branch: tree, parent: None, depth: 0, next: turns.first }];
    let mut nodes = Vec::new();
    while let Some(&Queued { branch, parent, depth, next }) = queue.get(nodes.len()) {
        let kind = match branch.fork() {
            Some(fork) => fork.kind.unwrap_or_else(|| turns.kind(depth, next)),
            None => turns.leaves.kind_of(next),
        };
        let next = kind.player().map_or(next, |seat| seat.next(players));
        let below = |branch| Queued { branch, parent: Some(nodes.len()), depth: depth + 1, next };
        let first_child = queue.len();
        queue.extend(branch.children().iter().map(below));
        nodes.push(BookNode {
            range: branch.range.clone(),
            name: branch.name.clone(),
            move_name: branch.move_name.clone(),
            kind,
            depth,
            parent,
            children: first_child..queue.len(),
            probability: branch.probability,
            number: branch.number(),
            tuple: branch.tuple().to_vec(),
            unknown: if let Content::Name(name) = &branch.content {
                Some(name.clone())
            } else {
                None
            },
        });
    }
    give_letters(&mut nodes);
    (0..nodes.len()).try_for_each(|node| settle_probabilities(&mut nodes, node))?;
    Ok(nodes)
}

/// Names each unnamed inner node with the next unused letter.
fn give_letters(nodes: &mut [BookNode]) {
    let names =
        nodes.iter().flat_map(|node| node.name.iter().chain(&node.unknown).chain(&node.move_name));
    let could_be_letters = names.filter(|name| name.bytes().all(|byte| byte.is_ascii_uppercase()));
    let taken: HashSet<String> = could_be_letters.cloned().collect();
    let mut free = (1..).map(letter).filter(|letter| !taken.contains(letter));
    for node in nodes.iter_mut().filter(|node| node.name.is_none() && !node.is_leaf()) {
        node.name = free.next();
    }
}

/// A to Z, then AA, AB and so on, counting from 1.
fn letter(number: usize) -> String {
    match number.checked_sub(1) {
        Some(rest) => format!("{}{}", letter(rest / 26), char::from(b'A' + (rest % 26) as u8)),
        None => String::new(),
    }
}

/// Checks or fills in the probabilities of a node's children. Only a chance node's children have
/// them, and they are equal if none is written.
fn settle_probabilities(nodes: &mut [BookNode], index: usize) -> Result<(), Diagnostic> {
    let node = &nodes[index];
    let is_an_outcome = node.parent.is_some_and(|parent| nodes[parent].kind == NodeKind::Chance);
    if node.probability.is_some() && !is_an_outcome {
        return Err(node.diagnostic(remark!("leaves-needs-chance")));
    } else if node.kind != NodeKind::Chance {
        return Ok(());
    }
    let children = node.children.clone();
    if nodes[children.clone()].iter().any(|child| child.probability.is_some()) {
        return check_sum(node, &nodes[children]);
    }
    let share = Fraction::new(1, children.len() as i64);
    nodes[children].iter_mut().for_each(|child| child.probability = Some(share));
    Ok(())
}

fn check_sum(node: &BookNode, children: &[BookNode]) -> Result<(), Diagnostic> {
    let mut sum = Fraction::whole(0);
    for child in children {
        let probability = child.probability.filter(|probability| probability.numerator >= 0);
        let probability =
            probability.ok_or_else(|| child.diagnostic(remark!("leaves-probability")))?;
        sum =
            sum.plus(probability).ok_or_else(|| child.diagnostic(remark!("leaves-denominator")))?;
    }
    if sum.numerator != sum.denominator {
        return Err(node.diagnostic(remark!(
            "leaves-probabilities",
            name = node.quoted(),
            sum = sum
        )));
    }
    Ok(())
}

/// Checks that each inner node at the depth limit has an evaluation.
pub(super) fn check_estimates(
    nodes: &[BookNode],
    lookahead: Option<usize>,
) -> Result<(), Diagnostic> {
    let lacks_one = |node: &&BookNode| {
        Some(node.depth) == lookahead && !node.is_leaf() && node.number.is_none()
    };
    nodes
        .iter()
        .find(lacks_one)
        .map_or(Ok(()), |node| Err(node.diagnostic(remark!("no-estimate", name = node.quoted()))))
}
