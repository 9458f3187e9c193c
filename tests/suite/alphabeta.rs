//! Alpha-beta under each convention, against the search as a textbook prints it.

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::json;

use crate::support::{assert_has, gametree, row_of, seeded, unwrapped};
use crate::trees::{Played, Tree, games, leaves};
use crate::views::Graph;

const TEXTBOOK: &str = "[[3,12,8],[2,4,6],[14,5,2]] --game leaves";
const INFINITY: i64 = i64::MAX;

#[derive(Clone, Copy, Debug)]
struct Call {
    alpha: i64,
    beta: i64,
    returned: i64,
}

#[derive(Default)]
struct Search {
    strict: bool,
    from_the_right: bool,
    /// By the path to each node that is entered.
    calls: HashMap<Vec<usize>, Call>,
    read: usize,
    cuts: usize,
    /// The start of each line of the trace, without its letter and its player.
    events: Vec<String>,
}

fn limit(value: i64) -> String {
    match value.abs() {
        INFINITY => if value > 0 { "+∞" } else { "-∞" }.to_owned(),
        _ => value.to_string(),
    }
}

impl Search {
    fn all(game: &Played) -> [Search; 4] {
        [(false, false), (false, true), (true, false), (true, true)].map(
            |(strict, from_the_right)| {
                let mut search = Search { strict, from_the_right, ..Search::default() };
                search.run(&game.tree, &[], game.maximises, -INFINITY, INFINITY);
                search
            },
        )
    }

    fn flags(&self) -> String {
        let cut = if self.strict { "strict" } else { "ties" };
        format!("--cut {cut} --search {}", if self.from_the_right { "right" } else { "left" })
    }

    fn run(&mut self, tree: &Tree, path: &[usize], maximises: bool, alpha: i64, beta: i64) -> i64 {
        let returned = if let Tree::Leaf(value) = *tree {
            self.read += 1;
            self.events.push(format!("Read the leaf {value}."));
            value
        } else {
            self.events.push(format!("with α = {} and β = {}.", limit(alpha), limit(beta)));
            let mut children: Vec<_> = tree.children().iter().enumerate().collect();
            if !self.from_the_right {
                children.reverse();
            }
            let (mut best, mut a, mut b) =
                (if maximises { -INFINITY } else { INFINITY }, alpha, beta);
            while let Some((place, child)) = children.pop() {
                let value = self.run(child, &[path, &[place]].concat(), !maximises, a, b);
                if maximises {
                    (best, a) = (best.max(value), a.max(value));
                } else {
                    (best, b) = (best.min(value), b.min(value));
                }
                if (a > b || (a == b && !self.strict)) && !children.is_empty() {
                    let signs = if maximises { ["≥ β", "> β"] } else { ["≤ α", "< α"] };
                    let (sign, edge) =
                        (signs[usize::from(self.strict)], if maximises { b } else { a });
                    self.events.push(format!(", {best} {sign} = {edge}, so"));
                    self.cuts += 1;
                    break;
                }
            }
            self.events.push(format!("returns {best}"));
            best
        };
        self.calls.insert(path.to_vec(), Call { alpha, beta, returned });
        returned
    }

    /// The value of a node if every leaf that was not read held `filler`.
    fn value_with(&self, tree: &Tree, path: &[usize], maximises: bool, filler: i64) -> i64 {
        let values = tree.children().iter().enumerate().map(|(place, child)| {
            self.value_with(child, &[path, &[place]].concat(), !maximises, filler)
        });
        match tree {
            _ if !self.calls.contains_key(path) => filler,
            Tree::Leaf(value) => *value,
            _ if maximises => values.max().unwrap(),
            _ => values.min().unwrap(),
        }
    }

