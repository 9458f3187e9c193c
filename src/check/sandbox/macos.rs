//! The sandbox on macOS: `sandbox-exec`, with the profile in `templates/check/sandbox.sb`.

use std::ffi::{OsStr, OsString};
use std::io;
use std::process::Command;

use super::Permissions;

pub(in crate::check) fn is_available() -> bool {
    let permissions = Permissions { folders: &[], is_compiler: false };
    let trial = spawn(Command::new("/usr/bin/true"), permissions, |mut it| it.output());
    trial.is_ok_and(|trial| trial.status.success())
}

/// Calls `start` with the command, so that the process it spawns is sandboxed.
pub(in crate::check) fn spawn<T>(
    command: Command,
    permissions: Permissions,
    start: impl FnOnce(Command) -> io::Result<T>,
) -> io::Result<T> {
    // From `sandbox-exec`, a missing tool would look like a tool that failed.
    if !is_on_the_path(command.get_program()) {
        return Err(io::ErrorKind::NotFound.into());
    }
    let mut confined = Command::new("/usr/bin/sandbox-exec");
    let mut profile = include_str!("../../../templates/check/sandbox.sb").to_owned();
    for (number, folder) in permissions.folders.iter().enumerate() {
        profile += &format!("(allow file-write* (subpath (param \"FOLDER{number}\")))\n");
        // Rules match real paths, and the temporary folder lies behind a symbolic link.
        let mut parameter = OsString::from(format!("FOLDER{number}="));
        parameter.push(folder.canonicalize()?);
        confined.arg("-D").arg(parameter);
    }
    confined.args(["-p", &profile]).arg(command.get_program()).args(command.get_args());
    confined.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        confined.current_dir(folder);
    }
    start(confined)
}

fn is_on_the_path(tool: &OsStr) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(tool).is_file())
}
