//! Shows that long work is going on: on a terminal only, and only after a second.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::count::Meter;

/// Runs work of unknown length beside a spinner.
pub(super) fn busy<T>(task: &'static str, work: impl FnOnce() -> T) -> T {
    metered(task, None, |_| work())
}

/// Runs work beside a bar that is full when the work's meter reads `total`.
pub(super) fn metered<T>(
    task: &'static str,
    total: Option<u64>,
    work: impl FnOnce(&Meter) -> T,
) -> T {
    let meter = &Meter::default();
    watched(task, total, || meter.read(), || work(meter))
}

fn watched<T>(
    task: &'static str,
    total: Option<u64>,
    position: impl Fn() -> u64 + Send,
    work: impl FnOnce() -> T,
) -> T {
    if !stderr().is_terminal() {
        return work();
    }
    let (working, watcher) = channel::<()>();
    let watch = move || {
        let goes_on_for = |millis| {
            watcher.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout)
        };
        if !goes_on_for(1_000) {
            return;
        }
        let template =
            if total.is_some() { "{msg} {wide_bar} {percent}%" } else { "{msg} {spinner}" };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(total.unwrap_or(0)).with_style(style).with_message(task);
        while goes_on_for(100) {
            bar.set_position(position());
            bar.tick();
        }
        bar.finish_and_clear();
    };
    std::thread::scope(|scope| {
        scope.spawn(watch);
        let _working = working;
        work()
    })
}
