//! Rows as people bring them, and what must be refused.

use gametree::Row;
use serde_json::json;

use crate::support::{assert_has, gametree, piped};

const FAMOUS: [i64; 4] = [1, 5, 233, 7];

#[track_caller]
fn assert_reads(bytes: impl AsRef<[u8]>, flags: &str, row: &[i64], notice: &str) {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let run = piped(&format!("explain --json --file - {flags}"), bytes);
    assert!(
        run.err.contains(notice) && run.err.is_empty() == notice.is_empty(),
        "{shown:?}: {}",
        run.err
    );
    assert_eq!(run.json()["row"], json!(row), "{shown:?}");
}

#[test]
fn separators_brackets_and_spellings() {
    for text in [
        "1 5 233 7",
        "1,5,233,7",
        "[1, 5, 233, 7]",
        "{1,5,233,7}",
        "(1, 5, 233, 7)",
        "[1,5, 233,7,]",
        "1;5;233;7",
        "1\t5\t233\t7\r\n",
        "\n1\n5\n233\n7\n\n",
        "1\r5\r233\r7\r",
        r#""1","5","233","7""#,
        "[\n  1, 5,\n  233, 7\n]",
        "［１，５，２３３，７］",
        "【1，5，233，7】",
        "1、5、233、7",
        "\u{feff}1,5,233,7",
        "1\u{a0}5\u{a0}233\u{a0}7",
        "1\u{3000}5\u{3000}233\u{3000}7",
        "1.0, 5.0, 233.0, 7.0",
        "| 1 | 5 | 233 | 7 |",
        "[[1, 5, 233, 7]]",
        "1.000e+00\n5E+00\n2.330e+02\n7.000e+00\n",
        "1,5,233,7,,,\r\n,,,,,,\r\n",
        ",,\n,1,\n,5,\n,233,\n,7,\n,,\n",
    ] {
        assert_reads(text, "", &FAMOUS, "");
    }
    assert_reads("-3,5,-2", "", &[-3, 5, -2], "");
    assert_reads("−3 +5 −2", "", &[-3, 5, -2], "");
    assert_reads("[]", "", &[], "");
    assert_reads("4 3 2 10 4", "", &[4, 3, 2, 10, 4], "");
}

#[test]
fn an_assignment_in_any_language() {
    for text in [
        "nums = [1,5,233,7]",
        "Input: nums = [1,5,233,7]",
        "输入：nums = [1,5,233,7]",
        "int[] p = new int[] {1,5,233,7};",
        "int a2[4] = {1, 5, 233, 7};",
        "let row1: [i32; 4] = [1, 5, 233, 7];",
        "let v = vec![1, 5, 233, 7];",
        "std::vector<int64_t> v{1, 5, 233, 7};",
        "p1 := []int{1, 5, 233, 7}",
        "x <- c(1, 5, 233, 7)",
        "a = np.array([1, 5, 233, 7])  # the 2nd example",
        "val xs = listOf(1L, 5L, 233L, 7L)",
        r#"{"nums": [1, 5, 233, 7]}"#,
    ] {
        assert_reads(text, "", &FAMOUS, "");
    }
}

#[test]
fn titles_and_headers_are_skipped_with_a_notice() {
    assert_reads("value\n1\n5\n233\n7\n", "", &FAMOUS, "line 1 was ignored");
    assert_reads("Homework 3\n1\n5\n233\n7", "", &FAMOUS, "line 1 was ignored");
    assert_reads("Homework 3\n\n1, 5, 233, 7\n", "", &FAMOUS, "line 1 was ignored");
    assert_reads("Week 2,,,\na1,a2,a3,a4\n1,5,233,7\n", "", &FAMOUS, "lines 1 to 2 were ignored");
    assert_reads("Input: nums = [1,5,233,7]\nOutput: true\n", "", &FAMOUS, "line 2 was ignored");
}

#[test]
fn a_judges_leading_count() {
    assert_reads("4\n1 5 233 7\n", "", &FAMOUS, "the 4 was read as a count");
    assert_reads("6\n4 7 2 9\n5 2\n", "", &[4, 7, 2, 9, 5, 2], "the 6 was read as a count");
    assert_reads("3\n1\n5\n2\n", "", &[3, 1, 5, 2], "could be a count; --counted");
    assert_reads("4 3 2 10 4", "--counted", &[3, 2, 10, 4], "the 4 was read as a count");
}

