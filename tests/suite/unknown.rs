//! A leaf whose number is left open.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{assert_has, gametree, reply, seeded, text_of};
use crate::trees::{Tree, leaves};

const TREE: &str = "[[3,12,8],[5,x,9]] --game leaves";

#[test]
fn the_cases_cover_all_numbers_in_order() {
    let cases = json!([
        {"from": null, "to": 3, "closed": [false, true], "value": 3, "unread": [6], "best": ["1"]},
        {"from": 3, "to": 5, "closed": [false, false], "value": "x", "unread": [], "best": ["2"]},
        {"from": 5, "to": null, "closed": [true, false], "value": 5, "unread": [], "best": ["2"]},
    ]);
    for command in ["solve", "explain"] {
        let answer = gametree(&format!("{command} {TREE} --json")).json();
        assert_eq!(answer, json!({"value": null, "unknown": "x", "cases": cases}));
    }
    let text = gametree(&format!("solve {TREE}")).ok();
    assert_has(
        &text,
        "For x ≤ 3, the value is 3, reached by move 1 (to B). Alpha-beta prunes leaf 6.\nFor 3 < x < 5,",
    );
    assert_has(&gametree(&format!("solve {TREE} --cut strict")).ok(), "For x < 3,");
    assert_has(
        &gametree("solve [[3,12],[2,x]] --game leaves").ok(),
        "The value is 3 for every x.\nFor any x,",
    );
}

#[test]
fn a_picture_says_which_value_it_has_taken() {
    let run = gametree(&format!("tree {TREE} --format text"));
    assert_has(&run.err, "`x` is unknown, and is set to 4 here; --let");
    assert_has(&run.ok(), "x  4");
    let given = gametree(&format!("tree {TREE} --format text --let x=4.5"));
    assert_eq!(given.err, "");
    assert_has(&given.ok(), "A  4.5");
    let blank = gametree(&format!("tree {TREE} --format text --blank"));
    assert!(
        blank.err.is_empty() && blank.out.contains("─ x") && !blank.out.contains('4'),
        "{blank:?}"
    );
}

#[test]
fn what_makes_no_sense_with_an_unknown_is_refused() {
    let large = format!("solve [{}x] --game leaves", "1,".repeat(500));
    for (call, cause) in [
        (format!("solve {TREE} --let y=1"), "no unknown leaf `y`"),
        (format!("solve {TREE} --let 5"), "as in x=5"),
        (format!("solve {TREE} --let x=five"), "`five` is not a number"),
        (format!("solve {TREE} --lookahead 2"), "cannot have a depth limit"),
        (format!("play {TREE}"), "--let x=5"),
        ("solve [1,2] --game leaves --cut strict".to_owned(), "leave out --cut"),
        (large, "limit of 500 leaves"),
    ] {
        assert_has(&gametree(&call).refused(), cause);
    }
}

#[test]
fn the_slider_moves_the_leaf_and_the_tree_follows() {
    let link = "game=leaves&row=[[3,12,8],[5,x,9]]&method=alphabeta&title=Quiz";
    let lowest = reply(&format!("{link}&step=99"), "sample=0");
    assert_has(lowest["link"].as_str().unwrap(), "let=x%3D2&method=alphabeta&step=12&title=Quiz");
    assert_has(&text_of(lowest["body"].as_str().unwrap()), "5 leaves read · 1 pruned");
    assert_eq!(lowest["adds_history"], false);
    assert!(!reply(link, "sample=0")["link"].as_str().unwrap().contains("step="));
    // A class that has not got to the leaf is not shown the end.
    assert_has(reply(&format!("{link}&step=3"), "sample=4")["link"].as_str().unwrap(), "step=3&");
    let typed = reply(&format!("{link}&at=2.2"), "leaf=4.25");
    assert_has(
        typed["link"].as_str().unwrap(),
        "5,x,9%5D%5D&game=leaves&tab=explore&lang=en&let=x%3D4.25",
    );
    let other = reply(&format!("{link}&let=x%3D2"), "row=[1,2]");
    assert!(
        other["link"]
            .as_str()
            .unwrap()
            .starts_with("row=%5B1,2%5D&game=leaves&tab=explore&lang=en&method")
    );
}

