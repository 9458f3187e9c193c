//! Trees with a payoff for each player.

use proptest::prelude::*;
use serde_json::json;

use crate::courses::Ratio;
use crate::support::{Folder, assert_has, gametree, piped, reply, seeded, text_of, unwrapped};

/// Berkeley CS188, section 3 of fall 2018.
const TWO: &str = "[[(10,1),(8,3),(3,5)],[(2,4),(15,9),(7,8)],[(6,5),(5,10),(4,12)]]";
/// CS188's textbook, section 3.4.
const THREE: &str = "[[[(1,6,6),(7,1,2)],[(6,1,2),(7,2,1)]],[[(5,1,7),(1,5,2)],[(7,7,1),(5,2,5)]]]";

fn run(call: &str, tree: &str) -> crate::support::Run {
    piped(&format!("{call} --game payoffs --file -"), tree)
}

fn page(tree: &str, change: &str) -> String {
    text_of(reply(&format!("game=payoffs&row={tree}"), change)["body"].as_str().unwrap())
}

#[test]
fn the_courses_trees_have_their_published_payoffs() {
    assert_eq!(run("solve --json", TWO).json(), json!({"payoffs": [15, 9], "best": ["2"]}));
    assert_eq!(run("solve --json", THREE).ok(), "{\"payoffs\":[5,2,5],\"best\":[\"2\"]}\n");
    assert_eq!(
        run("solve", TWO).ok(),
        "The payoffs are (15, 9).\nThe best move for P1 is 2 (to C).\n"
    );
}

#[test]
fn levels_say_who_moves_and_chance_averages_each_payoff() {
    // P2 takes (1,6,6), (7,2,1), (1,5,2) and (7,7,1), and then (1,6,6) and (7,7,1).
    assert_eq!(run("solve --json --levels 1,2,2", THREE).json()["payoffs"], json!([7, 7, 1]));
    let answer = run("solve --json --levels 1,chance", TWO).json();
    assert_eq!(answer["exact"], json!(["8", "7"]));
    let gamble = "[chance(1/3*(1,0), 2/3*[(4,1),(0,2)]), (0,0)]";
    assert_eq!(run("solve --json", gamble).json()["exact"], json!(["1/3", "4/3"]));
    assert_has(&run("steps", gamble).ok(), "1/3 × (1, 0) + 2/3 × (0, 2) = (1/3, 4/3).");
}

#[test]
fn every_form_of_a_tree_may_hold_tuples() {
    let clean = run("tree --format json", "[[(3,-1),(0,2.5)],[(1,1),(2,0)]]").ok();
    for text in [
        "[[(3, -1), (0, 2.5)], [(1, 1), (2, 0)]]",
        "\u{feff}Week 3\r\n[[（3，−1），（0，2.5）],\r\n [( 1 , 1 ), (2 0)]] # payoffs\r\n",
        "tree = (((3,-1),(0,2.5)),((1,1),(2,0)))",
        "A: [B, C]\nB: [(3,-1), (0,2.5)]\nC: [(1,1), (2,0)]",
        "A\n  B: (3,-1), (0,2.5)\n  C\n    (1,1)\n    (2,0)",
        "A\n  B:(3,-1),(0,2.5)\n  C\n    - (1,1)\n    - (2,0)",
        "(A (B (3 -1) (0 2.5)) (C (1 1) (2 0)))",
        "{'children': [{'children': [{'value': (3,-1)}, (0,2.5)]}, {'children': [(1,1), (2,0)]}]}",
    ] {
        let read = run("tree --format json", text);
        assert_eq!(read.out, clean, "{text}: {}", read.err);
    }
    assert_eq!(
        run("tree --format json --branching 2", "(3,-1), (0,2.5), (1,1), (2,0)").ok(),
        clean
    );
    assert_has(&run("solve", "[a: (1,2), b: (3,0)]").ok(), "2 (to b)");
    assert_has(&run("solve --levels 2", "P2\n  (1,2)\n  (3,0)").ok(), "The payoffs are (1, 2).");
}

