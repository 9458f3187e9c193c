//! Count what a cache saves.

use std::collections::HashSet;
use std::hash::Hash;

use crate::game::{Game, Position, State};
use crate::row::analysis::Analysis;
use crate::row::misconception::Misconception::*;
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::say;

/// The calls of a memoized recursion, by whether they found their key in the cache.
#[derive(Default)]
struct CacheCounts {
    stored: i64,
    hits: i64,
}

pub(in crate::teach::practice) fn pose(task: &mut Task, row: &Analysis) {
    task.terms = vec![say!(task.words, "term-cache")];
    let hint = |id| say!(task.words, id, n = task.row.len());
    let hints = ["hint-stored", "hint-hits"].map(hint);
    ask(task, row, &|_| true, ["ask-stored", "ask-hits"], hints);
}

/// Counts only the positions that begin with an odd number. The count of all positions follows from
/// the row's length, so a whole class would have the same answer.
pub(in crate::teach::practice) fn pose_on_odd_starts(task: &mut Task, row: &Analysis) {
    task.terms = vec![say!(task.words, "term-cache"), say!(task.words, "term-odd")];
    let is_odd = |position| row.numbers_at(position)[0] % 2 != 0;
    let hints = ["hint-odd-stored", "hint-odd-hits"].map(|id| say!(task.words, id));
    ask(task, row, &is_odd, ["ask-odd-stored", "ask-odd-hits"], hints);
}

fn ask(
    task: &mut Task,
    game: &dyn Game,
    is_counted: &dyn Fn(Position) -> bool,
    [ask_stored, ask_hits]: [&str; 2],
    [hint_stored, hint_hits]: [String; 2],
) {
    let words = task.words.clone();
    let part = |question, answer, hint| {
        Part::new(say!(words, question), Field::Number, Answer::Number(answer), hint)
    };
    let right = count(game, is_counted, |state| Some(game.id(state.position)));
    task.ask(part(ask_stored, right.stored, hint_stored));

    let mut hits = part(ask_hits, right.hits, hint_hits).asked_by_name(true);
    let uncached = count(game, is_counted, |_| None::<()>);
    hits.slip(HitsBelowHits, Answer::Number(uncached.stored - right.stored));
    let with_totals = |state: &State| Some((game.id(state.position), state.mover, state.running.0));
    hits.slip(CarriedTotals, Answer::Number(count(game, is_counted, with_totals).hits));
    task.ask(hits);
}

/// Runs the recursion with a cache that has these keys. A call without a key is never a hit.
fn count<Key: Eq + Hash>(
    game: &dyn Game,
    is_counted: &dyn Fn(Position) -> bool,
    key: impl Fn(&State) -> Option<Key>,
) -> CacheCounts {
    let mut counts = CacheCounts::default();
    let mut cache = HashSet::new();
    let mut calls = vec![game.opening()];
    while let Some(state) = calls.pop() {
        let weight = i64::from(is_counted(state.position));
        if key(&state).is_some_and(|key| !cache.insert(key)) {
            counts.hits += weight;
            continue;
        }
        counts.stored += weight;
        let moves = game.moves(state.position).into_iter();
        let going_on = moves.filter(|choice| !game.is_over(choice.to));
        calls.extend(going_on.map(|choice| game.after(&state, &choice)));
    }
    counts
}
