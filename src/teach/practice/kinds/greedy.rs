//! Play the game of two greedy players, turn by turn.

use crate::row::analysis::Analysis;
use crate::teach::practice::figure::{Figure, Matrix, Slot};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::say;

pub(in crate::teach::practice) fn pose(task: &mut Task, row: &Analysis) {
    let words = task.words.about(&row.game);
    task.terms =
        vec![say!(words, "term-greedy", game = row.game.rules.name), say!(words, "term-running")];

    let mut head = vec![String::new()];
    let mut gains = Vec::new();
    let mut leads = Vec::new();
    for turn in row.both_greedy_line().turns() {
        head.push(format!("{}. {}", turn.number, words.name(turn.mover)));
        let name = |id| say!(words, id, turn = turn.number);
        let gain = Answer::Number(turn.choice.gain);
        let gain = Part::new(name("blank-gain"), Field::Number, gain, task.terms[0].clone());
        let lead = Answer::Number(turn.running.0);
        let lead =
            Part::new(name("blank-lead"), Field::Difference, lead, say!(words, "hint-running"));
        let lead = lead.asked_if(turn.choice.rest.is_empty(), say!(words, "ask-greedy"));
        gains.push(Some(Slot::Blank(task.ask(gain))));
        leads.push(Some(Slot::Blank(task.ask(lead))));
    }
    let rows = vec![(say!(words, "task-gain"), gains), (say!(words, "label-running"), leads)];
    task.figure = Figure::Grid(Matrix { head, rows });
}