#[test]
fn the_line_marked_as_the_input_wins() {
    let example = "Input: stones = [1,5,233,7]\nOutput: 6\n- Ann drops the 7, so stones = [1,5,233].\n\
                   - Bo drops the 1, so stones = [5,233].";
    for label in ["Input: ", "input:", "**Input:** ", "输入：", "輸入："] {
        for mark in ["", "# ", "#", "//", "/// ", " * ", "-- ", "> "] {
            let lines = example.lines().map(|line| format!("{mark}{line}\n"));
            let text = lines.collect::<String>().replace("Input: ", label);
            assert_reads(text, "", &FAMOUS, "lines 2 to 4 were ignored");
        }
    }
    for (text, notice) in [
        ("486. Predict the Winner\nInput: nums = [1,5,233,7]", "line 1 was ignored"),
        (
            "Try [2,3] first.\nThen b = [4,4]\nInput: 1 5 233 7\nOutput: true",
            "lines 1 to 2 were ignored",
        ),
        ("Input: nums = [1, 5,\n  233, 7]\nOutput: [0, 1]", "line 3 was ignored"),
        ("/* Input: [1,5,233,7] */", ""),
    ] {
        assert_reads(text, "", &FAMOUS, notice);
    }
    assert_reads("Input: n = 4\nOutput: 1", "", &[4], "line 2 was ignored");
}

#[test]
fn a_label_without_a_list_is_only_a_title() {
    for title in ["Input:", "Input: 4"] {
        assert_reads(format!("{title}\nnums = [1,5,233,7]"), "", &FAMOUS, "ignored");
    }
    for comment in [
        "# Input: n (1 <= n <= 20)",
        "// Input: an array a[] of scores",
        "# Input: [1,5,2]\n# Input: [2,2]",
    ] {
        assert_reads(format!("{comment}\nnums = [1,5,233,7]"), "", &FAMOUS, "");
    }
}

#[test]
fn only_a_literal_pair_of_brackets_is_the_empty_row() {
    for mark in ["//", "// ", "# "] {
        assert_reads(format!("{mark}nums = [1,5,233,7]\n"), "", &FAMOUS, "");
    }
    assert_reads("nums = []", "", &[], "");
    for text in ["// [see the book\n", "// a[i] is a score", "int a[]", "// nothing"] {
        piped("solve --file -", text).refused();
    }
}

#[test]
fn a_lone_number_is_read_only_if_it_has_no_rival() {
    assert_reads("Week: 3\npile = 7", "", &[7], "line 1 was ignored");
    assert_reads("# like [1,2]\npile = 7", "", &[7], "");
    for text in ["n = 7\nk = 2", "a: 1\nb: 5\nc: 233"] {
        assert_has(&piped("solve --file -", text).refused(), "more than one row");
    }
}

#[test]
fn one_column_of_numbers_beside_text() {
    for (text, column) in [
        ("name,score\nAnn,1\nBo,5\nCy,233\nDi,7\n", 2),
        ("1;Ann\r\n5;Bo\r\n233;Cy, Jr.\r\n7;\r\n", 1),
        ("Week 2,,\n,name,score\n,\"Lee, Ann\",\"1\"\n,Bo 2,5\n,Cy,233\n,Di,7.0\n,,\n", 3),
        ("A; B,1\nBo,5\nCy,233\nDi,7", 2),
        ("2026-03-01\t1\n2026-03-02\t5\n2026-03-03\t233\n2026-03-04\t7", 2),
        ("| 姓名 | 分数 |\n|---|---|\n| 甲 | 1 |\n| 乙 | 5 |\n| 丙 | 233 |\n| 丁 | 7 |", 3),
    ] {
        assert_reads(text, "", &FAMOUS, &format!("read from column {column}"));
    }
    for (text, cause) in [
        ("id,name,score\n1,Ann,4\n2,Bo,5\n", "a table, not one row"),
        ("1,Ann,0.5\n2,Bo,1.5\n", "a table, not one row"),
        ("Ann,4\nBo,5\nCy,1,200\n", "a table, not one row"),
        ("Ann,4\nBo,5\nCy,\"1,200\"\n", "`1,200` is not a number"),
        ("Ann,4\nBo,absent\nCy,5\n", "`absent` is not a number"),
        ("name,score\nAnn,absent\nBo,4\nCy,5\n", "is `absent` a title"),
        ("Ann,#N/A\nBo,4\nCy,5\n", "is `#N/A` a title"),
        ("Ann,4\n\"Bo\nLee\",5\nCy,6\n", "keep each cell on one line"),
        ("Ann,4\nBo,5\nTotal,9\n", "a sum, or part of the row"),
    ] {
        assert_has(&piped("solve --file -", text).refused(), cause);
    }
}

