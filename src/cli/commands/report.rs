//! `gametree report` and `gametree explore`, which write the same page, open on different tabs.

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::args::{GameArgs, SearchArgs, VoiceArgs, choice};
use crate::cli::failure::{CommandResult, Failure, shown};
use crate::cli::job::Job;
use crate::cli::output::Output;
use crate::cli::{note, notify, progress};
use crate::draw::format::Format;
use crate::error::refuse;
use crate::page::{self, Assets, Input, Link, Session, Tab};
use crate::request::{LessonRequest, Request};
use crate::search::code::Language;
use crate::teach::lesson::PartName;

/// Write the lesson, as one offline HTML page or as Markdown
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree report 1,5,233,7 -o lesson.html --open\n  gametree report 1,5,233,7 -o post.md --parts mistake,tree --lang zh-Hant"
)]
pub(in crate::cli) struct ReportCommand {
    /// The file to write, ending in .html or .md; - is HTML on standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Open the file afterwards
    #[arg(long)]
    open: bool,

    /// Include only these parts, separated by commas
    #[arg(long, value_delimiter = ',', value_parser = choice::<PartName>())]
    parts: Vec<PartName>,

    /// The programming language of the lesson's code
    #[arg(long = "in", value_name = "LANGUAGE", default_value = "python", value_parser = choice::<Language>())]
    code: Language,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    game: GameArgs,
}

impl ReportCommand {
    pub fn run(self) -> CommandResult {
        self.game.check_whole("report")?;
        let output = &Output::to(&self.output);
        if self.open && output.path().is_none() {
            refuse!("--open needs a file; give one with -o lesson.html");
        }
        let Self { parts, code, .. } = self;
        let convention = self.search.convention(&self.game.setup(), None)?;
        if output.format(None, &[Format::Html, Format::Markdown])? == Format::Markdown {
            Job {
                game: &self.game,
                voice: &self.voice,
                output,
                request: Request::Lesson(LessonRequest { parts, convention, code }),
            }
            .run()?;
        } else {
            output.spare(self.game.row.path())?;
            let voice = self.voice.voice(&self.game.setup())?;
            let input = Input { row: self.game.text()?, setup: self.game.setup() };
            let mut link = Link { tab: Tab::Lesson, voice, code, ..Link::new(input, convention) };
            link.lesson.parts = parts;
            write(&link, None, output)?;
        }
        if self.open { open(&self.output) } else { Ok(()) }
    }
}

/// Open the explorer: type any input, and watch each algorithm run
#[derive(Args)]
#[command(
    after_help = "Examples:\n  gametree explore\n  gametree explore 3,4,5 --game nim -o nim.html",
    mut_arg("output", |arg| arg.help("Write the page to a file, and do not open it; - is standard output"))
)]
pub(in crate::cli) struct ExploreCommand {
    /// The tab that the page opens on, unless a link names another [default: explore]
    #[arg(long, value_name = "TAB", value_parser = choice::<Tab>())]
    start: Option<Tab>,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    game: GameArgs,
}

impl ExploreCommand {
    pub fn run(self) -> CommandResult {
        self.output.spare(self.game.row.path())?;
        self.output.format(None, &[Format::Html])?;
        let input = if self.game.row.is_given() {
            Input { row: self.game.text()?, setup: self.game.setup() }
        } else {
            Input::example(self.game.setup())
        };
        let link = Link::new(input, self.search.convention(&self.game.setup(), None)?);
        let link = Link { voice: self.voice.voice(&self.game.setup())?, ..link };
        if self.output.output.is_some() {
            return write(&link, self.start, &self.output);
        }
        let path = place_for_the_page()
            .map_err(|error| Failure::Write { target: "a file for the page".to_owned(), error })?;
        write(&link, self.start, &Output::to(&path))?;
        note(&format!("the page is {}", shown(&path)));
        open(&path)
    }
}

/// A file that the browser can read, also after this process has ended.
fn place_for_the_page() -> std::io::Result<PathBuf> {
    // A snap, as Ubuntu's browsers are, sees neither the temporary folder nor hidden ones.
    if let Some(home) = std::env::home_dir().filter(|home| home.join("snap").is_dir()) {
        let folder = home.join("gametree-explorer");
        std::fs::create_dir_all(&folder)?;
        return Ok(folder.join("explorer.html"));
    }
    let file = tempfile::Builder::new().prefix("gametree-").suffix(".html").tempfile()?;
    Ok(file.into_temp_path().keep()?)
}

/// Answers the page's events, one per line, so that tests can compare the engine with this program.
#[derive(Args)]
#[command(hide = true)]
pub(in crate::cli) struct EngineCommand {}

impl EngineCommand {
    pub fn run(self) -> CommandResult {
        let session = Session::default();
        Ok(std::io::stdin()
            .lock()
            .lines()
            .try_for_each(|event| writeln!(std::io::stdout(), "{}", session.reply(&event?)))?)
    }
}

fn write(link: &Link, start: Option<Tab>, output: &Output) -> CommandResult {
    let mut notices = Vec::new();
    let page = progress::busy("writing the page", || {
        page::file(link, start, &Assets::built_in(), &mut notices)
    })?;
    notify(&notices);
    output.write_text(&page)
}

fn open(path: &Path) -> CommandResult {
    std::path::absolute(path).and_then(open::that).map_err(|error| {
        Failure::Other(format!("{} is written, but could not be opened: {error}", shown(path)))
    })
}
