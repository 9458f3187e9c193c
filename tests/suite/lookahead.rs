//! Searches that stop at a horizon, and tic-tac-toe's symmetry.

use gametree::{Diagram, Format, Playable, Solution};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::oracle::{Kind, cases};
use crate::support::{Folder, assert_has, gametree, piped, reply, seeded, text_of, unwrapped};
use crate::views::Graph;

#[path = "../../examples/connect_four.rs"]
mod connect_four;
use connect_four::{Board, ConnectFour};

#[test]
fn only_a_lookahead_of_one_takes_the_7() {
    let solved = |moves| gametree(&format!("solve 1,5,233,7 --lookahead {moves} --json")).json();
    assert_eq!(solved(1), json!({"value": 7, "estimate": true, "best": ["R"]}));
    assert_eq!(solved(2), json!({"value": -6, "estimate": true, "best": ["L"]}));
    assert_eq!(solved(3), json!({"value": 227, "estimate": true, "best": ["L"]}));
    assert_eq!(solved(4), json!({"value": 222, "best": ["L"]}));
    assert_eq!(solved(4_000_000_000_u32), solved(4));
    assert_has(
        &gametree("solve 1,5,233,7 --lookahead 1").ok(),
        "P1 takes 7 from the right. That mistake costs 444.",
    );
}

#[test]
fn two_moves_of_tic_tac_toe_favour_the_centre_by_either_estimate() {
    for estimate in ["lines", "weighted"] {
        let tree = Graph::of(&format!("--game tictactoe --lookahead 2 --estimate {estimate}"));
        let values: Vec<_> = (1..=9).map(|node| tree.number(node, "final")).collect();
        assert_eq!(values, [-1, -2, -1, -2, 1, -2, -1, -2, -1]);
    }
    // After square 2 each has four open lines. X has two marks in one and one in another, and O
    // one mark in two.
    for (estimate, value) in [("lines", 0), ("weighted", 2)] {
        let tree = Graph::of(&format!(
            "X../.O./... --game tictactoe --lookahead 1 --estimate {estimate} --from 2"
        ));
        assert_eq!(tree.number(0, "final"), value, "{estimate}");
    }
    let win = gametree("solve XX./OO./... --game tictactoe --lookahead 1 --json").json();
    assert_eq!((&win["value"], &win["best"]), (&json!(100), &json!(["3"])));
}

#[test]
fn symmetry_leaves_3_first_moves_12_positions_after_two_and_765_in_all() {
    let nodes =
        |options: &str| Graph::of(&format!("--game tictactoe --symmetry {options}")).nodes.len();
    assert_eq!(
        [nodes("--depth 1"), nodes("--depth 2"), nodes("--view dag")],
        [1 + 3, 1 + 3 + 12, 765]
    );
    let answer = gametree("explain --game tictactoe --symmetry --json").json();
    let cache = &answer["work"]["cache"];
    assert_eq!(cache["calls"].as_u64().unwrap() - cache["hits"].as_u64().unwrap(), 765);
    assert_eq!(
        (&answer["value"], &answer["work"]["minimax"]["leaves"]),
        (&json!(0), &json!(26_830))
    );
}

