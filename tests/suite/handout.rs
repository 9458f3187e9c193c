//! A page goes to a whole class, so it holds the input and nothing else of the file that it came from.

use proptest::prelude::*;
use serde_json::json;

use crate::support::{argument, gametree, piped, seeded};

#[test]
fn a_page_from_a_file_is_the_page_of_its_input_alone() {
    for (options, file, input) in [
        ("", "Student,Mark\nZoltan,1\nQuentin,5\nXiomara,233\nYusuf,7\n", "1,5,233,7"),
        ("", "# Zoltan's row\n[1, 5, 233, 7]\n# for Quentin\n", "1,5,233,7"),
        ("--game front", "4\n1 5 233 7\n", "1,5,233,7"),
        ("--game stones", "Input: n = 7", "7"),
        ("--game nim", "Student,Heap\nZoltan,1\nQuentin,3\n", "1,3"),
        ("--game leaves", "Zoltan and Quentin = [[1,2],[3,4]]\n", "[[1,2],[3,4]]"),
        ("--game leaves --branching 2", "zoltan = 1,2,3,4", "1,2,3,4"),
    ] {
        for command in ["report", "explore"] {
            let page = piped(&format!("{command} {options} --file - -o -"), file).ok();
            assert!(!page.contains("Zoltan") && !page.contains("Quentin"), "{file}");
            assert!(page == gametree(&format!("{command} {options} {input} -o -")).ok(), "{file}");
        }
    }
}

#[test]
fn the_teacher_is_told_once_how_the_file_was_read() {
    let run = gametree("report 3,1,5,2 --counted -o -");
    assert_eq!(run.err.matches("note:").count(), 1, "{}", run.err);
    assert!(run.ok() == gametree("report 1,5,2 -o -").ok());
}

proptest! {
    #![proptest_config(seeded(12))]

    /// `1,200` must not become one number, nor `2,1,1` a count and a row.
    #[test]
    fn the_stored_row_reads_back_as_the_same_numbers(
        row in prop::collection::vec(prop_oneof![-3..4_i64, 100..1000_i64], 0..5)
    ) {
        let page = gametree(&format!("explore {} -o -", argument(&row))).ok();
        let home = page.split("data-home=\"").nth(1).unwrap().split('"').next().unwrap();
        let (_, stored) = form_urlencoded::parse(home.as_bytes()).next().unwrap();
        let run = gametree(&format!("explain {stored} --json"));
        assert_eq!(run.err, "");
        assert_eq!(run.json()["row"], json!(row));
    }
}
