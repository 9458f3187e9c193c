//! `gametree code` and `gametree check`, with Rust as the only toolchain. The other languages are
//! in `tests/readers/`.

use serde_json::{Value, json};

use crate::support::{Folder, Run, assert_has, command, feed, gametree};

/// The results of a check that not everything passed.
#[track_caller]
fn failed(run: Run) -> Value {
    assert_eq!(run.code, Some(1), "{}{}", run.out, run.err);
    serde_json::from_str::<Value>(&run.out).unwrap()["results"].take()
}

fn listing() -> String {
    gametree("code --in rust").ok()
}

#[test]
fn a_listing_passes_and_is_told_that_this_is_no_proof() {
    let out = Folder::with(&[("mine.rs", &listing())]).gametree("check mine.rs").ok();
    assert_has(&out, "mine.rs: passed all ");
    assert_has(&out, "not a proof");
}

#[test]
fn a_marker_can_call_for_a_listing_but_not_write_one_or_run_one() {
    let note = |call: &str| format!("<!-- gametree {call} -->\n<!-- /gametree -->\n");
    let folder = Folder::with(&[
        ("code.md", &note("code --in rust")),
        ("write.md", &note("code -o a.py")),
        ("run.md", &note("check -- touch ran")),
    ]);
    folder.gametree("notes code.md").ok();
    assert_has(&folder.read("code.md"), &format!("```rust\n{}```\n", listing()));
    assert_has(&folder.gametree("notes write.md").refused(), "leave out -o");
    folder.gametree("notes run.md").refused();
    assert_eq!(folder.names(), ["code.md", "run.md", "write.md"]);
}

#[test]
fn a_wrong_answer_comes_with_best_play_and_the_mistakes_name() {
    let folder = Folder::with(&[("mine.rs", &listing().replace(">= 0", "> 0"))]);
    let result = &failed(folder.gametree("check mine.rs --json"))[0];
    let fields = ["file", "verdict", "row", "expected", "got", "mistakes"].map(|key| &result[key]);
    assert_eq!(json!(fields), json!(["mine.rs", "wrong", [0], true, false, ["tie-loses"]]));
    let docs = include_str!("../../docs/commands.md");
    let (_, table) = docs.split_once("with these keys for each solution").unwrap();
    let rows = table.lines().take_while(|line| !line.starts_with('#'));
    let first_cells = rows.filter_map(|line| line.split('|').nth(1));
    let documented: Vec<_> =
        first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(documented.len() > 10 && documented.iter().all(|key| result.get(key).is_some()));

    let folder = Folder::with(&[("mine.rs", "fn stone_game_vii(_: Vec<i32>) -> i32 { 1 }")]);
    assert_has(&folder.gametree("check mine.rs").out, "checked as leetcode-1690");
    assert_has(&folder.gametree("check mine.rs --judge leetcode-486").out, "--judge leetcode-1690");
    let expected = "\
mine.rs: wrong answer on [1,2]
  Expected 2, got 1.
  Best play:
    P1 takes 1 from the left of [1,2] and scores 2
    P2 takes 2 and scores 0
    P1 has 2 and P2 has 0: P1 wins by 2
  See why: gametree table 1,2 --game remainder --trace
";
    assert_eq!(folder.gametree("check mine.rs --judge leetcode-1690").out, expected);
}

#[test]
fn a_long_row_of_large_numbers_is_shrunk_and_a_near_match_names_nothing() {
    let loses_long_rows = listing().replace(">= 0", ">= 0 && n < 16");
    let result =
        &failed(Folder::with(&[("a.rs", &loses_long_rows)]).gametree("check a.rs --json"))[0];
    assert_eq!(result["row"], json!([0; 16].to_vec()));

    let nearly_tie_loses = listing().replace(">= 0", "> 0 && n < 20");
    let result =
        &failed(Folder::with(&[("a.rs", &nearly_tie_loses)]).gametree("check a.rs --json"))[0];
    assert_eq!((&result["row"], &result["mistakes"]), (&json!([0]), &json!([])));
}

