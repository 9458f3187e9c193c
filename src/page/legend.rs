//! The legend below a figure.

use askama::Template;

use super::Screen;
use crate::draw::scene::{Role, Sample};
use crate::draw::step::StepLegend;
use crate::named::Named;
use crate::search::steps::Method;
use crate::words::say;

#[derive(Template)]
#[template(path = "page/legend.html")]
pub(super) struct Legend {
    /// Each mark's name in `legend.css`, with its meaning.
    marks: Vec<(&'static str, String)>,
    notes: String,
}

impl Legend {
    /// The legend of one picture, which mentions only what that picture shows.
    pub fn of_a_picture(screen: &Screen, legend: &StepLegend) -> Self {
        let marks = legend.legend.iter().map(|entry| (entry.sample.class(), entry.text.clone()));
        Self {
            marks: marks.collect(),
            notes: screen.prose(&screen.words.join(legend.notes.clone())),
        }
    }

    /// The legend of a whole run. It is the same at every step, so it reveals nothing early.
    pub fn of_a_run(screen: &Screen, method: Method) -> Self {
        let Screen { game, words, .. } = screen;
        let mark = |name, id| (name, screen.say(id));
        if method.fills_the_table() {
            let marks = vec![mark("current", "legend-current-cell"), mark("read", "legend-read")];
            return Self { marks, notes: String::new() };
        }
        let has_triangles = game.appearance().is_textbook_tree && !words.stakes.has_tuples();
        let to_move = |seat| {
            let name = Sample::of(Role::ToMove(seat), has_triangles).class();
            (name, say!(words, "legend-to-move", who = words.name(seat)))
        };
        let mut marks: Vec<_> = words.stakes.seats().map(to_move).collect();
        marks.extend(game.properties().has_chance.then(|| mark("chance", "legend-chance")));
        marks.push(mark("current", "legend-current"));
        match method {
            Method::Greedy => {
                marks.push(mark("greedy", "legend-greedy-move"));
                return Self { marks, notes: String::new() };
            }
            Method::AlphaBeta => marks.push(mark("unvisited", "legend-pruned")),
            Method::Cache => marks.push(mark("unvisited", "legend-hit-or-below")),
            _ => {}
        }
        marks.push(mark("best", "legend-picked"));
        Self { marks, notes: say!(words, "step-note-bold", method = method.name()) }
    }
}