#[test]
fn bad_trees_get_their_cause_and_place() {
    for (tree, cause, column) in [
        ("[(1,2),(3,4,5)]", "this leaf has 3 payoffs, but the first leaf has 2", 8),
        ("[(1,2,3,4,5),(1,2,3,4,5)]", "2 to 4 players, and this one has 5", 2),
        ("[(1),(2)]", "2 to 4 players, and this one has 1", 2),
        ("[(1,2),3]", "a number for each player, in round brackets", 8),
        ("[[1,2],[3,4]]", "a number for each player, in round brackets", 3),
        ("P2: [(1,5),(3,0)]", "is `P2` just a name", 1),
        ("[Nature: [(4,2),(9,1)],(3,5)]", "is `Nature` just a name", 2),
        ("chance((0.9,2),(0.1,30))", "payoffs, or a probability", 1),
        ("[(1,5, 2,5),(3,5, 1,0)]", "decimal comma", 3),
        ("[(1,2),(3,x)]", "`x`", 11),
        ("[(1,2),min((3,4),(5,6))]", "`min` has no meaning here", 8),
        ("[(1,2),[(3,4),(5,6)] ~ 3]", "no depth limit", 8),
        ("[(0.5,(1,2)),(0.5,(3,4))]", "probabilities", 1),
    ] {
        let refusal = run("solve", tree).refused();
        assert_has(&refusal, cause);
        assert_has(&refusal, &format!("line 1, column {column}:"));
    }
    assert_has(&run("solve --players Ann,Bob,Cy", TWO).refused(), "3 names");
    assert_has(&run("solve --levels 1,3", TWO).refused(), "name player 3");
    assert_has(&run("solve --levels max,min", TWO).refused(), "`max` is not a player");
    assert_has(&piped("solve --game leaves --file -", TWO).refused(), "--game payoffs");
}

#[test]
fn what_needs_a_zero_sum_game_is_refused_with_the_reason() {
    for call in [
        "tree --view alphabeta",
        "steps --method alphabeta",
        "explain --search best",
        "report --cut strict -o -",
    ] {
        assert_has(&run(call, TWO).refused(), "could be the best one for every player at once");
    }
    for view in ["dag", "memo", "strategy"] {
        assert_has(&run(&format!("tree --view {view}"), TWO).refused(), "needs a zero-sum game");
    }
    for call in [
        "table",
        "steps --method cache",
        "solve --lookahead 1",
        "solve --bounds 0,20",
        "solve --root min",
    ] {
        assert!(!run(call, TWO).refused().is_empty());
    }
    assert_has(&gametree(&format!("play '{TWO}' --game payoffs")).refused(), "in the lesson");
    assert_has(&page(TWO, "method=alphabeta"), "could be the best one for every player at once");
}

