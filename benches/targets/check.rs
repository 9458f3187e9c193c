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

    bench.within("`check`, a table solution in Python", "gametree check class/0.py", 1.0);
    bench.report("the rows that it tries", "at least 4,000", rows.to_string(), rows >= 4_000);
    bench.within("`check`, 60 such files", "gametree check class -o marks.csv", 20.0);
}
