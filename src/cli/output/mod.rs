//! Where results go. A file is replaced in one step, and only once the new one is complete.

mod confirm;
mod replacement;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use same_file::Handle;

use super::failure::{CommandResult, Failure, shown};
use super::progress;
use crate::draw::format::{Format, Sink};
use crate::error::{Result, refuse};
pub(super) use confirm::confirm_replacing;
use replacement::Replacement;

#[derive(Args, Clone)]
pub(super) struct Output {
    /// Write to a file, whose extension picks the format; - is standard output
    #[arg(short, long = "output", value_name = "PATH")]
    pub output: Option<PathBuf>,
}

/// A complete new file that has not yet replaced the old one. Dropping it changes nothing.
pub(super) struct Staged(Option<(PathBuf, Replacement)>);

impl Output {
    pub fn to(path: &Path) -> Self {
        Self { output: Some(path.to_owned()) }
    }

    /// The file to write, or `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != "-")
    }

    pub fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    /// The format that was named, or else the one that the file's extension stands for, or else
    /// the first.
    pub fn format(&self, named: Option<Format>, formats: &[Format]) -> Result<Format> {
        if let Some(format) = named {
            return Ok(format);
        }
        let known = formats
            .iter()
            .flat_map(|&format| format.extensions().iter().map(move |&name| (name, format)));
        let found = self.by_extension(&known.collect::<Vec<_>>());
        // Plain text may use any extension that does not suggest another format.
        let promising = [
            "html", "htm", "svg", "png", "gif", "jpg", "jpeg", "pdf", "tex", "doc", "docx", "xlsx",
            "pptx",
        ];
        let is_free = !self.has_extension(&promising);
        match found {
            Err(_) if is_free && formats[0] == Format::Text && !formats.contains(&Format::Svg) => {
                Ok(Format::Text)
            }
            found => Ok(found?.unwrap_or(formats[0])),
        }
    }

    pub fn extension(&self) -> Option<&OsStr> {
        self.path()?.extension()
    }

    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        self.extension()
            .is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
    }

    /// What the file's extension stands for, if it has one.
    pub fn by_extension<T: Copy>(&self, extensions: &[(&str, T)]) -> Result<Option<T>> {
        let Some(extension) = self.extension() else { return Ok(None) };
        if let Some(&(_, format)) =
            extensions.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known))
        {
            return Ok(Some(format));
        }
        let known: Vec<&str> = extensions.iter().map(|(known, _)| *known).collect();
        refuse!(
            "this command cannot write .{} files; use .{}",
            shown(extension.as_ref()),
            known.join(", .")
        )
    }

    /// Refuses to write over the input, under any name, or the file behind standard input.
    pub fn spare(&self, input: Option<&Path>) -> Result<()> {
        let (Some(input), Some(output)) = (input, self.path().filter(|path| path.is_file())) else {
            return Ok(());
        };
        let same = if input == "-" {
            Handle::stdin()
                .is_ok_and(|stdin| Handle::from_path(output).is_ok_and(|output| output == stdin))
        } else {
            is_one_file(input, output)
        };
        if same {
            refuse!(
                "{} is the input file, and writing would destroy it; choose another name",
                shown(output)
            );
        }
        Ok(())
    }

    /// A dry run: fails if writing would fail, before any work is done, and changes nothing.
    pub fn dry_run(&self) -> CommandResult {
        // The reader of a pipe would take the dry run for the end of the output.
        let is_a_stream = |path: &Path| path.exists() && !path.is_file() && !path.is_dir();
        if self.path().is_some_and(is_a_stream) {
            return Ok(());
        }
        self.stage(|_| Ok(())).map(drop)
    }

    pub fn write(&self, content: impl FnOnce(&mut Sink) -> io::Result<()>) -> CommandResult {
        self.stage(content)?.commit()
    }

    pub fn write_text(&self, text: &str) -> CommandResult {
        self.write(|out| out.write_all(text.as_bytes()))
    }

    pub fn stage(
        &self,
        content: impl FnOnce(&mut Sink) -> io::Result<()>,
    ) -> CommandResult<Staged> {
        let fill = |sink: &mut dyn Write| {
            let mut writer = BufWriter::with_capacity(1 << 16, sink);
            content(&mut writer).and_then(|()| writer.flush())
        };
        let Some(path) = self.path() else {
            // A bar would tangle with output on the terminal, or with a pager's.
            fill(&mut io::stdout().lock())?;
            return Ok(Staged(None));
        };
        if names_a_folder(path) {
            refuse!("{} names a folder; add the name of a file", shown(path));
        }
        let staged = progress::busy("writing", || {
            let destination = destination(path)?;
            // A stream, a device or a pipe cannot be replaced, only added to.
            match descriptor(&destination) {
                Some("1") => fill(&mut io::stdout().lock())?,
                Some("2") => fill(&mut io::stderr().lock())?,
                None if path.is_file() || !path.exists() => {
                    let mut replacement = Replacement::open(destination)?;
                    fill(&mut replacement.file)?;
                    // With the slow part done now, a commit takes only a moment.
                    replacement.file.sync_all()?;
                    return Ok(Some((path.to_owned(), replacement)));
                }
                _ => fill(&mut File::options().append(true).open(path)?)?,
            }
            Ok(None)
        });
        staged.map(Staged).map_err(|error| Failure::Write { target: shown(path), error })
    }
}

