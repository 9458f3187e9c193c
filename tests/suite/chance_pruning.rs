//! Alpha-beta pruning in trees with chance nodes, with and without bounds on the leaves.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::courses::{Course, Ratio, courses};
use crate::support::{assert_has, gametree, piped, reply, seeded, text_of, unwrapped};

/// Berkeley CS188, first midterm of spring 2014.
const MIDTERM: &str = "'max(20,min(16,chance(8,12)),chance(10,min(40,max(50,60))))' --game leaves";
/// An exercise of Russell and Norvig.
const EXERCISE: &str = "[[[2,2],[1,2]],[[0,2],[-1,0]]] --game leaves --levels max,chance,min";

/// The root's value and the pruned leaves, numbered from 1 on the left, of a tree in JSON.
fn outcome(tree: &Value) -> (Value, Vec<usize>) {
    fn leaves<'a>(tree: &'a Value, id: &Value) -> Vec<&'a Value> {
        let mut edges: Vec<_> =
            tree["edges"].as_array().unwrap().iter().filter(|edge| edge["from"] == *id).collect();
        edges.sort_by_key(|edge| edge["move"].as_str().unwrap().to_owned());
        match edges[..] {
            [] => vec![&tree["nodes"][id.as_u64().unwrap() as usize]],
            _ => edges.iter().flat_map(|edge| leaves(tree, &edge["to"])).collect(),
        }
    }
    let numbered = (1..).zip(leaves(tree, &json!(0)));
    let pruned = numbered.filter(|(_, leaf)| leaf["skipped"] == true).map(|(number, _)| number);
    assert_eq!(tree["nodes"][0]["bound"], "exact");
    (tree["nodes"][0]["returned"].clone(), pruned.collect())
}

fn searched(call: &str) -> (Value, Vec<usize>) {
    outcome(&gametree(&format!("tree {call} --view alphabeta --format json")).json())
}

#[test]
fn the_courses_trees_are_pruned_as_their_keys_say() {
    assert_eq!(searched(MIDTERM), (json!(25), vec![3, 4, 8]));
    assert_eq!(searched(&format!("{EXERCISE} --bounds -2,2")), (json!(1.5), vec![6, 7, 8]));
    assert_eq!(searched(EXERCISE), (json!(1.5), vec![]));
}

#[test]
fn a_step_that_prunes_below_a_chance_node_shows_its_arithmetic() {
    let call = format!("steps {EXERCISE} --bounds -2,2 --method alphabeta --format json");
    let run = gametree(&call).json();
    let cuts = run["steps"].as_array().unwrap().iter().filter(|step| step["event"] == "cut");
    let cuts: Vec<&str> = cuts.map(|step| step["sentence"].as_str().unwrap()).collect();
    assert_eq!(cuts.len(), 2);
    assert_has(cuts[0], "At F, 0 ≤ α = 1");
    assert_has(
        cuts[0],
        "That leaves C at most 1/2 × 0 + 1/2 × 2 = 1, as no leaf is higher than 2.",
    );
    assert_has(cuts[1], "At C, 1 ≤ α = 3/2");
    assert_has(cuts[1], "C is worth at most 1/2 × 0 + 1/2 × 2 = 1.");

    let entering = run["steps"][13]["sentence"].as_str().unwrap();
    assert_has(
        entering,
        "α comes from C, which can rise above 3/2 only if F is above 1: 1/2 × 1 + 1/2 × 2 = 3/2",
    );

    // Here MIN has 1, and the outcome 9 has probability 2/5, so the average is at least 18/5.
    let call = "steps 'min(1, chance(2/5*9, 3/5*[4,0]))' --game leaves --bounds 0,10";
    let told = gametree(&format!("{call} --method alphabeta")).ok();
    assert_has(&told, "No leaf is lower than 0, so B is worth at least 2/5 × 9 + 3/5 × 0 = 18/5.");
    let call = "steps 'max(10, chance(3,4), chance(9,[9,0]))' --game leaves --bounds 0,10";
    assert_has(&gametree(&format!("{call} --method alphabeta")).ok(), "Prune all its children.");
}

