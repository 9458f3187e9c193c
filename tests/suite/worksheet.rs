//! `gametree worksheet`. `practice.rs` checks the answers, and `tests/readers/` prints the pages.

use std::collections::HashSet;

use crate::oracle::Kind::Ends;
use crate::practice::key;
use crate::support::{Folder, assert_has, gametree};

/// The pages of the sheets, and of the key.
fn pages(arguments: &str) -> [Vec<String>; 2] {
    let folder = Folder::with(&[]);
    folder.gametree(&format!("worksheet {arguments} -o sheets.html --key key.html")).ok();
    ["sheets.html", "key.html"]
        .map(|name| folder.read(name).split("<section").skip(1).map(String::from).collect())
}

/// Why no sheets were made. No file may be left behind.
fn refusal(arguments: &str) -> String {
    let folder = Folder::with(&[]);
    let files = if arguments.contains("-o ") { "" } else { "-o a.html --key b.html" };
    let message = folder.gametree(&format!("worksheet {arguments} {files}")).refused();
    assert!(folder.names().is_empty());
    message
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

fn numbers(texts: Vec<&str>) -> Vec<i64> {
    texts.into_iter().filter_map(|text| text.replace('−', "-").parse().ok()).collect()
}

fn row(page: &str) -> Vec<i64> {
    numbers(between(between(page, "<ol", "</ol>")[0], "<li>", "</li>"))
}

fn rows(arguments: &str) -> Vec<Vec<i64>> {
    pages(arguments)[0].iter().map(|page| row(page)).collect()
}

#[test]
fn seeds_give_the_rows_that_the_first_release_gave() {
    assert_eq!(rows("--students 3 --seed 0"), [[1, 1, 5, 3], [5, 8, 3, 1], [3, 8, 5, 2]]);
    assert_eq!(rows("--students 2 --seed 7"), [[4, 5, 9, 6], [5, 7, 5, 4]]);
    assert_eq!(rows("--students 2 --seed 1 --length 5"), [[5, 2, 5, 9, 6], [2, 1, 4, 9, 5]]);
    assert_eq!(rows("--students 101 --seed 2")[99..], [[7, 8, 19, 14], [2, 1, 18, 13]]);
}

#[test]
fn each_student_gets_another_row_with_the_same_trap() {
    let [sheets, key] = pages("--students 30 --seed 3");
    let rows: Vec<_> = sheets.iter().map(|page| row(page)).collect();
    assert_eq!(rows.iter().collect::<HashSet<_>>().len(), 30);
    assert_eq!(rows, key.iter().map(|page| row(page)).collect::<Vec<_>>());
    assert!(rows.iter().all(|row| Ends.value(row) > 0 && Ends.greedy_result(row) < 0));
}

#[test]
fn the_printed_key_has_the_spreadsheets_numbers() {
    for arguments in ["ends", "leaves", "front"] {
        let arguments = &format!("--students 5 --seed 0 --game {arguments}");
        for (page, sheet) in pages(arguments)[1].iter().zip(key(arguments)) {
            let answers = sheet.iter().flat_map(|task| task.answers.values());
            let mut expected = numbers(answers.map(String::as_str).collect());
            let mut printed = numbers(between(page, "<b>", "</b>"));
            expected.sort_unstable();
            printed.sort_unstable();
            assert_eq!(printed, expected);
        }
    }
}

#[test]
fn the_key_puts_each_answer_in_its_place() {
    let page = &pages("1,5,2")[1][0];
    let tasks: Vec<_> = page.split("class=\"task ").skip(1).collect();
    let answers = |task: usize| numbers(between(tasks[task], "<b>", "</b>"));
    assert_eq!(answers(0), [2, 5, 1, 2, -3, -2]);
    // Level by level: each node's diff, and then its final difference.
    let levels: [&[i64]; 4] =
        [&[-2], &[1, -2, 2, -2], &[-4, -2, -1, 4, 1, 6, -3, -2], &[-2, 4, 6, -2]];
    assert_eq!(answers(1), levels.concat());
    assert_eq!(answers(2), [4, -2, 3]);
}

#[test]
fn the_sheets_source_holds_no_answers() {
    for lang in ["en", "zh-Hans", "zh-Hant"] {
        let [sheets, key] = pages(&format!("1111,5555,91234,7777 --students 2 --lang {lang}"));
        assert_eq!([row(&sheets[0]), row(&sheets[1])], [[1111, 5555, 91234, 7777]; 2]);
        for answer in ["79013", "85679", "158026", "class=\"best", "☒"] {
            assert_has(&key[0], answer);
            assert!(!sheets[0].contains(answer), "{answer}");
        }
    }
}

#[test]
fn a_sheet_looks_the_same_wherever_its_cuts_are() {
    let blind = |tree: &str| {
        let page = &pages(&format!("--game leaves {tree}"))[0][0];
        page.replace(|c: char| c.is_ascii_digit(), "")
    };
    // One skips a leaf, and the other a whole node.
    assert_eq!(blind("[[[1,2],[3,4]],[[5,6],[1,2]]]"), blind("[[[5,6],[1,3]],[[1,2],[7,8]]]"));
}

#[test]
fn a_sheet_defines_its_symbols() {
    let page = &pages("")[0][0];
    for definition in ["diff is", "The minimax value is", "nums[i] is", "dp[i][j] is"] {
        assert_has(page, definition);
    }
    assert_has(&pages("--game leaves")[0][0], "α is");
}

#[test]
fn the_key_says_which_of_two_equal_ends() {
    assert_has(&pages("3,9,1,3")[1][0], "☒ <b>the 3 on the right</b>");
}

#[test]
fn long_names_are_given_once() {
    let name = "Wolfeschlegelsteinhausenbergerdorff";
    assert_eq!(pages(&format!("--players {name},Bob"))[0][0].matches(name).count(), 1);
    assert_has(&pages("--players Ann,Bob")[0][0], "What should Ann take first?");
}

#[test]
fn no_name_or_title_becomes_a_formula() {
    for title in ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "=a\",\"=b;=c"] {
        let folder = Folder::with(&[]);
        let voice = format!("--title '{title}' --players '=A1,@B2' --lang zh");
        folder.gametree(&format!("worksheet {voice} -o sheets.html --key key.csv")).ok();
        let text = folder.read("key.csv");
        assert_has(&text, "\"'=A1 ");
        for line in csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap) {
            assert_eq!(line[0], format!("'{title}"));
            let mut texts = line.iter().filter(|cell| cell.parse::<i64>().is_err());
            assert!(!texts.any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{line:?}");
        }
    }
}

