//! A game of your own: take two or three stones, and whoever cannot move loses.
//!
//! `cargo run --example two_or_three` prints who wins from seven stones, and the tree.

use gametree::{Diagram, Error, Format, Playable, Solution};

/// The size of the pile at the start.
pub struct TwoOrThree(pub u32);

impl Playable for TwoOrThree {
    /// The stones that are left. Both players have the same moves, so that is all that matters.
    type Position = u32;

    fn start(&self) -> u32 {
        self.0
    }

    fn moves(&self, &stones: &u32) -> Vec<(String, u32)> {
        let legal = [2, 3].into_iter().filter(|&count| count <= stones);
        legal.map(|count| (count.to_string(), stones - count)).collect()
    }

    /// Play ends with one stone or none, and the player who would move has lost.
    fn result(&self, _stones: &u32) -> i64 {
        -1
    }

    fn label(&self, stones: &u32) -> String {
        format!("{stones} left")
    }
}

/// Solves the game, and draws it.
pub fn main() -> Result<(), Error> {
    let solution = Solution::new(&TwoOrThree(7))?;
    let winner = if solution.value() > 0 { "P1" } else { "P2" };
    println!("{winner} wins. The best line takes {}.", solution.best_line().join(", "));

    let tree = solution.tree()?;
    let stuck = tree.node_weights().filter(|node| *node.position == 1).count();
    println!("The tree has {} nodes, and {stuck} games end with a stone left.", tree.node_count());

    let picture = Diagram::of(&solution).render(Format::Text)?;
    println!("\n{}", picture.text().unwrap_or_default());
    picture.notices().iter().for_each(|notice| eprintln!("note: {notice}"));
    Ok(())
}
