//! Folding for Mermaid, which has limits of its own and lays a tree out more widely than we do.

use crate::draw::format::mermaid::{EDGE_LIMIT, excess, reads_in_a_column, size};
use crate::draw::scene::{Direction, Scene, Style};
use crate::error::{Remark, Result, remark};
use crate::game::Shown;
use crate::tree::{NODE_LIMIT, Plan, Size, Tree, View};
use crate::words::Words;

const MOST_NODES: usize = EDGE_LIMIT + 1;

/// No column has room for the other moves of more levels than this.
const MOST_LEVELS: usize = 8;

/// Folds until Mermaid will draw it, unless the whole was asked for.
/// Where the folding is left to us, it goes on until the diagram can be read in a note.
pub(crate) fn fold(
    game: &dyn Shown,
    words: &Words,
    mut plan: Plan,
    style: Style,
    notices: &mut Vec<Remark>,
) -> Result<(Tree, Style)> {
    // One node more than Mermaid takes is enough to learn that there are too many.
    if let Size::AtMost(budget @ MOST_NODES..=NODE_LIMIT) = plan.size {
        plan.size = Size::AtMost(budget.min(2 * MOST_NODES));
    }
    let (mut tree, mut passed) = (Tree::build(game, &plan)?, None);
    while let Some(limit) = excess(&Scene::new(game, &tree, words, style))? {
        plan.size = match plan.size {
            Size::Whole => {
                notices.push(remark!("mermaid-too-large", limit = limit));
                break;
            }
            Size::WholeUpTo(1..) if !tree.is_folded() || plan.depth.is_some() => Size::WholeUpTo(0),
            _ => smaller(&tree),
        };
        (tree, passed) = (Tree::build(game, &plan)?, Some(limit));
    }
    notices.extend(passed.map(|limit| remark!("mermaid-folded", limit = limit)));

    let is_our_choice = matches!(plan.size, Size::WholeUpTo(_)) && plan.depth.is_none();
    if !is_our_choice || !tree.is_folded() || style.direction == Direction::Right {
        return Ok((tree, style));
    }
    let style = Style { direction: Direction::Down, ..style };
    Ok((for_a_column(game, words, &plan, style)?, style))
}

/// As many levels as leave the text legible: of the moves beside the two lines, or of all calls.
fn for_a_column(game: &dyn Shown, words: &Words, plan: &Plan, style: Style) -> Result<Tree> {
    let build = |view, levels| {
        // A cache hit takes two ways to one position, and the lines alone may not show any.
        let (size, depth) = match view {
            View::Memo if levels >= 2 => (Size::WholeUpTo(0), Some(levels)),
            _ => (Size::Lines(levels), None),
        };
        Tree::build(game, &Plan { view, size, depth, ..plan.clone() })
    };
    let reads = |tree: &Tree| reads_in_a_column(&Scene::new(game, tree, words, style));
    // Alpha-beta's tree has the same nodes as the plain one, which is made without a long search.
    let stand_in = if plan.view == View::AlphaBeta { View::Tree } else { plan.view };
    let mut levels = 0;
    while levels < MOST_LEVELS && reads(&build(stand_in, levels + 1)?) {
        levels += 1;
    }
    loop {
        let tree = build(plan.view, levels)?;
        if levels == 0 || reads(&tree) {
            return Ok(tree);
        }
        levels -= 1;
    }
}

/// What our own layout fits into the room, folded further until Mermaid's layout fits too.
pub(crate) fn fit(
    game: &dyn Shown,
    words: &Words,
    mut plan: Plan,
    style: Style,
    room: (i32, i32),
) -> Result<(Tree, Style)> {
    let (mut tree, style) = super::fold(game, words, &plan, style, room)?;
    while tree.graph.node_count() > 1 {
        let scene = Scene::new(game, &tree, words, style);
        let is_drawn = excess(&scene)?.is_none();
        let (width, height) = if is_drawn { size(&scene) } else { (i32::MAX, 0) };
        if height > room.1 {
            plan.depth = Some(tree.height().saturating_sub(1));
            plan.size = Size::AtMost(tree.graph.node_count());
        } else if width > room.0 {
            plan.size = smaller(&tree);
        } else {
            break;
        }
        tree = Tree::build(game, &plan)?;
    }
    Ok((tree, style))
}

fn smaller(tree: &Tree) -> Size {
    Size::AtMost((tree.graph.node_count() * 7 / 8).clamp(1, MOST_NODES))
}
