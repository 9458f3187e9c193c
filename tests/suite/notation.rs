//! The notation of trees, which links and markers store, and the ways of writing a board.

use proptest::prelude::*;
use serde_json::Value;

use crate::courses::{ALL_KINDS, courses};
use crate::support::{Run, assert_has, gametree, piped, reply, seeded};

fn read(text: impl AsRef<[u8]>, options: &str) -> Run {
    piped(&format!("tree --game leaves --file - --format json {options}"), text)
}

/// Each node as `name:mover=value`, level by level, and then each probability.
fn outline(tree: &Value) -> String {
    let node = |node: &Value| {
        let value = node.get("exact").unwrap_or(&node["final"]).to_string().replace('"', "");
        format!("{}:{}={value}", node["position"].as_str().unwrap(), node["mover"])
    };
    let nodes = tree["nodes"].as_array().unwrap().iter().map(node);
    let edges = tree["edges"].as_array().unwrap().iter();
    let probabilities = edges.filter_map(|edge| Some(edge["probability"].as_str()?.to_owned()));
    nodes.chain(probabilities).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_stored_tree_keeps_its_meaning() {
    for line in include_str!("stored/trees-v1.tsv").lines() {
        let [text, options, meaning] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert_eq!(outline(&read(text.replace("\\n", "\n"), options).json()), meaning, "{text}");
    }
}

#[test]
fn what_stands_around_a_tree_does_not_become_a_leaf() {
    let textbook = read("[[3,12,8],[2,4,6],[14,5,2]]", "").ok();
    for (text, options, notice) in [
        ("# depth = 4\n[[3,12,8],[2,4,6],[14,5,2]]\n", "", ""),
        ("Figure 5.2\nof depth 2\n[[3,12,8],[2,4,6],[14,5,2]]", "", "lines 1 to 2 were ignored"),
        ("1. Exercise\ntree = [[3,12,8],[2,4,6],[14,5,2]]", "", "line 1 was ignored"),
        ("value\n3\n12\n8\n2\n4\n6\n14\n5\n2\n", "--branching 3", "line 1 was ignored"),
        (
            "TREE = [\n  [3, 12, 8],  # left, 1 of 3\n  [2, 4, 6],  // (b)\n  [14, 5, 2],\n]\n# value = 3",
            "",
            "",
        ),
        ("int leaves[9] = { 3, 12, 8, 2, 4, 6, 14, 5, 2 };", "--branching 3", ""),
        ("3,12,8\n2,4,6\n14,5,2\n", "--branching 3", ""),
        ("[3, 12, 8; 2, 4, 6; 14, 5, 2]", "", ""),
        ("[3, 12, 8; 2, 4, 6; 14, 5, 2]", "--branching 3", ""),
        ("3 12 8 | 2 4 6 | 14 5 2", "", ""),
    ] {
        let run = read(text, options);
        assert_eq!(run.err.is_empty(), notice.is_empty(), "{text}: {}", run.err);
        assert_has(&run.err, notice);
        assert_eq!(run.ok(), textbook, "{text}");
    }
}

#[test]
fn a_tree_that_may_be_meant_otherwise_gets_a_notice() {
    let flat = read("values = [4, 6, 7, 9, 1, 2, 0, -1]", "");
    assert_has(&flat.err, "--branching 2");
    assert_eq!(flat.json()["nodes"][0]["final"], 9);
    assert_eq!(read("((10,1),(8,3))", "").err + &read("max(4,6,7,9)", "").err, "");
}

#[test]
fn a_fault_is_told_with_its_cause_and_its_place() {
    let primes = [999_983, 999_979, 999_961, 999_959].map(|prime| format!("1/{prime}")).join(",");
    for (text, options, cause, place) in [
        ("1. [[3,12,8],[2,4,6]]", "", "the number of an exercise", "1, column 1"),
        ("[[3,12],[2,4]]\n[[1,2],[5,6]]", "", "not part of the tree", "2, column 1"),
        ("depth = 2\n[[3,12],[2,4]]", "", "no node has `depth` as its child", "1, column 1"),
        (
            "\"3,5\",\"2,5\",\"1,5\",\"4,5\"",
            "--branching 2",
            "3.5 with a decimal comma",
            "1, column 2",
        ),
        ("[[1,200, 3,400], [5,600, 7,800]]", "", "1200 with thousands separators", "1, column 3"),
        ("{0: [1,2], 1: [3,4]}", "", "`0` cannot be a name", "1, column 2"),
        ("[3,inf]", "", "`inf` is not a number", "1, column 4"),
        ("[1/0,2]", "", "`1/0` is not a number", "1, column 2"),
        ("[\"a\u{1b}[2J\": 1]", "", "write a tree such as", "1, column"),
        ("[\"¶ß\": 1]", "", "cannot be a name", "1, column 2"),
        ("hello", "", "there are no leaves", "1, column 1"),
        ("max(1,\n chance(0.33*1, 0.33*2, 0.33*3))", "", "at `B` add up to 0.99", "2, column 2"),
        ("chance(1/2*1, 2)", "", "needs a probability", "1, column 15"),
        ("chance(3/2*1, -1/2*2)", "", "from 0 to 1", "1, column 15"),
        ("[1/2*1, 1/2*2]", "", "only a child of a chance node", "1, column 2"),
        ("[B: [1,2], B: [3,4]]", "", "`B` is used twice", "1, column 12"),
        ("A: [B, B], B: [1,2]", "", "`B` is used twice", "1, column 8"),
        ("[B: [1,2], B]", "", "`B` is used twice", "1, column 12"),
        ("A: [B], B: [C], C: [A]", "", "cycle of names", "1, column 1"),
        ("R: [1,2], B: [C], C: [B]", "", "cycle of names", "1, column 11"),
        ("A: [B, 1], B: [3,5], C: [2,9]", "", "no node has `C` as its child", "1, column 22"),
        ("A: [D: B], B: [3,5]", "", "already has a name", "1, column 5"),
        ("[[3,x],[y,9]]", "", "neither `x` nor `y`", "1, column 9"),
        ("[chance(1,2),x]", "", "cannot have an unknown leaf", "1, column 14"),
        (
            "[[1,2] ~ 1, [3,4]]",
            "--lookahead 1",
            "stops at `C`, which has no evaluation",
            "1, column 13",
        ),
        (&format!("[[{primes}]]"), "", "common denominator", "1, column 2"),
        ("chance(4611686018427387903, 1)", "", "common denominator", "1, column 8"),
    ] {
        let error = read(text, options).refused();
        assert_has(&error, cause);
        assert_has(&error, &format!("at line {place}"));
    }
}

#[test]
fn names_cannot_make_a_small_text_into_a_huge_tree() {
    let chain = |uses: &str, length: usize| -> String {
        (0..length)
            .map(|i| format!("n{i}: [{}],\n", uses.replace('#', &format!("n{}", i + 1))))
            .collect()
    };
    assert_has(&read(chain("#, #", 60) + "n60: 1", "").refused(), "`n1` is used twice");
    assert_has(&read(chain("#", 100_000) + "n100000: 1", "").refused(), "limit of 100");
}

#[test]
fn a_move_goes_by_the_name_of_its_node() {
    let tree = "S: [Left: [a: 3, A: 5], Right: [c: 2, d: 9]]";
    for (moves, position) in [("Right", "Right"), ("right,D", "d"), ("1,a", "a"), ("1,A", "A")] {
        assert_eq!(read(tree, &format!("--from {moves}")).json()["nodes"][0]["position"], position);
    }
    let played = piped(&format!("play '{tree}' --game leaves"), "left\n").ok();
    assert_has(&played, "MAX goes to Left\nMIN picks the leaf a\n");
}

#[test]
fn a_handout_keeps_the_tree_and_none_of_its_comments() {
    let text = "Marks of Ann\n[S: [3, 5], # Bob got this wrong\n max(2, 9)]";
    let page = piped("report --game leaves --file - -o -", text).ok();
    assert!(!page.contains("of Ann") && !page.contains("of+Ann") && !page.contains("this+wrong"));
    assert_has(&page, "row=%5BS:%5B3,5%5D,max%282,9%29%5D");
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The page writes the tree anew when a leaf is changed, here to the number that it has.
    #[test]
    fn a_tree_that_is_written_and_read_back_is_the_same(tree in courses(ALL_KINDS)) {
        let (path, number) = tree.first_leaf();
        let row: String = form_urlencoded::byte_serialize(tree.written().as_bytes()).collect();
        let link = format!("game=leaves&row={row}&at={}", path.join("."));
        let answer = reply(&link, &format!("leaf={}", number.written()));
        let mut keys = form_urlencoded::parse(answer["link"].as_str().unwrap().as_bytes());
        let rewritten = keys.find(|(key, _)| key == "row").unwrap().1;
        prop_assert_ne!(&rewritten, &tree.written());
        for options in ["", "--lookahead 1", "--lookahead 2"] {
            prop_assert_eq!(read(&*rewritten, options).ok(), read(tree.written(), options).ok());
        }
    }

    #[test]
    fn a_tree_reads_the_same_however_it_was_saved(tree in courses(ALL_KINDS)) {
        let text = tree.written().replace(", ", ",\n");
        let wide = [(",", "，"), (": ", "："), ("(", "（"), (")", "）"), ("*", "×"), ("~", "～"), ("-", "−")];
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let clean = read(tree.written(), "").ok();
        for saved in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("\u{feff}{text}\n\n").into_bytes(),
            text.replace('\n', "\u{a0}").into_bytes(),
            wide.iter().fold(text.clone(), |text, (narrow, wide)| text.replace(narrow, wide)).into_bytes(),
            utf16,
        ] {
            prop_assert_eq!(&read(saved, "").ok(), &clean);
        }
    }
}

