//! The named problems. Their Python listings are run in `tests/readers/problems.test.js`.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Folder, argument, assert_has, gametree, piped, reply, seeded, text_of};

/// The examples in the problems' statements: a problem, its input, and its answer as JSON.
const PUBLISHED: &str = include_str!("published-problems.tsv");

fn published() -> impl Iterator<Item = (&'static str, String, Value)> {
    PUBLISHED.lines().map(|line| {
        let [game, input, answer] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        (game, input.replace("\\n", "\n"), serde_json::from_str(answer).unwrap())
    })
}

fn problems() -> Vec<&'static str> {
    let mut names: Vec<_> = published().map(|(game, ..)| game).collect();
    names.dedup();
    names
}

fn solve(game: &str, input: &str) -> Value {
    piped(&format!("solve - --game {game} --json"), input).json()
}

#[test]
fn the_published_examples_get_their_answers() {
    for (game, input, answer) in published() {
        assert_eq!(solve(game, &input)["answer"], answer, "{game}: {input}");
    }
    let listed = gametree("check --judge none a.py").refused();
    assert_has(&listed, &format!("[possible values: {}]", problems().join(", ")));
    assert_eq!(problems().len(), 21);
}

#[test]
fn an_input_is_read_in_each_way_that_people_paste_it() {
    let example =
        "Example 1:\r\n\r\nInput: aliceValues = [1,3], bobValues = [2,1]\r\nOutput: 1\r\n";
    for input in [
        "[1,3]\n[2,1]",
        "1 3\n2 1\n",
        "bobValues = [2, 1]\naliceValues = [1, 3]",
        r#"{"aliceValues": [1,3], "bobValues": [2,1]}"#,
        "\u{feff}alice_values＝【1，3】，bob_values＝【2，1】",
        example,
    ] {
        let run = piped("solve - --game 1686 --json", input);
        assert_eq!(run.err.is_empty(), input != example, "{}", run.err);
        assert_eq!(run.json(), json!({"value": 1, "best": ["3:1"], "answer": 1}), "{input}");
    }
    for input in
        ["10 11", "10,11", "10\n11", "Input: 10 11", "desiredTotal = 11, maxChoosableInteger = 10"]
    {
        assert_eq!(solve("464", input)["answer"], false, "{input}");
    }
    for input in ["--++-", "'s = \"--++-\"'", "−−++−", "'Input: currentState = “--++-”'"]
    {
        assert_eq!(
            gametree(&format!("solve {input} --game 294 --json")).json()["best"],
            json!(["2"])
        );
    }
    for input in ["5 7 2 5", "4\n5 7 2 5", "1\r\n4\r\n5 7 2 5\r\n", "1\n1\n5"] {
        assert_eq!(solve("cses-nim", input)["value"], 1, "{input}");
    }
}

#[test]
fn input_outside_a_problems_rules_is_refused_with_what_is_allowed() {
    for (game, input, cause) in [
        ("486", "[]", "from 1 to 20, not 0"),
        ("877", "1,2,4", "even number of piles with an odd total"),
        ("1140", "2,0", "from 1 to 10,000, not 0"),
        ("1510", "100001", "from 1 to 100,000"),
        ("1510", "4,5", "takes one number"),
        ("1686", "[1,2] [3]", "the same length"),
        ("1686", "[1,2]", "`bobValues` is missing"),
        ("1686", "a = [1], b = [2]", "`a` is not one of this problem’s inputs"),
        ("1686", "[1] [2] [3]", "more than one row"),
        ("1872", "[5]", "from 2 to 100,000"),
        ("464", "21 5", "from 1 to 20"),
        ("464", "10 11 12", "`12` follows"),
        ("464", "", "is missing"),
        ("294", "++x+", "`x` is not a plus or a minus"),
        ("294", &"+".repeat(21), "at most 20 pluses"),
        ("292", "2147483648", "from 1 to 2,147,483,647"),
        ("cses-stick", "3 10\n1 3 4", "announces 10 amounts, but lists 3"),
        ("cses-stick", "3 2\n1 4", "larger than the pile"),
        ("cses-nim", "2\n1\n5\n1\n0", "not 0"),
    ] {
        assert_has(&piped(&format!("solve - --game {game}"), input).refused(), cause);
    }
    assert_has(&gametree("solve 1,2 --game 1406 --take 2").refused(), "leave out --take");
    assert_has(&gametree("solve 1,2 --game front --take 1,3").refused(), "only `stones`");
}

