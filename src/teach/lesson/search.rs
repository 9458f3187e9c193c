//! The short lesson of any other game: rules, play, minimax and alpha-beta.

use super::block::Block;
use super::{Lesson, Overview, Part, PartName};
use crate::named::Named;
use crate::search::Cut;
use crate::search::steps::Method;
use crate::words::say;

pub(super) fn lesson(overview: &Overview, cut: Cut) -> Lesson {
    let (game, words) = (overview.game, &overview.words);
    let (position, verdict) =
        (game.phrase(words, game.start()), words.verdict(game.opening().final_difference()));
    let row =
        if game.appearance().names_nodes { say!(words, "search-this-tree") } else { position };
    let text = |sentences: Vec<String>| Block::Text(words.join(sentences));

    let size = words.counted("tree-size", overview.minimax.calls());
    let tree = vec![
        text(
            [say!(words, "tree-intro"), size].into_iter().chain(game.key_to_moves(words)).collect(),
        ),
        text(vec![
            say!(words, "tree-minimax"),
            say!(words, "tree-root", row = row.clone(), verdict = verdict),
        ]),
        Block::Pane(Method::Minimax),
    ];
    let mut alphabeta = vec![Block::Text(say!(words, "search-alphabeta", cut = cut.name()))];
    if let Some(work) = overview.alphabeta {
        let [read, all] = [work.leaves, overview.minimax.leaves].map(|count| count.to_string());
        alphabeta.push(text(vec![
            say!(words, "search-bounds"),
            say!(words, "search-read", read = read, all = all),
        ]));
        alphabeta.push(Block::Pane(Method::AlphaBeta));
    }
    let parts = [
        (PartName::Play, vec![Block::play(game, words, &row)]),
        (PartName::Tree, tree),
        (PartName::AlphaBeta, alphabeta),
        (
            PartName::Cost,
            [overview.work_block()]
                .into_iter()
                .chain(game.shortcut(words).map(Block::Text))
                .collect(),
        ),
    ];
    Lesson {
        title: words.voice.title.clone().unwrap_or_else(|| say!(words, "search-title", row = row)),
        summary: game.rules(words).unwrap_or_default(),
        parts: parts.map(|(name, blocks)| Part::new(words, name, blocks)).into(),
    }
}
