//! `gametree notes`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::failure::{Failure, Outcome, shown};
use crate::cli::marker::{Host, content};
use crate::cli::output::Output;
use crate::cli::{source, tell};
use crate::error::{Error, refuse};
use crate::notes::{self, NoteError};

const EXAMPLE: &str = "\
Example:
  gametree notes week3.md

refreshes every block like this one in week3.md:
  <!-- gametree tree 1,5,233,7 --view dag -->
  <!-- /gametree -->";

/// Refresh the marked blocks in Markdown files
#[derive(Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli) struct Notes {
    /// The Markdown files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Change nothing, and exit with 1 if a block is stale
    #[arg(long)]
    check: bool,
}

impl Notes {
    pub fn run(self) -> Outcome {
        // All files are read and refreshed in memory first, so a fault in one changes none.
        let mut stale = Vec::new();
        for path in &self.files {
            stale.extend(refreshed(path)?.map(|text| (path, text)));
        }
        if self.check && !stale.is_empty() {
            let names: Vec<String> = stale.iter().map(|(path, _)| shown(path)).collect();
            return Err(Failure::Other(format!(
                "stale blocks in {}; run without --check to refresh them",
                names.join(", ")
            )));
        }
        let stage = |(path, text): &(&PathBuf, String)| {
            Output::to(path).stage(|out| out.write_all(text.as_bytes()))
        };
        let staged: Vec<_> = stale.iter().map(stage).collect::<Outcome<_>>()?;
        for (file, (path, _)) in staged.into_iter().zip(&stale) {
            file.commit()?;
            tell(&format!("refreshed {}", shown(path)));
        }
        Ok(())
    }
}

/// The file's new text, if it differs from the old.
fn refreshed(path: &Path) -> Outcome<Option<String>> {
    if path == "-" {
        refuse!("notes are refreshed in place, so they cannot come from standard input");
    }
    let at_line =
        |NoteError { line, message }| Error::new(format!("{}:{line}: {message}", shown(path)));
    let text = String::from_utf8(source::read(path)?).map_err(|error| {
        let valid = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        let message = "this is not UTF-8; save the file as UTF-8".to_owned();
        at_line(NoteError { line: notes::line_number(&valid, valid.len()), message })
    })?;
    let fresh = notes::refresh(&text, |call| {
        content(call, Host::Note).map_err(|failure| failure.to_string())
    })
    .map_err(at_line)?;
    Ok((fresh != text).then_some(fresh))
}
