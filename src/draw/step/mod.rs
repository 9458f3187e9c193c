//! The tree that a method runs on. It is laid out once, so that no node moves between steps.

mod cells;
mod moment;
pub(crate) mod path;

use petgraph::graph::NodeIndex;

pub(crate) use cells::Cells;
use path::Path;

use super::format::svg::Picture;
use super::layout::Layout;
use super::scene::{Detail, Moment, Purpose, Scene, Style, Theme};
use crate::error::Result;
use crate::game::{Solved, State};
use crate::search::steps::{Course, Run};
use crate::tree::{Tree, root};
use crate::words::Words;

/// The most nodes on a stage. Mermaid still draws that many.
pub(crate) const NODE_LIMIT: usize = 400;

/// A node that is picked deeper than this is shown with only the last moves that lead to it.
const DEEPEST: usize = 5;

/// The reader's choices of what to see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outlook {
    /// The node that is picked. The way to it is always open.
    pub at: Option<Path>,
    pub open: Vec<Path>,
    pub fold: Vec<Path>,
}

pub(crate) struct Stage<'a> {
    game: &'a dyn Solved,
    run: &'a Run,
    words: Words<'a>,
    style: Style,
    pub tree: Tree,
    /// The way to the node at the top.
    pub top: Path,
}

impl<'a> Stage<'a> {
    pub fn new(
        game: &'a dyn Solved,
        run: &'a Run,
        words: &Words<'a>,
        outlook: &Outlook,
        theme: Theme,
    ) -> Self {
        let at = outlook.at.as_ref().map(|at| path::legal(game, at));
        let top = at
            .as_ref()
            .filter(|at| at.len() > DEEPEST)
            .map_or(Vec::new(), |at| at[..at.len() - 3].to_vec());
        let state = game.end_of(&game.follow(&top));
        let levels = levels(game, state);
        let is_open = |below: &[u32]| {
            let path = [&top, below].concat();
            let on_the_way = at.as_ref().is_some_and(|at| at.starts_with(&path));
            let is_played = matches!(&run.course, Course::Line(line) if line.starts_with(&path))
                && below.len() <= DEEPEST;
            match outlook.fold.contains(&path) {
                true => on_the_way && at != Some(path),
                false => {
                    below.len() < levels || on_the_way || is_played || outlook.open.contains(&path)
                }
            }
        };
        let tree = Tree::unfold(game, state, NODE_LIMIT, is_open);
        let values_to_go = run.method.finds_values_to_go();
        let style = Style { purpose: Purpose::Stage, theme, values_to_go, ..Style::default() };
        Self { game, run, words: words.clone(), style, tree, top }
    }

    /// The solved tree, whose labels a moment replaces.
    pub fn scene(&self) -> Scene<'_> {
        Scene::new(self.game, &self.tree, &self.words, self.style).with_detail(Detail::Brief)
    }

    pub fn picture<'m>(&'m self, moment: &'m Moment) -> Result<Picture<'m>> {
        let (roomy, scene) = (self.roomiest(), self.scene().at(moment));
        let layout = Layout::best(&self.scene().at(&roomy))?.showing(&scene);
        Ok(Picture::laid_out(&scene, layout))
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
fn levels(game: &dyn Solved, top: State) -> usize {
    let (widest, deepest) = if game.nature().is_textbook { (27, 5) } else { (9, 4) };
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
