//! Asks before an output replaces a file that somebody may have written by hand.

use std::io::{IsTerminal, Write, stderr, stdin};
use std::path::Path;

use super::Output;
use crate::cli::failure::{CommandResult, Failure, shown};
use crate::draw::format::Format;

/// The formats whose files come from programs. A file of any other kind may be someone's work.
const GENERATED: [Format; 8] = [
    Format::Mermaid,
    Format::Dot,
    Format::Svg,
    Format::Png,
    Format::Gif,
    Format::Efg,
    Format::Json,
    Format::Html,
];

/// Fails unless the user agrees. Without a terminal there is nobody to ask, so it succeeds.
pub(in crate::cli) fn confirm_replacing(path: &Path) -> CommandResult {
    let output = Output::to(path);
    let is_generated = GENERATED.iter().any(|format| output.has_extension(format.extensions()));
    let file = output.path().and_then(|path| path.metadata().ok());
    let has_contents = file.is_some_and(|file| file.is_file() && file.len() > 0);
    if is_generated || !has_contents || !stdin().is_terminal() || !stderr().is_terminal() {
        return Ok(());
    }
    let mut answer = String::new();
    let asked = write!(stderr(), "{} already exists. Replace it? [y/N] ", shown(path))
        .and_then(|()| stdin().read_line(&mut answer));
    if asked.is_ok() && matches!(&answer.trim().to_lowercase()[..], "y" | "yes") {
        return Ok(());
    }
    Err(Failure::Other(format!("{} was kept, and nothing was written", shown(path))))
}
