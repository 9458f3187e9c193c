//! The mistakes that learners make in the classic game, each cured by a small row.
//! The rows are fixed, and their numbers are computed like any others.

use super::recursion::Twins;
use crate::error::Result;
use crate::game::{Game, Row, Span};
use crate::lesson::block::Block;
use crate::play::{Analysis, Strategy};
use crate::solve::{Table, cell};
use crate::words::{Words, say};

/// The trap `id`, whose text uses `$row` and the values `$a`, `$b` and `$c`.
fn trap(
    words: &Words,
    id: &str,
    row: &[i64],
    values: impl Fn(&Analysis) -> Result<Vec<i64>>,
) -> Result<Option<Block>> {
    if !words.game.rules.classic {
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

fn result(analysis: &Analysis, first: Strategy, second: Strategy) -> Result<i64> {
    Ok(analysis.play(first, second)?.score().difference())
}

pub(super) fn tie(words: &Words) -> Result<Option<Block>> {
    trap(words, "trap-tie", &[2, 2], |analysis| Ok(vec![analysis.value()]))
}

pub(super) fn larger_end(words: &Words) -> Result<Option<Block>> {
    trap(words, "trap-larger", &[3, 5, 2, 1, 2], |analysis| {
        Ok(analysis
            .game
            .moves(analysis.game.start())
            .map(|choice| analysis.worth(&choice))
            .collect())
    })
}

pub(super) fn counter(words: &Words) -> Result<Option<Block>> {
    trap(words, "trap-counter", &[1, 5, 4, 7, 2, 3, 6], |analysis| {
        let against_greedy = |first| result(analysis, first, Strategy::Greedy);
        Ok(vec![
            analysis.value(),
            against_greedy(Strategy::Counter)?,
            against_greedy(Strategy::Optimal)?,
        ])
    })
}

pub(super) fn parity(words: &Words) -> Result<Option<Block>> {
    trap(words, "trap-parity", &[2, 1, 2, 3], |analysis| {
        Ok(vec![result(analysis, Strategy::Parity, Strategy::Optimal)?, analysis.value()])
    })
}

pub(super) fn winning_leaf(words: &Words) -> Result<Option<Block>> {
    trap(words, "trap-leaf", &[1, 5, 2], |analysis| {
        let tree = analysis.tree()?;
        let leaves =
            tree.node_weights().filter(|node| node.span.is_empty()).map(|leaf| leaf.running.0);
        Ok([analysis.value()].into_iter().chain(leaves.filter(|&end| end > 0)).collect())
    })
}

pub(super) fn adding(words: &Words) -> Result<Option<Block>> {
    // Adding at every level counts each number once, whichever moves are made.
    trap(words, "trap-adding", &[1, 5, 233, 7], |analysis| {
        Ok(vec![analysis.game.total(), analysis.value()])
    })
}

pub(super) fn carrying(words: &Words) -> Result<Option<Block>> {
    trap(words, "trap-carrying", &[1, 5, 233, 7], |analysis| {
        let twins = Twins::find(&analysis.game).into_iter();
        Ok(twins
            .flat_map(|twins| {
                [twins.running()[0], twins.running()[1], analysis.to_go(twins.span).0]
            })
            .collect())
    })
}

pub(super) fn top_down(words: &Words) -> Result<Option<Block>> {
    trap(words, "trap-top-down", &[1, 3, 1], |analysis| {
        let (game, n) = (&analysis.game, analysis.game.len());
        let mut dp = Table::new(game);
        let top_down =
            (0..n).flat_map(|start| (start + 1..=n).map(move |end| Span::new(start, end)));
        top_down.for_each(|span| dp[span] = cell(game, &dp, span));
        Ok(vec![dp[game.start()], analysis.value()])
    })
}
