//! What a user gives to be checked.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::document::{Document, Embedding};
use super::error_report::ErrorReport;
use super::judge::problem_of;
use super::languages::Toolchain;
use super::source::{self, Source};
use crate::game::catalogue::Problem;

pub(crate) enum Submission {
    File {
        path: PathBuf,
        contents: Result<SourceFile, ErrorReport>,
    },
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// A file's code, and its language.
pub(crate) struct SourceFile {
    pub(super) source: Source,
    pub(super) toolchain: &'static Toolchain,
    /// Where the code is, if the file is a Markdown note or a notebook.
    pub(super) embedding: Option<Embedding>,
}

impl Submission {
    /// Reads a file that the user named. If it holds no code, that becomes its verdict.
    pub fn file(path: &Path) -> Self {
        Self::File { path: path.to_owned(), contents: SourceFile::read(path) }
    }

    /// Reads a file of a folder, if it is source code or a document that has a judge's function.
    pub fn in_a_folder(path: &Path) -> Option<Self> {
        match Document::of(path) {
            _ if !path.is_file() => None,
            Some(_) => Some(Self::file(path)).filter(|file| file.problem().is_some()),
            None => Toolchain::of(path).is_ok().then(|| Self::file(path)),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        let Self::File { path, .. } = self else { return None };
        Some(path)
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::File { path, .. } => path.to_string_lossy().into_owned(),
            Self::Command(words) => {
                shell_words::join(words.iter().map(|word| word.to_string_lossy()))
            }
        }
    }

    /// The problem whose function the file defines.
    pub(super) fn problem(&self) -> Option<&'static Problem> {
        problem_of(&self.contents()?.source)
    }

    pub(super) fn embedding(&self) -> Option<Embedding> {
        self.contents()?.embedding
    }

    fn contents(&self) -> Option<&SourceFile> {
        let Self::File { contents, .. } = self else { return None };
        contents.as_ref().ok()
    }
}

impl SourceFile {
    fn read(path: &Path) -> Result<Self, ErrorReport> {
        let text = source::read(path)?;
        match Document::of(path) {
            Some(document) => document.code(&text),
            None => {
                let source = Source::checked(text)?;
                Ok(Self { source, toolchain: Toolchain::of(path)?, embedding: None })
            }
        }
    }
}
