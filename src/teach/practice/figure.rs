//! What a task's blanks are arranged in: a table, or a tree whose leaves each have a column.

use std::ops::Range;

use crate::draw::layout::columns;
use crate::error::Result;
use crate::game::{Game, Position};
use crate::score::{NodeKind, Player};
use crate::search::Convention;
use crate::tree::{Capacity, Mark, Plan, Size, Tree, TreeNode, View};
use crate::words::{Words, say};

pub(crate) enum Figure {
    None,
    Grid(Matrix),
    Tree(Levels),
}

/// A place for a value.
pub(crate) enum Slot {
    Given(String),
    /// For the part with this number.
    Blank(usize),
}

pub(crate) struct Matrix {
    /// The headings of the columns, that of the row headings first.
    pub head: Vec<String>,
    pub rows: Vec<(String, Vec<Option<Slot>>)>,
}

pub(crate) struct Levels {
    pub columns: usize,
    /// In the order of the tree's graph.
    pub nodes: Vec<FigureNode>,
    /// The part that is answered by marking leaves. Its options are the columns.
    pub marked: Option<usize>,
}

pub(crate) struct FigureNode {
    /// Among the nodes.
    pub place: usize,
    pub depth: usize,
    /// Those of the leaves below it.
    pub columns: Range<usize>,
    /// The place of its parent among the nodes, and what the move from there scores, or how
    /// likely it is.
    pub edge: Option<(usize, String)>,
    /// `None` at a leaf.
    pub kind: Option<NodeKind>,
    pub label: String,
    /// A leaf's own name, where its label is its number.
    pub name: Option<String>,
    /// What goes inside its triangle.
    pub value: Option<Slot>,
    /// Each with its caption.
    pub slots: Vec<(String, Slot)>,
    /// These two are answers, which only a key shows.
    pub is_best: bool,
    pub is_skipped: bool,
}

/// More than any sheet or screen has room for.
const CAPACITY: Capacity = Capacity::of(1_000);

pub(super) fn whole_tree(game: &dyn Game, view: View, convention: Convention) -> Result<Tree> {
    Tree::build(game, &Plan { convention, capacity: CAPACITY, ..Plan::new(view, Size::Whole) })
}

impl Levels {
    /// The tree with its labels, and no slots yet.
    pub(super) fn of(game: &dyn Game, tree: &Tree, words: &Words) -> Self {
        Self::hiding(None, game, tree, words)
    }

    /// The same, with the name of an unknown leaf in the place of its number.
    pub(super) fn hiding(
        unknown: Option<Position>,
        game: &dyn Game,
        tree: &Tree,
        words: &Words,
    ) -> Self {
        let properties = game.properties();
        let unlinked = |(place, (node, columns)): (usize, (&TreeNode, Range<usize>))| {
            let position = node.state.position;
            let is_over = game.is_over(position);
            let is_empty = is_over && properties.ends_empty;
            let label = if is_empty {
                String::new()
            } else {
                game.label(words, position, 80).in_one_line()
            };
            let is_a_named_leaf =
                is_over && game.appearance().names_nodes && !game.is_only_a_number(position);
            let (label, name) = if is_a_named_leaf && Some(position) != unknown {
                (words.number(node.state.value()), Some(label))
            } else {
                (label, None)
            };
            FigureNode {
                place,
                depth: node.depth.into(),
                columns,
                edge: None,
                kind: (!is_over).then_some(node.state.kind),
                label,
                name,
                value: None,
                slots: Vec::new(),
                is_best: false,
                is_skipped: node.mark == Mark::Skipped,
            }
        };
        let mut nodes: Vec<FigureNode> =
            tree.graph.node_weights().zip(columns::spans(tree)).enumerate().map(unlinked).collect();
        for edge in tree.graph.raw_edges() {
            let from = &tree.graph[edge.source()].state;
            let probability =
                game.probability(from.position, edge.weight.index).map(|share| share.to_string());
            let choice = game.move_at(from.position, edge.weight.index);
            let gain =
                choice.filter(|_| properties.has_gains).map(|choice| words.number(choice.gain));
            let child = &mut nodes[edge.target().index()];
            child.edge = Some((edge.source().index(), gain.or(probability).unwrap_or_default()));
            child.is_best = edge.weight.on_best_line;
        }
        Self { columns: nodes[0].columns.end, nodes, marked: None }
    }

    pub(super) fn parent(&self, place: usize) -> Option<usize> {
        self.nodes[place].edge.as_ref().map(|(parent, _)| *parent)
    }

    /// A message on how a node's number comes from those of its children.
    pub(super) fn hint_on_children(
        &self,
        words: &Words,
        id: &str,
        place: usize,
        mover: Player,
    ) -> String {
        let children = self.nodes.iter().filter(|node| self.parent(node.place) == Some(place));
        let children = words.list(children.map(|child| child.label.clone()));
        let node = self.nodes[place].label.as_str();
        say!(
            words,
            id,
            node = node,
            who = words.name(mover),
            player = mover.number(),
            children = children
        )
    }

    pub fn rows(&self) -> Vec<Vec<&FigureNode>> {
        let mut nodes: Vec<&FigureNode> = self.nodes.iter().collect();
        nodes.sort_by_key(|node| (node.depth, node.columns.start));
        nodes.chunk_by(|a, b| a.depth == b.depth).map(<[_]>::to_vec).collect()
    }

    /// The leaves, from the left.
    pub fn leaves(&self) -> Vec<&FigureNode> {
        let mut leaves: Vec<_> = self.nodes.iter().filter(|node| node.kind.is_none()).collect();
        leaves.sort_by_key(|leaf| leaf.columns.start);
        leaves
    }

    /// How far across a node's middle is, in thousandths.
    pub fn middle(&self, node: &FigureNode) -> usize {
        500 * (node.columns.start + node.columns.end) / self.columns
    }
}

impl FigureNode {
    /// In characters.
    pub fn longest_line(&self) -> usize {
        self.name.iter().chain([&self.label]).map(|line| line.chars().count()).max().unwrap_or(0)
    }

    pub fn all_slots(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().map(|(_, slot)| slot).chain(&self.value)
    }
}

impl Figure {
    /// The part that is answered by marking leaves.
    pub fn marked(&self) -> Option<usize> {
        if let Self::Tree(tree) = self { tree.marked } else { None }
    }

    /// Whether a part is answered on the figure, and not below it.
    pub fn holds(&self, part: usize) -> bool {
        let is_its = |slot: &Slot| matches!(slot, Slot::Blank(other) if *other == part);
        match self {
            Self::None => false,
            Self::Grid(grid) => grid.rows.iter().any(|row| row.1.iter().flatten().any(is_its)),
            Self::Tree(tree) => {
                let mut slots = tree.nodes.iter().flat_map(FigureNode::all_slots);
                tree.marked == Some(part) || slots.any(is_its)
            }
        }
    }
}