    fn assert_drawn(&self, graph: &Graph, id: usize, tree: &Tree, path: &[usize], maximises: bool) {
        let node = &graph.nodes[id];
        assert_eq!(node["final"], tree.minimax(maximises));
        assert_eq!(node["skipped"] == true, !self.calls.contains_key(path), "{path:?}");
        if let Some(&Call { alpha, beta, returned }) = self.calls.get(path) {
            let [alpha, beta] =
                [alpha, beta].map(|limit| (limit.abs() < INFINITY).then_some(limit));
            let drawn = json!([node["alpha"], node["beta"], node["returned"]]);
            assert_eq!(drawn, json!([alpha, beta, returned]), "{path:?}");
            let [least, most] =
                [-INFINITY, INFINITY].map(|filler| self.value_with(tree, path, maximises, filler));
            let proven = match (least == returned, most == returned) {
                (true, true) => "exact",
                (true, false) => "at least",
                (false, true) => "at most",
                (false, false) => "nothing",
            };
            assert_eq!(node["bound"], proven, "{path:?}");
        } else {
            assert!(node.get("returned").is_none());
        }
        let children = graph.children(id);
        assert_eq!(children.len(), tree.children().len());
        for (place, (id, child)) in children.into_iter().zip(tree.children()).enumerate() {
            self.assert_drawn(graph, id, child, &[path, &[place]].concat(), !maximises);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_window_value_and_bound_is_that_of_a_real_search(game in games()) {
        for search in Search::all(&game) {
            let call = format!("{} --view alphabeta {}", game.arguments, search.flags());
            search.assert_drawn(&Graph::of(&call), 0, &game.tree, &[], game.maximises);
            assert_eq!(search.calls[&vec![]].returned, game.value());
            let text = unwrapped(&gametree(&format!("tree {call} --format text --depth 1")).ok());
            assert_has(&text, &format!("It reads {} of {} lea", search.read, game.tree.leaves()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_trace_and_the_work_are_those_of_a_real_search(game in leaves()) {
        for search in Search::all(&game) {
            let call = format!("explain {} {}", game.arguments, search.flags());
            let text = gametree(&call).ok();
            let trace: Vec<_> = text.split_once("step by step\n").unwrap().1.lines().collect();
            assert_eq!(trace.len(), search.events.len(), "{text}");
            for (line, event) in trace.into_iter().zip(&search.events) {
                match event.strip_prefix("returns ") {
                    Some(value) => {
                        let ways = [format!("returns {value}."), format!("which is {value}.")];
                        assert!(ways.iter().any(|way| line.contains(way)), "{event}: {line}");
                    }
                    None => assert_has(line, event),
                }
            }
            let work = json!({"calls": search.calls.len(), "leaves": search.read, "hits": 0, "cuts": search.cuts});
            assert_eq!(gametree(&(call + " --json")).json()["work"]["alphabeta"], work);
        }
    }
}

#[test]
fn the_textbooks_search_never_reads_the_4_and_the_6() {
    let graph = Graph::of(&format!("{TEXTBOOK} --view alphabeta"));
    let skipped = graph.nodes.iter().filter(|node| node["skipped"] == true);
    assert_eq!(skipped.map(|node| &node["position"]).collect::<Vec<_>>(), ["4", "6"]);

    let text = gametree(&format!("tree {TEXTBOOK} --view alphabeta --format text")).ok();
    for line in [
        "A  3  α -∞  β +∞  7 of 9 leaves read\n",
        "C  ≤ 2  α 3  β +∞  2 ≤ α = 3\n",
        "D  2  α 3  β +∞\n",
    ] {
        assert_has(&text, line);
    }
}

#[test]
fn a_node_shows_no_value_that_only_a_skipped_child_gives() {
    // After P1 takes the right 2, the search reads +3 and stops. The skipped 6 would give -3.
    for labels in ["compact", "full", "classic", "minimal"] {
        let call = format!("tree 3,2,6,2 --view alphabeta --labels {labels} --format text");
        let text = gametree(&call).ok();
        let line = text.lines().find(|line| line.starts_with("└─")).unwrap();
        assert!(
            line.contains("≤ +3") && line.contains("prune: +3 ≤ α = +5") && !line.contains("-3")
        );
    }
}

#[test]
fn a_folded_search_does_not_call_its_bounds_exact() {
    for (lang, exact) in [("en", "exact"), ("zh-Hans", "精确"), ("zh-Hant", "精確")] {
        let run = |view| gametree(&format!("tree {} --view {view} --lang {lang}", row_of(10)));
        let (searched, plain) = (run("alphabeta"), run("tree"));
        assert!(plain.out.contains(exact) && plain.err.contains("exact"));
        assert!(searched.out.contains('≤') && searched.err.contains("folded to"));
        assert!(!searched.out.contains(exact) && !searched.err.contains("exact"));
    }
}

#[test]
fn bounds_stay_true_where_the_tree_is_too_large_to_search() {
    for flags in ["", "--cut strict --search right"] {
        let graph = Graph::of(&format!("{} --view alphabeta --depth 6 {flags}", row_of(60)));
        let entered: Vec<_> = graph.nodes.iter().filter(|node| node["skipped"] != true).collect();
        assert!(entered.iter().any(|node| node["bound"] != "exact"));
        for node in entered {
            let [value, alpha, beta] = ["final", "alpha", "beta"].map(|key| node[key].as_i64());
            match node["bound"].as_str().unwrap() {
                "exact" => assert_eq!(node["returned"], node["final"]),
                "at most" => assert!(value.unwrap() <= alpha.unwrap()),
                _ => assert!(value.unwrap() >= beta.unwrap()),
            }
        }
    }
}

#[test]
fn the_best_line_is_the_one_that_is_searched_first() {
    let line = |side| {
        let call = format!("explain [[1,2],[1,2]] --game leaves --json --search {side}");
        gametree(&call).json()["best_line"].clone()
    };
    assert_eq!([line("left"), line("right")], [json!(["1", "1"]), json!(["2", "1"])]);
}