impl Staged {
    pub fn commit(self) -> CommandResult {
        let Some((path, replacement)) = self.0 else { return Ok(()) };
        replacement.commit().map_err(|error| Failure::Write { target: shown(&path), error })
    }
}

/// Whether writing both paths could leave only one file, here or on a disk that ignores case.
pub(super) fn may_be_one_file(first: &Path, second: &Path) -> bool {
    let name = |path: &Path| {
        destination(path).unwrap_or_else(|_| path.to_owned()).to_string_lossy().to_lowercase()
    };
    name(first) == name(second) || is_one_file(first, second)
}

/// Whether two paths are the same file. Only regular files are compared, because opening a pipe
/// would block.
fn is_one_file(first: &Path, second: &Path) -> bool {
    first.is_file() && second.is_file() && same_file::is_same_file(first, second).unwrap_or(false)
}

fn names_a_folder(path: &Path) -> bool {
    let written = path.to_string_lossy();
    path.is_dir() || matches!(written.rsplit(std::path::is_separator).next(), Some("" | "." | ".."))
}

/// The file that a path finally names, whether or not it exists, so that links to it are kept.
fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..40 {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = folder.canonicalize()?;
        let file = folder.join(name);
        match fs::read_link(&file) {
            Ok(target) if descriptor(&file).is_none() => path = folder.join(target),
            _ => return Ok(file),
        }
    }
    Err(io::Error::other("the path does not lead to a file"))
}

/// The number of the open stream that a destination stands for, as `/dev/stdout` does for 1.
fn descriptor(destination: &Path) -> Option<&str> {
    let streams = Path::new("/dev/fd").canonicalize().ok()?;
    destination.strip_prefix(streams).ok()?.to_str()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_names_may_be_one_file_by_case_by_spelling_or_by_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::create_dir(path("sub")).unwrap();
        fs::write(path("old.html"), "").unwrap();
        fs::hard_link(path("old.html"), path("link.html")).unwrap();
        for (first, second, expected) in [
            ("Sheet.html", "sheet.html", true),
            ("Übung.html", "übung.HTML", true),
            ("a.html", "sub/../a.html", true),
            ("old.html", "link.html", true),
            ("sheet.html", "key.html", false),
            ("a.html", "sub/a.html", false),
        ] {
            assert_eq!(may_be_one_file(&path(first), &path(second)), expected, "{first} {second}");
        }
    }
}
