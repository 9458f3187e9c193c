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
        "1\n5\n\n233\n7\n",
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
    assert_reads("value\n1\n5\n233\n7\n", "", &FAMOUS, "line 1 was skipped");
    assert_reads("Homework 3\n1\n5\n233\n7", "", &FAMOUS, "line 1 was skipped");
    assert_reads("Homework 3\n\n1, 5, 233, 7\n", "", &FAMOUS, "line 1 was skipped");
    assert_reads("Week 2,,,\na1,a2,a3,a4\n1,5,233,7\n", "", &FAMOUS, "lines 1 to 2 were skipped");
    assert_reads("Input: nums = [1,5,233,7]\nOutput: true\n", "", &FAMOUS, "line 2 was skipped");
}

#[test]
fn a_judges_leading_count() {
    assert_reads("4\n1 5 233 7\n", "", &FAMOUS, "the 4 was read as a count");
    assert_reads("6\n4 7 2 9\n5 2\n", "", &[4, 7, 2, 9, 5, 2], "the 6 was read as a count");
    assert_reads("3\n1\n5\n2\n", "", &[3, 1, 5, 2], "could be a count; --counted");
    assert_reads("4 3 2 10 4", "--counted", &[3, 2, 10, 4], "the 4 was read as a count");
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
        ("1,,3", "an empty place"),
        ("1.5 2", "whole numbers only"),
        ("1,5;2,5", "1.5 with a decimal comma, or the numbers 1 and 5"),
        ("1,000 2,500", "1000 with a thousands mark, or the two numbers 1 and 0"),
        ("1 200, 7", "1200 with thousands marks, or the numbers 1 and 200"),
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
        ("1,5,2\n7,8,9\n", "a table, not one row"),
        ("5\n1 5 233 7\n", "the count says 5 and 4 numbers follow"),
        ("range(1, 5)", "may change what the numbers mean"),
        ("vec![0; 4]", "0 repeated 4 times"),
        ("99999999999999999999", "too large"),
        ("9223372036854775807 1", "scores would pass the limit"),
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
