//! What every game must satisfy, checked against brute force.

use gametree::Strategy::{Counter, Greedy, Optimal};
use gametree::petgraph::graph::{DiGraph, NodeIndex};
use gametree::petgraph::visit::EdgeRef;
use gametree::{Edge, Line, Node, Player, Side, Solver};
use proptest::prelude::*;

use crate::oracle::{Case, cases};
use crate::support::{VIEWS, gametree, seeded};
use crate::trees::{Played, games};
use crate::views::Graph;

/// Backs the leaves' running differences up the graph, and checks each node on the way.
pub fn minimax(tree: &DiGraph<Node, Edge>, at: NodeIndex) -> i64 {
    let node = &tree[at];
    let below: Vec<_> =
        tree.edges(at).map(|edge| (edge.weight(), minimax(tree, edge.target()))).collect();
    let values = below.iter().map(|&(_, value)| value);
    let value = if node.mover() == Player::First { values.max() } else { values.min() };
    let value = value.unwrap_or(node.running_difference());
    assert_eq!(node.final_difference(), value);
    assert!(below.iter().all(|(edge, result)| edge.is_best() == (*result == value)));
    value
}

fn assert_legal(case: &Case, line: &Line) {
    let (mut left, mut scores) = (&case.row[..], [0, 0]);
    for (turn, choice) in line.moves().iter().enumerate() {
        let rest = match choice.side() {
            Side::Left => &left[choice.count()..],
            _ => &left[..left.len() - choice.count()],
        };
        assert!(case.kind.moves(left).contains(&(choice.gain(), rest)));
        scores[turn % 2] += choice.gain();
        left = rest;
    }
    assert!(left.is_empty());
    assert_eq!([Player::First, Player::Second].map(|player| line.score().of(player)), scores);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solvers_and_the_tree_agree_with_brute_force(case in cases(8)) {
        let (game, tree) = (case.game(), case.analysis().tree().unwrap());
        assert_eq!(minimax(&tree, NodeIndex::new(0)), case.value());
        assert_eq!(tree.node_count(), case.kind.nodes(&case.row));
        let played = case.analysis().play(Optimal, Optimal).unwrap().score();
        assert_eq!(played.difference(), case.value());
        for solver in [Solver::Recursive, Solver::Memo, Solver::TableRows, Solver::TableDiagonals] {
            assert_eq!(game.solve_with(solver).unwrap(), played, "{solver:?}");
        }
    }

    #[test]
    fn every_line_is_legal_and_adds_up(case in cases(12)) {
        let analysis = case.analysis();
        for first in [Greedy, Optimal, Counter] {
            for second in [Greedy, Optimal, Counter] {
                assert_legal(&case, &analysis.play(first, second).unwrap());
            }
        }
    }

    #[test]
    fn counter_gets_the_most_out_of_greedy_from_either_seat(case in cases(9)) {
        let (kind, analysis) = (case.kind, case.analysis());
        let result = |first, second| analysis.play(first, second).unwrap().score().difference();
        assert_eq!(result(Counter, Greedy), kind.against_greedy(&case.row));
        let second = kind.greedy(&case.row).map_or(0, |(gain, rest)| gain - kind.against_greedy(rest));
        assert_eq!(result(Greedy, Counter), second);
    }

    #[test]
    fn greedy_falls_short_just_when_it_makes_a_mistake(case in cases(8)) {
        let analysis = case.analysis();
        let greedy = analysis.play(Greedy, Optimal).unwrap().score().difference();
        assert_eq!(greedy, case.kind.greedy_result(&case.row));
        match analysis.first_mistake() {
            Some(mistake) => assert!((1..=case.value() - greedy).contains(&mistake.cost())),
            None => assert_eq!(greedy, case.value()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_predicted_size_of_each_view_is_the_real_one(game in games()) {
        for view in VIEWS {
            let arguments = format!("{} --view {view}", game.arguments);
            let real = Graph::of(&arguments).nodes.len();
            let notice = gametree(&format!("tree {arguments} --format json --depth 0")).err;
            assert_eq!(notice.contains(&format!("folded to 1 of {real} nodes")), real > 1, "{view}: {notice}");
        }
    }

    #[test]
    fn measured_work_is_the_work_of_brute_force(case in cases(7)) {
        let tree = case.analysis().tree().unwrap();
        let calls: Vec<_> = tree.node_weights().map(Node::span).filter(|span| !span.is_empty()).collect();
        let positions: std::collections::HashSet<_> = calls.iter().cloned().collect();
        let onward = |span: &std::ops::Range<usize>| {
            case.kind.moves(&case.row[span.clone()]).iter().filter(|(_, rest)| !rest.is_empty()).count()
        };
        let cached = usize::from(!calls.is_empty()) + positions.iter().map(onward).sum::<usize>();
        let work = &gametree(&format!("explain {} --json", case.arguments())).json()["work"];
        assert_eq!(work["recursive"]["calls"], calls.len());
        assert_eq!(work["memo"]["calls"], cached);
        assert_eq!(work["memo"]["hits"], cached - positions.len());
        assert_eq!(work["table"]["cells"], positions.len());
    }
}

#[test]
fn what_does_not_apply_to_a_game_is_refused_by_name() {
    for (call, name) in [
        ("solve 1,2,3 --game runs --solver linear", "`linear`"),
        ("solve 5 --game stones --solver rolling-rows", "`rolling-rows`"),
        ("play 1,2 --game front --against parity --second", "`parity`"),
        ("solve 1,2 --take 2", "--take"),
        ("solve 1,2 --game stones", "size of the pile"),
    ] {
        assert!(gametree(call).refused().contains(name), "{call}");
    }
}

#[test]
fn a_sibling_calls_a_tie_a_tie() {
    assert!(gametree("solve 1,2,3,6 --game front").ok().starts_with("A tie. "));
    assert_eq!(gametree("solve 1,2,3,6 --game front --json").json()["first_wins"], true);
}

#[test]
fn stones_speaks_of_winning_and_not_of_scores() {
    for command in ["solve", "explain", "table", "tree --format text", "tree --view dag"] {
        let text = gametree(&format!("{command} 5 --game stones")).ok().to_lowercase();
        assert!(
            text.contains("win") && !text.contains("score") && !text.contains("diff "),
            "{text}"
        );
    }
}

#[test]
fn an_empty_pile_is_lost_and_no_draw() {
    for (labels, value) in [("compact", "losing"), ("minimal", "-1")] {
        let call = format!("tree 2 --game stones --view dag --format text --labels {labels}");
        assert!(gametree(&call).ok().contains(&format!("0 stones  {value}")));
    }
}

#[test]
fn no_view_of_any_game_panics_with_any_labels_or_direction() {
    let ended = ["[]", "5 --game leaves", "0 --game nim", "XXX/OO./... --game tictactoe"];
    let games =
        Played::all().into_iter().map(|game| game.arguments).chain(ended.map(str::to_owned));
    for (i, game) in games.enumerate() {
        for (j, view) in VIEWS.into_iter().enumerate() {
            for (k, labels) in ["minimal", "full", "classic"].into_iter().enumerate() {
                let (lang, way) =
                    (["en", "zh", "zh-TW"][(i + j + k) % 3], ["down", "right"][(j + k) % 2]);
                let call = format!(
                    "tree {game} --view {view} --labels {labels} --lang {lang} --direction {way}"
                );
                assert!(gametree(&(call + " --format svg")).ok().contains("class=\"node "));
            }
        }
    }
}
