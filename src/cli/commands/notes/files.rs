//! From the names, folders and wildcards on the command line to the notes that they mean.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};
use walkdir::{DirEntry, WalkDir};

use crate::cli::failure::shown;
use crate::error::{Error, Result, refuse};
use crate::text::printable;

const EXTENSIONS: [&str; 3] = ["md", "markdown", "mdx"];
const SKIPPED_FOLDERS: [&str; 2] = ["node_modules", "target"];
const WILDCARDS: [char; 3] = ['*', '?', '['];

/// Each note once, however many names lead to it.
pub(super) fn find(arguments: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for argument in arguments {
        let paths = if argument == "-" {
            refuse!("notes are refreshed in place, so they cannot come from standard input");
        } else if argument.is_dir() {
            in_folder(argument)?
        } else if !argument.exists() && has_wildcard(argument) {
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
    let mut seen = HashSet::new();
    files.retain(|file| file.canonicalize().map_or(true, |real| seen.insert(real)));
    Ok(files)
}

fn has_wildcard(path: &Path) -> bool {
    path.to_string_lossy().contains(WILDCARDS)
}

fn in_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_markdown = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file()
    };
    Ok(walk(folder, usize::MAX)?.into_iter().filter(is_markdown).collect())
}

/// Expands a wildcard, which the shells of Windows leave to the program.
fn matching(wildcard: &Path) -> Result<Vec<PathBuf>> {
    let is_plain = |part: &Component| !has_wildcard(part.as_ref());
    let folder: PathBuf = wildcard.components().take_while(is_plain).collect();
    let rest: PathBuf = wildcard.components().skip_while(is_plain).collect();
    let folder = if folder == Path::new("") { PathBuf::from(".") } else { folder };
    let pattern = Pattern::new(&rest.to_string_lossy())
        .map_err(|error| Error::new(format!("{}: {}", shown(wildcard), error.msg)))?;
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let depth = if pattern.as_str().contains("**") { usize::MAX } else { rest.iter().count() };
    let mut notes = Vec::new();
    for path in walk(&folder, depth)? {
        if !path.strip_prefix(&folder).is_ok_and(|rest| pattern.matches_path_with(rest, options)) {
            continue;
        } else if path.is_dir() {
            notes.extend(in_folder(&path)?);
        } else if path.is_file() {
            notes.push(path);
        }
    }
    Ok(notes)
}

/// All that lies below a folder, in order, outside the folders that belong to tools.
fn walk(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let is_skipped = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.file_type().is_dir() && (name.starts_with('.') || SKIPPED_FOLDERS.contains(&&*name))
    };
    let entries = WalkDir::new(folder).min_depth(1).max_depth(depth).into_iter();
    let mut paths = Vec::new();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry)) {
        match entry {
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) => {
                refuse!("cannot read {}: {}", shown(folder), printable(&error.to_string()))
            }
        }
    }
    paths.sort();
    Ok(paths)
}
