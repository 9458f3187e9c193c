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
        "\n1. P1 takes 7 from the right. That mistake costs 444. Better: take the 1 on the left.\n",
    );
    assert_has(
        &text,
        "\n5. The greedy game ends in a loss by 222 for P1. Best play ends in a win by 222 for P1.\n",
    );
    let cell = gametree("steps 1,5,233,7 --method table --step 10").ok();
    assert_eq!(
        cell,
        "10. The last cell is the answer. For [1, 5, 233, 7]: dp[0][3] = max(1 - dp[1][3], 7 - dp[0][2]) = max(1 - (-221), 7 - 229) = 222\n"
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

#[test]
fn a_step_that_is_jumped_to_is_the_one_that_is_walked_to() {
    for arguments in [
        "3,9,1,2 --method greedy",
        "3,2,6,2 --method alphabeta --search right",
        "1,2,-3,4 --game front --method cache",
        "1,2 --game nim --method cache",
        "[[3,[12,1]],[2,4,6],7] --game leaves --method alphabeta",
    ] {
        for walked in steps(arguments) {
            let call = format!("steps {arguments} --step {} --format json", walked["step"]);
            assert_eq!(gametree(&call).json()["steps"][0], walked, "{call}");
        }
    }
}

#[test]
fn frames_of_a_large_tree_follow_the_search_at_one_size() {
    let folder = Folder::with(&[]);
    folder
        .gametree("steps XO./.X./..O --game tictactoe --method alphabeta --format svg -o frames")
        .ok();
    let frame = |number: usize| folder.read(&format!("frames/step-{number:03}.svg"));
    let size = |svg: &str| svg.split("viewBox").next().unwrap().to_owned();
    for svg in (1..=167).map(frame) {
        assert_eq!(size(&svg), size(&frame(0)));
        assert_eq!(svg.matches("class=\"glow\"").count(), 1);
        assert!(!svg.contains("folded") && svg.contains("class=\"current\""));
    }
    let nodes = |arguments| gametree(arguments).ok().matches("class=\"node ").count();
    assert_eq!(nodes("steps 1,2,3,4,5,6 --step 0 --format svg"), 3);
    assert_eq!(nodes("steps 1,2,3,4,5,6 --step 0 --format svg --whole"), 95);
}

#[test]
fn a_diagram_of_a_step_has_the_window_as_it_stands_and_counts_the_moves_left_out() {
    let call = "steps [[3,12,8],[2,4,6],[14,5,2]] --game leaves --method alphabeta --step 14";
    assert_has(&gametree(&format!("{call} --format mermaid")).ok(), "α 3, β 2");
    let wide = gametree("steps 40 --game nim --step 1 --format dot").ok();
    assert_has(&wide, &format!("{} moves folded", 40 - wide.matches(" -> ").count()));
}

/// The frames of a GIF as they are seen, each laid over those before it.
#[cfg(feature = "png")]
fn seen(path: &std::path::Path) -> Vec<Vec<[u8; 3]>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(std::fs::File::open(path).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[1, 2, 3]; width * usize::from(decoder.height())];
    let lay_over = |frame: Result<gif::Frame, _>| {
        let frame = frame.unwrap();
        assert!(frame.palette.is_none(), "all frames share their colours");
        for (i, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let x = usize::from(frame.left) + i % usize::from(frame.width);
            let y = usize::from(frame.top) + i / usize::from(frame.width);
            screen[y * width + x] = [pixel[0], pixel[1], pixel[2]];
        }
        screen.clone()
    };
    decoder.into_iter().map(lay_over).collect()
}

#[cfg(feature = "png")]
#[test]
fn each_frame_of_a_gif_is_its_step_alone_with_paper_to_the_corner() {
    let folder = Folder::with(&[]);
    for (run, last) in [("1,5 --method table", 3), ("1,5", 8), ("1,5 --scale 1", 8)] {
        folder.gametree(&format!("steps {run} -o all.gif")).ok();
        let frames = seen(&folder.path("all.gif"));
        assert_eq!(frames.len(), last + 1);
        assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(frames.iter().all(|frame| frame.last() == Some(&[255; 3])));
    }
    // Alone, a step needs less room for its sentence, so the two are compared below that.
    folder.gametree("steps 1,5 --scale 1 --step 7 -o one.gif").ok();
    let alone = &seen(&folder.path("one.gif"))[0];
    assert!(seen(&folder.path("all.gif"))[7].ends_with(&alone[alone.len() / 5..]));
}

#[test]
fn what_cannot_be_followed_is_refused() {
    for (arguments, cause) in [
        ("1,2 --game nim --method diagonals", "does not apply to this game"),
        ("1,2 --step 99", "numbered from 0 to 8"),
        ("1,2 --format svg", "frames go into a folder"),
        ("1,2 --format dot", "--step"),
        ("1,2 --cut strict", "--method alphabeta"),
        ("1,2 --open x", "is not a path to a node"),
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
