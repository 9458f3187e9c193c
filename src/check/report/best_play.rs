//! Shows, in a few lines, why the expected answer is the right one.

use crate::check::judge::Judge;
use crate::error::Result;
use crate::game::Game;
use crate::named::Named;
use crate::row::analysis::Analysis;
use crate::row::joined;
use crate::score::{Outcome, Player};

/// The longest row whose game is shown move by move. For a longer row, only the result is shown.
const LONGEST_TOLD: usize = 12;

pub(super) fn best_play(judge: Judge, row: &[i64]) -> Result<Vec<String>> {
    let moves = if row.len() <= LONGEST_TOLD { moves(judge, row)? } else { Vec::new() };
    Ok([moves, vec![result(judge, row)?]].concat())
}

fn moves(judge: Judge, row: &[i64]) -> Result<Vec<String>> {
    let analysis = Analysis::new(judge.game(row)?)?;
    let game: &dyn Game = &analysis;
    let mut lines = Vec::new();
    for ply in game.line(|state| game.best(state)) {
        let choice = analysis.take_at(ply.state.position, ply.choice.index);
        let mover = ply.state.mover().number();
        let rest = game.numbers(ply.state.position);
        let taken = &row[choice.taken.range()];
        let mut words = format!("P{mover} takes {}", joined(taken));
        if !choice.rest.is_empty() {
            words += &format!(" from the {} of [{}]", choice.side.name(), joined(&rest));
        }
        if taken != [choice.gain] {
            words += &format!(" and scores {}", choice.gain);
        }
        lines.push(words);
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