#[test]
fn a_bank_needs_no_key_and_asks_nothing_twice() {
    let bank =
        |students| gametree(&format!("worksheet 1,5,233,7 --format gift --students {students}"));
    assert_eq!(bank(3).ok(), bank(1).ok());
}

#[test]
fn the_key_cannot_replace_the_sheets() {
    for files in ["-o a.html --key ./a.html", "-o Sheet.html --key sheet.html", "-o - --key -"] {
        assert_has(&refusal(files), "different files");
    }
}

#[test]
fn what_makes_no_sheet_is_refused_with_the_way_out() {
    let long_title = format!("--title {}", "W".repeat(200));
    for (arguments, advice) in [
        ("--length 0", "from 4 to the limit of 5"),
        ("--length 3", "from 4 to the limit of 5"),
        ("--game front --length 9", "from 6 to the limit of 8"),
        ("--game front --take 1", "from 2 to the limit of 4"),
        ("--students 0", "from 1 to the limit of 500"),
        ("--game nim", "only for ends, leaves, payoffs, front, remainder"),
        ("--game leaves --length 4", "length"),
        ("--game leaves --branching 3", "--branching 3,2,2"),
        ("--game leaves --branching 9,9,9", "limit of 27"),
        ("--cut strict", "--game leaves"),
        ("--game leaves [x] --format gift -o a.txt", "would be empty"),
        ("1000,2000,3000,4000,5000", "too little space"),
        (&long_title, "shorten it"),
        ("--game leaves [[1.0005,2],[0,3]] --format text2qti -o a.txt", "3 decimal places"),
        ("-o a.html", "--key key.html"),
        ("-o a.html --key b.xlsx", ".csv"),
    ] {
        assert_has(&refusal(arguments), advice);
    }
}

