//! From a marker's call to the Markdown of its block.

use std::ffi::OsString;
use std::path::Path;

use super::failure::Outcome;
use super::output::Output;
use super::{Command, parse};
use crate::error::{printable, refuse};

/// Where a block will be read, which decides the format of a picture whose marker names none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Host {
    /// Markdown, where Mermaid is drawn.
    Note,
    /// An mdBook, which draws no Mermaid without a plugin.
    Book,
}

/// Runs a marker's call. The words are split as a shell would, but no shell ever sees them.
pub(super) fn content(call: &str, _host: Host) -> Outcome<String> {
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
        Some(Command::Code(code)) => code.for_notes(),
        _ => refuse!(
            "a marker holds a `code`, `tree`, `table` or `explain` call, such as: gametree tree 1,5,2"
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
