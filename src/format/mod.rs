//! One file for each format: a scene or a table goes in, and bytes come out.

mod diagram;
pub(crate) mod dot;
mod drawing;
mod efg;
mod json;
mod latex;
pub(crate) mod markdown;
pub(crate) mod mermaid;
#[cfg(feature = "png")]
mod png;
pub(crate) mod svg;
pub(crate) mod table;
pub(crate) mod text;
mod tikz;

pub use diagram::Diagram;
pub(crate) use drawing::{Drawing, Format};

use crate::error::{Error, Result};

/// Collects what a streaming writer writes.
pub(crate) fn to_string(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(|error| Error::new(error.to_string()))?;
    String::from_utf8(bytes).map_err(|error| Error::new(error.to_string()))
}

/// Fills in a template, and ends the last line.
pub(crate) fn render(template: &impl askama::Template) -> Result<String> {
    let mut text = template.render().map_err(|error| Error::new(error.to_string()))?;
    text.truncate(text.trim_end().len());
    Ok(text + "\n")
}
