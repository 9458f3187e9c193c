//! Draws a run at one step: the whole tree if it fits, and otherwise rows that follow the search.

mod annotation;
mod array;
mod cells;
mod follow;
mod frames;
pub(crate) mod json;
mod key;
mod knowledge;
mod moment;
mod overview;
pub(crate) mod path;
mod stencil;
mod two_lines;
mod whole;

use std::borrow::Cow;

use petgraph::graph::NodeIndex;

pub(crate) use cells::StepTable;
pub(crate) use frames::frames;
pub(crate) use key::StageKey;
use knowledge::Knowledge;
pub(crate) use overview::{BlockState, SearchOverview};
use path::Path;
pub(crate) use whole::{STAGE_NODE_LIMIT, Selection};

use super::format::svg::Drawing;
use super::layout::{AnnotationPlace, Layout, Room};
use super::scene::{Detail, LineKind, Moment, Purpose, Scene, Sought, Style, Theme};
use crate::count::Count;
use crate::error::Result;
use crate::game::Game;
use crate::named::named_enum;
use crate::search::steps::{Method, Run, Sight, Step};
use crate::tree::{Tree, root};
use crate::words::{Words, say};

/// Everything that is needed to draw one step: the run, the step, the reader's selection and the
/// viewport.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a> {
    pub game: &'a dyn Game,
    pub run: &'a Run,
    pub step: &'a Step,
    pub words: &'a Words<'a>,
    pub selection: &'a Selection,
    pub room: Room,
    pub theme: Theme,
    /// Whether the run is being stepped through. If not, the picture is finished and has no current
    /// node.
    pub is_running: bool,
}

/// The picture of one step: the nodes that are drawn, and their positions.
pub(crate) struct Stage<'a> {
    showing: Showing<'a>,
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
    annotations: AnnotationPlace,
    /// Whether labels include α and β on entering, the reason for pruning, and cache hits.
    has_remarks: bool,
}

impl<'a> Showing<'a> {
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
            None => self.run.way_to(self.game, self.step),
        }
    }

    fn sought(&self) -> Sought {
        match self.run.method {
            Method::Greedy => Sought::RunningDifference,
            Method::Minimax | Method::AlphaBeta => Sought::FinalDifference,
            Method::Cache | Method::Table | Method::Diagonals | Method::Array => Sought::ValueToGo,
        }
    }

    /// The scene of the solved tree, before a step's labels replace its own.
    fn scene<'t>(&self, tree: &'t Tree, detail: Detail) -> Scene<'t>
    where
        'a: 't,
    {
        let purpose = Purpose::Stage(self.sought());
        let style = Style { purpose, theme: self.theme, ..Style::default() };
        Scene::new(self.game, tree, self.words, style).with_detail(detail)
    }

    /// The default labelling, which is used unless it makes the picture too large.
    fn usual_labelling(&self, room: Room) -> Labelling {
        let detail = if room.is_narrow() { Detail::Bare } else { Detail::Brief };
        Labelling { detail, annotations: self.annotation_place(room), has_remarks: false }
    }
}

impl Stage<'_> {
    pub fn scene(&self) -> Scene<'_> {
        let mut scene = self.showing.scene(&self.tree, self.labelling.detail);
        scene.has_room_at_the_fork = self.kind != StageKind::Following;
        scene
    }

    fn knowledge(&self) -> Vec<Knowledge> {
        let mut knowledge = self.showing.knowledge(&self.tree, &self.top);
        if let Some(tip) = self.end_in_sight() {
            knowledge[tip.index()].is_at_work = true;
        }
        knowledge
    }

    /// The drawn node that represents the end of the greedy game, which may itself lie below the
    /// picture.
    fn end_in_sight(&self) -> Option<NodeIndex> {
        let ends_greedys_run = self.kind == StageKind::TwoLines && self.showing.is_running;
        if ends_greedys_run { self.greedy_tip() } else { None }
    }

    fn moment(&self, knowledge: &[Knowledge], has_remarks: bool) -> Moment {
        self.showing.moment(&self.scene(), knowledge, has_remarks)
    }

    pub fn drawing(&self) -> Drawing<'_> {
        self.drawing_of(self.knowledge())
    }

    /// The drawing with the node at the end of `path` highlighted, as if it were the current node.
    pub fn drawing_at(&self, path: &[u32]) -> Drawing<'_> {
        let mut knowledge = self.knowledge();
        if let Some(node) = self.node(path) {
            knowledge[node.index()].is_at_work = true;
        }
        self.drawing_of(knowledge)
    }

    fn drawing_of(&self, knowledge: Vec<Knowledge>) -> Drawing<'_> {
        let scene = self.scene();
        let moment = self.moment(&knowledge, self.labelling.has_remarks);
        let mut layout = self.layout.clone().showing(&scene.at(&moment));
        self.write_annotations(&mut layout, &knowledge);
        Drawing::laid_out(&scene, layout)
    }

    /// The step with all annotations inside the labels, for renderers such as Mermaid that do their
    /// own layout.
    pub fn labelled_moment(&self) -> Moment {
        let Showing { game, words, .. } = self.showing;
        let mut moment = self.moment(&self.knowledge(), true);
        for (node, look) in self.tree.graph.node_indices().zip(&mut moment.nodes) {
            let drawn = self.tree.children(node).len();
            let left_out = game.moves(self.tree.graph[node].state.position).len() - drawn;
            if drawn > 0 && left_out > 0 {
                let remark = words.counted("label-folded-moves", Count::of(left_out));
                look.lines.push((LineKind::Remark, remark));
            }
        }
        if let Some(trail) = self.showing.trails(&self.top).next().filter(|_| !self.top.is_empty())
        {
            moment.nodes[root().index()].lines.insert(0, (LineKind::Remark, trail));
        }
        Moment { notes: vec![self.sentence()], ..moment }
    }

    /// The step's sentence. It mentions no value that the picture omits.
    pub fn sentence(&self) -> String {
        let Showing { game, run, step, words, .. } = self.showing;
        let moves = game.moves(step.state.position).len();
        let is_cut_short =
            self.at_work().is_some_and(|node| self.tree.children(node).len() < moves);
        let sight = if is_cut_short { Sight::SomeMoves } else { Sight::AllMoves };
        let key = self.tree.greedy.map(|greedy| {
            let lines = if greedy.parts { "apart" } else { "same" };
            say!(words, "step-end-key", lines = lines)
        });
        let rest = (self.kind == StageKind::TwoLines).then(|| say!(words, "key-two-lines"));
        words.join([run.sentence(game, words, step, sight)].into_iter().chain(key).chain(rest))
    }

    /// The current node, unless the picture has moved away to show the selected node.
    pub fn at_work(&self) -> Option<NodeIndex> {
        let Showing { game, run, step, .. } = self.showing;
        self.end_in_sight().or_else(|| self.node(&run.way_to(game, step)))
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
        let Showing { game, run, step, room, .. } = self.showing;
        let is_all_in_sight = self.kind != StageKind::Following
            && self.top.is_empty()
            && self.at_work().is_some()
            && room.holds(self.layout.width, self.layout.height);
        self.showing.focus() != run.way_to(game, step) && !is_all_in_sight
    }
}
