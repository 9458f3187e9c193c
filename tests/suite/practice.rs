//! The tasks' answers, as the spreadsheet key gives them, against solvers written here.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde_json::Value;

use crate::oracle::Kind;
use crate::support::Folder;

/// One task: its input, and each question with its answer.
pub struct Keyed {
    pub input: Value,
    pub answers: BTreeMap<String, String>,
}

/// Each sheet's tasks.
pub fn key(arguments: &str) -> Vec<Vec<Keyed>> {
    let folder = Folder::with(&[]);
    let seed = if arguments.contains("--seed") { "" } else { "--seed 0" };
    folder
        .gametree(&format!("worksheet {arguments} {seed} --format gift -o bank.txt --key key.csv"))
        .ok();
    let (text, mut sheets) = (folder.read("key.csv"), Vec::<Vec<Keyed>>::new());
    for line in csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap) {
        let [sheet, task] = [1, 2].map(|column| line[column].parse::<usize>().unwrap());
        sheets.resize_with(sheet, Vec::new);
        let keyed =
            || Keyed { input: line[3].parse().unwrap_or(line[3].into()), answers: BTreeMap::new() };
        sheets[sheet - 1].resize_with(task, keyed);
        sheets[sheet - 1][task - 1].answers.insert(line[4].to_owned(), line[5].to_owned());
    }
    sheets
}

/// Ten sheets from each of 20 seeds.
fn over_seeds(arguments: &str) -> Vec<Vec<Keyed>> {
    (0..20).flat_map(|seed| key(&format!("{arguments} --students 10 --seed {seed}"))).collect()
}

type Answers = BTreeMap<String, String>;

fn numbers(pairs: impl IntoIterator<Item = (String, i64)>) -> Answers {
    pairs.into_iter().map(|(question, answer)| (question, answer.to_string())).collect()
}

fn greedy(game: Kind, row: &[i64]) -> Answers {
    let (mut answers, mut left, mut lead) = (Vec::new(), row, 0);
    for (turn, sign) in (1..=row.len()).zip([1, -1].into_iter().cycle()) {
        let (gain, rest) = game.greedy(left).unwrap();
        (left, lead) = (rest, lead + sign * gain);
        answers.push((format!("score on turn {turn}"), gain));
        answers.push((format!("diff after turn {turn}"), lead));
    }
    numbers(answers)
}

fn row_tree(game: Kind, row: &[i64]) -> Answers {
    let mut answers = vec![("value at the start".to_owned(), game.value(row))];
    let mut waiting = vec![(String::from("after"), row, 0, 1)];
    while let Some((path, left, lead, sign)) = waiting.pop() {
        for (side, (gain, rest)) in ["L", "R"].into_iter().zip(game.moves(left)) {
            let (path, lead) = (format!("{path} {side}"), lead + sign * gain);
            answers.push((format!("diff {path}"), lead));
            if !rest.is_empty() {
                answers.push((format!("value {path}"), lead - sign * game.value(rest)));
            }
            waiting.push((path, rest, lead, -sign));
        }
    }
    numbers(answers)
}

fn table(game: Kind, row: &[i64]) -> Answers {
    let spans = (0..row.len()).flat_map(|i| (i + 1..row.len()).map(move |j| (i, j)));
    match game {
        Kind::Front(_) => {
            numbers((0..row.len()).map(|i| (format!("dp[{i}]"), game.value(&row[i..]))))
        }
        _ => numbers(spans.map(|(i, j)| (format!("dp[{i}][{j}]"), game.value(&row[i..=j])))),
    }
}

/// The place of the best move, and what each move is worth, the best first.
fn ranked(game: Kind, row: &[i64]) -> (usize, Vec<i64>) {
    let mut worths: Vec<i64> =
        game.moves(row).into_iter().map(|(gain, rest)| gain - game.value(rest)).collect();
    let place = worths.iter().position(|&worth| worth == game.value(row)).unwrap();
    worths.sort_by_key(|worth| -worth);
    (place, worths)
}

fn best_move(game: Kind, row: &[i64]) -> Answers {
    let (place, worths) = ranked(game, row);
    assert!(worths[0] > worths[1], "{row:?} has two best moves");
    let cost = "How much lower is the result if P1 starts with the second-best move, \
                and both players then play optimally?";
    let mut answers = numbers([
        ("What is the minimax value?".to_owned(), worths[0]),
        (cost.to_owned(), worths[0] - worths[1]),
    ]);
    let option = match (game, place) {
        (Kind::Front(_), 0) => format!("the {}", row[0]),
        (Kind::Front(_), _) => format!("{:?}", &row[..=place]),
        (_, 0) => format!("the {} on the left", row[0]),
        _ => format!("the {} on the right", row[row.len() - 1]),
    };
    answers.insert("What should P1 take first?".to_owned(), option.replace('-', "−"));
    answers
}

