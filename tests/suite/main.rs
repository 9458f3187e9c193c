//! The tests that need nothing but Rust. Those with real readers are in `tests/readers/`.

mod check;
mod docs;
mod explain;
mod find;
mod folding;
mod formats;
mod games;
mod input;
mod languages;
mod lesson;
mod limits;
mod mdbook;
mod notes;
mod oracle;
#[cfg(target_os = "linux")]
mod output;
mod page;
mod play;
mod published;
mod readers;
mod solvers;
mod spellings;
mod steps;
mod support;
mod table;
mod usage;
mod views;
mod worksheet;