#[test]
fn the_textbooks_figure_of_two_moves_fits_a_slide() {
    let svg = gametree("tree --game tictactoe --symmetry --lookahead 2 --format svg").ok();
    let side = |name: &str| {
        svg.split(&format!(" {name}=\""))
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    assert!(
        side("width") <= 1280 && side("height") <= 720,
        "{} × {}",
        side("width"),
        side("height")
    );
}

#[test]
fn the_horizon_is_marked_and_a_games_end_is_not() {
    let call = "'[[10,12] ~ 7, 4]' --game leaves --lookahead 1";
    let marks: Vec<_> = Graph::of(call).nodes.iter().map(|node| node["estimate"] == true).collect();
    assert_eq!(marks, [false, true, false]);
    for format in ["text", "mermaid", "dot", "svg"] {
        let picture = gametree(&format!("tree {call} --format {format} --bare")).ok();
        assert!(picture.contains("≈ 7") && !picture.contains("≈ 4"), "{picture}");
    }
}

#[test]
fn no_sentence_calls_an_estimate_a_result() {
    let games = [
        "1,5,233,7,9",
        "1,2,3,7,1,1,1,1 --game front",
        "9 --game stones",
        "XO./.../... --game tictactoe",
        "'[[[1]~1,[2]~2],[[3]~3]]' --game leaves",
    ];
    let calls = [
        "solve",
        "explain",
        "steps",
        "steps --method alphabeta",
        "tree --format svg",
        "tree --format text --labels full",
        "tree --format markdown --legend --view alphabeta",
        "tree --format svg --blank",
        "tree --format dot --max-nodes 3",
    ];
    for (game, call) in games.iter().flat_map(|game| calls.map(|call| (game, call))) {
        let run = gametree(&format!("{call} {game} --lookahead 2"));
        let text = unwrapped(&format!("{} {}", run.err.clone(), run.ok())).to_lowercase();
        // The rules state who wins ties, which is not a claim about this game's result.
        let text = text.replace("p1 wins ties", "");
        for claim in [
            "best play",
            "best line",
            "p1 wins",
            "p2 wins",
            "x wins",
            "a win by",
            "a loss by",
            "final",
            "exact",
            "the value is",
            "game ends",
            "true value",
        ] {
            assert!(!text.contains(claim), "{call} {game} says {claim:?}: {text}");
        }
        assert!(
            text.contains("depth limit") || text.contains("depth-limited"),
            "{call} {game}: {text}"
        );
    }
}

#[test]
fn what_needs_the_whole_game_refuses_a_lookahead() {
    let folder = Folder::with(&[]);
    for (call, cause) in [
        ("table 1,5,2 --lookahead 1", "needs the whole game"),
        ("report 1,5,2 --lookahead 1 -o a.html", "needs the whole game"),
        ("worksheet --lookahead 1 --format gift", "needs the whole game"),
        ("steps 1,5,2 --lookahead 1 --method cache", "cannot have a depth limit"),
        ("tree 1,5,2 --lookahead 1 --view dag", "needs true values"),
        ("tree 1,5,2 --lookahead 1 --highlight greedy", "leave out --highlight"),
        ("solve 1,5,2 --lookahead 1 --solver memo", "leave out --solver"),
        ("solve 1,5,2 --lookahead 0", "at least 1"),
        ("solve 1,2 --game nim --lookahead 1", "leave out --lookahead"),
        ("solve --game tictactoe --estimate lines", "add --lookahead"),
        ("play 1,5,2,7 --lookahead 1 --against parity", "leave out --against"),
        ("find --want tie --lookahead 2", "the greedy player's search depth"),
    ] {
        assert_has(&folder.gametree(call).refused(), cause);
    }
}

#[test]
fn the_opponent_looks_as_far_as_it_is_told() {
    let first_move =
        |moves: usize| piped(&format!("play 1,5,233,7 --second --lookahead {moves}"), "q\n").ok();
    assert_has(&first_move(1), "P1 takes 7 from the right");
    assert_has(&first_move(2), "P1 takes 1 from the left");
    // From B it sees D's estimate, and not the leaf below D.
    let played = piped("play '[[[9] ~ 0, 5]]' --game leaves --lookahead 1", "1\n1\n").ok();
    assert_has(&played, "MIN goes to C");
}

/// The mover's lead within so many moves, and the first move that gets it.
fn ahead(kind: Kind, row: &[i64], moves: usize) -> (i64, Option<(i64, &[i64])>) {
    let options = kind.moves(row).into_iter().filter(|_| moves > 0);
    let rated =
        options.map(|(gain, rest)| (gain - ahead(kind, rest, moves - 1).0, Some((gain, rest))));
    rated.min_by_key(|(worth, _)| -worth).unwrap_or((0, None))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_lookahead_on_a_row_agrees_with_brute_force(case in cases(6), moves in 1..=6_usize) {
        let expected = ahead(case.kind, &case.row, moves).0;
        let run = gametree(&format!("steps {} --lookahead {moves} --method alphabeta --format json", case.arguments())).json();
        prop_assert_eq!(&run["steps"].as_array().unwrap().last().unwrap()["value"], &json!(expected));
    }
}

#[test]
fn find_gives_rows_that_fool_a_longer_search() {
    let rows = gametree("find --lookahead 2 --json").json();
    assert_eq!(rows["rows"].as_array().unwrap().len(), 5);
    for row in rows["rows"].as_array().unwrap() {
        let row: Vec<i64> = row.as_array().unwrap().iter().flat_map(Value::as_i64).collect();
        let (mut rest, mut lead, mut sign) = (&row[..], 0, 1);
        while let (_, Some((gain, next))) = ahead(Kind::Ends, rest, if sign == 1 { 2 } else { 9 }) {
            (rest, lead, sign) = (next, lead + sign * gain, -sign);
        }
        assert!(lead < 0 && ahead(Kind::Ends, &row, 9).0 >= 0, "{row:?}");
    }
}

#[test]
fn the_page_raises_greedy_to_a_longer_search_and_comes_back() {
    let body = |page: &Value| page["body"].as_str().unwrap().to_owned();
    let link = |page: &Value| page["link"].as_str().unwrap().to_owned();
    let change = "method=minimax&lookahead=2&at=&finish=1";
    let greedy = body(&reply("row=1,5,233,7&method=greedy", ""));
    assert_has(&greedy, "selected>Depth: 1<");
    assert_has(&greedy.replace("&#38;", "&"), change);
    let raised = reply("row=1,5,233,7&method=greedy&title=Trap", change);
    assert_has(&text_of(&body(&raised)), "P1 takes 1 from the left. That is the best move.");
    for change in ["tab=lesson", "tab=practise", "method=table", "export=lesson"] {
        let whole = reply(&link(&raised), change);
        assert!(!body(&whole).contains("selected>Depth: 2"), "{change}");
        assert!(!body(&whole).contains("--lookahead") && !body(&whole).contains("\"problem\""));
        let back = reply(&link(&whole), "tab=explore&method=minimax");
        assert_has(&body(&back), "selected>Depth: 2");
        assert_has(&link(&back), "title=Trap");
    }
    assert_has(&link(&reply(&link(&raised), "row=4,8,1,9")), "lookahead=2");
    let without_estimates = reply("game=leaves&row=[[1]~1]&lookahead=1", "row=[[1],[2]]");
    assert!(
        link(&without_estimates).starts_with("row=%5B%5B1%5D,%5B2")
            && !link(&without_estimates).contains("lookahead")
    );

    let lesson = text_of(&body(&reply("row=1,5,233,7&tab=lesson", "")));
    assert_has(&lesson, "Greedy is a depth-1 search");
    assert_has(&lesson, "1 ≈ +7 take the 7 on the right a mistake that costs 444 2 ≈ -6");
    assert_has(&gametree("explore 1,5,233,7 --lookahead 2 -o -").ok(), "Why greedy fails");
}

#[test]
fn connect_four_takes_a_win_and_blocks_one() {
    let after = |columns: &[usize]| {
        ConnectFour(columns.iter().fold(Board::default(), |board, &column| board.after(column)))
    };
    let to_win = Solution::looking_ahead(&after(&[0, 6, 1, 6, 2, 5]), 1).unwrap();
    assert_eq!((to_win.value(), to_win.best_line()), (10_000, vec!["4"]));
    let to_block = Solution::looking_ahead(&after(&[0, 6, 1, 6, 2]), 2).unwrap();
    assert_eq!(to_block.best_line()[0], "4");

    let opening = Solution::looking_ahead(&after(&[]), 1).unwrap();
    assert_eq!(opening.tree().unwrap().node_weights().filter(|node| node.is_estimate).count(), 7);
    let picture = Diagram::of(&opening).render(Format::Text).unwrap();
    assert_has(picture.text().unwrap(), "···X···  ≈ 7  (expected play)");
    connect_four::main().unwrap();
}

#[test]
fn a_lookahead_needs_an_estimate_and_allows_a_position_to_come_back() {
    struct Shuttle(Option<i64>);
    impl Playable for Shuttle {
        type Position = bool;
        fn start(&self) -> bool {
            true
        }
        fn moves(&self, side: &bool) -> Vec<(String, bool)> {
            vec![("over".to_owned(), !side)]
        }
        fn result(&self, _: &bool) -> i64 {
            0
        }
        fn label(&self, side: &bool) -> String {
            side.to_string()
        }
        fn estimate(&self, _: &bool) -> Option<i64> {
            self.0
        }
    }
    assert_eq!(Solution::looking_ahead(&Shuttle(Some(1)), 5).unwrap().value(), -1);
    assert_has(
        &Solution::looking_ahead(&Shuttle(None), 5).unwrap_err().to_string(),
        "`false`, but the game has no evaluation function",
    );
}
