//! Run alpha-beta on a textbook's tree: its windows, what each node returns, and its cuts.

use petgraph::graph::NodeIndex;

use crate::error::{Result, fail};
use crate::game::Shown;
use crate::named::Named;
use crate::row::misconception::Misconception::*;
use crate::score::Player;
use crate::search::{Convention, Cut, SearchOrder, Window};
use crate::teach::practice::figure::{Figure, Levels, Slot, whole_tree};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::tree::{Tree, View, root};
use crate::words::say;

/// Moodle knows how to share a mark evenly among up to this many right options.
const MOST_SHARES: usize = 10;

pub(in crate::teach::practice) fn pose(
    task: &mut Task,
    game: &dyn Shown,
    convention: Convention,
) -> Result<()> {
    let words = task.words.clone();
    let (cut, order) = (convention.cut.name(), convention.order.name());
    task.terms = vec![
        say!(words, "term-triangles"),
        say!(words, "term-window"),
        say!(words, "term-search", cut = cut, order = order),
    ];
    task.instruction = Some(say!(words, "do-cuts"));

    let tree = whole_tree(game, View::AlphaBeta, convention)?;
    let mut levels = Levels::of(game, &tree, &words);
    levels.marked = Some(task.ask(unread_leaves(task, game, &levels, convention)?));
    // The root never cuts, so a question about its last child tells nothing about the cuts.
    let asked = in_order(&tree, root(), convention).pop();
    for (index, known) in known_limits(&tree, convention) {
        let (state, knot) = (tree.graph[index].state, &mut levels.nodes[index.index()]);
        if knot.mover.is_none() {
            continue;
        }
        let entered = tree.search.as_ref().and_then(|search| search.entered.get(&index));
        let (node, is_asked) = (knot.label.clone(), Some(index) == asked);
        let limits = |window: Window| [window.alpha, window.beta];
        for (side, limit) in ["α", "β"].into_iter().enumerate() {
            let open = limits(Window::OPEN)[side];
            if !known[side] {
                knot.slots.push((limit.to_owned(), Slot::Given(words.limit(open))));
                continue;
            }
            let said = |id| say!(words, id, limit = limit, node = node.as_str());
            let answer =
                entered.map_or(Answer::Nothing, |it| Answer::Number(limits(it.window)[side]));
            let mut part = Part::new(said("blank-limit"), Field::Number, answer);
            part.question = is_asked.then(|| said("ask-limit"));
            if let Some(entered) = entered {
                let on_leaving = entered.window.narrowed(state.mover, entered.value);
                part.slip(WindowOnLeaving, Answer::Number(limits(on_leaving)[side]));
                part.slip(FreshWindow, Answer::Number(open));
            }
            knot.slots.push((limit.to_owned(), Slot::Blank(task.ask(part))));
        }
        let said = |id| say!(words, id, node = node.as_str());
        let answer = entered.map_or(Answer::Nothing, |entered| Answer::Number(entered.value));
        let mut part = Part::new(said("blank-returns"), Field::Number, answer);
        part.question = is_asked.then(|| said("ask-returns"));
        if entered.is_some() {
            part.slip(CutIsValue, Answer::Number(state.final_difference()));
        }
        knot.slots.push(("↑".to_owned(), Slot::Blank(task.ask(part))));
    }
    task.figure = Figure::Tree(levels);
    Ok(())
}

fn unread_leaves(
    task: &Task,
    game: &dyn Shown,
    levels: &Levels,
    convention: Convention,
) -> Result<Part> {
    let (words, leaves) = (&task.words, levels.leaves());
    let unread = |levels: &Levels| -> Vec<usize> {
        let skipped = levels.leaves().into_iter().filter(|leaf| leaf.is_skipped);
        skipped.map(|leaf| leaf.columns.start).collect()
    };
    let places = unread(levels);
    if places.is_empty() {
        fail!("task-no-cut");
    }
    let options = leaves
        .iter()
        .map(|leaf| say!(words, "option-leaf", n = leaf.columns.end, value = leaf.label.as_str()));
    let question = (places.len() <= MOST_SHARES).then(|| say!(words, "ask-unread"));
    let (field, answer) = (Field::Many(options.collect()), Answer::Options(places));
    let mut part = Part { question, ..Part::new(say!(words, "blank-unread"), field, answer) };

    let cut = if convention.cut == Cut::Ties { Cut::Strict } else { Cut::Ties };
    let other = whole_tree(game, View::AlphaBeta, Convention { cut, ..convention })?;
    part.slip(OtherTieRule, Answer::Options(unread(&Levels::of(game, &other, words))));
    Ok(part)
}

/// A node's children, as the search gets to them.
fn in_order(tree: &Tree, node: NodeIndex, convention: Convention) -> Vec<NodeIndex> {
    let mut children: Vec<_> = tree.children(node).into_iter().map(|(_, child)| child).collect();
    if convention.order == SearchOrder::Right {
        children.reverse();
    }
    children
}

/// Every node, with whether α and β would be finite on entering it. That follows from the tree's
/// shape alone, so printing the infinite ones gives no cut away.
fn known_limits(tree: &Tree, convention: Convention) -> Vec<(NodeIndex, [bool; 2])> {
    let (mut all, mut waiting) = (Vec::new(), vec![(root(), [false; 2])]);
    while let Some((node, known)) = waiting.pop() {
        all.push((node, known));
        let side = usize::from(tree.graph[node].state.mover == Player::Second);
        for (earlier, child) in in_order(tree, node, convention).into_iter().enumerate().rev() {
            let mut known = known;
            known[side] |= earlier > 0;
            waiting.push((child, known));
        }
    }
    all
}
