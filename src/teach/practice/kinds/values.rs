//! The task of filling in a tree's values, by minimax or expectimax.

use petgraph::graph::NodeIndex;

use crate::error::Result;
use crate::game::{Game, State};
use crate::misconception::Misconception;
use crate::misconception::Misconception::*;
use crate::score::{NodeKind, Player};
use crate::search::Convention;
use crate::teach::practice::figure::{Figure, Levels, Slot, whole_tree};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::tree::{Tree, View, root};
use crate::words::say;

pub(in crate::teach::practice) fn pose(task: &mut Task, game: &dyn Game) -> Result<()> {
    let tree = whole_tree(game, View::Tree, Convention::default())?;
    let mut levels = Levels::of(game, &tree, &task.words);
    if game.properties().has_gains {
        ask_differences(task, game, &tree, &mut levels);
    } else {
        ask_values(task, game, &tree, &mut levels);
    }
    task.figure = Figure::Tree(levels);
    Ok(())
}

/// Asks for each node's running difference, and for each inner node's minimax value.
fn ask_differences(task: &mut Task, game: &dyn Game, tree: &Tree, levels: &mut Levels) {
    let words = task.words.clone();
    task.terms = vec![say!(words, "term-running"), say!(words, "term-final")];
    task.instruction = Some(say!(words, "do-row-values"));
    for (index, node) in tree.graph.node_indices().zip(&mut levels.nodes) {
        let is_root = index == root();
        // A position may occur twice, so a node is named by the moves that lead to it.
        let line = game.follow(&tree.path(index));
        let moves =
            line.iter().map(|ply| game.move_name(&words, ply)).collect::<Vec<_>>().join(" ");
        let id = if is_root { "blank-at-start" } else { "blank-after" };
        let named = |term: &str| say!(words, id, term = term, moves = moves.as_str());

        let term = say!(words, "label-running");
        let slot = if is_root {
            Slot::Given(words.signed(0))
        } else {
            let running = Answer::Number(tree.graph[index].state.running.0);
            let hint = say!(words, "hint-running");
            Slot::Blank(task.ask(Part::new(named(&term), Field::Difference, running, hint)))
        };
        node.slots.push((term, slot));
        if node.kind.is_some() {
            let term = say!(words, "caption-value");
            let part = value_part(named(&term), game, tree, index, say!(words, "hint-final"));
            let part = part.asked_if(is_root, say!(words, "ask-result"));
            node.slots.push((term, Slot::Blank(task.ask(part))));
        }
    }
}

/// Asks for the value of each inner node, by its name.
fn ask_values(task: &mut Task, game: &dyn Game, tree: &Tree, levels: &mut Levels) {
    let words = task.words.clone();
    task.begin_terms_of_a_tree(game);
    task.terms.push(say!(words, "term-value"));
    task.instruction = Some(say!(words, "do-values"));
    for index in tree.graph.node_indices() {
        let node = &levels.nodes[index.index()];
        let Some(kind) = node.kind else { continue };
        let said = |id| say!(words, id, node = node.label.as_str());
        let hint = if kind == NodeKind::Chance { "hint-average" } else { "hint-value" };
        let hint =
            levels.hint_on_children(&words, hint, index.index(), tree.graph[index].state.mover());
        let part = value_part(said("blank-value"), game, tree, index, hint);
        let part = part.asked_if(index == root(), said("ask-value"));
        levels.nodes[index.index()].value = Some(Slot::Blank(task.ask(part)));
    }
}

fn value_part(name: String, game: &dyn Game, tree: &Tree, node: NodeIndex, hint: String) -> Part {
    let state = &tree.graph[node].state;
    let mut part = Part::new(name, Field::Difference, Answer::Number(state.value()), hint);
    if game.properties().has_chance {
        add_expectimax_mistakes(&mut part, game, state);
        return part;
    }
    for mistake in [SwappedRoles, WinningLeaf] {
        part.add_mistake(mistake, Answer::Number(mistaken(tree, node, mistake)));
    }
    part
}

/// Records the answers that common mistakes give at this node, assuming correct values below it.
fn add_expectimax_mistakes(part: &mut Part, game: &dyn Game, state: &State) {
    let choices = game.moves(state.position);
    let values = || choices.iter().map(|choice| game.after(state, choice).value());
    let extremes = values().min().into_iter().chain(values().max());
    if !state.is_chance() {
        return extremes.for_each(|value| part.add_mistake(SwappedRoles, Answer::Number(value)));
    }
    let sum: i128 = values().map(i128::from).sum();
    let count = choices.len() as i128;
    if sum % count == 0 {
        part.add_mistake(PlainAverage, Answer::Number((sum / count) as i64));
    }
    extremes.for_each(|value| part.add_mistake(ChanceChooses, Answer::Number(value)));
}

/// The value that a node gets from someone who makes this mistake throughout.
fn mistaken(tree: &Tree, node: NodeIndex, mistake: Misconception) -> i64 {
    let state = tree.graph[node].state;
    let below = tree.graph.neighbors(node).map(|child| mistaken(tree, child, mistake));
    let picks_lowest = mistake == SwappedRoles && state.mover() == Player::First;
    if picks_lowest { below.min() } else { below.max() }.unwrap_or(state.value())
}
