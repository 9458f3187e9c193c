//! The lesson's words. `tests/readers/` works the page in a browser.

use gametree::{Lang, Voice};
use proptest::prelude::*;

use crate::oracle::{Case, Kind, cases};
use crate::support::{Folder, assert_has, gametree, piped, row_of, seeded};

/// The page's lesson, with plain spaces.
fn page(row: &str) -> String {
    piped("report --file - -o -", row).ok().replace('\u{a0}', " ")
}

fn markdown(arguments: &str) -> String {
    let folder = Folder::with(&[]);
    folder.gametree(&format!("report {arguments} -o lesson.md")).ok();
    folder.read("lesson.md")
}

fn headings(markdown: &str) -> Vec<&str> {
    markdown.lines().filter_map(|line| line.strip_prefix("## ")).collect()
}

#[test]
fn the_story_is_true_of_each_kind_of_row() {
    for (row, headline, summary) in [
        (
            "1,5,233,7",
            "Why greedy fails on [1, 5, 233, 7]",
            "But that uncovers the 233, and P2 takes it. This one move turns a win by 222 into a loss by 222.",
        ),
        (
            "3,1,5,4",
            "Greedy wins on [3, 1, 5, 4], but by less than it could",
            "This one move turns a win by 3 into a win by 1.",
        ),
        (
            "0,0,7,6,5,6,1",
            "Two greedy players get the result wrong on [0, 0, 7, 6, 5, 6, 1]",
            "On turn 4, P2 takes the 6",
        ),
        ("1,5,2", "Greedy is right on [1, 5, 2], but P1 loses anyway", "P2 wins by 2."),
        ("2,2", "Greedy happens to be right on [2, 2]", "The game is a tie, which counts for P1."),
        ("-3,5,-2", "Greedy is right on [−3, 5, −2], but P1 loses anyway", "P2 wins by 10."),
        ("7", "There is nothing to choose on [7]", "P1 wins by 7."),
        (
            "[]",
            "There is nothing to choose on []",
            "both scores are 0. The game is a tie, which counts for P1.",
        ),
    ] {
        let page = page(row);
        assert_has(&page, &format!("<h1>{headline}</h1>"));
        assert_has(&page, summary);
    }
}

#[test]
fn each_common_mistake_is_cured_by_its_row() {
    let page = page("1,2");
    for cure in [
        "taking the 3 ends at −1 and taking the 2 on the right ends at +1",
        "[5, 233] is reached at −6 and at +6. Its value to go is +228 both times",
        "it gives +246 instead of +222",
        "a leaf of +6, yet its value is −2",
        "On [1, 3, 1] that gives +1 instead of −1",
        "parity secures 0, and best play +2",
        "On [2, 2] the difference is 0",
    ] {
        assert_has(&page, cure);
    }
    let row = [1, 5, 4, 7, 2, 3, 6];
    let (best, counter) = (Kind::Ends.value(&row), Kind::Ends.against_greedy(&row));
    assert_has(&page.replace('−', "-"), &format!("it secures {best:+}"));
    assert_has(&page, &format!("take a risk, and get {counter:+}"));
}

#[test]
fn it_names_the_problem_and_the_cost_of_each_method() {
    let text = markdown("1,5,233,7").split_whitespace().collect::<Vec<_>>().join(" ");
    for fact in [
        "LeetCode 486",
        "| greedy | 4 turns | O(n) | O(1) |",
        "| recursion | 15 calls | O(2ⁿ) | O(n) |",
        "| recursion with a cache | 13 calls, 3 cache hits | O(n²) | O(n²) |",
        "| table | 10 cells | O(n²) | O(n²) |",
    ] {
        assert_has(&text, fact);
    }
    assert!(!markdown("9 --game stones --take 4").contains("LeetCode"));
}

