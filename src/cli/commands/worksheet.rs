//! `gametree worksheet`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use crate::cli::args::{GameArgs, SearchArgs, VoiceArgs, choice};
use crate::cli::failure::CommandResult;
use crate::cli::note;
use crate::cli::output::{Output, may_be_one_file};
use crate::error::{Result, refuse};
use crate::game::catalogue::Tasks;
use crate::named::named_enum;
use crate::teach::practice::Filling;
use crate::teach::practice::class::{self, Class, bank, key, paper};
use crate::words::Voice;

named_enum! {
    enum Medium {
        Html = "html",
        Gift = "gift",
        Text2qti = "text2qti",
    }
}

/// What makes the text of a file.
type Writer = fn(&Class, &Voice) -> Result<String>;

/// Write exercises for a class: a page for each student and their key, or a question bank
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree worksheet --students 30 -o sheets.html --key key.html\n  gametree worksheet --game leaves --students 30 -o sheets.html --key key.csv\n  gametree worksheet --students 30 --format gift -o bank.txt"
)]
pub(in crate::cli) struct WorksheetCommand {
    #[command(flatten)]
    game: GameArgs,

    /// The file for the students, or the bank; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Sheets to print, or a question bank: gift for Moodle, text2qti for Canvas [default: html]
    #[arg(long, value_parser = choice::<Medium>())]
    format: Option<Medium>,

    /// The file with the answers, as .html or .csv. A bank needs none
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,

    /// How many sheets. Each gets a different row or tree, unless ROW is given
    #[arg(long, value_name = "N", default_value_t = 1)]
    students: usize,

    /// How many numbers a row has: 4 (default) or 5; in front, 6 (default) to 8
    #[arg(long, value_name = "N", conflicts_with_all = ["row", "file"])]
    length: Option<usize>,

    /// Another seed gives other rows or trees
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    voice: VoiceArgs,
}

impl WorksheetCommand {
    pub fn run(self) -> CommandResult {
        let setup = self.game.setup();
        class::check(&setup)?;
        let files = self.files()?;
        let has_trees = matches!(setup.game.tasks, Some(Tasks::Trees));
        let needs = (!has_trees).then_some("--game leaves");
        let voice = self.voice.voice()?;
        let convention = self.search.convention(needs)?;
        let given = self.game.row.is_given().then(|| self.game.instance()).transpose()?;
        let Self { students, length, seed, .. } = self;
        let class = Class { setup, convention, students, given, length, seed };

        // Neither file is replaced until both are ready, so that they always match.
        let texts = files.iter().map(|(_, write)| write(&class, &voice));
        let mut staged = Vec::new();
        for ((output, _), text) in files.iter().zip(texts.collect::<Result<Vec<_>>>()?) {
            staged.push(output.stage(|out| out.write_all(text.as_bytes()))?);
        }
        staged.into_iter().try_for_each(|file| file.commit())
    }

    fn files(&self) -> Result<Vec<(Output, Writer)>> {
        let output = Output { output: self.output.clone() };
        let medium = match self.format {
            Some(medium) => medium,
            None => medium_of(&output)?,
        };
        if output.has_extension(&["gift"]) {
            note("Moodle imports only names that end in .txt; write --format gift -o bank.txt");
        }
        let tasks: Writer = match medium {
            Medium::Html if self.output.is_none() || self.key.is_none() => refuse!(
                "sheets need two files; add -o sheets.html --key key.html, or choose a bank with --format"
            ),
            Medium::Html => |class, voice| paper::document(class, voice, Filling::Empty),
            Medium::Gift => bank::gift,
            Medium::Text2qti => bank::text2qti,
        };
        let mut files = vec![(output, tasks)];
        if let Some(path) = &self.key {
            if may_be_one_file(self.output.as_deref().unwrap_or("-".as_ref()), path) {
                refuse!("the key would replace the exercises; give -o and --key different files");
            }
            let pages: Writer = |class, voice| paper::document(class, voice, Filling::Key);
            let output = Output::to(path);
            let known = [("html", pages), ("htm", pages), ("csv", key::csv)];
            let answers = output.by_extension(&known)?.unwrap_or(pages);
            files.push((output, answers));
        }
        files.iter().try_for_each(|(output, _)| output.spare(self.game.row.path()))?;
        Ok(files)
    }
}

fn medium_of(output: &Output) -> Result<Medium> {
    if output.has_extension(&["gift"]) {
        Ok(Medium::Gift)
    } else if output.has_extension(&["html", "htm"]) || output.extension().is_none() {
        Ok(Medium::Html)
    } else {
        refuse!(
            "sheets go into an .html file; for a bank write --format gift -o bank.txt for Moodle, \
             or --format text2qti for Canvas"
        )
    }
}