fn hits(game: Kind, row: &[i64]) -> Answers {
    let (mut stored, mut hits, mut calls) = (HashSet::new(), 0, vec![row]);
    let mut odd_stored = 0;
    while let Some(left) = calls.pop() {
        if stored.insert(left.as_ptr_range()) {
            odd_stored += left[0].rem_euclid(2);
            calls.extend(game.moves(left).into_iter().map(|it| it.1).filter(|it| !it.is_empty()));
        } else {
            hits += left[0].rem_euclid(2);
        }
    }
    numbers([
        ("How many such positions are stored?".to_owned(), odd_stored),
        ("How many cache hits do they get?".to_owned(), hits),
    ])
}

/// Over all sheets, each question has several answers.
fn assert_varied(sheets: &[Vec<Keyed>], may_be_constant: &[&str]) {
    let mut seen = BTreeMap::<_, BTreeSet<_>>::new();
    for (number, task) in sheets.iter().flat_map(|sheet| sheet.iter().enumerate()) {
        for (question, answer) in &task.answers {
            seen.entry((number, question.as_str())).or_default().insert(answer);
        }
    }
    seen.retain(|_, answers| answers.len() < 3);
    let constant: Vec<_> = seen.into_keys().map(|(_, question)| question).collect();
    assert_eq!(constant, may_be_constant);
}

fn row_of(task: &Keyed) -> Vec<i64> {
    serde_json::from_value(task.input.clone()).unwrap()
}

/// Each place is right about as often as the others: within three standard deviations.
fn assert_even(places: impl Iterator<Item = usize>, options: usize) {
    let mut counts = vec![0.0; options];
    places.for_each(|place| counts[place] += 1.0);
    let (all, share) = (counts.iter().sum::<f64>(), 1.0 / options as f64);
    let allowed = 3.0 * (all * share * (1.0 - share)).sqrt();
    assert!(counts.iter().all(|count| (count - all * share).abs() < allowed), "{counts:?}");
}

fn check_rows(game: Kind, sheets: &[Vec<Keyed>], solvers: &[fn(Kind, &[i64]) -> Answers]) {
    for sheet in sheets {
        assert_eq!(sheet.len(), solvers.len());
        for (task, solve) in sheet.iter().zip(solvers) {
            assert_eq!(task.answers, solve(game, &row_of(task)), "{}", task.input);
        }
    }
}

#[test]
fn over_200_sheets_row_tasks_are_right_and_cannot_be_guessed() {
    let sheets = over_seeds("");
    check_rows(Kind::Ends, &sheets, &[greedy, row_tree, table, best_move, hits]);
    assert_varied(&sheets, &[]);
    let rows = || sheets.iter().map(|sheet| row_of(&sheet[3]));
    assert_even(rows().map(|row| ranked(Kind::Ends, &row).0), 2);
    let is_greedy = |row: &[i64]| Kind::Ends.greedy(row) == Kind::Ends.optimal(row);
    assert_even(rows().map(|row| usize::from(is_greedy(&row))), 2);
}

#[test]
fn longer_rows_and_sibling_games_are_right() {
    let longer = key("--students 20 --length 5");
    check_rows(Kind::Ends, &longer, &[greedy, row_tree, table, best_move]);
    let remainder = key("--students 50 --game remainder");
    check_rows(Kind::Remainder, &remainder, &[greedy, row_tree, table, best_move, hits]);
    // By the rules, nothing remains for the last move to score.
    assert_varied(&remainder, &["score on turn 4"]);
    for take in 2..=4 {
        let (game, sheets) =
            (Kind::Front(take), key(&format!("--students 200 --game front --take {take}")));
        check_rows(game, &sheets, &[table, best_move, hits]);
        assert_varied(&sheets, &[]);
        assert_even(sheets.iter().map(|sheet| ranked(game, &row_of(&sheet[1])).0), take);
    }
}

/// The textbook's search, which notes what it does at each node.
struct Search<'a> {
    /// The inner nodes, level by level: A, B, C…
    forks: Vec<&'a Value>,
    strict: bool,
    backwards: bool,
    notes: Answers,
    read: Vec<&'a Value>,
}

impl<'a> Search<'a> {
    fn of(tree: &'a Value, options: &str) -> Self {
        let (mut forks, mut next) = (vec![tree], 0);
        while let Some(&fork) = forks.get(next) {
            forks.extend(fork.as_array().unwrap().iter().filter(|child| child.is_array()));
            next += 1;
        }
        let (strict, backwards) = (options.contains("strict"), options.contains("right"));
        Self { forks, strict, backwards, notes: Answers::new(), read: Vec::new() }
    }

