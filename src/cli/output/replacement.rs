//! Replaces a file atomically.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;

/// The longest file name that can be replaced directly. A name may have 255 bytes, and
/// `AtomicWriteFile` adds 8 for its temporary file.
const LONGEST_NAME: usize = 255 - 8;

pub(super) struct Replacement {
    pub file: AtomicWriteFile,
    destination: PathBuf,
    /// The short name that a file with a longer one is committed under, and then renamed from.
    stand_in: Option<PathBuf>,
}

impl Replacement {
    pub fn open(destination: PathBuf) -> io::Result<Self> {
        // Replacing needs only the folder's permission, but a read-only file should stay as it is.
        let exists = destination.try_exists()?;
        let old = exists.then(|| File::options().append(true).open(&destination)).transpose()?;
        let is_long = destination.file_name().is_some_and(|name| name.len() > LONGEST_NAME);
        let stand_in = is_long
            .then(|| destination.with_file_name(format!(".gametree-{}", std::process::id())));
        let file = AtomicWriteFile::open(stand_in.as_ref().unwrap_or(&destination))?;
        if let Some(old) = old.filter(|_| is_long) {
            file.set_permissions(old.metadata()?.permissions())?;
        }
        Ok(Self { file, destination, stand_in })
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.commit()?;
        let Some(stand_in) = self.stand_in else { return Ok(()) };
        fs::rename(&stand_in, self.destination).inspect_err(|_| drop(fs::remove_file(&stand_in)))
    }
}
