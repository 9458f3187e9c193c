//! A game with gains: Stone Game II (LeetCode 1140). A move takes 1 to 2M piles from the front and
//! scores their stones. M starts at 1, and grows to the most piles that a move has taken.
//!
//! `cargo run --example stone_game_ii` prints a lesson on it, as Markdown.

use gametree::{Error, Playable, Solution, Voice};

/// The number of stones in each pile.
pub struct StoneGame(pub Vec<i64>);

impl Playable for StoneGame {
    /// The index of the first pile that is left, and M.
    type Position = (usize, usize);

    fn start(&self) -> (usize, usize) {
        (0, 1)
    }

    fn moves(&self, &(first, m): &(usize, usize)) -> Vec<(String, (usize, usize))> {
        let counts = 1..=(2 * m).min(self.0.len() - first);
        counts.map(|count| (format!("X={count}"), (first + count, m.max(count)))).collect()
    }

    /// The move at index 0 takes one pile, the next two piles, and so on.
    fn gain(&self, &(first, _): &(usize, usize), index: usize) -> i64 {
        self.0[first..=first + index].iter().sum()
    }

    /// When no pile is left, there is nothing more to score.
    fn result(&self, _: &(usize, usize)) -> i64 {
        0
    }

    fn label(&self, &(first, m): &(usize, usize)) -> String {
        format!("{:?} M={m}", &self.0[first..]).replace(", ", ",")
    }
}

/// Solves the problem's first example, and prints its lesson.
pub fn main() -> Result<(), Error> {
    let solution = Solution::new(&StoneGame(vec![2, 7, 9, 4, 4]))?;
    print!("{}", solution.lesson_markdown(&Voice::default())?);
    Ok(())
}
