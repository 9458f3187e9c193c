//! Part 2: the reader plays.

use crate::error::Result;
use crate::lesson::Sources;
use crate::lesson::block::Block;
use crate::words::say;

pub(super) fn blocks(sources: &Sources) -> Result<Vec<Block>> {
    let (words, game) = (&sources.shown.words, &sources.shown.analysis.game);
    if game.len() == 0 {
        return Ok(vec![Block::Text(say!(words, "try-empty"))]);
    }
    let row = words.label(game.start(), usize::MAX);
    let board = Block::Board(say!(words, "try-on-paper", row = row));
    Ok(vec![Block::Invitation(say!(words, "try-intro")), board])
}
