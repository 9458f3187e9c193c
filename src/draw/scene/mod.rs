//! The content of a picture. Labels, highlights and legends are decided here, once for all formats.
//!
//! A scene computes each label on demand, so a huge tree can be written without storing any.

mod annotation;
mod labels;
mod legend;
mod look;
pub(crate) mod measure;
mod notes;
mod palette;
mod style;

use petgraph::graph::{EdgeIndex, NodeIndex};

pub(crate) use annotation::Annotation;
pub(crate) use labels::{Findings, PruningReason};
use labels::{Fork, Terms};
pub(crate) use legend::{LegendEntry, Sample};
pub(crate) use look::{EdgeLook, LineKind, NodeLook, Outline, Phase, Role, Stroke, Symbol};
pub(crate) use palette::Palette;
pub(crate) use style::{Detail, Direction, Fit, Highlight, LegendLength, Purpose, Quantity, Style};
pub use style::{Labels, Theme};

use crate::game::{Appearance, Game, Lattice, Properties, State};
use crate::score::{Prize, Seat};
use crate::tree::{Mark, Tree, View};
use crate::words::Words;

#[derive(Clone)]
pub(crate) struct Scene<'a> {
    pub game: &'a dyn Game,
    pub properties: Properties,
    pub appearance: Appearance,
    pub tree: &'a Tree,
    pub words: Words<'a>,
    pub style: Style,
    pub detail: Detail,
    /// The partial state to show instead of the solved tree, during a run or in a task.
    pub snapshot: Option<&'a Snapshot>,
    /// Whether inner nodes are triangles, as in a textbook's tree that has room for them.
    pub shows_triangles: bool,
    /// Whether the two edges at greedy's mistake have space for longer labels than the others.
    pub has_room_at_the_fork: bool,
    /// Whether a line above the root lists the moves that lead to it.
    pub has_trail: bool,
    terms: Terms,
}

