//! Kinds of node: chance, and levels that do not alternate. Also the order of moves.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::courses::{ALL_KINDS, NO_CHANCE, Ratio, courses};
use crate::support::{assert_has, gametree, piped, reply, seeded, text_of, unwrapped};

const DICE: &str = "'max(chance(1/2*8, 1/3*24, 1/6*-12), min(7, 15))' --game leaves";
const THIRDS: &str = "[[3,12,8],[2,4,6],[14,5,2]] --game leaves --levels max,chance";

#[test]
fn expected_values_are_exact() {
    assert_eq!(
        gametree(&format!("solve {DICE} --json")).json(),
        json!({"value": 10, "exact": "10", "best": ["1"]})
    );
    let answer = gametree(&format!("solve {THIRDS} --json")).ok();
    assert_eq!(answer, "{\"value\":7.666666666666667,\"exact\":\"23/3\",\"best\":[\"1\"]}\n");
    for call in ["solve", "explain", "steps", "tree --format text", "tree", "tree --format tikz"] {
        let text = gametree(&format!("{call} {THIRDS}")).ok();
        assert!(text.contains("23/3") || text.contains("23#47;3"), "{text}");
        assert!(!text.contains("7.6"), "{text}");
    }
    assert_has(
        &gametree("solve 'chance(0.9*min(2,3), 0.1*4)' --game leaves").ok(),
        "The expected value is 2.2.",
    );
}

#[test]
fn the_sentence_of_a_chance_node_shows_its_sum() {
    let steps = gametree(&format!("steps {DICE} --format json")).json();
    assert_has(
        steps["steps"][6]["sentence"].as_str().unwrap(),
        "1/2 × 8 + 1/3 × 24 + 1/6 × (-12) = 10.",
    );
    assert_eq!(steps["steps"][6]["line"], "return sum(p * v for p, v in pairs)");
    let lesson = text_of(&gametree(&format!("report {DICE} -o - --parts chance")).ok());
    assert_has(&lesson, "B = 1/2 × 8 + 1/3 × 24 + 1/6 × (-12) = 10");
}

#[test]
fn what_chance_makes_untrue_is_refused_with_the_reason() {
    for (call, reason) in
        [("tree --view strategy", "only an average"), ("play", "does not support chance nodes")]
    {
        assert_has(&gametree(&format!("{call} {DICE}")).refused(), reason);
    }
    assert_has(
        &gametree("solve [[1]] --game leaves --levels max,mid").refused(),
        "`mid` is not a type",
    );
    assert_has(
        &gametree("solve [[1]] --game leaves --levels max --root min").refused(),
        "disagree",
    );
}

#[test]
fn a_folded_chance_node_keeps_all_its_outcomes_or_none() {
    let leaves = (0..625).map(|i| (i * 37 % 101).to_string()).collect::<Vec<_>>().join(",");
    for nodes in [3, 6, 12, 40] {
        let call = format!(
            "tree {leaves} --game leaves --branching 5 --levels max,chance --max-nodes {nodes} --format json"
        );
        let tree = gametree(&call).json();
        for node in tree["nodes"].as_array().unwrap().iter().filter(|node| node["mover"] == 0) {
            let edges = tree["edges"].as_array().unwrap().iter();
            assert_eq!(edges.filter(|edge| edge["from"] == node["id"]).count() % 5, 0);
        }
    }
}

#[test]
fn a_player_who_moves_twice_in_a_row_does_so_in_play() {
    let call = "play [[[5,6],[7,4]],[[3,8],[6,9]]] --game leaves --levels max,min,min";
    let played = unwrapped(&piped(call, "1\n").ok());
    assert_has(&played, "MAX goes to B MIN goes to E MIN picks the leaf 4");
    assert_has(&played, "You made no mistakes.");
    let link = "game=leaves&row=[[[5,6],[7,4]],[[3,8],[6,9]]]&levels=max,min,min&tab=lesson";
    assert_has(&text_of(reply(link, "play=1")["body"].as_str().unwrap()), "The game ends at 4.");
}

fn is(number: &Value, exact: Ratio) -> bool {
    number.as_f64() == Some(exact.0 as f64 / exact.1 as f64)
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn values_agree_with_an_independent_solver(tree in courses(ALL_KINDS), maximises: bool, lookahead in 1..=5_usize) {
        let root = if maximises { "max" } else { "min" };
        for (option, moves) in [(String::new(), usize::MAX), (format!("--lookahead {lookahead}"), lookahead)] {
            let answer = piped(&format!("solve --game leaves --file - --json --root {root} {option}"), tree.written()).json();
            let value = tree.value(maximises, moves);
            prop_assert!(is(&answer["value"], value), "{answer} {value:?}");
            prop_assert_eq!(&answer["exact"], &json!(tree.has_chance().then(|| value.written())));
        }
    }

    #[test]
    fn alpha_beta_finds_the_value_where_levels_do_not_alternate(tree in courses(NO_CHANCE)) {
        for order in ["left", "right", "best", "worst"] {
            let call = format!("steps --game leaves --file - --method alphabeta --search {order} --format json");
            let run = piped(&call, tree.written()).json();
            let last = run["steps"].as_array().unwrap().last().unwrap();
            prop_assert!(is(&last["value"], tree.value(true, usize::MAX)), "{last}");
        }
    }
}

/// Knuth and Moore, 1975.
#[test]
fn the_best_order_reads_the_fewest_leaves_that_any_search_can() {
    for (moves, levels) in [(2_u32, 3_u32), (2, 6), (3, 2), (3, 3), (3, 4), (4, 3), (5, 4)] {
        let count = moves.pow(levels);
        let leaves: Vec<_> =
            (0..count).map(|i| (i * i * 7 % 11 * 1009 + i * 401 % 1009).to_string()).collect();
        let call = format!("explain {} --game leaves --branching {moves} --json", leaves.join(" "));
        let answer = gametree(&call).json();
        let fewest = moves.pow(levels.div_ceil(2)) + moves.pow(levels / 2) - 1;
        assert_eq!(answer["leaves_read"]["best"], fewest, "{moves} {levels}");
        assert_eq!(
            gametree(&format!("{call} --search best")).json()["work"]["alphabeta"]["leaves"],
            fewest
        );
        assert!(answer["leaves_read"]["worst"].as_u64() > Some(fewest.into()));
    }
}

#[test]
fn explain_sets_the_orders_side_by_side() {
    let text =
        unwrapped(&gametree("explain [[3,12,8],[2,4,6],[14,5,2]] --game leaves --full").ok());
    assert_has(&text, "From the left 7 of 9 3 12 8 2 · · 14 5 2 From the right 9 of 9");
    assert_has(&text, "Best first 5 of 9 3 12 8 2 · · · · 2 Worst first 9 of 9");
}

#[test]
fn one_bar_crosses_a_nodes_pruned_edges_in_any_order() {
    for order in ["left", "right", "best"] {
        let call =
            format!("tree [[3,12],[2,4,2],[3,9]] --game leaves --view alphabeta --search {order}");
        let picture = gametree(&format!("{call} --format svg")).ok();
        let cutoffs = picture.matches(r#"<text class="cut""#).count();
        assert!(cutoffs > 0 && picture.matches(r#"class="bar""#).count() == cutoffs, "{order}");
    }
}
