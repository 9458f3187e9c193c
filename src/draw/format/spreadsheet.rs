//! CSV in which text stays text, in any spreadsheet.

use std::io::Write;

/// With every text quoted, a spreadsheet that also splits at semicolons finds no new cell.
pub(crate) fn writer<W: Write>(out: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out)
}

/// An apostrophe keeps a spreadsheet from taking the text for a formula.
pub(crate) fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
