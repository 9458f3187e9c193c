//! The data that the page's scripts follow: every position, move, step and sentence.
//! `templates/lesson/scripts/types.d.ts` describes the same shape from the other side.
//!
//! Numbers of the row travel as text, because JavaScript would round them.

use std::collections::BTreeMap;

use petgraph::Direction::Incoming;
use petgraph::graph::NodeIndex;
use serde_json::{Value, json};

use super::Story;
use super::figures::tile_text;
use super::parts::lesson_tree;
use crate::count::grouped;
use crate::error::Result;
use crate::game::{Move, Player, Running, Span};
use crate::named::Named;
use crate::play::greedy;
use crate::scene::{Scene, Style};
use crate::solve::calls::{self, Event};
use crate::solve::{Order, Solver, Table};
use crate::tree::{Branching, Request, Size, Tree, View, Visit};
use crate::words::say;

/// The most calls that can be stepped through: enough for the cache on 20 numbers.
const CALLS_SHOWN: usize = 400;

pub(super) fn position_id(span: Span) -> String {
    if span.is_empty() { "end".to_owned() } else { format!("{}-{}", span.start(), span.end()) }
}

pub(super) fn data(story: &Story) -> Result<Value> {
    let (analysis, words, game) = (story.analysis, &story.words, &story.analysis.game);
    let tree = lesson_tree(analysis)?;
    let scene = Scene::new(&tree, words, Style::default());
    let merged = Tree::build(analysis, &Request::new(View::Dag, Size::PICTURE))?;
    let ending = |difference| json!({"text": words.winner(difference), "role": scene.ending(difference).class()});
    Ok(json!({
        "start": position_id(game.start()),
        "scored": !game.rules.is_pile(),
        "tiles": (0..game.len()).map(|place| tile_text(words, place)).collect::<Value>(),
        "terms": scene.terms,
        "endings": {"behind": ending(-1), "level": ending(0), "ahead": ending(1)},
        "positions": positions(story, &scene),
        "tree": tree_nodes(&tree),
        "backups": backups(&scene),
        "triangle": merged.graph.node_weights().map(|node| position_id(node.span)).collect::<Value>(),
        "calls": {"recursive": call_steps(story, false), "memo": call_steps(story, true)},
        "orders": Order::ALL.iter().map(|&order| (order.name(), fill_steps(story, order))).collect::<Value>(),
    }))
}

fn positions(story: &Story, scene: &Scene) -> BTreeMap<String, Value> {
    let (analysis, words, game) = (story.analysis, &story.words, &story.analysis.game);
    let node = |span| Branching::node(analysis, span, Player::First, Running::default());
    let branching = Branching::new(analysis, View::Tree, node(game.start()));
    let paths = paths_from_the_start(story);
    let position = |span: Span| {
        let moves: Vec<Move> = game.moves(span).collect();
        let place_of = |choice: Option<Move>| moves.iter().position(|other| Some(*other) == choice);
        let below = moves.iter().map(|choice| branching.size(&node(choice.rest))).sum();
        let mut position = json!({
            "label": scene.position_label(&node(span)),
            "toGo": analysis.to_go(span).0.to_string(),
            "moves": moves.iter().map(|choice| one_move(story, scene, span, choice)).collect::<Value>(),
        });
        if !span.is_empty() {
            let (name, shown) = (words.cell_name(span), words.position(span));
            let (call, value) = (words.call_name(span), words.value(analysis.to_go(span).0));
            let step = |id| {
                say!(
                    words,
                    id,
                    call = call.clone(),
                    position = shown.clone(),
                    value = value.clone()
                )
            };
            let count = paths[span];
            position["optimal"] = json!(place_of(analysis.best_move(span)));
            position["greedy"] = json!(place_of(greedy(game, span)));
            position["folded"] = json!(scene.folded_label(below));
            position["cell"] = json!({
                "name": name,
                "value": value,
                "formula": words.formula(analysis, span),
                "link": say!(words, "link-stands-for", cell = name.clone(), position = shown.clone(), n = count, shown = grouped(count)),
            });
            position["call"] = json!({
                "name": call,
                "call": step("step-call"),
                "again": step("step-again"),
                "base": step("step-base"),
                "hit": step("step-hit"),
                "return": say!(words, "step-return", call = call.clone(), working = words.working(analysis, span)),
            });
        }
        (position_id(span), position)
    };
    game.positions().chain([Span::default()]).map(position).collect()
}

