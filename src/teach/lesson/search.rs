//! The short lesson of any other game: rules, play, minimax and alpha-beta.

use std::collections::VecDeque;

use super::block::Block;
use super::{Lesson, LessonPart, Overview, PartName};
use crate::count::Count;
use crate::named::Named;
use crate::search::Cut;
use crate::search::steps::Method;
use crate::words::say;

const SUMS_SHOWN: usize = 4;

pub(super) fn lesson(overview: &Overview, cut: Cut) -> Lesson {
    let Overview { game, words, .. } = overview;
    let name = name(overview);
    let mut cost = vec![overview.work_block()];
    cost.extend(game.shortcut(words).map(Block::Text));
    let has_chance = game.properties().has_chance;
    let parts = [
        (PartName::Play, Block::play(*game, words, &name)),
        (PartName::Tree, tree(overview, &name)),
        if has_chance {
            (PartName::Chance, chance(overview))
        } else {
            (PartName::AlphaBeta, alphabeta(overview, cut))
        },
        (PartName::Cost, cost),
    ];
    let title =
        say!(words, if has_chance { "search-title-chance" } else { "search-title" }, row = name);
    Lesson {
        title: words.voice.title.clone().unwrap_or(title),
        summary: game.rules(words).unwrap_or_default(),
        parts: parts.map(|(name, blocks)| LessonPart::new(words, name, blocks)).into(),
    }
}

/// What the lesson calls the game. The name of a root says nothing of it.
fn name(Overview { game, words, .. }: &Overview) -> String {
    if game.appearance().names_nodes {
        say!(words, "search-this-tree")
    } else {
        game.phrase(words, game.start())
    }
}

fn tree(Overview { game, words, minimax, .. }: &Overview, name: &str) -> Vec<Block> {
    let mut intro = vec![say!(words, "tree-intro"), words.counted("tree-size", minimax.calls())];
    intro.extend(game.key_to_moves(words));
    let verdict = words.verdict(game.opening().final_difference());
    let root = say!(words, "tree-root", row = name, verdict = verdict);
    vec![
        Block::Text(words.join(intro)),
        Block::Text(words.join([say!(words, "tree-minimax"), root])),
        Block::Pane(Method::Minimax),
    ]
}

/// The sums of the chance nodes that are nearest to the top.
fn chance(overview: &Overview) -> Vec<Block> {
    let Overview { game, words, .. } = overview;
    let mut sums = Vec::new();
    let mut waiting = VecDeque::from([game.opening()]);
    while let Some(state) = waiting.pop_front().filter(|_| sums.len() < SUMS_SHOWN) {
        waiting
            .extend(game.choices(state.position).iter().map(|choice| game.after(&state, choice)));
        if let Some(sum) = state.is_chance.then(|| game.weighted_sum(words, &state)).flatten() {
            let name = game.phrase(words, state.position);
            sums.push(Block::Text(format!(
                "{name} = {sum} = {}",
                words.number(state.final_difference())
            )));
        }
    }
    let mut blocks = vec![Block::Text(say!(words, "search-chance"))];
    blocks.extend(sums);
    blocks.push(Block::Text(overview.why_no_cuts()));
    blocks
}

fn alphabeta(overview: &Overview, cut: Cut) -> Vec<Block> {
    let words = &overview.words;
    let mut blocks = vec![Block::Text(say!(words, "search-alphabeta", cut = cut.name()))];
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
