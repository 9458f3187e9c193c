//! The task of running alpha-beta on a textbook tree: α and β, each node's returned value, and the
//! pruned leaves.

use petgraph::graph::NodeIndex;

use crate::error::Result;
use crate::game::{Game, State};
use crate::misconception::Misconception::*;
use crate::named::Named;
use crate::score::{ByPlayer, Player};
use crate::search::{Convention, Cut, SearchOrder, Window};
use crate::teach::practice::figure::{Figure, FigureNode, Levels, Slot, whole_tree};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::tree::{Entered, Tree, View, root};
use crate::words::{Words, say};

/// The most correct options among which Moodle can split a mark evenly.
const MOST_SHARES: usize = 10;

pub(in crate::teach::practice) fn pose(
    task: &mut Task,
    game: &dyn Game,
    convention: Convention,
) -> Result<()> {
    let words = task.words.clone();
    let cut = convention.cut.name();
    let order = convention.order.name();
    task.begin_terms_of_a_tree(game);
    task.terms.push(say!(words, "term-window"));
    task.terms.push(say!(words, "term-search", cut = cut, order = order));
    task.instruction = Some(say!(words, "do-cuts"));

    let tree = whole_tree(game, View::AlphaBeta, convention)?;
    let mut levels = Levels::of(game, &tree, &words);
    levels.marked = Some(task.ask(unread_leaves(task, game, &levels, convention)?));
    // The root never prunes, so a question about one of its children does not reveal the pruning.
    let is_inner = |&child: &NodeIndex| !game.is_over(tree.graph[child].state.position);
    let asked = in_order(&tree, root(), convention).into_iter().rfind(is_inner).unwrap_or(root());
    for (index, is_finite) in finite_limits(&tree, convention) {
        let state = tree.graph[index].state;
        if game.is_over(state.position) {
            continue;
        }
        let entered = tree.search.as_ref().and_then(|search| search.entered.get(&index)).copied();
        let node = InnerNode {
            levels: &levels,
            index: index.index(),
            state,
            entered,
            is_asked: index == asked,
        };
        let mut limit = |player| {
            let slot = if is_finite[player] {
                Slot::Blank(task.ask(node.limit_part(&words, player)))
            } else {
                Slot::Given(words.limit(Window::OPEN.secured_by(player)))
            };
            (Window::name_for(player).to_owned(), slot)
        };
        let window = Player::BOTH.map(&mut limit);
        let returned = Slot::Blank(task.ask(node.returned_part(&words)));
        let shown = &mut levels.nodes[index.index()];
        shown.slots = window.into();
        shown.value = Some(returned);
    }
    task.figure = Figure::Tree(levels);
    Ok(())
}

struct InnerNode<'a> {
    levels: &'a Levels,
    /// The node's index in [`Levels::nodes`].
    index: usize,
    state: State,
    /// What the search does at the node, or `None` if it is pruned.
    entered: Option<Entered>,
    /// Whether a question bank asks about the node.
    is_asked: bool,
}

impl InnerNode<'_> {
    fn name(&self) -> &str {
        &self.levels.nodes[self.index].label
    }

    /// The hint `if_entered`, or a hint about pruning if the search never reaches the node.
    fn hint(&self, words: &Words, if_entered: String) -> String {
        if self.entered.is_some() {
            return if_entered;
        }
        say!(
            words,
            "hint-entered",
            node = self.name(),
            above = last_entered(self.levels, self.index)
        )
    }

    /// The part that asks for α or β on entering the node.
    fn limit_part(&self, words: &Words, player: Player) -> Part {
        let parent =
            self.levels.parent(self.index).map_or("", |parent| &self.levels.nodes[parent].label);
        let said = |id| {
            let who = words.name(player);
            say!(
                words,
                id,
                limit = Window::name_for(player),
                node = self.name(),
                parent = parent,
                who = who
            )
        };
        let limit = |window: Window| Answer::Number(window.secured_by(player));
        let answer = self.entered.map_or(Answer::Nothing, |entered| limit(entered.window));
        let hint = self.hint(words, said("hint-limit"));
        let part = Part::new(said("blank-limit"), Field::Number, answer, hint);
        let mut part = part.asked_if(self.is_asked, said("ask-limit"));
        if let Some(entered) = self.entered {
            part.add_mistake(
                WindowOnLeaving,
                limit(entered.window.narrowed(self.state.kind, entered.value)),
            );
            part.add_mistake(FreshWindow, limit(Window::OPEN));
        }
        part
    }

    fn returned_part(&self, words: &Words) -> Part {
        let said = |id| say!(words, id, node = self.name());
        let answer = self.entered.map_or(Answer::Nothing, |entered| Answer::Number(entered.value));
        let hint =
            self.levels.hint_on_children(words, "hint-returns", self.index, self.state.mover());
        let part = Part::new(said("blank-returns"), Field::Number, answer, self.hint(words, hint));
        let mut part = part.asked_if(self.is_asked, said("ask-returns"));
        if self.entered.is_some() {
            part.add_mistake(BoundIsValue, Answer::Number(self.state.value()));
        }
        part
    }
}

