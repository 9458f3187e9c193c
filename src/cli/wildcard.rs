//! Expands a wildcard, which the shells of Windows leave to the program.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};
use walkdir::{DirEntry, WalkDir};

use crate::cli::failure::shown;
use crate::error::{Error, Result, refuse};
use crate::text::printable;

const SKIPPED_FOLDERS: [&str; 2] = ["node_modules", "target"];
const WILDCARDS: [char; 3] = ['*', '?', '['];

/// Whether a path is a wildcard pattern. It is not if a file has exactly that name.
pub(super) fn is_one(path: &Path) -> bool {
    !path.exists() && has_wildcard(path)
}

fn has_wildcard(path: &Path) -> bool {
    path.to_string_lossy().contains(WILDCARDS)
}

pub(super) fn matching(wildcard: &Path) -> Result<Vec<PathBuf>> {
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
    let mut paths = walk(&folder, depth)?;
    paths.retain(|path| {
        path.strip_prefix(&folder).is_ok_and(|rest| pattern.matches_path_with(rest, options))
    });
    Ok(paths)
}

/// All that lies below a folder, in order, outside the folders that belong to tools.
pub(super) fn walk(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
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
