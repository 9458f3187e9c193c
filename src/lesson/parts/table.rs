//! Part 6: the table, its two fill orders, and the version in one array.

use super::traps;
use crate::error::Result;
use crate::lesson::Sources;
use crate::lesson::block::Block;
use crate::lesson::figures::{Listing, Method, TableFigure};
use crate::scene::sheet::Sheet;
use crate::words::say;

pub(super) fn blocks(sources: &Sources) -> Result<Vec<Block>> {
    let (words, analysis) = (&sources.shown.words, sources.shown.analysis);
    let (game, sheet) = (&analysis.game, Sheet { analysis, words });
    let mut blocks = vec![
        Block::Text(words.join([say!(words, "table-intro"), sheet.meaning(), sheet.answer()])),
        Block::Text(say!(words, if game.rules.both_ends { "table-orders" } else { "table-order" })),
    ];
    if game.len() > 0 {
        blocks.push(Block::Invitation(say!(words, "table-invitation")));
        blocks.push(Block::Table(TableFigure::new(&sheet)));
    }
    blocks.extend(traps::top_down(words)?);
    if game.rules.classic {
        blocks.push(Block::Heading(say!(words, "code-name")));
        blocks.push(Block::Listings(Listing::of(words, &[Method::Table])));
        blocks.push(Block::Text(say!(words, "table-one-array")));
        blocks.push(Block::Listings(Listing::of(words, &[Method::Rolling])));
    }
    Ok(blocks)
}
