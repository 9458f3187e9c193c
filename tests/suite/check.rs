//! `gametree check` and `gametree code`
