//! `gametree notes`

mod files;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::failure::{CommandResult, Failure, shown};
use crate::cli::notes::{self, AtLine, Host, content};
use crate::cli::output::Output;
use crate::cli::{note, source, tell};
use crate::error::{Error, Result, refuse};

const EXAMPLE: &str = "\
Examples:
  gametree notes week3.md
  gametree notes --check .

Each block like this one is refreshed:
  <!-- gametree tree 1,5,233,7 --view dag -->
  <!-- /gametree -->";

/// Refresh the marked blocks in Markdown files
#[derive(Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli) struct NotesCommand {
    /// Markdown files, folders of them, or wildcards such as '*.md'
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Change nothing, and exit with 1 if a block is stale
    #[arg(long)]
    check: bool,
}

impl NotesCommand {
    pub fn run(self) -> CommandResult {
        // All files are read and refreshed in memory first, so a fault in one changes none.
        let mut stale = Vec::new();
        for file in files::find(&self.files)? {
            stale.extend(Stale::read(file)?);
        }
        if self.check && !stale.is_empty() {
            let names: Vec<String> = stale.iter().map(|file| shown(&file.path)).collect();
            return Err(Failure::Other(format!(
                "stale blocks in {}; run without --check to refresh them",
                names.join(", ")
            )));
        }
        // A rehearsal finds the file that cannot be written, with only one open at a time.
        for file in &stale {
            Output::to(&file.path).rehearse()?;
        }
        stale.iter().try_for_each(Stale::replace)
    }
}

/// A note whose blocks are out of date.
struct Stale {
    path: PathBuf,
    old: String,
    fresh: String,
}

impl Stale {
    fn read(path: PathBuf) -> Result<Option<Self>> {
        let bytes = source::read(&path)?;
        // A file without markers is none of our business, whatever its size and encoding.
        if !notes::has_markers(&encoding_rs::UTF_8.decode(&bytes).0) {
            return Ok(None);
        }
        let old = String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = notes::line_count(&String::from_utf8_lossy(valid));
            let fault = AtLine::new(line, "this is not UTF-8; save the file as UTF-8");
            Error::new(located(&path, &fault))
        })?;
        let fresh = refresh(&path, &old, Host::Note)?;
        Ok((fresh != old).then_some(Self { path, old, fresh }))
    }

    fn replace(&self) -> CommandResult {
        let staged = Output::to(&self.path).stage(|out| out.write_all(self.fresh.as_bytes()))?;
        if source::read(&self.path)? != self.old.as_bytes() {
            refuse!(
                "{} changed while it was being refreshed, and is left as it is; run this again",
                shown(&self.path)
            );
        }
        staged.commit()?;
        tell(&format!("refreshed {}", shown(&self.path)));
        Ok(())
    }
}

/// A note's text with fresh blocks. Faults and notices name the note by its `path`.
pub(super) fn refresh(path: &Path, text: &str, host: Host) -> Result<String> {
    let content = |call: &str| content(call, host).map_err(|failure| failure.to_string());
    let fresh = notes::refresh(text, content).map_err(|fault| Error::new(located(path, &fault)))?;
    fresh.notices.iter().for_each(|notice| note(&located(path, notice)));
    Ok(fresh.text)
}

fn located(path: &Path, AtLine { line, message }: &AtLine) -> String {
    format!("{}:{line}: {message}", shown(path))
}
