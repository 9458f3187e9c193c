//! `gametree completions` and `gametree man`

use std::io::Write;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man as Page;

use crate::cli::Cli;
use crate::cli::failure::CommandResult;
use crate::cli::output::Output;

/// Print a shell's completion script
#[derive(Args)]
#[command(
    after_help = "Example:\n  gametree completions bash -o ~/.local/share/bash-completion/completions/gametree"
)]
pub(in crate::cli) struct CompletionsCommand {
    shell: Shell,

    #[command(flatten)]
    output: Output,
}

impl CompletionsCommand {
    pub fn run(self) -> CommandResult {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gametree", &mut script);
        self.output.write(|out| out.write_all(&script))
    }
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Example:\n  gametree man | man -l -")]
pub(in crate::cli) struct ManCommand {
    #[command(flatten)]
    output: Output,
}

impl ManCommand {
    /// One page, with a section for each command.
    pub fn run(self) -> CommandResult {
        let mut cli = Cli::command().disable_help_subcommand(true);
        cli.build();
        self.output.write(|out| {
            let page = Page::new(cli.clone());
            page.render_title(out)?;
            page.render_name_section(out)?;
            page.render_synopsis_section(out)?;
            page.render_description_section(out)?;
            page.render_extra_section(out)?;
            for command in cli.get_subcommands() {
                let page = Page::new(command.clone());
                let mut section = Vec::new();
                page.render_description_section(&mut section)?;
                page.render_synopsis_section(&mut section)?;
                page.render_options_section(&mut section)?;
                writeln!(out, ".SH \"GAMETREE {}\"", command.get_name().to_uppercase())?;
                out.write_all(
                    String::from_utf8_lossy(&section).replace(".SH ", ".SS ").as_bytes(),
                )?;
            }
            Ok(())
        })
    }
}
