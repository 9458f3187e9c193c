//! `gametree solve`: what a judge would print, and files of several cases.

use serde_json::Value;

use crate::support::{Folder, assert_has, gametree, piped};

fn differences(flags: &str, input: &str) -> Vec<i64> {
    let text = piped(&format!("solve --cases --file - --json {flags}"), input).ok();
    let answers = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    answers.map(|answer| answer["difference"].as_i64().unwrap()).collect()
}

#[test]
fn solve_says_what_the_judge_expects_in_its_own_examples() {
    for (arguments, judge, answer) in [
        ("1,5,233,7", "LeetCode 486", "true"),
        ("1,5,2", "LeetCode 486", "false"),
        ("2,2", "LeetCode 486", "true"),
        ("4 --game stones --take 3", "LeetCode 292", "false"),
        ("4 --game stones", "LintCode 394", "true"),
        ("1,2,3,7 --game front", "LeetCode 1406", "Bob"),
        ("1,2,3,-9 --game front", "LeetCode 1406", "Alice"),
        ("1,2,3,6 --game front", "LeetCode 1406", "Tie"),
        ("5,3,1,4,2 --game remainder", "LeetCode 1690", "6"),
        ("4,-10,-20,7 --game runs", "UVa 10891", "7"),
    ] {
        let text = gametree(&format!("solve {arguments}")).ok();
        assert!(text.ends_with(&format!("\n{judge} would print: {answer}\n")), "{text}");
    }
    assert!(!gametree("solve 1,2,3 --game front --take 5").ok().contains("would print"));
}

#[test]
fn the_solvers_work_is_told_only_when_a_solver_is_named() {
    assert!(!gametree("solve 1,5,233,7").ok().contains("fusion"));
    assert_has(&gametree("solve 1,5,233,7 --solver linear").ok(), "Solver linear: 1 merge.");
}

#[test]
fn a_judges_file_is_pointed_to_cases_and_then_read() {
    for (file, answers) in [
        ("2\n\n3\n6 -9 2\n\n4\n3 1 5 8\n", &[-1, 17][..]),
        ("3\n6 -9 2\n4\n3 1 5 8\n0\n", &[-1, 17]),
        ("4\n4 -10 -20 7\n4\n1 2 3 4\n0\n", &[7, 10]),
        ("4\n4 -10 -20 7\n0\n", &[7]),
    ] {
        assert_has(&piped("solve --file - --game runs", file).refused(), "--cases --counted");
        assert_eq!(differences("--counted --game runs", file), answers);
    }
}

#[test]
fn the_output_of_find_is_read_as_text_and_as_json() {
    for format in ["", "--json"] {
        let rows = gametree(&format!("find --want tie --count 3 {format}")).ok();
        assert_eq!(differences("", &rows), [0; 3]);
    }
}

#[test]
fn each_case_gets_one_line() {
    let text = piped("solve --cases --file - --title T", "1,5,2\n[1, 5, 233, 7]\n").ok();
    assert_eq!(
        text,
        "P2 wins. Scores 3 : 5, difference -2. LeetCode 486 would print: false\n\
         P1 wins. Scores 234 : 12, difference +222. LeetCode 486 would print: true\n"
    );
    let heaps = piped("solve --cases --file - --game nim", "3 4 5\n1 2 3\n").ok();
    assert_eq!(heaps.lines().map(|line| &line[..7]).collect::<Vec<_>>(), ["P1 wins", "P2 wins"]);
}

#[test]
fn one_bad_case_is_named_and_nothing_is_written() {
    let folder = Folder::with(&[("rows", "[4]\n[5, 6]\n")]);
    let run = folder.gametree("solve --cases --file rows --game stones -o out.txt");
    assert_has(&run.refused(), "case 2: this game takes one number");
    assert_eq!(folder.names(), ["rows"]);
    assert_has(&piped("solve --cases --file -", "1,2\n3,x\n").refused(), "line 2");
}
