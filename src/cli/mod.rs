//! The command line. Only this folder knows clap, files and the terminal.

mod args;
mod commands;
mod failure;
mod job;
mod notes;
mod options;
mod output;
mod progress;
mod source;
mod wildcard;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use commands::{
    check, code, explain, find, manual, mdbook, play, report, solve, steps, table, tree, worksheet,
};
use failure::{CommandResult, Failure};

use crate::error::{Error, Remark};
use crate::input;
use crate::text::{is_unprintable, printable};

const EXAMPLES: &str = "\
Examples:
  gametree tree 1,5,2                        a Mermaid diagram for your notes
  gametree explain 1,5,233,7                 explain why greedy fails
  gametree report 1,5,233,7 -o lesson.html   write the lesson
  gametree explore                           open the explorer in your browser";

/// Solves and explains two-player games with minimax, alpha-beta pruning, memoization and DP.
/// The default game is Predict the Winner (LeetCode 486): two players take turns taking a number
/// from either end of a row. The higher total wins, and Player 1 wins ties.
#[derive(Parser)]
#[command(name = "gametree", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Explain(explain::ExplainCommand),
    Solve(solve::SolveCommand),
    Tree(tree::TreeCommand),
    Table(table::TableCommand),
    Steps(steps::StepsCommand),
    Report(report::ReportCommand),
    Explore(report::ExploreCommand),
    Play(play::PlayCommand),
    Find(find::FindCommand),
    Worksheet(worksheet::WorksheetCommand),
    Notes(commands::notes::NotesCommand),
    Mdbook(mdbook::MdbookCommand),
    Check(check::CheckCommand),
    Code(code::CodeCommand),
    Completions(manual::CompletionsCommand),
    Man(manual::ManCommand),
    Engine(report::EngineCommand),
}

impl Command {
    fn run(self) -> CommandResult {
        match self {
            Self::Explain(command) => command.job(None)?.run(),
            Self::Solve(command) => command.run(),
            Self::Tree(command) => command.job(None)?.run(),
            Self::Table(command) => command.job(None)?.run(),
            Self::Report(command) => command.run(),
            Self::Steps(command) => command.run(),
            Self::Explore(command) => command.run(),
            Self::Engine(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Find(command) => command.run(),
            Self::Worksheet(command) => command.run(),
            Self::Notes(command) => command.run(),
            Self::Mdbook(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Code(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}

/// Parses the process's arguments, runs the command, and gives its exit status.
pub fn run_command_line() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let outcome = match parse(arguments.clone()) {
        Ok(call) => call.run(),
        Err(error) if !error.use_stderr() => error.print().map_err(Failure::from),
        Err(_) if let Some(input) = input_for_a_command(&arguments) => {
            Err(Error::new(format!("a command must come first, as in: gametree explain {input}"))
                .into())
        }
        Err(error) => {
            // clap quotes what was typed, which must not reach the terminal as commands.
            let is_hostile =
                |argument: &OsString| argument.to_string_lossy().contains(is_unprintable);
            if arguments.iter().any(is_hostile) {
                error.to_string().lines().for_each(|line| tell(&printable(line)));
            } else {
                let _ = error.print();
            }
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// The first argument quoted for a shell, if it is a row or a tree rather than a command.
fn input_for_a_command(arguments: &[OsString]) -> Option<String> {
    let first = arguments.get(1)?.to_str()?;
    let is_input = !input::prose::starts_with_words(first) && first.contains(char::is_numeric);
    let input =
        if first.contains(['[', '(', '{', ' ']) { shell_words::quote(first) } else { first.into() };
    is_input.then(|| printable(&input))
}

/// A parsed command line.
struct Invocation {
    command: Command,
    /// The files that the command will write.
    outputs: Vec<PathBuf>,
}

impl Invocation {
    fn run(self) -> CommandResult {
        self.outputs.iter().try_for_each(|path| output::confirm_replacing(path))?;
        self.command.run()
    }
}

fn parse(mut arguments: Vec<OsString>) -> Result<Invocation, clap::Error> {
    let grammar = Cli::command();
    args::shield_inputs(&grammar, &mut arguments);
    let matches = grammar.try_get_matches_from(arguments)?;
    let outputs = matches.subcommand().map_or(Vec::new(), |(_, options)| outputs(options));
    Ok(Invocation { command: Cli::from_arg_matches(&matches)?.command, outputs })
}

/// The values of `--output` and `--key`, in whichever command has them.
fn outputs(options: &ArgMatches) -> Vec<PathBuf> {
    let path = |name| options.try_get_one::<PathBuf>(name).ok()?.cloned();
    ["output", "key"].into_iter().filter_map(path).collect()
}

/// Writes a line to standard error. If even that fails, there is nobody left to tell.
fn tell(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

/// Prints a notice to standard error.
fn note(text: &str) {
    tell(&format!("note: {text}"));
}

fn notify(notices: &[Remark]) {
    for notice in notices {
        note(&Remark { location: None, ..notice.clone() }.for_command_line());
    }
}
