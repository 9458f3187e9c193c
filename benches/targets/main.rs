//! Measures the speed and memory targets, and prints them as a Markdown table.
//!
//! Every figure is for a whole process. It needs `wc`, Graphviz's `dot`, GNU `time` and OpenSpiel.

mod check;
mod courses;
mod games;
mod problems;
mod steps;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

const GAMETREE: &str = env!("CARGO_BIN_EXE_gametree");
const PYTHON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.venv/bin/python");

/// The least of this many runs counts, since other work on the machine only ever adds time.
const RUNS: usize = 5;

struct Bench<'a> {
    folder: &'a Path,
    /// The exit status that calls must end with.
    status: i32,
    missed: bool,
}

impl Bench<'_> {
    /// Writes a file of pseudo-random numbers with this many digits, the same on every run.
    fn write_row(&self, name: &str, length: usize, digits: u32) {
        let (least, mut state) = (10_u64.pow(digits - 1), 486_u64);
        let number = |_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            format!("{} ", least + (state >> 20) % (9 * least))
        };
        fs::write(self.folder.join(name), (0..length).map(number).collect::<String>()).unwrap();
    }

    fn run(&self, call: &str) {
        let mut words = call.split(' ').map(|word| match word {
            "gametree" => GAMETREE,
            "python" => PYTHON,
            word => word,
        });
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.folder).env("LC_ALL", "C").stderr(Stdio::null());
        let status = command.stdout(File::create(self.folder.join("out")).unwrap()).status();
        assert!(
            status.is_ok_and(|status| status.code() == Some(self.status)),
            "`{call}` failed, or is not installed"
        );
    }

    /// The seconds that each call takes. The calls take turns, so they meet the same conditions.
    fn seconds<const N: usize>(&self, calls: [&str; N]) -> [f64; N] {
        let mut least = [f64::INFINITY; N];
        for (i, call) in (0..RUNS).flat_map(|_| calls.iter().enumerate()) {
            // Freeing the last run's output is not part of this run's time.
            fs::remove_file(self.folder.join("out")).unwrap();
            let start = Instant::now();
            self.run(call);
            least[i] = least[i].min(start.elapsed().as_secs_f64());
        }
        least
    }

    fn mebibytes(&self, call: &str) -> f64 {
        self.run(&format!("time -f %M -o peak {call}"));
        let kibibytes = fs::read_to_string(self.folder.join("peak")).unwrap();
        kibibytes.trim().parse::<f64>().unwrap() / 1024.0
    }

    fn report(&mut self, work: &str, target: &str, measured: String, met: bool) {
        println!("| {work} | {target} | {measured}{} |", if met { "" } else { " (missed)" });
        self.missed |= !met;
    }

    fn within(&mut self, work: &str, call: &str, most: f64) {
        let [seconds] = self.seconds([call]);
        self.report(work, &format!("at most {}", time(most)), time(seconds), seconds <= most);
    }

    /// The first call has ten times the input of the second.
    fn tenfold(&mut self, work: &str, calls: [&str; 2]) {
        let [large, small] = self.seconds(calls);
        let growth = large / small;
        self.report(work, "at most 13 times as long", format!("{growth:.1} times"), growth <= 13.0);
    }

    fn memory(&mut self, call: &str, most: f64) {
        let peak = self.mebibytes(call);
        self.report(
            "its peak memory",
            &format!("at most {most} MiB"),
            format!("{peak:.0} MiB"),
            peak <= most,
        );
    }

    fn faster(&mut self, work: &str, calls: [&str; 2], rival: &str, least: f64) {
        let [ours, theirs] = self.seconds(calls);
        let measured =
            format!("{:.1} times ({} against {})", theirs / ours, time(ours), time(theirs));
        let target = format!("at least {least} times as fast as {rival}");
        self.report(work, &target, measured, theirs / ours >= least);
    }
}

fn time(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.0} ms", seconds * 1e3) } else { format!("{seconds:.1} s") }
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    let mut bench = Bench { folder: folder.path(), status: 0, missed: false };
    for (name, length) in [("10m", 10_000_000), ("1m", 1_000_000), ("100k", 100_000), ("5k", 5_000)]
    {
        bench.write_row(name, length, 10);
    }
    bench.write_row("20", 20, 2);
    bench.write_row("10", 10, 2);
    bench.run("gametree tree --file 10 --full -o 10.dot");
    println!("| Work | Target | Measured |\n|---|---|---|");

    let solve = "gametree solve --file 10m";
    bench.faster(
        "`solve`, 10 million ten-digit numbers",
        [solve, "wc -w 10m"],
        "`LC_ALL=C wc -w`",
        2.0,
    );
    bench.memory(solve, 300.0);
    bench.tenfold("the same, against 1 million", [solve, "gametree solve --file 1m"]);
    let calls = ["gametree solve --file 100k", "gametree solve --file 100k --solver rolling-rows"];
    bench.faster(
        "`solve`, 100,000 numbers",
        calls,
        "our own teaching solver `rolling-rows`",
        500.0,
    );

    let tree = "gametree tree --file 20 --full --format dot";
    bench.within("the whole tree of 20 numbers as DOT", tree, 2.0);
    bench.memory(tree, 200.0);
    let calls = ["gametree tree --file 10 --full --format svg", "dot -Tsvg 10.dot"];
    bench.faster("the whole tree of 10 numbers as SVG", calls, "`dot -Tsvg`", 100.0);

    games::measure(&mut bench);
    courses::measure(&mut bench);
    problems::measure(&mut bench);

    bench.within("`explain`, 5,000 numbers", "gametree explain --file 5k", 0.5);
    bench.within("`report`, 20 numbers", "gametree report --file 20 -o lesson.html", 0.05);
    bench.within("`report`, 5,000 numbers", "gametree report --file 5k -o lesson.html", 2.0);
    bench.within(
        "30 worksheets and their key",
        "gametree worksheet --students 30 -o a.html --key b.html",
        1.0,
    );
    steps::measure(&mut bench);
    check::measure(&mut bench);
    if bench.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
