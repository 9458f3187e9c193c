//! Measures the memory and the disk space that a running solution takes.
//!
//! A limit on address space would be simpler, but AddressSanitizer and the JVM reserve far more
//! than they use.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use walkdir::WalkDir;

/// The shortest time between two measurements.
const INTERVAL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub(super) struct Usage {
    /// The resident memory of the process and its descendants.
    pub memory_mib: u64,
    /// The size of the files in its folder.
    pub disk_mib: u64,
}

pub(super) struct UsageMeter<'a> {
    process: Pid,
    folder: &'a Path,
    system: System,
    due: Instant,
}

impl<'a> UsageMeter<'a> {
    pub fn new(process: u32, folder: &'a Path) -> io::Result<Self> {
        let system = System::new().map_err(io::Error::other)?;
        let due = Instant::now() + INTERVAL;
        Ok(Self { process: Pid::from_u32(process), folder, system, due })
    }

    /// The current usage, if a measurement is due.
    pub fn poll(&mut self) -> Option<Usage> {
        let start = Instant::now();
        if start < self.due {
            return None;
        }
        let usage = Usage { memory_mib: self.memory_mib(), disk_mib: self.disk_mib() };
        // Listing a busy machine's processes takes milliseconds, which should not slow the solution.
        self.due = Instant::now() + INTERVAL.max(5 * start.elapsed());
        Some(usage)
    }

    pub fn memory_mib(&mut self) -> u64 {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let processes = self.system.processes();
        let descends = |pid: Pid| {
            let ancestors = std::iter::successors(Some(pid), |pid| processes.get(pid)?.parent());
            // Windows reuses the number of a parent that has ended, so ancestors may form a cycle.
            ancestors.take(processes.len()).any(|ancestor| ancestor == self.process)
        };
        processes.values().filter(|it| descends(it.pid())).map(|it| it.memory()).sum::<u64>() >> 20
    }

    fn disk_mib(&self) -> u64 {
        let files = WalkDir::new(self.folder).into_iter().flatten();
        files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum::<u64>() >> 20
    }
}
