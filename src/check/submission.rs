//! What a user gives to be checked.

use std::ffi::OsString;
use std::path::PathBuf;

use super::judge::Judge;
use super::languages::Toolchain;
use super::source::Source;

pub(crate) enum Submission {
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Submission {
    pub(super) fn name(&self) -> String {
        match self {
            Self::File(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => {
                shell_words::join(words.iter().map(|word| word.to_string_lossy()))
            }
        }
    }

    /// The judge whose function it has.
    pub(super) fn judge(&self) -> Option<Judge> {
        let Self::File(path) = self else { return None };
        Judge::of(&Source::read(path).ok()?)
    }

    pub(super) fn can_be_inspected(&self, judge: Judge) -> bool {
        let Self::File(path) = self else { return false };
        let plan = || Toolchain::of(path)?.plan(&Source::read(path)?, judge);
        plan().is_ok_and(|plan| plan.inspect.is_some())
    }
}
