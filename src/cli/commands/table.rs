//! `gametree table`

use clap::Args;

use super::tree::scale;
use crate::cli::args::{GameArgs, VoiceArgs, choice, one_of};
use crate::cli::job::Job;
use crate::cli::notes::Host;
use crate::cli::output::Output;
use crate::draw::format::Format;
use crate::draw::scene::Theme;
use crate::error::Result;
use crate::game::Order;
use crate::request::{Request, TableRequest};

/// Print the DP table (bottom-up dynamic programming)
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree table 1,5,233,7\n  gametree table 1,5,233,7 --trace --order diagonals"
)]
pub(in crate::cli) struct TableCommand {
    /// The file format [default: text]
    #[arg(long, value_parser = one_of(TableRequest::FORMATS))]
    format: Option<Format>,

    /// Add each cell's formula, with its numbers filled in
    #[arg(long)]
    trace: bool,

    /// The order in which the trace fills the cells
    #[arg(long, default_value = "rows", value_parser = choice::<Order>())]
    order: Order,

    /// The colours of an SVG or a PNG
    #[arg(long, default_value = "light", value_parser = one_of(&Theme::PAINTED))]
    theme: Theme,

    /// The scale factor of a PNG [default: 2]
    #[arg(long, value_name = "N", value_parser = scale)]
    scale: Option<f32>,

    /// Draw only the DP table, without title or notes
    #[arg(long, conflicts_with = "title")]
    bare: bool,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    game: GameArgs,
}

impl TableCommand {
    pub fn job(&self, host: Option<Host>) -> Result<Job<'_>> {
        self.game.check_whole("table")?;
        let named = self.format.or(host.map(|_| Format::Markdown));
        let format = self.output.format(named, TableRequest::FORMATS)?;
        let table = TableRequest {
            format,
            trace: self.trace.then_some(self.order),
            theme: self.theme,
            scale: self.scale,
            is_bare: self.bare,
        };
        Ok(Job {
            game: &self.game,
            voice: &self.voice,
            output: &self.output,
            request: Request::Table(table),
        })
    }
}
