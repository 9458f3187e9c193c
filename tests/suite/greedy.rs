//! The whole truth about greedy: one greedy player against best play, and two against each other.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::oracle::{Case, Kind, cases};
use crate::support::{assert_has, gametree, seeded, unwrapped};

/// The scores of a greedy P1's game, and its first mistake as JSON tells it.
fn played(case: &Case, both_greedy: bool) -> ([i64; 2], Value) {
    let (kind, mut left, mut scores, mut mistake) = (case.kind, &case.row[..], [0, 0], Value::Null);
    for turn in 0.. {
        let (Some(greedy), Some(best)) = (kind.greedy(left), kind.optimal(left)) else { break };
        let (gain, rest) = if both_greedy || turn % 2 == 0 { greedy } else { best };
        let cost = kind.value(left) - (gain - kind.value(rest));
        if cost > 0 && mistake.is_null() {
            let [took, best] =
                [rest, best.1].map(|rest| left.iter().sum::<i64>() - rest.iter().sum::<i64>());
            mistake = json!({"turn": turn + 1, "player": turn % 2 + 1, "took": took, "best": best, "cost": cost});
        }
        (scores[turn % 2], left) = (scores[turn % 2] + gain, rest);
    }
    (scores, mistake)
}

/// Checks one game, and says whether only two greedy players err in it.
fn assert_told(case: &Case) -> bool {
    let ((_, alone), (scores, together)) = (played(case, false), played(case, true));
    let winner = |lead: i64| if case.kind == Kind::Ends && lead == 0 { 1 } else { lead.signum() };
    let right_winner = winner(scores[0] - scores[1]) == winner(case.value());
    let answer = gametree(&format!("explain {} --json", case.arguments())).json();
    let both = json!({"scores": scores, "right_winner": right_winner, "first_mistake": together});
    assert_eq!(answer["both_greedy"], both);
    assert_eq!(answer["first_mistake"]["cost"], alone["cost"]);

    let text = unwrapped(&gametree(&format!("explain {}", case.arguments())).ok());
    let is_right = alone.is_null() && together.is_null();
    let has_a_choice = case.kind.moves(&case.row).len() > 1;
    let praised =
        text.starts_with("Greedy is right") || text.starts_with("Greedy happens to be right");
    assert_eq!(praised, is_right && has_a_choice, "{text}");
    assert_eq!(text.contains("Every greedy move is also a best move"), praised, "{text}");
    assert_eq!(text.contains('✗'), !is_right, "{text}");

    let only_both = alone.is_null() && !is_right;
    assert_eq!(text.starts_with("Two greedy players"), only_both, "{text}");
    assert_eq!(text.contains("gives the wrong answer"), only_both && !right_winner, "{text}");
    if only_both {
        assert_has(&text, &format!("On turn {}, P{} takes", together["turn"], together["player"]));
    }
    only_both
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn greedy_is_called_right_just_when_neither_game_holds_a_mistake(case in cases(8)) {
        assert_told(&case);
    }
}

#[test]
fn each_game_tells_of_a_mistake_that_only_two_greedy_players_make() {
    for kind in [Kind::Ends, Kind::Stones(2), Kind::Front(3), Kind::Remainder, Kind::Runs] {
        let row =
            |seed: i64| (0..3 + seed % 5).map(move |i| (seed / 5 + 3).pow(i as u32 + 1) % 13 - 5);
        let mut games = (0..2_000).map(|seed| Case::new(kind, &row(seed).collect::<Vec<_>>()));
        let rare =
            games.find(|case| played(case, false).1.is_null() && !played(case, true).1.is_null());
        assert!(assert_told(&rare.unwrap_or_else(|| panic!("no such row in {kind:?}"))));
    }
}

#[test]
fn the_row_on_which_students_greedy_code_fails() {
    assert_eq!(
        gametree("explain 0,0,7,6,5,6,1 --json").json()["both_greedy"],
        json!({"scores": [13, 12], "right_winner": false,
               "first_mistake": {"turn": 4, "player": 2, "took": 6, "best": 0, "cost": 2}})
    );
    for (lang, story) in [
        ("en", "On turn 4, P2 takes the 6 on the right. But that uncovers the 7"),
        ("zh-Hans", "第 4 步，P2 取了右端的 6。"),
        ("zh-Hant", "第 4 手，P2 拿了右邊的 6。"),
    ] {
        assert_has(
            &unwrapped(&gametree(&format!("explain 0,0,7,6,5,6,1 --lang {lang}")).ok()),
            story,
        );
    }
    assert!(gametree("explain 1,5,233,7").ok().starts_with("Why greedy fails on [1, 5, 233, 7]"));
}

fn found(arguments: &str) -> (Vec<Case>, String) {
    let run = gametree(&format!("find {arguments} --json"));
    let notices = run.err.clone();
    let rows: Vec<Vec<i64>> = serde_json::from_value(run.json()["rows"].take()).unwrap();
    (rows.iter().map(|row| Case::new(Kind::Ends, row)).collect(), notices)
}

#[test]
fn find_gives_rows_on_which_two_greedy_players_name_the_wrong_winner() {
    for length in 4..=9 {
        let (rows, _) = found(&format!("--want greedy-misleads --length {length} --count 6"));
        assert_eq!(rows.len(), 6);
        for case in rows {
            let [first, second] = played(&case, true).0;
            assert_ne!(first >= second, case.value() >= 0, "{case:?}");
        }
    }
}

#[test]
fn find_says_when_two_greedy_players_err_on_a_row_that_it_calls_right() {
    let mut counts = Vec::new();
    for seed in 0..12 {
        let (mut rows, notices) =
            found(&format!("--want greedy-right --length 7 --count 3 --seed {seed}"));
        rows.retain(|case| !played(case, true).1.is_null());
        match &rows[..] {
            [] => assert_eq!(notices, ""),
            [one] => assert_has(&notices, &format!("note: on {:?} a greedy P1", one.row)),
            [one, ..] => assert_has(
                &notices,
                &format!("on {} of these rows, first on {:?}", rows.len(), one.row),
            ),
        }
        counts.push(rows.len().min(2));
    }
    assert!((0..=2).all(|count| counts.contains(&count)), "{counts:?}");
}