#[test]
fn one_bad_file_spoils_no_other_and_nothing_in_the_marks_is_a_formula() {
    let formula = r#"fn predict_the_winner(_: Vec<i32>) -> &'static str { "=1+1\x1b[2J" }"#;
    let folder = Folder::with(&[
        ("=empty.py", ""),
        ("binary.cpp", "\x7fELF\0\0"),
        ("formula.rs", formula),
        ("good.rs", &listing()),
        ("essay.docx", "an essay"),
    ]);
    let run = folder.gametree("check =empty.py . -o marks.csv");
    assert_eq!((run.code, &*run.out), (Some(1), ""));
    assert_has(&run.err, "1 of 5 passed");
    assert_has(&run.err, "essay.docx");

    let mut sheet = csv::Reader::from_path(folder.path("marks.csv")).unwrap();
    let marks: Vec<_> = sheet.records().map(Result::unwrap).collect();
    let verdicts: Vec<_> = marks.iter().map(|mark| &mark[1]).collect();
    assert_eq!(verdicts, ["not-run", "not-run", "not-run", "wrong", "passed"]);
    assert_eq!((&marks[0][0], &marks[0][8]), ("'=empty.py", "The file is empty."));
    assert_has(&marks[2][8], "not text");
    assert_eq!(&marks[3][4], r"'=1+1\u{1b}[2J");
}

#[test]
fn any_language_gets_a_row_that_is_easy_to_trace() {
    let folder = Folder::with(&[("a.rs", "fn predict_the_winner(_: Vec<i32>) -> bool { true }")]);
    let result = &failed(folder.gametree("check a.rs --json"))[0];
    assert_eq!(json!([result["row"], result["easy_row"]]), json!([[0, 1, 0], [1, 4, 2]]));
    assert_eq!(result["mistakes"].as_array().unwrap().len(), 4);
    let out = folder.gametree("check a.rs").out;
    assert_has(&out, "See why: gametree table 1,4,2 --trace");
    assert!(!out.contains("winning-leaf"), "{out}");
    folder.gametree("check a.rs -o marks.csv");
    assert_has(&folder.read("marks.csv"), "\"always-true\"");
}

#[test]
fn a_wildcard_is_expanded_and_chinese_marks_open_in_excel() {
    let folder = Folder::with(&[("张三.py", ""), ("b.py", ""), ("c.rs", "")]);
    assert_has(&folder.gametree("check *.py -o marks.csv").err, "0 of 2 passed");
    assert!(folder.read("marks.csv").starts_with('\u{feff}'));
    assert_has(&folder.gametree("check *.go").refused(), "cannot read *.go");
}

#[test]
fn a_folder_is_held_to_the_judge_that_most_of_its_files_are_written_for() {
    let stone_game = "fn stone_game(_: Vec<i32>) -> bool { true }";
    let verdicts = |folder: &Folder, options: &str| {
        let results = failed(folder.gametree(&format!("check . --json {options}")));
        let results = results.as_array().unwrap().iter();
        json!(results.map(|it| [&it["judge"], &it["verdict"]]).collect::<Vec<_>>())
    };
    let folder = Folder::with(&[("a.rs", &listing()), ("b.rs", stone_game)]);
    let for_486 = json!([["leetcode-486", "passed"], ["leetcode-486", "not-run"]]);
    assert_eq!(verdicts(&folder, ""), for_486);
    std::fs::write(folder.path("c.rs"), stone_game).unwrap();
    let for_877 = ["not-run", "passed", "passed"].map(|verdict| ["leetcode-877", verdict]);
    assert_eq!(verdicts(&folder, ""), json!(for_877));
    assert_eq!(verdicts(&folder, "--judge leetcode-486")[2], for_486[1]);
}

