//! `--game graph`: a game whose positions are listed as JSON.

use serde_json::json;

use crate::support::{Folder, Run, assert_has, piped, reply, text_of};

const GAINS: &str = include_str!("stored/graphs-v1/gains.json");
const BOARDS: &str = include_str!("stored/graphs-v1/boards.json");

fn solve(graph: &str) -> Run {
    piped("solve - --game graph --json", graph)
}

fn with_positions(positions: &str) -> String {
    format!(r#"{{"gametree": 1, "start": "a", "positions": {{{positions}}}}}"#)
}

#[test]
fn the_graphs_stored_in_version_1_keep_their_meaning() {
    assert_eq!(solve(GAINS).json(), json!({"value": 2, "best": ["take 2"]}));
    assert_eq!(solve(BOARDS).json(), json!({"value": 3, "best": ["<pass>"]}));
    let halving = include_str!("stored/graphs-v1/halving.json");
    assert_eq!(solve(halving).json(), json!({"value": 1, "best": ["-1"]}));
    assert_has(&solve(BOARDS).err, "were ignored: 1 in all, beginning with `unused`");
}

#[test]
fn a_file_from_windows_is_the_same_graph() {
    let text = format!("\u{feff}{}", GAINS.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert_eq!(piped("solve - --game graph --json", bytes).json(), solve(GAINS).json());
    }
}

#[test]
fn a_mistake_is_named_with_the_path_to_it() {
    let to = |key: &str| format!(r#"{{"moves": [{{"name": "go", "to": "{key}"}}]}}"#);
    let (b, c) = (to("b"), to("c"));
    for (positions, cause) in [
        (format!(r#""a": {b}, "b": {c}, "c": {b}"#), "a → b → c → b"),
        (
            format!(r#""a": {b}, "b": {c}"#),
            "`c` is missing from \"positions\"; the path to it is a → b → c",
        ),
        (
            format!(r#""a": {b}, "b": {{"result": "1"}}"#),
            r#"`graph.positions["b"].result` must be an integer, not `"1"`"#,
        ),
        (
            r#""a": {"moves": [{"name": "x", "to": 0}]}"#.into(),
            r#"["a"].moves[0].to` must be a string"#,
        ),
        (
            r#""a": {"moves": [{"name": "x", "to": "a", "gain": 0.5}]}"#.into(),
            "gain` must be an integer",
        ),
        (
            r#""a": {"moves": [{"name": "x", "to": "a", "gian": 1}]}"#.into(),
            "the fields here are name, to, gain",
        ),
        (r#""a": {"moves": [{"to": "a"}]}"#.into(), "needs the field \"name\""),
        (r#""a": {"moves": {}}"#.into(), "must be a list"),
        (r#""a": {"result": 1}, "a": {"result": -1}"#.into(), "`a` is listed twice"),
        (r#""a": {"result": 1, "result": -1}"#.into(), "given twice"),
        (r#""a": {"moves": []}"#.into(), "needs a \"result\""),
        (r#""a": {"moves": [{"name": "x", "to": "a"}], "result": 0}"#.into(), "remove either"),
        (r#""a": {"result": -9223372036854775808}"#.into(), "below 2^62"),
        (r#""a": {"result": 1},"#.into(), "not valid JSON"),
        (String::new(), "`a` is missing"),
    ] {
        assert_has(&solve(&with_positions(&positions)).refused(), cause);
    }
    assert_has(
        &solve(&GAINS.replace("\"gametree\": 1", "\"gametree\": 2, \"new\": 0")).refused(),
        "use a newer gametree",
    );
    assert_has(&solve(r#"{"A": [1, 2]}"#).refused(), "it needs \"gametree\": 1");
    assert_has(
        &solve(&GAINS.replace("\"result\": 0", "\"result\": null")).refused(),
        "at line 4, column 19",
    );
}

/// The page that a saved lesson opens on.
fn saved(graph: &str) -> String {
    let folder = Folder::with(&[("game.json", graph)]);
    folder.gametree("report --game graph --file game.json -o a.html").ok();
    let page = folder.read("a.html");
    let home = page.split("data-home=\"").nth(1).expect("the lesson is interactive");
    home.split('"').next().unwrap().replace("&#38;", "&")
}

#[test]
fn a_saved_lesson_holds_the_graph_and_can_be_played() {
    let home = saved(BOARDS);
    assert!(!home.contains("unused"));
    let body = reply(&home, "play=2")["body"].take();
    assert_has(&text_of(body.as_str().unwrap()), "That is the best move");
    assert!(!body.as_str().unwrap().contains("<pass>"));

    let step = |n: usize| json!({"moves": [{"name": "-1", "to": (n - 1).to_string()}, {"name": "/2", "to": (n / 2).to_string()}]});
    let positions =
        (1..=2_000).map(|n| (n.to_string(), step(n))).chain([("0".into(), json!({"result": 1}))]);
    let large =
        json!({"gametree": 1, "start": "2000", "positions": serde_json::Map::from_iter(positions)});
    assert_has(reply(&saved(&large.to_string()), "play=1")["link"].as_str().unwrap(), "play=1");
}
