//! From a marker's call to the Markdown of its block.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};

use crate::cli::failure::CommandResult;
use crate::cli::{Command, parse};
use crate::draw::format::Format;
use crate::draw::format::markdown::fenced;
use crate::error::refuse;
use crate::named::Named;
use crate::text::printable;

/// Where a block will be read, which decides the format of a picture whose marker names none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Host {
    /// Markdown, where Mermaid is drawn.
    Note,
    /// A Quarto document, which draws Mermaid only in a fence of its own kind.
    Quarto,
    /// An mdBook, which draws no Mermaid without a plugin.
    Book,
}

impl Host {
    /// Where a note with this path is read.
    pub fn of(path: &Path) -> Self {
        let is_quarto =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("qmd"));
        if is_quarto { Self::Quarto } else { Self::Note }
    }
}

/// Runs a marker's call, and returns the block's Markdown. The call is split into words as a shell
/// would, but no shell runs it.
pub(in crate::cli) fn content(call: &str, host: Host) -> CommandResult<String> {
    let Ok(words) = shell_words::split(call) else {
        refuse!("a quotation mark in this marker is not closed")
    };
    let arguments = ["gametree".to_owned()].into_iter().chain(words).map(OsString::from);
    let command = match parse(arguments.collect()) {
        Ok(call) => Some(call.command),
        Err(error) if is_a_call_for_help(&error) => None,
        Err(error) => refuse!("{}", complaint(error)),
    };
    let job = match &command {
        Some(Command::Tree(tree)) => tree.job(Some(host))?,
        Some(Command::Table(table)) => table.job(Some(host))?,
        Some(Command::Explain(explain)) => explain.job(Some(host))?,
        Some(Command::Code(code)) => return code.for_notes(),
        _ => refuse!(
            "a marker holds a `code`, `tree`, `table` or `explain` call, such as: gametree tree 1,5,2"
        ),
    };
    let format = job.request.format();
    if job.game.row.path().is_some() || job.output.output.is_some() {
        refuse!(
            "a marker cannot read or write another file; write the row in the marker, without --file or -o"
        );
    } else if format.is_binary() {
        refuse!("a note cannot hold a PNG; use --format svg");
    }
    let text = job.deliver(|answer| Ok(answer.text()?))?;
    Ok(match format {
        Format::Markdown if host == Host::Quarto => {
            text.replacen("```mermaid\n", "```{mermaid}\n", 1)
        }
        Format::Markdown => text,
        Format::Svg => inline_svg(&text, host),
        Format::Tikz => fenced("latex", &text),
        _ => fenced(format.name(), &text),
    })
}

/// Wraps an SVG in a `div`, so that Markdown passes it through unchanged.
fn inline_svg(svg: &str, host: Host) -> String {
    // mdBook would cut a wide picture off. A note gets no `style`, which MDX rejects.
    let style = if host == Host::Book { r#"style="max-width: 100%; height: auto" "# } else { "" };
    let svg = inert(&svg.replacen("<svg ", &format!("<svg {style}"), 1));
    let lines: Vec<&str> = svg.lines().filter(|line| !line.trim().is_empty()).collect();
    format!("<div>\n{}\n</div>\n", lines.join("\n"))
}

/// Escapes characters in users' text that some hosts interpret even inside a tag. MDX reads braces
/// as code and the rest as Markdown, and Quartz and Obsidian read `%%` as a comment.
fn inert(svg: &str) -> String {
    let mut inert = String::new();
    for c in svg.chars() {
        if "{}*_`~$\\".contains(c) {
            inert += &format!("&#{};", u32::from(c));
        } else {
            inert.push(c);
        }
    }
    inert.replace("%%", "&#37;&#37;").replace("](", "]&#40;")
}

fn is_a_call_for_help(error: &clap::Error) -> bool {
    !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
}

/// The message of a clap error, without its usage text and its pointer to `--help`.
fn complaint(mut error: clap::Error) -> String {
    error.remove(ContextKind::Usage);
    let text = error.with_cmd(&clap::Command::new("gametree").disable_help_flag(true)).to_string();
    let lines: Vec<_> =
        text.trim_start_matches("error: ").trim_end().lines().map(printable).collect();
    lines.join("\n")
}