#[test]
fn an_empty_cell_in_a_column_gets_a_notice() {
    for text in [
        "1\n5\n\n233\n7\n",
        "1\r\n5\r\n233\r\n\"\"\r\n7",
        ",1,\n,,\n,5,\n,233,\n,7,",
        "a,1\nb,5\nc,\nd,233\ne,7",
    ] {
        assert_reads(text, "", &FAMOUS, "an empty cell between numbers");
    }
    let run = piped("solve --file - --json", format!("{0}\n{0}", "12\n".repeat(500)));
    assert_has(&run.err, "an empty cell between numbers");
    assert_eq!(run.json()["count"], 1000);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_of_zero_bytes_is_refused_without_being_searched() {
    let folder = crate::support::Folder::with(&[]);
    std::fs::File::create(folder.path("zeros")).unwrap().set_len(256 << 20).unwrap();
    let run = folder.shell("ulimit -v 409600; ulimit -t 5; gametree solve --file zeros");
    assert_has(&run.refused(), "this is not text");
}

#[test]
fn utf_16_as_powershell_writes_it() {
    let units = || "\u{feff}1,5,233,7\r\n".encode_utf16();
    assert_reads(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "", &FAMOUS, "");
    assert_reads(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), "", &FAMOUS, "");
    let unmarked: Vec<_> = units().skip(1).flat_map(u16::to_le_bytes).collect();
    assert_has(&piped("solve --file -", unmarked).refused(), "save the row as UTF-8");
}

#[test]
fn each_refusal_names_its_cause() {
    for (text, cause) in [
        ("", "no numbers; write [] for the empty row"),
        ("1,x,3", "`x` is not a number"),
        ("1,,3", "a number is missing"),
        ("1.5 2", "only whole numbers"),
        ("1,5;2,5", "1.5 with a decimal comma, or the numbers 1 and 5"),
        ("1,000 2,500", "1000 with a thousands separator, or the two numbers 1 and 0"),
        ("1 200, 7", "1200 with thousands separators, or the numbers 1 and 200"),
        ("\"1,200\"\n\"7\"\n", "1200"),
        ("1.000 2", "1 or 1000"),
        ("1.2E+11", "exponent"),
        ("1.25e1", "exponent"),
        ("NaN\n5\n7", "is `NaN` a title, or the first number"),
        ("value\n#DIV/0!\n5", "is `#DIV/0!` a title"),
        ("value\nabout 1\n5", "is `about 1` a title"),
        ("1 5 2²", "`²` is not a digit"),
        ("3-5", "one number or two"),
        ("[1,5,2", "not closed"),
        ("[1,5],[2,3]", "more than one row"),
        ("# a = [1,5,2]\n# so a = [5,2]", "more than one row"),
        ("Input: [1,5,2]\nOutput: false\nInput: [1,5]", "more than one row"),
        ("//输入：[1,5,2]\n//输入：[1,5]", "more than one row"),
        ("Input: 1 5\n233 7", "a table, not one row"),
        ("Input: [1,5] * 3", "follows the row"),
        ("Input: a = [1,5], k = 3\nSo b = [5,7]", "`k = 3` follows the row"),
        ("[[3,12],[2,4]]", "--game leaves"),
        ("[3,[2,4]]", "--game leaves"),
        ("[[3,12],\n 4]", "--game leaves"),
        ("Input: tree = [[3,12],[2,4]]", "--game leaves"),
        ("2\n\n3\n1 5 2\n\n2\n8 4\n", "file of several test cases, not one row"),
        ("3\n1 5 2\n2\n8 4\n0\n", "--cases --counted"),
        ("3\n1 5 2\n0\n", "--cases --counted"),
        ("1,5,2\n7,8,9\n", "a table, not one row"),
        ("5\n1 5 233 7\n", "the count is 5, but 4 numbers follow"),
        ("range(1, 5)", "may change what the numbers mean"),
        ("vec![0; 4]", "0 repeated 4 times"),
        ("99999999999999999999", "too large"),
        ("9223372036854775807 1", "scores would exceed the limit"),
    ] {
        assert_has(&piped("solve --file -", text).refused(), cause);
    }
}

#[test]
fn an_error_points_at_its_place_in_a_short_excerpt() {
    let message = |text: &str| text.parse::<Row>().unwrap_err().to_string();
    assert_eq!(message("1,x,3"), "`x` is not a number\n  at line 1, column 3:\n    1,x,3\n      ^");
    let long = message(&format!("{0}x,{0}", "1,".repeat(10_000)));
    assert!(long.contains("column 20001") && long.len() < 200, "{long}");
}

#[test]
fn a_negative_first_number_is_not_a_flag() {
    for row in ["-3,5,-2", "-3 5 -2"] {
        assert_eq!(gametree(&format!("solve {row} --json")).json()["difference"], -10);
    }
    assert_has(&gametree("solve -3,5 --jsno").refused(), "similar argument exists: '--json'");
}
