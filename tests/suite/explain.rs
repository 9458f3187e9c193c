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
    assert_has(&text, "When moves are equally good, best play takes the left end.");
}

#[test]
fn a_long_row_says_what_is_left_out() {
    let row: Vec<_> = (1..=20).map(|number| number.to_string()).collect();
    let text = unwrapped(&gametree(&format!("explain {} --full", row.join(","))).ok());
    assert_has(&text, "P1 wins by 10.");
    assert_has(&text, "Turns 1 to 10 of 20 are shown.");
    assert_has(&text, "1,048,575 calls");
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
    assert_has(&text, "P1 takes 7 from the right ✗");
    assert_has(&text, "P1 takes 3 from the right ✗");
}

#[test]
fn work_is_called_measured_only_where_the_solver_ran() {
    for (length, recursive, memo) in [(4, true, true), (19, false, true), (600, false, false)] {
        let work = &gametree(&format!("explain {} --json", row_of(length))).json()["work"];
        assert_eq!([&work["recursive"]["measured"], &work["memo"]["measured"]], [recursive, memo]);
        let ran =
            &gametree(&format!("solve {} --solver memo --json", row_of(length))).json()["work"];
        assert_eq!([&work["memo"]["calls"], &work["memo"]["hits"]], [&ran["calls"], &ran["hits"]]);
    }
}

#[test]
fn later_mistakes_are_counted() {
    for (row, words, mistakes) in [
        ("23,50,20,28,6,4", "A later mistake costs", 2),
        ("1,1,9,2,50,3,233,7", "Later mistakes cost", 3),
    ] {
        let text = unwrapped(&gametree(&format!("explain {row}")).ok());
        assert_has(&text, words);
        assert_eq!(text.replace("✗ marks", "").matches('✗').count(), mistakes);
    }
}

#[test]
fn the_arithmetic_of_a_later_turn_adds_the_lead_so_far() {
    let text = unwrapped(&gametree("explain 2,5,2,5,1,6,4,1,6,3 --full").ok());
    assert_has(&text, "from here on.");
    assert_has(&text, "Before this move, diff is -3. Add the value of the move to it");
    let first_turn = unwrapped(&gametree("explain 1,5,233,7 --full").ok());
    assert!(!first_turn.contains("from here on") && !first_turn.contains("Before this move"));
}

#[test]
fn the_new_games_are_explained_with_their_positions() {
    let text = gametree("explain [[3,12,8],[2,4,6],[14,5,2]] --game leaves").ok();
    assert!(text.starts_with("The minimax value is 3\n"));
    assert_has(&text, "1. MAX goes to B\n  2. MIN picks the leaf 3\n");
    let text = gametree("explain XO./.X./..O --game tictactoe").ok();
    assert!(text.starts_with("From XO./.X./..O, best play ends in a win for X\n"));
    assert_has(&text, "1. X marks square 4: XO./XX./..O\n");
}

#[test]
fn the_text_gives_the_same_work_whether_it_was_measured_or_computed() {
    // Plain recursion makes 2ⁿ − 1 calls, and is run for 18 numbers but not for 19.
    assert_has(&gametree(&format!("explain {} --full", row_of(18))).ok(), "262,143 calls");
    assert_has(&gametree(&format!("explain {} --full", row_of(19))).ok(), "524,287 calls");
}

#[test]
fn only_full_adds_the_arithmetic_and_the_matchups() {
    let short = gametree("explain 1,5,233,7").ok();
    let full = gametree("explain 1,5,233,7 --full").ok();
    let added = full.strip_prefix(&short).unwrap();
    assert_has(&short, "P1 takes 7 from the right ✗");
    assert_has(&unwrapped(added), "7 - 229 = -222");
    assert_has(added, "Matchups");
}
