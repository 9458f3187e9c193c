//! The tests that need nothing but Rust. Those with real readers are in `tests/readers/`.

mod alphabeta;
mod cases;
mod check;
mod compatibility;
mod docs;
mod explain;
mod find;
mod fit;
mod folding;
mod formats;
mod games;
mod greedy;
mod imports;
mod input;
mod languages;
mod lesson;
mod library;
mod limits;
mod mdbook;
mod new_games;
mod notes;
mod oracle;
#[cfg(target_os = "linux")]
mod output;
mod page;
mod play;
mod published;
mod solvers;
mod spellings;
mod steps;
mod support;
mod table;
mod trees;
mod usage;
mod views;
mod worksheet;
