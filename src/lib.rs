//! Solves and explains two-player games, starting with Predict the Winner (LeetCode 486). Two
//! players take turns taking a number from either end of a row. The higher total wins, and
//! Player 1 wins ties.
//!
//! Solve a row:
//!
//! ```
//! use gametree::{Game, Player};
//!
//! let score = Game::new("1,5,233,7".parse()?).solve()?;
//! assert!(score.first_wins());
//! assert_eq!((score.of(Player::First), score.of(Player::Second)), (234, 12));
//! # Ok::<(), gametree::Error>(())
//! ```
//!
//! See where greedy goes wrong:
//!
//! ```
//! use gametree::{Analysis, Game, Strategy};
//!
//! let analysis = Analysis::new(Game::new("1,5,233,7".parse()?))?;
//! let line = analysis.play(Strategy::Greedy, Strategy::Optimal)?;
//! assert_eq!(line.score().difference(), -222);
//!
//! let mistake = analysis.first_mistake().expect("greedy fails on this row");
//! assert_eq!((mistake.played().gain(), mistake.best().gain(), mistake.cost()), (7, 1, 444));
//! # Ok::<(), gametree::Error>(())
//! ```
//!
//! Walk the tree as a [`petgraph`] graph, draw it, and write the lesson:
//!
//! ```
//! use gametree::{Analysis, Diagram, Game, Voice};
//!
//! let analysis = Analysis::new(Game::new("1,5,2".parse()?))?;
//! let tree = analysis.tree()?;
//! let leaves = tree.node_weights().filter(|node| node.span().is_empty());
//! let endings: Vec<i64> = leaves.map(|leaf| leaf.running_difference()).collect();
//! assert_eq!(endings, [-2, 4, 6, -2]);
//!
//! assert!(Diagram::new(&analysis).mermaid()?.contains("P1 takes 1"));
//! assert!(analysis.lesson_html(&Voice::default())?.starts_with("<!doctype html>"));
//! # Ok::<(), gametree::Error>(())
//! ```
//!
//! All of this also works for the four related games in [`Rules`], such as Stone Game III. For
//! your own game, implement [`Playable`].

// Without the command, as in the page's engine, some of the library is unused.
#![cfg_attr(not(feature = "cli"), allow(unused))]

mod api;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod cli;
mod count;
mod draw;
mod error;
mod example;
#[cfg(feature = "cli")]
mod find;
mod game;
mod input;
mod messages;
mod misconception;
mod named;
mod page;
mod request;
mod rng;
mod row;
mod score;
mod search;
mod teach;
mod text;
mod tree;
mod words;

pub use api::{
    Diagram, Edge, Line, Mistake, Move, Node, Rendered, Solution, SolvedEdge, SolvedNode,
};
/// The binary's entry point. It is not part of the library's public interface.
#[doc(hidden)]
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use draw::format::Format;
pub use draw::scene::{Labels, Theme};
pub use error::Error;
pub use game::{Playable, Strategy};
pub use messages::Lang;
/// The version of petgraph that [`Analysis::tree`] uses.
pub use petgraph;
pub use row::analysis::Analysis;
pub use row::solve::Solver;
pub use row::{Game, Row, Rules, Side};
pub use score::{Player, Score};
pub use search::{Cut, SearchOrder};
pub use tree::View;
pub use words::Voice;

/// Runs the README's example with the other doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
