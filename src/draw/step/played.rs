//! The tree of a game that the reader is playing. A value shows only once a grade has revealed it.

use petgraph::graph::EdgeIndex;

use super::{Stage, StageKind, StepView};
use crate::draw::format::svg::{Drawing, PILL_HEIGHT, pill_width};
use crate::draw::layout::{Layout, PlacedEdge, Rect};
use crate::draw::scene::{LineKind, Stroke};
use crate::error::Result;
use crate::game::{Ply, path_of};
use crate::score::Seat;
use crate::search::steps::{Bounded, Progress};
use crate::words::say;

/// How many of the latest moves stay in a picture that is not whole: the reader's, and the reply.
const MOVES_KEPT: usize = 2;
const MOST_LEVELS: usize = 4;
const UNKNOWN: &str = "?";

/// The least width that a node of the tree needs, in pixels, on average over all levels.
const WIDTH_PER_NODE: usize = 30;

impl<'a> StepView<'a> {
    /// The whole tree if it fits, and otherwise as many levels around the selected node as do.
    pub fn around_the_selection(self) -> Result<Stage<'a>> {
        if let Some(whole) = self.whole()? {
            return Ok(whole);
        }
        let focus = self.focus();
        let (top, path_down) = focus.split_at(focus.len().saturating_sub(MOVES_KEPT));
        let labelling = self.usual_labelling(self.viewport);
        for levels in (1..=MOST_LEVELS).rev() {
            let is_open = |path: &[u32]| path.len() < levels || path_down.starts_with(path);
            let tree = self.unfold(self.game.at(top), is_open);
            if tree.graph.node_count() * WIDTH_PER_NODE > self.viewport.width.into() {
                continue;
            }
            let layout = self.in_levels(&tree, top, labelling)?;
            if self.viewport.holds(layout.width, layout.height) {
                let (top, kind) = (top.to_vec(), StageKind::Opened);
                return Ok(Stage { step_view: self, tree, top, kind, labelling, layout });
            }
        }
        Ok(self.following())
    }
}

impl Stage<'_> {
    /// Draws the unsolved tree after these moves. Grading one of the reader's moves reveals the
    /// value of every move that they could have made.
    pub fn drawing_after(&self, line: &[Ply], reader: Seat) -> Drawing<'_> {
        let game = self.step_view.game;
        let path = path_of(line);
        let is_graded = |ply: &Ply| ply.state.player() == Some(reader);
        let mut status = self.status();
        for (node, status) in self.tree.graph.node_indices().zip(&mut status) {
            let way = self.path(node);
            let state = &self.tree.graph[node].state;
            status.is_on_the_path = path.starts_with(&way);
            status.is_current = path == way;
            let was_a_choice = way.split_last().is_some_and(|(_, above)| {
                path.starts_with(above) && line.get(above.len()).is_some_and(is_graded)
            });
            if was_a_choice || (status.is_current && game.is_over(state.position)) {
                status.findings.value = Some(Bounded::exact(state.value()));
                status.visit.progress = Progress::Done;
            }
        }

        let mut drawing = self.drawing_of(status);
        // A textbook's tree is given by its leaves. In any other game they are part of the solution.
        if !game.appearance().names_nodes {
            let lines = drawing.layout.nodes.iter_mut().flat_map(|node| &mut node.look.lines);
            for (_, text) in lines.filter(|(kind, _)| *kind == LineKind::Pending) {
                *text = UNKNOWN.to_owned();
            }
        }
        for (depth, Ply { state, choice }) in
            line.iter().enumerate().filter(|(_, ply)| is_graded(ply))
        {
            let better = game.best(state).filter(|_| game.cost(state, choice) > 0);
            let edge = |index| self.edge(&path[..depth], index);
            if let Some(better) = better {
                self.mark(&mut drawing.layout, edge(choice.index), Stroke::Greedy);
                self.mark(&mut drawing.layout, edge(better.index), Stroke::Best);
            }
        }
        drawing
    }

    /// The edge of a move from the node at the end of `path`, if it is drawn.
    fn edge(&self, path: &[u32], index: u32) -> Option<EdgeIndex> {
        let mut edges = self.tree.children(self.node(path)?).into_iter().map(|(edge, _)| edge);
        edges.find(|&edge| self.tree.graph[edge].index == index)
    }

    /// Marks a mistake or the better move, with the longest label that covers nothing.
    fn mark(&self, layout: &mut Layout, edge: Option<EdgeIndex>, stroke: Stroke) {
        let Some(index) = edge.map(EdgeIndex::index) else { return };
        let is_mistake = stroke == Stroke::Greedy;
        let PlacedEdge { look, path, label, .. } = &layout.edges[index];
        let centre = if look.label.is_empty() { path.middle() } else { label.centre() };
        let labelled = |form: &str| {
            let id = if is_mistake { "label-your-mistake" } else { "label-better" };
            let text = say!(self.step_view.words, id, what = look.label.as_str(), form = form);
            let text = text.trim().to_owned();
            let rect = Rect::sized(pill_width(&text), PILL_HEIGHT).centred_on(centre);
            is_free(layout, index, rect).then_some((text, rect))
        };
        let in_full = if look.label.is_empty() { "word" } else { "long" };
        let longest = [in_full, "short"].into_iter().find_map(labelled);

        let edge = &mut layout.edges[index];
        edge.look.stroke = stroke;
        if let Some((text, rect)) = longest {
            (edge.look.label, edge.label, edge.look.is_mistake) = (text, rect, is_mistake);
        }
    }
}

/// Whether an edge's label can take this rectangle without covering a node or another label.
fn is_free(layout: &Layout, edge: usize, rect: Rect) -> bool {
    let others = layout.edges.iter().enumerate().filter(|&(index, _)| index != edge);
    let mut taken =
        others.map(|(_, other)| other.label).chain(layout.nodes.iter().map(|it| it.body()));
    rect.x >= 0 && rect.right() <= layout.width && !taken.any(|other| other.overlaps(rect))
}
