//! Each problem's largest input, and a game that is listed as a graph.

use std::fs;

use serde_json::{Map, Value, json};

use crate::{Bench, time};

pub fn measure(bench: &mut Bench) {
    largest_inputs(bench);
    for (name, positions) in [("graph-20k", 20_000), ("graph-200k", 200_000)] {
        fs::write(bench.folder.join(name), graph(positions).to_string()).unwrap();
    }
    let large = "gametree solve --game graph --file graph-200k";
    let small = "gametree solve --game graph --file graph-20k";
    bench.tenfold("`solve`, a graph of 200,000 positions against 20,000", [large, small]);
}

/// A list of numbers from `least` to `most`, in no order.
fn list(length: i64, least: i64, most: i64) -> String {
    let number = |i: i64| least + (i * 7_919 + i * i % 104_729 * 15_485_863) % (most - least + 1);
    format!("{:?}", (0..length).map(number).collect::<Vec<_>>())
}

/// Reports the slowest problem, and the one that needs the most memory.
fn largest_inputs(bench: &mut Bench) {
    const BILLION: i64 = 1_000_000_000;
    let amounts = |step: i64| format!("{:?}", (1..=100).map(|k| k * step).collect::<Vec<_>>());
    let inputs = [
        ("leetcode-486", list(20, 0, 10_000_000)),
        ("leetcode-877", format!("{:?}", [vec![499], vec![500; 499]].concat())),
        ("leetcode-1140", list(100, 1, 10_000)),
        ("leetcode-1406", list(50_000, -1_000, 1_000)),
        ("leetcode-1510", "100000".to_owned()),
        ("leetcode-1686", list(100_000, 1, 100) + &list(100_000, 1, 97)),
        ("leetcode-1690", list(1_000, 1, 1_000)),
        ("leetcode-1872", list(100_000, -10_000, 10_000)),
        ("leetcode-2029", list(100_000, 1, 10_000)),
        ("leetcode-292", "2147483647".to_owned()),
        ("leetcode-294", format!("{0}-{0}-{1}", "+".repeat(20), "+".repeat(18))),
        ("leetcode-375", "200".to_owned()),
        // A target of 300 cannot be reached, which takes no search.
        ("leetcode-464", "20 210".to_owned()),
        ("leetcode-1025", "1000".to_owned()),
        ("atcoder-deque", list(3_000, 1, BILLION)),
        ("atcoder-stones", format!("100 100000 {}", amounts(1))),
        ("cses-removal", list(5_000, -BILLION, BILLION)),
        ("cses-stick", format!("1000000 100 {}", amounts(7))),
        ("cses-nim", list(200_000, 1, BILLION)),
        ("cses-nim-2", list(200_000, 1, BILLION)),
        ("cses-stair", list(200_000, 0, BILLION)),
    ];
    let (mut slowest, mut largest) = ((0.0, ""), (0.0, ""));
    for (game, input) in inputs {
        fs::write(bench.folder.join("problem"), input).unwrap();
        let call = format!("gametree solve --game {game} --file problem");
        let ([seconds], peak) = (bench.seconds([&call]), bench.mebibytes(&call));
        slowest = if seconds > slowest.0 { (seconds, game) } else { slowest };
        largest = if peak > largest.0 { (peak, game) } else { largest };
    }
    let work = "`solve`, the slowest of the problems’ largest inputs";
    bench.report(
        work,
        "at most 1.0 s",
        format!("{} (`{}`)", time(slowest.0), slowest.1),
        slowest.0 <= 1.0,
    );
    let measured = format!("{:.0} MiB (`{}`)", largest.0, largest.1);
    bench.report("their highest peak memory", "at most 200 MiB", measured, largest.0 <= 200.0);
}

/// A pile from which a move takes 50, 51 or 101 stones, with a gain. Nearly every pile can be
/// reached, in a game that stays short.
fn graph(positions: usize) -> Value {
    let position = |pile: usize| {
        let step = |take: &usize| {
            Some(
                json!({"name": take.to_string(), "to": pile.checked_sub(*take)?.to_string(), "gain": pile % 7}),
            )
        };
        let moves: Vec<_> = [50, 51, 101].iter().filter_map(step).collect();
        (
            pile.to_string(),
            if moves.is_empty() { json!({"result": 0}) } else { json!({"moves": moves}) },
        )
    };
    json!({"gametree": 1, "start": positions.to_string(), "positions": Map::from_iter((0..=positions).map(position))})
}
