//! `steps`: its time against what it writes, and the cost of a GIF.

use std::fs;

use crate::Bench;

/// Each pair differs about tenfold in what it writes.
const GROWING: [(&str, [&str; 2]); 4] = [
    ("memoization in Nim", ["126 --game nim --method cache", "400 --game nim --method cache"]),
    (
        "flat leaves",
        ["--file 9k --game leaves --branching 9000", "--file 90k --game leaves --branching 90000"],
    ),
    ("the table", ["--file 140 --method table", "--file 440 --method table"]),
    (
        "greedy as JSON",
        ["--file 3k --method greedy --format json", "--file 10k --method greedy --format json"],
    ),
];

pub fn measure(bench: &mut Bench) {
    let lengths = [
        ("9k", 9_000),
        ("90k", 90_000),
        ("140", 140),
        ("440", 440),
        ("3k", 3_000),
        ("10k", 10_000),
    ];
    for (name, length) in lengths {
        bench.write_row(name, length, 2);
    }
    for (work, arguments) in GROWING {
        let calls = arguments.map(|arguments| format!("gametree steps {arguments}"));
        let [short, long] = calls.each_ref().map(|call| {
            bench.run(call);
            bytes(bench, "out")
        });
        let [quick, slow] = bench.seconds(calls.each_ref().map(String::as_str));
        let output = long / short;
        let time = slow / quick;
        bench.report(
            &format!("`steps`, {work}, at {output:.0} times the output"),
            "at most 1.3 times as long per byte",
            format!("{:.1} times", time / output),
            time / output <= 1.3,
        );
    }

    let [gif, png] =
        bench.seconds(["gametree steps 1,2,3,4,5,6 -o a.gif", "gametree tree 1,5,233,7 -o a.png"]);
    bench.report(
        "the GIF of minimax on six numbers",
        "at most 40 times as long as the PNG of a tree of four",
        format!("{:.0} times", gif / png),
        gif / png <= 40.0,
    );
    let megabytes = bytes(bench, "a.gif") / 1e6;
    bench.report("its size", "under 1.5 MB", format!("{megabytes:.2} MB"), megabytes < 1.5);
}

fn bytes(bench: &Bench, name: &str) -> f64 {
    fs::metadata(bench.folder.join(name)).unwrap().len() as f64
}
