//! The task of counting stored positions and cache hits.

use crate::game::{Game, Position, State};
use crate::misconception::Misconception::*;
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::say;

pub(in crate::teach::practice) fn pose(task: &mut Task, game: &dyn Game) {
    task.terms = vec![say!(task.words, "term-cache")];
    let hint = |id| say!(task.words, id, n = task.row.len());
    let hints = ["hint-stored", "hint-hits"].map(hint);
    ask(task, game, &|_| true, ["ask-stored", "ask-hits"], hints);
}

/// Poses the task for only the positions that begin with an odd number. The count of all positions
/// depends only on the row's length, so a whole class would have the same answer.
pub(in crate::teach::practice) fn pose_on_odd_starts(task: &mut Task, game: &dyn Game) {
    task.terms = vec![say!(task.words, "term-cache"), say!(task.words, "term-odd")];
    let is_odd = |position| game.numbers(position)[0] % 2 != 0;
    let hints = ["hint-odd-stored", "hint-odd-hits"].map(|id| say!(task.words, id));
    ask(task, game, &is_odd, ["ask-odd-stored", "ask-odd-hits"], hints);
}

fn ask(
    task: &mut Task,
    game: &dyn Game,
    is_counted: &dyn Fn(Position) -> bool,
    [ask_stored, ask_hits]: [&str; 2],
    [hint_stored, hint_hits]: [String; 2],
) {
    let words = task.words.clone();
    let number = |count: u64| Answer::Number(count as i64);
    let part = |question, answer, hint| {
        Part::new(say!(words, question), Field::Number, number(answer), hint)
    };
    let right = game.count_calls(is_counted, |state| Some(game.id(state.position)));
    task.ask(part(ask_stored, right.misses, hint_stored));

    let mut hits = part(ask_hits, right.hits, hint_hits).asked_by_name(true);
    let uncached = game.count_calls(is_counted, |_| None::<()>);
    hits.add_mistake(HitsBelowHits, number(uncached.misses - right.misses));
    let with_totals =
        |state: &State| Some((game.id(state.position), state.mover(), state.running.0));
    hits.add_mistake(CarriedTotals, number(game.count_calls(is_counted, with_totals).hits));
    task.ask(hits);
}
