//! Draws a run at one step: the whole tree if it fits, and otherwise rows that follow the search.

mod annotation;
mod array;
mod cells;
mod follow;
mod frames;
pub(crate) mod json;
mod legend;
mod overview;
pub(crate) mod path;
mod placeholders;
mod played;
mod snapshot;
mod status;
mod two_lines;
mod whole;

use std::borrow::Cow;

use petgraph::graph::NodeIndex;

pub(crate) use cells::StepTable;
pub(crate) use frames::frames;
pub(crate) use legend::StepLegend;
pub(crate) use overview::{BlockState, SearchOverview};
use path::Path;
use status::NodeStatus;
pub(crate) use whole::{STAGE_NODE_LIMIT, Selection};

use super::format::svg::Drawing;
use super::layout::{AnnotationPlacement, Layout, Viewport};
use super::scene::{Detail, LineKind, Purpose, Quantity, Scene, Snapshot, Style, Theme};
use crate::count::Count;
use crate::error::Result;
use crate::game::Game;
use crate::named::named_enum;
use crate::search::steps::{Method, Run, Step, VisibleMoves};
use crate::tree::{Tree, root};
use crate::words::{Words, say};

/// Everything that is needed to draw one step: the run, the step, the reader's selection and the
/// viewport.
#[derive(Clone, Copy)]
pub(crate) struct StepView<'a> {
    pub game: &'a dyn Game,
    pub run: &'a Run,
    pub step: &'a Step,
    pub words: &'a Words<'a>,
    pub selection: &'a Selection,
    pub viewport: Viewport,
    pub theme: Theme,
    /// Whether the run is being stepped through. If not, the picture is finished and has no current
    /// node.
    pub is_running: bool,
}

/// The picture of one step: the nodes that are drawn, and their positions.
pub(crate) struct Stage<'a> {
    step_view: StepView<'a>,
    pub tree: Tree,
    /// The path to the node at the top of the picture.
    pub top: Path,
    pub kind: StageKind,
    labelling: Labelling,
    layout: Layout,
}

named_enum! {
    pub(crate) enum StageKind {
        /// Every node, within the viewport.
        Whole = "whole",
        /// The tree as the reader has expanded and folded it, which may be larger than the
        /// viewport.
        Opened = "opened",
        Following = "following",
        /// The greedy line and the best line, around the move where they diverge.
        TwoLines = "lines",
    }
}

/// How detailed the labels are, and where the annotations go.
#[derive(Clone, Copy)]
struct Labelling {
    detail: Detail,
    annotations: AnnotationPlacement,
    /// Whether labels include α and β on entering, the reason for pruning, and cache hits.
    has_remarks: bool,
}

impl<'a> StepView<'a> {
    pub fn stage(self) -> Result<Stage<'a>> {
        let whole = if self.selection.shapes_the_tree() { self.opened()? } else { self.whole()? };
        match whole {
            Some(whole) => Ok(whole),
            None => Ok(self.along_two_lines()?.unwrap_or_else(|| self.following())),
        }
    }

    /// The node that must be in the picture: the selected node, or else the current one.
    fn focus(&self) -> Cow<'a, [u32]> {
        match &self.selection.at {
            Some(picked) => path::legal(self.game, picked).into(),
            None => self.run.path_to(self.game, self.step),
        }
    }

    fn quantity(&self) -> Quantity {
        match self.run.method {
            Method::Greedy => Quantity::RunningDifference,
            Method::Minimax | Method::AlphaBeta => Quantity::MinimaxValue,
            Method::Cache | Method::Table | Method::Diagonals | Method::Array => Quantity::Lead,
        }
    }

    /// The scene of the solved tree, before a step's labels replace its own.
    fn scene<'t>(&self, tree: &'t Tree, detail: Detail) -> Scene<'t>
    where
        'a: 't,
    {
        let purpose = Purpose::Stage(self.quantity());
        let style = Style { purpose, theme: self.theme, ..Style::default() };
        Scene::new(self.game, tree, self.words, style).with_detail(detail)
    }

    /// The default labelling, which is used unless it makes the picture too large.
    fn usual_labelling(&self, viewport: Viewport) -> Labelling {
        let detail = if viewport.is_narrow() { Detail::Bare } else { Detail::Brief };
        Labelling { detail, annotations: self.annotation_placement(viewport), has_remarks: false }
    }
}

