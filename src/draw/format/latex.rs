//! Text for pdfLaTeX, shared by the TikZ picture and the table.

use super::repertoire::{is_in_simplified_font, is_in_traditional_font};
use crate::error::{Result, fail};
use crate::messages::Lang;
use crate::words::Words;

/// The largest picture, in points. TeX's limit is 16,383 pt, and the margin allows for its text
/// being wider than ours.
pub(super) const SIZE_LIMIT: i32 = 14_000;

/// Whether the document needs the Chinese fonts.
pub(crate) fn is_chinese(words: &Words) -> bool {
    words.voice.lang != Lang::English || words.voice.typed().any(has_chinese)
}

pub(super) fn has_chinese(text: &str) -> bool {
    text.chars().any(|c| c >= '\u{2e80}')
}

pub(crate) fn escape(text: &str, lang: Lang) -> Result<String> {
    let mut escaped = String::new();
    for c in text.chars() {
        escaped += &match c {
            _ if let Some(command) = command_for(c) => format!("\\{command}{{}}"),
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
            // These would join into ligatures, or be read as an option of a line break.
            '[' | ']' | '*' => format!("{{{c}}}"),
            '-' | ',' if escaped.ends_with(c) => format!("{{}}{c}"),
            ' ' if escaped.ends_with(' ') => "\\ ".to_owned(),
            ' '..='~' | '\u{a0}'..='\u{17e}' | '–' | '—' | '‘' | '’' | '“' | '”'
                if !"ĦħĸĿŀŉŦŧ".contains(c) =>
            {
                c.to_string()
            }
            _ => format!("\\{}{{{c}}}", chinese_font(c, lang)?),
        };
    }
    Ok(escaped)
}

/// The command that stands for a character, if it needs one.
fn command_for(c: char) -> Option<&'static str> {
    Some(match c {
        '\\' => "textbackslash",
        '~' => "textasciitilde",
        '^' => "textasciicircum",
        '<' => "textless",
        '>' => "textgreater",
        '|' => "textbar",
        '"' => "textquotedbl",
        '\'' => "textquotesingle",
        '`' => "textasciigrave",
        '−' => "textminus",
        '×' | '✗' => "texttimes",
        '…' => "dots",
        '≈' => "ensuremath\\approx",
        '≤' => "ensuremath\\le",
        '≥' => "ensuremath\\ge",
        '∞' => "ensuremath\\infty",
        'α' => "ensuremath\\alpha",
        'β' => "ensuremath\\beta",
        _ => return None,
    })
}

/// The macro for a font that has this character. One font covers GB 2312, and the other Big5.
fn chinese_font(c: char, lang: Lang) -> Result<&'static str> {
    let simplified = is_in_simplified_font(c);
    match (simplified, is_in_traditional_font(c)) {
        (_, true) if lang == Lang::TraditionalChinese || !simplified => Ok("hant"),
        (true, _) => Ok("hans"),
        _ => fail!("latex-no-font", character = c, code = format!("{:04X}", u32::from(c))),
    }
}
