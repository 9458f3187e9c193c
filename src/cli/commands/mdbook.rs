//! `gametree mdbook`

use std::io::{IsTerminal, Write, stdin};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde_json::Value;

use super::notes::refresh;
use crate::cli::failure::CommandResult;
use crate::cli::notes::Host;
use crate::cli::output::Output;
use crate::cli::source;
use crate::error::{Result, refuse};

const EXAMPLE: &str = "\
Example:
  gametree mdbook supports html

mdBook makes that call itself, and then sends the book, once book.toml has:
  [preprocessor.gametree]
  command = \"gametree mdbook\"";

const NOT_A_BOOK: &str =
    "this command expects a book from mdBook; `gametree mdbook --help` shows how to set that up";

/// Fill the marked blocks of an mdBook as it is built
#[derive(Args)]
#[command(after_help = EXAMPLE, disable_help_subcommand = true)]
pub(in crate::cli) struct MdbookCommand {
    #[command(subcommand)]
    question: Option<MdbookQuery>,
}

#[derive(Subcommand)]
enum MdbookQuery {
    /// Exit with 0: the blocks are Markdown, which every renderer takes
    Supports {
        /// The renderer's name, such as html
        renderer: String,
    },
}

impl MdbookCommand {
    pub fn run(self) -> CommandResult {
        if self.question.is_some() {
            return Ok(());
        } else if stdin().is_terminal() {
            refuse!("{NOT_A_BOOK}");
        }
        let input = source::read(Path::new("-"))?;
        let Ok((context, mut book)) = serde_json::from_slice::<(Value, Value)>(&input) else {
            refuse!("{NOT_A_BOOK}");
        };
        let folder = PathBuf::from(context["config"]["book"]["src"].as_str().unwrap_or("src"));
        // mdBook 0.4 says `sections`.
        let key = if book.get("sections").is_some() { "sections" } else { "items" };
        let Some(Value::Array(items)) = book.get_mut(key) else { refuse!("{NOT_A_BOOK}") };
        fill(items, &folder)?;
        Output { output: None }.write(|out| writeln!(out, "{book}"))
    }
}

/// Fills the blocks of the chapters in `items` and their subchapters. The rest of the book is
/// unchanged.
fn fill(items: &mut [Value], folder: &Path) -> Result<()> {
    for chapter in items.iter_mut().filter_map(|item| item.get_mut("Chapter")) {
        let path = folder.join(chapter["source_path"].as_str().unwrap_or_default());
        if let Some(Value::String(content)) = chapter.get_mut("content") {
            *content = refresh(&path, content, Host::Book)?.text;
        }
        if let Some(Value::Array(items)) = chapter.get_mut("sub_items") {
            fill(items, folder)?;
        }
    }
    Ok(())
}
