//! Inputs as people write them. Each is read rightly, or refused with its real cause.

use serde_json::json;

use crate::support::{Run, assert_has, gametree, piped};

fn solve(text: impl AsRef<[u8]>, options: &str) -> Run {
    piped(&format!("solve --file - --json {options}"), text)
}

#[track_caller]
fn assert_worth(text: &str, options: &str, value: f64) {
    let run = solve(text, &format!("--game leaves {options}"));
    assert_eq!(run.code, Some(0), "{text}\n{}", run.err);
    assert_eq!(run.json()["value"].as_f64(), Some(value), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, options: &str, cause: &str) {
    let run = solve(text, options);
    assert!(run.code == Some(2) && run.err.contains(cause), "{text}\n{}{}", run.out, run.err);
}

const OUTLINE: &str =
    "R\n├── P\n│   ├── p1: 4\n│   └── p2: 9\n└── Q\n    ├── q1: 6\n    └── q2: 7\n";

#[test]
fn a_kind_is_a_kind_wherever_it_stands() {
    for text in [
        "MIN: [[3,5],[2,9]]",
        "Min\n[[3,5],[2,9]]",
        "MIN: [3,5], [2,9]",
        "MIN\nB: 3, 5\nC: 2, 9",
        "MIN\ntree = [[3,5],[2,9]]",
        "min:\nA: [B,C]\nB: [3,5]\nC: [2,9]",
        "min: A\n  B: 3, 5\n  C: 2, 9",
        "MIN1 (min)\n  MAX1: 3, 5\n  MAX2: 2, 9",
        "min = [[3,5],[2,9]]",
        r#"{"min": [[3,5],[2,9]]}"#,
        r#"{"min": [{"max": [3,5]}, {"max": [2,9]}]}"#,
        r#"["min", [3,5], [2,9]]"#,
        "(min (3 5) (2 9))",
        "(min [3,5] [2,9])",
        "min (3 5) (2 9)",
        "A (MIN)\n  B: 3, 5\n  C: 2, 9",
        "MIN\n  MAX: 3, 5\n  max C\n    2\n    9",
    ] {
        assert_worth(text, "", 5.0);
    }
    assert_worth(r#"{"chance": [3,5]}"#, "", 4.0);
    assert_worth("[MAX [MIN [3] [5]] [MIN [2] [9]]]", "", 3.0);
    assert_worth("[max (3,5), min (2,9)]", "", 5.0);
    assert_worth("MIN moves first\n[[3,5],[2,9]]", "--root min", 5.0);
}

#[test]
fn every_form_of_a_tree_is_read() {
    for text in [
        "np.array([[3,5],[2,9]])",
        "vec![vec![3,5],vec![2,9]]",
        "int[][] tree = new int[][]{{3,5},{2,9}};",
        "tree := [][]int{{3,5},{2,9}}",
        "List.of(List.of(3, 5), List.of(2, 9))",
        "tree: list[list[int]] = [[3,5],[2,9]]",
        "root = build_tree([[3,5],[2,9]])",
        "$[[3,5],[2,9]]$",
        "[[3,5], /* the [1,2] was wrong */ [2,9]]",
        "((3 5) ; left\n (2 9))",
        "[[3,5],[2,9]].",
        "Quiz (10 min)\n[[3,5],[2,9]]",
        "=MAX(MIN(3,5),MIN(2,9))",
        r"$\max(\min(3,5),\min(2,9))$",
        r#"["max", [["min",[3,5]],["min",[2,9]]]]"#,
        "(max (min (3 5)) (min (2 9)))",
        "('A', [('B',[3,5]),('C',[2,9])])",
        "(max ; root (A)\n (min 3 5) ; value: 3\n ;(min 8 9)\n (min 2 9))",
        "A:\n  B:\n    [3,5]\n  C:\n    [2,9]",
        "MAX\n  - 3, 5\n  - 2, 9",
        "A: B,C; B: 3,5; C: 2,9",
        "(min(3,5); min(2,9))",
        "```\nint t[2][2] = {{3,5},{2,9}};\n```",
        "Tree:\nA: [B, C]\nB: [3,5]\nC: [2,9]",
        "Date: 2026-03-01\n[[3,5],[2,9]]",
        "[[3,5],[2,9]]\nWhy does MAX go left?",
        "Input: tree = [[3,5],[2,9]]\nOutput: 3",
        "Input:\nA: [B, C]\nB: [3,5]\nC: [2,9]\nOutput: 3",
        "Example 1: max(min(3,5), min(2,9))",
        "A: B, C\nB: 3, 5\nC: 2, 9",
        "A\n\tB: 3, 5\n\tC: 2, 9",
        "- A\n  - B\n    - 3\n    - 5\n  - C: [2, 9]",
        "tree:\n  A:\n    B: [3, 5]\n    C: [2, 9]",
        "(max (min 3 5) (min 2 9))",
        "(A (B 3 5) (C 2 9))",
        "[A[B[3][5]][C[2][9]]]",
        "['A',[3,5],[2,9]]",
        r#"{"tree": [[3,5],[2,9]]}"#,
        r#"{"A": [{"B": [3,5]}, {"C": [2,9]}]}"#,
        r#"{"children": {"r": ["p","q"]}, "values": {"p": 3, "q": 2}}"#,
        "const tree = {A: ['B','C'], B: [], C: []};\nconst values = {B: 3, C: 2};",
        "{'name': 'A', 'children': [{'children': [{'value': 3}, 5]}, {'name': 'C', 'value': 2}]}",
        r#"[{"id": "R", "children": ["P", "Q"]}, {"id": "P", "value": 3}, {"id": "Q", "value": 2}]"#,
    ] {
        assert_worth(text, "", 3.0);
    }
    for (text, options, value) in [
        (OUTLINE, "", 6.0),
        (
            "scores = {\n    'p1': 4,\n    'p2': 9,\n    'q1': 6,\n    'q2': 7,\n}\n\nchildren = {\n    'r': ['p', 'q'],\n    'p': ['p1', 'p2'],\n    'q': ['q1', 'q2'],\n}\n",
            "",
            6.0,
        ),
        ("r: [p, q]\np: [p1, p2]\nq: [q1, q2]\np1=4\np2=9\nq1=6\nq2=7\n", "", 6.0),
        (
            "{\"root\": \"R\", \"nodes\": {\"R\": {\"type\": \"max\", \"children\": [\"P\", \"Q\"]}, \"P\": {\"type\": \"min\", \"children\": [\"S\", \"T\"]}, \"Q\": {\"type\": \"leaf\", \"value\": 2}, \"S\": {\"type\": \"leaf\", \"value\": 6}, \"T\": {\"type\": \"leaf\", \"value\": 4}}}\n",
            "",
            4.0,
        ),
        ("name,value\nD,3\nE,5\nF,2\nG,9\n", "--branching 2", 3.0),
        (OUTLINE, "--branching 2", 6.0),
    ] {
        assert_worth(text, options, value);
    }
}

#[test]
fn json_may_write_a_name_with_escapes() {
    let tree = piped(
        "tree --game leaves --file - --format json",
        r#"{"name": "\u7532", "children": [1]}"#,
    );
    assert_eq!(tree.json()["nodes"][0]["position"], "甲");
}

/// Each refusal, with the texts that its advice leads to and their values.
#[test]
fn two_plausible_readings_are_refused_and_the_advice_gives_each() {
    type Readings = &'static [(&'static str, f64)];
    const GAMBLE: Readings = &[("chance(0.9*2, 0.1*30)", 4.8)];
    let cases: [(&str, &str, Readings); 15] = [
        (
            "chance([0.5,0.5],[1,2])",
            "probabilities, or leaves",
            &[("chance(0.5*1, 0.5*2)", 1.5), ("chance(0.5*[0.5,0.5], 0.5*[1,2])", 1.25)],
        ),
        ("min([3,5])", "the only child", &[("min(3, 5)", 3.0), ("min[[3, 5]]", 5.0)]),
        ("chance((0.9,2),(0.1,30))", "probabilities, or leaves", GAMBLE),
        ("chance(0.9 2, 0.1 30)", "probabilities, or leaves", GAMBLE),
        ("chance(90% 2, 10% 30)", "probabilities, or leaves", GAMBLE),
        (
            "[[(0.5,[1,2]),(0.5,3)], 1]",
            "probabilities, or leaves",
            &[("[[[0.5,[1,2]],[0.5,3]], 1]", 1.0)],
        ),
        ("tree = [[(5,2,2),(6,1,2)],[(2,7,0),(8,1,0)]]\n", "payoffs or a probability", &[]),
        ("[(3,5),(2,9)]", "payoffs or a probability", &[("[[3,5],[2,9]]", 3.0)]),
        (
            r#"{"tree": [[3,5],[2,9]], "depth": 2}"#,
            "or a setting",
            &[(r#"{"tree": [[3,5],[2,9]]}"#, 3.0)],
        ),
        (
            "tree = [0, [[0, [4, 9]], [0, [6, 7]]]]\n",
            "the value of an inner node",
            &[("[[4,9],[6,7]]", 6.0), ("max(0, [[0, [4, 9]], [0, [6, 7]]])", 4.0)],
        ),
        (
            "[[1,5, 4,5], [2,5, 9,5]]",
            "1.5 with a decimal comma",
            &[("[[1.5, 4.5], [2.5, 9.5]]", 2.5), ("[[1,5,4,5], [2,5,9,5]]", 2.0)],
        ),
        ("[[3 12] [x 9]]", "the name of its node, or an unknown", &[("[[3 12] x: [9]]", 9.0)]),
        (
            "MIN moves first\n[[3,5],[2,9]]",
            "write min: before",
            &[
                ("MIN moves first\nmin: [[3,5],[2,9]]", 5.0),
                ("# MIN moves first\n[[3,5],[2,9]]", 3.0),
            ],
        ),
        (
            "Homework\n- A\n  - B: 3, 5\n  - C: 2, 9",
            "a title, or a root",
            &[
                ("# Homework\n- A\n  - B: 3, 5\n  - C: 2, 9", 3.0),
                ("Homework (max)\n- A\n  - B: 3, 5\n  - C: 2, 9", 5.0),
            ],
        ),
        ("[[3,5],[2,9]] is my tree", "comment", &[("[[3,5],[2,9]] # is my tree", 3.0)]),
    ];
    for (text, cause, readings) in cases {
        assert_refused(text, "--game leaves", cause);
        readings.iter().for_each(|&(text, value)| assert_worth(text, "", value));
    }
}

#[test]
fn what_is_no_tree_is_refused_by_name() {
    for (text, cause) in [
        ("[[8, math.inf], [6, 5]]", "`math.inf` is not a number"),
        ("[[8, -∞], [6, 5]]", "`-∞` is not a number"),
        ("[[8, INT_MAX], [6, 5]]", "`INT_MAX` is not a number"),
        ("[[3,—5],[2,9]]", "`—5` is not a number"),
        ("[[3,5],[2 left 9]]", "`left` has no value"),
        ("chance\n  2 (0.9)\n  30 (0.1)", "probabilities, or leaves"),
        ("chance([2,30], p=[0.9,0.1])", "probabilities, or leaves"),
        ("MIN1\n  MAX1: 3, 5\n  MAX2: 2, 9", "who moves at the root"),
        ("MIN先走\n[[3,5],[2,9]]", "who moves at the root"),
        ("Exercise 3 MIN first\n[[3,5],[2,9]]", "who moves at the root"),
        ("Q1 min\n[[3,5],[2,9]]", "who moves at the root"),
        ("MAX\nMIN\n[[3,5],[2,9]]", "cannot be a name or a leaf"),
        ("np.array([[3.5,5],[2,9]], dtype=int)", "setting"),
        ("(1) [[3,5],[2,9]]", "the number of an exercise"),
        ("1. 3\n2. 5", "the number of an exercise"),
        ("[[3,max],[2,9]]", "cannot be a name or a leaf"),
        (
            "EFG 2 R \"Two shops\" { \"Ann\" \"Bo\" }\n\"\"\n\np \"\" 1 1 \"\" { \"out\" \"in\" } 0\nt \"\" 1 \"\" { 2 9 }\np \"\" 2 1 \"\" { \"fight\" \"share\" } 0\nt \"\" 2 \"\" { 0 1 }\nt \"\" 3 \"\" { 5 4 }\n",
            "--game payoffs",
        ),
        ("A -> B\nA -> C\nB = 3\nC = 2", "a list of edges"),
        ("A\n    B: 3\n  C: 2", "indentation matches none"),
        ("A\n  B: 3\n    C: 2", "both a value and children"),
        (r#"{"children": [1, 2], "depth": 1}"#, "cannot have this field `depth`"),
        (r#"{"type": "random", "children": [1, 2]}"#, "`random` is not a valid type"),
        ("MinNode([[3,5],[2,9]])", "code is not run"),
        ("sorted([[3,5],[2,9]])", "code is not run"),
        ("[[3,5], /* [2,9]]", "comment is not closed"),
    ] {
        assert_refused(text, "--game leaves", cause);
    }
    assert_refused(
        "[[[0.9,2],[0.1,30]],4]",
        "--game leaves --levels max,chance",
        "probabilities, or",
    );
    for text in ["[3, 5; x, 9\n]", "A\n  B: 3; 5\n  C: 9; x"] {
        assert_eq!(solve(text, "--game leaves").json()["unknown"], "x", "{text}");
    }
    let (gbk, ..) = encoding_rs::GBK.encode("[左边: [3,5], [2,9]]");
    assert_has(&solve(gbk, "--game leaves").refused(), "save the tree as UTF-8");
}

/// Each has the shape of a file from a real course, with names and numbers of our own.
#[test]
fn trees_in_the_shapes_of_course_files() {
    for text in [
        "['S', ['P', ('a', 4), ('b', 9)], ['Q', ['R', ('c', 6), ('d', 1)], ('e', 7)]]",
        "t = (\"S\", None,\n\t(\"P\", None, (\"a\", 4), (\"b\", 9)),\n\t(\"Q\", None, (\"c\", 6), (\"d\", 7))\n)",
        "T = [\n  [('a', 4), ('b', 9)],  # p (min)\n  [('c', 6), ('d', 7)]\n]",
        "ends = {'a': 4, 'b': 9, 'c': 6,}\n\ntree = {'S': ['P', 'c'], 'P': ['a', 'b'],}",
        "tree = {'MAX_1': ['MIN_1', 'L3'], 'MIN_1': ['L1', 'L2']}\n# the leaves\nvalues = {'L1': 4, 'L2': 9, 'L3': 6}",
    ] {
        assert_worth(text, "", 6.0);
    }
    assert_worth("static const QVector<int> LEAVES = {\n  4, 9,\n  6, 7\n};", "--branching 2", 6.0);
    for (text, cause) in [
        (
            "succs = dict(S=dict(l='P', r='Q'))\nutils = dict(P=4, Q=6)\ninitial = 'S'",
            "such as the name of a move",
        ),
        ("EDGES = {0: [1, 2]}\nVALUES = {1: 4, 2: 6}", "`0` cannot be a name"),
        ("class: \"Test\"\ndiagram: \"\"\"\n  top\n  / \\\n P   Q\n\"\"\"", "drawn with slashes"),
        ("Node root = new Node(\"S\");\nroot.addChild(new Node(\"P\", 4));", "code is not run"),
        ("G.add_node(0, player=\"MAX\", value=None)", "code is not run"),
        ("terminal(p, 4).\nterminal(q, 6).", "code is not run"),
    ] {
        assert_refused(text, "--game leaves", cause);
    }
}

#[test]
fn a_row_is_read_whole_or_not_at_all() {
    for text in [
        "[]int{1,5}",
        "(list 1 5)",
        "$[1,5]$",
        "- 1\n- 5\n",
        "* 1\n* 5",
        "[1,5].",
        "1, 5.",
        "1, /* 3, */ 5",
    ] {
        let run = piped("explain --file - --json", text);
        assert_eq!(run.err, "", "{text}");
        assert_eq!(run.json()["row"], json!([1, 5]), "{text}");
    }
    for (text, options, cause) in [
        ("n = 9, k = 3", "--game stones", "`k = 3` follows the row"),
        ("maxChoosableInteger = 10, desiredTotal = 11", "", "`desiredTotal = 11` follows the row"),
        ("A: [B, C], B: [0.5*3, 0.5*5], C: [2,9]", "", "is not a number"),
        ("A: [B, C], C: [2,9]", "", "more than one row"),
        ("A: [B, C]\nC: [2,9]", "", "more than one row"),
        (r#"{"k": 2, "nums": [1,5]}"#, "", "an extra value beside the row"),
        ("Ann,1\nBo,5\nk = max", "", "an extra value beside the row"),
        ("n = 3, nums = [1,5]", "", "follows the row"),
        ("A,1\nB,5\nGrand Total:,6", "", "a sum, or part of the row"),
        ("a = new Array(4)", "", "may change what the numbers mean"),
        ("vector<int> nums(4);", "", "is not a number"),
        ("k = 2\nnums = [1,5]", "", "an extra value beside the row"),
        ("b = [4,4]\nInput: [1,5]", "", "more than one row"),
        ("Input: a = [1,3],\nb = [2,1]\nOutput: 1", "", "more than one row"),
        ("# Input: [1,5]\n# Output: true\nnums = [9,9]", "", "more than one row"),
        ("vector<int> v(4, 1);", "", "may change what the numbers mean"),
        ("a = new int[5]", "", "may change what the numbers mean"),
    ] {
        assert_refused(text, options, cause);
    }
    for text in ["sep=,\nname,value\nAnn,1\nBo,5", "sep=;\r\nAnn;1\r\nBo;5", "sep=;\n1;5"] {
        assert_eq!(solve(text, "").json()["scores"], json!([5, 1]), "{text}");
    }
    assert_eq!(solve("Week: 3\nAnn,1\nBo,5", "").json()["count"], 2);
    assert_has(&solve("int a[9] = {1, 5};", "").err, "declared with 9 elements");
    for text in
        ["Input: N = 4, arr[] = {5,3,7,10}\nOutput: 15", "int n = 4;\nint a[] = {5,3,7,10};"]
    {
        assert_eq!(solve(text, "").json()["scores"], json!([15, 10]), "{text}");
    }
    assert_eq!(solve("n = 9 # k = 3", "--game stones").json()["count"], 9);

    let run = piped("explain --file - --json", "name,value\nAnn,\nBo,5\nCy,233\nDi,7\n");
    assert_has(&run.err, "line 1 was ignored");
    assert_has(&run.err, "begins with an empty cell");
    assert_eq!(run.json()["row"], json!([5, 233, 7]));
}

#[test]
fn a_board_is_read_as_people_draw_it() {
    let board = |text: &str| {
        let run = piped("tree --game tictactoe --file - --depth 0 --format json", text);
        assert_eq!(run.code, Some(0), "{text}\n{}", run.err);
        run.json()["nodes"][0]["position"].clone()
    };
    for text in [
        "[1,-1,0,0,1,0,0,0,-1]",
        "char b[3][3] = {{'x','o','_'},{'_','x','_'},{'_','_','o'}};",
        "1 2 0\n0 1 0\n0 0 2",
        "X|O| \n-+-+-\n |X| \n-+-+-\n | |O",
        "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │ O │\n└───┴───┴───┘",
        "X\tO\t\n\tX\t\n\t\tO\n",
        r#"["XO "," X ","  O"]"#,
        "Puzzle 3\nXO.\n.X.\n..O\nWho wins?",
        "# X to move\nboard = XO./.X./..O  // a fork",
    ] {
        assert_eq!(board(text), "XO./.X./..O", "{text}");
    }
    assert_eq!(board("[1,0,0,0,-1,0,0,0,1]\n"), "X../.O./..X");
    assert_has(&solve("[1,0,0,0,-1,0,0,0,1]", "--game tictactoe").err, "1 was read as X");
    assert_refused("", "--game tictactoe", "the file is empty");
    assert_refused("depth = 3\nXO./.X./..O", "--game tictactoe", "not part of the board");

    let out = piped("solve --game tictactoe --file -", " | |X\nO|O|X\n | |\n").ok();
    assert_has(&out, "Of these, 9 wins immediately.");
}

#[test]
fn an_input_without_a_command_is_shown_one() {
    assert_has(&gametree("1,5,233,7").refused(), "gametree explain 1,5,233,7");
    assert_has(&gametree("explian 1,5").refused(), "similar");
}
