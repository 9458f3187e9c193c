use super::*;

#[track_caller]
fn assert_rows(text: &str, counted: bool, expected: &[&[i64]], notices: &[&str]) {
    let read = cases(text, counted).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(read.rows.iter().map(Row::numbers).collect::<Vec<_>>(), expected, "{text:?}");
    assert_eq!(read.notices.iter().map(|notice| notice.kind).collect::<Vec<_>>(), notices);
}

#[track_caller]
fn assert_refused(text: &str, counted: bool, kind: &str, line: usize) {
    let error = cases(text, counted).expect_err(text);
    let Remark { kind: found, location, .. } = error.remark();
    assert_eq!(
        (*found, location.as_ref().map(|location| location.line)),
        (kind, Some(line)),
        "{error}"
    );
    assert_ne!(error.remark().cause(crate::Lang::English), kind, "it has a message");
}

const TWO: &[&[i64]] = &[&[1, 5, 2], &[8, -4, 9, 7]];

#[test]
fn rows_come_one_to_a_line() {
    for text in [
        "1,5,2\n8,-4,9,7\n",
        "\u{feff}1 5 2\r\n\r\n8 -4 9 7",
        "1;5;2;;\r8;-4;9;7;\r;;;;\r",
        "a = [1, 5, 2]\n# the second\nb = [8, -4, 9, 7]\n",
        "{\"rows\":[[1,5,2],[8,-4,9,7]]}\n",
    ] {
        assert_rows(text, false, TWO, &[]);
    }
    assert_rows("Week 3\n1 5 2\n8 -4 9 7", false, TWO, &["input-skipped-line"]);
    let examples = "Input: a = [1,5,2]\nOutput: [0,1]\n\nInput: a = [8,-4,9,7]\nOutput: 3";
    assert_rows(examples, false, TWO, &["input-marked-only"]);
    assert_rows("1\n5\n7", false, &[&[1], &[5], &[7]], &[]);
    assert_rows("[2]\n[]\n4 4", false, &[&[2], &[], &[4, 4]], &[]);
    assert_rows("2 4 4\n1 9", false, &[&[2, 4, 4], &[1, 9]], &["input-maybe-count"]);
}

#[test]
fn a_judge_counts_each_case() {
    for body in ["3\n1 5 2\n4\n8 -4 9 7\n", "3 1 5 2\n4 8 -4 9 7\n", "3\n1 5\n2\n\n4\n8 -4\n9 7\n"]
    {
        for (before, after) in [("", ""), ("2\n\n", ""), ("", "0\n"), ("2\n", "0")] {
            assert_rows(&format!("{before}{body}{after}"), true, TWO, &[]);
        }
    }
    assert_rows("3 1 5 2 4 8 -4 9 7 0", true, TWO, &[]);
    assert_rows("1\n2\n1 5\n", true, &[&[1, 5]], &[]);
    assert_rows("2\n7 0\n", true, &[&[7, 0]], &[]);
}

#[test]
fn a_doubtful_file_is_refused_with_its_cause_and_line() {
    assert_refused("3\n1 5 2\n4\n8 -4 9 7\n", false, "input-row-or-count", 1);
    assert_refused("2\n1 5 2\n8 -4 9 7\n", false, "input-row-or-count", 1);
    assert_refused("7 7\n3\n1 5 2\n", false, "input-row-or-count", 2);
    assert_refused("2\n1\n5\n1\n7\n", true, "input-count-or-cases", 1);
    assert_refused("3\n1 5 2\n4\n8 -4 9\n", true, "input-bad-case", 3);
    assert_refused("3\n1 5 2 1\n4\n", true, "input-bad-case", 2);
    assert_refused("2\n7 5\n0\n2\n3 4\n", true, "input-bad-case", 3);
    assert_refused("0\n", true, "input-bad-case", 1);
    assert_refused("1 5\n2 x\n", false, "input-not-a-number", 2);
    assert_refused("1 5\n[2] [3]\n", false, "input-second-row", 2);
    assert_refused("\n", false, "input-no-numbers", 1);
    assert_refused("[]", true, "input-no-numbers", 1);
}

#[test]
fn a_file_has_up_to_a_hundred_thousand_cases() {
    for (line, counted) in [("4 7\n", false), ("2 4 7\n", true)] {
        assert_eq!(cases(&line.repeat(100_000), counted).unwrap().rows.len(), 100_000);
        assert_refused(&line.repeat(100_001), counted, "input-too-many-cases", 100_001);
    }
}
