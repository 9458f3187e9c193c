//! `gametree worksheet`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::args::{GameArgs, SearchArgs, VoiceArgs, choice, one_of};
use crate::cli::failure::{CommandResult, Failure, shown};
use crate::cli::note;
use crate::cli::output::{Output, may_be_one_file};
use crate::error::{Result, refuse};
use crate::game::catalogue::Tasks;
use crate::named::named_enum;
use crate::teach::practice::class::{
    self, Class, ClassInputs, ClassOptions, TREE_TASKS, bank, key, paper,
};
use crate::teach::practice::{Filling, TaskKind};
use crate::words::{Voice, Words};

named_enum! {
    enum Medium {
        Html = "html",
        Gift = "gift",
        Text2qti = "text2qti",
    }
}

#[derive(Clone, Copy)]
enum Contents {
    Tasks(Medium),
    KeyPages,
    KeyTable,
}

/// Write exercises for a class: a worksheet for each student with an answer key, or a question bank
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree worksheet --students 30 -o sheets.html --key key.html\n  gametree worksheet --game leaves --students 30 -o sheets.html --key key.csv\n  gametree worksheet --students 30 --format gift -o bank.txt"
)]
pub(in crate::cli) struct WorksheetCommand {
    /// The file for the worksheets or the question bank; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Worksheets to print, or a question bank: gift for Moodle, text2qti for Canvas [default: html]
    #[arg(long, value_parser = choice::<Medium>())]
    format: Option<Medium>,

    /// The file for the answer key, as .html or .csv. A question bank does not need one
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,

    /// The number of worksheets. Each gets a different row or tree, unless ROW is given
    #[arg(long, value_name = "N", default_value_t = 1)]
    students: usize,

    /// The length of each row: 4 (default) or 5; with --game front, 6 (default) to 8
    #[arg(long, value_name = "N", conflicts_with_all = ["row", "file"])]
    length: Option<usize>,

    /// Reproduce earlier worksheets, using the seed on their answer key [default: a random seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// With --game leaves, set this task on random trees, instead of minimax and alpha-beta pruning
    #[arg(long, value_parser = one_of(&TREE_TASKS), conflicts_with_all = ["row", "file"])]
    task: Option<TaskKind>,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    game: GameArgs,
}

impl WorksheetCommand {
    pub fn run(self) -> CommandResult {
        let setup = self.game.setup();
        self.game.check_whole("worksheet")?;
        class::check(&setup)?;
        let files = self.files()?;
        let has_trees = matches!(setup.game.tasks, Some(Tasks::Trees));
        let needs = (!has_trees).then_some("--game leaves");
        let voice = self.voice.voice(&self.game.setup())?;
        let convention = self.search.convention(&self.game.setup(), needs)?;
        let Self { students, length, task, .. } = self;
        let options = ClassOptions { setup, convention, students, length, task };
        let class = options.deal(self.inputs()?, &Words::new(&voice))?;

        // Neither file is replaced until both are ready, so that they always match.
        let texts = files.iter().map(|(output, contents)| contents.text(&class, &voice, output));
        let mut staged = Vec::new();
        for ((output, _), text) in files.iter().zip(texts.collect::<CommandResult<Vec<_>>>()?) {
            staged.push(output.stage(|out| out.write_all(text.as_bytes()))?);
        }
        staged.into_iter().try_for_each(|file| file.commit())?;
        if let Some(seed) = class.seed.filter(|_| self.seed.is_none()) {
            note(&format!("the seed is {seed}; add --seed {seed} to get the same exercises again"));
        }
        Ok(())
    }

    fn inputs(&self) -> CommandResult<ClassInputs> {
        if self.game.row.is_given() {
            return Ok(ClassInputs::Given(self.game.instance()?));
        }
        let seed = self.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok);
        let seed =
            seed.map_err(|error| Failure::Other(format!("cannot generate a seed: {error}")))?;
        Ok(ClassInputs::Seed(seed))
    }

    fn files(&self) -> Result<Vec<(Output, Contents)>> {
        let output = Output { output: self.output.clone() };
        let medium = match self.format {
            Some(medium) => medium,
            None => medium_of(&output)?,
        };
        if output.has_extension(&["gift"]) {
            note("Moodle imports only names that end in .txt; write --format gift -o bank.txt");
        }
        if medium == Medium::Html && (self.output.is_none() || self.key.is_none()) {
            refuse!(
                "worksheets need two files; add -o sheets.html --key key.html, or choose a bank with --format"
            );
        }
        let mut files = vec![(output, Contents::Tasks(medium))];
        if let Some(path) = &self.key {
            if may_be_one_file(self.output.as_deref().unwrap_or("-".as_ref()), path) {
                refuse!(
                    "the answer key would replace the exercises; give -o and --key different files"
                );
            }
            let pages = Contents::KeyPages;
            let output = Output::to(path);
            let known = [("html", pages), ("htm", pages), ("csv", Contents::KeyTable)];
            let answers = output.by_extension(&known)?.unwrap_or(pages);
            files.push((output, answers));
        }
        files.iter().try_for_each(|(output, _)| output.spare(self.game.row.path()))?;
        Ok(files)
    }
}

impl Contents {
    fn text(self, class: &Class, voice: &Voice, output: &Output) -> CommandResult<String> {
        Ok(match self {
            Self::Tasks(Medium::Html) => paper::document(class, voice, Filling::Empty)?,
            Self::Tasks(Medium::Gift) => bank::gift(class, voice)?,
            Self::Tasks(Medium::Text2qti) => quiz_with_pictures(class, voice, output)?,
            Self::KeyPages => paper::document(class, voice, Filling::Key)?,
            Self::KeyTable => key::csv(class, voice)?,
        })
    }
}

/// Writes the pictures beside the quiz. They are named after their contents, so they never replace
/// different ones.
fn quiz_with_pictures(class: &Class, voice: &Voice, output: &Output) -> CommandResult<String> {
    output.dry_run()?;
    let is_plain_file = |path: &&Path| path.is_file() || !path.exists();
    let folder = output.path().filter(is_plain_file).and_then(Path::parent);
    let (quiz, pictures) = bank::text2qti(class, voice, folder.is_some())?;
    for picture in &pictures {
        let path = folder.unwrap_or(Path::new("")).join(&picture.path);
        let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        made.map_err(|error| Failure::Write { target: shown(&path), error })?;
        Output::to(&path).write(|out| out.write_all(&picture.bytes))?;
    }
    if let Some(picture) = pictures.first().and_then(|picture| Path::new(&picture.path).parent()) {
        note(&format!("the trees are in {}; keep it beside the quiz", shown(picture)));
    }
    Ok(quiz)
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
