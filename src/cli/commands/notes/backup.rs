//! Copies of notes whose blocks may hold text that the user typed.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const EXTENSION: &str = "bak";

pub(super) fn is_backup(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

/// Saves `text` as `NAME.bak` or, if that exists, as `NAME.2.bak` and so on. Returns the path.
pub(super) fn save(note: &Path, text: &str) -> io::Result<PathBuf> {
    let mut copy = NamedTempFile::new_in(note.parent().unwrap_or(Path::new("")))?;
    copy.write_all(text.as_bytes())?;
    copy.as_file().set_permissions(fs::metadata(note)?.permissions())?;
    copy.as_file().sync_all()?;

    let mut path = note.with_added_extension(EXTENSION);
    let mut number = 1;
    while let Err(refusal) = copy.persist_noclobber(&path) {
        if refusal.error.kind() != ErrorKind::AlreadyExists {
            return Err(refusal.error);
        }
        copy = refusal.file;
        number += 1;
        path = note.with_added_extension(format!("{number}.{EXTENSION}"));
    }
    Ok(path)
}
