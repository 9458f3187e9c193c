//! `gametree play`, with piped moves.

use crate::oracle::Case;
use crate::support::{assert_has, piped, unwrapped};

fn play(arguments: &str, moves: &str) -> String {
    unwrapped(&piped(&format!("play {arguments}"), moves).ok())
}

#[test]
fn the_review_gives_each_mistakes_cost() {
    let text = play("1,5,233,7", "r\nl\n");
    assert_has(&text, "P2 wins. Scores 8 : 238.");
    assert_has(&text, "Turn 1: P1 takes 7 from the right. That mistake costs 444.");
    assert_has(&text, "Turn 3: P1 takes 1 from the left. That mistake costs 8.");
}

#[test]
fn a_hint_and_an_undo_lead_to_the_best_game() {
    let text = play("1,5,233,7", "u\r\nR\r\nu\r\nh\r\nl\r\nl\r\n");
    assert_has(&text, "There is no move to undo.");
    assert_has(&text, "Hint: take the 1 on the left.");
    assert_has(&text, "P1 wins. Scores 234 : 12. You made no mistakes.");
}

#[test]
fn the_second_player_can_punish_greedy() {
    assert_has(&play("1,5,233,7 --second --against greedy", "r\nl\n"), "P2 wins. Scores 12 : 234.");
}

#[test]
fn a_bad_move_is_explained_and_the_end_of_input_stops_the_game() {
    let text = play("1,5,233,7", "l2\nr");
    assert_has(&text, "That is not a legal move. Type l or r");
    assert_has(&text, "The game was stopped before the end. Turn 1:");
}

#[test]
fn every_game_can_be_played_to_its_end() {
    for case in Case::all(&[4, -1, 7, 2, 5]) {
        for opponent in ["greedy", "optimal", "counter --second"] {
            assert_has(
                &play(&format!("{} --against {opponent}", case.arguments()), &"l\n".repeat(5)),
                "Game over.",
            );
        }
    }
}

#[test]
fn a_tree_of_leaves_is_shown_before_each_move() {
    let text = play("[[3,12,8],[2,4,6],[14,5,2]] --game leaves", "h\nc\n");
    assert_has(&text, "A = [[3,12,8],[2,4,6],[14,5,2]] Moves: 1 (to B), 2 (to C), 3 (to D)");
    assert_has(&text, "Hint: go to B. With best play by both players, you end with a value of 3.");
    assert_has(&text, "MIN picks the leaf 2 Game over. The value is 2.");
    assert_has(&text, "That mistake costs 1. Better: go to B.");
}

#[test]
fn the_opponent_takes_a_win_at_once_and_the_last_board_is_shown() {
    let text = play("--game tictactoe --second", "2\n9\n");
    assert_has(&text, "X marks square 7 XO. X.. X.O Game over. X wins.");
    assert_has(&text, "Turn 2: O marks square 2. That mistake gives away the draw.");
}

#[test]
fn nim_is_played_by_heap_and_count() {
    let text = play("1,2 --game nim", "3:1\n2:1\nu\n2:1\n2:1\n");
    assert_has(&text, "That is not a legal move.");
    assert_has(&text, "Game over. P1 wins. You made no mistakes.");
}

#[test]
fn a_capital_names_a_node_and_a_small_letter_a_command() {
    let tree = format!("[{}] --game leaves", "[1],".repeat(20));
    for name in ["H", "Q", "U"] {
        assert_has(&play(&tree, &format!("{name}\n")), &format!("MAX goes to {name}"));
    }
    assert_has(&play(&tree, "h\n"), "Hint: go to B.");
    assert_has(&play("1,5,233,7", "H\n"), "Hint: take the 1 on the left.");
}
