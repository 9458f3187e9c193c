//! A student's file, and the little that must be understood of it to call its function.

mod versions;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use regex_lite::{Captures, Regex};

use super::error_report::ErrorReport;

pub(super) use versions::Version;

const CODE_LIMIT_KIB: usize = 256;

/// The largest file, in MiB. It allows for a notebook's stored outputs, such as pictures.
const FILE_LIMIT_MIB: u64 = 16;

/// A regular expression for the name of a type that has methods.
const OWNER: &str = r"\b(?:class|struct|impl)\s+(\w+)";

#[derive(Clone)]
pub(super) struct Source {
    pub text: String,
    /// The text with C-style comments and the contents of strings replaced by spaces. Every other
    /// byte keeps its offset.
    bare: String,
}

/// The definition of a function.
pub(super) struct Function<'a> {
    pub name: &'a str,
    pub parameters: &'a str,
    /// The byte offset of the function's name.
    pub at: usize,
    pub line: usize,
}

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are ours, and names in them are escaped")
}

/// Whether `word` is the function name `name`, ignoring case and underscores. The judge has renamed
/// its function, and each language spells it differently.
fn is_spelling_of(name: &str, word: &str) -> bool {
    word.replace('_', "").eq_ignore_ascii_case(name)
}

/// A sort key for spellings. The judge's own spelling comes first, and a leading underscore, which
/// marks a helper, comes last.
fn remoteness(name: &str, word: &str) -> (bool, bool) {
    (word.starts_with('_'), word != name)
}

/// The number of the line that holds this byte, as a compiler counts.
pub(super) fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

/// The text of a student's file, with `\n` for its line ends.
pub(super) fn read(path: &Path) -> Result<String, ErrorReport> {
    let mut bytes = Vec::new();
    File::open(path)?.take((FILE_LIMIT_MIB << 20) + 1).read_to_end(&mut bytes)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if text.contains('\0') {
        Err(ErrorReport::new("The file is not text. Give the source code, not a built program."))
    } else if bytes.len() as u64 > FILE_LIMIT_MIB << 20 {
        Err(ErrorReport::new(format!("The file is over the limit of {FILE_LIMIT_MIB} MiB.")))
    } else {
        Ok(text.replace("\r\n", "\n"))
    }
}

impl Source {
    /// Refuses code that is empty or too long to be a solution.
    pub fn checked(text: String) -> Result<Self, ErrorReport> {
        if text.len() > CODE_LIMIT_KIB << 10 {
            Err(ErrorReport::new(format!("The code is over the limit of {CODE_LIMIT_KIB} KiB.")))
        } else if text.trim().is_empty() {
            Err(ErrorReport::new("The file is empty."))
        } else {
            Ok(Self::new(text))
        }
    }

    pub fn new(text: String) -> Self {
        let prose = regex(r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#);
        let blank = |found: &Captures| match &found[0] {
            string if string.starts_with('"') => format!("\"{}\"", " ".repeat(string.len() - 2)),
            other => other.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect(),
        };
        Self { bare: prose.replace_all(&text, blank).into_owned(), text }
    }

    /// The offset of the pattern's first match in the code.
    pub fn find(&self, pattern: &str) -> Option<usize> {
        regex(pattern).find(&self.bare).map(|found| found.start())
    }

    /// The offset and text of the pattern's group, at each match in the code.
    pub fn groups(&self, pattern: &str) -> Vec<(usize, &str)> {
        let pattern = regex(pattern);
        let groups = pattern.captures_iter(&self.bare).filter_map(|found| found.get(1));
        groups.map(|group| (group.start(), group.as_str())).collect()
    }

    /// Replaces each match in the code. Every line keeps its number.
    pub fn replace(&self, pattern: &str, with: &str) -> Self {
        let mut text = String::new();
        let mut done = 0;
        for found in regex(pattern).find_iter(&self.bare) {
            let breaks = "\n".repeat(found.as_str().matches('\n').count());
            text.extend([&self.text[done..found.start()], with, &breaks]);
            done = found.end();
        }
        Self::new(text + &self.text[done..])
    }

    /// The ways in which the file spells this name, even in a comment, the likeliest first.
    pub fn spellings(&self, name: &str) -> Vec<&str> {
        let words = self.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let mut spellings: Vec<&str> = words.filter(|word| is_spelling_of(name, word)).collect();
        spellings.sort_unstable_by_key(|&word| (remoteness(name, word), word));
        spellings.dedup();
        spellings
    }

    /// The definitions with this name. The pattern's two groups are a name and its parameters.
    pub fn functions(&self, name: &str, definition: &str) -> Vec<Function<'_>> {
        let pattern = regex(definition);
        let functions = pattern.captures_iter(&self.bare).filter_map(|found| {
            let word = found.get(1).filter(|word| is_spelling_of(name, word.as_str()))?;
            let parameters = found.get(2)?.as_str().trim();
            let line = line_at(&self.bare, word.start());
            let function = Function { name: word.as_str(), parameters, at: word.start(), line };
            (!parameters.is_empty()).then_some(function)
        });
        functions.collect()
    }

    /// The definition with this name that the judge would call.
    pub fn function(&self, name: &str, definition: &str) -> Option<Function<'_>> {
        self.functions(name, definition).into_iter().min_by_key(|function| {
            let mut owners = self.around(function.at, OWNER);
            owners.extend(self.qualifier(function.at));
            let (is_helper, is_respelt) = remoteness(name, function.name);
            let commas = function.parameters.matches(',').count();
            (is_helper, !owners.contains(&"Solution"), commas, is_respelt)
        })
    }

    /// The class in front of a method that is defined outside it, as in `Solution::solve`.
    pub fn qualifier(&self, at: usize) -> Option<&str> {
        let before = self.bare[..at].trim_end().strip_suffix("::")?;
        before.split_whitespace().next_back()
    }

    /// The pattern's group in the header of each block that encloses an offset, outermost first.
    pub fn around(&self, at: usize, heading: &str) -> Vec<&str> {
        let mut headings = Vec::new();
        let mut start = 0;
        for (end, mark) in self.bare[..at].match_indices(['{', '}', ';']) {
            match mark {
                "{" => headings.push(&self.bare[start..end]),
                "}" => drop(headings.pop()),
                _ => {}
            }
            start = end + 1;
        }
        let pattern = regex(heading);
        let name = |heading| Some(pattern.captures(heading)?.get(1)?.as_str());
        headings.into_iter().filter_map(name).collect()
    }
}
