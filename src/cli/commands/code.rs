//! `gametree code`

use clap::Args;

use crate::cli::args::{choice, one_of};
use crate::cli::failure::CommandResult;
use crate::cli::notes::fenced;
use crate::cli::output::Output;
use crate::error::refuse;
use crate::named::Named;
use crate::search::code::{self, Language, Listing};

const EXAMPLES: &str = "\
Examples:
  gametree code
  gametree code --in java --method cache
  gametree code -o Solution.java";

/// Print a solution with the signature that LeetCode 486 asks for
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("output", |arg| arg.help("Write to a file; - is standard output")))]
pub(in crate::cli) struct CodeCommand {
    /// The programming language [default: that of the file's extension, or python]
    #[arg(long = "in", value_parser = choice::<Language>())]
    language: Option<Language>,

    /// Plain recursion, recursion with a cache, the table, or the table in one array
    #[arg(long, default_value = "table", value_parser = one_of(&Listing::OFFERED))]
    method: Listing,

    #[command(flatten)]
    output: Output,
}

impl CodeCommand {
    pub fn run(self) -> CommandResult {
        self.output.write_text(&code::text(self.language(), self.method))
    }

    pub fn for_notes(&self) -> CommandResult<String> {
        if self.output.output.is_some() {
            refuse!("a marker cannot write another file; leave out -o");
        }
        let language = self.language();
        Ok(fenced(language.name(), &code::text(language, self.method)))
    }

    fn language(&self) -> Language {
        let fits_the_file = |language: &Language| self.output.has_extension(language.extensions());
        let by_extension = Language::ALL.iter().copied().find(fits_the_file);
        self.language.or(by_extension).unwrap_or(Language::Python)
    }
}
