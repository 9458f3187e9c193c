//! What a picture says. Labels, highlights and legends are decided here, once for all formats.
//!
//! A scene works out each label when asked, so a huge tree can be written without storing any.

mod labels;
pub(crate) mod layout;
mod legend;
mod look;
pub(crate) mod measure;
mod palette;
pub(crate) mod sheet;
mod style;

use petgraph::graph::{EdgeIndex, NodeIndex};

pub(crate) use labels::Terms;
pub(crate) use legend::{Entry, Sample};
pub(crate) use look::{EdgeLook, NodeLook, Part, Role, Stroke};
pub(crate) use palette::Palette;
pub(crate) use style::{Detail, Direction, Highlight, Purpose, Style};
pub use style::{Labels, Theme};

use crate::game::Player;
use crate::tree::{Mark, Node, Tree, View};
use crate::words::Words;

#[derive(Clone)]
pub(crate) struct Scene<'a> {
    pub tree: &'a Tree,
    pub words: Words<'a>,
    pub style: Style,
    pub detail: Detail,
    pub terms: Terms,
}

impl<'a> Scene<'a> {
    pub fn new(tree: &'a Tree, words: &Words<'a>, style: Style) -> Self {
        Self { tree, words: words.clone(), style, detail: Detail::Normal, terms: Terms::new(words) }
    }

    pub fn with_detail(&self, detail: Detail) -> Self {
        Self { detail, ..self.clone() }
    }

    pub fn palette(&self) -> &'static Palette {
        self.style.theme.palette()
    }

    pub fn title(&self) -> Option<&'a str> {
        self.words.voice.title.as_deref().filter(|_| self.style.purpose == Purpose::Diagram)
    }

    pub fn nodes(&self) -> impl Iterator<Item = (NodeIndex, NodeLook)> + '_ {
        self.tree.graph.node_indices().map(|index| (index, self.node(index)))
    }

    /// The edges with their two ends. Each node's edges come together, left to right.
    pub fn edges(&self) -> impl Iterator<Item = (NodeIndex, NodeIndex, EdgeLook)> + '_ {
        self.tree.graph.edge_indices().map(|index| {
            let (from, to) = self.ends(index);
            (from, to, self.edge(index))
        })
    }

    pub fn node(&self, index: NodeIndex) -> NodeLook {
        let (node, hidden) = (&self.tree.graph[index], self.tree.hidden.get(&index).copied());
        NodeLook {
            lines: self.node_label(node, hidden),
            role: self.role(node),
            folded: hidden.is_some(),
        }
    }

    pub fn edge(&self, index: EdgeIndex) -> EdgeLook {
        let (stroke, dot) = self.stroke(index);
        let from = &self.tree.graph[self.ends(index).0];
        let edge = &self.tree.graph[index];
        let choice = self.words.game.take(from.span, edge.side, edge.count());
        EdgeLook { label: self.edge_label(self.mover(from), &choice), stroke, dot }
    }

    fn ends(&self, index: EdgeIndex) -> (NodeIndex, NodeIndex) {
        let edge = &self.tree.graph.raw_edges()[index.index()];
        (edge.source(), edge.target())
    }

    /// Whose turn it is. A merged position does not always tell.
    pub fn mover(&self, node: &Node) -> Option<Player> {
        match self.tree.view.is_about_positions() {
            true => self.words.game.mover_at(node.span),
            false => Some(node.mover),
        }
    }

    /// Whether edges cross in all directions, as merged positions with many moves make them.
    pub fn is_tangled(&self) -> bool {
        let rules = &self.words.game.rules;
        self.tree.view == View::Dag && rules.both_ends && !rules.one_at_a_time()
    }

    fn role(&self, node: &Node) -> Role {
        if node.mark != Mark::Plain {
            Role::Unvisited
        } else if !node.span.is_empty() {
            self.mover(node).map_or(Role::Position, Role::ToMove)
        } else if self.tree.view.is_about_positions() || self.style.purpose == Purpose::Exercise {
            Role::Position
        } else {
            self.ending(node.final_difference())
        }
    }

    /// The role of a leaf with this final difference.
    pub fn ending(&self, difference: i64) -> Role {
        match difference {
            ..0 => Role::Won(Player::Second),
            0 if !self.words.game.rules.classic => Role::Tied,
            _ => Role::Won(Player::First),
        }
    }

    /// In a call tree the lines would break off at the first cache hit, so it shows none unasked.
    fn highlight(&self) -> Highlight {
        let silent = self.tree.view == View::Memo || self.style.purpose == Purpose::Exercise;
        self.style.highlight.unwrap_or(if silent { Highlight::None } else { Highlight::Both })
    }

    /// An edge's stroke, and whether it ends in a dot.
    pub fn stroke(&self, index: EdgeIndex) -> (Stroke, bool) {
        let (graph, (_, to)) = (&self.tree.graph, self.ends(index));
        let edge = &graph[index];
        let show_best = matches!(self.highlight(), Highlight::Both | Highlight::Best);
        let show_greedy = matches!(self.highlight(), Highlight::Both | Highlight::Greedy);

        let dot = show_best && edge.also_best;
        let stroke = match graph[to].mark {
            _ if show_best && edge.on_best_line => Stroke::Best,
            _ if show_greedy && edge.on_greedy_line => Stroke::Greedy,
            _ if dot => Stroke::AlsoBest,
            Mark::Skipped => Stroke::Unvisited,
            _ => Stroke::Plain,
        };
        (stroke, dot)
    }
}