#[test]
fn a_bank_for_moodle_is_steered_to_a_name_that_moodle_takes() {
    let folder = Folder::with(&[]);
    let advice = "--format gift -o bank.txt";
    assert_has(&folder.gametree("worksheet --game leaves -o bank.txt").refused(), advice);
    assert_has(&folder.gametree("worksheet --game leaves --seed 1 -o bank.gift").err, advice);
    assert_eq!(folder.gametree(&format!("worksheet --game leaves --seed 1 {advice}")).err, "");
    assert_eq!(folder.read("bank.gift"), folder.read("bank.txt"));
}

/// For each tree in a key, how many leaves alpha-beta never reads and how many cuts it makes.
fn pruning(options: &str) -> Vec<(u64, u64)> {
    let folder = Folder::with(&[]);
    folder.gametree(&format!("worksheet --game leaves {options} -o a.html --key key.csv")).ok();
    let key = folder.read("key.csv");
    let lines = key.lines().filter(|line| line.contains("pruned leaves"));
    let of_tree = |line: &str| {
        let tree = line.split('"').find(|field| field.starts_with('[')).unwrap();
        let work = gametree(&format!("explain {tree} --game leaves --json")).json()["work"].clone();
        let count = |method: &str, what: &str| work[method][what].as_u64().unwrap();
        (count("minimax", "leaves") - count("alphabeta", "leaves"), count("alphabeta", "cuts"))
    };
    lines.map(of_tree).collect()
}

#[test]
fn every_tree_of_a_class_has_as_many_cutoffs_and_pruned_leaves() {
    for options in ["--seed 0", "--seed 1", "--seed 2 --branching 3,3,3"] {
        let all = pruning(&format!("--students 30 {options}"));
        assert_eq!((all.len(), HashSet::<_>::from_iter(all).len()), (30, 1), "{options}");
    }
}

/// The first capture of a pattern at each match, sorted.
fn sorted_matches(pattern: &str, input: &serde_json::Value) -> Vec<String> {
    let (pattern, text) = (regex_lite::Regex::new(pattern).unwrap(), input.to_string());
    let mut found: Vec<_> = pattern.captures_iter(&text).map(|it| it[1].to_owned()).collect();
    found.sort();
    found
}

#[test]
fn every_task_has_one_size_throughout_a_class_and_no_answer_that_most_sheets_share() {
    let trees = ["leaves", "leaves --task expectimax", "leaves --task unknown"];
    for game in ["ends", "front", "remainder"].into_iter().chain(trees) {
        for seed in 0..3 {
            let sheets = key(&format!("--students 30 --game {game} --seed {seed}"));
            for number in 0..sheets[0].len() {
                let tasks = || sheets.iter().map(|sheet| &sheet[number]);
                // Brackets and commas give a shape, and denominators the work of an average.
                let sizes = tasks().map(|task| sorted_matches(r"([\[,]|/\d+)", &task.input));
                assert_eq!(sizes.collect::<HashSet<_>>().len(), 1, "{game} {seed} {number}");

                for question in sheets[0][number].answers.keys() {
                    let answers = tasks().filter_map(|task| task.answers.get(question));
                    // The marks count, and not the numbers on the marked leaves.
                    let answers = answers.map(|answer| match answer.starts_with("leaf") {
                        true => between(answer, "leaf ", " ").join(","),
                        false => answer.clone(),
                    });
                    let mut answers: Vec<_> = answers.filter(|it| !it.is_empty()).collect();
                    answers.sort();
                    let most = answers.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0);
                    // By the rules, nothing remains for the last move to score.
                    let is_constant = (game, &question[..]) == ("remainder", "score on turn 4");
                    assert!(most <= 15 || is_constant, "{game} {seed} {question}: {answers:?}");
                }
            }
        }
    }
}