#[test]
fn the_largest_inputs_are_answered_but_not_drawn() {
    let many = |number, count| argument(&vec![number; count]);
    for (game, input, answer) in [
        ("292", "2147483647".to_owned(), json!(true)),
        ("1510", "99856".to_owned(), json!(true)),
        ("1686", many(7, 100_000) + &many(7, 100_000), json!(0)),
        ("1872", many(10_000, 100_000), json!(1_000_000_000)),
        ("2029", many(3, 100_000), json!(false)),
        ("375", "200".to_owned(), json!(952)),
        // All 20 numbers are needed, so P2 makes the last move.
        ("464", "20 210".to_owned(), json!(false)),
        ("294", ["+".repeat(20), "+".repeat(20)].join("-"), json!(false)),
        ("cses-stair", "0 1000000000".to_owned(), json!("first")),
        ("cses-nim", many(1_000_000_000, 200_000), json!("second")),
    ] {
        assert_eq!(solve(game, &input), json!({ "answer": answer }), "{game}");
        let error = piped(&format!("tree - --game {game}"), &input).refused();
        assert_has(&error, "use a smaller one, such as");
        assert_has(&error, "`gametree solve` gives just the answer");
    }
    assert_has(&piped("tree - --game cses-nim", "2\n1\n5\n1\n6").refused(), "holds 2 tests");
}

#[test]
fn every_command_works_on_every_problem_in_every_language() {
    for (number, game) in problems().into_iter().enumerate() {
        let (_, input, _) = published().find(|(name, ..)| *name == game).unwrap();
        let input =
            if game.starts_with("cses-nim") || game == "cses-stair" { "1 2 2" } else { &input };
        let call = format!(
            "--game {game} --file in.txt --lang {}",
            ["en", "zh-Hans", "zh-Hant"][number % 3]
        );
        let note = format!(
            "<!-- gametree tree {} --game {game} -->\n<!-- /gametree -->\n",
            shell_words::quote(&input.replace('\n', " "))
        );
        let folder = Folder::with(&[("in.txt", input), ("note.md", &note)]);
        for command in [
            "tree",
            "table --trace",
            "steps --method table",
            "explain --full",
            "play",
            "report -o a.html",
        ] {
            folder.gametree(&format!("{command} {call}")).ok();
        }
        assert_has(&folder.read("a.html"), "data-home=");
        if !["atcoder-deque", "cses-removal"].contains(&game) {
            folder.gametree("notes note.md").ok();
            assert_has(&folder.read("note.md"), "```mermaid");
        }
    }
}

/// The text of the lesson on a problem's first example.
fn lesson(game: &str, lang: &str) -> String {
    let page = reply(&format!("game={game}&tab=lesson&lang={lang}"), "");
    let body = page["body"].as_str().unwrap();
    assert_has(page["link"].as_str().unwrap(), game);
    text_of(&body[body.find("<main").unwrap()..])
}

#[test]
fn a_lesson_shows_greedy_fail_or_the_winning_positions_and_ends_with_the_fast_solution() {
    let with_gains = ["877", "1140", "1406", "1686", "1690", "1872", "375", "deque", "removal"];
    for game in problems().into_iter().skip(1) {
        let text = lesson(game, "en");
        let has_gains = with_gains.iter().any(|name| game.ends_with(name));
        assert_eq!(text.contains("Where greedy goes wrong"), has_gains, "{game}");
        assert_eq!(text.contains("Winning and losing positions"), !has_gains, "{game}");
        let (_, end) = text.rsplit_once("The fast solution").unwrap();
        let listing = gametree(&format!("code --game {game}")).ok();
        let squeezed = |text: &str| text.replace([' ', '\n'], "");
        assert_has(&squeezed(end), &squeezed(listing.lines().next().unwrap()));
        assert_has(end, "On this input, the answer is");
        assert!(!text.contains("wins ties"), "{game}");
        for lang in ["zh-Hans", "zh-Hant"] {
            assert_has(&lesson(game, lang), "高效解法");
        }
    }
}

#[test]
fn a_problem_with_gains_keeps_its_story_when_nothing_is_gained() {
    for call in ["0,0,0 --game 1872", "1 --game 375"] {
        let folder = Folder::with(&[]);
        folder.gametree(&format!("report {call} -o a.md")).ok();
        assert_has(&folder.read("a.md"), "Greedy is not always right");
    }
}

#[test]
fn the_losing_positions_that_the_lessons_list_are_true() {
    let losing = |game, most, input: fn(usize) -> String| -> Vec<usize> {
        (1..=most).filter(|&size| solve(game, &input(size))["value"] == -1).collect()
    };
    assert_eq!(losing("1510", 34, |n| n.to_string()), [2, 5, 7, 10, 12, 15, 17, 20, 22, 34]);
    assert_eq!(losing("294", 20, |n| "+".repeat(n)), [1, 5, 9, 15]);
}