#[test]
fn a_note_is_checked_by_its_last_solution_and_keeps_its_line_numbers() {
    let block = |language: &str, code: &str| format!("Text\n\n```{language}\n{code}\n```\n\n");
    let crash = "fn predict_the_winner(a: Vec<i32>) -> bool { a[1] > 0 }";
    let folder = Folder::with(&[
        ("a.md", &(block("rust", crash) + &block("Rust []", &listing()) + &block("rust", "dp[i]"))),
        ("b.md", &block("rs", crash)),
        ("c.md", &block("", crash)),
        ("d.ipynb", "{"),
        ("README.md", &block("python", "print(1)")),
    ]);
    let run = folder.gametree("check . c.md d.ipynb --json");
    assert_has(&run.err, "ignored ./README.md");
    let results = failed(run);
    let notes = json!(["The code block on line 9 was checked."]);
    assert_eq!((&results[0]["verdict"], &results[0]["notes"]), (&json!("passed"), &notes));
    assert_eq!((&results[1]["verdict"], &results[1]["line"]), (&json!("crashed"), &json!(4)));
    assert_has(results[2]["message"].as_str().unwrap(), "names no language");
    assert_has(results[3]["message"].as_str().unwrap(), "not a Jupyter notebook");
}

#[test]
fn an_unknown_judge_is_not_taken_for_another() {
    let message = gametree("check mine.py --judge leetcode-1141").refused();
    assert_has(&message, "leetcode-486, leetcode-877");
    assert!(!message.contains("similar"), "{message}");
}

#[test]
fn answers_count_towards_the_cap_on_output() {
    let wordy = r#"fn predict_the_winner(_: Vec<i32>) -> String { "x".repeat(200_000) }"#;
    let result = &failed(Folder::with(&[("a.rs", wordy)]).gametree("check a.rs --json"))[0];
    assert_eq!(result["verdict"], "wrong");
    assert!(result["rows"].as_u64().unwrap() < 4_000, "{result}");
}

#[test]
fn a_missing_toolchain_is_named() {
    let folder = Folder::with(&[("mine.go", "func predictTheWinner(nums []int) bool {}")]);
    let mut call = command("check mine.go");
    let run = feed(call.current_dir(folder.path("")).env("PATH", folder.path("")), b"");
    assert_has(&run.out, "Go needs `go`, which was not found");
}

#[test]
fn a_mistaken_call_is_refused_before_anything_runs() {
    let folder = Folder::with(&[("mine.txt", "text")]);
    for (call, fix) in [
        ("check", "such as mine.py"),
        ("check missing.py", "cannot read missing.py"),
        ("check .", "no source file"),
        ("check mine.txt -o mine.txt", "is the input file"),
        ("check mine.txt -o marks.xlsx", ".csv"),
        ("check mine.txt -o marks.csv --json", ".json"),
        ("check mine.txt --timeout 0", "above 0"),
        ("check mine.txt --memory 2", "from 32M"),
        ("check mine.txt --memory 2147483648", "to 1024G"),
        ("code --method magic", "recursion, cache, table, diagonals, array"),
    ] {
        assert_has(&folder.gametree(call).refused(), fix);
    }
}

/// Programs that misbehave, as shell scripts.
#[cfg(unix)]
mod unruly {
    use super::*;

    fn check(options: &str, script: &str) -> Value {
        let folder = Folder::with(&[("run.sh", script)]);
        failed(folder.gametree(&format!("check --json {options} -- sh run.sh")))[0].take()
    }

    #[test]
    fn each_gets_a_verdict() {
        assert_eq!(check("--timeout 0.2", "while :; do :; done")["verdict"], "timed-out");
        assert_has(check("--timeout 100", "yes")["message"].as_str().unwrap(), "64 MiB");
        let starved = check("", "read count; read row; read more || exit 3");
        assert_eq!((&starved["verdict"], &starved["row"]), (&json!("crashed"), &json!([0])));
    }

    #[test]
    fn a_command_reads_the_count_and_then_the_numbers() {
        let result =
            check("--judge atcoder-deque", "read count; read first rest; echo $((count * first))");
        assert_eq!(
            json!([result["row"], result["expected"], result["got"]]),
            json!([[1, 1], 0, 2])
        );
    }

    /// `cat` ends only once no process holds the pipe, so a survivor would get its word in.
    const LEAVES_A_CHILD: &str = "(sleep 20; echo survived >&3) &\n";

