//! The examples of public problem statements, with the answers that they give.

use gametree::Player::{First, Second};
use gametree::Strategy::{Counter, Greedy};
use gametree::{Score, Strategy};

use crate::oracle::{Case, Kind};

fn best(kind: Kind, row: &[i64]) -> Score {
    Case::new(kind, row).game().solve().unwrap()
}

fn against_greedy(first: Strategy, row: &[i64]) -> Score {
    Case::new(Kind::Ends, row).analysis().play(first, Greedy).unwrap().score()
}

fn scores(score: Score) -> (i64, i64) {
    (score.of(First), score.of(Second))
}

#[test]
fn leetcode_486_and_877() {
    let (lost, won) = (best(Kind::Ends, &[1, 5, 2]), best(Kind::Ends, &[1, 5, 233, 7]));
    assert_eq!((lost.first_wins(), scores(lost)), (false, (3, 5)));
    assert_eq!((won.first_wins(), scores(won)), (true, (234, 12)));
    assert!(best(Kind::Ends, &[5, 3, 4, 5]).first_wins());
    assert!(best(Kind::Ends, &[3, 7, 2, 3]).first_wins());
}

#[test]
fn atcoder_deque() {
    assert_eq!(scores(best(Kind::Ends, &[10, 80, 90, 30])), (110, 100));
    assert_eq!(scores(best(Kind::Ends, &[10, 100, 10])), (20, 100));
    assert_eq!(best(Kind::Ends, &[10]).difference(), 10);
    assert_eq!(best(Kind::Ends, &[1_000_000_000, 1].repeat(5)).difference(), 4_999_999_995);
    assert_eq!(scores(best(Kind::Ends, &[4, 2, 9, 7, 1, 5])), (15, 13));
}

#[test]
fn cses_1097_and_ioi_1996() {
    assert_eq!(best(Kind::Ends, &[4, 5, 1, 3]).of(First), 8);
    assert_eq!(scores(best(Kind::Ends, &[4, 7, 2, 9, 5, 2])), (18, 11));
}

#[test]
fn geeksforgeeks_optimal_strategy() {
    assert_eq!(best(Kind::Ends, &[5, 3, 7, 10]).of(First), 15);
    assert_eq!(best(Kind::Ends, &[8, 15, 3, 7]).of(First), 22);
    assert_eq!(against_greedy(Greedy, &[8, 15, 3, 7]).of(First), 15);
}

#[test]
fn codeforces_381a() {
    assert_eq!(scores(against_greedy(Greedy, &[4, 1, 2, 10])), (12, 5));
    assert_eq!(scores(against_greedy(Greedy, &[1, 2, 3, 4, 5, 6, 7])), (16, 12));
}

#[test]
fn spoj_two_ends() {
    assert_eq!(against_greedy(Counter, &[3, 2, 10, 4]).difference(), 7);
    assert_eq!(against_greedy(Counter, &[1, 2, 3, 4, 5, 6, 7, 8]).difference(), 4);
    assert_eq!(against_greedy(Counter, &[2, 2, 1, 5, 3, 8, 7, 3]).difference(), 5);
}

#[test]
fn leetcode_1690() {
    assert_eq!(scores(best(Kind::Remainder, &[5, 3, 1, 4, 2])), (18, 12));
    assert_eq!(best(Kind::Remainder, &[7, 90, 5, 1, 100, 10, 10, 2]).difference(), 122);
}

#[test]
fn leetcode_1406() {
    assert_eq!(scores(best(Kind::Front(3), &[1, 2, 3, 7])), (6, 7));
    assert!(best(Kind::Front(3), &[1, 2, 3, -9]).first_wins());
    assert_eq!(best(Kind::Front(3), &[1, 2, 3, 6]).difference(), 0);
}

#[test]
fn uva_10891() {
    assert_eq!(best(Kind::Runs, &[4, -10, -20, 7]).difference(), 7);
    assert_eq!(best(Kind::Runs, &[1, 2, 3, 4]).difference(), 10);
}

#[test]
fn lintcode_394_to_396() {
    let piles = [1, 2, 3, 4, 5].map(|size| best(Kind::Stones(2), &vec![1; size]).first_wins());
    assert_eq!(piles, [true, true, false, true, true]);
    let fronts = [[1, 2, 2], [1, 2, 4]].map(|row| best(Kind::Front(2), &row).first_wins());
    assert_eq!(fronts, [true, false]);
    let ends = [[3, 2, 2], [1, 2, 4], [1, 20, 4]].map(|row| best(Kind::Ends, &row).first_wins());
    assert_eq!(ends, [true, true, false]);
}
