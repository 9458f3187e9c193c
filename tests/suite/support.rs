//! Runs the binary as a user would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_gametree");
pub const VIEWS: [&str; 5] = ["tree", "dag", "memo", "alphabeta", "strategy"];

/// What one run of the binary left behind.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            code: output.status.code(),
            out: String::from_utf8_lossy(&output.stdout).into_owned(),
            err: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out
    }

    /// The message of a run that must have been refused.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!(self.code, Some(2), "{}{}", self.out, self.err);
        assert_eq!(self.out, "");
        self.err
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }
}

/// The binary with these arguments, which are quoted as in a shell.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(shell_words::split(arguments).unwrap());
    command.env_remove("CLICOLOR_FORCE");
    command
}

pub fn gametree(arguments: &str) -> Run {
    piped(arguments, "")
}

pub fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(arguments), input.as_ref())
}

pub fn feed(command: &mut Command, input: &[u8]) -> Run {
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A refusal may close the pipe before all is written.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap().into()
    })
}

/// A fixed row of this length with numbers from 1 to 97, as an argument.
pub fn row_of(length: usize) -> String {
    let numbers: Vec<String> =
        (0..length).map(|i| ((i * i * 31 + i * 17 + 5) % 97 + 1).to_string()).collect();
    format!("[{}]", numbers.join(","))
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

pub fn argument(row: &[i64]) -> String {
    format!("{row:?}").replace(' ', "")
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(486),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A text on one line, so that a test need not know where it was wrapped.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A note whose closing markers have lost their checksums.
pub fn without_checksums(note: &str) -> String {
    regex_lite::Regex::new(" checksum=[0-9a-f]{8}").unwrap().replace_all(note, "").into_owned()
}

/// A scratch folder to run the binary in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| std::fs::write(folder.path(name), text).unwrap());
        folder
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn gametree(&self, arguments: &str) -> Run {
        feed(command(arguments).current_dir(&self.0), b"")
    }

    /// Runs a shell script, in which `gametree` is the binary.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let binaries = std::path::Path::new(BINARY).parent().unwrap().display();
        let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
        feed(Command::new("sh").args(["-c", script]).env("PATH", path).current_dir(&self.0), b"")
    }
}

/// The engine's reply to a change on the page that has this link.
pub fn reply(link: &str, change: &str) -> serde_json::Value {
    let event = serde_json::json!({"link": link, "change": change, "address": "https://example.org/page.html"});
    piped("engine", format!("{event}\n")).json()
}

/// The text of some markup, with plain spaces and minus signs.
pub fn text_of(markup: &str) -> String {
    let pieces =
        markup.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    let text = pieces.collect::<Vec<_>>().join(" ");
    unwrapped(&text.replace('\u{2060}', "").replace('−', "-"))
}
