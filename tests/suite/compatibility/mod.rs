//! What was written against a release keeps working. These tests only ever grow.

mod any_game;
mod json;
mod rows;
