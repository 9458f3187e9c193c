//! Distinguishes a block that `notes` wrote from one that somebody has edited.

use super::marker::lines;

/// What is known about the text that a refresh would replace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Authorship {
    /// Replacing it loses nothing: it is empty, matches its checksum, or is about to be written again.
    Generated,
    /// It no longer matches its checksum.
    Edited,
    /// Its closing marker has no checksum, as in versions 1 and 2 of the format.
    Unknown,
}

impl Authorship {
    pub(super) fn of(old: &str, recorded: Option<&str>, fresh: &str) -> Self {
        let text = visible(old);
        if text.is_empty() || text == visible(fresh) {
            return Self::Generated;
        }
        match recorded {
            Some(recorded) if recorded == checksum(old) => Self::Generated,
            Some(_) => Self::Edited,
            None => Self::Unknown,
        }
    }
}

/// The checksum that a closing marker records. It is part of the stored format.
pub(super) fn checksum(block: &str) -> String {
    format!("{:08x}", crc32fast::hash(visible(block).as_bytes()))
}

/// A block without white space and blockquote marks, which editors and formatters change freely.
fn visible(block: &str) -> String {
    let unquoted = lines(block).map(|line| block[line].trim_start_matches([' ', '\t', '>']));
    unquoted.flat_map(str::split_whitespace).collect()
}
