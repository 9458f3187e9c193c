//! Chinese puts a space between a character and a number or a Latin word, but none between two
//! characters. A message cannot know what its arguments begin and end with, so the spaces around
//! arguments are fixed here.

/// The marks that Fluent puts around each argument.
const SEAMS: [char; 2] = ['\u{2068}', '\u{2069}'];

pub(super) fn fix_seams(marked: &str) -> String {
    let mut text = String::with_capacity(marked.len());
    for mut piece in marked.split(SEAMS).filter(|piece| !piece.is_empty()) {
        let left = text.trim_end_matches(' ');
        let right = piece.trim_start_matches(' ');
        let is_latin = |c: char| c.is_ascii_alphanumeric();
        if left.ends_with(is_han) && right.starts_with(is_han) {
            text.truncate(left.len());
            piece = right;
        } else if (text.ends_with(is_han) && piece.starts_with(is_latin))
            || (text.ends_with(is_latin) && piece.starts_with(is_han))
        {
            text.push(' ');
        }
        text += piece;
    }
    text
}

fn is_han(c: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&c)
}
