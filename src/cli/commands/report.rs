//! `gametree report`

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::{GameArgs, VoiceArgs};
use crate::cli::failure::{Failure, Outcome, shown};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::error::{Result, refuse};
use crate::play::Analysis;
use crate::words::Voice;

type Writer = fn(&Analysis, &Voice) -> Result<String>;

const EXTENSIONS: [(&str, Writer); 4] = [
    ("html", Analysis::lesson_html),
    ("htm", Analysis::lesson_html),
    ("md", Analysis::lesson_markdown),
    ("markdown", Analysis::lesson_markdown),
];

/// Write the lesson, as one offline HTML page or as Markdown
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree report 1,5,233,7 -o lesson.html --open\n  gametree report 1,5,233,7 -o lesson.md --lang zh-Hant"
)]
pub(in crate::cli) struct Report {
    #[command(flatten)]
    game: GameArgs,

    /// The file to write, ending in .html or .md; - is HTML on standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Open the file afterwards
    #[arg(long)]
    open: bool,

    #[command(flatten)]
    voice: VoiceArgs,
}

impl Report {
    pub fn run(self) -> Outcome {
        let output = Output::to(&self.output);
        output.spare(self.game.row.path())?;
        if self.open && output.path().is_none() {
            refuse!("--open needs a file; give one with -o lesson.html");
        }
        let write = output.format(&EXTENSIONS)?.unwrap_or(Analysis::lesson_html);
        let (voice, analysis) = (self.voice.voice()?, self.game.analysis()?);
        output.write_text(&progress::busy("writing the lesson", || write(&analysis, &voice))?)?;
        if self.open {
            std::path::absolute(&self.output).and_then(open::that).map_err(|error| {
                Failure::Other(format!(
                    "{} is written, but could not be opened: {error}",
                    shown(&self.output)
                ))
            })?;
        }
        Ok(())
    }
}
