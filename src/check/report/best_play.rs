//! Shows, in a few lines, why the expected answer is the right one.

use crate::check::judge::Judge;
use crate::error::Result;
use crate::named::Named;
use crate::row::analysis::{Analysis, Strategy};
use crate::row::{Side, joined};
use crate::score::{Outcome, Player};

/// The game on a longer row is told by its result alone.
const LONGEST_TOLD: usize = 12;

pub(super) fn best_play(judge: Judge, row: &[i64]) -> Result<Vec<String>> {
    let moves = if row.len() <= LONGEST_TOLD { moves(judge, row)? } else { Vec::new() };
    Ok([moves, vec![result(judge, row)?]].concat())
}

fn moves(judge: Judge, row: &[i64]) -> Result<Vec<String>> {
    let line = Analysis::new(judge.game(row)?)?.play(Strategy::Optimal, Strategy::Optimal)?;
    let mut lines = Vec::new();
    let mut rest = row;
    for (choice, mover) in line.moves().iter().zip(["P1", "P2"].into_iter().cycle()) {
        let (taken, left_over) = match choice.side() {
            Side::Left => rest.split_at(choice.count()),
            Side::Right => {
                let (left_over, taken) = rest.split_at(rest.len() - choice.count());
                (taken, left_over)
            }
        };
        let mut words = format!("{mover} takes {}", joined(taken));
        if !left_over.is_empty() {
            words += &format!(" from the {} of [{}]", choice.side().name(), joined(rest));
        }
        if taken != [choice.gain()] {
            words += &format!(" and scores {}", choice.gain());
        }
        lines.push(words);
        rest = left_over;
    }
    Ok(lines)
}

fn result(judge: Judge, row: &[i64]) -> Result<String> {
    let score = judge.game(row)?.solve()?;
    let result = match judge.question().outcome(score.difference()) {
        Outcome::Won(player) => {
            format!("P{} wins by {}", player.number(), score.difference().abs())
        }
        Outcome::TieForFirst => "a tie, which counts as a win for P1".to_owned(),
        Outcome::Tie => "a tie".to_owned(),
    };
    let first = score.of(Player::First);
    let second = score.of(Player::Second);
    Ok(format!("P1 has {first} and P2 has {second}: {result}"))
}
