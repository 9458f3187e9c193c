//! `gametree code`

use clap::Args;

use crate::cli::args::{WithoutGuessing, choice, language};
use crate::cli::failure::CommandResult;
use crate::cli::output::Output;
use crate::draw::format::markdown::fenced;
use crate::error::{Result, refuse};
use crate::game::catalogue::{Entry, Problem, Setup};
use crate::messages::Lang;
use crate::named::Named;
use crate::search::code::{self, Language, Listing};
use crate::words::{Voice, Words};

const EXAMPLES: &str = "\
Examples:
  gametree code
  gametree code --game 1140
  gametree code --in java --method cache
  gametree code -o Solution.java";

/// Print a solution to Predict the Winner (LeetCode 486), or to another problem
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("output", |arg| arg.help("Write to a file; - is standard output")))]
pub(in crate::cli) struct CodeCommand {
    /// The problem, such as 1140 or cses-stick. Any other than Predict the Winner has one solution, in Python
    #[arg(long, value_name = "NAME", default_value = Setup::default().game.name, hide_possible_values = true)]
    #[arg(value_parser = WithoutGuessing(choice::<&Entry>()))]
    game: &'static Entry,

    /// The programming language [default: from the output file's extension, or python]
    #[arg(long = "in", value_parser = choice::<Language>())]
    language: Option<Language>,

    /// The algorithm: cache is memoization, and array is the space-optimized DP. greedy is wrong, and is included for comparison [default: table]
    #[arg(long, value_parser = choice::<Listing>())]
    method: Option<Listing>,

    /// The language of the comments: en, zh-Hans or zh-Hant
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = language)]
    lang: Lang,

    #[command(flatten)]
    output: Output,
}

impl CodeCommand {
    pub fn run(self) -> CommandResult {
        self.output.write_text(&self.text()?)
    }

    pub fn for_notes(&self) -> CommandResult<String> {
        if self.output.output.is_some() {
            refuse!("a marker cannot write another file; leave out -o");
        }
        Ok(fenced(self.language().name(), &self.text()?))
    }

    fn text(&self) -> Result<String> {
        let voice = Voice::new(self.lang);
        let words = &Words::new(&voice);
        let name = self.game.name;
        let Some(problem) = Setup::of(self.game).problem() else {
            let problems: Vec<_> = Problem::all().map(|problem| problem.name).collect();
            refuse!(
                "there is no solution for the game `{name}`; use one of: {}",
                problems.join(", ")
            );
        };
        Ok(code::text(&match problem.listing {
            None => code::listing(self.language(), self.method.unwrap_or(Listing::Table), words),
            Some(_) if self.language() != Language::Python || self.method.is_some() => {
                refuse!(
                    "`{name}` has one solution, in Python; leave out --in and --method, and end a file's name in .py"
                )
            }
            Some(_) => code::solution(problem, words),
        }))
    }

    fn language(&self) -> Language {
        let fits_the_file = |language: &Language| self.output.has_extension(language.extensions());
        let by_extension = Language::ALL.iter().copied().find(fits_the_file);
        self.language.or(by_extension).unwrap_or_default()
    }
}
