//! `gametree worksheet`. `tests/readers/` prints the pages.

use std::collections::HashSet;

use crate::oracle::Kind::Ends;
use crate::support::{Folder, assert_has};

/// The pages of the sheets, and of the key.
fn pages(arguments: &str) -> [Vec<String>; 2] {
    let folder = Folder::with(&[]);
    folder.gametree(&format!("worksheet {arguments} -o sheets.html --key key.html")).ok();
    ["sheets.html", "key.html"]
        .map(|name| folder.read(name).split("<section").skip(1).map(String::from).collect())
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

fn numbers(texts: Vec<&str>) -> Vec<i64> {
    texts.into_iter().filter_map(|text| text.replace('−', "-").parse().ok()).collect()
}

fn row(page: &str) -> Vec<i64> {
    numbers(between(page, "<li>", "</li>"))
}

/// Each node's running difference and each inner node's final difference, level by level.
fn tree(row: &[i64]) -> (Vec<i64>, Vec<i64>) {
    let (mut running, mut finals, mut nodes) =
        (vec![], vec![], std::collections::VecDeque::from([(row, 0, 1)]));
    while let Some((left, lead, sign)) = nodes.pop_front() {
        running.push(lead);
        finals.extend((!left.is_empty()).then(|| lead + sign * Ends.value(left)));
        nodes.extend(
            Ends.moves(left).into_iter().map(|(gain, rest)| (rest, lead + sign * gain, -sign)),
        );
    }
    (running, finals)
}

#[test]
fn the_key_agrees_with_brute_force() {
    for page in &pages("--students 30")[1] {
        let row = row(page);
        let (mut written, mut left, mut lead) = ([vec![], vec![]], &row[..], 0);
        for sign in [1, -1, 1, -1] {
            let (gain, rest) = Ends.greedy(left).unwrap();
            (left, lead) = (rest, lead + sign * gain);
            written[0].push(gain);
            written[1].push(lead);
        }
        let cells =
            (0..4).flat_map(|i| (i..4).map(move |j| (i, j))).map(|(i, j)| Ends.value(&row[i..=j]));
        let ((took, rest), (best, _)) = (Ends.greedy(&row).unwrap(), Ends.optimal(&row).unwrap());
        let mistake = vec![1, took, best, Ends.value(&row) - (took - Ends.value(rest))];
        let expected = [written.concat(), cells.collect(), mistake].concat();
        assert_eq!(numbers(between(page, "<b>", "</b>")), expected, "{row:?}");
        assert_eq!(
            (numbers(between(page, ">diff ", "<")), numbers(between(page, ">final ", "<"))),
            tree(&row)
        );
    }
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
fn the_sheets_source_holds_no_answers() {
    for lang in ["en", "zh-Hans", "zh-Hant"] {
        let [sheets, key] = pages(&format!("1111,5555,91234,7777 --students 2 --lang {lang}"));
        assert_eq!(
            sheets.iter().map(|page| row(page)).collect::<Vec<_>>(),
            [[1111, 5555, 91234, 7777]; 2]
        );
        for answer in ["79013", "85679", "158026", "edge best", "edge greedy", "won1", "won2"] {
            assert_has(&key[0], answer);
            assert!(!sheets[0].contains(answer), "{answer}");
        }
    }
}

#[test]
fn the_key_cannot_replace_the_sheets() {
    assert_has(
        &Folder::with(&[]).gametree("worksheet -o a.html --key ./a.html").refused(),
        "different files",
    );
}
