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
    assert_eq!(rows("--students 3"), [[1, 1, 5, 3], [5, 8, 3, 1], [3, 8, 5, 2]]);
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
    for arguments in ["--students 5", "--students 5 --game leaves", "--students 5 --game front"] {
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
    for definition in ["diff is", "The final difference is", "nums[i] is", "dp[i][j] is"] {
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
        ("--game nim", "only for ends, front, remainder, leaves"),
        ("--game leaves --length 4", "length"),
        ("--game leaves --branching 3", "--branching 3,2,2"),
        ("--game leaves --branching 9,9,9", "limit of 27"),
        ("--cut strict", "--game leaves"),
        ("1000,2000,3000,4000,5000", "no room to write"),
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
    assert_has(&folder.gametree("worksheet --game leaves -o bank.gift").err, advice);
    assert_eq!(folder.gametree(&format!("worksheet --game leaves {advice}")).err, "");
    assert_eq!(folder.read("bank.gift"), folder.read("bank.txt"));
}

/// For each tree in a key, how many leaves alpha-beta never reads and how many cuts it makes.
fn pruning(options: &str) -> Vec<(u64, u64)> {
    let folder = Folder::with(&[]);
    folder.gametree(&format!("worksheet --game leaves {options} -o a.html --key key.csv")).ok();
    let key = folder.read("key.csv");
    let lines = key.lines().filter(|line| line.contains("leaves never read"));
    let of_tree = |line: &str| {
        let tree = line.split('"').find(|field| field.starts_with('[')).unwrap();
        let work = gametree(&format!("explain {tree} --game leaves --json")).json()["work"].clone();
        let count = |method: &str, what: &str| work[method][what].as_u64().unwrap();
        (count("minimax", "leaves") - count("alphabeta", "leaves"), count("alphabeta", "cuts"))
    };
    lines.map(of_tree).collect()
}

#[test]
fn a_fair_class_has_as_many_cuts_on_every_sheet() {
    let kinds = |options| std::collections::BTreeSet::from_iter(pruning(options)).len();
    assert_eq!(pruning("--students 30 --fair").len(), 30);
    assert_eq!(kinds("--students 30 --fair"), 1);
    assert_eq!(kinds("--students 8 --fair --branching 3,3,3"), 1);
    assert!(kinds("--students 30") > 3);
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
        gametree("worksheet --game leaves --branching 3,3,3 --students 30 --format gift").ok();
    let sizes = bank.split("$CATEGORY").skip(1).map(|category| {
        let asked = category.split("<strong>").skip(1).map(|rest| rest.split('<').next().unwrap());
        let asked: Vec<_> = asked.collect();
        assert!(asked.iter().all(|question| *question == asked[0]), "{asked:?}");
        asked.len()
    });
    assert!(sizes.min().unwrap() < 30, "no sheet leaves a question out");
}

#[test]
fn a_sheet_says_whose_score_it_wants_and_asks_for_no_second_best_among_equals() {
    let sheet = Folder::with(&[]).gametree("worksheet 1,5,1 -o - --key key.html").ok();
    assert_has(&sheet, "this turn’s score");
    assert!(!sheet.contains("second-best"));
}
