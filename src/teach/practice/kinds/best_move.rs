//! The task of choosing the best move and giving its value.

use super::{numbers_for_mistakes, own_score};
use crate::game::{Game, Move};
use crate::misconception::Misconception::*;
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::{Words, say};

pub(in crate::teach::practice) fn pose(task: &mut Task, game: &dyn Game) {
    let words = task.words.clone();
    let start = game.opening();
    task.terms = vec![say!(words, "term-final")];

    let moves = game.moves(start.position);
    let mut costs: Vec<i64> = moves.iter().map(|choice| game.cost(&start, choice)).collect();
    let best: Vec<usize> = (0..moves.len()).filter(|&index| costs[index] == 0).collect();
    let is_unique = best.len() == 1;
    let worths = worths(game, &words);
    let hint = |id| words.join([worths.clone(), say!(words, id)]);
    let options =
        Field::One(moves.iter().map(|choice| game.noun(&words, &start, choice.index)).collect());
    let which =
        Part::new(say!(words, "ask-move"), options, Answer::Options(best), hint("hint-move"));
    // A question in a bank can have only one correct option.
    let mut which = which.asked_by_name(is_unique);
    let most = moves.iter().map(|choice| choice.gain).max();
    for index in (0..moves.len()).filter(|&index| Some(moves[index].gain) == most) {
        which.add_mistake(LargerEnd, Answer::Options(vec![index]));
    }
    task.ask(which);
    let board = game.board(&words, &[]);
    let tile_of =
        |choice: &Move| board.iter().flatten().position(|tile| tile.index == Some(choice.index));
    task.tiles = moves.iter().filter_map(tile_of).collect();

    let value = Answer::Number(start.value());
    let mut result =
        Part::new(say!(words, "ask-result"), Field::Difference, value, hint("hint-result"));
    if let Some(numbers) = &numbers_for_mistakes(game, start.position) {
        result.add_mistakes_on(
            numbers,
            &[BothGreedy, LargerEnd, WinningLeaf, GreedyOpponent, Adding],
        );
        result.add_mistake(ScoreForLead, own_score(numbers, start.value()));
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

/// A hint that lists what each first move scores and leaves, and how to compute its value.
fn worths(game: &dyn Game, words: &Words) -> String {
    let start = game.opening();
    let told = |choice: Move| {
        let taking = game.noun(words, &start, choice.index);
        let gain = words.number(choice.gain);
        say!(
            words,
            "hint-leaves",
            taking = taking,
            gain = gain,
            rest = game.phrase(words, choice.to)
        )
    };
    words.join(game.moves(start.position).into_iter().map(told).chain([say!(words, "hint-worth")]))
}
