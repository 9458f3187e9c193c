//! Handles files that keep an earlier attempt above the final one, since compilers reject two
//! definitions of a name.

use std::ops::Range;

use super::{Function, OWNER, Source, line_at, regex};

/// The last of several definitions of one class or function.
#[derive(Clone)]
pub(crate) struct Version {
    pub name: String,
    pub line: usize,
}

/// A class that holds the judge's function, or that function alone, at the top level of a file.
struct Definition<'a> {
    name: &'a str,
    parameters: usize,
    text: Range<usize>,
}

impl Definition<'_> {
    fn is_replaced_by(&self, other: &Self) -> bool {
        (self.name, self.parameters) == (other.name, other.parameters)
            && self.text.end <= other.text.start
    }
}

impl Source {
    /// The source without the definitions that a later one replaces, if it has any.
    /// Every line keeps its number. The pattern is that of [`Source::functions`].
    pub fn last_version(&self, name: &str, pattern: &str) -> Option<(Self, Version)> {
        let functions = self.functions(name, pattern);
        let solutions = functions.iter().filter(|function| !function.name.starts_with('_'));
        let all: Vec<_> = solutions.filter_map(|function| self.definition(function)).collect();

        let mut text = self.text.clone();
        let mut version = None;
        for earlier in &all {
            let Some(last) = all.iter().rfind(|it| earlier.is_replaced_by(it)) else { continue };
            let old = self.text[earlier.text.clone()].bytes();
            let blank: String = old.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
            text.replace_range(earlier.text.clone(), &blank);
            let line = line_at(&self.text, last.text.start);
            version = Some(Version { name: last.name.to_owned(), line });
        }
        Some((Self::new(text), version?))
    }

    fn definition<'a>(&'a self, function: &Function<'a>) -> Option<Definition<'a>> {
        let block = self.top_level_blocks().find(|block| block.end > function.at)?;
        let heading = self.bare[..block.start].rfind(['}', ';']).map_or(0, |end| end + 1);
        let (name, at) = if block.start < function.at {
            let owner = regex(OWNER).captures(&self.bare[heading..block.start])?.get(1)?;
            (owner.as_str(), heading + owner.start())
        } else if heading <= function.at && self.qualifier(function.at).is_none() {
            (function.name, function.at)
        } else {
            return None;
        };
        let start = self.bare[..at].rfind('\n').map_or(0, |end| end + 1).max(heading);
        let semicolon = usize::from(self.bare[block.end..].starts_with(';'));
        let parameters = function.parameters.split(',').count();
        Some(Definition { name, parameters, text: start..block.end + semicolon })
    }

    /// The range of each outermost pair of braces.
    fn top_level_blocks(&self) -> impl Iterator<Item = Range<usize>> {
        let mut open = Vec::new();
        self.bare.match_indices(['{', '}']).filter_map(move |(at, brace)| {
            if brace == "{" {
                open.push(at);
                return None;
            }
            let start = open.pop()?;
            open.is_empty().then_some(start..at + 1)
        })
    }
}
