//! Nim: take any number from one heap.

use crate::count::grouped;
use crate::error::{Result, fail};
use crate::game::{Graph, Kind, MOVE_LIMIT, POSITION_LIMIT, Playable};

const HEAPS_LIMIT: usize = 16;
const HEAP_LIMIT: u16 = 1_000;

struct Nim {
    heaps: Vec<u16>,
    /// Whether taking the last one loses.
    misere: bool,
}

impl Playable for Nim {
    type Position = Vec<u16>;

    fn start(&self) -> Vec<u16> {
        self.heaps.clone()
    }

    fn moves(&self, heaps: &Vec<u16>) -> Vec<(String, Vec<u16>)> {
        let mut moves = Vec::new();
        for (heap, &size) in heaps.iter().enumerate() {
            for count in 1..=size {
                let mut rest = heaps.clone();
                rest[heap] -= count;
                moves.push((format!("{}:{count}", heap + 1), rest));
            }
        }
        moves
    }

    fn result(&self, _: &Vec<u16>) -> i64 {
        // The other player has taken the last one.
        if self.misere { 1 } else { -1 }
    }

    fn label(&self, heaps: &Vec<u16>) -> String {
        format!("{heaps:?}").replace(' ', "")
    }
}

pub(super) fn solve(numbers: &[i64], misere: bool) -> Result<Graph> {
    let heap = |&number: &i64| u16::try_from(number).ok().filter(|&size| size <= HEAP_LIMIT);
    let heaps: Option<Vec<u16>> = numbers.iter().take(HEAPS_LIMIT + 1).map(heap).collect();
    let Some(heaps) = heaps.filter(|heaps| (1..=HEAPS_LIMIT).contains(&heaps.len())) else {
        fail!("nim-heaps", heaps = HEAPS_LIMIT, size = grouped(HEAP_LIMIT));
    };
    // On average a position has half of everything left, and so half as many moves as the start.
    let positions: f64 = heaps.iter().map(|&size| f64::from(size) + 1.0).product();
    let moves = positions * heaps.iter().map(|&size| f64::from(size)).sum::<f64>() / 2.0;
    if positions > POSITION_LIMIT as f64 || moves > MOVE_LIMIT as f64 {
        fail!("game-too-large", positions = grouped(POSITION_LIMIT), moves = grouped(MOVE_LIMIT));
    }
    let kind = Kind::Nim { heaps: heaps.clone(), misere };
    Ok(Graph::enumerate(&Nim { heaps, misere }, kind)?.0)
}
