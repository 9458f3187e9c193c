//! `gametree worksheet`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use crate::cli::args::{RowArgs, VoiceArgs};
use crate::cli::failure::Outcome;
use crate::cli::output::{Output, may_be_one_file};
use crate::error::refuse;
use crate::find::{Search, Want};
use crate::format::Format;
use crate::game::Row;
use crate::lesson::worksheet::{Edition, LONGEST, document};

const STUDENT_LIMIT: usize = 500;

/// Write printable exercises, one page for each student, and their key
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree worksheet --students 30 -o sheets.html --key key.html\n  gametree worksheet 1,5,233,7 -o sheet.html --key key.html"
)]
pub(in crate::cli) struct Worksheet {
    #[command(flatten)]
    row: RowArgs,

    /// The HTML file for the students
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The HTML file with the answers
    #[arg(long, value_name = "FILE")]
    key: PathBuf,

    /// How many pages. Each gets a different row, unless ROW is given
    #[arg(long, value_name = "N", default_value_t = 1)]
    students: usize,

    /// How many numbers a row has: 4 or 5
    #[arg(long, value_name = "N", default_value_t = 4, conflicts_with_all = ["row", "file"])]
    length: usize,

    /// Another seed gives other rows
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    voice: VoiceArgs,
}

impl Worksheet {
    pub fn run(self) -> Outcome {
        if may_be_one_file(&self.output, &self.key) {
            refuse!("the key would replace the exercises; give -o and --key different files");
        }
        let outputs =
            [(Output::to(&self.output), Edition::Exercises), (Output::to(&self.key), Edition::Key)];
        for (output, _) in &outputs {
            output.spare(self.row.path())?;
            output.format(None, &[Format::Html])?;
        }
        let (voice, rows) = (self.voice.voice()?, self.rows()?);
        // Neither file is replaced until both are ready, so that they always match.
        let mut staged = Vec::new();
        for (output, edition) in outputs {
            let text = document(&rows, &voice, edition)?;
            staged.push(output.stage(|out| out.write_all(text.as_bytes()))?);
        }
        staged.into_iter().try_for_each(|file| file.commit())
    }

    fn rows(&self) -> Outcome<Vec<Row>> {
        if !(1..=STUDENT_LIMIT).contains(&self.students) {
            refuse!("--students must be from 1 to the limit of {STUDENT_LIMIT}");
        } else if self.length > LONGEST {
            refuse!(
                "--length has a limit of {LONGEST}: a larger tree leaves no room to write on one page"
            );
        } else if self.row.is_given() {
            let row = self.row.read()?;
            if !(2..=LONGEST).contains(&row.numbers().len()) {
                refuse!(
                    "a worksheet takes from 2 to the limit of {LONGEST} numbers, whose tree fills a page"
                );
            }
            return Ok(vec![row; self.students]);
        }
        // Every row sets the same trap, with small numbers: greedy throws away a win.
        let (want, max) = (Want::GreedyLoses, if self.students <= 100 { 9 } else { 20 });
        let (length, count, seed) = (Some(self.length), self.students, self.seed);
        Ok(Search { want, length, max, count, fewer_will_do: false, seed, smallest: false }
            .run()?)
    }
}
