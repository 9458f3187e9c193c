//! From the names, folders and wildcards on the command line to the notes that they mean.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::backup::is_backup;
use crate::cli::failure::shown;
use crate::cli::note;
use crate::cli::wildcard::{self, walk};
use crate::error::{Result, refuse};

const EXTENSIONS: [&str; 4] = ["md", "markdown", "mdx", "qmd"];

/// Finds the notes that the arguments refer to. Each note is listed once, however many arguments
/// lead to it.
pub(super) fn find(arguments: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for argument in arguments {
        let paths = if argument == "-" {
            refuse!("notes are refreshed in place, so they cannot come from standard input");
        } else if argument.is_dir() {
            in_folder(argument)?
        } else if wildcard::is_one(argument) {
            matching(argument)?
        } else if argument.exists() && !argument.is_file() {
            refuse!("{} is not a plain file, so it cannot be refreshed in place", shown(argument));
        } else {
            vec![argument.clone()]
        };
        if paths.is_empty() {
            refuse!("no notes were found for {}", shown(argument));
        }
        files.extend(paths);
    }
    // The shell may have expanded a wildcard to a backup.
    for backup in files.extract_if(.., |file| is_backup(file)) {
        note(&format!("{} is a backup, so it is left as it is", shown(&backup)));
    }
    let mut seen = HashSet::new();
    files.retain(|file| file.canonicalize().map_or(true, |real| seen.insert(real)));
    Ok(files)
}

fn in_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_markdown = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file()
    };
    Ok(walk(folder, usize::MAX)?.into_iter().filter(is_markdown).collect())
}

fn matching(pattern: &Path) -> Result<Vec<PathBuf>> {
    let mut notes = Vec::new();
    for path in wildcard::matching(pattern)? {
        if path.is_dir() {
            notes.extend(in_folder(&path)?);
        } else if path.is_file() {
            notes.push(path);
        }
    }
    Ok(notes)
}
