//! Reading Gambit's files. `tests/readers/efg.test.js` compares the results with Gambit's own.

use serde_json::json;

use crate::support::{Run, assert_has, piped, reply, text_of, unwrapped};

/// Entering costs 1, which is a payoff on an inner node. In a boom the entrant gets 2 − 1 by entering,
/// since the firm then shares, and 0 by staying out. So the payoffs are 1/4 × (1, 2) + 3/4 × (0, 5).
const ENTRY: &str = r#"EFG 2 R "A title" { "Entrant" "The \"firm\"" }
"The answer is
to enter."

c "" 1 "" { "Boom" 1/4 "Bust" 0.75 } 0
p "Start" 1 1 "" { "Enter" "Stay out" } 0
p "" 2 1 "" { "Fight" "Share" } 4 "Fee" { -1 0 }
t "" 1 "" { -1, 1 }
t "" 2 "" { 2, 2 }
t "" 3 "" { 0, 5 }
t "" 3
"#;

const CONSTANT_SUM: &str = r#"EFG 2 D "" { "Ann" "Bob" }
p "" 2 1 "" { "a" "b" } 0
t "" 1 "" { 7.0 3.0 }
p "" 1 1 "" { "c" "d" } 0
t "" 2 "" { 2.5 7.5 }
t "" 3 "" { 4 6 }
"#;

fn run(call: &str, file: &str) -> Run {
    piped(&format!("{call} --file -"), file)
}

#[test]
fn a_file_keeps_its_players_its_moves_and_the_payoffs_of_its_inner_nodes() {
    assert_eq!(run("solve --game payoffs --json", ENTRY).json()["payoffs"], json!([0.25, 4.25]));
    let tree = run("tree --game payoffs --format text", ENTRY).ok();
    assert_has(&tree, "Boom 1/4 → Start  (1, 2)  Entrant moves");
    assert_has(&tree, "Enter → B  (1, 2)  The \"firm\" moves");
    assert_has(&tree, "Fight → (-2, 1)");
    assert_has(
        &run("tree --game payoffs --format text --from boom,Enter", ENTRY).ok(),
        "Share → (1, 2)",
    );
    let saved_on_windows = format!("\u{feff}{}", ENTRY.replace('\n', "\r\n"));
    assert_eq!(run("tree --game payoffs --format text", &saved_on_windows).ok(), tree);
}

#[test]
fn a_constant_sum_is_a_textbook_tree_of_the_first_players_payoffs() {
    assert_eq!(
        run("solve --game leaves --json", CONSTANT_SUM).json(),
        json!({"value": 4, "best": ["b"]})
    );
    let explained = unwrapped(&run("explain --game leaves", CONSTANT_SUM).ok());
    assert_has(&explained, "1. Bob chooses “b” 2. Ann chooses “d”");
    let refusal = run("solve --game leaves", ENTRY).refused();
    assert_has(&refusal, "the same sum of payoffs at every leaf");
    assert_has(&refusal, "line 9,");
}

#[test]
fn what_we_write_is_read_back_the_same() {
    for (game, tree) in [
        ("payoffs", "[a: (1,2,3), chance(1/3*[(0,5,1),(2,4,0)], 2/3*(3,-3,1/2))]"),
        ("leaves", "[[3,12],chance(1/4*2, 3/4*x1: 6)]"),
        ("payoffs", ENTRY),
    ] {
        let file = run(&format!("tree --game {game} --format efg"), tree).ok();
        let call = format!("tree --game {game} --format json");
        assert_eq!(run(&call, &file).ok(), run(&call, tree).ok());
    }
}

#[test]
fn a_saved_lesson_holds_the_game_without_the_files_title_and_comment() {
    let lesson = run("report --game payoffs -o -", ENTRY).ok();
    assert_has(&lesson, "Entrant");
    assert!(
        !lesson.contains("to enter")
            && !lesson.contains("to%20enter")
            && !lesson.contains("A title")
    );
    let link = format!("game=leaves&row={}", CONSTANT_SUM.replace('\n', "%0A"));
    let played = text_of(reply(&link, "tab=lesson&play=2")["body"].as_str().unwrap());
    assert_has(&played, "Ann chooses “d”");
}

#[test]
fn a_bad_file_gets_its_cause_and_place() {
    for (old, new, cause, line) in [
        (r#"p "" 2 1"#, r#"p "" 1 1"#, "hidden information: `Entrant` cannot tell this node", 7),
        (r#"p "" 2 1"#, r#"p "" 3 1"#, "the number of one of its players", 7),
        ("{ 2, 2 }", "{ 2, 2, 2 }", "the number of payoffs here is 3", 9),
        ("{ 2, 2 }", "{ 2, two }", "`two`", 9),
        ("0.75", "0.5", "add up to", 5),
        ("t \"\" 3\n", "t \"\" 9\n", "outcome 9 has no payoffs", 11),
        ("t \"\" 3\n", "t \"\" 3 \"\" { 1 1 }\n", "outcome 3 has other payoffs above", 11),
        ("t \"\" 3\n", "", "ends where it should have a node", 11),
        ("t \"\" 3\n", "t \"\" 3\nt \"\" 3\n", "nothing more after its tree", 12),
        (r#"{ "Entrant""#, r#"{ "a" "b" "c" "Entrant""#, "this Gambit file has 5", 1),
        ("EFG 2", "NFG 1", "simultaneous moves", 1),
        ("Fight", "Fi\u{1b}ght", "text", 7),
    ] {
        let refusal = run("solve --game payoffs", &ENTRY.replace(old, new)).refused();
        assert_has(&refusal, cause);
        assert_has(&refusal, &format!("at line {line},"));
    }
    assert_has(&run("solve", ENTRY).refused(), "--game payoffs");
    assert_has(
        &run("solve --game payoffs --levels 2,1", ENTRY).refused(),
        "leave out the option `levels`",
    );
}
