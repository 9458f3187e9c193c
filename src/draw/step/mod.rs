//! The tree that a method runs on. It is laid out once, so that no node moves between steps.

mod cells;
mod frames;
pub(crate) mod json;
mod knowledge;
mod moment;
pub(crate) mod path;

use petgraph::graph::NodeIndex;

pub(crate) use cells::StepTable;
use path::Path;

use super::format::svg::Drawing;
use super::layout::Layout;
use super::scene::{Detail, Moment, Purpose, Scene, Style, Theme};
use crate::draw::scene::Sought;
use crate::error::Result;
use crate::game::{Shown, State};
use crate::search::steps::{Method, Run, Trace};
use crate::tree::{Tree, root};
use crate::words::Words;

/// The most nodes on a stage. Mermaid still draws that many.
pub(crate) const STAGE_NODE_LIMIT: usize = 400;

/// A node that is picked deeper than this is shown with only the last moves that lead to it.
const DEEPEST: usize = 5;
const MOVES_ABOVE: usize = 3;

/// The reader's choices of what to see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    /// The node that is picked. The way to it is always open.
    pub at: Option<Path>,
    pub open: Vec<Path>,
    pub fold: Vec<Path>,
}

pub(crate) struct Stage<'a> {
    game: &'a dyn Shown,
    run: &'a Run,
    words: Words<'a>,
    style: Style,
    pub tree: Tree,
    /// The way to the node at the top.
    pub top: Path,
}

impl<'a> Stage<'a> {
    pub fn new(
        game: &'a dyn Shown,
        run: &'a Run,
        words: &Words<'a>,
        selection: &Selection,
        theme: Theme,
    ) -> Self {
        let picked = selection.at.as_ref().map(|at| path::legal(game, at));
        let top = match &picked {
            Some(picked) if picked.len() > DEEPEST => picked[..picked.len() - MOVES_ABOVE].to_vec(),
            _ => Vec::new(),
        };
        let state = game.at(&top);
        let levels = levels(game, state);
        let is_open = |below: &[u32]| {
            let path = [&top, below].concat();
            let leads_to_the_pick = picked.as_ref().is_some_and(|picked| picked.starts_with(&path));
            if selection.fold.contains(&path) {
                return leads_to_the_pick && picked != Some(path);
            }
            let is_played = matches!(&run.trace, Trace::Line(line) if line.starts_with(&path));
            below.len() < levels
                || leads_to_the_pick
                || (is_played && below.len() <= DEEPEST)
                || selection.open.contains(&path)
        };
        let tree = Tree::unfold(game, state, STAGE_NODE_LIMIT, is_open);
        let style =
            Style { purpose: Purpose::Stage(sought_by(run.method)), theme, ..Style::default() };
        Self { game, run, words: words.clone(), style, tree, top }
    }

    /// The solved tree, whose labels a moment replaces.
    pub fn scene(&self) -> Scene<'_> {
        Scene::new(self.game, &self.tree, &self.words, self.style).with_detail(Detail::Brief)
    }

    pub fn drawing<'m>(&'m self, moment: &'m Moment) -> Result<Drawing<'m>> {
        let roomy = self.roomiest();
        let scene = self.scene().at(moment);
        let layout = Layout::best(&self.scene().at(&roomy))?.showing(&scene);
        Ok(Drawing::laid_out(&scene, layout))
    }

    pub fn path(&self, node: NodeIndex) -> Path {
        [self.top.clone(), self.tree.path(node)].concat()
    }

    /// The node at the end of this path, or else the folded node that hides it.
    pub fn nearest(&self, path: &[u32]) -> Option<NodeIndex> {
        let mut node = root();
        for &place in path.strip_prefix(&self.top[..])? {
            let Some(&(_, child)) = self.tree.children(node).get(place as usize) else { break };
            node = child;
        }
        Some(node)
    }
}

/// How many moves deep the tree fits a screen.
fn levels(game: &dyn Shown, top: State) -> usize {
    let (widest, deepest) = if game.appearance().has_triangles { (27, 5) } else { (9, 4) };
    let below = |level: &Vec<_>| {
        let next =
            level.iter().flat_map(|&position| game.choices(position)).map(|choice| choice.to);
        Some(next.take(widest + 1).collect::<Vec<_>>()).filter(|next| next.len() <= widest)
    };
    let fitting =
        std::iter::successors(Some(vec![top.position]), below).take(deepest + 1).count() - 1;
    // The first moves are worth some panning, but not a mile of it.
    fitting.max(usize::from(game.choices(top.position).len() <= 60))
}

fn sought_by(method: Method) -> Sought {
    match method {
        Method::Greedy => Sought::RunningDifference,
        Method::Minimax | Method::AlphaBeta => Sought::FinalDifference,
        Method::Cache | Method::Table => Sought::ValueToGo,
    }
}