#[test]
fn a_long_row_or_pile_is_the_same_in_every_part() {
    let row = row_of(25);
    let (scores, long) = (&gametree(&format!("solve {row} --json")).json()["scores"], page(&row));
    assert_has(&long, &format!("{} : {}", scores[0], scores[1]));
    assert_has(&long, "50,331,647 nodes");
    assert_has(&long, "325 cells");
    let pile = gametree("report 30 --game stones --take 10 -o -").ok();
    assert_has(&pile, "30 cells");
    assert_has(&pile, "best play on 30 stones: a win for P1");
}

#[test]
fn parts_are_chosen_and_keep_their_order() {
    assert_eq!(headings(&markdown("1,5,233,7")).len(), 8);
    let post = markdown("1,5,233,7 --parts tree,mistake");
    assert_eq!(headings(&post), ["1. Where greedy goes wrong", "2. The game tree"]);
    assert_eq!(post.matches("```mermaid").count(), 1);
    let page = gametree("report 1,5 --parts table -o -").ok();
    assert_eq!(page.matches("<section id=\"part-").count(), 1);
    assert_has(
        &gametree("report 1,2 --game nim --parts table -o -").refused(),
        "it has: play, tree, alphabeta, cost",
    );
}

#[test]
fn the_other_games_have_a_short_lesson_of_their_own() {
    for (game, fact) in [
        ("'[[3,12,8],[2,4,6],[14,5,2]]' --game leaves", "reads 7 of 9 leaves"),
        ("3,4,5 --game nim", "3 xor 4 xor 5 = 2"),
        ("--game tictactoe", "549,946 nodes"),
    ] {
        let text = markdown(game);
        assert_eq!(
            headings(&text),
            ["1. Try it", "2. The game tree", "3. Alpha-beta", "4. The cost"]
        );
        assert_has(&text, fact);
        assert_has(&gametree(&format!("report {game} -o -")).ok(), fact);
        assert_has(&markdown(&format!("{game} --lang zh-Hant")), "博弈樹");
    }
}

#[test]
fn names_stay_text_in_markdown() {
    let voice = Voice::default().players("*A*", "<b>").unwrap();
    let markdown =
        Case::new(Kind::Ends, &[1, 5, 233, 7]).analysis().lesson_markdown(&voice).unwrap();
    let mut text = String::new();
    for event in pulldown_cmark::Parser::new(&markdown) {
        if let pulldown_cmark::Event::Text(piece) = event {
            text += &piece;
        }
    }
    assert_has(&text, "*A* starts, and will win with at least as much as <b>.");
}

proptest! {
    #![proptest_config(seeded(12))]

    /// A debug build panics on a message that lacks a value, so this also checks every message used.
    #[test]
    fn every_game_has_a_lesson_in_every_language_with_its_true_result(case in cases(6)) {
        let (analysis, value) = (case.analysis(), case.value());
        let either = |pile: &str, points: &str| match case.kind {
            Kind::Stones(_) => pile.to_owned(),
            _ => points.replace('N', &value.abs().to_string()),
        };
        for (lang, results) in [
            (Lang::English, [format!(": a loss{} for P1.", either("", " by N")), ": a tie".into(), format!(": a win{} for P1.", either("", " by N"))]),
            (Lang::SimplifiedChinese, [format!("：P1 {}。", either("落败", "输 N 分")), if case.kind == Kind::Ends { "：平局" } else { "：打平" }.into(), format!("：P1 {}。", either("获胜", "赢 N 分"))]),
            (Lang::TraditionalChinese, [format!("：P1 {}。", either("落敗", "輸 N 分")), "：平手".into(), format!("：P1 {}。", either("獲勝", "贏 N 分"))]),
        ] {
            let voice = Voice::new(lang);
            for lesson in [analysis.lesson_html(&voice).unwrap(), analysis.lesson_markdown(&voice).unwrap()] {
                assert_has(&lesson, &results[(value.signum() + 1) as usize]);
                assert!(!lesson.contains(['\u{2068}', '\u{2069}']));
            }
        }
    }
}
