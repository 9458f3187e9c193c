//! Trees of leaves, Nim and tic-tac-toe: known facts, and how each reads its input.

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Folder, assert_has, gametree, piped, seeded, unwrapped};
use crate::trees::new_games;
use crate::views::Graph;

const TEXTBOOK: &str = "[[3,12,8],[2,4,6],[14,5,2]] --game leaves";

fn solved(arguments: &str) -> Value {
    gametree(&format!("solve {arguments} --json")).json()
}

fn positions(arguments: &str) -> String {
    let nodes = Graph::of(arguments).nodes;
    nodes.iter().map(|node| node["position"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_textbooks_tree_is_worth_3() {
    assert_eq!(solved(TEXTBOOK), json!({"value": 3, "best": ["1"]}));
    assert_eq!(solved(&format!("{TEXTBOOK} --root min")), json!({"value": 6, "best": ["2"]}));
    let text = gametree(&format!("solve {TEXTBOOK}")).ok();
    assert_eq!(text, "The value is 3.\nThe best move for MAX is 1 (to B).\n");
}

#[test]
fn inner_nodes_are_lettered_in_reading_order() {
    assert_eq!(positions("[[1,[2,3]],4,[[5]]] --game leaves"), "A B 4 C 1 D E 2 3 5");
    let many = positions(&format!("[{}] --game leaves", "[1],".repeat(27)));
    assert_has(&many, " Y Z AA AB 1 ");
    assert_eq!(positions(&format!("{TEXTBOOK} --from c")), "C 2 4 6");
    assert_eq!(positions(&format!("{TEXTBOOK} --from 3,1")), "14");
}

#[test]
fn a_tree_can_be_written_in_many_ways() {
    for input in [
        "'[[1, -2], [3, 4], [5, 6]]'",
        "'tree = [[1,-2],[3,4],[5,6],];'",
        "'((1 -2) (3 4) (5 6))'",
        "'［［１，−２］，［３，４］，［５，６］］'",
        "[1,-2],[3,4],[5,6]",
        "1,-2,3,4,5,6 --branching 3,2",
        "[1.0,-2.,+3,4,5,6] --branching 3,2",
    ] {
        assert_eq!(positions(&format!("{input} --game leaves")), "A B C D 1 -2 3 4 5 6", "{input}");
    }
    assert_eq!(positions("-.5,2,3,4 --branching 2 --game leaves"), "A B C -0.5 2 3 4");
    assert_eq!(solved("5 --game leaves"), json!({"value": 5, "best": []}));
}

#[test]
fn decimals_stay_exact() {
    let tree = "[[-4.01,0.3],[-4.1,7],-4.010] --game leaves";
    let answer = gametree(&format!("solve {tree} --json")).ok();
    assert_eq!(answer, "{\"value\":-4.01,\"best\":[\"1\",\"3\"]}\n");
    let text = gametree(&format!("tree {tree} --view alphabeta --format text")).ok();
    assert_has(&text, "-4.1 ≤ α = -4.01");
    let close = gametree("solve [0.99999999999998,0.99999999999999] --game leaves").ok();
    assert_has(&close, "The value is 0.99999999999999.");
}

#[test]
fn tictactoe_has_its_known_counts() {
    let answer = gametree("explain --game tictactoe --json").json();
    let minimax = &answer["work"]["minimax"];
    assert_eq!(
        json!([answer["value"], minimax["calls"], minimax["leaves"]]),
        json!([0, 549_946, 255_168])
    );

    // A board's number of paths is known once all boards with fewer marks are done.
    let dag = Graph::of("--game tictactoe --view dag");
    assert_eq!(dag.nodes.len(), 5_478);
    let (mut paths, mut is_over) = (vec![0; 5_478], vec![true; 5_478]);
    paths[0] = 1;
    for edge in &dag.edges {
        let [from, to] = ["from", "to"].map(|end| edge[end].as_u64().unwrap() as usize);
        (paths[to], is_over[from]) = (paths[to] + paths[from], false);
    }
    let mut games = HashMap::new();
    for node in (0..5_478).filter(|&node| is_over[node]) {
        *games.entry(dag.number(node, "final")).or_insert(0) += paths[node];
    }
    assert_eq!(games, HashMap::from([(1, 131_184), (-1, 77_904), (0, 46_080)]));
}

#[test]
fn a_board_tells_whose_turn_it_is() {
    assert_eq!(solved("XO./.X./..O --game tictactoe"), json!({"value": 1, "best": ["4", "7"]}));
    assert_eq!(solved("X../.../... --game tictactoe"), json!({"value": 0, "best": ["5"]}));
    let typed = piped("solve --file - --game tictactoe --json", "x | _ | _\r\n_|_|_\r\n_|_|_\r\n");
    assert_eq!(typed.json()["best"], json!(["5"]));
    assert!(!gametree("explain XXX/OO./... --game tictactoe").ok().contains("Here it is"));
}

#[test]
fn nim_is_won_just_when_the_xor_is_not_0() {
    assert_eq!(solved("3,4,5 --game nim"), json!({"value": 1, "best": ["1:2"]}));
    let text = unwrapped(&gametree("explain 3,4,5 --game nim").ok());
    assert_has(&text, "Here the XOR is 3 xor 4 xor 5 = 2, so P1 wins.");

    for (flag, misere) in [("", false), ("--misere", true)] {
        for node in Graph::of(&format!("3,4,5 --game nim --view dag {flag}")).nodes {
            let heaps: Vec<u8> = serde_json::from_str(node["position"].as_str().unwrap()).unwrap();
            let reversed = misere && heaps.iter().all(|&size| size <= 1);
            let wins = (heaps[0] ^ heaps[1] ^ heaps[2] != 0) != reversed;
            assert_eq!(node["to_go"], if wins { 1 } else { -1 }, "{heaps:?} {flag}");
        }
    }
    for (heaps, winner) in [("1,1", "P1"), ("1,1,1", "P2"), ("2,2", "P2"), ("2,1", "P1")] {
        let text = unwrapped(&gametree(&format!("explain {heaps} --game nim --misere")).ok());
        assert_has(&text, &format!("so {winner} wins."));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn solve_and_explain_agree_with_brute_force(game in new_games()) {
        let tree = Graph::of(&game.arguments);
        let names = tree.edges.iter().filter(|edge| edge["from"] == 0).map(|edge| &edge["move"]);
        let best = names.zip(game.tree.children()).filter(|(_, child)| child.minimax(!game.maximises) == game.value());
        let best: Vec<_> = best.map(|(name, _)| name).collect();
        assert_eq!(solved(&game.arguments), json!({"value": game.value(), "best": best}));

        let answer = gametree(&format!("explain {} --json", game.arguments)).json();
        let (dag, work) = (Graph::of(&format!("{} --view dag", game.arguments)), &answer["work"]);
        assert_eq!(work["minimax"]["calls"], game.tree.nodes());
        assert_eq!(work["minimax"]["leaves"], game.tree.leaves());
        assert_eq!(work["cache"]["calls"], dag.edges.len() + 1);
        assert_eq!(work["cache"]["hits"], dag.edges.len() + 1 - dag.nodes.len());

        let line: Vec<_> = answer["best_line"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let from = if line.is_empty() { String::new() } else { format!("--from {}", line.join(",")) };
        let end = Graph::of(&format!("{} {from}", game.arguments));
        assert_eq!((end.nodes.len(), end.number(0, "final")), (1, game.value()));
    }
}

#[test]
fn a_note_can_hold_each_of_them() {
    let calls = [
        (format!("tree {TEXTBOOK} --view alphabeta"), "7 of 9 leaves read"),
        ("explain 1,2 --game nim --misere".to_owned(), "1 xor 2 = 3"),
        ("explain --game tictactoe --full".to_owned(), "549,946 nodes"),
    ];
    for (call, part) in calls {
        let folder =
            Folder::with(&[("a.md", &format!("<!-- gametree {call} -->\n<!-- /gametree -->\n"))]);
        folder.gametree("notes a.md").ok();
        assert_has(&folder.read("a.md"), part);
        folder.gametree("notes --check a.md").ok();
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let leaves = [
        ("[]", "this branch is empty"),
        ("[[1,2],[]]", "this branch is empty; give it a leaf, or remove it\n  at line 1, column 8"),
        ("[[1,2],[3", "not closed"),
        ("[[1,2]]]", "no matching opening bracket"),
        ("'[1,2)'", "no matching opening bracket"),
        ("[1,,2]", "no leaf or branch before it"),
        ("' '", "there are no leaves"),
        ("1,2,3", "--branching"),
        ("[1,4o]", "`4o` is not a number"),
        ("[1.2.3]", "`1.2.3` is not a number"),
        ("[1e3,2]", "`1e3` is not a number"),
        ("'[1,5 2,5]'", "decimal comma"),
        ("[1,000,2]", "thousands separator"),
        ("[0.0000000000000001,1]", "15 digits"),
        ("[4611686018427387904]", "2^62"),
        ("1,2,3 --branching 2", "a tree with 4 leaves, but there are 3"),
        ("1,2 --branching 1", "100 levels"),
        ("1 --branching 0", "must be at least 1"),
        ("1,2 --branching 4000000000,4000000000,4000000000", "limit of 200,000 leaves"),
        ("[[1],[2]] --branching 2", "leave out --branching"),
    ];
    let boards = [
        ("XO", "three rows of three"),
        ("XO../X../..", "three rows of three"),
        ("XOZ/.../...", "`Z` is not a square"),
        ("XX./.../...", "2 X and 0 O"),
        ("O../.../... --first x", "that X began reaches a board with 0 X and 1 O"),
        ("XXX/OO./O.. --first x", "after X had three in a row"),
        ("XXX/OOO/X..", "after O had three in a row"),
    ];
    let heaps =
        [("[]", "1 to 16 heaps"), ("-1,2", "each with 0 to 1,000"), ("1.5", "whole numbers")];
    for (game, faults) in [("leaves", &leaves[..]), ("tictactoe", &boards), ("nim", &heaps)] {
        for (input, cause) in faults {
            assert_has(&gametree(&format!("solve {input} --game {game}")).refused(), cause);
        }
    }
    assert_has(&gametree("tree [[3,12],[2,4]]").refused(), "--game leaves");
}

#[test]
fn an_option_that_a_game_has_no_use_for_is_refused() {
    for (call, fix) in [
        ("solve 1,2 --misere", "leave out --misere"),
        ("solve 1,2 --root min", "leave out --root"),
        ("solve 1,2 --game nim --branching 2", "leave out --branching"),
        ("solve 1,2 --game runs --take 2", "leave out --take"),
        ("solve 1,2 --game nim --solver memo", "leave out --solver"),
        ("solve [1,2] --game leaves --counted", "leave out --counted"),
        ("solve [1,2] --game leaves --cases", "leave out --cases"),
        ("solve --game tictactoe --misere", "leave out --misere"),
        ("table --game tictactoe", "has no DP table"),
        ("tree 1,2 --game nim --highlight greedy", "leave out --highlight"),
        ("tree 1,2 --game nim --from 3:1", "not legal in that position"),
        ("tree 1,2 --cut strict", "--view alphabeta"),
        ("explain 1,2 --search right", "only to alpha-beta"),
        ("play 1,2 --game nim --against greedy", "--against optimal"),
    ] {
        assert_has(&gametree(call).refused(), fix);
    }
}

#[test]
fn a_board_that_begins_with_a_hyphen_is_no_flag() {
    for board in
        ["---/-X-/---", "----X----", "--- -X- ---", "-X-/---/---", "-ox/-x-/---", "--x -O- x--"]
    {
        let expected = solved(&format!("{} --game tictactoe", board.replace('-', ".")));
        assert_eq!(solved(&format!("{board} --game tictactoe")), expected, "{board}");
    }
    assert_has(&gametree("solve --game tictactoe -o-").ok(), "draw");
    assert_has(&gametree("solve --game tictactoe --xo").refused(), "unexpected argument");
}
