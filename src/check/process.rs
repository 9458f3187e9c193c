//! Runs one program within limits, and then kills every process that it started.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::folder::WorkFolder;
use super::sandbox::{self, Permissions};
use super::usage::UsageMeter;

pub(super) const OUTPUT_LIMIT_MIB: u64 = 64;
pub(super) const DISK_LIMIT_MIB: u64 = 1024;

/// The file to which a driver adds a line after each row. It counts as output.
const ANSWERS: &str = "answers.txt";

/// How much is read from the end of each output.
const KEPT: u64 = 256 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Kills every running solution. Each has its own process group, which Ctrl-C does not reach.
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
pub(super) struct RunLimits {
    /// How long one answer may take.
    pub each: Duration,
    /// How long a run may continue after its first answer. After that it is stopped at its next
    /// answer, which is not a failure.
    pub patience: Duration,
    pub deadline: Option<Instant>,
    pub memory_mib: u64,
}

impl RunLimits {
    pub const fn new(each: Duration, memory_mib: u64) -> Self {
        Self { each, patience: each, deadline: None, memory_mib }
    }

    fn is_past_the_deadline(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Termination {
    Exited(ExitStatus),
    TimedOut,
    /// Each answer came in time, but all of them would take too long.
    Slow,
    PrintedTooMuch,
    WroteTooMuch,
    OutOfMemory,
}

pub(super) struct RunResult {
    pub termination: Termination,
    /// The lines that a driver wrote in time. `None` if it never loaded the function.
    pub answers: Option<String>,
    pub out: String,
    pub err: String,
}

impl RunResult {
    pub fn is_success(&self) -> bool {
        matches!(self.termination, Termination::Exited(status) if status.success())
    }
}

/// A process and all its descendants. Dropping it kills them.
struct ProcessTree(Box<dyn ChildWrapper>);

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail only if nothing is left to end.
        let _ = self.0.start_kill();
        // On Windows, `try_wait` may have used up the message that the wrapper's `wait` blocks on.
        let _ = if cfg!(windows) { self.0.inner_mut().wait() } else { self.0.wait() };
    }
}

/// Runs a command whose files are in `folder`. With `permissions`, it runs in the sandbox.
pub(super) fn run(
    command: Command,
    input: &str,
    folder: &WorkFolder,
    limits: RunLimits,
    permissions: Option<Permissions>,
) -> io::Result<RunResult> {
    folder.remove(ANSWERS)?;
    // Unlike pipes, files never make either side wait. In the folder, `/dev/stdout` can reopen them.
    let mut stdin = tempfile::tempfile_in(folder.path())?;
    let out = tempfile::tempfile_in(folder.path())?;
    let err = tempfile::tempfile_in(folder.path())?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;

    let start = |mut command: Command| {
        command.stdin(stdin).stdout(out.try_clone()?).stderr(err.try_clone()?);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(ProcessTree)
    };
    let mut process_tree = match permissions {
        Some(permissions) => sandbox::spawn(command, permissions, start)?,
        None => start(command)?,
    };
    let mut meter = UsageMeter::new(process_tree.0.id(), folder.path())?;
    let mut termination = watch(&mut process_tree, &mut meter, folder, [&out, &err], limits)?;
    let answers = folder.read(ANSWERS);
    let has_time = matches!(termination, Termination::TimedOut) && limits.deadline.is_none();
    if has_time && grows_to_its_limit(&mut meter, limits) {
        termination = Termination::OutOfMemory;
    }
    drop(process_tree);
    Ok(RunResult { termination, answers, out: tail(out)?, err: tail(err)? })
}

/// Waits until the process exits or exceeds a limit.
fn watch(
    process_tree: &mut ProcessTree,
    meter: &mut UsageMeter,
    folder: &WorkFolder,
    streams: [&File; 2],
    limits: RunLimits,
) -> io::Result<Termination> {
    let answers = folder.file(ANSWERS);
    let mut first_answer = None;
    let mut last_answer = Instant::now();
    let mut answered = 0;
    loop {
        let written = answers.metadata().map_or(0, |file| file.len());
        if written > answered {
            answered = written;
            last_answer = Instant::now();
            first_answer.get_or_insert(last_answer);
        }
        let printed: u64 = streams.iter().flat_map(|it| it.metadata()).map(|it| it.len()).sum();
        let usage = meter.poll();

        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if printed + written > OUTPUT_LIMIT_MIB << 20 {
            return Ok(Termination::PrintedTooMuch);
        } else if usage.is_some_and(|usage| usage.memory_mib >= limits.memory_mib) {
            return Ok(Termination::OutOfMemory);
        } else if usage.is_some_and(|usage| usage.disk_mib >= DISK_LIMIT_MIB) {
            return Ok(Termination::WroteTooMuch);
        } else if let Some(status) = process_tree.0.try_wait()? {
            return Ok(Termination::Exited(status));
        } else if last_answer.elapsed() > limits.each || limits.is_past_the_deadline() {
            return Ok(Termination::TimedOut);
        } else if first_answer.is_some_and(|first| last_answer - first > limits.patience) {
            return Ok(Termination::Slow);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Whether a process that has timed out goes on to exceed its memory limit. A slow machine may need
/// longer than the time limit to fill its memory, so a large and growing process is watched a
/// little longer.
fn grows_to_its_limit(meter: &mut UsageMeter, limits: RunLimits) -> bool {
    let start = Instant::now();
    let mut before = limits.memory_mib / 4;
    while start.elapsed() / 2 < limits.each && !is_interrupted() {
        let now = meter.memory_mib();
        if now >= limits.memory_mib || now <= before {
            return now >= limits.memory_mib;
        }
        before = now;
        std::thread::sleep(Duration::from_millis(200));
    }
    false
}

fn tail(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT)))?;
    file.take(KEPT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
