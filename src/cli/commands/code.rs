//! `gametree code`

use crate::cli::failure::Outcome;
use crate::error::refuse;

#[derive(clap::Args)]
#[command(hide = true)]
pub(in crate::cli) struct Code {}

impl Code {
    pub fn run(self) -> Outcome {
        refuse!("this command is not built yet")
    }

    pub fn for_notes(&self) -> Outcome<String> {
        refuse!("this command is not built yet")
    }
}
