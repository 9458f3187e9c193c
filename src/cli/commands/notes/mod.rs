//! `gametree notes`

mod backup;
mod files;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::failure::{CommandResult, Failure, shown};
use crate::cli::notes::{self, AtLine, Authorship, Host, Refreshed, content};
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

    /// Change nothing, and exit with status 1 if a block is out of date
    #[arg(long)]
    check: bool,

    /// Also replace the blocks that were edited by hand
    #[arg(long, conflicts_with = "check")]
    force: bool,
}

impl NotesCommand {
    pub fn run(self) -> CommandResult {
        // All files are read and refreshed in memory first, so that an error in one changes none.
        let mut stale = Vec::new();
        for file in files::find(&self.files)? {
            stale.extend(Stale::read(file)?);
        }
        if self.check {
            return report(&stale);
        }
        if let Some(edit) = stale.iter().find_map(Stale::first_edit).filter(|_| !self.force) {
            refuse!("{edit}");
        }
        // A dry run finds any file that cannot be written, with only one file open at a time.
        for file in &stale {
            Output::to(&file.path).dry_run()?;
        }
        stale.iter().try_for_each(Stale::replace)
    }
}

/// Fails if the contents of a block are out of date. A missing checksum alone does not count.
fn report(notes: &[Stale]) -> CommandResult {
    notes.iter().filter_map(Stale::first_edit).for_each(|edit| note(&edit));
    let stale = notes.iter().filter(|file| !file.fresh.stale.is_empty());
    let names: Vec<String> = stale.map(|file| shown(&file.path)).collect();
    if names.is_empty() {
        return Ok(());
    }
    let names = names.join(", ");
    Err(Failure::Other(format!("stale blocks in {names}; run without --check to refresh them")))
}

/// A note whose blocks or checksums are out of date.
struct Stale {
    path: PathBuf,
    old: String,
    fresh: Refreshed,
}

impl Stale {
    fn read(path: PathBuf) -> Result<Option<Self>> {
        let bytes = source::read(&path)?;
        // A file without markers is ignored, whatever its size and encoding.
        if !notes::has_markers(&encoding_rs::UTF_8.decode(&bytes).0) {
            return Ok(None);
        }
        let old = String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = notes::line_count(&String::from_utf8_lossy(valid));
            let error = AtLine::new(line, "this is not UTF-8; save the file as UTF-8");
            Error::new(located(&path, &error))
        })?;
        let fresh = refresh(&path, &old, Host::of(&path))?;
        Ok((fresh.text != old).then_some(Self { path, old, fresh }))
    }

    /// A message about the first block that was edited by hand.
    fn first_edit(&self) -> Option<String> {
        let message = "this block was edited by hand; move your text outside the markers and \
                       empty the block, or add --force to discard the edit";
        Some(located(&self.path, &AtLine::new(self.fresh.first(Authorship::Edited)?, message)))
    }

    /// Copies the note if it has a block that cannot be verified.
    fn back_up(&self) -> CommandResult {
        let Some(line) = self.fresh.first(Authorship::Unknown) else { return Ok(()) };
        let copy = backup::save(&self.path, &self.old).map_err(|error| Failure::Write {
            target: format!("a backup of {}", shown(&self.path)),
            error,
        })?;
        let message = format!(
            "this block has no checksum and may hold your own text, so the note was copied to {}",
            shown(&copy)
        );
        note(&located(&self.path, &AtLine::new(line, message)));
        Ok(())
    }

    fn replace(&self) -> CommandResult {
        let text = self.fresh.text.as_bytes();
        let staged = Output::to(&self.path).stage(|out| out.write_all(text))?;
        self.back_up()?;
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

/// A note's text with its blocks refreshed. Errors and notices name the note by its `path`.
pub(super) fn refresh(path: &Path, text: &str, host: Host) -> Result<Refreshed> {
    let content = |call: &str| content(call, host).map_err(|failure| failure.to_string());
    let fresh = notes::refresh(text, content).map_err(|error| Error::new(located(path, &error)))?;
    fresh.notices.iter().for_each(|notice| note(&located(path, notice)));
    Ok(fresh)
}

fn located(path: &Path, AtLine { line, message }: &AtLine) -> String {
    format!("{}:{line}: {message}", shown(path))
}
