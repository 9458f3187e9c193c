//! Where results go. A file is replaced in one step, and only once the new one is complete.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::Args;
use same_file::Handle;

use super::failure::{Failure, Outcome, shown};
use super::progress;
use crate::error::{Result, refuse};

#[derive(Args, Clone)]
pub(super) struct Output {
    /// Write to a file, whose extension picks the format; - is standard output
    #[arg(short, long = "output", value_name = "PATH")]
    pub output: Option<PathBuf>,
}

pub(super) type Writer<'a> = BufWriter<&'a mut dyn Write>;

/// A complete new file that has not yet replaced the old one. Dropping it changes nothing.
pub(super) struct Staged(Option<(PathBuf, AtomicWriteFile)>);

impl Output {
    pub fn to(path: &Path) -> Self {
        Self { output: Some(path.to_owned()) }
    }

    /// `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != "-")
    }

    pub fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    /// The format that the file's extension stands for, if it has one.
    pub fn format<T: Copy>(&self, extensions: &[(&str, T)]) -> Result<Option<T>> {
        let Some(extension) = self.path().and_then(Path::extension) else { return Ok(None) };
        match extensions.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)) {
            Some(&(_, format)) => Ok(Some(format)),
            None => {
                let known: Vec<&str> = extensions.iter().map(|(known, _)| *known).collect();
                refuse!(
                    "this command cannot write .{} files; use .{}",
                    shown(extension.as_ref()),
                    known.join(", .")
                )
            }
        }
    }

    /// Refuses to write over the input, under any name, or the file behind standard input.
    pub fn spare(&self, input: Option<&Path>) -> Result<()> {
        let (Some(input), Some(output)) = (input, self.path().filter(|path| path.is_file())) else {
            return Ok(());
        };
        let same = match input == "-" {
            true => Handle::stdin()
                .is_ok_and(|stdin| Handle::from_path(output).is_ok_and(|output| output == stdin)),
            false => input.is_file() && same_file::is_same_file(input, output).unwrap_or(false),
        };
        if same {
            refuse!(
                "{} is the input file, and writing would destroy it; choose another name",
                shown(output)
            );
        }
        Ok(())
    }

    pub fn write(&self, content: impl FnOnce(&mut Writer) -> io::Result<()>) -> Outcome {
        self.stage(content)?.commit()
    }

    pub fn write_text(&self, text: &str) -> Outcome {
        self.write(|out| out.write_all(text.as_bytes()))
    }

    pub fn stage(&self, content: impl FnOnce(&mut Writer) -> io::Result<()>) -> Outcome<Staged> {
        let fill = |sink: &mut dyn Write| {
            let mut writer = BufWriter::with_capacity(1 << 16, sink);
            content(&mut writer).and_then(|()| writer.flush())
        };
        let Some(path) = self.path() else {
            // A bar would tangle with output on the terminal, or with a pager's.
            fill(&mut io::stdout().lock())?;
            return Ok(Staged(None));
        };
        let staged = progress::busy("writing", || {
            // A device or a pipe cannot be replaced, only written to.
            if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
                return fill(&mut File::options().write(true).open(path)?).map(|()| None);
            }
            // Replacing needs only the folder's permission, but a read-only file should stay as it is.
            if path.exists() {
                File::options().append(true).open(path)?;
            }
            let mut file = AtomicWriteFile::open(destination(path)?)?;
            fill(&mut file).map(|()| Some((path.to_owned(), file)))
        });
        staged.map(Staged).map_err(|error| Failure::Write { target: shown(path), error })
    }
}

impl Staged {
    pub fn commit(self) -> Outcome {
        let Some((path, file)) = self.0 else { return Ok(()) };
        file.commit().map_err(|error| Failure::Write { target: shown(&path), error })
    }
}

/// The file that a path finally names, whether or not it exists, so that links to it are kept.
pub(super) fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..40 {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = folder.canonicalize()?;
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("the path does not lead to a file"))
}
