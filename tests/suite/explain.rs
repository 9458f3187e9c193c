//! `gametree explain`

use serde_json::{Value, json};

use crate::support::{assert_has, command, feed, gametree, row_of, unwrapped};

fn scores(answer: &Value, first: &str, second: &str) -> Option<Value> {
    let mut matchups = answer["matchups"].as_array().unwrap().iter();
    matchups
        .find(|one| one["first"] == first && one["second"] == second)
        .map(|one| one["scores"].clone())
}

#[test]
fn the_famous_row_as_json() {
    let answer = gametree("explain 1,5,233,7 --json").json();
    assert_eq!(answer["row"], json!([1, 5, 233, 7]));
    assert_eq!(answer["first_mistake"], json!({"turn": 1, "took": 7, "best": 1, "cost": 444}));
    for (first, second, expected) in [
        ("optimal", "optimal", [234, 12]),
        ("optimal", "greedy", [234, 12]),
        ("greedy", "optimal", [12, 234]),
        ("greedy", "greedy", [12, 234]),
        ("counter", "greedy", [234, 12]),
        ("parity", "optimal", [234, 12]),
    ] {
        assert_eq!(scores(&answer, first, second), Some(json!(expected)));
    }
}

#[test]
fn greedy_play_is_not_taken_for_best_play() {
    let answer = gametree("explain 2,8,3,1 --json").json();
    assert_eq!(scores(&answer, "greedy", "greedy"), Some(json!([5, 9])));
    assert_eq!(scores(&answer, "optimal", "optimal"), Some(json!([9, 5])));
    assert_eq!(answer["first_mistake"]["best"], 1);
}

#[test]
fn where_greedy_is_right_it_says_so() {
    let answer = gametree("explain {1,3,3,2,5} --json").json();
    assert_eq!(answer["first_mistake"], Value::Null);
    assert_eq!(scores(&answer, "optimal", "optimal"), Some(json!([9, 5])));
    assert_eq!(scores(&answer, "parity", "optimal"), None);
    assert_has(&gametree("explain {1,3,3,2,5}").ok(), "Greedy happens to be right");
}

#[test]
fn a_verdict_that_hangs_on_the_tie_rule_states_the_rule() {
    let text = unwrapped(&gametree("explain 1,1,2,1,1,1").ok());
    assert_has(&text, "Between equally good moves, best play takes the left end.");
}

#[test]
fn a_long_row_says_what_is_left_out_and_what_was_not_run() {
    let row: Vec<_> = (1..=20).map(|number| number.to_string()).collect();
    let text = unwrapped(&gametree(&format!("explain {}", row.join(","))).ok());
    assert_has(&text, "P1 wins by 10.");
    assert_has(&text, "Turns 1 to 10 of 20 are shown.");
    assert_has(&text, "1,048,575 calls computed, not run");
}

#[test]
fn it_fits_a_terminal_and_has_colour_only_there() {
    for row in ["1,5,233,7", "2,2", &row_of(300)] {
        let text = gametree(&format!("explain {row}")).ok();
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        assert!(!text.contains('\x1b'));
    }
    let coloured =
        feed(command("explain 1,5,233,7").env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), b"");
    assert_has(&coloured.ok(), "\x1b[31mP1 loses 12 : 234");
}

#[test]
fn every_mistake_of_the_greedy_line_is_marked() {
    // Greedy takes the 7 and uncovers the 233, and later takes the 3 and uncovers the 50.
    let text = gametree("explain 1,1,50,3,233,7").ok();
    assert_has(&text, "P1 takes 7, right ✗");
    assert_has(&text, "P1 takes 3, right ✗");
}
