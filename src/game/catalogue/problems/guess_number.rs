//! Guess Number Higher or Lower II (LeetCode 375): P1 pays for each wrong guess, and P2 answers as
//! badly for P1 as it can.

use super::{Problem, Solving, Submission, USUAL};
use crate::example::Example;
use crate::game::{Described, Mood, Playable};
use crate::input::Parameter;
use crate::score::JudgeAnswer;
use crate::words::{Words, say};

pub const GUESS_NUMBER_II: Problem = Problem {
    name: "leetcode-375",
    submission: Submission::Function("getMoneyAmount"),
    parameters: &[Parameter::number("n", 1..=200)],
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Number(least_cost(input.number(0) as usize) as i64),
        game: |input, draft| draft.solve(Guessing(input.number(0))),
    },
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/guess_number_ii.py")),
    examples: &[
        Example::greedy_fails("n = 3"),
        Example::greedy_fails("n = 5"),
        Example::published("n = 10"),
    ],
    random: |rng| rng.list(1, 3..=6),
    ..USUAL
};

/// `cost[low][high]` is the least money that is sure to find a number from `low` to `high`.
fn least_cost(n: usize) -> usize {
    let mut cost = vec![vec![0; n + 1]; n + 2];
    for low in (1..n).rev() {
        for high in low + 1..=n {
            let worst = |guess: usize| guess + cost[low][guess - 1].max(cost[guess + 1][high]);
            cost[low][high] = (low..=high).map(worst).min().unwrap_or(0);
        }
    }
    cost[1][n]
}

struct Guessing(i64);

/// The numbers that are still possible, and the guess that awaits an answer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Candidates {
    low: i64,
    high: i64,
    guess: Option<i64>,
}

impl Playable for Guessing {
    type Position = Candidates;

    fn start(&self) -> Candidates {
        Candidates { low: 1, high: self.0, guess: None }
    }

    /// While two numbers are possible, P2 can always say that the guess is wrong.
    fn moves(&self, &Candidates { low, high, guess }: &Candidates) -> Vec<(String, Candidates)> {
        let Some(guess) = guess else {
            let guesses = (low..=high).filter(|_| low < high);
            return guesses
                .map(|x| (x.to_string(), Candidates { low, high, guess: Some(x) }))
                .collect();
        };
        let answers = [("<", low, guess - 1), (">", guess + 1, high)].into_iter();
        let possible = answers.filter(|(_, low, high)| low <= high);
        possible
            .map(|(sign, low, high)| {
                (format!("{sign}{guess}"), Candidates { low, high, guess: None })
            })
            .collect()
    }

    fn gain(&self, position: &Candidates, index: usize) -> i64 {
        if position.guess.is_none() { -(position.low + index as i64) } else { 0 }
    }

    fn result(&self, _: &Candidates) -> i64 {
        0
    }

    fn label(&self, &Candidates { low, high, guess }: &Candidates) -> String {
        match guess {
            Some(guess) => format!("{low}…{high} x={guess}"),
            None if low == high => low.to_string(),
            None => format!("{low}…{high}"),
        }
    }
}

impl Described for Guessing {
    type Position = Candidates;

    fn move_sentence(
        &self,
        words: &Words,
        from: &Candidates,
        index: usize,
        mood: Mood,
    ) -> Option<String> {
        let guess = from.guess?;
        let side = if index == 0 && from.low < guess { "lower" } else { "higher" };
        Some(say!(words, "move-answer", who = mood.who(words), mood = mood.name(), side = side))
    }
}