    fn letter(&self, node: &Value) -> char {
        (b'A' + self.forks.iter().position(|&fork| std::ptr::eq(fork, node)).unwrap() as u8) as char
    }

    fn minimax(&mut self, node: &Value, is_max: bool) -> i64 {
        let Some(children) = node.as_array() else { return node.as_i64().unwrap() };
        let values = children.iter().map(|child| self.minimax(child, !is_max));
        let value = if is_max { values.max() } else { values.min() }.unwrap();
        self.notes.insert(format!("value of {}", self.letter(node)), value.to_string());
        value
    }

    fn alphabeta(&mut self, node: &'a Value, is_max: bool, mut alpha: i64, mut beta: i64) -> i64 {
        let Some(children) = node.as_array() else {
            self.read.push(node);
            return node.as_i64().unwrap();
        };
        let letter = self.letter(node);
        for (name, limit) in [("α", alpha), ("β", beta)].into_iter().filter(|it| it.1.abs() < 999)
        {
            self.notes.insert(format!("{name} on entering {letter}"), limit.to_string());
        }
        let mut children: Vec<&Value> = children.iter().collect();
        if self.backwards {
            children.reverse();
        }
        let mut best = if is_max { -999 } else { 999 };
        for child in children {
            let value = self.alphabeta(child, !is_max, alpha, beta);
            if is_max {
                (best, alpha) = (best.max(value), alpha.max(value));
            } else {
                (best, beta) = (best.min(value), beta.min(value));
            }
            if alpha > beta || (alpha == beta && !self.strict) {
                break;
            }
        }
        self.notes.insert(format!("value returned by {letter}"), best.to_string());
        best
    }
}

fn leaves(node: &Value) -> Vec<&Value> {
    node.as_array().map_or(vec![node], |children| children.iter().flat_map(leaves).collect())
}

fn check_trees(sheets: &[Vec<Keyed>], options: &str) {
    let is_max = !options.contains("min");
    for sheet in sheets {
        let [values, cuts] = &sheet[..] else { panic!("{} tasks", sheet.len()) };
        let mut search = Search::of(&values.input, options);
        search.minimax(&values.input, is_max);
        assert_eq!(values.answers, search.notes, "{}", values.input);

        let mut search = Search::of(&cuts.input, options);
        search.alphabeta(&cuts.input, is_max, -999, 999);
        let unread: Vec<String> = (1..)
            .zip(leaves(&cuts.input))
            .filter(|(_, leaf)| !search.read.iter().any(|&read| std::ptr::eq(read, *leaf)))
            .map(|(place, leaf)| format!("leaf {place} (value {leaf})"))
            .collect();
        assert!(!unread.is_empty(), "no cut in {}", cuts.input);
        search.notes.insert("pruned leaves".to_owned(), unread.join(", "));
        // The blanks of a node that is skipped stay empty.
        let mut filled = cuts.answers.clone();
        filled.retain(|_, answer| !answer.is_empty());
        assert_eq!(filled, search.notes, "{} {options}", cuts.input);
    }
}

#[test]
fn over_200_sheets_tree_tasks_are_right_and_each_has_a_cut() {
    let sheets = over_seeds("--game leaves");
    check_trees(&sheets, "");
    assert_varied(&sheets, &[]);
}

#[test]
fn tree_tasks_follow_the_courses_conventions() {
    for options in
        ["--cut strict", "--search right --root min", "--branching 3,3", "--branching 2,3,3"]
    {
        check_trees(&key(&format!("--game leaves --students 40 {options}")), options);
    }
}

#[test]
fn the_textbooks_tree_has_the_published_cut() {
    let sheets = key("--game leaves [[3,12,8],[2,4,6],[14,5,2]]");
    assert_eq!(sheets[0][0].answers["value of A"], "3");
    assert_eq!(sheets[0][1].answers["pruned leaves"], "leaf 5 (value 4), leaf 6 (value 6)");
}

#[test]
fn a_cut_node_returns_a_bound_and_not_its_value() {
    let tree = "--game leaves [[3,12,8],[2,1,6]]";
    let sheet = &key(tree)[0];
    assert_eq!(sheet[0].answers["value of C"], "1");
    assert_eq!(sheet[1].answers["value returned by C"], "2");
    let bank = crate::support::gametree(&format!("worksheet {tree} --format gift")).ok();
    crate::support::assert_has(&bank, "=2:0\n=%0%1:0#That is the node’s true value");
}
