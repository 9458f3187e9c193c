//! Each line of a stored file is a call and what a release printed. None is ever rewritten.

use serde_json::{Value, json};

use crate::support::{Folder, gametree};

/// The keys that promise a kind of value and no more: sentences, lines of code, and how many rows
/// `check` tries.
fn is_free(key: &str, old: &Value, new: &Value) -> bool {
    match key {
        "sentence" | "line" | "message" => old.is_string() && new.is_string(),
        "rows" => old.is_number() && new.is_number(),
        _ => false,
    }
}

/// An object may have gained keys. All else is the same.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().all(|(key, old)| {
            new.get(key).is_some_and(|new| is_free(key, old, new) || keeps(old, new))
        }),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

#[track_caller]
fn assert_keeps(call: &str, old: &str, new: &Value) {
    assert!(keeps(&serde_json::from_str(old).unwrap(), new), "{call}\nwas {old}\nnow {new}");
}

#[test]
fn json_keeps_every_key_and_value() {
    let releases =
        [include_str!("../stored/json-0.1.tsv"), include_str!("../stored/json-de2c31c.tsv")];
    for stored in releases {
        assert!(stored.lines().count() > 40);
        for line in stored.lines() {
            let (call, old) = line.split_once('\t').unwrap();
            assert_keeps(call, old, &gametree(call).json());
        }
    }
}

#[test]
fn the_json_of_check_keeps_every_key_and_value() {
    let stored = include_str!("../stored/check-de2c31c.tsv");
    assert!(stored.lines().count() > 5);
    for line in stored.lines() {
        let [judge, solution, old] = line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let folder = Folder::with(&[("mine.rs", solution)]);
        let run = folder.gametree(&format!("check mine.rs --judge {judge} --json"));
        assert_keeps(solution, old, &serde_json::from_str(&run.out).unwrap());
    }
}

#[test]
fn a_new_key_or_another_sentence_is_no_break_but_a_lost_key_or_another_value_is() {
    let old = json!({"value": 3, "sentence": "", "line": 4});
    assert!(keeps(&old, &json!({"value": 3, "sentence": "New.", "line": 4, "exact": "3"})));
    assert!(!keeps(&old, &json!({"value": 3, "line": 4})));
    assert!(!keeps(&old, &json!({"value": 2, "sentence": "", "line": 4})));
    assert!(!keeps(&old, &json!({"value": 3, "sentence": "", "line": 5})));
}
