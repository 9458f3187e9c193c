//! Part 3: greedy's first mistake, the two lines, and every matchup.

use super::traps;
use crate::error::Result;
use crate::lesson::Sources;
use crate::lesson::block::Block;
use crate::lesson::figures::Chart;
use crate::words::say;

pub(super) fn blocks(sources: &Sources) -> Result<Vec<Block>> {
    let story = &sources.whole;
    let (words, game) = (&story.words, &story.analysis.game);
    let verdict = match story.mistake {
        Some(mistake) => {
            let position = words.position(mistake.turn.position());
            say!(words, "greedy-first-mistake", turn = mistake.turn.number, position = position)
        }
        None => say!(words, "greedy-no-mistake"),
    };
    let mut blocks = vec![Block::Text(words.join([words.of_game("greedy"), verdict]))];
    blocks.extend(story.mistake_blocks()?);
    if game.len() > 0 {
        blocks.push(Block::Heading(say!(words, "lines-name")));
        if !game.rules.is_pile() {
            blocks.push(Block::Text(say!(words, "greedy-running")));
            blocks.push(Block::Chart(Chart::of_lines(story)));
        }
        blocks.extend(story.lines_blocks());
    }
    blocks.extend(traps::larger_end(words)?);
    blocks.push(Block::Heading(say!(words, "matchups-name")));
    blocks.extend(story.matchup_blocks());
    blocks.extend(traps::counter(words)?);
    blocks.extend(traps::parity(words)?);
    Ok(blocks)
}
