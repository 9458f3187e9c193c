//! Count what a cache saves.

use std::collections::HashSet;

use crate::game::{Shown, State};
use crate::row::misconception::Misconception::*;
use crate::score::Player;
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::say;

pub(in crate::teach::practice) fn pose(task: &mut Task, game: &dyn Shown) {
    let words = task.words.clone();
    task.terms = vec![say!(words, "term-cache")];

    let work = game.cache(game.start()).work(game.start());
    let [stored, hits] =
        [work.forks + work.leaves, work.hits].map(|count| count.exact().unwrap_or(0) as i64);
    let length = task.row.len();
    let count = |question, answer, hint| {
        let hint = say!(words, hint, n = length);
        Part::new(say!(words, question), Field::Number, Answer::Number(answer), hint)
    };
    task.ask(count("ask-stored", stored, "hint-stored"));

    let mut part = count("ask-hits", hits, "hint-hits").asked_by_name(true, "hits");
    let uncached = game.tree_size(game.start()).forks.exact().unwrap_or(0) as i64;
    part.slip(HitsBelowHits, Answer::Number(uncached - stored));
    let carried = hits_with_totals(game, &game.opening(), &mut HashSet::new());
    part.slip(CarriedTotals, Answer::Number(carried));
    task.ask(part);
}

/// The states that a call on this one makes calls on.
fn below(game: &dyn Shown, state: &State) -> Vec<State> {
    let choices = game.choices(state.position).into_iter();
    let going_on = choices.filter(|choice| !game.is_over(choice.to));
    going_on.map(|choice| game.after(state, &choice)).collect()
}

/// How many hits a cache has if it also tells running differences apart.
fn hits_with_totals(
    game: &dyn Shown,
    state: &State,
    seen: &mut HashSet<(usize, Player, i64)>,
) -> i64 {
    if seen.insert((game.index(state.position), state.mover, state.running.0)) {
        below(game, state).iter().map(|next| hits_with_totals(game, next, seen)).sum()
    } else {
        1
    }
}
