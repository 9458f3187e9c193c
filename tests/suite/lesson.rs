//! The lesson's words and size. `tests/readers/` works the page in a browser.

use gametree::{Lang, Voice};
use proptest::prelude::*;

use crate::oracle::{Case, Kind, cases};
use crate::support::{assert_has, gametree, piped, row_of, seeded};

fn page(row: &str) -> String {
    piped("report --file - -o -", row).ok()
}

#[test]
fn the_opening_is_true_of_each_kind_of_row() {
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
            "1,3,3,2,5",
            "Greedy happens to be right on [1, 3, 3, 2, 5]",
            "is also a best move. P1 wins by 4.",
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
        assert_has(
            page.lines().find(|line| line.starts_with("<p class=\"summary\">")).unwrap(),
            summary,
        );
    }
}

#[test]
fn each_common_mistake_is_cured_by_its_row() {
    let page = page("1,2");
    for cure in [
        "taking the 3 ends at −1 and taking the 2 on the right ends at +1",
        "[5, 233] is reached at −6 and at +6. Its value to go is +228 both times",
        "it gives +246 instead of +222",
        "leaves of +4 and +6, yet its value is −2",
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
fn the_page_is_small() {
    assert!(page("1,5,233,7").len() <= 250_000);
    let huge = |length: i64| {
        (0..length).map(|i| i * 7 % 11 - (1 << 61) / length / length).collect::<Vec<_>>()
    };
    let names = format!("--players {0}a,{0}b --lang zh-Hant", "😀".repeat(39));
    for case in [10, 20, 400].into_iter().flat_map(|length| Case::all(&huge(length))) {
        let size = gametree(&format!("report {} {names} -o -", case.arguments())).ok().len();
        assert!(size <= 2_000_000, "{:?} on {}: {size}", case.kind, case.row.len());
    }
}

#[test]
fn a_long_row_is_answered_whole_and_says_what_the_figures_leave_out() {
    let row = row_of(1000);
    let scores = &piped("solve --file - --json", &row).json()["scores"];
    let long = page(&row);
    assert_has(&long, &format!("P1 wins {} : {}", scores[0], scores[1]));
    assert_has(&long, "1,000 numbers are too many for this part. It uses only the last 8");
    assert!(!page(&row_of(20)).contains("too many"));
}

#[test]
fn the_markdown_lesson_has_the_same_eight_parts() {
    let voice = Voice::default().players("*A*", "<b>").unwrap();
    let text = Case::new(Kind::Ends, &[1, 5, 233, 7]).analysis().lesson_markdown(&voice).unwrap();
    assert_eq!(
        text.lines()
            .filter(|line| line.starts_with("## ") && line.as_bytes()[3].is_ascii_digit())
            .count(),
        8
    );
    assert_eq!(text.matches("```mermaid").count(), 2);
    assert_has(&text, "dp[i][j] = max(");
    let mut html = String::new();
    for event in pulldown_cmark::Parser::new(&text) {
        if let pulldown_cmark::Event::Text(piece) = event {
            html += &piece;
        }
    }
    assert_has(&html, "*A* starts, and wins with at least as much as <b>.");
}

proptest! {
    #![proptest_config(seeded(60))]

    /// A debug build panics on a message that lacks a value, so this also checks every message used.
    #[test]
    fn every_game_has_a_lesson_in_every_language_with_its_true_result(case in cases(6)) {
        let (analysis, value) = (case.analysis(), case.value());
        for lang in [Lang::SimplifiedChinese, Lang::TraditionalChinese] {
            let page = analysis.lesson_html(&Voice::new(lang)).unwrap();
            assert_eq!(page.matches("<section").count(), 8);
            assert!(!page.contains(['\u{2068}', '\u{2069}']));
        }
        let by = if matches!(case.kind, Kind::Stones(_)) { String::new() } else { format!(" by {}", value.abs()) };
        let result = match value {
            0 => "a tie".to_owned(),
            _ => format!("a {}{by} for P1", if value > 0 { "win" } else { "loss" }),
        };
        assert_has(&analysis.lesson_markdown(&Voice::default()).unwrap(), &format!("Best play ends in {result}"));
    }
}
