//! The targets of `gametree check`. They need Python.

use std::fs;

use crate::Bench;

pub fn measure(bench: &mut Bench) {
    fs::create_dir(bench.folder.join("class")).unwrap();
    for student in 0..60 {
        bench.run(&format!("gametree code --method table -o class/{student}.py"));
    }
    bench.run("gametree check class/0.py --json");
    let out = fs::read_to_string(bench.folder.join("out")).unwrap();
    let out: serde_json::Value = serde_json::from_str(&out).unwrap();
    let rows = out["results"][0]["rows"].as_u64().unwrap();

    bench.within("`check`, a bottom-up DP solution in Python", "gametree check class/0.py", 1.0);
    bench.report("the rows that it tries", "at least 4,000", rows.to_string(), rows >= 4_000);
    let right = fs::read_to_string(bench.folder.join("class/0.py")).unwrap();
    let one_slip = right.replace("dp[i][j - 1]", "dp[j - 1][i]");
    let two_slips = one_slip.replace("max(", "min(");
    for (name, text) in [("one.py", one_slip), ("two.py", two_slips)] {
        fs::write(bench.folder.join(name), text).unwrap();
    }
    bench.status = 1;
    bench.within("its whole report with one bug", "gametree check one.py", 2.0);
    bench.within("with two, so that every edit is tried", "gametree check two.py", 2.0);
    bench.status = 0;
    bench.within("`check`, 60 right files", "gametree check class -o marks.csv", 20.0);
}
