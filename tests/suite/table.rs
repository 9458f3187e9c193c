//! `gametree table`

use crate::support::{assert_has, gametree, unwrapped};

fn formulas(trace: &str) -> impl Iterator<Item = &str> {
    trace.lines().map(str::trim).filter(|line| line.starts_with("dp[") && line.contains("] = "))
}

/// The cells that a trace fills, in order.
fn filled(order: &str) -> String {
    let text = gametree(&format!("table 1,5,2 --trace --order {order}")).ok();
    formulas(&text).map(|line| &line[2..8]).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_table_of_the_famous_row() {
    let text = unwrapped(&gametree("table 1,5,233,7").ok());
    for row in ["1 4 229 222", "5 228 -221", "233 226"] {
        assert_has(&text, row);
    }
}

#[test]
fn a_trace_fills_in_each_formula() {
    assert_has(
        &gametree("table 1,5,233,7 --trace").ok(),
        "dp[0][3] = max(1 - dp[1][3], 7 - dp[0][2]) = max(1 - (-221), 7 - 229) = 222",
    );
}

#[test]
fn a_trace_follows_either_order() {
    assert_eq!(filled("rows"), "[2][2] [1][1] [1][2] [0][0] [0][1] [0][2]");
    assert_eq!(filled("diagonals"), "[0][0] [1][1] [2][2] [0][1] [1][2] [0][2]");
}

#[test]
fn a_picture_keeps_each_formula_on_one_line() {
    for call in ["1,5,233,7", "1000,-5,233,7 --order diagonals", "1,5,233,7 --game remainder"] {
        let text = gametree(&format!("table {call} --trace")).ok();
        let picture = gametree(&format!("table {call} --trace --format svg")).ok();
        let formulas: Vec<_> = formulas(&text).collect();
        assert_eq!(formulas.len(), 10);
        for formula in formulas {
            assert_has(&picture.replace('−', "-"), &format!(">{formula}</text>"));
        }
    }
}
