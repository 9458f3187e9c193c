//! A course's trees at a size that no course has.

use std::fs;

use crate::Bench;

pub fn measure(bench: &mut Bench) {
    for (name, levels) in [("named-10k", 4), ("named-100k", 5)] {
        fs::write(bench.folder.join(name), node("n", levels)).unwrap();
    }
    for (name, levels) in [("payoffs-10k", 4), ("payoffs-100k", 5)] {
        fs::write(bench.folder.join(name), with_payoffs(1, levels)).unwrap();
    }
    let large = "gametree solve --game leaves --file named-100k";
    let small = "gametree solve --game leaves --file named-10k";
    bench.within("`solve`, 100,000 named leaves under chance nodes", large, 1.0);
    bench.tenfold("the same, against 10,000", [large, small]);
    let large = "gametree solve --game payoffs --file payoffs-100k";
    let small = "gametree solve --game payoffs --file payoffs-10k";
    bench.within("`solve`, 100,000 leaves with payoffs for three players", large, 1.0);
    bench.tenfold("the same, against 10,000", [large, small]);
}

/// A node with ten children. Its payoffs are single digits, so that players are often indifferent.
fn with_payoffs(number: u64, levels: u32) -> String {
    if levels == 0 {
        let digits = number * number % 100_003;
        return format!("({},{},{})", digits % 10, digits / 10 % 10, digits / 100 % 10);
    }
    let children: Vec<_> =
        (0..10).map(|place| with_payoffs(10 * number + place, levels - 1)).collect();
    format!("[{}]", children.join(","))
}

/// A named node with ten children and this many levels below it. Every other level is chance.
fn node(name: &str, levels: u32) -> String {
    if levels == 0 {
        let value: u32 = name.bytes().map(u32::from).sum();
        return format!("{name}: {}", value * value % 101);
    }
    let child = |place| node(&format!("{name}{place}"), levels - 1);
    let weighted = |place| format!("{}/55*{}", place + 1, child(place));
    let (kind, children): (_, Vec<_>) = if levels.is_multiple_of(2) {
        ("chance", (0..10).map(weighted).collect())
    } else {
        ("max", (0..10).map(child).collect())
    };
    format!("{name}: {kind}({})", children.join(", "))
}
