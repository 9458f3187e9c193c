//! The table by diagonals and in one array, against loops that are written out here.

use proptest::prelude::*;
use serde_json::json;

use crate::support::{argument, assert_has, gametree, reply, seeded, text_of};

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn diagonals_go_by_length_and_then_from_the_left(n in 1_usize..14) {
        let row = argument(&vec![1; n]);
        let run = gametree(&format!("steps {row} --method diagonals --format json")).json();
        let spans: Vec<_> = run["steps"].as_array().unwrap()[1..].iter().map(|step| step["span"].clone()).collect();
        let expected: Vec<_> = (1..=n).flat_map(|len| (0..=n - len).map(move |i| json!([i, i + len]))).collect();
        prop_assert_eq!(spans, expected);
    }

    #[test]
    fn the_array_on_screen_is_that_of_the_listing(nums in prop::collection::vec(-9_i64..99, 2..5)) {
        let n = nums.len();
        let mut dp = vec![None; n];
        let mut step = 0;
        for i in (0..n).rev() {
            for j in i..n {
                let value = |place: usize| dp[place].map_or(0, |(value, _)| value);
                let best = if i == j { nums[i] } else { (nums[i] - value(j)).max(nums[j] - value(j - 1)) };
                dp[j] = Some((best, format!("[{i}][{j}]").leak() as &str));
                step += 1;
                let page = reply(&format!("row={}&method=array&step={step}", argument(&nums)), "");
                let foot = page["body"].as_str().unwrap().split("tfoot>").nth(1).unwrap();
                let (values, cells): (Vec<_>, Vec<_>) = dp.iter().flatten().map(|(value, cell)| (value.to_string(), *cell)).unzip();
                let expected = format!("dp[j] {} holds {} /", values.join(" "), cells.join(" "));
                prop_assert_eq!(text_of(foot), expected);
            }
        }
    }
}

#[test]
fn the_arrays_sentence_names_its_places() {
    let step = gametree("steps 1,5,233,7 --method array --step 6").ok();
    assert_has(&step, "dp[1][3] replaces the cell below it: dp[3] = max(5 - dp[3], 7 - dp[2])");
    assert_has(&step, "max(5 - 226, 7 - 228) = -221");
}

#[test]
fn a_table_with_one_index_has_neither() {
    for method in ["diagonals", "array"] {
        assert_has(
            &gametree(&format!("steps 7 --game stones --method {method}")).refused(),
            method,
        );
    }
}