#[test]
fn each_run_draws_a_seed_that_only_the_key_shows_and_that_makes_the_same_files_again() {
    let folder = Folder::with(&[]);
    let exam = "worksheet --title 'Final exam' --students 3 -o a.html";
    let drawn = || {
        let notice = folder.gametree(&format!("{exam} --key key.html")).err;
        let seed = between(&notice, "--seed ", " ")[0].to_owned();
        (seed, folder.read("a.html"), folder.read("key.html"))
    };
    let (seed, sheets, key) = drawn();
    assert_ne!(drawn().1, sheets);
    assert_eq!(key.matches(&format!("--seed {seed}<")).count(), 3);
    assert!(!sheets.contains("seed"));

    assert_eq!(folder.gametree(&format!("{exam} --key key.html --seed {seed}")).err, "");
    assert_eq!([folder.read("a.html"), folder.read("key.html")], [sheets, key]);
    folder.gametree(&format!("{exam} --key key.csv --seed {seed}")).ok();
    assert!(folder.read("key.csv").trim_end().ends_with(&format!(",{seed}")));
    for format in ["gift", "text2qti"] {
        assert_has(
            &gametree(&format!("worksheet --format {format} --seed 77")).ok(),
            "--seed 77\n",
        );
    }
    assert_eq!(gametree("worksheet 1,5,2 --format gift").err, "");
}

#[test]
fn a_bank_is_never_empty_and_asks_for_no_fraction_or_infinity() {
    for (tree, answer) in [
        ("[[[[1,2],3],4],5]", "=3:0"),
        ("[chance(1,2),chance(0,1)]", "=1.5:0"),
        ("[[3,12,8],[5,x,9]]", "=5:0"),
    ] {
        let bank = gametree(&format!("worksheet {tree} --game leaves --format gift")).ok();
        assert_has(&bank, answer);
        assert!(!bank.contains("7/3") && !bank.contains("Write inf"), "{bank}");
        assert_eq!(bank.contains("write it as a decimal"), tree.contains("chance"));
    }
}

#[test]
fn a_sheet_says_how_to_write_a_fraction_or_an_infinity_and_is_named_after_its_task() {
    for (arguments, title, instruction) in [
        ("--task unknown", "An unknown leaf", "Write inf"),
        ("[[3,12,8],[5,x,9]]", "An unknown leaf", "Write inf"),
        ("--task expectimax", "Expectimax", "such as 7/3"),
    ] {
        let page = &pages(&format!("--game leaves {arguments}"))[0][0];
        assert_eq!(between(page, "<h1>", "</h1>"), [title]);
        assert_has(page, instruction);
    }
}

#[test]
fn a_deep_textbook_tree_and_one_without_a_cut_have_sheets() {
    assert_eq!(
        pruning("[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]"),
        [(5, 3)]
    );
    assert_eq!(pruning("[[1,2],[3,4]]"), [(0, 0)]);
}

#[test]
fn each_category_of_a_bank_holds_one_kind_of_question() {
    let bank =
        gametree("worksheet --game leaves --branching 3,3,3 --students 30 --seed 0 --format gift")
            .ok();
    let sizes = bank.split("$CATEGORY").skip(1).map(|category| {
        let asked = category.split("<strong>").skip(1).map(|rest| rest.split('<').next().unwrap());
        let asked: Vec<_> = asked.collect();
        assert!(asked.iter().all(|question| *question == asked[0]), "{asked:?}");
        asked.len()
    });
    assert_eq!(HashSet::from_iter(sizes), HashSet::from([30]));
}

#[test]
fn a_sheet_says_whose_score_it_wants_and_asks_for_no_second_best_among_equals() {
    let sheet = Folder::with(&[]).gametree("worksheet 1,5,1 -o - --key key.html").ok();
    assert_has(&sheet, "this turn’s score");
    assert!(!sheet.contains("second-best"));
}
