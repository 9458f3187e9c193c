//! The lesson's words. `tests/readers/` works the page in a browser.

use gametree::{Lang, Voice};
use proptest::prelude::*;

use crate::oracle::{Case, Kind, cases};
use crate::support::{Folder, assert_has, gametree, piped, reply, row_of, seeded, text_of};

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
            "Two greedy players get the wrong result on [0, 0, 7, 6, 5, 6, 1]",
            "On turn 4, P2 takes the 6",
        ),
        ("1,5,2", "Greedy is right on [1, 5, 2], but P1 loses anyway", "P2 wins by 2."),
        (
            "2,2",
            "Greedy happens to be right on [2, 2]",
            "The game is a tie, which counts as a win for P1.",
        ),
        ("-3,5,-2", "Greedy is right on [−3, 5, −2], but P1 loses anyway", "P2 wins by 10."),
        ("7", "There is nothing to choose on [7]", "P1 wins by 7."),
        (
            "[]",
            "There is nothing to choose on []",
            "both scores are 0. The game is a tie, which counts as a win for P1.",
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
        "the game ends at −1. Taking the 2 on the right ends at +1",
        "[5, 233] is reached with diff −6 and with diff +6. Its best lead is +228 both times",
        "it gives +246 instead of +222",
        "a leaf worth +6, but the root’s minimax value is −2",
        "On [1, 3, 1] this gives +1 instead of −1",
        "parity guarantees 0, while best play guarantees +2",
        "On [2, 2] the score difference is 0",
    ] {
        assert_has(&page, cure);
    }
    let row = [1, 5, 4, 7, 2, 3, 6];
    let (best, counter) = (Kind::Ends.value(&row), Kind::Ends.against_greedy(&row));
    assert_has(&page.replace('−', "-"), &format!("it guarantees {best:+}"));
    assert_has(&page, &format!("take a risk, and get {counter:+}"));
}

