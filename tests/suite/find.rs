//! `gametree find`, checked by brute force.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::oracle::Kind::Ends;
use crate::support::{assert_has, gametree, seeded, unwrapped};

fn found(arguments: &str) -> Vec<Vec<i64>> {
    serde_json::from_value(gametree(&format!("find {arguments} --json")).json()["rows"].clone())
        .unwrap()
}

fn makes_its_point(want: &str, row: &[i64]) -> bool {
    let (best, greedy) = (Ends.value(row), Ends.greedy_result(row));
    let parity = row.chunks(2).map(|pair| pair[0] - pair[pair.len() - 1]).sum::<i64>().abs();
    match want {
        "greedy-loses" => best >= 0 && greedy < 0,
        "greedy-worse" => greedy < best,
        "greedy-right" => greedy == best,
        "parity-short" => parity < best,
        "first-loses" => best < 0,
        _ => best == 0,
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn found_rows_differ_and_make_their_point(seed: u64, half in 2..5_usize, max in 6..30_i64) {
        for want in ["greedy-loses", "greedy-worse", "greedy-right", "parity-short", "first-loses", "tie"] {
            let length = 2 * half + usize::from(want == "first-loses");
            let rows = found(&format!("--want {want} --length {length} --max {max} --count 4 --seed {seed}"));
            assert_eq!(rows.iter().collect::<HashSet<_>>().len(), 4);
            for row in rows {
                assert!(row.len() == length && row.iter().all(|number| (1..=max).contains(number)));
                assert!(makes_its_point(want, &row), "{want}: {row:?}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_rows_everywhere() {
    assert_eq!(gametree("find --seed 7 --count 3").ok(), "4,5,9,6\n5,7,5,4\n1,2,8,6\n");
    assert_ne!(found("--seed 7"), found("--seed 8"));
}

#[test]
fn smallest_goes_by_length_and_then_by_sum() {
    let rows = found("--smallest --count 20");
    assert_eq!(rows[0], [1, 1, 3, 2]);
    assert!(rows.is_sorted_by_key(|row| (row.len(), row.iter().sum::<i64>())));
}

#[test]
fn smallest_passes_over_a_row_whose_point_hangs_on_a_tie() {
    // Greedy does worse on [1, 2, 1, 1] only because it takes the left of two equal ends.
    assert!(makes_its_point("greedy-worse", &[1, 2, 1, 1]));
    assert!(found("--want greedy-worse --smallest")[0].iter().sum::<i64>() > 5);
    assert_has(&unwrapped(&gametree("find --help").ok()), "do not depend on how ties are broken");
}

#[test]
fn a_search_that_cannot_succeed_gives_the_reason() {
    for (arguments, reason) in [
        ("--length 3", "greedy is never wrong on three numbers"),
        ("--want first-loses --length 6", "parity"),
        ("--want parity-short --length 5", "even length"),
        ("--max 1", "--max"),
        ("--max 3 --count 500", "--max"),
    ] {
        assert_has(&gametree(&format!("find {arguments}")).refused(), reason);
    }
}
