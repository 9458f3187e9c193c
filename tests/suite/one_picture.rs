//! `tree`, `explain` and the lesson tell one story, and each says only what is true.

use proptest::prelude::*;
use regex_lite::Regex;
use serde_json::json;

use crate::support::{Folder, assert_has, gametree, piped, seeded, unwrapped};

fn page(link: &str) -> String {
    let reply = piped("engine", format!("{}\n", json!({"link": link, "change": ""}))).json();
    reply["body"].as_str().unwrap().to_owned()
}

fn found(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| it[1].to_owned()).collect()
}

/// The numbers that are taken along the thick line and along the dashed one, and the mistake.
#[derive(Debug, PartialEq)]
struct Lines {
    best: Vec<String>,
    greedy_alone: Vec<String>,
    mistake: Vec<String>,
}

fn in_mermaid(text: &str) -> Lines {
    Lines {
        best: found(r#"==>\|"(?:best: )?(?:P. takes )?(\d+)"#, text),
        greedy_alone: found(r#"-\.->\|"(?:greedy: )?(?:P. takes )?(\d+)"#, text),
        mistake: found(r"greedy: P. takes (\d+) ✗", text),
    }
}

fn in_the_page(body: &str) -> Lines {
    let labels = |class| found(&format!(r#"class="label {class}".*?<text[^>]*>\D*(\d+)"#), body);
    let mistake = labels("mistake");
    Lines {
        best: labels("best"),
        greedy_alone: [mistake.clone(), labels("greedy")].concat(),
        mistake,
    }
}

fn in_the_table_of_turns(text: &str) -> Lines {
    let greedy = found(r"(?m)^ +\d+ +P. takes (\d+)", text);
    let best = found(r"(?m)^ +\d+ +P. takes .*P. takes (\d+)", text);
    let shared = greedy.iter().zip(&best).take_while(|(one, other)| one == other).count();
    let mistake = found(r"takes (\d+)[a-z, ]* ✗", text).into_iter().take(1).collect();
    Lines { greedy_alone: greedy[shared..].to_vec(), best, mistake }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn tree_explain_and_the_lesson_show_the_same_two_lines(
        numbers in Just(Vec::from_iter(1..10)).prop_shuffle(),
        length in 4..8_usize,
    ) {
        let row = format!("{:?}", &numbers[..length]).replace(' ', "");
        let told = in_the_table_of_turns(&gametree(&format!("explain {row}")).ok());
        prop_assert_eq!(told.best.len(), length);
        prop_assert_eq!(&in_mermaid(&gametree(&format!("tree {row}")).out), &told);
        prop_assert_eq!(&in_the_page(&page(&format!("row={row}&tab=lesson&parts=tree&whole=1"))), &told);

        let folder = Folder::with(&[]);
        folder.gametree(&format!("report {row} --parts tree -o post.md"));
        prop_assert_eq!(&in_mermaid(&folder.read("post.md")), &told);
    }
}

#[test]
fn the_default_diagram_shows_why_greedy_fails_without_a_legend() {
    let diagram = gametree("tree 1,5,233,7").ok();
    assert_has(&diagram, r#"n0("[1,5,233,7]<br/>diff 0<br/><b>minimax +222</b>")"#);
    assert_has(&diagram, r#"n0 ==>|"best: P1 takes 1"| n1"#);
    assert_has(&diagram, r#"n1("[5,233,7]<br/>diff +1<br/><b>+222</b>")"#);
    assert_has(&diagram, r#"n0 -.->|"greedy: P1 takes 7 ✗"| n2"#);
    assert_has(&diagram, r#"n2("[1,5,233]<br/>diff +7<br/><b>-222</b>")"#);
    for format in ["dot", "svg", "tikz", "text"] {
        let picture = gametree(&format!("tree 1,5,233,7 --format {format}")).ok();
        for words in ["minimax +222", "best: P1 takes 1", "greedy: P1 takes 7"] {
            assert_has(&picture, words);
        }
    }
}

/// After P1's 5, both of P2's moves are worth the same. After P2's 7, greedy takes the 3.
#[test]
fn a_story_of_two_greedy_players_says_what_happens_against_best_play() {
    let story = unwrapped(&gametree("explain 3,9,1,2,7,5").ok());
    assert_has(&story, "every move happens to be a best move (P1 wins 16 : 11)");
    assert_has(&story, "on turn 2, P2 has equally good moves");
    assert_has(&story, "P1 loses 10 : 17");
    let legend = gametree("tree 3,9,1,2,7,5 --format markdown --legend").out;
    assert_has(&legend, "greedy: P1 takes 3 ✗");
    assert_has(&legend, "where the game differs if both play greedily");
}

#[test]
fn a_legend_does_not_call_greedy_right_because_its_mistake_is_folded_away() {
    let legend = |call| gametree(&format!("tree {call} --format markdown --legend")).out;
    assert!(!legend("3,9,1,2,7,5 --depth 2").contains("greedy"));
    assert_has(&legend("1,2,3,4 --depth 2"), "best play, which greedy P1 also follows");
}

#[test]
fn a_picture_that_starts_below_the_root_tells_the_moves_above_it() {
    assert_has(&page("row=0,0,7,6,5,6,1&tab=lesson&parts=tree"), " above: 1 → 6");
    assert!(!page("row=1,5,233,7&tab=lesson&parts=tree").contains(" above: "));
}

#[test]
fn the_table_of_lookaheads_follows_the_order_of_the_search() {
    for (order, node) in [("left", "B"), ("right", "C")] {
        let call =
            format!("explain [[10,12]~7,[2,13]~7] --game leaves --lookahead 1 --search {order}");
        let text = gametree(&call).ok();
        assert_has(&text, &format!("1. MAX goes to {node}"));
        assert_eq!(found(r"≈ 7 +go to (\w)", &text), [node]);
    }
}

#[test]
fn the_lesson_of_an_unknown_leaf_allows_that_the_result_is_the_unknown() {
    let lesson = page("game=leaves&row=[[3,12,8],[5,x,9]]&tab=lesson&parts=unknown");
    assert_has(&lesson, "the result may be x itself");
}

#[test]
fn a_pile_has_no_score_and_a_large_one_says_how_many_are_left() {
    let lesson = page("game=stones&row=7&tab=lesson");
    assert!(!lesson.split_once("<main").unwrap().1.contains(" score"));
    assert_has(&page("game=stones&row=40&tab=lesson&parts=play"), ">40 stones</span>");
    // The reader takes two, and the opponent leaves a multiple of three.
    assert_has(&page("game=stones&row=40&tab=lesson&parts=play&play=2"), ">36 stones</span>");
}

#[test]
fn the_arithmetic_of_a_mistake_by_p2_ends_at_the_numbers_of_the_table() {
    let text = unwrapped(&gametree("explain 1,2,5,2,1 --full").ok());
    assert_has(&text, "the game ends at +3 instead of -1");
}

#[test]
fn a_blank_tree_draws_its_unknown_leaf_like_the_others() {
    let svg = gametree("tree [[3,12,8],[5,x,9]] --game leaves --blank --bare --format svg").ok();
    let heights = found(r#"<rect[^>]* height="(\d+)"[^>]*stroke"#, &svg);
    assert!(
        heights.len() == 6 && heights.iter().all(|height| *height == heights[0]),
        "{heights:?}"
    );
}

#[test]
fn efg_keeps_a_name_outside_ascii_and_says_who_cannot_read_it() {
    let run = gametree("tree [甲:[3,5],B:[2,9]] --game leaves --format efg");
    assert_has(&run.out, "p \"甲\"");
    assert_has(&run.err, "Gambit 16 will reject the name `甲`");
    assert_eq!(gametree("tree [A:[3,5],B:[2,9]] --game leaves --format efg").err, "");
    for game in ["6 --game stones", "--game tictactoe --estimate weighted", "[[1]~2] --game leaves"]
    {
        assert!(gametree(&format!("tree {game} --lookahead 1 --format efg")).ok().is_ascii());
    }
}

#[test]
fn the_greedy_listing_says_that_it_is_wrong() {
    for language in ["python", "java", "cpp", "go", "rust", "typescript"] {
        let code = gametree(&format!("code --method greedy --in {language}")).ok();
        assert_has(code.lines().next().unwrap(), "Wrong: it fails on [1, 5, 233, 7]");
    }
}

#[test]
fn a_quarto_document_is_found_in_a_folder_and_gets_its_own_fence() {
    let note = "<!-- gametree tree 4,9,2 -->\n<!-- /gametree -->\n";
    let folder = Folder::with(&[("week3.qmd", note), ("week3.md", note)]);
    folder.gametree("notes .");
    assert_has(&folder.read("week3.qmd"), "\n```{mermaid}\n");
    assert_has(&folder.read("week3.md"), "\n```mermaid\n");
    assert_eq!(folder.gametree("notes --check .").err, "");
}

#[test]
fn at_two_equal_ends_the_fork_says_which_is_which() {
    let diagram = gametree("tree 3,7,2,3").ok();
    assert_has(&diagram, "greedy: P1 takes 3 (left) ✗");
    assert_has(&diagram, "best: P1 takes 3 (right)");
    assert_has(&page("row=3,7,2,3&tab=lesson&parts=tree"), "greedy: 3 (left) ✗");
}

#[test]
fn each_view_says_what_it_shows_and_no_more() {
    assert!(
        !gametree("tree 4,-10,-20,7 --game runs --view dag --format svg").ok().contains("mistake")
    );
    assert_has(&gametree("tree 1,2 --game front --view dag").ok(), "[]<br/>lead 0");
    assert!(!gametree("tree 3,9,1,2,7,5 --view strategy --format text").ok().contains("greedy"));
    assert_has(&gametree("tree 3,9,1,2,7,5 --depth 3 --format text").out, "(both greedy)");
}
