//! Choose the best move, and say what it is worth.

use super::misconceivable;
use crate::row::Move;
use crate::row::analysis::Analysis;
use crate::row::misconception::Misconception::*;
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
    let options = Field::One(moves.iter().map(|choice| words.taking(choice)).collect());
    let mut which = Part::standalone(say!(words, "ask-move"), options, Answer::Options(best));
    // A bank's question has room for one right option.
    which.question.take_if(|_| !is_unique);
    let most = moves.iter().map(|choice| choice.gain).max();
    for place in (0..moves.len()).filter(|&place| Some(moves[place].gain) == most) {
        which.slip(LargerEnd, Answer::Options(vec![place]));
    }
    task.ask(which);
    task.tiles = moves.iter().map(Move::innermost).collect();

    let value = Answer::Number(row.value());
    let mut result = Part::new(say!(words, "ask-result"), Field::Difference, value);
    if let Some(numbers) = misconceivable(row) {
        result.slips_on(numbers, &[BothGreedy, LargerEnd, WinningLeaf, GreedyOpponent, Adding]);
    }
    task.ask(result);

    costs.sort_unstable();
    if let Some(&cost) = costs.get(1) {
        task.ask(Part::standalone(say!(words, "ask-cost"), Field::Number, Answer::Number(cost)));
    }
}
