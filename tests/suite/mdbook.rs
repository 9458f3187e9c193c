//! `gametree mdbook`