const PIECES: [&str; 32] = [
    "[",
    "[",
    "]",
    "]",
    "(",
    ")",
    "{",
    "}",
    ",",
    ",",
    ";",
    ":",
    "*",
    "~",
    "=",
    "\"",
    "'",
    " ",
    "\n",
    "#",
    "1",
    "-2.5",
    "1/2",
    "99999999999999999999",
    "x",
    "B",
    "max",
    "chance",
    "甲",
    "】",
    "\u{1b}",
    "“",
];

proptest! {
    #![proptest_config(seeded(500))]

    /// A good tree with a few pieces put in or taken out gets further into the reader than noise.
    #[test]
    fn any_text_gives_a_tree_or_a_short_error(
        tree in prop::option::of(courses(ALL_KINDS)),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::option::weighted(0.8, prop::sample::select(&PIECES[..]))), 1..8),
    ) {
        let mut text: Vec<String> = tree.map(|tree| tree.written()).unwrap_or_default().chars().map(String::from).collect();
        for (place, piece) in edits {
            let place = place.index(text.len() + 1);
            text.splice(place..text.len().min(place + usize::from(piece.is_none())), piece.map(String::from));
        }
        let run = read(text.concat(), "");
        if run.code != Some(0) {
            let error = run.refused();
            prop_assert!(error.len() < 600 && error.contains("at line") && !error.contains('\u{1b}'), "{error}");
        }
    }
}

