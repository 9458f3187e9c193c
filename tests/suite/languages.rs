//! The three languages.

use std::collections::{BTreeMap, BTreeSet};

use crate::oracle::Case;
use crate::support::{assert_has, gametree};

/// Each message's name, and the values that it shows.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut name) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    // The command line's advice is in English only.
    let lines = source.lines().filter(|line| !line.starts_with("    .flags"));
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            name = line.split(' ').next().unwrap();
        }
        let values = line.split('$').skip(1).filter(|rest| !rest.ends_with(" ->"));
        let values = values.filter_map(|rest| rest.split([' ', ',', ')']).next());
        // Chinese has no plural to choose by a count, and may name a player where English need not.
        messages
            .entry(name)
            .or_default()
            .extend(values.filter(|value| !["n", "p1"].contains(value)));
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
        for name in english.keys().chain(other.keys()) {
            assert_eq!(english.get(name), other.get(name), "{name}");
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
            assert_has(&gametree(&format!("explain 1,5,233,7 --lang {lang}")).ok(), term);
        }
    }
    assert_has(&gametree("tree 1,5 --lang zh").ok(), "分差 +1");
}

#[test]
fn chinese_has_a_space_beside_digits_and_none_between_characters() {
    let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    for case in Case::all(&[1, 5, 233, 7, 2]) {
        for lang in ["zh-Hans", "zh-Hant"] {
            let text = gametree(&format!(
                "report {} --lang {lang} --players 甲,乙 -o -",
                case.arguments()
            ))
            .ok();
            for paragraph in
                text.lines().filter(|line| line.starts_with("<p>") || line.starts_with("<h1>"))
            {
                for window in paragraph.chars().collect::<Vec<_>>().windows(3) {
                    assert!(
                        !(is_han(window[0]) && window[1] == ' ' && is_han(window[2])),
                        "{paragraph}"
                    );
                    assert!(!(is_han(window[0]) && window[1].is_ascii_digit()), "{paragraph}");
                }
            }
        }
    }
}

#[test]
fn a_name_keeps_its_own_spacing() {
    assert_has(&gametree("solve 1 --lang zh --players '张 三1,乙'").ok(), "张 三1 获胜");
}
