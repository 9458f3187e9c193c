//! The picture that follows a search: the calls in progress, each with a row of its moves.

use super::{Stage, StageKind, StepView};
use crate::count::grouped;
use crate::draw::layout::{AnnotationPlacement, Layout, MoveRow, RowGrid};
use crate::draw::scene::Scene;
use crate::game::{Game, Ply, Wording};
use crate::search::steps::{Event, Progress, Visit};
use crate::tree::{Tree, TreeNode, root};
use crate::words::say;

/// The most moves that the trail names.
const TRAIL_MOVES: usize = 6;

/// The nodes below the top, row by row.
struct Descent {
    tree: Tree,
    rows: Vec<MoveRow>,
}

impl<'a> StepView<'a> {
    pub(super) fn following(self) -> Stage<'a> {
        let height = self.game.height(self.game.start());
        let samples = samples(self.game);
        let scene = self.scene(&samples, self.usual_labelling(self.viewport).detail);
        let placeholders = self.placeholders(&scene, AnnotationPlacement::Nowhere);
        let viewport = RowGrid::magnified(&scene.at(&placeholders), self.viewport, height);
        let labelling = self.usual_labelling(viewport);
        let grid = RowGrid::new(
            &scene.at(&placeholders),
            labelling.annotations.leaves_of(viewport),
            height,
        );

        let focus = self.focus();
        let (top, path_down) = focus.split_at(first_row(focus.len(), grid.rows, height));
        let Descent { tree, rows } = self.descend(&scene, &grid, top, path_down);

        let scene = scene.on(&tree);
        let placeholders = self.placeholders(&scene, AnnotationPlacement::Nowhere);
        let mut layout = Layout::in_rows(&scene.at(&placeholders), &grid, &rows, top);
        self.add_trail(&mut layout, top);
        let tree = self.with_lines(tree, top);
        let layout = layout.with_room_for(labelling.annotations);
        let top = top.to_vec();
        Stage { step_view: self, tree, top, kind: StageKind::Following, labelling, layout }
    }

    /// Gives a row to each call along `path_down`, as far as the grid has rows.
    fn descend(&self, scene: &Scene, grid: &RowGrid, top: &[u32], path_down: &[u32]) -> Descent {
        let Self { game, run, step, .. } = *self;
        let mut visit = run.visit_at(game, step, top);
        let mut tree = Tree::of(visit.call.state);
        let mut node = root();
        let mut rows = Vec::new();
        while rows.len() + 1 < grid.rows && !game.is_over(visit.call.state.position) {
            let below = run.visits_below(game, step, &visit);
            let onward = path_down
                .get(rows.len())
                .copied()
                .or_else(|| self.move_of_the_answer(&visit, &below));
            let wanted = onward.unwrap_or_else(|| self.telling_move(&visit, &below));
            let row = self.row(scene, grid, &visit, wanted);
            let children = tree.open(game, node, row.shown().iter().copied());
            node = children[row.shown().iter().position(|&index| index == wanted).unwrap_or(0)];
            rows.push(row);
            match below.iter().find(|child| Some(child.call.index) == onward) {
                Some(child) => visit = *child,
                None => break,
            }
        }
        Descent { tree, rows }
    }

    /// The moves of a call that fit in one row with the `wanted` move.
    fn row(&self, scene: &Scene, grid: &RowGrid, call: &Visit, wanted: u32) -> MoveRow {
        let state = call.call.state;
        let mut family = Tree::of(state);
        let moves = self.run.convention.drawn(self.game, &state);
        family.open(self.game, root(), moves.iter().map(|choice| choice.index));
        let scene = scene.on(&family);
        grid.row(&scene.at(&self.placeholders(&scene, AnnotationPlacement::Nowhere)), wanted)
    }

    /// The move that the answer came from. At the last step, the rows follow these moves down the
    /// tree.
    fn move_of_the_answer(&self, call: &Visit, below: &[Visit]) -> Option<u32> {
        let is_the_end = self.step.number == self.run.last && self.selection.at.is_none();
        is_the_end.then(|| self.chosen(call, below))?
    }

    /// The move to keep visible when no child call is in progress: the one that decided the value,
    /// or else the first to be tried.
    fn telling_move(&self, call: &Visit, below: &[Visit]) -> u32 {
        let last_done = below.iter().rfind(|child| child.progress == Progress::Done);
        let has_cutoff = self.step.event == Event::Cut || self.step.event.ends_a_call();
        let tried = last_done.filter(|_| has_cutoff).or(below.first());
        self.chosen(call, below).or(tried.map(|child| child.call.index)).unwrap_or(0)
    }

    /// Lists the moves of `top` above the picture, unless the picture starts at the game's root.
    pub(super) fn add_trail(&self, layout: &mut Layout, top: &[u32]) {
        if let Some((_, above)) = top.split_last() {
            layout.add_trail(self.trails(top), above.to_vec());
        }
    }

    /// Descriptions of the moves above the picture, from the longest to the shortest.
    pub(super) fn trails(&self, top: &[u32]) -> impl Iterator<Item = String> {
        let Self { game, words, .. } = *self;
        let line = game.follow(top);
        let name = |ply: &Ply| match game.appearance().names_nodes {
            true => game.phrase(words, ply.state.position),
            false => game.word(words, ply.state.position, ply.choice.index, Wording::Label),
        };
        let names: Vec<String> =
            line[line.len().saturating_sub(TRAIL_MOVES)..].iter().map(name).collect();
        (0..=names.len()).map(move |dropped| {
            let gap = (names.len() - dropped < line.len()).then(|| "…".to_owned());
            let moves: Vec<String> =
                gap.into_iter().chain(names[dropped..].iter().cloned()).collect();
            let n = line.len();
            say!(words, "stage-trail", n = n, shown = grouped(n), moves = moves.join(" → "))
        })
    }
}

/// A small tree with the root and a finished game, for measuring. One of them is as tall as any
/// node.
fn samples(game: &dyn Game) -> Tree {
    let mut samples = Tree::of(game.opening());
    let end = game.end_of(&game.line(|state| game.move_at(state.position, 0)));
    samples.graph.add_node(TreeNode::root(end));
    samples
}

/// The depth of the top row, when the node in focus is at `depth`.
///
/// Rows are shown a page at a time, so that none moves until the search leaves the page. The pages
/// are counted from the game's end, where most steps are taken, and overlap by two rows.
fn first_row(depth: usize, rows: usize, height: usize) -> usize {
    let caller = depth.saturating_sub(1);
    let last_page = height + 1 - rows;
    let stride = rows.saturating_sub(2).max(1);
    let pages_up = last_page.saturating_sub(caller).div_ceil(stride);
    last_page.saturating_sub(pages_up * stride)
}

#[cfg(test)]
mod tests {
    use super::first_row;

    #[test]
    fn a_page_holds_the_caller_the_call_and_its_moves() {
        for height in 2..30 {
            for rows in 3..=height + 1 {
                for depth in 0..=height {
                    let first = first_row(depth, rows, height);
                    assert!(first <= depth.saturating_sub(1));
                    assert!(first + rows > height.min(depth + 1), "{depth} {rows} {height}");
                }
            }
        }
    }
}
