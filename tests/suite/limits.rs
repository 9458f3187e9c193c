//! Each limit, just past its edge.

use gametree::Row;

use crate::support::{Folder, Run, VIEWS, assert_has, gametree, piped, row_of};

/// Runs with so much memory and 5 s of processor time, beside a file `row` that holds the input.
#[cfg(target_os = "linux")]
fn capped(mebibytes: u32, arguments: &str, input: &str) -> Run {
    let script = format!("ulimit -v {}; ulimit -t 5; gametree {arguments}", mebibytes * 1024);
    Folder::with(&[("row", input)]).shell(&script)
}

#[cfg(not(target_os = "linux"))]
fn capped(_mebibytes: u32, arguments: &str, input: &str) -> Run {
    Folder::with(&[("row", input)]).gametree(arguments)
}

#[test]
fn a_row_that_is_too_long_is_refused_before_the_work() {
    for (arguments, length, limit) in [
        ("solve --solver recursive", 31, "30 numbers"),
        ("solve --solver recursive --game runs", 20, "19 numbers"),
        ("solve --solver memo", 10_001, "10,000 numbers"),
        ("solve --solver memo --game front", 100_001, "100,000 numbers"),
        ("solve --solver table-rows", 10_001, "10,000 numbers"),
        ("solve --solver table-diagonals", 10_001, "10,000 numbers"),
        ("solve --solver rolling-rows", 200_001, "200,000 numbers"),
        ("solve --solver rolling-diagonals", 200_001, "200,000 numbers"),
        ("solve --game remainder", 10_001, "10,000 numbers"),
        ("solve --game runs", 501, "500 numbers"),
        ("solve --game front --take 1000", 2_000_001, "2,000,000 numbers"),
        ("tree", 10_001, "10,000 numbers"),
        ("table", 10_001, "10,000 numbers"),
        ("explain", 10_001, "10,000 numbers"),
        ("play", 10_001, "10,000 numbers"),
        ("tree --full", 23, "10,000,000"),
        ("tree --format json", 23, "10,000,000"),
        ("tree --format efg", 23, "10,000,000"),
        ("tree --format svg --full", 18, "200,000"),
        ("tree --format tikz --full", 9, "400"),
        #[cfg(feature = "png")]
        ("tree --format png --full", 13, "100 million pixels"),
        ("table --trace", 1_414, "1,000,000 cells"),
        ("table --trace --format json", 1_414, "1,000,000 cells"),
        ("table --format latex", 101, "100"),
        ("table --format svg --trace", 21, "20"),
    ] {
        let run = capped(200, &format!("{arguments} --file row"), &row_of(length));
        assert_has(&run.refused(), &format!("limit of {limit}"));
    }
}

#[test]
fn the_lesson_and_the_worksheet_refuse_a_row_that_is_too_long() {
    for (arguments, length, limit) in [
        ("report -o -", 10_001, "10,000 numbers"),
        ("worksheet -o - --key key.html", 6, "5 numbers"),
    ] {
        let run = capped(200, &format!("{arguments} --file row"), &row_of(length));
        assert_has(&run.refused(), &format!("limit of {limit}"));
    }
}

#[test]
fn a_formats_limit_applies_before_the_tree_is_built() {
    for (arguments, length, limit) in [
        (
            "--view dag --game runs --format json",
            320,
            "edges than this format’s limit of 10,000,000",
        ),
        ("--view dag --game runs --format dot --max-nodes 10000000", 320, "more edges"),
        (
            "--view dag --game runs --format svg --full",
            100,
            "edges than this format’s limit of 200,000",
        ),
        ("--view dag --max-nodes 10000000 --format tikz", 2_000, "limit of 400"),
        ("--view memo --max-nodes 10000000 --format svg", 2_000, "limit of 200,000"),
        ("--max-nodes 10000000 --format svg", 30, "limit of 200,000"),
    ] {
        assert_has(
            &capped(200, &format!("tree {arguments} --file row"), &row_of(length)).refused(),
            limit,
        );
    }
}

#[test]
fn a_folded_view_of_a_long_row_needs_little_more_than_its_table() {
    let views = VIEWS.map(|view| format!("--view {view}"));
    for arguments in views.iter().map(String::as_str).chain(["--view dag --max-nodes 10000000"]) {
        // The table of 2,000 numbers takes 16 MB, and a graph of its positions ten times that.
        let run = capped(150, &format!("tree {arguments} --file row"), &row_of(2_000));
        assert_has(&run.err, "folded to");
        assert_has(&run.ok(), "flowchart");
    }
}

