//! `gametree table`

use clap::Args;

use crate::cli::args::{GameArgs, VoiceArgs, choice};
use crate::cli::failure::Outcome;
use crate::cli::marker::{fenced, inline_svg};
use crate::cli::output::Output;
use crate::format::table::{TableDrawing, TableFormat};
use crate::format::to_string;
use crate::named::Named;
use crate::scene::Theme;
use crate::scene::sheet::Sheet;
use crate::solve::Order;
use crate::words::Words;

const EXTENSIONS: [(&str, TableFormat); 5] = [
    ("txt", TableFormat::Text),
    ("md", TableFormat::Markdown),
    ("tex", TableFormat::Latex),
    ("svg", TableFormat::Svg),
    ("json", TableFormat::Json),
];

/// Print the dynamic programming table
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree table 1,5,233,7\n  gametree table 1,5,233,7 --trace --order diagonals"
)]
pub(in crate::cli) struct Table {
    #[command(flatten)]
    pub game: GameArgs,

    /// The file format [default: text]
    #[arg(long, value_parser = choice::<TableFormat>())]
    format: Option<TableFormat>,

    /// Add each cell's formula, with its numbers filled in
    #[arg(long)]
    trace: bool,

    /// The order in which the trace fills the cells
    #[arg(long, default_value = "rows", value_parser = choice::<Order>())]
    order: Order,

    /// The colours of an SVG
    #[arg(long, default_value = "light", value_parser = choice::<Theme>())]
    theme: Theme,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    pub output: Output,
}

impl Table {
    pub fn run(self) -> Outcome {
        self.output.spare(self.game.row.path())?;
        let format = match self.format {
            Some(format) => format,
            None => self.output.format(&EXTENSIONS)?.unwrap_or(TableFormat::Text),
        };
        self.draw(format, |table| self.output.write(|out| table.write(out)))
    }

    pub fn for_notes(&self) -> Outcome<String> {
        let format = self.format.unwrap_or(TableFormat::Markdown);
        let text = self.draw(format, |table| Ok(to_string(|out| table.write(out))?))?;
        Ok(match format {
            TableFormat::Markdown => text,
            TableFormat::Svg => inline_svg(&text),
            _ => fenced(format.name(), &text),
        })
    }

    fn draw<T>(
        &self,
        format: TableFormat,
        deliver: impl FnOnce(&TableDrawing) -> Outcome<T>,
    ) -> Outcome<T> {
        let (voice, analysis) = (self.voice.voice()?, self.game.analysis()?);
        let sheet = Sheet { analysis: &analysis, words: &Words::new(&analysis.game, &voice) };
        deliver(&TableDrawing::new(sheet, format, self.trace.then_some(self.order), self.theme)?)
    }
}
