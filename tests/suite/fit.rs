//! Pictures that fit: `--labels minimal` and `--fit`.

use proptest::prelude::*;

use crate::oracle::cases;
use crate::support::{VIEWS, argument, assert_has, gametree, row_of, seeded};
use crate::trees::leaves;
use crate::views::Graph;

/// The numbers that follow each `start` in a picture.
fn numbers_after(svg: &str, start: &str) -> Vec<i32> {
    let number = |rest: &str| rest.split(['"', ')']).next().unwrap().parse().unwrap();
    svg.split(start).skip(1).map(number).collect()
}

fn assert_within(svg: &str, width: i32, height: i32) {
    let size =
        [" width=\"", " height=\""].map(|side| numbers_after(svg.lines().next().unwrap(), side)[0]);
    assert!(size[0] <= width && size[1] <= height, "{size:?}");
    assert_has(svg, &format!("viewBox=\"0 0 {} {}\"", size[0], size[1]));
    assert_eq!(numbers_after(svg, "font-size=\"").into_iter().min(), Some(12));
}

/// How far down each node is, in the graph's order.
fn heights(svg: &str) -> Vec<i32> {
    let nodes = svg.lines().filter(|line| line.starts_with("<g class=\"node "));
    nodes.map(|node| numbers_after(node.split_inclusive(')').next().unwrap(), ",")[0]).collect()
}

fn any_game() -> impl Strategy<Value = String> {
    prop_oneof![
        3 => cases(14).prop_map(|case| case.arguments()),
        1 => leaves().prop_map(|game| game.arguments),
        1 => prop::collection::vec(0..5_i64, 1..4).prop_map(|heaps| argument(&heaps) + " --game nim"),
        1 => Just("X../.O./... --game tictactoe".to_owned()),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn five_digits_run_top_down_within_a_column(row in prop::array::uniform5(0..=9_i64)) {
        let svg = gametree(&format!("tree {} --labels minimal --format svg", argument(&row))).ok();
        assert_within(&svg, 800, 600);
        let heights = heights(&svg);
        let levels: Vec<_> = heights.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
        assert!(heights.is_sorted());
        assert_eq!(levels, [1, 2, 4, 8, 16, 16]);
    }

    #[test]
    fn any_game_fits_and_keeps_the_start_of_the_best_line(
        game in any_game(),
        view in prop::sample::select(&VIEWS[..]),
        labels in prop::sample::select(&["minimal", "compact", "full", "classic"][..]),
        lang in prop::sample::select(&["en", "zh-Hans"][..]),
        (width, height) in (600..1_000, 400..700),
    ) {
        let whole = format!("{game} --view {view} --labels {labels} --lang {lang} --highlight best");
        let svg = gametree(&format!("tree {whole} --fit {width}x{height} --format svg")).ok();
        assert_within(&svg, width, height);
        let has_a_best_move = Graph::of(&format!("{whole} --depth 1")).edges.iter().any(|edge| edge["best"] == true);
        assert_eq!(svg.contains("class=\"edge best\""), has_a_best_move);
    }
}

#[test]
fn a_long_row_is_folded_to_fit_with_a_notice() {
    let run = gametree(&format!("tree {} --fit 800x600 --format svg", row_of(200)));
    assert_has(&run.err, "folded to");
    assert_within(&run.ok(), 800, 600);
}

#[test]
fn what_fits_already_stays_whole() {
    let run = gametree("tree 1,5,2 --fit 800x600 --format svg");
    assert_eq!((run.err.as_str(), heights(&run.out).len()), ("", 11));
}

#[test]
fn a_textbooks_tree_of_27_leaves_keeps_its_triangles() {
    let call = format!("tree {} --game leaves --branching 3 --view alphabeta", row_of(27));
    assert_eq!(
        gametree(&(call + " --format svg"))
            .ok()
            .split_once("class=\"nodes\"")
            .unwrap()
            .1
            .matches("<path")
            .count(),
        13
    );
}

#[test]
fn a_box_that_is_no_box_or_too_small_is_refused() {
    for (room, cause) in
        [("800", "800x600"), ("0x600", "800x600"), ("70000x1", "65535"), ("20x20", "a larger size")]
    {
        assert_has(&gametree(&format!("tree 1,5 --fit {room}")).refused(), cause);
    }
}