fn one_move(story: &Story, scene: &Scene, span: Span, choice: &Move) -> Value {
    let words = &story.words;
    json!({
        "to": position_id(choice.rest),
        "gain": choice.gain.to_string(),
        "tiles": [choice.taken.start(), choice.taken.end()],
        "button": say!(words, "take", taking = words.taking(choice)),
        "label": Player::BOTH.map(|mover| scene.edge_label(Some(mover), choice)),
        "said": Player::BOTH.map(|mover| words.takes(mover, choice)),
        "best": story.analysis.cost(span, choice) == 0,
        "grade": words.grade(story.analysis, span, choice),
    })
}

/// How many nodes of the whole tree stand for each position.
fn paths_from_the_start(story: &Story) -> Table<usize> {
    let game = &story.analysis.game;
    let mut paths = Table::new(game);
    paths[game.start()] = 1;
    for span in game.positions().collect::<Vec<_>>().into_iter().rev() {
        game.moves(span).for_each(|choice| paths[choice.rest] += paths[span]);
    }
    paths
}

/// The drawn nodes, in the order of the picture's elements.
fn tree_nodes(tree: &Tree) -> Value {
    let graph = &tree.graph;
    let node = |index: NodeIndex| {
        let node = &graph[index];
        json!({
            "position": position_id(node.span),
            "parent": graph.neighbors_directed(index, Incoming).next().map(|parent| parent.index()),
            "mover": node.mover as usize,
            "running": node.running.0.to_string(),
        })
    };
    graph.node_indices().map(node).collect()
}

/// One step for all the forced last moves, then one for each other node, from the deepest up.
fn backups(scene: &Scene) -> Value {
    let (tree, words, graph) = (scene.tree, &scene.words, &scene.tree.graph);
    let is_forced =
        |visit: &Visit| graph[visit.node].span.len() == 1 && !tree.hidden.contains_key(&visit.node);
    let (forced, mut order): (Vec<_>, Vec<_>) =
        tree.walk().filter(|visit| !graph[visit.node].span.is_empty()).partition(is_forced);
    order.sort_by_key(|visit| std::cmp::Reverse(visit.depth));
    let result = |index: NodeIndex| match graph[index] {
        node if words.game.rules.is_pile() => words.winner(node.final_difference()),
        node => words.signed(node.final_difference()),
    };
    let step = |visit: &Visit| {
        let (node, children) = (&graph[visit.node], tree.children(visit.node));
        let id = match (children.len(), node.mover) {
            _ if tree.hidden.contains_key(&visit.node) => "backup-folded",
            (1, _) => "backup-only",
            (_, Player::First) => "backup-highest",
            (_, Player::Second) => "backup-lowest",
        };
        let options: Vec<_> = children.iter().map(|&(_, child)| result(child)).collect();
        let (position, who) = (words.position(node.span), words.name(node.mover));
        let options = options.join(&say!(words, "list-comma"));
        let text = say!(
            words,
            id,
            position = position,
            who = who,
            options = options,
            result = result(visit.node)
        );
        json!({"nodes": [visit.node.index()], "text": text})
    };
    let nodes: Vec<_> = forced.iter().map(|visit| visit.node.index()).collect();
    let first =
        (!nodes.is_empty()).then(|| json!({"nodes": nodes, "text": say!(words, "backup-forced")}));
    first.into_iter().chain(order.iter().map(step)).collect()
}

/// Each step is a position, an event, the depth of the call, and the calls and hits so far.
fn call_steps(story: &Story, cached: bool) -> Value {
    let (words, game) = (&story.words, &story.analysis.game);
    let (mut steps, mut seen) = (Vec::new(), Table::new(game));
    let (mut depth, mut count, mut hits, mut cut) = (0, 0, 0, None);
    for step in calls::steps(game, game.start(), cached) {
        let is_base = step.span.len() == 1;
        if step.event != Event::Return && count == CALLS_SHOWN {
            cut = Some(say!(words, "step-cut", n = CALLS_SHOWN));
            break;
        }
        count += usize::from(step.event != Event::Return);
        hits += usize::from(step.event == Event::Hit);
        depth -= usize::from(step.event == Event::Return);
        let event = match step.event {
            Event::Call if std::mem::replace(&mut seen[step.span], true) => "again",
            Event::Call => "call",
            Event::Hit => "hit",
            Event::Return if is_base => "base",
            Event::Return => "return",
        };
        steps.push(json!([position_id(step.span), event, depth, count, hits]));
        depth += usize::from(step.event == Event::Call);
    }
    json!({"steps": steps, "cut": cut})
}

/// Each step is a position, and the place of the one array that it overwrites.
fn fill_steps(story: &Story, order: Order) -> Value {
    let game = &story.analysis.game;
    let mut steps = Vec::new();
    order.visit(game, |span| {
        let slot = if order == Order::Rows { span.end() - 1 } else { span.start() };
        steps.push(json!([
            position_id(span),
            game.rules.solvers.contains(&Solver::RollingRows).then_some(slot)
        ]));
    });
    steps.into()
}