#[test]
fn it_names_the_problem_and_the_cost_of_each_method() {
    let text = markdown("1,5,233,7").split_whitespace().collect::<Vec<_>>().join(" ");
    for fact in [
        "LeetCode 486",
        "| greedy | 4 turns | O(n) | O(1) |",
        "| recursion | 15 calls | O(2ⁿ) | O(n) |",
        "| memoization | 13 calls, 3 cache hits | O(n²) | O(n²) |",
        "| DP table | 10 cells | O(n²) | O(n²) |",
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
    for (game, own_parts, fact) in [
        (
            "'[[3,12,8],[2,4,6],[14,5,2]]' --game leaves",
            &["Alpha-beta pruning"][..],
            "reads 7 of 9 leaves",
        ),
        (
            "'[chance(1,2),1]' --game leaves",
            &["Chance nodes", "Alpha-beta pruning"],
            "Expectimax on this tree",
        ),
        ("[[3,8],[5,x]] --game leaves", &["Alpha-beta pruning", "The unknown leaf"], "x ≥ 5"),
        (
            "[[1]~7,[2]~5] --game leaves",
            &["Alpha-beta pruning", "Depth-limited search"],
            "a mistake that costs 1",
        ),
        ("3,4,5 --game nim", &["Alpha-beta pruning"], "3 xor 4 xor 5 = 2"),
        ("--game tictactoe", &["Alpha-beta pruning", "Depth-limited search"], "549,946 nodes"),
    ] {
        let text = markdown(game);
        let parts = [&["Try it", "The game tree"], own_parts, &["Complexity"]].concat();
        let numbered: Vec<_> = (1..).zip(parts).map(|(n, part)| format!("{n}. {part}")).collect();
        assert_eq!(headings(&text), numbered);
        assert_has(&text, fact);
        assert_has(&gametree(&format!("report {game} -o -")).ok(), fact);
        assert_has(&markdown(&format!("{game} --lang zh-Hant")), "賽局樹");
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
    assert_has(&text, "*A* uses each method, while <b> plays optimally.");
}

/// The labels of the edges of the page's minimax figure that have this class.
fn marked(body: &str, class: &str) -> Vec<String> {
    let figure = body.split("class=\"nodes\"").next().unwrap();
    let opening = format!("<g class=\"label {class}\"");
    let labels = figure.split(&opening).skip(1);
    labels.map(|label| text_of(&format!("<{}", label.split("</g>").next().unwrap()))).collect()
}

#[test]
fn the_tree_and_greedys_last_step_show_both_lines_and_the_mistake() {
    for link in ["tab=lesson&parts=tree", "method=greedy&step=5"] {
        let page = reply(&format!("row=1,5,233,7&{link}"), "");
        let body = page["body"].as_str().unwrap();
        assert_eq!(marked(body, "best"), ["best: 1", "5", "233", "7"]);
        assert_eq!(marked(body, "mistake"), ["greedy: 7 ✗"]);
        assert_eq!(marked(body, "greedy"), ["233", "5", "1"]);
    }
}

#[test]
fn a_mistake_deep_in_a_large_tree_is_in_the_picture() {
    // Greedy is right until only 1, 5, 233 and 7 are left.
    let row = "row=1,5,233,7,900,900,900,900,900,900,900,900,900,900";
    for link in ["tab=lesson&parts=tree", "method=greedy&step=99"] {
        let page = reply(&format!("{row}&{link}"), "");
        assert_eq!(marked(page["body"].as_str().unwrap(), "mistake").len(), 1, "{link}");
    }
}

#[test]
fn without_scripts_each_figure_has_its_key_and_the_table_every_cell() {
    for row in
        ["3,9,1,2,7,5,8,4,6", "300001,900002,100003,200004,700005,500006,800007,400008,600009"]
    {
        let page = page(row);
        assert_eq!(page.matches("<figure class=\"pane").count(), 3);
        assert_eq!(page.matches("<div class=\"legend\">").count(), 4);
        assert_eq!(page.matches("data-set=\"cell=").count(), 45);
        assert_has(&text_of(&page), "The answer is dp[0][8]");
        assert!(!page.contains("leaves at the bottom"));
    }
    assert_has(&markdown("3,9,1,2,7,5,8,4,6"), "before “folded” counts the nodes below");
}

#[test]
fn a_textbook_tree_is_shown_before_a_move_in_it_is_graded() {
    let page = gametree("report [[3,12,8],[2,4,6]] --game leaves --parts play -o -").ok();
    let tree =
        page.split("<figure class=\"game-tree").nth(1).unwrap().split("</figure>").next().unwrap();
    assert_has(&text_of(tree), "A ? B ? C ? 3 12 8 2 4 6");
}

#[test]
fn no_sentence_promises_what_the_game_does_not_have() {
    let lesson = |arguments: &str| {
        let page = gametree(&format!("report {arguments} -o -")).ok();
        text_of(page.split_once("<main").unwrap().1.split_once("</main>").unwrap().0)
    };
    let uncut = lesson("[[1,2],[3,4]] --game leaves");
    assert_has(&uncut, "nothing is pruned");
    assert!(!uncut.contains("each cut") && !uncut.contains("with pruned children"));
    assert!(!lesson("[5] --game leaves").contains("1 leaves"));
    assert_has(&lesson("XO./.X./..O --game tictactoe"), "0 a draw");
    assert!(!lesson("1,2 --game nim").contains("draw,"));
    assert!(!lesson("7 --game stones").contains("best lead"));
    assert!(!lesson("7 --game stones --lang zh-Hans").contains("净胜分"));
    assert!(
        !gametree("steps 7 --game stones --method cache --lang zh-Hans").ok().contains("净胜分")
    );
    assert!(!lesson("1,5,233,7 --players You,Computer").contains("never loses"));
    let graded = reply("game=leaves&row=[3,3,1]&at=2", "");
    assert_has(graded["body"].as_str().unwrap(), "That is one of the best moves.");
}

#[test]
fn the_post_goes_from_recursion_to_the_array_in_the_chosen_languages() {
    let post = markdown("1,5,233,7 --in java --lang zh-Hans");
    let listings: Vec<_> =
        post.split("```java\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let expected = ["recursion", "cache", "table", "diagonals", "array"]
        .map(|method| gametree(&format!("code --in java --method {method} --lang zh-Hans")).ok());
    assert_eq!(listings, expected);
    assert_has(listings[0], "// 剩下 nums[i] 到 nums[j] 时的净胜分。");
    assert_has(&post, "dp[i][j] = max(nums[i] − dp[i+1][j]");
    assert_eq!(post.matches("常见误区").count(), 3);
    assert_has(&gametree("report 1,5 --in go -o -").ok(), "code=go");
}

#[test]
fn the_posts_minimax_diagram_has_minimax_values_and_the_mistake() {
    let post = markdown("1,5,233,7 --parts tree");
    assert_has(&post, "[1,5,233,7]<br/>diff 0<br/><b>minimax +222</b>");
    assert_has(&post, "[1,5,233]<br/>diff +7<br/><b>−222</b>");
    assert_has(&post, "-.->|\"greedy: P1 takes 7 ✗\"|");
    assert_has(&post, "- ✗ marks the first mistake, which costs 444.");
}

#[test]
fn a_markers_explanation_brings_no_headings_into_the_post() {
    let filled = |call: &str| {
        let folder =
            Folder::with(&[("a.md", &format!("<!-- gametree {call} -->\n<!-- /gametree -->\n"))]);
        folder.gametree("notes a.md").ok();
        folder.read("a.md")
    };
    for call in ["explain 1,5,233,7", "explain 1,2 --game nim"] {
        let note = filled(call);
        assert!(
            !note.contains('#') && !note.contains("Matchups") && !note.contains("Work"),
            "{note}"
        );
        let full = filled(&format!("{call} --full"));
        assert!(full.contains("\nWork\n") && !full.contains('#'), "{full}");
    }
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
