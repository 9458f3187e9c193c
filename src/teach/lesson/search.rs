//! The short lesson for a game without gains: play, minimax, alpha-beta pruning, and a part for
//! each special feature that it has.

use std::collections::VecDeque;

use super::block::Block;
use super::{Dependence, Lesson, LessonPart, Overview, PartName, lookahead};
use crate::count::Count;
use crate::game::{Game, Topic};
use crate::named::Named;
use crate::search::SearchOrder;
use crate::search::steps::Method;
use crate::words::{Words, say};

const SUMS_SHOWN: usize = 4;

pub(super) fn lesson(overview: &Overview) -> Lesson {
    let Overview { game, words, .. } = overview;
    let has_chance = game.properties().has_chance;
    let has_tuples = words.stakes.has_tuples();
    let name = name(overview);
    let mut cost = vec![overview.work_block()];
    cost.extend(game.about(words, Topic::Shortcut).map(Block::Text));
    let parts = [
        (PartName::Play, Some(Block::play(*game, words, &name))),
        (PartName::Tree, Some(tree(*game, words, &name))),
        (PartName::Chance, has_chance.then(|| chance(overview))),
        (PartName::Payoffs, has_tuples.then(|| payoffs(overview))),
        (PartName::AlphaBeta, (!has_tuples).then(|| alphabeta(overview))),
        (PartName::Unknown, unknown(overview)),
        (PartName::Lookahead, looking_ahead(overview)),
        (PartName::Cost, (!has_tuples).then_some(cost)),
    ];
    let part = |(name, blocks): (_, Option<_>)| Some(LessonPart::new(words, name, blocks?));
    let title = say!(words, "search-title", method = Method::Minimax.name_in(*game), row = name);
    let value = game
        .unknown()
        .map(|it| say!(words, "unknown-here", name = it.name(), value = words.number(it.value())));
    Lesson {
        title: words.voice.title.clone().unwrap_or(title),
        summary: words.join(game.about(words, Topic::Rules).into_iter().chain(value)),
        parts: parts.into_iter().filter_map(part).collect(),
    }
}

/// What the lesson calls the game. A textbook tree is not called by its root's name, which says
/// nothing about it.
fn name(Overview { game, words, .. }: &Overview) -> String {
    if game.appearance().names_nodes {
        say!(words, "search-this-tree")
    } else {
        game.phrase(words, game.start())
    }
}

/// The part on minimax, for the game called `name`.
pub(super) fn tree(game: &dyn Game, words: &Words, name: &str) -> Vec<Block> {
    let nodes = game.tree_size(game.start()).calls();
    let mut intro = vec![say!(words, "tree-intro"), words.counted("tree-size", nodes)];
    intro.extend(game.about(words, Topic::MoveLegend));
    let verdict = words.verdict(game.payoffs(&game.opening()));
    let root = say!(words, "tree-root", row = name, verdict = verdict);
    vec![
        Block::Text(words.join(intro)),
        Block::Text(words.join([
            say!(words, if words.stakes.has_tuples() { "tree-payoffs" } else { "tree-minimax" }),
            root,
        ])),
        Block::Pane(Method::Minimax),
    ]
}

/// The calculations for the chance nodes that are nearest to the root.
fn chance(overview: &Overview) -> Vec<Block> {
    let Overview { game, words, .. } = overview;
    let mut sums = Vec::new();
    let mut waiting = VecDeque::from([game.opening()]);
    while let Some(state) = waiting.pop_front().filter(|_| sums.len() < SUMS_SHOWN) {
        waiting.extend(game.moves(state.position).iter().map(|choice| game.after(&state, choice)));
        if let Some(sum) = state.is_chance().then(|| game.weighted_sum(words, &state)).flatten() {
            let name = game.phrase(words, state.position);
            sums.push(Block::Text(format!(
                "{name} = {sum} = {}",
                words.signed(game.payoffs(&state))
            )));
        }
    }
    let mut blocks = vec![Block::Text(say!(words, "search-chance"))];
    blocks.extend(sums);
    blocks
}

/// How a game with a payoff for each player differs from a zero-sum one.
fn payoffs(Overview { game, words, .. }: &Overview) -> Vec<Block> {
    let ties = game.indifference_note(words).unwrap_or_else(|| say!(words, "search-payoffs-ties"));
    [say!(words, "search-payoffs"), ties, say!(words, "search-payoffs-no-pruning")]
        .map(Block::Text)
        .into()
}

fn alphabeta(overview: &Overview) -> Vec<Block> {
    let cut = overview.convention.cut;
    let words = &overview.words;
    let mut blocks = vec![Block::Text(say!(words, "search-alphabeta", cut = cut.name()))];
    blocks.extend(overview.pruning_with_chance().map(Block::Text));
    let order = overview.convention.order;
    if order != SearchOrder::default() {
        blocks.push(Block::Text(say!(words, "search-order", order = order.name())));
    }
    if let Some(work) = overview.alphabeta {
        let all = overview.minimax.leaves.to_string();
        let sentences = if work.cuts == Count::ZERO {
            vec![say!(words, "search-no-cut")]
        } else {
            let read = say!(words, "search-read", read = work.leaves.to_string(), all = all);
            vec![say!(words, "search-bounds"), read]
        };
        blocks.push(Block::Text(words.join(sentences)));
        blocks.push(Block::Pane(Method::AlphaBeta));
    }
    blocks
}

fn unknown(Overview { game, words, convention, .. }: &Overview) -> Option<Vec<Block>> {
    let dependence = Dependence::new(*game, game.unknown()?, words, *convention);
    let intro = Block::Text(say!(words, "search-unknown", name = dependence.name));
    Some(
        [intro]
            .into_iter()
            .chain(dependence.blocks())
            .chain([Block::Watch(Method::AlphaBeta)])
            .collect(),
    )
}

fn looking_ahead(Overview { game, words, convention, .. }: &Overview) -> Option<Vec<Block>> {
    let intro = words.join([say!(words, "search-lookahead"), game.about(words, Topic::Estimate)?]);
    Some(vec![
        Block::Text(intro),
        lookahead::comparison(*game, words, *convention)?,
        lookahead::invitation(*game)?,
    ])
}