#[test]
fn explain_and_the_lesson_say_what_can_be_pruned() {
    let explained = unwrapped(&gametree(&format!("explain {MIDTERM}")).ok());
    assert_has(&explained, "Alpha-beta still prunes at the players’ nodes");
    assert_has(&explained, "At B, 16 ≤ α = 20");
    let link = "game=leaves&row=[[[2,2],[1,2]],[[0,2],[-1,0]]]&levels=max,chance,min&bounds=-2,2";
    let lesson = text_of(reply(link, "tab=lesson")["body"].as_str().unwrap());
    assert_has(&lesson, "Every leaf lies between -2 and 2. So a chance node’s average has bounds");
    assert_has(&lesson, "reads 5 of 8 leaves");
}

#[test]
fn wrong_bounds_are_refused_with_their_place() {
    let refusal = gametree(&format!("solve {EXERCISE} --bounds 0,2")).refused();
    assert_has(&refusal, "-1 is outside the bounds, which are 0 and 2");
    assert_has(&refusal, "line 1, column 24");
    for bounds in ["2", "2,-2", "2,2", "a,b", "-2,0,2"] {
        let refusal = gametree(&format!("solve {EXERCISE} --bounds {bounds}")).refused();
        assert_has(&refusal, "is not a pair of bounds");
    }
    assert_has(&gametree("solve [[1,2],3] --game leaves --bounds 0,9").refused(), "has none");
    for bounds in ["'[-2, 2]'", "'−2，2'", "-2.5,5/2"] {
        assert_eq!(searched(&format!("{EXERCISE} --bounds {bounds}")).0, json!(1.5));
    }
}

