//! Choose the best move, and say what it is worth.

use super::{misconceivable, own_score};
use crate::row::Take;
use crate::row::analysis::Analysis;
use crate::row::misconception::Misconception::*;
use crate::row::words::RowWords;
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::say;

pub(in crate::teach::practice) fn pose(task: &mut Task, row: &Analysis) {
    let words = task.words.about(&row.game);
    let start = row.game.start();
    task.terms = vec![say!(words, "term-final")];

    let moves: Vec<_> = row.game.moves(start).collect();
    let mut costs: Vec<i64> = moves.iter().map(|choice| row.cost(start, choice)).collect();
    let best: Vec<usize> = (0..moves.len()).filter(|&place| costs[place] == 0).collect();
    let is_unique = best.len() == 1;
    let worths = worths(&words, &moves);
    let hint = |id| words.join([worths.clone(), say!(words, id)]);
    let options = Field::One(moves.iter().map(|choice| words.taking(choice)).collect());
    let which =
        Part::new(say!(words, "ask-move"), options, Answer::Options(best), hint("hint-move"));
    // A bank's question has room for one right option.
    let mut which = which.asked_by_name(is_unique);
    let most = moves.iter().map(|choice| choice.gain).max();
    for place in (0..moves.len()).filter(|&place| Some(moves[place].gain) == most) {
        which.slip(LargerEnd, Answer::Options(vec![place]));
    }
    task.ask(which);
    task.tiles = moves.iter().map(Take::innermost).collect();

    let value = Answer::Number(row.value());
    let mut result =
        Part::new(say!(words, "ask-result"), Field::Difference, value, hint("hint-result"));
    if let Some(numbers) = misconceivable(row) {
        result.slips_on(numbers, &[BothGreedy, LargerEnd, WinningLeaf, GreedyOpponent, Adding]);
        result.slip(ScoreForLead, own_score(numbers, row.value()));
    }
    task.ask(result);

    // Where two moves are best, none is second best.
    costs.sort();
    if let Some(&cost) = costs.get(1).filter(|_| is_unique) {
        let cost = Answer::Number(cost);
        let part = Part::new(say!(words, "ask-cost"), Field::Number, cost, hint("hint-cost"));
        task.ask(part.asked_by_name(true));
    }
}

/// What each first move scores and leaves, and how that makes its worth.
fn worths(words: &RowWords, moves: &[Take]) -> String {
    let told = |choice: &Take| {
        let taking = words.taking(choice);
        let gain = words.number(choice.gain);
        say!(words, "hint-leaves", taking = taking, gain = gain, rest = words.position(choice.rest))
    };
    words.join(moves.iter().map(told).chain([say!(words, "hint-worth")]))
}
