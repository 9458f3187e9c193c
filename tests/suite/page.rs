//! The page's file and its links, without a browser.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::oracle::Case;
use crate::support::{assert_has, gametree, piped, row_of, seeded, text_of, unwrapped};

/// The replies to these links and changes.
fn replies(events: &[(&str, &str)]) -> Vec<Value> {
    let events: String = events
        .iter()
        .map(|(link, change)| format!("{}\n", json!({"link": link, "change": change})))
        .collect();
    piped("engine", events).ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn body(reply: &Value) -> &str {
    reply["body"].as_str().unwrap()
}

/// The keys and values of a link, in any order.
fn keys(link: &str) -> BTreeSet<&str> {
    link.trim_start_matches('#').split('&').collect()
}

/// Each stored link is followed by texts that it shows. If the page now writes the link with other
/// keys, a line that begins with `=` has those.
#[test]
fn links_of_version_1_open_whole() {
    let lines: Vec<&str> =
        include_str!("stored/links-v1.txt").lines().filter(|line| !line.is_empty()).collect();
    let stored: Vec<&[&str]> = lines.chunk_by(|_, next| !next.starts_with('#')).collect();
    assert!(stored.len() >= 8);
    for case in stored {
        let (link, shown) = (case[0], &case[1..]);
        let rewritten = shown.iter().find_map(|line| line.strip_prefix('=')).unwrap_or(link);
        for reply in replies(&[(link, ""), (rewritten, "")]) {
            assert_eq!(keys(reply["link"].as_str().unwrap()), keys(rewritten), "no key is lost");
            assert!(!body(&reply).contains("class=\"problem\""), "{link}");
            let texts = shown.iter().filter(|line| !line.starts_with('='));
            texts.for_each(|text| assert_has(body(&reply), text.trim()));
        }
    }
}

#[test]
fn a_link_with_a_bad_value_says_why_and_keeps_the_rest() {
    let cases = [
        ("row=1,2&method=magic", "magic is not a valid value for method"),
        ("row=1,2&step=34.", "is not a valid value for step"),
        ("row=1,2&at=1..2", "is not a path to a node"),
        ("row=1,2&take=3", "does not apply to the game ends"),
        ("row=1,2&let=x%3D1", "does not apply to the game ends"),
        ("row=1,2&players=A%0AA", "the same name"),
    ];
    for ((_, cause), reply) in cases.iter().zip(replies(&cases.map(|(link, _)| (link, "")))) {
        assert_has(&text_of(body(&reply)), cause);
        assert_eq!(reply["link"], "row=1,2&game=ends&tab=explore&lang=en");
    }
}

#[test]
fn a_link_that_cannot_be_opened_says_why_above_the_pages_own_game() {
    for (link, cause) in [
        ("v=2&row=1", "newer version"),
        ("row=1,2&tab=practise&task=cuts&cuts.let=y%3D1", "y"),
        ("row=1,2&tab=practise&own=1&input=row%3Dx", "x"),
    ] {
        let reply = crate::support::reply(link, "");
        assert_has(body(&reply).split_once("class=\"problem\"").unwrap().1, cause);
        assert_has(reply["link"].as_str().unwrap(), "row=1,5,233,7&");
    }
}

#[test]
fn filling_by_rows_does_not_claim_that_shorter_positions_come_first() {
    let opening = |method| text_of(body(&crate::support::reply(&format!("method={method}"), "")));
    assert_has(&opening("diagonals"), "the shortest come first");
    assert!(!opening("table").to_lowercase().contains("short"));
}

#[test]
fn a_lesson_that_does_not_search_from_the_left_says_so() {
    let lesson = |keys| body(&crate::support::reply(&format!("game=leaves&{keys}"), "")).to_owned();
    assert_has(&lesson("tab=lesson&search=right"), "children from right to left");
    assert!(!lesson("tab=lesson&explore.search=right").contains("from right to left"));
}

#[test]
fn a_link_whose_input_is_refused_opens_with_its_text_and_the_reason_and_keeps_both() {
    let (long, huge) = (row_of(1001), "1".repeat(50_001));
    for (game, row, cause) in [
        ("stones", "20000000", "limit of 1,000"),
        ("nim", "999,999,999", "limit"),
        ("ends", &long, "limit of 1,000"),
        ("ends", &huge, "limit of 50,000 characters"),
        ("leaves", "[[(10,1),(8,3)],[(2,4),(15,9)]]", "payoffs or a probability"),
    ] {
        let opened = crate::support::reply(&format!("game={game}&row={row}"), "");
        assert_has(body(&opened), cause);
        assert_has(body(&opened), &format!("{row}</textarea>"));
        let link = form_urlencoded::parse(opened["link"].as_str().unwrap().as_bytes());
        let kept: Vec<_> = link.take(2).map(|(_, value)| value).collect();
        assert_eq!(kept, [row, game]);
    }
    let refused = "game=leaves&row=[(1,2),(3,4)]&root=min&method=alphabeta&lang=zh-Hans";
    for options in ["root=min", "let=x%3D1", "lookahead=1", "levels=min", "branching=2"] {
        let opened = crate::support::reply(&format!("game=leaves&row=[1,,2]&{options}"), "");
        assert_has(body(&opened), "[1,,2]</textarea>");
        assert_has(opened["link"].as_str().unwrap(), options.split('=').next().unwrap());
    }
    let corrected = crate::support::reply(refused, "row=[[1,2],[3,4]]");
    for kept in ["root=min", "method=alphabeta", "lang=zh-Hans"] {
        assert_has(corrected["link"].as_str().unwrap(), kept);
    }
    assert!(!body(&corrected).contains("圆括号里") && corrected["draft"] == "");
}

#[test]
fn only_flat_leaves_get_a_field_for_their_branching() {
    let has_a_field = |typed: &str| {
        let opened = crate::support::reply("game=leaves", &format!("row={typed}"));
        body(&opened).contains("name=\"branching\"")
    };
    assert!(has_a_field("3,5,2,9") && has_a_field("[3,5,2,9]"));
    assert!(!has_a_field("[[3,5],[2,9]]") && !has_a_field("A%0A B: 3, 5%0A C: 2, 9"));
}

#[test]
fn another_game_is_offered_only_if_it_reads_the_whole_text() {
    let offers = |game: &str, typed: &str| {
        let change =
            form_urlencoded::Serializer::new(String::new()).append_pair("row", typed).finish();
        body(&crate::support::reply(&format!("game={game}"), &change)).contains("Read it as")
    };
    assert!(offers("ends", "[[3,5],[2,9]]") && offers("leaves", "1,5,233,7"));
    assert!(!offers("leaves", "A: [B, C], B: [0.5*3, 0.5*5], C: [2,9]"));
    assert!(!offers("tictactoe", "The row is [1,5,233,7]"));
}

#[test]
fn a_new_game_keeps_only_what_still_applies() {
    let link =
        "row=1,2,3&game=ends&tab=explore&lang=en&method=table&step=2&at=1&play=1.1&title=Mine";
    let changes = ["game=runs", "game=nim&misere=1", "row=4,5", "method=cache", "row=x"];
    let links: Vec<Value> = replies(&changes.map(|change| (link, change)))
        .iter()
        .map(|reply| reply["link"].clone())
        .collect();
    let expected = [
        "row=1,2,3&game=runs&tab=explore&lang=en&method=table&title=Mine",
        "row=1,2,3&game=nim&tab=explore&lang=en&misere=1&method=table&title=Mine",
        "row=4,5&game=ends&tab=explore&lang=en&method=table&title=Mine",
        "row=1,2,3&game=ends&tab=explore&lang=en&method=cache&at=1&play=1.1&title=Mine",
        link,
    ];
    assert_eq!(links, expected);
}

#[test]
fn what_one_game_cannot_read_is_offered_to_the_next_and_a_new_leaf_shows_its_effect() {
    let [typed, taken, refused, edited] = &replies(&[
        ("row=1,2", "row=[[1,2],[3,4]]"),
        ("row=1,2", "game=leaves&offer=[[1,2],[3,4]]"),
        ("row=1,2", "game=nim&offer=[[1,2],[3,4]]"),
        ("game=leaves&method=alphabeta&step=16&at=2.1", "leaf=9.5"),
    ])[..] else {
        panic!("four replies")
    };
    assert_has(body(typed), "game=leaves&#38;offer=%5B%5B1,2%5D,%5B3,4%5D%5D");
    assert_has(taken["link"].as_str().unwrap(), "row=%5B%5B1,2%5D,%5B3,4%5D%5D&game=leaves");
    assert_has(refused["link"].as_str().unwrap(), "row=1,2&game=nim");
    assert_has(body(edited), "17 of 17");
}

#[test]
fn the_page_is_at_most_1500_kb_for_any_input() {
    let huge = |length: i64| {
        (0..length).map(|i| i * 7 % 11 - (1 << 61) / length / length).collect::<Vec<_>>()
    };
    let names = format!("--players {0}a,{0}b --lang zh-Hant", "😀".repeat(39));
    let rows = [
        Case::all(&huge(30)).to_vec(),
        Case::all(&huge(200)).to_vec(),
        Case::all(&huge(1000))[..1].to_vec(),
    ];
    let wide = format!("[{}] --game leaves", vec!["-1234567890.12345"; 60].join(","));
    let long = format!("'[{}]' --game leaves", vec!["[1 , 2]"; 4000].join(","));
    let others = [
        wide,
        long,
        "--game tictactoe".to_owned(),
        "60 --game nim".to_owned(),
        "1000 --game stones --take 60".to_owned(),
    ];
    for game in rows.concat().iter().map(Case::arguments).chain(others) {
        let size = gametree(&format!("report {game} {names} -o -")).ok().len();
        assert!(size <= 1_500_000, "{size} bytes for …{}", &game[game.len().saturating_sub(40)..]);
    }
}

#[test]
fn past_the_explorers_limit_the_lesson_is_for_reading() {
    let run = piped("report --file - -o -", row_of(1001));
    assert_has(&run.err, "limit of 1,000");
    let page = run.ok();
    assert_has(&page, "This lesson is read-only");
    assert!(!page.contains("<script"));
    assert_has(&piped("explore --file - -o -", row_of(1001)).refused(), "limit of 1,000");
}

const CHANGES: [&str; 36] = [
    "tab=lesson",
    "tab=explore",
    "tab=explore",
    "tab=practise",
    "game=ends",
    "game=runs",
    "game=stones",
    "game=front",
    "game=leaves&root=min",
    "game=nim",
    "game=tictactoe",
    "row=[]",
    "row=7",
    "row=4,1,9,2,6,3,8",
    "random=1",
    "method=greedy",
    "method=alphabeta",
    "method=cache",
    "method=table",
    "step=3",
    "step=99999",
    "press=0",
    "press=1.1",
    "at=9.9",
    "at=1.1.1.1.1.1",
    "cell=0.0",
    "leaf=5",
    "play=1.1",
    "second=1",
    "export=mermaid",
    "task=cuts",
    "typed=&a0=1&check=1",
    "solution=1",
    "reveal=1",
    "roll=1",
    "lookahead=2",
];

proptest! {
    #![proptest_config(seeded(6))]

    /// A debug build panics on a missing message, and the reply to any other failure has no body.
    #[test]
    fn controls_work_in_any_order(changes in prop::collection::vec(prop::sample::select(&CHANGES[..]), 15)) {
        let mut link = String::new();
        for change in changes {
            let reply = replies(&[(&link, change)]).remove(0);
            assert_has(body(&reply), "<main");
            link = reply["link"].as_str().unwrap().to_owned();
            assert_eq!(replies(&[(&link, "")])[0]["link"], link, "its own link opens");
        }
    }
}

#[test]
fn every_game_opens_with_its_example_and_its_messages_in_every_language() {
    let refusal = gametree("solve --game none").refused();
    let games = unwrapped(refusal.split("values: ").nth(1).unwrap().split(']').next().unwrap());
    assert_has(&games, "ends, leaves");
    for game in games.split(", ") {
        for keys in ["tab=explore", "tab=lesson&lang=zh-Hans", "tab=lesson&lang=zh-Hant"] {
            let reply = &replies(&[(&format!("game={game}&{keys}"), "")])[0];
            for fault in ["class=\"problem\"", &format!("name-{game}"), &format!("prompt-{game}")] {
                assert!(!body(reply).contains(fault), "{game}: {fault}");
            }
        }
    }
}
