//! The library's door to any game, and to every view and format.

#[path = "../../examples/two_or_three.rs"]
mod example;

use example::TwoOrThree;
use gametree::petgraph::Direction::Outgoing;
use gametree::{
    Cut, Diagram, Format, Labels, Lang, Playable, Player, SearchOrder, Solution, View, Voice,
};

use crate::oracle::{Case, Kind};
use crate::support::{assert_has, gametree, row_of};

/// A game on numbers from 0, given by two functions.
struct Made<Moves>(Moves, fn(u32) -> i64);

impl<Moves: Fn(u32) -> Vec<u32>> Playable for Made<Moves> {
    type Position = u32;

    fn start(&self) -> u32 {
        0
    }

    fn moves(&self, &at: &u32) -> Vec<(String, u32)> {
        self.0(at).into_iter().map(|to| (format!("to {to}"), to)).collect()
    }

    fn result(&self, &at: &u32) -> i64 {
        self.1(at)
    }

    fn label(&self, at: &u32) -> String {
        format!("<{at}>")
    }
}

fn refusal(moves: impl Fn(u32) -> Vec<u32>, result: fn(u32) -> i64) -> String {
    Solution::new(&Made(moves, result)).unwrap_err().to_string()
}

fn text(diagram: Diagram, format: Format) -> String {
    diagram.render(format).unwrap().text().unwrap().to_owned()
}

#[test]
fn the_example_runs_and_follows_its_known_pattern() {
    example::main().unwrap();
    // Whoever faces 0 or 1 more than a multiple of five loses: the other makes up each five.
    for stones in 0..30 {
        let value = Solution::new(&TwoOrThree(stones)).unwrap().value();
        assert_eq!(value, if stones % 5 < 2 { -1 } else { 1 }, "{stones}");
    }
}

#[test]
fn play_can_end_with_a_stone_left() {
    let solution = Solution::new(&TwoOrThree(4)).unwrap();
    assert_eq!(solution.best_line(), ["3"]);
    let tree = solution.tree().unwrap();
    let ends =
        tree.externals(Outgoing).map(|end| (*tree[end].position, tree[end].mover, tree[end].value));
    assert_eq!(ends.collect::<Vec<_>>(), [(1, Player::Second, 1), (0, Player::First, -1)]);
    let moves: Vec<_> = tree.edge_weights().map(|edge| (edge.name, edge.is_best)).collect();
    assert_eq!(moves, [("2", false), ("3", true), ("2", true)]);
}

#[test]
fn a_game_of_ones_own_gets_every_view_and_format() {
    use Format::*;
    let solution = Solution::new(&TwoOrThree(7)).unwrap();
    for view in [View::Tree, View::Dag, View::Memo, View::AlphaBeta, View::Strategy] {
        for format in [Mermaid, Markdown, Dot, Svg, Tikz, Json, Text] {
            assert_has(&text(Diagram::of(&solution).view(view), format), "5 left");
        }
    }
    assert!(text(Diagram::of(&solution), Efg).starts_with("EFG 2 R \"7 left\""));
    #[cfg(feature = "png")]
    assert!(Diagram::of(&solution).render(Png).unwrap().bytes().starts_with(b"\x89PNG"));
    assert!(Diagram::of(&solution).render(Html).is_err());
}

#[test]
fn two_moves_may_lead_to_one_position_and_results_may_be_any_numbers() {
    let game = Made(|at| if at == 0 { vec![1, 2, 2] } else { vec![] }, |at| -10 * i64::from(at));
    let solution = Solution::new(&game).unwrap();
    assert_eq!((solution.value(), solution.tree().unwrap().edge_count()), (20, 3));
    let svg = Diagram::of(&solution).view(View::Dag).svg().unwrap();
    assert_eq!(
        (svg.matches("class=\"node ").count(), svg.matches("class=\"edge ").count()),
        (3, 3)
    );
    assert!(!svg.contains("<2>"));
}

#[test]
fn a_game_that_may_never_end_is_an_error() {
    assert_has(&refusal(|at| vec![(at + 1) % 3], |_| 0), "`<0>` can repeat");
    assert_has(&refusal(|at| if at == 1 { vec![] } else { vec![1, 2] }, |_| 0), "`<2>` can repeat");
    assert_has(&refusal(|at| vec![at + 1], |_| 0), "limit of 10,000 moves");
    assert_has(&refusal(|_| (1..2_000_002).collect(), |_| 0), "2,000,000 moves");
    assert_has(&refusal(|_| vec![], |_| i64::MIN), "below 2^62");
}

#[test]
fn the_longest_game_is_drawn_without_a_deep_stack() {
    let game = Made(|at| (at + 1..=10_000).take(1).collect(), |_| 1);
    let solution = Solution::new(&game).unwrap();
    assert_eq!((solution.value(), solution.best_line().len()), (1, 10_000));
    for view in [View::Tree, View::Dag, View::Memo, View::AlphaBeta, View::Strategy] {
        assert_has(&Diagram::of(&solution).view(view).svg().unwrap(), "of 10,001 nodes");
    }
}

#[test]
fn the_library_writes_what_the_command_does_and_returns_its_notices() {
    let row = row_of(9);
    let analysis =
        Case::new(Kind::Ends, &serde_json::from_str::<Vec<i64>>(&row).unwrap()).analysis();
    let diagram = || Diagram::new(&analysis);
    let searched = diagram().view(View::AlphaBeta).search(Cut::Strict, SearchOrder::Right);
    for (diagram, flags) in [
        (diagram().after(&["L", "R"]).depth(2), "--from L,R --depth 2"),
        (diagram().max_nodes(9).labels(Labels::Minimal), "--max-nodes 9 --labels minimal"),
        (diagram().fit(500, 400), "--fit 500x400"),
        (searched, "--view alphabeta --cut strict --search right"),
    ] {
        assert_eq!(
            text(diagram, Format::Dot),
            gametree(&format!("tree {row} {flags} --format dot")).ok()
        );
    }
    let table = analysis.table(Format::Markdown, &Voice::default()).unwrap();
    assert_eq!(table.text().unwrap(), gametree(&format!("table {row} --format markdown")).ok());

    let notices = |lang| {
        diagram().depth(1).voice(Voice::new(lang)).render(Format::Svg).unwrap().notices().concat()
    };
    assert_eq!(notices(Lang::English), "folded to 3 of 767 nodes, with exact values");
    assert_has(&notices(Lang::SimplifiedChinese), "767 个节点中的 3 个");
}
