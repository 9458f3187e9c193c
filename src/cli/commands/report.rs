//! `gametree report`

use clap::Args;

use crate::cli::failure::Outcome;

/// Write the lesson
#[derive(Args)]
pub(in crate::cli) struct Report {}

impl Report {
    pub fn run(self) -> Outcome {
        crate::error::refuse!("the lesson is being moved to the new page")
    }
}
