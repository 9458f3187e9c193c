//! A textbook's tree, solved from the leaves up. A position is a node's place, level by level.

use std::rc::Rc;

use super::branch::Branch;
use super::nodes::BookNode;
use crate::game::{Cache, FirstCalls, Move, Position, Properties, Solved, State};
use crate::score::{
    Basis, ByPlayer, ChildValue, Fraction, Lead, NodeKind, Player, Prize, Scale, Stakes,
};

#[derive(Clone)]
pub(super) struct BookTree {
    /// It is kept so that a leaf can be changed, and all else stays as it was written.
    pub written: Rc<Branch>,
    pub nodes: Rc<[BookNode]>,
    pub properties: Properties,
    /// The node of the unknown leaf, if there is one.
    pub unknown: Option<usize>,
    /// What each node is worth to MAX.
    pub values: Vec<i64>,
    heights: Vec<usize>,
}

impl BookTree {
    pub fn new(written: Branch, nodes: Vec<BookNode>, scale: Scale) -> Self {
        let own_value = |node: &BookNode| node.number.and_then(|number| scale.parts(number));
        let mut tree = Self {
            written: Rc::new(written),
            properties: properties(&nodes, scale),
            unknown: nodes.iter().position(|node| node.unknown.is_some()),
            values: nodes.iter().map(|node| own_value(node).unwrap_or(0)).collect(),
            heights: vec![0; nodes.len()],
            nodes: nodes.into(),
        };
        tree.solve();
        tree
    }

    /// Children come after their parents, so they are solved first.
    pub fn solve(&mut self) {
        for (index, node) in self.nodes.iter().enumerate().rev().filter(|(_, node)| !node.is_leaf())
        {
            let child = |child: usize| ChildValue {
                value: self.values[child],
                probability: self.nodes[child].probability,
            };
            self.values[index] = node.kind.value(node.children.clone().map(child));
            self.heights[index] =
                1 + self.heights[node.children.clone()].iter().max().unwrap_or(&0);
        }
    }

    pub fn node(&self, position: Position) -> &BookNode {
        &self.nodes[position.number()]
    }

    pub fn child(&self, position: Position, index: u32) -> Option<Position> {
        self.node(position).children.clone().nth(index as usize).map(Position::numbered)
    }

    /// The indices of the moves from the root to a node.
    pub fn path_to(&self, mut node: usize) -> Vec<u32> {
        let mut path = Vec::new();
        while let Some(parent) = self.nodes[node].parent {
            path.insert(0, (node - self.nodes[parent].children.start) as u32);
            node = parent;
        }
        path
    }
}

fn properties(nodes: &[BookNode], scale: Scale) -> Properties {
    let has_chance = nodes.iter().any(|node| node.kind == NodeKind::Chance);
    let repeats_a_turn =
        |node: &BookNode| node.parent.is_some_and(|parent| nodes[parent].kind == node.kind);
    Properties {
        stakes: Stakes {
            scale,
            basis: if has_chance { Basis::Expectation } else { Basis::Result },
            names: ByPlayer(["MAX", "MIN"]),
            ..Stakes::of(Prize::Payoff)
        },
        first: nodes[0].kind.player().unwrap_or(Player::First),
        has_gains: false,
        alternates: !has_chance && !nodes.iter().any(repeats_a_turn),
        has_chance,
        lookahead: None,
        has_transpositions: false,
        tells_turns: true,
        ends_empty: false,
        lattice: None,
    }
}

impl Solved for BookTree {
    fn properties(&self) -> Properties {
        self.properties
    }

    fn start(&self) -> Position {
        Position::numbered(0)
    }

    fn moves(&self, position: Position) -> Vec<Move> {
        let choice = |(index, child)| Move { index, gain: 0, to: Position::numbered(child) };
        (0..).zip(self.node(position).children.clone()).map(choice).collect()
    }

    fn choice(&self, state: &State, index: u32) -> Option<Move> {
        Some(Move { index, gain: 0, to: self.child(state.position, index)? })
    }

    fn is_over(&self, position: Position) -> bool {
        self.node(position).is_leaf()
    }

    fn lead(&self, position: Position) -> Lead {
        Lead(self.node(position).kind.signed(self.values[position.number()]))
    }

    fn largest_value(&self) -> i64 {
        self.values.iter().map(|value| value.abs()).max().unwrap_or(0)
    }

    fn height(&self, position: Position) -> usize {
        self.heights[position.number()]
    }

    fn id(&self, position: Position) -> usize {
        position.number()
    }

    fn shape(&self, position: Position) -> usize {
        position.number()
    }

    fn kind(&self, position: Position) -> Option<NodeKind> {
        Some(self.node(position).kind)
    }

    fn probability(&self, position: Position, index: u32) -> Option<Fraction> {
        self.node(self.child(position, index)?).probability
    }

    fn estimate(&self, position: Position) -> Option<Lead> {
        let node = self.node(position);
        Some(Lead(node.kind.signed(self.properties.stakes.scale.parts(node.number?)?)))
    }

    fn cache(&self, root: Position) -> Box<dyn Cache> {
        Box::new(FirstCalls::new(self, self.nodes.len(), root))
    }
}
