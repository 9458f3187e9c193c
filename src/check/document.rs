//! Finds the solution in a Markdown note or a Jupyter notebook.

use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde_json::Value;

use super::error_report::{ErrorReport, excerpt};
use super::judge::problem_of;
use super::languages::Toolchain;
use super::source::{Source, line_at, regex};
use super::submission::SourceFile;

#[derive(Clone, Copy)]
pub(super) enum Document {
    Markdown,
    Notebook,
}

/// The part of a document that is run.
#[derive(Clone, Copy)]
pub(crate) enum Embedding {
    /// The code block whose fence is on this line.
    Block { line: usize },
    /// All code cells, one after another.
    Cells,
}

struct FencedCode {
    /// The line of its opening fence.
    line: usize,
    language: String,
    code: String,
}

impl Document {
    pub fn of(path: &Path) -> Option<Self> {
        match &path.extension()?.to_str()?.to_lowercase()[..] {
            "md" | "markdown" => Some(Self::Markdown),
            "ipynb" => Some(Self::Notebook),
            _ => None,
        }
    }

    pub fn code(self, text: &str) -> Result<SourceFile, ErrorReport> {
        match self {
            Self::Markdown => in_markdown(text),
            Self::Notebook => in_notebook(text),
        }
    }
}

/// The last block that has a judge's function, or else the longest in a language that we run.
fn in_markdown(text: &str) -> Result<SourceFile, ErrorReport> {
    let blocks = fenced_code(text);
    let runnable = || blocks.iter().filter(|block| Toolchain::named(&block.language).is_some());
    let has_a_function =
        |block: &&FencedCode| problem_of(&Source::new(block.code.clone())).is_some();
    let block = runnable()
        .rfind(has_a_function)
        .or_else(|| blocks.iter().rfind(has_a_function))
        .or_else(|| runnable().max_by_key(|block| block.code.len()))
        .ok_or_else(|| ErrorReport::new("The file has no code block with a solution."))?;
    let FencedCode { line, language, code } = block;
    let toolchain = Toolchain::named(language).ok_or_else(|| {
        ErrorReport::new(format!(
            "The code block on line {line} names no language that can be checked. Begin it with a \
             fence such as ```python."
        ))
    })?;
    // Leading empty lines make the tools' line numbers match the note's.
    let source = Source::checked("\n".repeat(*line) + code)?;
    Ok(SourceFile { source, toolchain, embedding: Some(Embedding::Block { line: *line }) })
}

fn fenced_code(text: &str) -> Vec<FencedCode> {
    let mut blocks = Vec::new();
    let mut open = None;
    for (event, range) in Parser::new(text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                let line = line_at(text, range.start);
                let language = info.split_whitespace().next().unwrap_or_default().to_owned();
                open = Some(FencedCode { line, language, code: String::new() });
            }
            (Event::Text(code), Some(block)) => block.code += &code,
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

fn in_notebook(text: &str) -> Result<SourceFile, ErrorReport> {
    let notebook: Value = serde_json::from_str(text).map_err(|error| {
        ErrorReport::new(format!("The file is not a Jupyter notebook: {error}."))
    })?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
    let toolchain = Toolchain::named(language).ok_or_else(|| {
        ErrorReport::new(format!(
            "The notebook is in {}, which cannot be checked.",
            excerpt(language, 40)
        ))
    })?;
    let cells = notebook["cells"].as_array().into_iter().flatten();
    let code: String = cells.filter(|cell| cell["cell_type"] == "code").map(cell_code).collect();
    if code.trim().is_empty() {
        return Err(ErrorReport::new("The notebook has no code."));
    }
    Ok(SourceFile { source: Source::checked(code)?, toolchain, embedding: Some(Embedding::Cells) })
}

/// A cell's code, with Jupyter's own commands such as `%timeit` and `!pip` replaced by empty lines.
fn cell_code(cell: &Value) -> String {
    let code: String = match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    };
    regex(r"(?m)^[%!].*").replace_all(code.trim_end(), "").into_owned() + "\n"
}
