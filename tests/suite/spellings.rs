//! Properties of the grammar.

use gametree::Row;
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle::rows;
use crate::support::seeded;

const SEPARATORS: &[&str] =
    &[",", ", ", " ", "  ", ";", "; ", "\t", "，", "、", " | ", "\u{a0}", "\u{3000}"];
const BRACKETS: &[(&str, &str)] = &[
    ("[", "]"),
    ("{", "}"),
    ("(", ")"),
    ("［", "］"),
    ("【", "】"),
    ("[ ", " ]\r\n"),
    ("nums2 = [", "]"),
    ("int[] a = {", "};"),
    ("Week 3\n\n[", "]\n"),
];

fn spell(number: i64, style: usize) -> String {
    let widen = |c| char::from_u32(c as u32 + 0xfee0).unwrap();
    match style {
        0 => number.to_string(),
        1 => format!("{number:+}").replace('-', "−"),
        2 => number.to_string().chars().map(widen).collect(),
        3 => format!("{number}.0"),
        _ => format!("\"{number}\""),
    }
}

fn spelled(row: &[i64], style: usize, separator: &str) -> String {
    row.iter().map(|&number| spell(number, style)).collect::<Vec<_>>().join(separator)
}

fn any_rows() -> impl Strategy<Value = Vec<i64>> {
    let any_length = (0..17_u32).prop_flat_map(|digits| -(10_i64.pow(digits))..10_i64.pow(digits));
    prop_oneof![rows(30), prop::collection::vec(any_length, 0..30)]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_row_in_brackets_reads_back(
        row in any_rows(), style in 0..5_usize, separator in select(SEPARATORS), (open, close) in select(BRACKETS)
    ) {
        // `[7; 3]` is Rust for three sevens, and is refused.
        prop_assume!(row.len() != 2 || !separator.contains(';'));
        let text = format!("{open}{}{close}", spelled(&row, style, separator));
        assert_eq!(text.parse(), Row::new(row), "{text:?}");
    }

    #[test]
    fn a_bare_row_or_column_reads_back(
        row in any_rows(),
        style in 0..5_usize,
        separator in select([SEPARATORS, &["\n", "\r\n", "\r", ",,\n"]].concat()),
        title in select(&["", "\u{feff}", "value\n", "Sheet 1,,\r\n\r\n"][..]),
        end in select(&["", "\n", "\r\n\r\n", ",,\n,,\n"][..]),
    ) {
        prop_assume!(!row.is_empty());
        let text = format!("{title}{}{end}", spelled(&row, style, separator));
        assert_eq!(text.parse(), Row::new(row), "{text:?}");
    }

    #[test]
    fn any_text_gives_a_row_or_a_short_printable_error(
        text in prop_oneof![".{0,30}", r#"[-+0-9,;. \t\r\n\[\](){}"=:#/_ex，１−\x1b]{0,24}"#]
    ) {
        match text.parse::<Row>() {
            Ok(row) => assert_eq!(format!("{:?}", row.numbers()).parse(), Ok(row)),
            Err(error) => {
                let message = error.to_string();
                assert!(message.chars().count() < 500 && !message.contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
}
