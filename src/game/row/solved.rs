//! Implements [`Solved`] with the row's DP table. A graph of positions would be too slow for the 50
//! million positions of 10,000 numbers.

use crate::count::Tally;
use crate::game::{Cache, Lattice, Move, Position, Properties, Reach, Solved};
use crate::row::analysis::Analysis;
use crate::row::solve::MemoRun;
use crate::row::{Scoring, Take};
use crate::score::{Lead, Player};

impl Solved for Analysis {
    fn properties(&self) -> Properties {
        let rules = &self.game.rules;
        Properties {
            stakes: rules.stakes(),
            first: Player::First,
            has_gains: true,
            alternates: true,
            has_chance: false,
            bounds: None,
            lookahead: None,
            has_transpositions: true,
            position_determines_turn: rules.one_at_a_time(),
            ends_empty: true,
            lattice: Some(if rules.both_ends { Lattice::Triangle } else { Lattice::Column }),
        }
    }

    fn start(&self) -> Position {
        self.game.start().into()
    }

    fn move_at(&self, position: Position, index: u32) -> Option<Move> {
        let (left, right) = self.game.rules.move_counts(position.span().len());
        let Take { gain, rest, .. } =
            ((index as usize) < left + right).then(|| self.take_at(position, index))?;
        Some(Move { index, gain, to: rest.into() })
    }

    fn moves(&self, position: Position) -> Vec<Move> {
        let choice = |(index, Take { gain, rest, .. })| Move { index, gain, to: rest.into() };
        (0..).zip(self.game.moves(position.span())).map(choice).collect()
    }

    fn lead(&self, position: Position) -> Lead {
        Lead(self.leads[position.span()])
    }

    fn largest_value(&self) -> i64 {
        let sum: i64 = self.game.numbers().iter().map(|number| number.abs()).sum();
        match self.game.rules.scoring {
            Scoring::Taken => sum,
            // Without negative numbers, no turn scores more than the one before.
            Scoring::Remaining if self.game.numbers().iter().any(|&number| number < 0) => {
                sum * self.game.len() as i64
            }
            Scoring::Remaining => sum,
            Scoring::LastMove => 1,
        }
    }

    fn height(&self, position: Position) -> usize {
        position.span().len()
    }

    fn id(&self, position: Position) -> usize {
        let span = position.span();
        if span.is_empty() { 0 } else { span.start() * self.game.len() + span.len() }
    }

    fn shape(&self, position: Position) -> usize {
        position.span().len()
    }

    fn reach(&self, position: Position) -> Reach {
        let rules = &self.game.rules;
        let longest = position.span().len();
        let moves_of_length = |len: usize| {
            let (left, right) = rules.move_counts(len);
            let positions = if rules.both_ends { longest + 1 - len } else { 1 };
            positions * (left + right)
        };
        Reach {
            positions: self.game.position_count(longest) + 1,
            moves: (1..=longest).map(moves_of_length).sum(),
        }
    }

    fn cache(&self, root: Position) -> Box<dyn Cache> {
        Box::new(MemoRun::new(&self.game, root.span()))
    }
}

impl Cache for MemoRun {
    fn is_first(&self, from: Position, choice: &Move) -> bool {
        self.is_first_call(from.span(), choice.to.span())
    }

    fn work(&self, position: Position) -> Tally {
        Self::work(self, position.span())
    }
}
