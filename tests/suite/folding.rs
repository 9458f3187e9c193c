//! Pictures of rows that are too long to draw whole.

use proptest::prelude::*;

use crate::oracle::cases;
use crate::support::{VIEWS, assert_has, gametree, piped, row_of, seeded};
use crate::views::Graph;

#[test]
fn every_default_mermaid_is_within_mermaids_limits() {
    for length in [0, 1, 4, 8, 9, 20, 5000] {
        for view in VIEWS {
            let run = piped(&format!("tree --file - --view {view}"), row_of(length));
            assert_eq!(run.err.contains("folded to"), run.out.contains("%% Folded"));
            let text = run.ok();
            assert!(text.matches("|\"").count() <= 500, "{view} of {length}");
            assert!(text.encode_utf16().count() <= 50_000, "{view} of {length}");
        }
    }
}

#[test]
fn eight_numbers_are_whole_with_a_hint_and_nine_are_folded() {
    let eight = gametree("tree 1,2,3,4,5,6,7,8");
    assert_has(&eight.err, "383 nodes are hard to read; try --view dag");
    assert_eq!(eight.out.matches(":::").count(), 383);

    let nine = gametree("tree 1,2,3,4,5,6,7,8,9");
    assert_has(&nine.err, "of 767 nodes");
    assert_has(&nine.out, "nodes folded");
    assert_has(&nine.out, "diff +5");
}

#[test]
fn what_is_drawn_and_what_is_hidden_add_up_to_the_tree() {
    let text = gametree("tree 3,9,1,2,7,5,8,4,6").ok();
    let hidden = text.split("<br/>").filter(|line| line.contains(" folded\""));
    let hidden: usize =
        hidden.map(|line| line.split(' ').next().unwrap().parse::<usize>().unwrap()).sum();
    assert_eq!(text.matches(":::").count() + hidden, 3 * 256 - 1);
}

#[test]
fn both_lines_of_twenty_numbers_reach_the_end() {
    let text = gametree("tree 1,5,4,7,2,3,6,9,8,1,2,7,3,5,4,6,8,2,233,7").ok();
    assert_eq!(text.matches(" ==").count(), 20);
    assert_eq!(text.matches(":::won").count(), 2);
}

#[test]
fn data_is_whole_unless_asked_otherwise() {
    assert_eq!(Graph::of(&row_of(10)).nodes.len(), 1535);
    assert_eq!(Graph::of(&format!("{} --depth 2", row_of(10))).nodes.len(), 7);
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_folded_tree_keeps_its_budget_and_exact_values(case in cases(9), budget in 1..60_usize) {
        let tree = Graph::of(&format!("{} --max-nodes {budget}", case.arguments()));
        assert!(tree.nodes.len() <= budget);
        for node in 0..tree.nodes.len() {
            let left = &case.row[tree.span(node)];
            assert_eq!(tree.number(node, "to_go"), case.kind.value(left));
            assert_eq!(tree.nodes[node]["folded"], tree.children(node).len() < case.kind.moves(left).len());
        }
    }
}

#[test]
fn a_merged_node_counts_the_moves_that_are_not_drawn() {
    // Of [3,9,1,2], the last 3 does not fit, and with it go both moves of [3,9].
    let text = gametree("tree 3,9,1,2 --view dag --max-nodes 9 --format text").ok();
    let folded: Vec<_> = text.lines().filter(|line| line.contains(" folded")).collect();
    assert!(
        folded.len() == 1 && folded[0].contains("[3,9] ") && folded[0].contains("2 moves folded")
    );
    assert_has(&text, "9 of 10 nodes are drawn");
}

#[test]
fn a_tangle_of_merged_positions_is_folded_unless_it_is_asked_for() {
    assert_has(&gametree("tree 3,4,5 --game nim --view dag --format svg").err, "of 120 nodes");
    assert_eq!(gametree("tree 3,4,5 --game nim --view dag --format dot --full").err, "");
    assert_eq!(gametree("tree 1,2,3 --game nim --view dag --format svg").err, "");
}
