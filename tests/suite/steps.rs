//! `gametree steps`. `tests/readers/` follows the same runs in the page.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::oracle::{Case, Kind, cases};
use crate::support::{Folder, assert_has, gametree, row_of, seeded};

fn steps(arguments: &str) -> Vec<Value> {
    gametree(&format!("steps {arguments} --format json")).json()["steps"].as_array().unwrap()[1..]
        .to_vec()
}

/// The value at each return of plain minimax, in order.
fn minimax(kind: Kind, row: &[i64], lead: i64, sign: i64, returns: &mut Vec<i64>) -> i64 {
    let below = kind
        .moves(row)
        .into_iter()
        .map(|(gain, rest)| minimax(kind, rest, lead + sign * gain, -sign, returns));
    let value = below.max_by_key(|value| sign * value).unwrap_or(lead);
    returns.push(value);
    value
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_value_of_every_run_is_that_of_brute_force(case in cases(5)) {
        let Case { kind, row } = &case;
        let of = |method: &str| steps(&format!("{} --method {method}", case.arguments()));
        let values = |steps: &[Value]| steps.iter().filter_map(|step| step["value"].as_i64()).collect::<Vec<_>>();
        let mut returns = Vec::new();
        minimax(*kind, row, 0, 1, &mut returns);
        assert_eq!(values(&of("minimax")), returns);
        assert_eq!(values(&of("alphabeta")).last(), returns.last());

        for method in ["cache", "table"] {
            let mut stored: Vec<Value> = Vec::new();
            for step in of(method).iter().filter(|step| step["value"].is_i64()) {
                let [start, end] = [0, 1].map(|i| step["span"][i].as_u64().unwrap() as usize);
                assert_eq!(step["value"], kind.value(&row[start..end]));
                assert!(step["reads"].as_array().unwrap().iter().all(|cell| stored.contains(cell)), "{step}");
                assert_eq!(stored.contains(&step["span"]), step["event"] == "hit", "{step}");
                stored.push(step["span"].clone());
            }
        }
    }
}

#[test]
fn the_text_has_a_line_for_each_step_and_one_step_can_be_chosen() {
    let text = gametree("steps 1,5,233,7 --method greedy").ok();
    assert_has(
        &text,
        "\n1. P1 takes 7, right. A mistake that costs 444. Better: take the 1 on the left.\n",
    );
    assert_has(
        &text,
        "\n5. The greedy game ends in a loss by 222 for P1. Best play ends in a win by 222 for P1.\n",
    );
    let cell = gametree("steps 1,5,233,7 --method table --step 10").ok();
    assert_eq!(
        cell,
        "10. For [1, 5, 233, 7]: dp[0][3] = max(1 - dp[1][3], 7 - dp[0][2]) = max(1 - (-221), 7 - 229) = 222\n"
    );
}

#[test]
fn any_step_of_a_vast_run_is_found_without_the_others() {
    let row = row_of(1000);
    let step = |number: u64| {
        gametree(&format!("steps {row} --step {number} --format json")).json()["steps"][0].clone()
    };
    assert_eq!(step(999_999_999_999)["step"], 999_999_999_999_u64);
    let last = step(1_000_000_000_000);
    assert_eq!(
        (&last["moves"], &last["value"]),
        (&json!([]), &gametree(&format!("solve {row} --json")).json()["difference"])
    );
    assert_has(&gametree(&format!("steps {row}")).refused(), "limit of 100,000");
}

#[test]
fn frames_are_numbered_and_share_one_layout() {
    let folder = Folder::with(&[]);
    let call = "steps '[[3,12,8],[2,4,6],[14,5,2]]' --game leaves --method alphabeta --format svg -o frames";
    folder.gametree(call).ok();
    let layout = |number: usize| {
        let svg = folder.read(&format!("frames/step-{number:03}.svg"));
        let places = svg
            .split(['"', '\n'])
            .filter(|part| part.starts_with("translate(") || part.starts_with("0 0 "));
        places.map(str::to_owned).collect::<Vec<_>>()
    };
    assert!(layout(0).len() > 13 && (1..=16).all(|number| layout(number) == layout(0)));
    assert!(!folder.path("frames/step-017.svg").exists());
    assert_has(&folder.read("frames/step-009.svg"), "2 ≤ α = 3");
    assert!(!folder.read("frames/step-007.svg").contains("≤"));
    assert_has(
        &folder.gametree("steps 1,2 --format svg -o frames").refused(),
        "frames of a longer run",
    );
}

#[cfg(feature = "png")]
#[test]
fn a_gif_has_a_frame_for_each_step() {
    let folder = Folder::with(&[]);
    folder.gametree("steps 1,5 --method table -o table.gif").ok();
    let file = std::fs::File::open(folder.path("table.gif")).unwrap();
    let frames: Vec<_> = gif::DecodeOptions::new()
        .read_info(file)
        .unwrap()
        .into_iter()
        .map(|frame| frame.unwrap().buffer)
        .collect();
    assert_eq!(frames.len(), 4);
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn what_cannot_be_followed_is_refused() {
    for (arguments, cause) in [
        ("1,2 --game nim --method table", "does not apply to this game"),
        ("1,2 --step 99", "steps from 0 to 8"),
        ("1,2 --format svg", "frames go into a folder"),
        ("1,2 --format dot", "--step"),
        ("1,2 --cut strict", "--method alphabeta"),
        ("1,2 --open x", "is not the way to a node"),
    ] {
        assert_has(&gametree(&format!("steps {arguments}")).refused(), cause);
    }
}

#[test]
fn a_folder_named_as_a_picture_and_older_frames_get_a_notice() {
    let folder = Folder::with(&[]);
    let run = folder.gametree("steps 1,5 --format svg -o x.svg");
    assert_has(&run.err, "x.svg is a folder of 9 frames; for one picture, add --step N");
    assert!(run.code == Some(0) && folder.path("x.svg/step-008.svg").is_file());

    assert_eq!(folder.gametree("steps 1,5,2 --format svg -o frames").err, "");
    std::fs::remove_file(folder.path("frames/step-009.svg")).unwrap();
    let run = folder.gametree("steps 1,5 --format svg -o frames");
    assert_has(&run.err, "frames also holds frames of an older run, from step-010 on");
    assert!(run.code == Some(0) && folder.path("frames/step-018.svg").is_file());
}
