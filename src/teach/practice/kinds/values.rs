//! Fill in a tree's minimax values.

use petgraph::graph::NodeIndex;

use crate::error::Result;
use crate::game::Shown;
use crate::row::misconception::Misconception;
use crate::row::misconception::Misconception::*;
use crate::score::Player;
use crate::search::Convention;
use crate::teach::practice::figure::{Figure, Levels, Slot, whole_tree};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::tree::{Tree, View, root};
use crate::words::say;

pub(in crate::teach::practice) fn pose(task: &mut Task, game: &dyn Shown) -> Result<()> {
    let (words, has_gains) = (task.words.clone(), game.properties().has_gains);
    task.terms = match has_gains {
        true => vec![say!(words, "term-running"), say!(words, "term-final")],
        false => vec![say!(words, "term-triangles"), say!(words, "term-value")],
    };
    task.instruction = Some(say!(words, if has_gains { "do-row-values" } else { "do-values" }));

    let tree = whole_tree(game, View::Tree, Convention::default())?;
    let mut levels = Levels::of(game, &tree, &words);
    for (index, knot) in tree.graph.node_indices().zip(&mut levels.nodes) {
        let state = tree.graph[index].state;
        // In a row's tree, a position may come twice, so a node is known by the moves to it.
        let line = game.follow(&tree.path(index));
        let path = line.iter().map(|ply| game.move_name(&words, ply)).collect::<Vec<_>>().join(" ");
        let named = |term: &str| match index == root() {
            true => say!(words, "blank-at-start", term = term),
            false => say!(words, "blank-after", term = term, moves = path.as_str()),
        };
        if has_gains {
            let (term, running) = (say!(words, "label-running"), Answer::Number(state.running.0));
            let slot = match index == root() {
                true => Slot::Given(words.signed(0)),
                false => Slot::Blank(task.ask(Part::new(named(&term), Field::Difference, running))),
            };
            knot.slots.push((term, slot));
        }
        if knot.mover.is_none() {
            continue;
        }
        let term = if has_gains { say!(words, "label-final") } else { String::new() };
        let name = match has_gains {
            true => named(&term),
            false => say!(words, "blank-value", node = knot.label.as_str()),
        };
        let mut part = Part::new(name, Field::Difference, Answer::Number(state.final_difference()));
        part.question = (index == root()).then(|| match has_gains {
            true => say!(words, "ask-result"),
            false => say!(words, "ask-value", node = knot.label.as_str()),
        });
        for mistake in [SwappedRoles, WinningLeaf] {
            part.slip(mistake, Answer::Number(mistaken(&tree, index, mistake)));
        }
        knot.slots.push((term, Slot::Blank(task.ask(part))));
    }
    task.figure = Figure::Tree(levels);
    Ok(())
}

/// The value that a node gets from someone who makes this mistake throughout.
fn mistaken(tree: &Tree, node: NodeIndex, mistake: Misconception) -> i64 {
    let state = tree.graph[node].state;
    let below = tree.graph.neighbors(node).map(|child| mistaken(tree, child, mistake));
    let picks_lowest = mistake == SwappedRoles && state.mover == Player::First;
    if picks_lowest { below.min() } else { below.max() }.unwrap_or(state.final_difference())
}