#[test]
fn the_new_games_are_refused_past_their_limits() {
    let nested = |depth: usize| "[".repeat(depth) + "1" + &"]".repeat(depth);
    for (game, input, limit) in [
        ("leaves", format!("[{}]", "1,".repeat(200_001)), "200,000 leaves"),
        ("leaves --branching 2", "1 ".repeat(2_000_000), "200,000 leaves"),
        ("leaves", nested(100).repeat(2_501), "250,000 inner nodes"),
        ("leaves", nested(101), "limit of 100"),
        ("leaves", "[".repeat(5_000_000), "limit of 100"),
        ("nim", "1 ".repeat(17), "16 heaps"),
        ("nim", "1001".to_owned(), "1,000"),
        ("nim", "1000,1000,1000".to_owned(), "500,000 positions"),
        ("nim", "200,200".to_owned(), "2,000,000 moves"),
        ("tictactoe", ".".repeat(5_000_000), "three rows of three"),
    ] {
        assert_has(
            &capped(200, &format!("tree --game {game} --file row"), &input).refused(),
            limit,
        );
    }
    assert_has(&capped(200, "explain --game leaves --file row", &nested(100)).ok(), "value is 1");
}

#[test]
fn a_tree_of_two_hundred_thousand_leaves_is_solved() {
    let tree = format!("[{}[7,8]]", "[1,9],".repeat(99_999));
    let answer = piped("solve --game leaves --file - --json", tree).json();
    assert_eq!(answer, serde_json::json!({"value": 7, "best": ["100000"]}));
}

#[test]
fn an_option_that_is_too_large_is_refused() {
    for arguments in [
        "solve 5 --game stones --take 1001",
        "solve 5 --game stones --take 0",
        "solve 20000001 --game stones",
        "tree 1,5 --max-nodes 10000001",
        "find --length 101",
        "find --max 1000000001",
        "find --count 10001",
        "worksheet --students 501 -o - --key key.html",
        "worksheet --length 6 -o - --key key.html",
    ] {
        assert_has(&capped(200, arguments, "").refused(), "limit of");
    }
}

#[test]
fn scores_stay_below_two_to_the_62() {
    let most = (1_i64 << 62) - 1;
    assert_eq!(gametree(&format!("solve -{most} --json")).json()["difference"], -most);
    let cost =
        &gametree(&format!("explain 0,0,{},1 --json", most - 1)).json()["first_mistake"]["cost"];
    assert_eq!(cost, 2 * (most - 2));
    assert_has(&gametree(&format!("solve {most},-1")).refused(), "2^62");
    assert!(Row::new([i64::MIN]).is_err());
    assert_has(&gametree(&format!("solve {},0 --game remainder", 1_i64 << 61)).refused(), "2^62");
}

#[test]
fn a_row_has_up_to_twenty_million_numbers() {
    let row = "1 ".repeat(20_000_000);
    assert_eq!(piped("solve --file - --json", &row).json()["count"], 20_000_000);
    let run = capped(600, "solve --file row", &(row + "1"));
    assert_has(&run.refused(), "limit of 20,000,000 numbers");
}

#[cfg(target_os = "linux")]
#[test]
fn endless_or_oversized_input_is_refused() {
    let folder = Folder::with(&[]);
    std::fs::File::create(folder.path("big")).unwrap().set_len((256 << 20) + 1).unwrap();
    for script in [
        "ulimit -v 204800; gametree solve --file big",
        "ulimit -v 614400; yes 1 | gametree solve --file -",
    ] {
        assert_has(&folder.shell(script).refused(), "limit of 256 MiB");
    }
}

#[test]
fn names_and_titles_are_short_and_printable() {
    let (name, title) = ("名".repeat(40), "t".repeat(200));
    assert_has(&gametree(&format!("solve 1 --players {name},b --title {title}")).ok(), &name);
    assert_has(&gametree(&format!("solve 1 --players {name}x,b")).refused(), "40");
    assert_has(&gametree(&format!("solve 1 --title {title}x")).refused(), "200");
    assert_has(&gametree("solve 1 --title 'a\x1b[2J'").refused(), "control");
}