#[test]
fn the_best_and_the_worst_order_are_drawn() {
    let drawn = |options: &str| {
        let call =
            format!("tree [[3,12,8],[2,4,6],[14,5,2]] --game leaves {options} --format json");
        let nodes = gametree(&call).json()["nodes"].as_array().unwrap().clone();
        nodes.iter().map(|node| node["position"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(drawn("--view alphabeta --search best"), "A B C D 3 8 12 2 4 6 2 5 14");
    assert_eq!(drawn("--view alphabeta --search worst"), "A C D B 6 4 2 14 5 2 12 8 3");
    assert_eq!(drawn("--view alphabeta --search right"), drawn(""));

    let step = "steps [[3,12,8],[2,4,6]] --game leaves --method alphabeta --search worst --step 1";
    let diagram = gametree(&format!("{step} --format mermaid")).ok();
    assert!(diagram.find("\"C").unwrap() < diagram.find("\"B").unwrap(), "{diagram}");
}

/// Star1 as Ballard describes it, in fractions. Infinity is any number beyond the bounds.
struct Star1 {
    /// The lowest and the highest leaf that there can be, if the search is told.
    bounds: Option<(Ratio, Ratio)>,
    read: Vec<*const Course>,
}

const OPEN: (Ratio, Ratio) = (Ratio(-1000, 1), Ratio(1000, 1));

impl Star1 {
    fn search(&mut self, node: &Course, maximises: bool, window: (Ratio, Ratio)) -> Ratio {
        let (mut alpha, mut beta) = window;
        if node.children.is_empty() {
            self.read.push(node);
            return node.number;
        } else if node.kind == "chance" {
            return self.average(node, maximises, window);
        }
        let maximises = node.kind == "max" || (maximises && node.kind != "min");
        for child in &node.children {
            let value = self.search(child, !maximises, (alpha, beta));
            if maximises {
                alpha = alpha.max(value)
            } else {
                beta = beta.min(value)
            }
            if alpha >= beta {
                break;
            }
        }
        if maximises { alpha } else { beta }
    }

    fn average(&mut self, node: &Course, maximises: bool, (alpha, beta): (Ratio, Ratio)) -> Ratio {
        let (mut sum, mut rest) = (Ratio(0, 1), Ratio(1, 1));
        for child in &node.children {
            let p = Ratio::new(child.weight, node.weights());
            let window = match self.bounds {
                None => OPEN,
                Some((_, high)) if sum + rest * high <= alpha => return alpha,
                Some((low, _)) if sum + rest * low >= beta => return beta,
                Some((low, high)) => (
                    low.max((alpha - sum - (rest - p) * high) / p),
                    high.min((beta - sum - (rest - p) * low) / p),
                ),
            };
            sum = sum + p * self.search(child, maximises, window);
            rest = rest - p;
        }
        sum
    }
}

fn leaves(tree: &mut Course) -> Vec<&mut Course> {
    if tree.children.is_empty() {
        vec![tree]
    } else {
        tree.children.iter_mut().flat_map(leaves).collect()
    }
}

fn search(tree: &Course, options: &str) -> (Value, Vec<usize>) {
    let call = format!("tree --game leaves --file - --view alphabeta --format json {options}");
    outcome(&piped(&call, tree.written()).json())
}

fn with_chance() -> impl Strategy<Value = Course> {
    let parts = prop::collection::vec(courses(&["", "", "chance"]), 2..=3);
    let above =
        |children| Course { is_named: false, kind: "", number: Ratio(0, 1), weight: 1, children };
    parts.prop_map(above).prop_filter("a chance node", Course::has_chance)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_pruned_leaves_are_those_of_an_independent_search(mut tree in with_chance()) {
        for (option, bounds) in [("", None), ("--bounds -9,9", Some((Ratio(-9, 1), Ratio(9, 1))))] {
            let mut star1 = Star1 { bounds, read: Vec::new() };
            let value = star1.search(&tree, true, OPEN);
            let numbered = (1..).zip(leaves(&mut tree));
            let unread = numbered.filter(|(_, leaf)| !star1.read.contains(&(&raw const **leaf)));
            let unread: Vec<usize> = unread.map(|(number, _)| number).collect();
            let (returned, pruned) = search(&tree, option);
            prop_assert_eq!(pruned, unread);
            prop_assert!((returned.as_f64().unwrap() - value.0 as f64 / value.1 as f64).abs() < 1e-12);
        }
    }

    #[test]
    fn no_values_in_the_pruned_leaves_change_the_value(
        tree in with_chance(),
        order in prop::sample::select(vec!["left", "right", "best", "worst"]),
        cut in prop::sample::select(vec!["ties", "strict"]),
        others in prop::collection::vec(-9..=9_i128, 40),
    ) {
        for (option, farthest) in [("", 1_000_000), ("--bounds -9,9", 9)] {
            let (_, pruned) = search(&tree, &format!("--search {order} --cut {cut} {option}"));
            // The value never falls as a leaf rises, so the two extremes cover all values between.
            for filling in [vec![-farthest], vec![farthest], others.clone()] {
                let mut changed = tree.clone();
                let mut leaves = leaves(&mut changed);
                for (&number, &value) in pruned.iter().zip(filling.iter().cycle()) {
                    leaves[number - 1].number = Ratio(value, 1);
                }
                prop_assert_eq!(changed.value(true, usize::MAX), tree.value(true, usize::MAX));
            }
        }
    }

    #[test]
    fn every_bound_that_a_node_shows_is_true(tree in with_chance()) {
        let call = "tree --game leaves --file - --view alphabeta --format json --bounds -9,9";
        let drawn = piped(call, tree.written()).json();
        for node in drawn["nodes"].as_array().unwrap().iter().filter(|node| node["skipped"] != true) {
            let (value, returned) = (node["final"].as_f64(), node["returned"].as_f64());
            prop_assert!(match node["bound"].as_str().unwrap() {
                "at most" => value <= returned,
                "at least" => value >= returned,
                _ => value == returned,
            }, "{node}");
        }
    }
}
