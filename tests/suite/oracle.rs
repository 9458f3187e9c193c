//! The five games once more, by brute force on slices. It shares no code with the product.

use gametree::{Analysis, Game, Row, Rules};
use proptest::prelude::*;

use crate::support::argument;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Ends,
    Stones(usize),
    Front(usize),
    Remainder,
    Runs,
}

impl Kind {
    /// Each move's gain and what it leaves, left before right and fewer before more.
    pub fn moves(self, row: &[i64]) -> Vec<(i64, &[i64])> {
        let (left, right) = match self {
            Kind::Ends | Kind::Remainder => (1, 1),
            Kind::Stones(most) | Kind::Front(most) => (most, 0),
            Kind::Runs => (row.len(), row.len()),
        };
        let n = row.len();
        let lefts = (1..=left.min(n)).map(|k| &row[k..]);
        let rights = (1..=right).filter(|&k| k < n).map(|k| &row[..n - k]);
        let gain = |rest: &[i64]| match self {
            Kind::Stones(_) => i64::from(rest.is_empty()),
            Kind::Remainder => rest.iter().sum(),
            _ => row.iter().sum::<i64>() - rest.iter().sum::<i64>(),
        };
        lefts.chain(rights).map(|rest| (gain(rest), rest)).collect()
    }

    pub fn value(self, row: &[i64]) -> i64 {
        self.moves(row).into_iter().map(|(gain, rest)| gain - self.value(rest)).max().unwrap_or(0)
    }

    pub fn nodes(self, row: &[i64]) -> usize {
        1 + self.moves(row).into_iter().map(|(_, rest)| self.nodes(rest)).sum::<usize>()
    }

    pub fn greedy(self, row: &[i64]) -> Option<(i64, &[i64])> {
        self.moves(row).into_iter().min_by_key(|&(gain, _)| -gain)
    }

    pub fn optimal(self, row: &[i64]) -> Option<(i64, &[i64])> {
        self.moves(row).into_iter().min_by_key(|&(gain, rest)| self.value(rest) - gain)
    }

    /// The lead of a greedy mover over an optimal opponent.
    pub fn greedy_result(self, row: &[i64]) -> i64 {
        let Some((gain, rest)) = self.greedy(row) else { return 0 };
        gain + self.optimal(rest).map_or(0, |(reply, rest)| self.greedy_result(rest) - reply)
    }

    /// The most that the mover can lead a greedy opponent by.
    pub fn against_greedy(self, row: &[i64]) -> i64 {
        let after =
            |rest| self.greedy(rest).map_or(0, |(reply, rest)| self.against_greedy(rest) - reply);
        self.moves(row).into_iter().map(|(gain, rest)| gain + after(rest)).max().unwrap_or(0)
    }
}

/// One game. A pile is a row of ones.
#[derive(Clone, Debug)]
pub struct Case {
    pub kind: Kind,
    pub row: Vec<i64>,
}

impl Case {
    pub fn new(kind: Kind, row: &[i64]) -> Case {
        let is_pile = matches!(kind, Kind::Stones(_));
        Case { kind, row: if is_pile { vec![1; row.len().max(1)] } else { row.to_vec() } }
    }

    /// Each game on this row.
    pub fn all(row: &[i64]) -> [Case; 5] {
        [Kind::Ends, Kind::Stones(2), Kind::Front(3), Kind::Remainder, Kind::Runs]
            .map(|kind| Case::new(kind, row))
    }

    pub fn game(&self) -> Game {
        let (row, rules) = match self.kind {
            Kind::Stones(most) => (vec![self.row.len() as i64], Rules::stones(most)),
            Kind::Ends => (self.row.clone(), Rules::ends()),
            Kind::Front(most) => (self.row.clone(), Rules::front(most)),
            Kind::Remainder => (self.row.clone(), Rules::remainder()),
            Kind::Runs => (self.row.clone(), Rules::runs()),
        };
        Game::with_rules(Row::new(row).unwrap(), rules).unwrap()
    }

    pub fn analysis(&self) -> Analysis {
        Analysis::new(self.game()).unwrap()
    }

    pub fn arguments(&self) -> String {
        let row = argument(&self.row);
        match self.kind {
            Kind::Ends => row,
            Kind::Stones(most) => format!("{} --game stones --take {most}", self.row.len()),
            Kind::Front(most) => format!("{row} --game front --take {most}"),
            Kind::Remainder => format!("{row} --game remainder"),
            Kind::Runs => format!("{row} --game runs"),
        }
    }

    pub fn value(&self) -> i64 {
        self.kind.value(&self.row)
    }
}

/// Rows of small numbers, which bring zeros and ties, or of huge ones.
pub fn rows(longest: usize) -> impl Strategy<Value = Vec<i64>> {
    prop::sample::select(vec![2, 9, 1_i64 << 53])
        .prop_flat_map(move |most| prop::collection::vec(-most..=most, 0..=longest))
}

pub fn cases(longest: usize) -> impl Strategy<Value = Case> {
    let kind = prop_oneof![
        Just(Kind::Ends),
        (1..5_usize).prop_map(Kind::Stones),
        (1..5_usize).prop_map(Kind::Front),
        Just(Kind::Remainder),
        Just(Kind::Runs),
    ];
    (kind, rows(longest)).prop_map(|(kind, row)| Case::new(kind, &row))
}
