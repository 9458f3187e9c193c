//! The Practise tab: one task at a time, on the reader's input or on one generated from a seed.

mod actions;
mod feedback;
mod pose;
mod solution;

use askama::Template;

use feedback::Feedback;
use pose::Posed;
use solution::Solution;

use super::screen::MenuItem;
use super::state::{Attempt, TASKS};
use super::{Screen, Session};
use crate::draw::format::render;
use crate::error::Result;
use crate::named::Named;
use crate::teach::practice::{Filling, Form, FormEntry, Task, TaskKind};
use crate::words::say;

#[derive(Template)]
#[template(path = "page/practise.html")]
struct Practise<'a> {
    screen: &'a Screen<'a>,
    attempt: &'a Attempt,
    posed: &'a Posed,
    task: &'a Task<'a>,
    form: Form<'a>,
    feedback: &'a Feedback<'a>,
    solution: Option<Solution<'a>>,
    /// The kinds of task that get a button.
    offered: Vec<TaskKind>,
    /// Whether the task could use the page's input.
    suits_the_input: bool,
}

pub(super) fn draw(screen: &Screen, session: &Session, attempt: &Attempt) -> Result<String> {
    let link = screen.link;
    let posed = &session.pose(attempt, &link.input)?;
    let opened = session.open(&posed.input)?;
    let task =
        &Task::new(attempt.kind, opened.game()?, attempt.solution.convention, &screen.words)?;

    let feedback = &Feedback::new(task, attempt);
    let entries: Vec<FormEntry> = (0..task.parts.len()).map(|part| feedback.entry(part)).collect();
    let filling = if attempt.shows_key { Filling::Key } else { Filling::Typed(&entries) };
    render(&Practise {
        screen,
        attempt,
        posed,
        task,
        form: Form { task, filling },
        feedback,
        solution: attempt.shows_solution.then(|| Solution::new(screen, task)).transpose()?,
        offered: session.offered_kinds(&link.input)?,
        suits_the_input: session.suiting_kinds(&link.input)?.contains(&attempt.kind),
    })
}

impl Practise<'_> {
    /// Whether a kind gets a button: it suits the input, or the reader has opened it.
    fn has_a_button(&self, kind: TaskKind) -> bool {
        let attempts = self.screen.link.practise.attempts();
        self.offered.contains(&kind) || attempts.iter().any(|attempt| attempt.kind == kind)
    }

    fn kinds(&self) -> Vec<MenuItem> {
        let kinds: Vec<_> = TASKS.into_iter().filter(|&kind| self.has_a_button(kind)).collect();
        self.screen.menu("practise-kind", &kinds, self.attempt.kind)
    }

    /// The kinds of task that need another input, and so get a random one.
    fn other_kinds(&self) -> Vec<MenuItem> {
        let kinds: Vec<_> = TASKS.into_iter().filter(|&kind| !self.has_a_button(kind)).collect();
        self.screen.menu("practise-kind", &kinds, self.attempt.kind)
    }

    /// Says whose numbers the task uses, unless they are the editor's.
    fn source(&self) -> Option<String> {
        let words = &self.task.words;
        let kind = self.attempt.kind;
        let page = &self.screen.link.input;
        let setup = &self.posed.input.setup;
        if self.posed.is_own {
            (self.posed.input != *page).then(|| say!(words, "practise-earlier"))
        } else if !kind.is_on_a_tree() && setup.game != page.setup.game {
            Some(say!(words, "practise-stand-in", game = setup.title(words)))
        } else if !self.attempt.is_own {
            Some(say!(words, "practise-fresh"))
        } else {
            let name = if kind.is_on_a_tree() { kind.name() } else { "row" };
            let (least, most) = kind.sizes().into_inner();
            Some(say!(words, "practise-unfit", name = name, least = least, most = most))
        }
    }

    fn instruction(&self) -> String {
        let is_pressed = matches!(self.task.kind, TaskKind::Move | TaskKind::Cuts);
        let game = self.posed.input.setup.game.name();
        let press = is_pressed.then(|| self.screen.named("practise-click", game));
        self.task.words.join(self.task.instruction.clone().into_iter().chain(press))
    }
}
