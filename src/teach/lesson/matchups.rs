//! The strategies, played against each other.

use super::Story;
use super::block::{Block, Grid, GridCell, Tone};
use crate::game::Strategy;
use crate::named::Named;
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
        // Not every game has a counter strategy, and parity needs a row of even length.
        let play = |(first, second)| {
            Some(Matchup {
                first,
                second,
                score: self.game.score(&self.game.play(first, second).ok()?),
            })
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
        let has = |strategy| matchups.iter().any(|matchup| matchup.first == strategy);
        let keys = [(Strategy::Counter, "matchups-counter"), (Strategy::Parity, "matchups-parity")];
        let key =
            keys.into_iter().filter(|&(strategy, _)| has(strategy)).map(|(_, id)| say!(words, id));
        let key = Some(words.join(key)).filter(|key| !key.is_empty());
        let grid = Grid {
            name: say!(words, "matchups-name"),
            head,
            rows: matchups.iter().map(row).collect(),
        };
        [Block::Grid(grid)].into_iter().chain(key.map(Block::Note)).collect()
    }
}
