//! CSV in which text stays text, in any spreadsheet.

use super::to_string;
use crate::error::Result;

/// Returns the CSV text that `fill` writes.
pub(crate) fn written(
    fill: impl FnOnce(&mut csv::Writer<&mut Vec<u8>>) -> csv::Result<()>,
) -> Result<String> {
    let text = to_string(|out| {
        // With every text quoted, a spreadsheet that also splits at semicolons finds no new cell.
        let style = csv::QuoteStyle::NonNumeric;
        let mut sheet = csv::WriterBuilder::new().quote_style(style).from_writer(out);
        fill(&mut sheet)?;
        sheet.flush()
    })?;
    // Without a byte order mark, Excel takes UTF-8 for a local code page.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

/// Prefixes an apostrophe if a spreadsheet would otherwise run the text as a formula.
pub(crate) fn escape_formula(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
