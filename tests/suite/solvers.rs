//! The seven solvers of the classic game.

use gametree::petgraph::graph::NodeIndex;
use gametree::{Player, Solver, Strategy as Play};
use proptest::prelude::*;
use serde_json::json;

use crate::games::minimax;
use crate::oracle::{Case, Kind, rows};
use crate::support::{argument, gametree, piped, row_of, seeded};

const SOLVERS: [Solver; 7] = [
    Solver::Recursive,
    Solver::Memo,
    Solver::TableRows,
    Solver::TableDiagonals,
    Solver::RollingRows,
    Solver::RollingDiagonals,
    Solver::Linear,
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn all_seven_agree_with_minimax_over_the_tree(row in rows(11)) {
        let case = Case::new(Kind::Ends, &row);
        let value = minimax(&case.analysis().tree().unwrap(), NodeIndex::new(0));
        for solver in SOLVERS {
            let score = case.game().solve_with(solver).unwrap();
            assert_eq!(score.difference(), value, "{solver:?}");
            assert_eq!(score.of(Player::First) + score.of(Player::Second), row.iter().sum::<i64>());
        }
    }

    #[test]
    fn peak_fusion_agrees_with_the_table_on_long_rows(row in rows(200)) {
        let game = Case::new(Kind::Ends, &row).game();
        assert_eq!(game.solve_with(Solver::Linear), game.solve_with(Solver::TableRows));
    }

    #[test]
    fn parity_gets_the_larger_half(mut row in rows(12)) {
        row.truncate(row.len() / 2 * 2);
        let half = |first| row.iter().skip(first).step_by(2).sum::<i64>();
        let line = Case::new(Kind::Ends, &row).analysis().play(Play::Parity, Play::Optimal).unwrap();
        assert_eq!(line.score().of(Player::First), half(0).max(half(1)));
    }
}

#[test]
fn each_solver_counts_its_own_work() {
    for (solver, work) in [
        ("recursive", json!({"calls": 15})),
        ("memo", json!({"calls": 13, "hits": 3, "positions": 10})),
        ("table-rows", json!({"cells": 10})),
        ("table-diagonals", json!({"cells": 10})),
        ("rolling-rows", json!({"cells": 10})),
        ("rolling-diagonals", json!({"cells": 10})),
        ("linear", json!({"fusions": 1})),
    ] {
        assert_eq!(
            gametree(&format!("solve 1,5,233,7 --solver {solver} --json")).json(),
            json!({"count": 4, "difference": 222, "scores": [234, 12], "first_wins": true,
                   "solver": solver, "work": work, "answer": true})
        );
    }
}

#[test]
fn a_tie_counts_for_the_first_player() {
    for row in ["[]", "2,2"] {
        assert!(
            gametree(&format!("solve {row}"))
                .ok()
                .starts_with("A tie, which counts as a win for P1.")
        );
        assert_eq!(gametree(&format!("solve {row} --json")).json()["first_wins"], true);
    }
}

#[test]
fn the_cache_does_not_take_zero_for_unsolved() {
    let answer = gametree(&format!("solve {} --solver memo --json", argument(&[0; 41]))).json();
    assert_eq!((&answer["difference"], &answer["first_wins"]), (&json!(0), &json!(true)));
    assert_eq!(answer["work"]["positions"], 861);
}

#[test]
fn recursion_as_deep_as_the_row_does_not_overflow_the_stack() {
    for (length, game) in [(10_000, "ends"), (50_000, "front")] {
        let solve = |solver| {
            piped(&format!("solve --file - --game {game} --json {solver}"), row_of(length)).json()
        };
        assert_eq!(solve("--solver memo")["scores"], solve("")["scores"]);
    }
}

#[test]
fn the_one_ended_games_solve_a_million() {
    // Whoever faces a multiple of three stones loses.
    assert_eq!(gametree("solve 999999 --game stones --json").json()["first_wins"], false);
    let ones = piped("solve --file - --game front --json", "1 ".repeat(1_000_000)).json();
    // Both take three for as long as they can: 333,333 such moves, and P2 takes the last one.
    assert_eq!(ones["scores"], json!([500_001, 499_999]));
}

#[test]
fn numbers_past_the_precision_of_a_float_stay_exact() {
    let text = gametree("solve 9007199254740993,0 --json").ok();
    assert!(text.contains(r#""difference":9007199254740993"#), "{text}");
}
