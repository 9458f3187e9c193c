//! `gametree check`

use crate::cli::failure::Outcome;
use crate::error::refuse;

#[derive(clap::Args)]
#[command(hide = true)]
pub(in crate::cli) struct Check {}

impl Check {
    pub fn run(self) -> Outcome {
        refuse!("this command is not built yet")
    }
}
