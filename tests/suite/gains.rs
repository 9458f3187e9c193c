//! A game with gains that is written only against `Playable` gets the whole story of greedy.

#[path = "../../examples/stone_game_ii.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
mod example;

use example::StoneGame;
use gametree::{Analysis, Diagram, Format, Game, Lang, Playable, Row, Side, Solution, Voice};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{assert_has, seeded};

/// LeetCode 486. A position is the range of indices that is left.
struct Ends(Vec<i64>);

impl Playable for Ends {
    type Position = (usize, usize);

    fn start(&self) -> (usize, usize) {
        (0, self.0.len())
    }

    fn moves(&self, &(i, j): &(usize, usize)) -> Vec<(String, (usize, usize))> {
        let left = (i < j).then(|| ("left".to_owned(), (i + 1, j)));
        let right = (i + 1 < j).then(|| ("right".to_owned(), (i, j - 1)));
        left.into_iter().chain(right).collect()
    }

    fn gain(&self, &(i, j): &(usize, usize), index: usize) -> i64 {
        self.0[[i, j - 1][index]]
    }

    fn result(&self, _: &(usize, usize)) -> i64 {
        0
    }

    fn label(&self, (i, j): &(usize, usize)) -> String {
        format!("{i}..{j}")
    }
}

/// One move of this gain, and then a game that is over with this result for P2.
struct OneMove(i64, i64);

impl Playable for OneMove {
    type Position = bool;

    fn start(&self) -> bool {
        false
    }

    fn moves(&self, is_over: &bool) -> Vec<(String, bool)> {
        if *is_over { Vec::new() } else { vec![("go".to_owned(), true)] }
    }

    fn gain(&self, _: &bool, _: usize) -> i64 {
        self.0
    }

    fn result(&self, _: &bool) -> i64 {
        self.1
    }

    fn label(&self, is_over: &bool) -> String {
        is_over.to_string()
    }
}

fn side_name(side: Side) -> &'static str {
    if side == Side::Left { "left" } else { "right" }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn leetcode_486_by_playable_has_the_built_in_values_and_mistake(
        row in prop::collection::vec(-5..20_i64, 1..8),
    ) {
        let ours = Solution::new(&Ends(row.clone())).unwrap();
        let built_in = Analysis::new(Game::new(Row::new(row).unwrap())).unwrap();

        let (tree, expected) = (ours.tree().unwrap(), built_in.tree().unwrap());
        let values = tree.node_weights().map(|node| (node.running_difference, node.value));
        let built_in_values =
            expected.node_weights().map(|node| (node.running_difference(), node.final_difference()));
        prop_assert!(values.eq(built_in_values));
        let gains = tree.edge_weights().map(|edge| edge.gain);
        prop_assert!(gains.eq(expected.edge_weights().map(|edge| edge.gain())));

        let mistake = ours.first_mistake().map(|it| (it.turn(), it.played(), it.best(), it.cost()));
        let expected = built_in.first_mistake().map(|it| {
            (it.turn(), side_name(it.played().side()), side_name(it.best().side()), it.cost())
        });
        prop_assert_eq!(mistake, expected);
    }
}

#[test]
fn the_usual_row_by_playable_shows_why_greedy_fails() {
    let solution = Solution::new(&Ends(vec![1, 5, 233, 7])).unwrap();
    let mistake = solution.first_mistake().unwrap();
    assert_eq!((solution.value(), mistake.played(), mistake.cost()), (222, "right", 444));
    assert_eq!(solution.greedy_line().unwrap(), ["right", "right", "right", "left"]);
    assert_has(&Diagram::of(&solution).mermaid().unwrap(), "diff -226");
}

/// LeetCode's answer is that Alice gets 10 of the 26 stones. If she takes two piles, Bob takes the
/// other 17 stones.
#[test]
fn the_example_gets_a_lesson_with_greedys_mistake_and_a_table() {
    let solution = Solution::new(&StoneGame(vec![2, 7, 9, 4, 4])).unwrap();
    let mistake = solution.first_mistake().unwrap();
    assert_eq!((solution.value(), mistake.played(), mistake.best()), (10 - 16, "X=2", "X=1"));

    let lesson = solution.lesson_markdown(&Voice::default()).unwrap().replace('\\', "");
    assert_has(&lesson, "greedy plays the move “X=2”, which scores the most right now");
    assert_has(&lesson, "P1 loses 9 : 17");
    assert_has(&lesson, "dp([4] M=2) = max(4 − dp([] M=2)) = max(4 − 0) = 4");
    assert_has(&lesson, "The answer is dp([2,7,9,4,4] M=1) = −6");
    for lang in [Lang::SimplifiedChinese, Lang::TraditionalChinese] {
        assert_has(&solution.lesson_markdown(&Voice::new(lang)).unwrap(), "X=2");
    }
}

#[test]
fn a_table_without_a_grid_lists_each_position_after_those_that_it_needs() {
    let solution = Solution::new(&Ends(vec![1, 5])).unwrap();
    let table = solution.table(Format::Json, &Voice::default()).unwrap();
    let table: Value = serde_json::from_slice(table.bytes()).unwrap();
    assert_eq!(table["positions"], json!(["2..2", "1..2", "1..1", "0..1", "0..2"]));
    assert_eq!(table["dp"], json!([[0], [5], [0], [1], [4]]));
}

#[test]
fn a_result_counts_beside_the_gains_and_their_sum_has_a_limit() {
    let solution = Solution::new(&OneMove(3, 10)).unwrap();
    assert_eq!(solution.value(), -7);
    assert_has(&solution.lesson_markdown(&Voice::default()).unwrap(), "P1 loses 3 : 10");
    for (gain, result) in [(1 << 61, 1 << 61), (i64::MIN, i64::MAX), (i64::MAX, i64::MIN)] {
        assert_has(&Solution::new(&OneMove(gain, result)).unwrap_err().to_string(), "2^62");
    }
}

#[test]
fn a_game_without_gains_has_no_greedy_player_and_a_table_of_wins() {
    let solution = Solution::new(&OneMove(0, 1)).unwrap();
    assert!(solution.greedy_line().is_none() && solution.first_mistake().is_none());
    let table = solution.table(Format::Text, &Voice::default()).unwrap();
    assert_has(std::str::from_utf8(table.bytes()).unwrap(), "win says whether");
    assert_has(&solution.lesson_markdown(&Voice::default()).unwrap(), "Minimax and alpha-beta");
}