/// How each node and edge looks at one point of a run or a task, before the tree is solved.
#[derive(Default)]
pub(crate) struct Snapshot {
    pub nodes: Vec<NodeLook>,
    /// The stroke of each edge. These are used only if the tree has no greedy line marked.
    pub strokes: Vec<Stroke>,
    /// The notes above the picture.
    pub notes: Vec<String>,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a dyn Game, tree: &'a Tree, words: &Words<'a>, style: Style) -> Self {
        let properties = game.properties();
        let words = game.words(words);
        let detail = style.fit.map_or(Detail::Normal, |fit| fit.detail);
        Self {
            game,
            properties,
            appearance: game.appearance(),
            tree,
            terms: Terms::new(&words),
            words,
            style,
            detail,
            snapshot: None,
            has_room_at_the_fork: true,
            has_trail: false,
            shows_triangles: game.appearance().is_textbook_tree && !properties.stakes.has_tuples(),
        }
    }

    pub fn with_detail(&self, detail: Detail) -> Self {
        Self { detail, ..self.clone() }
    }

    /// A scene in the same style, for another tree of the same game.
    pub fn on(&self, tree: &'a Tree) -> Self {
        Self { tree, ..self.clone() }
    }

    pub fn at(&self, snapshot: &'a Snapshot) -> Self {
        Self { snapshot: Some(snapshot), ..self.clone() }
    }

    pub fn turned(&self, direction: Direction) -> Self {
        Self { style: Style { direction, ..self.style }, ..self.clone() }
    }

    /// The same scene, with true minus signs.
    pub fn typeset(&self) -> Self {
        Self { words: self.words.typeset(), ..self.clone() }
    }

    pub fn palette(&self) -> &'static Palette {
        self.style.theme.palette()
    }

    pub fn title(&self) -> Option<&'a str> {
        self.words.voice.title.as_deref().filter(|_| !self.is_stage() && !self.style.is_bare)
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
        match self.snapshot {
            Some(snapshot) => snapshot.nodes[index.index()].clone(),
            None => self.look(index, &self.final_findings(index), self.role(index)),
        }
    }

    /// How a node looks, given what a method has found about it.
    pub fn look(&self, index: NodeIndex, findings: &Findings, role: Role) -> NodeLook {
        let state = &self.tree.graph[index].state;
        let has_a_symbol = self.appearance.is_textbook_tree && !self.game.is_over(state.position);
        let folded = self.tree.hidden.contains_key(&index);
        let lines = self.node_label(index, findings);
        NodeLook {
            lines,
            role,
            symbol: Symbol::of(state.kind).filter(|_| has_a_symbol),
            is_at_depth_limit: self.game.is_at_depth_limit(state.position),
            folded,
            has_cutoff: findings.cut.is_some(),
            lit: false,
            phase: Phase::Settled,
            badge: None,
        }
    }

    pub fn edge(&self, index: EdgeIndex) -> EdgeLook {
        let (stroke, dot) = self.stroke(index);
        let fork = self.fork(index);
        let label = self.edge_label(index, fork);
        EdgeLook { label, stroke, dot, is_mistake: fork == Some(Fork::Greedy) }
    }

    /// Which branch an edge is, if it is one of the two at greedy's first mistake.
    fn fork(&self, index: EdgeIndex) -> Option<Fork> {
        let graph = &self.tree.graph;
        if graph[index].is_mistake {
            return self.names_the_fork().then_some(Fork::Greedy);
        }
        let is_beside_the_mistake = graph[index].on_best_line
            && graph.edges(self.ends(index).0).any(|other| other.weight().is_mistake);
        let is_named = self.names_the_fork() && self.highlight() == Highlight::Both;
        (is_beside_the_mistake && is_named).then_some(Fork::Best)
    }

    fn names_the_fork(&self) -> bool {
        self.style.labels == Labels::Compact
            && self.has_room_at_the_fork
            && !self.is_tangled()
            && matches!(self.highlight(), Highlight::Both | Highlight::Greedy)
    }

    pub fn ends(&self, index: EdgeIndex) -> (NodeIndex, NodeIndex) {
        let edge = &self.tree.graph.raw_edges()[index.index()];
        (edge.source(), edge.target())
    }

    /// Whether every node has a definite player to move. A merged position may not.
    fn tells_movers(&self) -> bool {
        self.properties.position_determines_turn || !self.tree.view.is_about_positions()
    }

    pub fn mover(&self, state: &State) -> Option<Seat> {
        state.player().filter(|_| self.tells_movers())
    }

    /// Whether nodes show the current player's lead. They must if paths are merged, since those may
    /// differ in score or turn.
    pub fn shows_leads(&self) -> bool {
        let paths_agree = self.properties.position_determines_turn && !self.properties.has_gains;
        self.tree.view.is_about_positions() && !paths_agree
    }

    /// Whether edges cross in all directions, as merged positions with many moves make them.
    pub fn is_tangled(&self) -> bool {
        let Properties { lattice, position_determines_turn, .. } = self.properties;
        self.tree.view == View::Dag
            && lattice == Some(Lattice::Triangle)
            && !position_determines_turn
    }

    /// Whether some node may have several parents.
    pub fn is_merged(&self) -> bool {
        self.tree.view == View::Dag && self.properties.has_transpositions
    }

    fn role(&self, index: NodeIndex) -> Role {
        let node = &self.tree.graph[index];
        match self.snapshot {
            Some(snapshot) => snapshot.nodes[index.index()].role,
            None if node.mark == Mark::Plain => self.role_of(&node.state),
            None => Role::Unvisited,
        }
    }

    /// The role of a node that is visited.
    pub fn role_of(&self, state: &State) -> Role {
        let stakes = self.properties.stakes;
        if !self.game.is_over(state.position) {
            if self.tells_movers() { Role::of(state.kind) } else { Role::Position }
        } else if self.game.is_at_depth_limit(state.position) {
            Role::Estimate
        } else if self.shows_leads() || stakes.prize == Prize::Payoff {
            Role::Position
        } else {
            stakes.outcome(state.value()).winner().map_or(Role::Tied, Role::Won)
        }
    }

    /// Which lines to highlight. The memoization view defaults to none, because its lines would
    /// stop at the first cache hit.
    fn highlight(&self) -> Highlight {
        let silent = self.tree.view == View::Memo || self.style.is_blank;
        self.style.highlight.unwrap_or(if silent { Highlight::None } else { Highlight::Both })
    }

    /// An edge's stroke, and whether it ends in a dot.
    pub fn stroke(&self, index: EdgeIndex) -> (Stroke, bool) {
        if let Some(snapshot) = self.snapshot.filter(|_| self.tree.greedy.is_none()) {
            return (snapshot.strokes[index.index()], false);
        }
        let graph = &self.tree.graph;
        let (_, to) = self.ends(index);
        let edge = &graph[index];
        let skipped = graph[to].mark == Mark::Pruned;
        let show_best = matches!(self.highlight(), Highlight::Both | Highlight::Best);
        let show_greedy = matches!(self.highlight(), Highlight::Both | Highlight::Greedy);

        // If a search returns only a bound, it cannot know that a move is equally good.
        let dot = show_best && edge.also_best && self.tree.search.is_none();
        let stroke = if show_best && edge.on_best_line {
            Stroke::Best
        } else if show_greedy && edge.on_greedy_line {
            Stroke::Greedy
        } else if dot {
            Stroke::AlsoBest
        } else if skipped {
            Stroke::Unvisited
        } else {
            Stroke::Plain
        };
        (stroke, dot)
    }
}
