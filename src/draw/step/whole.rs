//! Draws the tree itself: whole if it fits the viewport, or as the reader has expanded and folded
//! it.

use super::path::Path;
use super::{Labelling, Stage, StageKind, StepView};
use crate::draw::layout::{AnnotationPlacement, Layout, Viewport};
use crate::draw::scene::Detail;
use crate::error::Result;
use crate::game::{Game, State};
use crate::score::Prize;
use crate::search::steps::{Method, Trace};
use crate::tree::Tree;

/// The most nodes in a step's picture. Mermaid can still draw that many.
pub(crate) const STAGE_NODE_LIMIT: usize = 400;

/// The most moves shown above a selected node. For a deeper node, only the last ones are shown.
const DEEPEST: usize = 5;
const MOVES_ABOVE: usize = 3;

/// The minimum width of a leaf, in pixels.
const LEAST_LEAF_WIDTH: u64 = 20;
const LEAST_LEVEL_HEIGHT: usize = 50;

/// The reader's choices of what to see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    /// The selected node. The path to it is always expanded.
    pub at: Option<Path>,
    /// Whether the reader wants the whole tree even if it is larger than the viewport.
    pub is_whole: bool,
    pub open: Vec<Path>,
    pub fold: Vec<Path>,
}

impl Selection {
    pub fn shapes_the_tree(&self) -> bool {
        self.is_whole || !self.open.is_empty() || !self.fold.is_empty()
    }

    pub fn unfold(&mut self, path: Path) {
        self.fold.retain(|folded| *folded != path);
        self.open.push(path);
    }

    pub fn fold(&mut self, path: Path) {
        self.open.retain(|opened| *opened != path);
        self.fold.push(path);
    }
}

impl Stage<'_> {
    /// Whether everything that the reader has expanded is within the limit on nodes.
    pub fn is_open_as_asked(&self) -> bool {
        let is_folded =
            |path: &Path| self.node(path).is_some_and(|node| self.tree.hidden.contains_key(&node));
        self.kind == StageKind::Opened && !self.step_view.selection.open.iter().any(is_folded)
    }
}

