//! Systems that have no sandbox which an ordinary user can set up, such as Windows.

use std::io;
use std::process::Command;

use super::Permissions;

pub(in crate::check) fn is_available() -> bool {
    false
}

pub(in crate::check) fn spawn<T>(
    _command: Command,
    _permissions: Permissions,
    _start: impl FnOnce(Command) -> io::Result<T>,
) -> io::Result<T> {
    Err(io::ErrorKind::Unsupported.into())
}
