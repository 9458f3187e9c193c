//! The task of passing tuples up a tree that has a payoff for each player.

use petgraph::graph::NodeIndex;

use crate::error::Result;
use crate::game::Game;
use crate::search::Convention;
use crate::teach::practice::figure::{Figure, Levels, Slot, whole_tree};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::tree::{View, root};
use crate::words::say;

/// Asks for each player's payoff at each inner node.
pub(in crate::teach::practice) fn pose(task: &mut Task, game: &dyn Game) -> Result<()> {
    let words = task.words.clone();
    let tree = whole_tree(game, View::Tree, Convention::default())?;
    let mut levels = Levels::of(game, &tree, &words);
    task.terms = vec![say!(words, "term-payoffs"), say!(words, "rules-first-move")];
    task.instruction = Some(say!(words, "do-payoffs"));

    let is_inner = |&node: &NodeIndex| !game.is_over(tree.graph[node].state.position);
    for node in tree.graph.node_indices().filter(is_inner) {
        let state = &tree.graph[node].state;
        let hint = if state.is_chance() { "hint-average" } else { "hint-payoffs" };
        let hint = levels.hint_on_children(&words, hint, node.index(), state.seat());
        let figure = &mut levels.nodes[node.index()];
        for seat in words.stakes.seats() {
            let who = words.name(seat);
            let said = |id| say!(words, id, who = who, node = figure.label.as_str());
            let payoff = Answer::Number(game.payoffs(state).of(seat));
            let part = Part::new(said("blank-payoff"), Field::Number, payoff, hint.clone());
            let blank = Slot::Blank(task.ask(part.asked_if(node == root(), said("ask-payoff"))));
            figure.slots.push((who.to_owned(), blank));
        }
        figure.mover = Some(match state.player() {
            Some(seat) => say!(words, "caption-moves", who = words.name(seat)),
            None => say!(words, "caption-chance"),
        });
    }
    task.figure = Figure::Tree(levels);
    Ok(())
}
