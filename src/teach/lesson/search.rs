//! The short lesson of any other game: rules, play, minimax and alpha-beta.

use super::block::Block;
use super::{Lesson, LessonPart, Overview, PartName};
use crate::count::Count;
use crate::named::Named;
use crate::search::Cut;
use crate::search::steps::Method;
use crate::words::say;

pub(super) fn lesson(overview: &Overview, cut: Cut) -> Lesson {
    let Overview { game, words, .. } = overview;
    let name = name(overview);
    let mut cost = vec![overview.work_block()];
    cost.extend(game.shortcut(words).map(Block::Text));
    let parts = [
        (PartName::Play, Block::play(*game, words, &name)),
        (PartName::Tree, tree(overview, &name)),
        (PartName::AlphaBeta, alphabeta(overview, cut)),
        (PartName::Cost, cost),
    ];
    Lesson {
        title: words.voice.title.clone().unwrap_or_else(|| say!(words, "search-title", row = name)),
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
