//! `gametree notes`

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::failure::{Failure, Outcome, shown};
use crate::cli::output::Output;
use crate::cli::{Command, parse, source, tell};
use crate::error::{Error, printable, refuse};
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
    let fresh = notes::refresh(&text, |call| content(call).map_err(|failure| failure.to_string()))
        .map_err(at_line)?;
    Ok((fresh != text).then_some(fresh))
}

/// Runs a marker's call. The words are split as a shell would, but no shell ever sees them.
fn content(call: &str) -> Outcome<String> {
    let Ok(words) = shell_words::split(call) else {
        refuse!("a quotation mark in this marker is not closed")
    };
    let arguments = ["gametree".to_owned()].into_iter().chain(words).map(OsString::from);
    let command = match parse(arguments.collect()) {
        Ok(command) => Some(command),
        Err(error) if error.to_string().starts_with("error: ") => {
            let text = error.to_string();
            let lines =
                text["error: ".len()..].lines().take_while(|line| !line.starts_with(['U', 'F']));
            refuse!("{}", lines.map(printable).collect::<Vec<_>>().join("\n").trim_end())
        }
        Err(_help) => None,
    };
    let stays_inside = |input: Option<&Path>, output: &Output| -> Outcome {
        if input.is_some() || output.output.is_some() {
            refuse!(
                "a marker cannot read or write another file; write the row in the marker, without --file or -o"
            );
        }
        Ok(())
    };
    match command {
        Some(Command::Tree(tree)) => {
            stays_inside(tree.game.row.path(), &tree.output).and_then(|()| tree.for_notes())
        }
        Some(Command::Table(table)) => {
            stays_inside(table.game.row.path(), &table.output).and_then(|()| table.for_notes())
        }
        Some(Command::Explain(explain)) => stays_inside(explain.game.row.path(), &explain.output)
            .and_then(|()| explain.for_notes()),
        _ => refuse!(
            "a marker holds a `tree`, `table` or `explain` call, such as: gametree tree 1,5,2"
        ),
    }
}

/// A code block whose fence is longer than any run of backticks inside it.
pub(super) fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{text}{fence}\n")
}

/// The `div` makes Markdown pass the picture through untouched.
pub(super) fn inline_svg(svg: &str) -> String {
    let lines: Vec<&str> = svg.lines().filter(|line| !line.trim().is_empty()).collect();
    format!("<div>\n{}\n</div>\n", lines.join("\n"))
}
