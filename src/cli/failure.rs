//! The ways in which a command can fail, and the exit status of each.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::tell;
use crate::error::Error;
use crate::text::printable;

pub(super) type CommandResult<T = ()> = Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// Bad input, bad usage or a limit.
    #[error("{}", .0.remark().for_command_line())]
    Refused(#[from] Error),
    #[error("cannot write {target}: {error}")]
    Write { target: String, error: io::Error },
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write { target: "to standard output".to_owned(), error }
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        // The reading program, such as `head`, has closed the pipe because it has all that it
        // wants.
        if matches!(&self, Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell(&format!("error: {self}"));
        ExitCode::from(if matches!(self, Self::Refused(_)) { 2 } else { 1 })
    }
}

/// A path made safe to print in a message.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