/// Plain alpha-beta on doubled numbers, with `x` in the leaf that has this place from the left.
struct Trial {
    unknown: usize,
    x: i64,
    is_strict: bool,
    is_reversed: bool,
    read: Vec<usize>,
}

impl Trial {
    fn search(
        &mut self,
        tree: &Tree,
        first_leaf: usize,
        maximises: bool,
        mut window: [i64; 2],
    ) -> i64 {
        if let Tree::Leaf(number) = tree {
            self.read.push(first_leaf);
            return if first_leaf == self.unknown { self.x } else { 2 * number };
        }
        let starts = tree
            .children()
            .iter()
            .scan(first_leaf, |next, child| Some(std::mem::replace(next, *next + child.leaves())));
        let mut children: Vec<_> = tree.children().iter().zip(starts).collect();
        if self.is_reversed {
            children.reverse();
        }
        let mut best = if maximises { i64::MIN } else { i64::MAX };
        for (child, start) in children {
            let value = self.search(child, start, !maximises, window);
            best = if maximises { best.max(value) } else { best.min(value) };
            window = if maximises {
                [window[0].max(best), window[1]]
            } else {
                [window[0], window[1].min(best)]
            };
            if window[0] > window[1] || (window[0] == window[1] && !self.is_strict) {
                break;
            }
        }
        best
    }
}

fn with_an_unknown(tree: &Tree, unknown: usize, next: &mut usize) -> String {
    if let Tree::Leaf(number) = tree {
        *next += 1;
        return if *next == unknown { "x".to_owned() } else { number.to_string() };
    }
    let children: Vec<_> =
        tree.children().iter().map(|child| with_an_unknown(child, unknown, next)).collect();
    format!("[{}]", children.join(","))
}

fn holds(case: &Value, x: f64) -> bool {
    let is_past = |end: &str, side: usize, sign: f64| {
        case[end]
            .as_f64()
            .is_none_or(|end| sign * x > sign * end || (x == end && case["closed"][side] == true))
    };
    is_past("from", 0, 1.0) && is_past("to", 1, -1.0)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_cases_agree_with_trying_each_value(game in leaves(), place: prop::sample::Index, is_strict: bool, is_reversed: bool) {
        let count = game.tree.leaves();
        let unknown = 1 + place.index(count);
        let call = format!(
            "solve {} --game leaves --json --root {} --cut {} --search {}",
            with_an_unknown(&game.tree, unknown, &mut 0),
            if game.maximises { "max" } else { "min" },
            if is_strict { "strict" } else { "ties" },
            if is_reversed { "right" } else { "left" },
        );
        let answer = gametree(&call).json();
        for x in -44..=44 {
            let mut trial = Trial { unknown, x, is_strict, is_reversed, read: Vec::new() };
            let value = trial.search(&game.tree, 1, game.maximises, [i64::MIN, i64::MAX]);
            let x = x as f64 / 2.0;
            let cases: Vec<_> = answer["cases"].as_array().unwrap().iter().filter(|case| holds(case, x)).collect();
            prop_assert_eq!(cases.len(), 1, "{} at {}", call, x);
            prop_assert_eq!(cases[0]["value"].as_f64().unwrap_or(x), value as f64 / 2.0);
            let unread: Vec<_> = (1..=count).filter(|leaf| !trial.read.contains(leaf)).collect();
            prop_assert_eq!(&cases[0]["unread"], &json!(unread));

            let best: usize = cases[0]["best"][0].as_str().unwrap().parse().unwrap();
            let (earlier, later) = game.tree.children().split_at(best - 1);
            let start = 1 + earlier.iter().map(Tree::leaves).sum::<usize>();
            prop_assert_eq!(trial.search(&later[0], start, !game.maximises, [i64::MIN, i64::MAX]), value);
        }
    }
}
