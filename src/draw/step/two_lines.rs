//! Why greedy fails, in one picture: its line and the best line, with the mistake where they part.

use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::path::Path;
use super::{Showing, Stage, StageKind};
use crate::draw::layout::Room;
use crate::draw::scene::{Moment, Phase, Stroke};
use crate::error::Result;
use crate::game::{Mistake, path_of};
use crate::search::steps::{Event, Method};
use crate::tree::{Tree, root};

/// A node with more moves than this shows only those of the lines.
const MOST_MOVES: usize = 4;

/// No level is lower.
const LEAST_LEVEL_HEIGHT: usize = 60;

pub(super) struct TwoLines {
    pub greedy: Path,
    pub best: Path,
    pub both_greedy: bool,
    pub mistake: Option<Mistake>,
}

impl TwoLines {
    /// How many moves they share before they part.
    pub fn shared(&self) -> usize {
        self.greedy.iter().zip(&self.best).take_while(|(one, other)| one == other).count()
    }

    /// The edge of the mistake, if a tree that begins at `top` has it.
    pub fn mistake_in(&self, tree: &Tree, top: &[u32]) -> Option<EdgeIndex> {
        let way = self.greedy.get(..self.mistake?.turn)?.strip_prefix(top)?;
        let edge = tree.graph.edge_references().find(|edge| tree.path(edge.target()) == way)?;
        Some(edge.id())
    }

    /// The indices of the moves that the lines make from the end of a path.
    fn moves_from(&self, path: &[u32]) -> Vec<u32> {
        let next = |line: &Path| line.strip_prefix(path)?.first().copied();
        [&self.greedy, &self.best].into_iter().filter_map(next).collect()
    }
}

impl<'a> Showing<'a> {
    /// They are shown in the finished tree of minimax, and at the end of greedy's run.
    pub(super) fn two_lines(&self) -> Option<TwoLines> {
        let game = self.game;
        let contrast = match self.run.method {
            _ if !game.properties().has_greedy() => return None,
            Method::Minimax if !self.is_running => game.contrast(game.opening()),
            Method::Greedy if self.step.event == Event::End => {
                game.contrast_with(game.opening(), true)
            }
            _ => return None,
        };
        Some(TwoLines {
            greedy: path_of(&contrast.greedy),
            best: path_of(&contrast.best),
            both_greedy: contrast.both_greedy,
            mistake: contrast.mistake,
        })
    }

    /// As many levels of the two lines as fit, from where they part or from higher up.
    pub(super) fn along_two_lines(self) -> Result<Option<Stage<'a>>> {
        let Some(lines) = self.two_lines().filter(|_| self.selection.at.is_none()) else {
            return Ok(None);
        };
        let room = self.room.magnified_beyond(Room::SLIDE);
        let labelling = self.usual_labelling(room);
        let length = lines.greedy.len().max(lines.best.len());
        let parting = lines.mistake.map_or(0, |_| lines.shared());
        for moves in (1..=length.min(usize::from(room.height) / LEAST_LEVEL_HEIGHT)).rev() {
            let top = lines.greedy[..parting.min(length - moves)].to_vec();
            for most_moves in [MOST_MOVES, 0] {
                let tree = self.grow_lines(&lines, &top, moves, most_moves);
                let layout = self.in_levels(&tree, &top, labelling)?;
                if room.holds(layout.width, layout.height) {
                    let kind = StageKind::TwoLines;
                    return Ok(Some(Stage { showing: self, tree, top, kind, labelling, layout }));
                }
            }
        }
        Ok(None)
    }

    /// So many moves of each line, with the moves beside them where a node has few.
    fn grow_lines(&self, lines: &TwoLines, top: &[u32], moves: usize, most_moves: usize) -> Tree {
        let mut tree = Tree::of(self.game.at(top));
        let mut tips = vec![root()];
        for _ in 0..moves {
            let mut next_tips = Vec::new();
            for tip in tips {
                let played = lines.moves_from(&[top, &tree.path(tip)].concat());
                let count = self.game.moves(tree.graph[tip].state.position).len();
                for index in 0..count as u32 {
                    if played.contains(&index) {
                        next_tips.extend(tree.open(self.game, tip, index..index + 1));
                    } else if count <= most_moves {
                        tree.open(self.game, tip, index..index + 1);
                    }
                }
            }
            tips = next_tips;
        }
        tree
    }
}

impl Stage<'_> {
    /// Draws the two lines, in index of the move that is picked at each node.
    pub(super) fn mark(&self, lines: &TwoLines, moment: &mut Moment) {
        let graph = &self.tree.graph;
        let scene = self.scene();
        for edge in graph.edge_indices() {
            let (_, node) = scene.ends(edge);
            let path = self.path(node);
            let stroke = &mut moment.strokes[edge.index()];
            if lines.best.starts_with(&path) {
                *stroke = Stroke::Best;
                let look = &mut moment.nodes[node.index()];
                look.role = scene.role_of(&graph[node].state);
                if look.phase == Phase::Waiting {
                    look.phase = Phase::Settled;
                }
            } else if lines.greedy.starts_with(&path) {
                *stroke = Stroke::Greedy;
            } else {
                *stroke = Stroke::Plain;
            }
        }
        // Rows that follow a search keep no room for the mistake's wider label.
        if self.kind != StageKind::Following {
            moment.mistake = lines.mistake_in(&self.tree, &self.top);
        }
    }

    /// The last node of greedy's game that is drawn.
    pub(super) fn greedy_tip(&self) -> Option<NodeIndex> {
        let line = &self.showing.step.path;
        let on_the_line = |node: &NodeIndex| line.starts_with(&self.path(*node));
        self.tree.graph.node_indices().rfind(on_the_line)
    }
}
