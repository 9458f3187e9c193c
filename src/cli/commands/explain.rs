//! `gametree explain`

use anstream::{AutoStream, ColorChoice};
use clap::Args;

use crate::cli::args::{GameArgs, SearchArgs, VoiceArgs};
use crate::cli::job::Job;
use crate::cli::notes::Host;
use crate::cli::output::Output;
use crate::draw::format::Format;
use crate::error::Result;
use crate::request::{ExplainRequest, Request};

/// Explain where the greedy strategy goes wrong, or why best play wins
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree explain 1,5,233,7\n  gametree explain 7 --game stones --lang zh-Hans\n  gametree explain '[[3,12,8],[2,4,6],[14,5,2]]' --game leaves"
)]
pub(in crate::cli) struct ExplainCommand {
    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Also show the calculation of the mistake, how the strategies compare, and each method's work
    #[arg(long)]
    full: bool,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    game: GameArgs,
}

impl ExplainCommand {
    pub fn job(&self, host: Option<Host>) -> Result<Job<'_>> {
        let named = self.json.then_some(Format::Json).or(host.map(|_| Format::Markdown));
        // Asking the stream also turns colours on in a Windows console.
        let shows_colour =
            || AutoStream::auto(std::io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
        let format = self.output.format(named, ExplainRequest::FORMATS)?;
        let setup = self.game.setup();
        setup.check()?;
        let explanation = ExplainRequest {
            format,
            convention: self
                .search
                .convention(&setup, setup.has_greedy().then_some("--game leaves"))?,
            coloured: self.output.path().is_none() && shows_colour(),
            is_excerpt: host.is_some(),
            is_full: self.full,
        };
        Ok(Job {
            game: &self.game,
            voice: &self.voice,
            output: &self.output,
            request: Request::Explain(explanation),
        })
    }
}
