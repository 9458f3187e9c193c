//! Shows, in a few lines, why the expected answer is the right one.

use crate::check::judge::Judge;
use crate::error::Result;
use crate::game::{Game, Ply};
use crate::named::Named;
use crate::row::analysis::Analysis;
use crate::row::{self, joined};
use crate::score::{Outcome, Player, Prize, Score};
use crate::words::{Voice, Words};

/// The longest row, or game, that is shown move by move. For a longer one, only the result is shown.
const LONGEST_TOLD: usize = 12;

/// The lines on best play. There are none for a game that is too large to search.
pub(super) fn best_play(judge: Judge, row: &[i64]) -> Result<Vec<String>> {
    if let Some(game) = judge.row_game(row) {
        let result = result(&game.solve()?, game.rules.stakes().tie_counts);
        let moves = if row.len() <= LONGEST_TOLD { takes(game)? } else { Vec::new() };
        return Ok([moves, vec![result]].concat());
    }
    Ok(judge.instance(row)?.solved().map(turns).unwrap_or_default())
}

/// Best play on a row, move by move.
fn takes(game: row::Game) -> Result<Vec<String>> {
    let analysis = Analysis::new(game)?;
    let game: &dyn Game = &analysis;
    let mut lines = Vec::new();
    for ply in game.line(|state| game.best(state)) {
        let choice = analysis.take_at(ply.state.position, ply.choice.index);
        let mover = ply.state.mover().number();
        let rest = game.numbers(ply.state.position);
        let taken = &analysis.game.numbers()[choice.taken.range()];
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

/// Best play in any other game, and its result.
fn turns(game: &dyn Game) -> Vec<String> {
    let voice = Voice::default();
    let words = &game.words(&Words::new(&voice));
    let line = game.line(|state| game.best(state));
    let told = |Ply { state, choice }: &Ply| {
        format!(
            "At {}, {}",
            game.phrase(words, state.position),
            game.turn(words, state, choice.index)
        )
    };
    let result = match words.stakes.prize {
        Prize::Points => result(&game.score(&line), false),
        Prize::Victory | Prize::Payoff => words.winner(game.opening().value()),
    };
    line.iter().filter(|_| line.len() <= LONGEST_TOLD).map(told).chain([result]).collect()
}

fn result(score: &Score, tie_counts: bool) -> String {
    let result = match Outcome::of(score.difference(), tie_counts) {
        Outcome::Won(player) => {
            format!("P{} wins by {}", player.number(), score.difference().abs())
        }
        Outcome::TieForFirst => "a tie, which counts as a win for P1".to_owned(),
        Outcome::Tie => "a tie".to_owned(),
    };
    let first = score.of(Player::First);
    let second = score.of(Player::Second);
    format!("P1 has {first} and P2 has {second}: {result}")
}
