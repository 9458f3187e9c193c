//! Stair Game (CSES 1099): move any number of balls down one stair. A player who cannot move loses.

use super::nim_games::winner;
use super::{Draft, Problem, Solving, Submission, USUAL};
use crate::error::Result;
use crate::example::Example;
use crate::game::{Described, Game, Mood, Playable};
use crate::input::Parameter;
use crate::row::joined;
use crate::words::{Words, say};

pub const STAIR_GAME: Problem = Problem {
    name: "cses-stair",
    submission: Submission::ProgramWithTests,
    parameters: &[Parameter::list("p", 1..=200_000, 0..=1_000_000_000)],
    solving: Solving::ByItself {
        // The even stairs, counted from 1, are the heaps of a game of Nim.
        answer: |input| winner(input.list(0).iter().copied().skip(1).step_by(2)),
        game: |input, draft| game(input.list(0), draft),
    },
    listing: Some(include_str!("../../../../templates/problems/stair_game.py")),
    examples: &[Example::published("p = [0,2,1]"), Example::published("p = [1,1,1,1]")],
    random: |rng| rng.list(3, 0..=2),
    ..USUAL
};

fn game(balls: &[i64], draft: Draft) -> Result<Box<dyn Game>> {
    // The start alone may have a billion moves, so they are counted before they are listed.
    super::DRAWN.check_length(balls[1..].iter().sum::<i64>().try_into().unwrap_or(usize::MAX))?;
    draft.solve(Stairs(balls.to_vec()))
}

struct Stairs(Vec<i64>);

/// Each move's stair, as an index, and how many balls it moves.
fn pushes(balls: &[i64]) -> impl Iterator<Item = (usize, i64)> {
    (1..balls.len()).flat_map(|stair| (1..=balls[stair]).map(move |count| (stair, count)))
}

impl Playable for Stairs {
    /// The number of balls on each stair, from the bottom.
    type Position = Vec<i64>;

    fn start(&self) -> Vec<i64> {
        self.0.clone()
    }

    fn moves(&self, balls: &Vec<i64>) -> Vec<(String, Vec<i64>)> {
        let push = |(stair, count): (usize, i64)| {
            let mut after = balls.clone();
            after[stair] -= count;
            after[stair - 1] += count;
            (format!("{}:{count}", stair + 1), after)
        };
        pushes(balls).map(push).collect()
    }

    fn result(&self, _: &Vec<i64>) -> i64 {
        -1
    }

    fn label(&self, balls: &Vec<i64>) -> String {
        format!("[{}]", joined(balls))
    }
}

impl Described for Stairs {
    type Position = Vec<i64>;

    fn move_sentence(
        &self,
        words: &Words,
        from: &Vec<i64>,
        index: usize,
        mood: Mood,
    ) -> Option<String> {
        let (stair, count) = pushes(from).nth(index)?;
        let who = mood.who(words);
        Some(say!(words, "move-stair", who = who, mood = mood.name(), stair = stair + 1, n = count))
    }
}
