//! Runs one program within limits, and ends whatever it started.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

pub(super) const OUTPUT_LIMIT_MIB: u64 = 64;

/// How much is read from the end of each output.
const KEPT: u64 = 256 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends every run. A run has a process group of its own, which Ctrl-C does not reach.
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Relaxed);
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Gives every later run a stack of this size, or the most that the system allows.
#[cfg(unix)]
pub(super) fn grant_stack(bytes: u64) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Stack).maximum;
    let current = Some(bytes.min(maximum.unwrap_or(bytes)));
    // If this is refused, the usual stack still serves nearly every solution.
    let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
}

#[derive(Clone, Copy)]
pub(super) struct TimeLimit {
    /// For each answer. A run that has taken as long in all is stopped after its next answer.
    pub each: Duration,
    pub deadline: Option<Instant>,
}

impl TimeLimit {
    pub const fn of(each: Duration) -> Self {
        Self { each, deadline: None }
    }

    fn is_past(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// Each answer came in time, but all of them would take too long.
    Slow,
    PrintedTooMuch,
}

pub(super) struct Ended {
    pub ending: Ending,
    pub out: String,
    pub err: String,
}

impl Ended {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// A process and all that it starts. Dropping it ends them.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if nothing is left to end.
        let _ = self.0.start_kill();
        // On Windows, `try_wait` may have used up the message that the wrapper's `wait` blocks on.
        let _ = if cfg!(windows) { self.0.inner_mut().wait() } else { self.0.wait() };
    }
}

/// The three streams are nameless files. Unlike pipes, they never make either side wait.
/// What the program writes to the file `answers` counts as output too.
pub(super) fn run(
    mut command: Command,
    input: &str,
    answers: &Path,
    limit: TimeLimit,
) -> io::Result<Ended> {
    let mut stdin = tempfile::tempfile()?;
    let out = tempfile::tempfile()?;
    let err = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(out.try_clone()?).stderr(err.try_clone()?);

    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let printed = || -> u64 {
        let files = [out.metadata(), err.metadata(), answers.metadata()];
        files.into_iter().flatten().map(|file| file.len()).sum()
    };
    let mut family = Family(command.spawn()?);
    let start = Instant::now();
    let mut last_answer = start;
    let mut answered = 0;
    let ending = loop {
        let written = answers.metadata().map_or(0, |file| file.len());
        if written > answered {
            answered = written;
            last_answer = Instant::now();
        }
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if printed() > OUTPUT_LIMIT_MIB << 20 {
            break Ending::PrintedTooMuch;
        } else if let Some(status) = family.0.try_wait()? {
            break Ending::Exited(status);
        } else if last_answer.elapsed() > limit.each || limit.is_past() {
            break Ending::TimedOut;
        } else if last_answer - start > limit.each {
            break Ending::Slow;
        }
        std::thread::sleep(Duration::from_millis(2));
    };
    drop(family);
    Ok(Ended { ending, out: tail(out)?, err: tail(err)? })
}

fn tail(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT)))?;
    file.take(KEPT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
