//! The picture of why greedy fails: its line and the best line, with the mistake where they
//! diverge.

use petgraph::graph::NodeIndex;

use super::{Stage, StageKind, StepView};
use crate::draw::layout::Viewport;
use crate::error::Result;
use crate::game::{Contrast, path_of};
use crate::search::steps::{Event, Method};
use crate::tree::{Lines, Tree, root};

/// The most moves that a node shows in full. With more, it shows only the moves of the two lines.
const MOST_MOVES: usize = 4;

/// The minimum height of a level, in pixels.
const LEAST_LEVEL_HEIGHT: usize = 60;

impl<'a> StepView<'a> {
    /// The two lines, if this step shows them: in the finished minimax tree, and at the end of the
    /// greedy run.
    pub(super) fn two_lines(&self) -> Option<Contrast> {
        let game = self.game;
        match self.run.method {
            _ if !game.properties().has_greedy() => None,
            Method::Minimax if !self.is_running => Some(game.contrast(game.opening())),
            Method::Greedy if self.step.event == Event::End => {
                Some(game.contrast_with(game.opening(), true))
            }
            _ => None,
        }
    }

    /// The tree below the moves of `top`, with the two lines marked if this step shows them.
    pub(super) fn with_lines(&self, mut tree: Tree, top: &[u32]) -> Tree {
        if let Some(lines) = self.two_lines() {
            Lines::below(self.game, lines, top).mark(&mut tree);
        }
        tree
    }

    /// Draws as many levels of the two lines as fit, starting at or above the point where they
    /// diverge.
    pub(super) fn along_two_lines(self) -> Result<Option<Stage<'a>>> {
        let Some(lines) = self.two_lines().filter(|_| self.selection.at.is_none()) else {
            return Ok(None);
        };
        let viewport = self.viewport.magnified_beyond(Viewport::SLIDE);
        let labelling = self.usual_labelling(viewport);
        let length = lines.greedy.len().max(lines.best.len());
        let parting = lines.mistake.map_or(0, |_| lines.shared());
        for moves in (1..=length.min(usize::from(viewport.height) / LEAST_LEVEL_HEIGHT)).rev() {
            let top = path_of(&lines.greedy[..parting.min(length - moves)]);
            for most_moves in [MOST_MOVES, 0] {
                let tree = self.grow_lines(&lines, &top, moves, most_moves);
                let layout = self.in_levels(&tree, &top, labelling)?;
                if viewport.holds(layout.width, layout.height) {
                    let kind = StageKind::TwoLines;
                    return Ok(Some(Stage { step_view: self, tree, top, kind, labelling, layout }));
                }
            }
        }
        Ok(None)
    }

    /// A tree with `moves` moves of each line, plus the alternatives at nodes that have at most
    /// `most_moves` moves.
    fn grow_lines(&self, lines: &Contrast, top: &[u32], moves: usize, most_moves: usize) -> Tree {
        let mut tree = Tree::of(self.game.at(top));
        let paths = [&lines.greedy, &lines.best].map(|line| path_of(line));
        let mut tips = vec![root()];
        for _ in 0..moves {
            let mut next_tips = Vec::new();
            for tip in tips {
                let way = [top, &tree.path(tip)].concat();
                let played = paths.each_ref().map(|path| path.strip_prefix(&way[..])?.first());
                let count = self.game.moves(tree.graph[tip].state.position).len();
                for index in 0..count as u32 {
                    if played.contains(&Some(&index)) {
                        next_tips.extend(tree.open(self.game, tip, [index]));
                    } else if count <= most_moves {
                        tree.open(self.game, tip, [index]);
                    }
                }
            }
            tips = next_tips;
        }
        self.with_lines(tree, top)
    }
}

impl Stage<'_> {
    /// The last node of greedy's game that is drawn.
    pub(super) fn greedy_tip(&self) -> Option<NodeIndex> {
        let line = &self.step_view.step.path;
        let on_the_line = |node: &NodeIndex| line.starts_with(&self.path(*node));
        self.tree.graph.node_indices().rfind(on_the_line)
    }
}
