//! A subtraction game: take one of a set of amounts from a pile. A player who cannot move loses.

use super::Instance;
use crate::count::grouped;
use crate::error::{Result, fail};
use crate::game::{Described, Limits, Mood, Playable, Topic};
use crate::words::{Words, say};

const PILE_LIMIT: i64 = 1_000_000;
const AMOUNTS_LIMIT: usize = 100;

pub(super) struct Subtraction {
    pile: i64,
    /// The amounts that a move may take, from the smallest.
    amounts: Vec<i64>,
    /// The ID of the message that states the rules.
    rules: &'static str,
    /// For a game that stops after one move: whether the current player wins, for each pile.
    wins: Option<Vec<bool>>,
}

/// Whether the current player wins, for each pile from 0 to `pile`. A pile wins if a move leads
/// from it to one that loses.
pub(super) fn wins_up_to(pile: i64, amounts: &[i64]) -> Vec<bool> {
    let mut wins = vec![false; pile as usize + 1];
    for size in 0..wins.len() {
        if !wins[size] {
            let larger = amounts.iter().map(|&amount| size + amount as usize);
            larger.filter(|&larger| larger <= pile as usize).for_each(|larger| wins[larger] = true);
        }
    }
    wins
}

/// The game `stones` with a set of amounts, as in `--take 1,3,4`.
pub(super) fn read(numbers: &[i64], amounts: &[usize]) -> Result<Instance> {
    let &[pile] = numbers else { fail!("pile-one-number") };
    let is_allowed = |&amount: &usize| (1..=PILE_LIMIT as usize).contains(&amount);
    if !(1..=PILE_LIMIT).contains(&pile) {
        fail!("pile-size", limit = grouped(PILE_LIMIT));
    } else if amounts.len() > AMOUNTS_LIMIT || !amounts.iter().all(is_allowed) {
        fail!("take-amounts", count = AMOUNTS_LIMIT, limit = grouped(PILE_LIMIT));
    }
    let amounts: Vec<i64> = amounts.iter().map(|&amount| amount as i64).collect();
    let game = Subtraction::new(pile, &amounts, "rules-amounts");
    let size = pile as usize;
    let length = size / game.amounts[0] as usize;
    let limits = Limits::USUAL;
    match limits.check_size(size, size * amounts.len()).and(limits.check_length(length)) {
        Ok(()) => Instance::solve(game),
        Err(too_large) => {
            let game = Subtraction { wins: Some(wins_up_to(pile, &amounts)), ..game };
            Ok(Instance::solve(game)?.for_its_first_moves_only(too_large))
        }
    }
}

impl Subtraction {
    pub fn new(pile: i64, amounts: &[i64], rules: &'static str) -> Self {
        let mut amounts = amounts.to_vec();
        amounts.sort_unstable();
        amounts.dedup();
        Self { pile, amounts, rules, wins: None }
    }
}

impl Playable for Subtraction {
    type Position = i64;

    fn start(&self) -> i64 {
        self.pile
    }

    fn moves(&self, &pile: &i64) -> Vec<(String, i64)> {
        if self.wins.is_some() && pile != self.pile {
            return Vec::new();
        }
        let amounts = self.amounts.iter().take_while(|&&amount| amount <= pile);
        amounts.map(|amount| (amount.to_string(), pile - amount)).collect()
    }

    fn result(&self, &pile: &i64) -> i64 {
        if self.wins.as_ref().is_some_and(|wins| wins[pile as usize]) { 1 } else { -1 }
    }

    fn label(&self, pile: &i64) -> String {
        format!("n={pile}")
    }
}

impl Described for Subtraction {
    type Position = i64;

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        let amounts = || words.list(self.amounts.iter().map(i64::to_string));
        match topic {
            Topic::Rules => Some(say!(words, self.rules, amounts = amounts())),
            Topic::MoveLegend => Some(say!(words, "legend-pile")),
            _ => None,
        }
    }

    fn move_sentence(&self, words: &Words, _: &i64, index: usize, mood: Mood) -> Option<String> {
        let taking = say!(words, "stones", n = self.amounts[index]);
        Some(match mood {
            Mood::Turn(_) => {
                say!(words, "turn", who = mood.who(words), what = taking, side = "only")
            }
            Mood::Advice => say!(words, "advice-take", taking = taking),
        })
    }
}
