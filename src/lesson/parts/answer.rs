//! Part 1: the rules, and greedy, recursive and DP play side by side.

use super::traps;
use crate::count::grouped;
use crate::error::Result;
use crate::lesson::block::Block;
use crate::lesson::figures::Card;
use crate::lesson::{PLAYABLE, Sources};
use crate::words::say;

pub(super) fn blocks(sources: &Sources) -> Result<Vec<Block>> {
    let (story, effort) = (&sources.whole, &sources.effort);
    let (words, game) = (&story.words, &story.analysis.game);
    let calls = effort.recursive_work(words);
    let recursive_work = match effort.recursive.count.exact() {
        Some(all) if effort.recursive.measured => {
            let repeats = all as usize - effort.cells;
            say!(
                words,
                "card-recursive-work",
                calls = calls,
                n = repeats,
                repeats = grouped(repeats)
            )
        }
        _ => say!(words, "card-recursive-computed", calls = calls),
    };
    let table_work = say!(words, "card-table-work", cells = effort.table_work(words));
    let cards = vec![
        Card::new(
            words,
            "card-greedy",
            &story.analysis.greedy_line(),
            say!(words, "card-greedy-work"),
        ),
        Card::new(words, "card-recursive", &story.best, recursive_work),
        Card::new(words, "card-table", &story.best, table_work),
    ];
    let mut blocks = vec![
        Block::Text(words.of_game("rules")),
        Block::Text(say!(words, "answer-intro")),
        Block::Cards(cards),
    ];
    if game.len() > PLAYABLE {
        blocks.push(Block::Note(say!(words, "answer-cut", all = words.amount(game.len()))));
    }
    blocks.push(Block::Text(words.join([say!(words, "answer-same-moves"), words.tie_rule()])));
    blocks.extend(traps::tie(words)?);
    Ok(blocks)
}