#[test]
fn each_node_shows_its_tuple_with_the_movers_payoff_in_bold() {
    let mermaid = run("tree", THREE).ok();
    for node in [
        r#"["A<br/>(<b>5</b>, 2, 5)"]"#,
        r#"(["B<br/>(1, <b>6</b>, 6)"])"#,
        r#"{{"E<br/>(6, 1, <b>2</b>)"}}"#,
        r#"["(7, 2, 1)"]"#,
    ] {
        assert_has(&mermaid, node);
    }
    assert_has(&run("tree --format svg", TWO).ok(), r#"(4, <tspan font-weight="bold">12</tspan>)"#);
    assert_has(&run("tree --format dot", TWO).ok(), "(<b>15</b>, 9)");
    assert_has(&run("tree --format tikz", TWO).ok(), r"(3, \textbf{5})");
    assert_has(&run("tree --format text --players Ann,Bob,Cy", THREE).ok(), "(6, 1, 2)  Cy moves");
    assert_eq!(
        run("tree --format json", THREE).json()["nodes"][4],
        json!({"id": 4, "position": "E", "mover": 3, "payoffs": [6, 1, 2], "folded": false})
    );
}

#[test]
fn steps_and_the_lesson_compare_the_movers_own_payoffs() {
    let steps = run("steps --format json", TWO).json();
    let last = &steps["steps"][17];
    assert_eq!(last["payoffs"], json!([15, 9]));
    assert_eq!(
        last["sentence"],
        "At A, P1’s payoffs are 3, 15, 4. P1 picks the highest, so A gets (15, 9)."
    );
    assert_has(&unwrapped(&run("explain", THREE).ok()), "3. P3 picks the leaf (5, 2, 5)");
    let lesson = page(THREE, "tab=lesson&play=1");
    assert_has(&lesson, "P1 goes to B. That mistake costs 4.");
    assert_has(&lesson, "The game ends at (1, 6, 6).");
    assert_has(&lesson, "Alpha-beta pruning needs a zero-sum game.");
}

#[test]
fn notes_draw_payoffs_and_keep_bounds() {
    let note = format!(
        "<!-- gametree tree '{TWO}' --game payoffs -->\n<!-- /gametree -->\n\n\
         <!-- gametree explain '[1,chance(0,2,1)]' --game leaves --bounds -2,2 -->\n<!-- /gametree -->\n"
    );
    let folder = Folder::with(&[("note.md", &note)]);
    folder.gametree("notes note.md").ok();
    assert_has(&folder.read("note.md"), "(<b>15</b>, 9)");
    assert_has(&folder.read("note.md"), "Every leaf lies between -2 and 2.");
}

#[test]
fn the_task_asks_for_every_payoff_and_grades_it() {
    let task = "tab=practise&task=payoffs&own=1";
    assert_has(&page(TWO, task), "Write each player’s payoff in each node.");
    let folder = Folder::with(&[]);
    let key_of = |options: &str| {
        folder
            .gametree(&format!("worksheet --game payoffs {options} -o sheets.html --key key.csv"))
            .ok();
        folder.read("key.csv")
    };
    let key = key_of(&format!("'{TWO}'"));
    let answers: Vec<_> =
        key.lines().skip(1).map(|line| line.rsplit(',').nth(1).unwrap()).collect();
    assert_eq!(answers, ["15", "9", "3", "5", "15", "9", "4", "12"]);
    let class = key_of("--students 3 --seed 1");
    assert_eq!(class.lines().count(), 1 + 3 * 7 * 3);
}

#[derive(Clone, Debug)]
enum Node {
    Leaf(Vec<i128>),
    Choice(Vec<Node>),
    /// Outcomes that are equally likely.
    Chance(Vec<Node>),
}

impl Node {
    fn written(&self, players: usize) -> String {
        let list = |nodes: &[Node]| {
            nodes.iter().map(|it| it.written(players)).collect::<Vec<_>>().join(",")
        };
        match self {
            Node::Leaf(payoffs) => {
                format!("{:?}", &payoffs[..players]).replace('[', "(").replace(']', ")")
            }
            Node::Choice(children) => format!("[{}]", list(children)),
            Node::Chance(children) => format!("chance({})", list(children)),
        }
    }

    /// The result of every way to play in which no player makes a mistake. The first always takes
    /// the first of equal moves.
    fn results(&self, mover: usize, players: usize) -> Vec<Vec<Ratio>> {
        let (children, next) = match self {
            Node::Leaf(payoffs) => {
                return vec![payoffs[..players].iter().map(|&it| Ratio(it, 1)).collect()];
            }
            Node::Choice(children) => (children, (mover + 1) % players),
            Node::Chance(children) => (children, mover),
        };
        let mut combinations = vec![Vec::new()];
        for results in children.iter().map(|child| child.results(next, players)) {
            let extend = |so_far: &Vec<Vec<Ratio>>| {
                results.iter().map(|it| [so_far, &[it.clone()][..]].concat()).collect::<Vec<_>>()
            };
            combinations = combinations.iter().flat_map(extend).collect();
        }
        let mut results = Vec::new();
        for values in combinations {
            let share = Ratio(1, values.len() as i128);
            let average =
                |player: usize| values.iter().fold(Ratio(0, 1), |sum, it| sum + share * it[player]);
            let highest = values.iter().map(|it| it[mover]).max();
            let found: Vec<Vec<Ratio>> = match self {
                Node::Chance(_) => vec![(0..players).map(average).collect()],
                _ => values.iter().filter(|it| Some(it[mover]) == highest).cloned().collect(),
            };
            for result in found {
                if !results.contains(&result) {
                    results.push(result);
                }
            }
        }
        results
    }
}

fn trees() -> impl Strategy<Value = Node> {
    let leaf = prop::collection::vec(-2..=3_i128, 4).prop_map(Node::Leaf);
    let fork = |inner: BoxedStrategy<Node>| {
        let children = prop::collection::vec(inner, 2..=3);
        prop_oneof![4 => children.clone().prop_map(Node::Choice), 1 => children.prop_map(Node::Chance)]
    };
    fork(leaf.prop_recursive(3, 24, 3, fork).boxed())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn payoffs_and_the_notice_of_ties_agree_with_an_independent_solver(tree in trees(), players in 2..=4_usize) {
        let results = tree.results(0, players);
        let solved = run("solve --json", &tree.written(players));
        let notice = solved.err.clone();
        let answer: serde_json::Value = serde_json::from_str(&solved.out).unwrap();
        let payoffs: Vec<_> = answer["payoffs"].as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).collect();
        prop_assert_eq!(payoffs, results[0].iter().map(|it| it.0 as f64 / it.1 as f64).collect::<Vec<_>>());

        let written = |result: &Vec<Ratio>| format!("({})", result.iter().map(|it| it.written()).collect::<Vec<_>>().join(", "));
        let names_another = results[1..].iter().any(|other| notice.contains(&written(other)));
        prop_assert!(if results.len() > 1 { names_another } else { notice.is_empty() }, "{notice}");
    }
}