fn unread_leaves(
    task: &Task,
    game: &dyn Game,
    levels: &Levels,
    convention: Convention,
) -> Result<Part> {
    let words = &task.words;
    let leaves = levels.leaves();
    let option = |leaf: &&FigureNode| {
        say!(words, "option-leaf", n = leaf.columns.end, value = leaf.label.as_str())
    };
    let option_hint = |leaf: &&FigureNode| {
        let id = if leaf.is_pruned { "hint-more-pruned" } else { "hint-read" };
        say!(words, id, n = leaf.columns.end, above = last_entered(levels, leaf.index))
    };
    let field = Field::Many(leaves.iter().map(option).collect());
    let pruned = leaves.iter().filter(|leaf| leaf.is_pruned).count();
    let part =
        Part::new(say!(words, "blank-unread"), field, unread(levels), say!(words, "hint-unread"));
    let is_asked = (1..=MOST_SHARES).contains(&pruned);
    let mut part = part.asked_if(is_asked, say!(words, "ask-unread"));
    part.option_hints = leaves.iter().map(option_hint).collect();

    let cut = if convention.cut == Cut::Ties { Cut::Strict } else { Cut::Ties };
    let other = whole_tree(game, View::AlphaBeta, Convention { cut, ..convention })?;
    part.add_mistake(OtherTieRule, unread(&Levels::of(game, &other, words)));
    Ok(part)
}

fn unread(levels: &Levels) -> Answer {
    let pruned = levels.leaves().into_iter().filter(|leaf| leaf.is_pruned);
    let indices: Vec<usize> = pruned.map(|leaf| leaf.columns.start).collect();
    if indices.is_empty() { Answer::Nothing } else { Answer::Options(indices) }
}

/// The name of the node's nearest ancestor that the search enters.
fn last_entered(levels: &Levels, index: usize) -> &str {
    let above = std::iter::successors(levels.parent(index), |&index| levels.parent(index));
    let entered = above.map(|index| &levels.nodes[index]).find(|node| !node.is_pruned);
    entered.map_or("", |node| &node.label)
}

/// A node's children, in search order.
fn in_order(tree: &Tree, node: NodeIndex, convention: Convention) -> Vec<NodeIndex> {
    let mut children: Vec<_> = tree.children(node).into_iter().map(|(_, child)| child).collect();
    if convention.order == SearchOrder::Right {
        children.reverse();
    }
    children
}

/// Every node, with whether α and β would be finite on entering it. That depends only on the tree's
/// shape, so printing the infinite ones reveals no pruning.
fn finite_limits(tree: &Tree, convention: Convention) -> Vec<(NodeIndex, ByPlayer<bool>)> {
    let mut all = Vec::new();
    let mut waiting = vec![(root(), ByPlayer([false; 2]))];
    while let Some((node, is_finite)) = waiting.pop() {
        all.push((node, is_finite));
        let mover = tree.graph[node].state.mover();
        for (earlier, child) in in_order(tree, node, convention).into_iter().enumerate().rev() {
            let mut below = is_finite;
            below[mover] |= earlier > 0;
            waiting.push((child, below));
        }
    }
    all
}
