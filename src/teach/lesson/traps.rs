//! Common mistakes in Predict the Winner (LeetCode 486), each disproved by a small row. The rows
//! are fixed, but their numbers are computed.

use super::Story;
use super::block::Block;
use crate::error::Result;
use crate::game::catalogue::Setup;
use crate::game::{Game, Strategy};
use crate::misconception::Misconception;
use crate::row::Row;
use crate::words::say;

type Trap = Result<Option<Block>>;

/// The common mistake with this message ID, whose text uses `$row` and the values `$a`, `$b` and
/// `$c`.
fn trap(
    story: &Story,
    id: &str,
    row: &[i64],
    values: impl Fn(&dyn Game) -> Result<Vec<i64>>,
) -> Trap {
    if !story.game.appearance().has_misconceptions {
        return Ok(None);
    }
    let words = &story.words;
    let instance = Setup::default().on(Row::new(row)?)?;
    let game = instance.solved()?;
    let values = values(game)?.into_iter().map(|value| words.signed(value).into());
    let mut args: Vec<_> = ["a", "b", "c"].into_iter().zip(values).collect();
    args.push(("row", game.phrase(words, game.start()).into()));
    let title = say!(words, "trap", belief = say!(words, &format!("{id}-belief")));
    Ok(Some(Block::Trap { title, text: words.message(id, args) }))
}

/// A common mistake that compares a misconception's answer with the true value.
fn wrong_and_right(story: &Story, id: &str, misconception: Misconception) -> Trap {
    let row = misconception.example();
    trap(story, id, row, |game| {
        Ok(misconception.difference(row).into_iter().chain([game.opening().value()]).collect())
    })
}

pub(super) fn tie(story: &Story) -> Trap {
    wrong_and_right(story, "trap-tie", Misconception::TieLoses)
}

pub(super) fn parity(story: &Story) -> Trap {
    wrong_and_right(story, "trap-parity", Misconception::Parity)
}

pub(super) fn winning_leaf(story: &Story) -> Trap {
    wrong_and_right(story, "trap-leaf", Misconception::WinningLeaf)
}

pub(super) fn adding(story: &Story) -> Trap {
    wrong_and_right(story, "trap-adding", Misconception::Adding)
}

pub(super) fn top_down(story: &Story) -> Trap {
    wrong_and_right(story, "trap-top-down", Misconception::TopDown)
}

pub(super) fn larger_end(story: &Story) -> Trap {
    trap(story, "trap-larger", &[3, 5, 2, 1, 2], |game| {
        Ok([[0], [1]].map(|path| game.at(&path).value()).into())
    })
}

pub(super) fn counter(story: &Story) -> Trap {
    trap(story, "trap-counter", Misconception::GreedyOpponent.example(), |game| {
        let against_greedy =
            |first| game.play(first, Strategy::Greedy).map(|line| game.end_of(&line).value());
        Ok(vec![
            game.opening().value(),
            against_greedy(Strategy::Counter)?,
            against_greedy(Strategy::Optimal)?,
        ])
    })
}

pub(super) fn carrying(story: &Story) -> Trap {
    trap(story, "trap-carrying", &[1, 5, 233, 7], |game| {
        let [one, other] = [[0, 1], [1, 0]].map(|path| game.at(&path));
        Ok(vec![one.running.0, other.running.0, one.lead.0])
    })
}
