//! The three languages.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{Folder, VIEWS, assert_has, gametree, piped, unwrapped};
use crate::trees::Played;

/// The values that a message shows, and those that it shows or chooses by.
#[derive(Default)]
struct Values<'a> {
    shown: BTreeSet<&'a str>,
    used: BTreeSet<&'a str>,
}

fn messages(source: &str) -> BTreeMap<&str, Values<'_>> {
    let (mut messages, mut name, mut in_flags) = (BTreeMap::<_, Values>::new(), "", false);
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            (name, in_flags) = (line.split(' ').next().unwrap(), false);
        }
        // The command line's advice is in English only.
        in_flags |= line.starts_with("    .flags");
        let values = messages.entry(name).or_default();
        for rest in line.split('$').skip(1).filter(|_| !in_flags) {
            let value = rest.split([' ', ',', ')']).next().unwrap();
            values.used.insert(value);
            // Chinese needs no plural and no unit for a count, and may name a player where English does not.
            if !rest.ends_with(" ->") && !["n", "p1", "unit"].contains(&value) {
                values.shown.insert(value);
            }
        }
    }
    messages
}

#[test]
fn no_language_lacks_a_message_or_one_of_its_values() {
    let source = |lang: &str| -> String {
        let folder = format!("{}/templates/lang/{lang}", env!("CARGO_MANIFEST_DIR"));
        let files = std::fs::read_dir(folder).unwrap();
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    };
    let [english, others @ ..] = ["en", "zh-Hans", "zh-Hant"].map(source);
    let english = messages(&english);
    assert!(english.len() > 200);
    for source in &others {
        let other = messages(source);
        assert_eq!(english.keys().collect::<Vec<_>>(), other.keys().collect::<Vec<_>>());
        for ((name, english), other) in english.iter().zip(other.values()) {
            assert!(
                english.shown.is_subset(&other.used) && other.shown.is_subset(&english.used),
                "{name}"
            );
        }
    }
}

#[test]
fn each_script_has_its_own_terms_under_the_usual_spellings() {
    for (spellings, term) in [
        (["zh", "zh-CN", "zh-hans", "zh_CN.UTF-8"], "递归"),
        (["zh_TW", "zh-HK", "zh-Hant", "ZH-tw"], "遞迴"),
    ] {
        for lang in spellings {
            assert_has(&gametree(&format!("explain 1,5,233,7 --full --lang {lang}")).ok(), term);
        }
    }
    assert_has(&gametree("tree 1,5 --lang zh").ok(), "分差 +1");
}

#[test]
fn chinese_has_a_space_beside_digits_and_none_between_characters() {
    let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    for game in Played::all() {
        for lang in ["zh-Hans", "zh-Hant"] {
            let folder = Folder::with(&[]);
            let call = format!("explain {} --lang {lang} --players 甲,乙 -o a.md", game.arguments);
            folder.gametree(&call).ok();
            let text: Vec<char> = folder.read("a.md").chars().collect();
            assert!(text.contains(&'甲'));
            for window in text.windows(3) {
                let spaced = is_han(window[0]) && window[1] == ' ' && is_han(window[2]);
                let crowded = is_han(window[0]) && window[1].is_ascii_digit();
                assert!(!spaced && !crowded, "{window:?} in {call}");
            }
        }
    }
}

/// All that the commands say about each game.
fn everything(flags: &str) -> String {
    let mut calls: Vec<_> = VIEWS.map(|view| format!("tree --format dot --view {view}")).into();
    calls.extend(["solve", "explain", "play", "play --second"].map(str::to_owned));
    let rows = ["0,0,7,6,5,6,1", "1,5,2", "2,2", "23,50,20,28,6,4"].map(str::to_owned);
    let games = Played::all().into_iter().map(|game| game.arguments).chain(rows);
    let moves = "h\n".to_owned() + &"r\n1\n1:1\n2:1\n4\n6\n9\n".repeat(4);
    let said = |game: String| -> String {
        calls.iter().map(|call| piped(&format!("{call} {game} {flags}"), &moves).ok()).collect()
    };
    unwrapped(&games.map(said).collect::<String>())
}

#[test]
fn sentences_fit_any_name() {
    let text = everything("--players You,Computer");
    for rest in text.split("You ").skip(1) {
        let verb = rest.split(|c: char| !c.is_alphabetic()).next().unwrap();
        // In "the best move for You is", the name is not the subject.
        assert!(
            !verb.ends_with('s') || verb == "is",
            "You {}",
            &rest[..rest.floor_char_boundary(40)]
        );
    }
    for wrong in ["You’s", "a Computer", "You are You"] {
        assert!(!text.contains(wrong), "{wrong}");
    }
    assert!(text.contains("You start,") && text.contains("Computer takes"));
}

#[test]
fn traditional_chinese_keeps_to_its_own_words() {
    let text = everything("--lang zh-Hant");
    let text = text.replace(' ', "").replace("快取", "").replace("取得", "").replace("讀取", "");
    for other in ['取', '里', '节', '选', '优'] {
        assert!(!text.contains(other), "{other}");
    }
}

#[test]
fn a_name_keeps_its_own_spacing() {
    assert_has(&gametree("solve 1 --lang zh --players '张 三1,乙'").ok(), "张 三1 获胜");
}
