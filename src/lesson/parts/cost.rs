//! Part 7: calls against cells as the row grows.

use crate::count::grouped;
use crate::error::Result;
use crate::game::Span;
use crate::lesson::Sources;
use crate::lesson::block::{Block, Grid};
use crate::lesson::figures::Chart;
use crate::solve::{Meter, Solver, recursive_calls};
use crate::words::say;

pub(super) fn blocks(sources: &Sources) -> Result<Vec<Block>> {
    let (words, game) = (&sources.whole.words, &sources.whole.analysis.game);
    // The work depends on a row's length alone, so zeros will do for rows of other lengths.
    let longest = game.on(&vec![0; game.len().max(30)])?;
    let calls = recursive_calls(&longest);
    let row = |len: usize| {
        let cells = [
            len.to_string(),
            calls[Span::new(0, len)].to_string(),
            grouped(game.position_count(len)),
        ];
        cells.map(Into::into).into()
    };
    let growth = Grid {
        name: say!(words, "cost-chart"),
        head: ["cost-length", "cost-calls", "cost-cells"].map(|id| say!(words, id)).into(),
        rows: [5, 10, 20, 30].map(row).into(),
    };
    let mut blocks = vec![
        Block::Text(say!(words, "cost-intro", amount = words.amount(game.len()))),
        sources.effort.block(words),
        Block::Text(words.of_game("growth")),
        Block::Chart(Chart::of_work(words, &longest, &calls)),
        Block::Grid(growth),
    ];
    if game.rules.solvers.contains(&Solver::Linear) {
        let fusions = Meter::default();
        let (score, _) = Solver::Linear.run(game, &fusions)?;
        let difference = words.signed(score.difference());
        blocks.push(Block::Heading(say!(words, "linear-name")));
        blocks.push(Block::Text(say!(words, "linear-method")));
        let here = say!(words, "linear-here", n = fusions.read(), difference = difference);
        blocks.extend((game.len() >= 3).then_some(Block::Text(here)));
    }
    Ok(blocks)
}