#[test]
fn find_gives_rows_on_which_greedy_goes_wrong_in_that_problem() {
    for game in ["877", "1140", "1406", "1690", "1872", "atcoder-deque"] {
        for row in gametree(&format!("find --game {game} --count 2")).ok().lines() {
            let story = gametree(&format!("explain {row} --game {game} --json")).json();
            assert!(story["first_mistake"]["cost"].as_i64() > Some(0), "{game}: {row}");
        }
    }
    for game in ["1510", "1686", "2029", "nim"] {
        assert_has(&gametree(&format!("find --game {game}")).refused(), "use one of: leetcode-486");
    }
}

#[test]
fn code_has_the_judges_signature_and_only_what_exists() {
    assert_has(
        &gametree("code --game 1140").ok(),
        "def stoneGameII(self, piles: list[int]) -> int:",
    );
    assert_eq!(gametree("code --game 486 --in go").ok(), gametree("code --in go").ok());
    assert_has(&gametree("code --game 1140 --in java").refused(), "one solution, in Python");
    assert_has(&gametree("code --game leaves").refused(), "use one of: leetcode-486");
}

#[test]
fn a_large_pile_with_a_set_of_amounts_is_solved_without_a_search() {
    // With 1, 3 and 4, the piles that lose are 0 and 2 modulo 7.
    for (pile, best) in [(10, json!(["1", "3"])), (700_004, json!(["4"]))] {
        let solved = gametree(&format!("solve {pile} --game stones --take 1,3,4 --json")).json();
        assert_eq!(solved, json!({"value": 1, "best": best}));
    }
}

/// Checks the fast solution's answer against the value that a search of the rules finds.
#[track_caller]
fn agrees(game: &str, input: String, answer_for: impl Fn(i64) -> Value) {
    let solved = solve(game, &input);
    assert_eq!(solved["answer"], answer_for(solved["value"].as_i64().unwrap()), "{game}: {input}");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_rules_agree_with_the_fast_solutions(
        row in vec(1..10_i64, 2..9),
        others in vec(1..10_i64, 8),
        n in 1..40_i64,
        largest in 1..9_i64,
    ) {
        let wins = |value: i64| json!(value > 0);
        let winner = |value: i64| json!(if value > 0 { "first" } else { "second" });
        let total: i64 = row.iter().sum();
        let each = |change: fn(&i64) -> i64, most| argument(&row.iter().take(most).map(change).collect::<Vec<_>>());

        agrees("1140", argument(&row), |value| json!((total + value) / 2));
        agrees("1686", argument(&row) + &argument(&others[..row.len()]), |value| json!(value.signum()));
        agrees("1872", each(|number| number - 5, 9), |value| json!(value));
        agrees("2029", argument(&[&row[..], &others[..largest as usize]].concat()), wins);
        agrees("375", n.to_string(), |value| json!(-value));
        agrees("464", format!("{largest} {}", n - 1), wins);
        agrees("294", others.iter().take(2).map(|&run| "+".repeat(run as usize) + "-").collect(), wins);
        for game in ["292", "1025", "1510"] {
            agrees(game, n.to_string(), wins);
        }
        for game in ["cses-nim", "cses-nim-2"] {
            agrees(game, each(|&number| number, 3), winner);
        }
        agrees("cses-stair", each(|number| number % 3, 6), winner);

        let (pile, small) = (n + 20, row[0]);
        let amounts = format!("{small} {}", small + others[0]);
        agrees("atcoder-stones", format!("2 {pile}\n{amounts}"), |value| json!(if value > 0 { "First" } else { "Second" }));
        let stick = solve("cses-stick", &format!("{pile} 2\n{amounts}"));
        prop_assert_eq!(stick["answer"].as_str().unwrap().ends_with('W'), stick["value"] == 1);
    }

    #[test]
    fn the_xor_rule_holds_for_nim_with_a_limit(heaps in vec(0..8_i64, 1..4), take in 1..5, is_misere: bool) {
        let game = format!("{} --game nim --take {take} {}", argument(&heaps), if is_misere { "--misere" } else { "" });
        let searched = gametree(&format!("solve {game} --json")).json()["value"] == 1;
        let story = crate::support::unwrapped(&gametree(&format!("explain {game}")).ok());
        assert_has(&story, if searched { "so P1 wins" } else { "so P2 wins" });
    }
}