fn board(text: &str, options: &str) -> String {
    let tree =
        piped(&format!("tree --game tictactoe --file - --depth 0 --format json {options}"), text)
            .json();
    format!("{} {}", tree["nodes"][0]["position"].as_str().unwrap(), tree["nodes"][0]["mover"])
}

#[test]
fn a_board_can_be_written_as_a_table_or_a_list() {
    let mermaid = gametree("tree X../X.O/.O. --game tictactoe --depth 0").ok();
    let pasted = mermaid.split('"').find(|part| part.contains('Ｘ')).unwrap();
    let pasted = pasted.split("<br/>").take(3).collect::<Vec<_>>().join("\n");
    for text in [
        "X |   |  \n---------\nX |   | O\n---------\n  | O |  \n",
        " X |   |\r\n---+---+---\r\n X |   | O\r\n---+---+---\r\n   | O |\r\n",
        "+---+---+---+\n| X |   |   |\n| X |   | O |\n|   | O |   |\n+---+---+---+",
        "b = [\"X\",1,2,\"X\",4,\"O\",6,\"O\",8]",
        "X | 2 | 3\nX | 5 | O\n7 | O | 9",
        r#"["X","","","X","","O","","O",""]"#,
        "[['X', None, None],\n ['X', None, 'O'],\n [None, 'O', None]]",
        r#"["X",null,null,"X",null,"O",null,"O",null]"#,
        "X,,\nX,,O\n,O,\n",
        &pasted,
    ] {
        assert_eq!(board(text, ""), "X../X.O/.O. 1", "{text}");
    }
    assert_eq!(board("[0,1,2,3,'X',5,6,7,8]", ""), ".../.X./... 2");
    assert_eq!(board("0,.,.,.,X,.,.,.,.", ""), "O../.X./... 1");
}

#[test]
fn o_may_have_begun() {
    assert_eq!(board("OX./.O./...", ""), "OX./.O./... 1");
    assert_eq!(board("OX./.../...", "--first o"), "OX./.../... 2");
    assert_eq!(board("XXX/OO./O..", ""), "XXX/OO./O.. 2");
    let answer = gametree("solve OX./.../... --game tictactoe --first o --json").json();
    assert_eq!(answer["value"], -1);
}

#[test]
fn solve_takes_a_nim_that_is_too_large_to_enumerate() {
    let solved = |heaps: &str| gametree(&format!("solve {heaps} --game nim --json")).ok();
    assert_has(&solved("9,9,9,9,9,9"), r#""value":-1"#);
    assert_eq!(
        solved("9,9,9,9,9,8"),
        "{\"value\":1,\"best\":[\"1:1\",\"2:1\",\"3:1\",\"4:1\",\"5:1\"]}\n"
    );
    let ones = "1,".repeat(14);
    assert_eq!(solved(&format!("{ones}900 --misere")), "{\"value\":1,\"best\":[\"15:899\"]}\n");
}
