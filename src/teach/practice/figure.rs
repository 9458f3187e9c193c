//! The figure that holds a task's blanks: a table, or a tree with one column per leaf.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use crate::draw::layout::columns;
use crate::draw::scene::{Highlight, NodeLook, Purpose, Role, Scene, Stroke, Style};
use crate::error::Result;
use crate::game::Game;
use crate::score::{NodeKind, Seat};
use crate::search::Convention;
use crate::tree::{Capacity, Plan, Size, Tree, TreeNode, View};
use crate::words::{Words, say};

pub(crate) enum Figure {
    None,
    Grid(Matrix),
    Tree(Levels),
}

/// A value in a figure, either printed or left blank.
pub(crate) enum Slot {
    Given(String),
    /// A blank for the part with this number.
    Blank(usize),
}

pub(crate) struct Matrix {
    /// The column headings, starting with the one above the row headings.
    pub head: Vec<String>,
    pub rows: Vec<(String, Vec<Option<Slot>>)>,
}

pub(crate) struct Levels {
    pub columns: usize,
    /// The nodes, in the same order as in the tree's graph.
    pub nodes: Vec<FigureNode>,
    /// The part that is answered by marking leaves. Its options are the columns.
    pub marked: Option<usize>,
}

pub(crate) struct FigureNode {
    /// The node's index in [`Levels::nodes`].
    pub index: usize,
    pub depth: usize,
    /// The columns of the leaves below the node.
    pub columns: Range<usize>,
    /// The parent's index, and the gain or probability of the move from there.
    pub edge: Option<(usize, String)>,
    /// Who decides at the node, or `None` at a leaf.
    pub kind: Option<NodeKind>,
    pub label: String,
    /// A leaf's own name, if its label is its number.
    pub name: Option<String>,
    /// Who decides at the node, in words, if it is a plain box.
    pub mover: Option<String>,
    /// The value inside the node's triangle.
    pub value: Option<Slot>,
    /// The node's other values, each with its caption.
    pub slots: Vec<(String, Slot)>,
    /// Whether the node is on the best line. Only the answer key shows this, and whether the node
    /// is pruned.
    pub is_best: bool,
    pub is_pruned: bool,
}

/// The size limit of a task's tree, which is more than any sheet or screen can show.
const CAPACITY: Capacity = Capacity::of(1_000);

pub(super) fn whole_tree(game: &dyn Game, view: View, convention: Convention) -> Result<Tree> {
    Tree::build(game, &Plan { convention, capacity: CAPACITY, ..Plan::new(view, Size::Whole) })
}

fn task_style() -> Style {
    Style { purpose: Purpose::Task, highlight: Some(Highlight::Best), ..Style::default() }
}

impl Levels {
    /// The tree with its labels, and no slots yet.
    pub(super) fn of(game: &dyn Game, tree: &Tree, words: &Words) -> Self {
        Self::from_scene(&Scene::new(game, tree, words, task_style()))
    }

    /// Like [`Self::of`], but the unknown leaf shows its variable instead of a number.
    pub(super) fn hiding_the_unknown(game: &dyn Game, tree: &Tree, words: &Words) -> Self {
        Self::from_scene(&Scene::new(game, tree, words, Style { is_blank: true, ..task_style() }))
    }

    fn from_scene(scene: &Scene) -> Self {
        let tree = scene.tree;
        let unlinked = |((index, look), columns): ((NodeIndex, NodeLook), Range<usize>)| {
            let TreeNode { state, depth, .. } = tree.graph[index];
            let mut lines = look.lines.into_iter().map(|(_, text)| text);
            FigureNode {
                index: index.index(),
                depth: depth.into(),
                columns,
                edge: None,
                kind: (!scene.game.is_over(state.position)).then_some(state.kind),
                label: lines.next_back().unwrap_or_default(),
                name: lines.next(),
                mover: None,
                value: None,
                slots: Vec::new(),
                is_best: false,
                is_pruned: look.role == Role::Unvisited,
            }
        };
        let mut nodes: Vec<_> = scene.nodes().zip(columns::spans(tree)).map(unlinked).collect();
        for (from, to, look) in scene.edges() {
            nodes[to.index()].edge = Some((from.index(), look.label));
            nodes[to.index()].is_best = look.stroke == Stroke::Best;
        }
        Self { columns: nodes[0].columns.end, nodes, marked: None }
    }

    pub(super) fn parent(&self, index: usize) -> Option<usize> {
        self.nodes[index].edge.as_ref().map(|(parent, _)| *parent)
    }

    /// A hint on how a node's number is computed from its children's.
    pub(super) fn hint_on_children(
        &self,
        words: &Words,
        id: &str,
        index: usize,
        mover: impl Into<Seat>,
    ) -> String {
        let mover = mover.into();
        let children = self.nodes.iter().filter(|node| self.parent(node.index) == Some(index));
        let children = words.list(children.map(|child| child.label.clone()));
        let node = self.nodes[index].label.as_str();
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

    /// The horizontal position of a node's centre, in thousandths of the width.
    pub fn middle(&self, node: &FigureNode) -> usize {
        500 * (node.columns.start + node.columns.end) / self.columns
    }
}

impl FigureNode {
    /// The number of characters in the longest line of the label. A tuple may break after each payoff.
    pub fn longest_line(&self) -> usize {
        let lines = self.name.iter().map(String::as_str).chain(self.label.split(", "));
        lines.map(|line| line.chars().count()).max().unwrap_or(0)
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

    /// Whether a part is answered in the figure, rather than below it.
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
