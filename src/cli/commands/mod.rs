//! One file for each command: its options, and the few steps from them to its output.

pub(super) mod check;
pub(super) mod code;
pub(super) mod explain;
pub(super) mod find;
pub(super) mod manual;
pub(super) mod mdbook;
pub(super) mod notes;
pub(super) mod play;
pub(super) mod report;
pub(super) mod solve;
pub(super) mod steps;
pub(super) mod table;
pub(super) mod tree;
pub(super) mod worksheet;
