//! `gametree code`

use clap::Args;

use crate::cli::args::{choice, language};
use crate::cli::failure::CommandResult;
use crate::cli::output::Output;
use crate::draw::format::markdown::fenced;
use crate::error::refuse;
use crate::messages::Lang;
use crate::named::Named;
use crate::search::code::{self, Language, Listing};
use crate::words::{Voice, Words};

const EXAMPLES: &str = "\
Examples:
  gametree code
  gametree code --in java --method cache
  gametree code -o Solution.java";

/// Print a solution to Predict the Winner (LeetCode 486)
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("output", |arg| arg.help("Write to a file; - is standard output")))]
pub(in crate::cli) struct CodeCommand {
    /// The programming language [default: from the output file's extension, or python]
    #[arg(long = "in", value_parser = choice::<Language>())]
    language: Option<Language>,

    /// The algorithm: cache is memoization, and array is the space-optimized DP. greedy is wrong, and is included for comparison
    #[arg(long, default_value = "table", value_parser = choice::<Listing>())]
    method: Listing,

    /// The language of the comments: en, zh-Hans or zh-Hant
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = language)]
    lang: Lang,

    #[command(flatten)]
    output: Output,
}

impl CodeCommand {
    pub fn run(self) -> CommandResult {
        self.output.write_text(&self.text())
    }

    pub fn for_notes(&self) -> CommandResult<String> {
        if self.output.output.is_some() {
            refuse!("a marker cannot write another file; leave out -o");
        }
        Ok(fenced(self.language().name(), &self.text()))
    }

    fn text(&self) -> String {
        let voice = Voice::new(self.lang);
        code::text(&code::listing(self.language(), self.method, &Words::new(&voice)))
    }

    fn language(&self) -> Language {
        let fits_the_file = |language: &Language| self.output.has_extension(language.extensions());
        let by_extension = Language::ALL.iter().copied().find(fits_the_file);
        self.language.or(by_extension).unwrap_or_default()
    }
}