    #[test]
    fn a_child_that_is_left_running_is_ended() {
        let folder = Folder::with(&[("run.sh", &format!("{LEAVES_A_CHILD}exit 1"))]);
        let out = folder.shell("gametree check -- sh run.sh 3>&1 | cat").ok();
        assert_has(&out, "crashed on [0]");
        assert!(!out.contains("survived"));
    }

    #[test]
    fn ctrl_c_ends_the_run_and_its_children_and_leaves_no_files() {
        let folder = Folder::with(&[("run.sh", &format!("{LEAVES_A_CHILD}kill -INT $PPID; wait"))]);
        let script =
            "TMPDIR=$PWD gametree check --timeout 100 -o marks.csv -- sh run.sh 3>&1 | cat";
        let run = folder.shell(script);
        assert_has(&run.err, "interrupted");
        assert_eq!((&*run.out, folder.names()), ("", vec!["run.sh".to_owned()]));
    }

    #[test]
    fn names_and_output_cannot_command_the_terminal() {
        let folder =
            Folder::with(&[("\x1b[2J.py", ""), ("run.sh", r"printf '\033[2J' >&2; exit 1")]);
        for call in ["check .", "check -- sh run.sh"] {
            let out = folder.gametree(call).out;
            assert_has(&out, "\u{fffd}[2J");
        }
    }
}

#[test]
fn a_listing_is_in_the_language_of_its_file_unless_another_is_named() {
    let folder = Folder::with(&[]);
    for (arguments, language) in [
        ("Solution.java", "java"),
        ("a.CPP", "cpp"),
        ("a.go", "go"),
        ("a.rs", "rust"),
        ("a.ts", "typescript"),
        ("a.txt", "python"),
        ("b.java --in go", "go"),
    ] {
        folder.gametree(&format!("code -o {arguments}")).ok();
        let written = folder.read(arguments.split(' ').next().unwrap());
        assert_eq!(written, gametree(&format!("code --in {language}")).ok(), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn marks_that_cannot_be_written_are_refused_before_anything_runs() {
    let folder = Folder::with(&[]);
    std::fs::create_dir(folder.path("folder.csv")).unwrap();
    for output in ["missing/m.csv", "folder.csv"] {
        assert_has(
            &folder
                .gametree(&format!("check -o {output} -- touch {}", folder.path("ran").display()))
                .refused(),
            output,
        );
    }
    assert_eq!(folder.names(), ["folder.csv"]);
}

#[test]
fn a_function_of_one_number_is_checked_up_to_the_judges_limit() {
    let check = |code| Folder::with(&[("mine.rs", code)]).gametree("check mine.rs");
    assert_has(&check("fn can_win_nim(n: i32) -> bool { n % 4 != 0 }").ok(), " inputs");
    let expected = "\
mine.rs: wrong answer on n = 3
  It was checked as leetcode-292, based on the function's name.
  Expected true, got false.
  Best play:
    At n=3, P1 takes 3 stones
    P1 wins
  See why: gametree table 3 --game leetcode-292 --trace
";
    assert_eq!(check("fn can_win_nim(n: i32) -> bool { n % 3 != 0 }").out, expected);
    let rounded = check("fn can_win_nim(n: i32) -> bool { n as f32 % 4.0 != 0.0 }");
    assert_has(&rounded.out, "See the answer: gametree solve");
}

#[test]
fn a_problem_that_cannot_be_checked_yet_is_not_the_files_fault() {
    let two_lists = "fn stone_game_vi(a: Vec<i32>, b: Vec<i32>) -> i32 { 0 }";
    let folder = Folder::with(&[("vi.rs", two_lists), ("mine.rs", &listing())]);
    assert_has(&folder.gametree("check vi.rs").refused(), "cannot check leetcode-1686 yet");
    assert_has(
        &folder.gametree("check mine.rs --judge cses-nim").refused(),
        "cannot check cses-nim yet",
    );
    assert_has(
        &folder.gametree("check mine.rs vi.rs").out,
        "vi.rs: not run. gametree cannot check",
    );
}