impl<'a> StepView<'a> {
    /// A picture of every node, if they all fit.
    pub(super) fn whole(self) -> Result<Option<Stage<'a>>> {
        let game = self.game;
        let viewport = self.viewport.magnified_beyond(Viewport::SLIDE);
        let leaves = self.run.tree_size(game, game.start()).leaves.exact();
        let may_fit = leaves
            .is_some_and(|leaves| leaves * LEAST_LEAF_WIDTH <= viewport.width.into())
            && game.height(game.start()) * LEAST_LEVEL_HEIGHT <= viewport.height.into();
        if !may_fit || !self.is_small() {
            return Ok(None);
        }
        let tree = self.unfold(game.opening(), |_| true);
        let tree = self.with_lines(tree, &[]);
        for labelling in self.labellings(viewport) {
            let layout = self.in_levels(&tree, &[], labelling)?;
            if viewport.holds(layout.width, layout.height) {
                let kind = StageKind::Whole;
                return Ok(Some(Stage {
                    step_view: self,
                    tree,
                    top: Vec::new(),
                    kind,
                    labelling,
                    layout,
                }));
            }
        }
        Ok(None)
    }

    /// The tree as the reader has expanded it, or `None` if the node in focus would exceed the
    /// limit.
    pub(super) fn opened(self) -> Result<Option<Stage<'a>>> {
        let Self { game, selection, .. } = self;
        let focus = self.focus();
        let fitting = self.whole()?.map(|whole| whole.labelling);
        let opens_all = fitting.is_some() || (selection.is_whole && self.is_small());
        let is_too_deep = !opens_all && selection.at.is_some() && focus.len() > DEEPEST;
        let top =
            if is_too_deep { focus[..focus.len() - MOVES_ABOVE].to_vec() } else { Vec::new() };
        let state = game.at(&top);
        let levels = if opens_all { usize::MAX } else { levels(game, state) };
        let is_open = |below: &[u32]| {
            let path = [&top, below].concat();
            let leads_to_the_focus = focus.starts_with(&path);
            if selection.fold.contains(&path) {
                return leads_to_the_focus && *focus != path;
            }
            below.len() < levels
                || leads_to_the_focus
                || self.is_played(&path)
                || selection.open.contains(&path)
        };
        let tree = self.with_lines(self.unfold(state, is_open), &top);
        let labelling = fitting.unwrap_or(self.usual_labelling(self.viewport));
        let layout = self.in_levels(&tree, &top, labelling)?;
        let stage =
            Stage { step_view: self, tree, top, kind: StageKind::Opened, labelling, layout };
        Ok(stage.node(&focus).is_some().then_some(stage))
    }

    /// The tree from `top`, with each node expanded if `is_open` accepts its path.
    pub(super) fn unfold(&self, top: State, is_open: impl Fn(&[u32]) -> bool) -> Tree {
        Tree::unfold(self.game, top, self.run.convention, STAGE_NODE_LIMIT, is_open)
    }

    fn is_small(&self) -> bool {
        let nodes = self.run.tree_size(self.game, self.game.start()).calls();
        nodes.exact().is_some_and(|nodes| nodes <= STAGE_NODE_LIMIT as u64)
    }

    /// Whether the greedy game has passed through a node near the top of the tree.
    fn is_played(&self, path: &[u32]) -> bool {
        matches!(self.run.trace, Trace::Line(_))
            && path.len() <= DEEPEST
            && self.step.path.starts_with(path)
    }

    /// The labellings to try, from the most detailed to the least.
    fn labellings(&self, viewport: Viewport) -> Vec<Labelling> {
        let usual = self.usual_labelling(viewport);
        let mut labellings = Vec::new();
        if self.run.method == Method::AlphaBeta {
            if !self.is_running {
                labellings.push(Labelling { has_remarks: true, ..usual });
            } else if self.game.appearance().is_textbook_tree {
                labellings.push(Labelling { annotations: AnnotationPlacement::Beside, ..usual });
            }
        }
        labellings.push(usual);
        if let AnnotationPlacement::Margin(_) = usual.annotations {
            labellings.push(Labelling {
                annotations: AnnotationPlacement::Strip(viewport.width()),
                ..usual
            });
        }
        // On a wide screen, showing the running difference matters more than showing every node.
        if !viewport.is_narrow() && self.game.properties().stakes.prize != Prize::Points {
            labellings.push(Labelling { detail: Detail::Bare, ..usual });
        }
        labellings
    }

    pub(super) fn in_levels(
        &self,
        tree: &Tree,
        top: &[u32],
        labelling: Labelling,
    ) -> Result<Layout> {
        let mut scene = self.scene(tree, labelling.detail);
        scene.has_trail = !top.is_empty();
        let placeholders = if labelling.has_remarks {
            self.snapshot(&scene, &self.status(tree, top), true)
        } else {
            self.placeholders(&scene, labelling.annotations)
        };
        let mut layout = Layout::best(&scene.at(&placeholders))?;
        self.add_trail(&mut layout, top);
        Ok(layout.with_room_for(labelling.annotations))
    }
}

/// How many levels of the tree are expanded at first.
fn levels(game: &dyn Game, top: State) -> usize {
    let (widest, deepest) = if game.appearance().is_textbook_tree { (27, 5) } else { (9, 4) };
    let below = |level: &Vec<_>| {
        let next = level.iter().flat_map(|&position| game.moves(position)).map(|choice| choice.to);
        Some(next.take(widest + 1).collect::<Vec<_>>()).filter(|next| next.len() <= widest)
    };
    let fitting =
        std::iter::successors(Some(vec![top.position]), below).take(deepest + 1).count() - 1;
    // Show the first moves even if that needs some panning, unless there are very many.
    fitting.max(usize::from(game.moves(top.position).len() <= 60))
}
