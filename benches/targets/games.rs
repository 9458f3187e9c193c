//! The general solver against Python, and the whole tic-tac-toe tree against OpenSpiel, which
//! `.ci/install` puts in `.venv`.

use std::fs;

use crate::Bench;

pub fn measure(bench: &mut Bench) {
    nim(bench);
    tictactoe(bench);
}

fn output(bench: &Bench, call: &str) -> String {
    bench.run(call);
    fs::read_to_string(bench.folder.join("out")).unwrap()
}

/// `solve` would use the xor rule on a larger game. This one is just small enough to be searched.
fn nim(bench: &mut Bench) {
    fs::write(bench.folder.join("nim.py"), include_str!("nim.py")).unwrap();
    let calls @ [ours, theirs] = ["gametree solve 9,9,9,9,8 --game nim --json", "python nim.py"];
    assert!(output(bench, ours).contains(&format!("\"value\":{},", output(bench, theirs).trim())));
    // Only a game that was searched has a tree.
    bench.run("gametree tree 9,9,9,9,8 --game nim --depth 0");

    bench.faster("the general solver, Nim `9,9,9,9,8`", calls, "a memoized Python function", 4.0);
    bench.memory(ours, 100.0);
}

fn tictactoe(bench: &mut Bench) {
    fs::write(bench.folder.join("walk.py"), include_str!("walk.py")).unwrap();
    let theirs = "python walk.py";
    let nodes = output(bench, theirs);
    for (name, format, mark) in [("JSON", "json", "\"id\""), ("DOT", "dot --full", "[label=<")] {
        let ours = &format!("gametree tree --game tictactoe --format {format}");
        assert_eq!(output(bench, ours).matches(mark).count().to_string(), nodes.trim());
        let work = format!("the whole tic-tac-toe tree as {name}");
        bench.faster(&work, [ours, theirs], "OpenSpiel’s walk from Python", 2.0);
        bench.memory(ours, 150.0);
    }
}
