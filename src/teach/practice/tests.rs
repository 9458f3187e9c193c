//! Grading, which only the page can reach. `tests/suite/practice.rs` checks the answers.

use super::*;
use crate::game::catalogue::{GAMES, Setup, leaves};
use crate::messages::Lang;
use crate::misconception::Misconception;
use crate::misconception::Misconception::*;
use crate::score::Player;
use crate::words::Voice;

/// The grade of a text, typed for the first part whose name has these words.
fn grade(kind: TaskKind, input: &str, name: &str, text: &str) -> Grade {
    let setup =
        if input.starts_with('[') { leaves::setup(Player::First) } else { Setup::default() };
    let instance = setup.read(input, &mut Vec::new()).unwrap();
    let voice = Voice::default();
    let words = Words::new(&voice);
    let task = Task::new(kind, instance.solved().unwrap(), Convention::default(), &words).unwrap();
    let number = task.parts.iter().position(|part| part.name.contains(name)).unwrap();
    let mut typed = vec![String::new(); task.parts.len()];
    typed[number] = text.to_owned();
    task.grade(&typed)[number]
}

#[test]
fn answers_that_mistakes_give_on_paper_are_named() {
    let cases: [(_, _, _, _, Misconception); 17] = [
        (TaskKind::Move, "1,5,233,7", "take first", "1", LargerEnd),
        (TaskKind::Move, "0,0,7,6,5,6,1", "minimax value", "+1", BothGreedy),
        (TaskKind::Move, "1,5,2", "minimax value", "6", WinningLeaf),
        (TaskKind::Table, "1,5,233,7", "dp[0][3]", "246", Adding),
        (TaskKind::Move, "4,8,1,9", "minimax value", "17", ScoreForLead),
        (TaskKind::Table, "1,5,233,7", "dp[1][2]", "233", ScoreForLead),
        (TaskKind::Table, "1,3,1", "dp[0][2]", "1", TopDown),
        (TaskKind::Values, "[[3,12,8],[2,1,6]]", "of A", "6", SwappedRoles),
        (TaskKind::Values, "[[3,12,8],[2,1,6]]", "of A", "12", WinningLeaf),
        (TaskKind::Cuts, "[[3,12,8],[2,1,6]]", "returned by C", "1", BoundIsValue),
        (TaskKind::Cuts, "[[3,12,8],[2,1,6]]", "α on entering C", "-inf", FreshWindow),
        (TaskKind::Cuts, "[[3,4],[3,2,6]]", "pruned", "4", OtherTieRule),
        (TaskKind::Cuts, "[[[5,6],[7,1]],[[8,2],[1,9]]]", "α on entering G", "9", WindowOnLeaving),
        (TaskKind::Expectimax, "[chance(1/4*8, 3/4*4), 1]", "of B", "6", PlainAverage),
        (TaskKind::Expectimax, "[chance(1/4*8, 3/4*4), 1]", "of B", "8", ChanceChooses),
        // 15 calls without a cache, and 10 positions. No two paths to a position give the same
        // diff.
        (TaskKind::Hits, "1,5,233,7", "hits", "5", HitsBelowHits),
        (TaskKind::Hits, "1,5,233,70", "hits", "0", CarriedTotals),
    ];
    for (kind, input, name, text, mistake) in cases {
        assert_eq!(grade(kind, input, name, text), Grade::Wrong(Some(mistake)), "{input} {name}");
    }
}

#[test]
fn filling_from_the_top_is_not_blamed_next_to_the_diagonal_which_is_given() {
    let named = grade(TaskKind::Table, "12,9", "dp[0][1]", "12");
    assert_eq!(named, Grade::Wrong(Some(ScoreForLead)));
}

#[test]
fn a_tree_with_decimals_takes_answers_with_decimals() {
    let root = |text| grade(TaskKind::Values, "[[0.5,1.25],[-0.75,3]]", "of A", text);
    assert_eq!(["0.5", ".50", "５"].map(root), [Grade::Right, Grade::Right, Grade::Wrong(None)]);
}

#[test]
fn an_expected_value_is_right_only_when_it_is_exact() {
    let root = |text| grade(TaskKind::Expectimax, "[chance(1, 2, 4), 0]", "of A", text);
    assert_eq!(["7/3", "14/6"].map(root), [Grade::Right; 2]);
    assert_ne!(root("2.33"), Grade::Right);
}

#[test]
fn a_number_is_read_however_it_is_typed() {
    let cell = |text| grade(TaskKind::Table, "1,5,233,7", "dp[1][3]", text);
    assert_eq!(["-221", " −221 ", "－２２１"].map(cell), [Grade::Right; 3]);
    assert_eq!(
        ["221", "", "2.5"].map(cell),
        [Grade::Wrong(None), Grade::Missing, Grade::Unreadable]
    );
}

#[test]
fn either_of_two_best_moves_is_right_but_not_both() {
    let grades = ["0", "1", "0.1"].map(|text| grade(TaskKind::Move, "2,2", "take first", text));
    assert_eq!(grades, [Grade::Right, Grade::Right, Grade::Wrong(None)]);
}

#[test]
fn an_empty_answer_does_not_show_which_node_is_skipped() {
    assert_eq!(
        grade(TaskKind::Cuts, "[[[5,6],[7,1]],[[1,2],[8,9]]]", "returned by G", ""),
        Grade::Missing
    );
}

#[test]
fn every_seed_gives_a_task_whose_mistakes_have_words() {
    use TaskKind::*;
    let voices = Lang::ALL.iter().map(|&lang| Voice::new(lang));
    for (seed, voice) in (0..200).zip(voices.cycle()) {
        let words = Words::new(&voice);
        let convention = Convention::default();
        let wanted = Setup::of(GAMES[seed as usize % GAMES.len()]);
        for kind in [Move, Values, Table, Hits, Cuts, Expectimax, Unknown] {
            let (_, instance) =
                InputGenerator::new(seed).single(kind, &wanted, convention).unwrap();
            let task = Task::new(kind, instance.solved().unwrap(), convention, &words).unwrap();
            assert!(!task.grade(&[]).contains(&Grade::Right), "{}", task.input);
            let hints =
                task.parts.iter().flat_map(|part| part.option_hints.iter().chain([&part.hint]));
            hints.for_each(|hint| assert!(hint.chars().count() > 15, "{hint}"));
            for (mistake, _) in task.parts.iter().flat_map(|part| &part.mistakes) {
                assert!(!mistake.feedback(&words).starts_with("feedback-"), "{mistake:?}");
            }
        }
    }
}
