//! The five views, read from their JSON.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::oracle::cases;
use crate::support::{VIEWS, assert_has, gametree, seeded};
use crate::trees::{Tree, games};

pub struct Graph {
    pub nodes: Vec<Value>,
    pub edges: Vec<Value>,
}

impl Graph {
    pub fn of(arguments: &str) -> Graph {
        let json = gametree(&format!("tree {arguments} --format json")).json();
        let [nodes, edges] = ["nodes", "edges"].map(|key| json[key].as_array().unwrap().clone());
        Graph { nodes, edges }
    }

    pub fn number(&self, node: usize, key: &str) -> i64 {
        self.nodes[node][key].as_i64().unwrap()
    }

    pub fn span(&self, node: usize) -> std::ops::Range<usize> {
        let end = |i: usize| self.nodes[node]["span"][i].as_u64().unwrap() as usize;
        end(0)..end(1)
    }

    pub fn children(&self, node: usize) -> Vec<usize> {
        let edges = self.edges.iter().filter(|edge| edge["from"] == node);
        edges.map(|edge| edge["to"].as_u64().unwrap() as usize).collect()
    }

    /// Depth first, in the order of the edges.
    fn below(&self, node: usize) -> Vec<usize> {
        let rest = self.children(node).into_iter().flat_map(|child| self.below(child));
        [node].into_iter().chain(rest).collect()
    }
}

#[test]
fn the_tree_of_three_numbers() {
    let tree = Graph::of("1,5,2");
    assert_eq!((tree.nodes.len(), tree.edges.len()), (11, 10));
    let leaves = tree.below(0).into_iter().filter(|&node| tree.span(node).is_empty());
    assert_eq!(leaves.map(|leaf| tree.number(leaf, "running")).collect::<Vec<_>>(), [-2, 4, 6, -2]);
    assert_eq!(
        tree.nodes[0],
        json!({"id": 0, "span": [0, 3], "mover": 1, "running": 0, "to_go": -2, "final": -2, "folded": false})
    );
    assert_eq!(
        tree.edges[0],
        json!({"from": 0, "to": 1, "side": "left", "count": 1, "gain": 1, "best": true})
    );
}

#[test]
fn equal_labels_do_not_merge() {
    assert_eq!(Graph::of("5,5,5,5").nodes.len(), 23);
}

#[test]
fn the_left_move_comes_first_in_every_view() {
    for view in VIEWS {
        let graph = Graph::of(&format!("1,9,3,2 --view {view}"));
        let forks: Vec<_> = (0..graph.nodes.len())
            .map(|node| graph.children(node))
            .filter(|pair| pair.len() == 2)
            .collect();
        assert!(!forks.is_empty());
        assert!(
            forks.iter().all(|pair| graph.span(pair[0]).start > graph.span(pair[1]).start),
            "{view}"
        );
    }
}

#[test]
fn from_starts_after_the_given_moves() {
    let tree = Graph::of("1,5,233,7 --from L,R");
    assert_eq!((tree.span(0), tree.number(0, "running"), tree.number(0, "to_go")), (1..3, -6, 228));
    assert!(gametree("tree 1,5 --from L,L,L").refused().contains("the game is already over"));
}

#[test]
fn the_merged_view_has_no_running_difference() {
    let dag = Graph::of("1,5,233,7 --view dag");
    assert_eq!((dag.nodes.len(), dag.edges.len()), (10, 12));
    assert!(dag.nodes.iter().all(|node| node["running"].is_null()));
    assert!(!gametree("tree 1,5,233,7 --view dag").ok().contains("diff"));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn memo_opens_each_position_on_its_first_call_only(game in games()) {
        prop_assume!(!game.arguments.contains("leaves"));
        let (tree, mut solved) = (Graph::of(&format!("{} --view memo", game.arguments)), HashSet::new());
        for id in tree.below(0) {
            let node = &tree.nodes[id];
            let is_hit = !solved.insert(format!("{}{}", node["span"], node["position"]));
            assert_eq!(node["cache_hit"] == true, is_hit);
            assert!(!is_hit || tree.children(id).is_empty());
        }
        let dag = Graph::of(&format!("{} --view dag", game.arguments));
        assert!((solved.len()..=solved.len() + 1).contains(&dag.nodes.len()));
    }

    #[test]
    fn the_strategy_is_a_proof(game in games()) {
        let (graph, value) = (Graph::of(&format!("{} --view strategy", game.arguments)), game.value());
        let is_for = |name: &str| game.arguments.contains(&format!("--game {name}"));
        let is_first_players = if is_for("leaves") { game.maximises } else { value >= 0 };
        let worth = |tree: &Tree, maximises| {
            if is_for("nim") || is_for("tictactoe") { tree.hurried(maximises, 0) } else { tree.minimax(maximises) }
        };
        let mut waiting = vec![(0, &game.tree, game.maximises)];
        while let Some((node, tree, maximises)) = waiting.pop() {
            let mut moves: Vec<_> = tree.children().iter().collect();
            let result = tree.minimax(maximises);
            if maximises == is_first_players {
                let sign = if maximises { -1 } else { 1 };
                moves.sort_by_key(|child| sign * worth(child, !maximises));
                moves.truncate(1);
            }
            assert_eq!((graph.children(node).len(), graph.number(node, "final")), (moves.len(), result));
            assert!(if is_first_players { result >= value } else { result <= value });
            waiting.extend(graph.children(node).into_iter().zip(moves).map(|(id, child)| (id, child, !maximises)));
        }
    }

    #[test]
    fn a_merged_node_has_its_value_to_go(case in cases(6)) {
        let dag = Graph::of(&format!("{} --view dag", case.arguments()));
        let spans: HashSet<_> = (0..dag.nodes.len()).map(|node| dag.span(node)).collect();
        assert_eq!(spans.len(), dag.nodes.len());
        for node in 0..dag.nodes.len() {
            assert_eq!(dag.number(node, "to_go"), case.kind.value(&case.row[dag.span(node)]));
        }
    }
}

#[test]
fn the_strategy_of_a_lost_row_is_the_second_players() {
    assert_eq!(Graph::of("1,5,2 --view strategy").nodes.len(), 7);
}

#[test]
fn the_strategy_of_a_tree_is_that_of_the_player_at_the_top() {
    let text = |arguments| {
        gametree(&format!("tree {arguments} --game leaves --view strategy --format text")).ok()
    };
    assert_has(&text("[[-3,-12],[-2,-4]]"), "one move at each turn of MAX");
    assert_has(&text("[[3,12],[2,4]] --root min"), "one move at each turn of MIN");
}
