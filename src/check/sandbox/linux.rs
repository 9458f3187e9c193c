//! The sandbox on Linux. Landlock limits writing, and seccomp refuses the calls that Landlock misses.

use std::error::Error;
use std::io;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use libc::c_long;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::Permissions;

/// The newest Landlock whose rights we ask for. An older kernel enforces those that it knows.
const LANDLOCK: ABI = ABI::V6;

const ALWAYS_REFUSED: &[c_long] = &[
    // Every kind of network, and the local sockets of services such as Docker.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Landlock covers this only from Linux 6.2.
    libc::SYS_truncate,
    // A daemon would outlive the run.
    libc::SYS_setsid,
];

/// The calls that change a file's mode, owner, times or attributes, which Landlock does not cover.
const METADATA: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SYS_FCHMODAT2,
    SYS_SETXATTRAT,
    SYS_REMOVEXATTRAT,
];

// These calls have one number on all processors, and libc lacks it on some.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;
const SYS_REMOVEXATTRAT: c_long = 466;

/// Older forms of the metadata calls, which newer processors never had.
#[cfg(target_arch = "x86_64")]
const OLD_METADATA: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_METADATA: &[c_long] = &[];

pub(in crate::check) fn is_available() -> bool {
    confined(Permissions { folders: &[], is_compiler: false }, || Ok(())).is_ok()
}

/// Calls `start` with the command, so that the process it spawns is sandboxed.
pub(in crate::check) fn spawn<T: Send>(
    command: Command,
    permissions: Permissions,
    start: impl FnOnce(Command) -> io::Result<T> + Send,
) -> io::Result<T> {
    confined(permissions, || start(command))
}

/// Runs work on a new sandboxed thread. Restrictions apply to a thread permanently, and are
/// inherited by its children.
fn confined<T: Send>(
    permissions: Permissions,
    work: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let restricted_work = || {
        limit_writing(permissions).map_err(io::Error::other)?;
        refuse_calls(permissions).map_err(io::Error::other)?;
        work()
    };
    let outcome = std::thread::scope(|scope| scope.spawn(restricted_work).join());
    outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn limit_writing(permissions: Permissions) -> Result<(), Box<dyn Error + Send + Sync>> {
    let writing = AccessFs::from_write(LANDLOCK);
    let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
    let status = Ruleset::default()
        .handle_access(writing)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(permissions.folders, writing & !devices))?
        .add_rules(path_beneath_rules(["/dev/null"], writing))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock".into());
    }
    Ok(())
}

fn refuse_calls(permissions: Permissions) -> Result<(), seccompiler::Error> {
    let metadata = METADATA.iter().chain(OLD_METADATA).filter(|_| !permissions.is_compiler);
    let calls = ALWAYS_REFUSED.iter().chain(metadata);
    let filter = SeccompFilter::new(
        calls.map(|&call| (call as _, Vec::new())).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
