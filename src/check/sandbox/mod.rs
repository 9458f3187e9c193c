//! Confines a process and all that it starts: it can write only to given folders, and has no network.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "unsupported.rs")]
mod system;

use std::path::Path;

pub(super) use system::{is_available, spawn};

/// What a confined process may change.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux needs every field"))]
pub(super) struct Permissions<'a> {
    pub folders: &'a [&'a Path],
    /// Whether the process is a compiler. On Linux, a compiler may change file metadata, even
    /// outside `folders`, because it must mark its output as executable.
    pub is_compiler: bool,
}
