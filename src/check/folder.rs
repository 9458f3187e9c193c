//! The temporary folder of one solution. The solution can write there too, so no file is trusted.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

/// On Windows, a process that was just ended may hold its files for a moment longer.
const REMOVAL_TRIES: usize = 100;
const REMOVAL_PAUSE: Duration = Duration::from_millis(20);

pub(super) struct WorkFolder(TempDir);

impl WorkFolder {
    pub fn new() -> io::Result<Self> {
        tempfile::Builder::new().prefix("gametree-").tempdir().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    /// Creates a new file. It never follows an existing link, which could point outside the folder.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.file(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        self.remove(name)?;
        File::create_new(path)?.write_all(text.as_bytes())
    }

    /// The text of a plain file that a run has left.
    pub fn read(&self, name: &str) -> Option<String> {
        let path = Some(self.file(name)).filter(|path| path.is_file() && !path.is_symlink())?;
        Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        let remove = || match fs::remove_file(self.file(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        };
        for _ in 1..REMOVAL_TRIES {
            if remove().is_ok() {
                return Ok(());
            }
            std::thread::sleep(REMOVAL_PAUSE);
        }
        remove()
    }
}
