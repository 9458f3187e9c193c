//! Part 4: the game tree, and how values come up from its leaves.

use super::traps;
use crate::error::Result;
use crate::lesson::Sources;
use crate::lesson::block::Block;
use crate::lesson::figures::Figure;
use crate::play::Analysis;
use crate::tree::{Request, Size, Tree, View};
use crate::words::say;

/// The tree of four numbers fits the page. Larger ones are folded, and open on demand.
const SIZE: Size = Size::WholeUpTo(31);

pub(in crate::lesson) fn lesson_tree(analysis: &Analysis) -> Result<Tree> {
    Tree::build(analysis, &Request::new(View::Tree, SIZE))
}

pub(super) fn blocks(sources: &Sources) -> Result<Vec<Block>> {
    let (words, analysis) = (&sources.shown.words, sources.shown.analysis);
    let tree = lesson_tree(analysis)?;
    let size = say!(
        words,
        "tree-size",
        n = tree.whole_size.exact().unwrap_or(0),
        shown = tree.whole_size.to_string()
    );
    let (row, verdict) = (words.position(analysis.game.start()), words.verdict(analysis.value()));
    let root = say!(words, "tree-root", row = row, verdict = verdict);
    let mut blocks = vec![
        Block::Text(words.join([say!(words, "tree-intro"), size])),
        Block::Text(words.join([say!(words, "tree-minimax"), root])),
    ];
    if tree.is_folded() {
        blocks.push(Block::Invitation(say!(words, "tree-folded")));
    }
    blocks.push(Block::Tree(Figure::new(analysis, words, &tree, SIZE)?));
    blocks.extend(traps::winning_leaf(words)?);
    Ok(blocks)
}
