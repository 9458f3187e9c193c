//! The task of playing two greedy players against each other, turn by turn.

use crate::game::{Game, Ply, Topic};
use crate::teach::practice::figure::{Figure, Matrix, Slot};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::say;

pub(in crate::teach::practice) fn pose(task: &mut Task, game: &dyn Game) {
    let words = task.words.clone();
    let greedy = game.about(&words, Topic::GreedyInTask).unwrap_or_default();
    task.terms = vec![greedy, say!(words, "term-running")];

    let mut head = vec![String::new()];
    let mut gains = Vec::new();
    let mut leads = Vec::new();
    for (turn, Ply { state, choice }) in (1_usize..).zip(game.line(|state| game.greedy(state))) {
        head.push(format!("{turn}. {}", words.name(state.mover())));
        let name = |id| say!(words, id, turn = turn);
        let gain = Answer::Number(choice.gain);
        let gain = Part::new(name("blank-gain"), Field::Number, gain, task.terms[0].clone());
        let lead = Answer::Number(game.after(&state, &choice).running.0);
        let lead =
            Part::new(name("blank-lead"), Field::Difference, lead, say!(words, "hint-running"));
        let lead = lead.asked_if(game.is_over(choice.to), say!(words, "ask-greedy"));
        gains.push(Some(Slot::Blank(task.ask(gain))));
        leads.push(Some(Slot::Blank(task.ask(lead))));
    }
    let rows = vec![(say!(words, "task-gain"), gains), (say!(words, "label-running"), leads)];
    task.figure = Figure::Grid(Matrix { head, rows });
}
