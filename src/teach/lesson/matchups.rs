//! The strategies, played against each other.

use super::Story;
use super::block::{Block, Grid, GridCell, Tone};
use crate::named::Named;
use crate::row::analysis::Strategy;
use crate::score::{Player, Score};
use crate::words::say;

pub(crate) struct Matchup {
    pub first: Strategy,
    pub second: Strategy,
    pub score: Score,
}

impl Story<'_> {
    pub fn matchups(&self) -> Vec<Matchup> {
        use Strategy::{Counter, Greedy, Optimal, Parity};
        let pairs = [
            (Optimal, Optimal),
            (Greedy, Optimal),
            (Optimal, Greedy),
            (Greedy, Greedy),
            (Counter, Greedy),
            (Parity, Optimal),
        ];
        // Parity refuses the rows that it does not apply to.
        let play = |(first, second)| {
            Some(Matchup { first, second, score: self.analysis.play(first, second).ok()?.score() })
        };
        pairs.into_iter().filter_map(play).collect()
    }

    pub(super) fn matchup_blocks(&self) -> Vec<Block> {
        let words = &self.words;
        let matchups = self.matchups();
        let name =
            |strategy: Strategy| GridCell::from(say!(words, "strategy", name = strategy.name()));
        let row = |matchup: &Matchup| {
            let result =
                GridCell::toned(words.result(&matchup.score), Tone::of(matchup.score.difference()));
            vec![name(matchup.first), name(matchup.second), result]
        };
        let [first, second] = Player::BOTH.map(|player| words.name(player).to_owned());
        let head = vec![first, second, say!(words, "matchups-result")];
        let parity = matchups.iter().any(|matchup| matchup.first == Strategy::Parity);
        let key = [say!(words, "matchups-counter")]
            .into_iter()
            .chain(parity.then(|| say!(words, "matchups-parity")));
        let grid = Grid {
            name: say!(words, "matchups-name"),
            head,
            rows: matchups.iter().map(row).collect(),
        };
        vec![Block::Grid(grid), Block::Note(words.join(key))]
    }
}
