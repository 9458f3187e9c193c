//! Run alpha-beta on a textbook's tree: its windows, what each node returns, and its cuts.

use petgraph::graph::NodeIndex;

use crate::error::{Result, fail};
use crate::game::{Shown, State};
use crate::named::Named;
use crate::row::misconception::Misconception::*;
use crate::score::{ByPlayer, Player};
use crate::search::{Convention, Cut, SearchOrder, Window};
use crate::teach::practice::figure::{Figure, Levels, Slot, whole_tree};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::tree::{Entered, Tree, View, root};
use crate::words::{Words, say};

/// Moodle knows how to share a mark evenly among up to this many right options.
const MOST_SHARES: usize = 10;

pub(in crate::teach::practice) fn pose(
    task: &mut Task,
    game: &dyn Shown,
    convention: Convention,
) -> Result<()> {
    let words = task.words.clone();
    let cut = convention.cut.name();
    let order = convention.order.name();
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
    for (index, is_finite) in finite_limits(&tree, convention) {
        let state = tree.graph[index].state;
        if game.is_over(state.position) {
            continue;
        }
        let entered = tree.search.as_ref().and_then(|search| search.entered.get(&index)).copied();
        let shown = &mut levels.nodes[index.index()];
        let node =
            InnerNode { name: shown.label.clone(), state, entered, is_asked: Some(index) == asked };
        for player in Player::BOTH {
            let slot = if is_finite[player] {
                Slot::Blank(task.ask(node.limit_part(&words, player)))
            } else {
                Slot::Given(words.limit(Window::OPEN.secured_by(player)))
            };
            shown.slots.push((Window::name_for(player).to_owned(), slot));
        }
        shown.slots.push(("↑".to_owned(), Slot::Blank(task.ask(node.returned_part(&words)))));
    }
    task.figure = Figure::Tree(levels);
    Ok(())
}

struct InnerNode {
    name: String,
    state: State,
    /// `None` if the search skips it.
    entered: Option<Entered>,
    /// Whether a bank asks about it.
    is_asked: bool,
}

impl InnerNode {
    /// One player's end of the window, as the node is entered.
    fn limit_part(&self, words: &Words, player: Player) -> Part {
        let said =
            |id| say!(words, id, limit = Window::name_for(player), node = self.name.as_str());
        let limit = |window: Window| Answer::Number(window.secured_by(player));
        let answer = self.entered.map_or(Answer::Nothing, |entered| limit(entered.window));
        let mut part = Part::new(said("blank-limit"), Field::Number, answer);
        part.question = self.is_asked.then(|| said("ask-limit"));
        if let Some(entered) = self.entered {
            part.slip(
                WindowOnLeaving,
                limit(entered.window.narrowed(self.state.mover, entered.value)),
            );
            part.slip(FreshWindow, limit(Window::OPEN));
        }
        part
    }

    fn returned_part(&self, words: &Words) -> Part {
        let said = |id| say!(words, id, node = self.name.as_str());
        let answer = self.entered.map_or(Answer::Nothing, |entered| Answer::Number(entered.value));
        let mut part = Part::new(said("blank-returns"), Field::Number, answer);
        part.question = self.is_asked.then(|| said("ask-returns"));
        if self.entered.is_some() {
            part.slip(CutIsValue, Answer::Number(self.state.final_difference()));
        }
        part
    }
}

fn unread_leaves(
    task: &Task,
    game: &dyn Shown,
    levels: &Levels,
    convention: Convention,
) -> Result<Part> {
    let words = &task.words;
    let leaves = levels.leaves();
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
    let field = Field::Many(options.collect());
    let answer = Answer::Options(places);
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
fn finite_limits(tree: &Tree, convention: Convention) -> Vec<(NodeIndex, ByPlayer<bool>)> {
    let mut all = Vec::new();
    let mut waiting = vec![(root(), ByPlayer([false; 2]))];
    while let Some((node, is_finite)) = waiting.pop() {
        all.push((node, is_finite));
        let mover = tree.graph[node].state.mover;
        for (earlier, child) in in_order(tree, node, convention).into_iter().enumerate().rev() {
            let mut below = is_finite;
            below[mover] |= earlier > 0;
            waiting.push((child, below));
        }
    }
    all
}
