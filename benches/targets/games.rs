//! The whole tic-tac-toe tree, against OpenSpiel, which `.ci/install` puts in `.venv`.

use std::fs;

use crate::Bench;

pub fn measure(bench: &mut Bench) {
    fs::write(bench.folder.join("walk.py"), include_str!("walk.py")).unwrap();
    let calls @ [ours, theirs] = ["gametree tree --game tictactoe --format json", "python walk.py"];
    let output = |call| {
        bench.run(call);
        fs::read_to_string(bench.folder.join("out")).unwrap()
    };
    assert_eq!(output(ours).matches("\"id\"").count().to_string(), output(theirs).trim());

    bench.faster("the whole tic-tac-toe tree as JSON", calls, "OpenSpiel’s walk from Python", 2.0);
    bench.memory(ours, 150.0);
}
