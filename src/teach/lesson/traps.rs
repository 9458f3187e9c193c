//! The mistakes that learners make in the game of LeetCode 486, each cured by a small row.
//! The rows are fixed, and their numbers are computed like any others.

use super::block::Block;
use crate::error::Result;
use crate::game::Solved;
use crate::row::analysis::{Analysis, Strategy};
use crate::row::misconception::Misconception;
use crate::row::words::RowWords;
use crate::row::{Game, Row};
use crate::words::say;

type Trap = Result<Option<Block>>;

/// The trap `id`, whose text uses `$row` and the values `$a`, `$b` and `$c`.
fn trap(
    words: &RowWords,
    id: &str,
    row: &[i64],
    values: impl Fn(&Analysis) -> Result<Vec<i64>>,
) -> Trap {
    if !words.game.rules.has_misconceptions {
        return Ok(None);
    }
    let analysis = Analysis::new(Game::new(Row::new(row)?))?;
    let words = words.about(&analysis.game);
    let values = values(&analysis)?.into_iter().map(|value| words.signed(value).into());
    let mut args: Vec<_> = ["a", "b", "c"].into_iter().zip(values).collect();
    args.push(("row", words.position(analysis.game.start()).into()));
    let title = say!(words, "trap", belief = say!(words, &format!("{id}-belief")));
    Ok(Some(Block::Trap { title, text: words.message(id, args) }))
}

/// A trap that sets what a misconception arrives at beside the true value.
fn wrong_and_right(words: &RowWords, id: &str, misconception: Misconception) -> Trap {
    let row = misconception.example();
    trap(words, id, row, |analysis| {
        Ok(misconception.difference(row).into_iter().chain([analysis.value()]).collect())
    })
}

pub(super) fn tie(words: &RowWords) -> Trap {
    wrong_and_right(words, "trap-tie", Misconception::TieLoses)
}

pub(super) fn parity(words: &RowWords) -> Trap {
    wrong_and_right(words, "trap-parity", Misconception::Parity)
}

pub(super) fn winning_leaf(words: &RowWords) -> Trap {
    wrong_and_right(words, "trap-leaf", Misconception::WinningLeaf)
}

pub(super) fn adding(words: &RowWords) -> Trap {
    wrong_and_right(words, "trap-adding", Misconception::Adding)
}

pub(super) fn top_down(words: &RowWords) -> Trap {
    wrong_and_right(words, "trap-top-down", Misconception::TopDown)
}

pub(super) fn larger_end(words: &RowWords) -> Trap {
    trap(words, "trap-larger", &[3, 5, 2, 1, 2], |analysis| {
        Ok([[0], [1]].map(|path| analysis.at(&path).value()).into())
    })
}

pub(super) fn counter(words: &RowWords) -> Trap {
    trap(words, "trap-counter", Misconception::GreedyOpponent.example(), |analysis| {
        let against_greedy =
            |first| analysis.play(first, Strategy::Greedy).map(|line| line.score().difference());
        Ok(vec![
            analysis.value(),
            against_greedy(Strategy::Counter)?,
            against_greedy(Strategy::Optimal)?,
        ])
    })
}

pub(super) fn carrying(words: &RowWords) -> Trap {
    trap(words, "trap-carrying", &[1, 5, 233, 7], |analysis| {
        let [one, other] = [[0, 1], [1, 0]].map(|path| analysis.at(&path));
        Ok(vec![one.running.0, other.running.0, one.lead.0])
    })
}
