//! Practise, through the engine: the reader's own input, the task's link, and what a visit keeps.

use crate::support::{assert_has, reply, text_of};

/// The link after these changes, one after another.
fn after(link: &str, changes: &[&str]) -> String {
    let changed =
        |link: String, change: &&str| reply(&link, change)["link"].as_str().unwrap().to_owned();
    changes.iter().fold(link.to_owned(), changed)
}

fn body(link: &str) -> String {
    reply(link, "")["body"].as_str().unwrap().to_owned()
}

/// The text of the task's figure, which has its numbers.
fn figure(link: &str) -> String {
    let body = body(link);
    text_of(
        body.split_once("class=\"work\">").unwrap().1.split_once("<div class=\"terms").unwrap().0,
    )
}

fn checked(link: &str, answers: &str) -> String {
    after(link, &[&format!("typed=&{answers}&check=1")])
}

fn solution(link: &str) -> String {
    text_of(body(&after(link, &["solution=1"])).split_once("id=\"solution\">").unwrap().1)
}

fn feedback(link: &str) -> String {
    let body = body(link);
    text_of(body.split_once("role=\"status\">").unwrap().1.split_once("</div>").unwrap().0)
}

#[test]
fn a_tree_that_was_typed_is_the_one_that_is_practised() {
    let link = after("", &["game=leaves", "row=[[1,2],[3,4]]", "tab=practise"]);
    assert_has(&figure(&link), "1 2 3 4");
    assert_eq!(feedback(&checked(&link, "a0=3&a1=1&a2=3")), "All answers are correct.");
    assert_has(&figure(&after(&link, &["task=cuts"])), "1 2 3 4");
}

#[test]
fn a_task_on_other_numbers_than_the_boxs_says_so() {
    let own = after("", &["tab=practise"]);
    assert_has(&figure(&own), "1 5 233 7");
    assert!(!body(&own).contains("not your input"));
    assert_has(&body(&after(&own, &["another=1"])), "not your input");
    let long = after("tab=practise&task=table", &["row=1,2,3,4,5,6,7,8,9,1,2,3,4"]);
    assert_has(&body(&long), "a row of 2 to 6 numbers");
}

#[test]
fn the_link_to_a_task_holds_no_answers_and_gives_the_same_task() {
    for link in ["tab=practise&task=cuts&seed=14&search=right", "row=4,8,1&tab=practise&own=1"] {
        let tried = after(&checked(link, "a1=77"), &["key=1"]);
        let shared = reply(&tried, "share=1")["export"]["text"].as_str().unwrap().to_owned();
        let shared = shared.strip_prefix("https://example.org/page.html#").unwrap();
        assert!(!["77", "key="].iter().any(|trace| shared.contains(trace)), "{shared}");
        assert_eq!(figure(shared), figure(link));
    }
}

#[test]
fn a_node_that_is_rightly_empty_is_not_called_unfilled() {
    // G is skipped, with its two leaves. Only one of them is crossed out.
    let link = "game=leaves&row=[[[5,6],[7,1]],[[1,2],[8,9]]]&tab=practise&task=cuts&own=1";
    let said = feedback(&checked(link, "a0=3&a0=6&a1=6"));
    assert_has(&said, "1 of the 2 that you answered");
    assert_has(&said, "Compare α and β at C");
    assert!(!said.contains("Still to answer"), "{said}");
}

#[test]
fn praise_goes_when_an_answer_changes() {
    let right = checked("row=1,5,2&tab=practise&task=hits&own=1", "a0=6&a1=1");
    assert_eq!(feedback(&right), "All answers are correct.");
    assert_eq!(feedback(&after(&right, &["typed=6,2,"])), "");
}