impl Stage<'_> {
    pub fn scene(&self) -> Scene<'_> {
        let mut scene = self.step_view.scene(&self.tree, self.labelling.detail);
        scene.has_room_at_the_fork = self.kind != StageKind::Following;
        scene
    }

    fn status(&self) -> Vec<NodeStatus> {
        let mut status = self.step_view.status(&self.tree, &self.top);
        if let Some(tip) = self.end_in_sight() {
            status[tip.index()].is_current = true;
        }
        status
    }

    /// The drawn node that represents the end of the greedy game, which may itself lie below the
    /// picture.
    fn end_in_sight(&self) -> Option<NodeIndex> {
        let ends_greedys_run = self.kind == StageKind::TwoLines && self.step_view.is_running;
        if ends_greedys_run { self.greedy_tip() } else { None }
    }

    fn snapshot(&self, status: &[NodeStatus], has_remarks: bool) -> Snapshot {
        self.step_view.snapshot(&self.scene(), status, has_remarks)
    }

    pub fn drawing(&self) -> Drawing<'_> {
        self.drawing_of(self.status())
    }

    fn drawing_of(&self, status: Vec<NodeStatus>) -> Drawing<'_> {
        let scene = self.scene();
        let snapshot = self.snapshot(&status, self.labelling.has_remarks);
        let mut layout = self.layout.clone().relabelled(&scene.at(&snapshot));
        self.write_annotations(&mut layout, &status);
        Drawing::laid_out(&scene, layout)
    }

    /// The step with all annotations inside the labels, for renderers such as Mermaid that do their
    /// own layout.
    pub fn labelled_snapshot(&self) -> Snapshot {
        let StepView { game, words, .. } = self.step_view;
        let mut snapshot = self.snapshot(&self.status(), true);
        for (node, look) in self.tree.graph.node_indices().zip(&mut snapshot.nodes) {
            let drawn = self.tree.children(node).len();
            let left_out = game.moves(self.tree.graph[node].state.position).len() - drawn;
            if drawn > 0 && left_out > 0 {
                let remark = words.counted("label-folded-moves", Count::of(left_out));
                look.lines.push((LineKind::Remark, remark));
            }
        }
        if let Some(trail) =
            self.step_view.trails(&self.top).next().filter(|_| !self.top.is_empty())
        {
            snapshot.nodes[root().index()].lines.insert(0, (LineKind::Remark, trail));
        }
        Snapshot { notes: vec![self.sentence()], ..snapshot }
    }

    /// The step's sentence. It mentions no value that the picture omits.
    pub fn sentence(&self) -> String {
        let StepView { game, run, step, words, .. } = self.step_view;
        let moves = game.moves(step.state.position).len();
        let is_cut_short =
            self.current().is_some_and(|node| self.tree.children(node).len() < moves);
        let sight = if is_cut_short { VisibleMoves::Partial } else { VisibleMoves::All };
        let legend = self.tree.greedy.map(|greedy| {
            let lines = if greedy.parts { "apart" } else { "same" };
            say!(words, "step-end-legend", lines = lines)
        });
        let rest = (self.kind == StageKind::TwoLines).then(|| say!(words, "step-note-two-lines"));
        words.join([run.sentence(game, words, step, sight)].into_iter().chain(legend).chain(rest))
    }

    /// The current node, unless the picture has moved away to show the selected node.
    pub fn current(&self) -> Option<NodeIndex> {
        let StepView { game, run, step, .. } = self.step_view;
        self.end_in_sight().or_else(|| self.node(&run.path_to(game, step)))
    }

    pub fn path(&self, node: NodeIndex) -> Path {
        [self.top.clone(), self.tree.path(node)].concat()
    }

    /// The node at the end of this path, if it is drawn.
    pub fn node(&self, path: &[u32]) -> Option<NodeIndex> {
        let child = |parent, &index: &u32| {
            let mut children = self.tree.children(parent).into_iter();
            Some(children.find(|&(edge, _)| self.tree.graph[edge].index == index)?.1)
        };
        path.strip_prefix(&self.top[..])?.iter().try_fold(root(), child)
    }

    /// Whether showing the selected node may have hidden part of the step.
    pub fn has_left_the_step(&self) -> bool {
        let StepView { game, run, step, viewport, .. } = self.step_view;
        let is_all_in_sight = self.kind != StageKind::Following
            && self.top.is_empty()
            && self.current().is_some()
            && viewport.holds(self.layout.width, self.layout.height);
        self.step_view.focus() != run.path_to(game, step) && !is_all_in_sight
    }
}
