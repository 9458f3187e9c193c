//! Of equal moves, the one that is shown is the quickest win or the slowest loss.

use proptest::prelude::*;
use serde_json::json;

use crate::support::{assert_has, gametree, piped, seeded, unwrapped};
use crate::trees::Played;

/// X wins immediately on 8 or 9, and in three moves on 6.
const BOARD: &str = "XXO/OX./O.. --game tictactoe";

#[test]
fn every_command_shows_the_win_at_once() {
    assert_eq!(gametree(&format!("explain {BOARD} --json")).json()["best_line"], json!(["8"]));
    let from_the_right = gametree(&format!("explain {BOARD} --search right --json")).json();
    assert_eq!(from_the_right["best_line"], json!(["9"]));
    assert_has(&piped(&format!("play {BOARD}"), "h\n").ok(), "Hint: mark square 8");

    let tree = gametree(&format!("tree {BOARD} --format text")).ok();
    let marked: Vec<_> = tree.lines().filter(|line| line.contains("(best play)")).collect();
    assert_eq!(marked.len(), 1, "{tree}");
    assert_has(marked[0], "─ 8 → ");
    let strategy = gametree(&format!("tree {BOARD} --view strategy --format json")).json();
    assert_eq!(strategy["edges"][0]["move"], "8");
}

#[test]
fn the_review_and_the_page_advise_the_win_at_once() {
    // X wins immediately on 9, which is the fifth move, and later on 4. Marking 3 gives the win away.
    let board = "XO./.X./O..";
    let review = unwrapped(&piped(&format!("play {board} --game tictactoe"), "3\n").ok());
    assert_has(&review, "Better: mark square 9");

    let event = json!({"link": format!("game=tictactoe&row={board}"), "change": ""});
    let reply = piped("engine", format!("{event}\n")).json();
    assert_has(reply["body"].as_str().unwrap(), r#""at=5" aria-disabled="false">Best move<"#);
}

#[test]
fn alpha_beta_marks_the_line_that_it_found() {
    let tree = gametree(&format!("tree {BOARD} --view alphabeta --format text")).ok();
    assert_has(tree.lines().find(|line| line.contains("(best play)")).unwrap(), "─ 6 → ");
}

fn won_games() -> impl Strategy<Value = Played> {
    let squares = Just((0..9).collect::<Vec<usize>>()).prop_shuffle();
    let boards = (squares, 3..6_usize).prop_map(|(all, count)| Played::tictactoe(&all[..count]));
    let heaps = (prop::collection::vec(1..4_usize, 1..4), any::<bool>());
    let nim = heaps.prop_map(|(heaps, misere)| Played::nim(&heaps, misere));
    prop_oneof![boards, nim].prop_filter("a draw", |game| game.value() != 0)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_best_line_is_as_long_as_brute_force_says(game in won_games()) {
        let line = gametree(&format!("explain {} --json", game.arguments)).json()["best_line"].take();
        let moves = 100 - game.tree.hurried(game.maximises, 0).abs();
        assert_eq!(line.as_array().unwrap().len() as i64, moves);
    }
}