#[test]
fn every_wrong_answer_is_told_where_to_look() {
    for (link, answers, told) in [
        ("row=9,1,1,2", "a0=1", "Taking the 2 on the right scores 2 and leaves [9, 1, 1]"),
        ("row=4,8,1,9", "a1=17", "Subtract the opponent’s points"),
        ("row=1,5,233,7", "a2=1", "Subtract the second-highest"),
        ("row=1,5,233,7&task=hits", "a0=11", "positions with 4 numbers"),
        ("row=1,5,233,7&task=hits", "a1=4", "Count these calls"),
        ("row=1,5,233,7&task=table", "a2=0", "dp[0][3] = max(1 - dp[1][3], 7 - dp[0][2])"),
        (
            "game=leaves&row=[[3,5],[2,9]]&task=values",
            "a0=4",
            "MAX picks the highest value among B, C",
        ),
    ] {
        assert_has(&feedback(&checked(&format!("{link}&tab=practise&own=1"), answers)), told);
    }
}

#[test]
fn only_a_cell_that_reads_a_negative_number_warns_of_one() {
    let told = |answers| feedback(&checked("row=1,5,233,7&tab=practise&task=table&own=1", answers));
    assert_has(&told("a2=0"), "careful with the sign");
    assert!(!told("a1=0").contains("careful with the sign"));
}

#[test]
fn a_task_waits_unchanged_while_the_other_tabs_are_used() {
    let task = checked("row=4,8,1,9&game=remainder&tab=practise&task=table&seed=3", "a1=5");
    for visit in [&["tab=explore", "cut=strict"][..], &["tab=lesson", "game=nim", "row=3,4"]] {
        let back = after(&after(&task, visit), &["tab=practise"]);
        assert_eq!((figure(&back), feedback(&back)), (figure(&task), feedback(&task)));
    }
}

#[test]
fn pressing_the_kind_that_is_chosen_keeps_the_work() {
    let task = checked("tab=practise&task=table&seed=3", "a0=5");
    assert_eq!(after(&task, &["task=table"]), task);
    assert_eq!(reply(&task, "own=1")["adds_history"], true);
}

#[test]
fn a_worked_solution_has_what_its_task_asks() {
    for (link, worked) in [
        ("row=1,5,233,7&task=move", "P1 takes 7 from the right. That mistake costs 444"),
        ("row=1,5,233,7&task=table", "= max(1 - (-221), 7 - 229) = 222"),
        ("row=1,5,233,7&task=hits", "3 cache hits · 10 stored"),
        ("game=leaves&row=[[3,5],[2,9]]&task=values", "At C, MIN picks the lowest of 2, 9"),
        ("game=leaves&row=[[3,5],[2,9]]&task=cuts", "C, where MIN moves, with α = 3 and β = +∞"),
        ("game=leaves&row=[chance(1/2*8,1/2*4),5]&task=expectimax", "1/2 × 8 + 1/2 × 4 = 6"),
        ("game=leaves&row=[[3,12,8],[5,x,9]]&task=unknown", "x ≤ 3"),
    ] {
        assert_has(&solution(&format!("{link}&tab=practise&own=1")), worked);
    }
}

#[test]
fn a_number_may_be_typed_as_it_is_written_by_hand() {
    let thirds = "game=leaves&row=chance(3,12,8)&tab=practise&task=expectimax&own=1";
    let negative = "game=leaves&row=chance(-3,-12,-8)&tab=practise&task=expectimax&own=1";
    for (link, answer) in [(thirds, "23 / 3"), (thirds, "7 2/3"), (negative, "-7 2 / 3")] {
        assert_eq!(feedback(&checked(link, &format!("a0={answer}"))), "All answers are correct.");
    }
    assert_has(&feedback(&checked(thirds, "a0=7.67")), "Give the exact value");
    assert_has(&feedback(&checked(thirds, "a0=7 2")), "Type a number");

    let cuts = "game=leaves&row=[[3,5],[2,9]]&tab=practise&task=cuts&own=1";
    let limits =
        |infinity: &str| (1..9).map(|part| format!("a{part}={infinity}&")).collect::<String>();
    let [symbol, word] = ["∞", "Infinity"].map(|it| feedback(&checked(cuts, &limits(it))));
    assert_eq!(word, symbol);
}
