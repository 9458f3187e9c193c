//! Each limit, just past its edge.

use gametree::Row;

use crate::support::{Folder, Run, assert_has, gametree, piped, row_of};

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
        ("report -o -", 10_001, "10,000 numbers"),
        ("play", 10_001, "10,000 numbers"),
        ("tree --full", 23, "10,000,000"),
        ("tree --format json", 23, "10,000,000"),
        ("tree --format efg", 23, "10,000,000"),
        ("tree --format svg --full", 18, "200,000"),
        ("tree --format tikz --full", 9, "400"),
        #[cfg(feature = "png")]
        ("tree --format png --full", 13, "100 million pixels"),
        ("worksheet -o - --key key.html", 6, "5 numbers"),
        ("table --format latex", 101, "100"),
        ("table --format svg --trace", 21, "20"),
    ] {
        let run = capped(200, &format!("{arguments} --file row"), &row_of(length));
        assert_has(&run.refused(), &format!("limit of {limit}"));
    }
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
