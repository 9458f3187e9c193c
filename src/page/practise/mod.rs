//! The Practise tab: one task at a time, on the link's input or on one generated from its seed.

mod feedback;
mod state;
mod visit;

use askama::Template;

use feedback::Feedback;
pub(crate) use state::PractiseState;

use super::Screen;
use super::link::{option_pairs, pair, written};
use super::screen::MenuItem;
use crate::draw::format::render;
use crate::error::Result;
use crate::game::catalogue::{Setup, Tasks};
use crate::named::Named;
use crate::search::steps::Method;
use crate::teach::practice::{Filling, Form, FormEntry, InputGenerator, Task, TaskKind};
use crate::words::say;

const KINDS: [TaskKind; 7] = [
    TaskKind::Move,
    TaskKind::Values,
    TaskKind::Table,
    TaskKind::Hits,
    TaskKind::Cuts,
    TaskKind::Expectimax,
    TaskKind::Unknown,
];

#[derive(Template)]
#[template(path = "page/practise.html")]
struct Practise<'a> {
    screen: &'a Screen<'a>,
    state: &'a PractiseState,
    task: &'a Task<'a>,
    setup: &'a Setup,
    /// Whether the task is on the link's own input.
    is_own: bool,
    form: Form<'a>,
    /// The string that identifies this task, which `PractiseState::answered` is compared with.
    identity: String,
    feedback: &'a Feedback<'a>,
}

pub(super) fn draw(screen: &Screen) -> Result<String> {
    let link = screen.link;
    let state = &link.practice;
    let is_own = state.is_own && state.kind.suits(&link.setup, screen.game);
    let fresh;
    let (setup, game) = if is_own {
        (&link.setup, screen.game)
    } else {
        fresh = InputGenerator::new(state.seed.into()).single(
            state.kind,
            &link.setup,
            link.convention,
        )?;
        (&fresh.0, fresh.1.solved()?)
    };
    let task = &Task::new(state.kind, game, link.convention, &screen.words)?;

    let identity = identity(task, setup, is_own);
    let feedback = &Feedback::new(task, (state.answered == identity).then_some(state));
    let entries: Vec<FormEntry> = (0..task.parts.len()).map(|part| feedback.entry(part)).collect();
    let filling = if state.shows_key { Filling::Key } else { Filling::Typed(&entries) };
    let form = Form { task, filling };
    render(&Practise { screen, state, task, setup, is_own, form, identity, feedback })
}

/// A string that identifies a task. The seed fixes a random task's kind and shape, so its numbers
/// are enough.
fn identity(task: &Task, setup: &Setup, is_own: bool) -> String {
    let game = setup.game.name();
    if !is_own {
        return format!("{game}:{}", task.input.replace(['[', ']'], ""));
    }
    let options: String = option_pairs(setup).into_iter().map(|(_, value)| value).collect();
    format!("{game}:{}:{}:{options}", task.kind.name(), task.input)
}

impl Practise<'_> {
    /// The change that selects a kind of task. Selecting the current kind keeps its answers.
    fn choose(&self, kind: &TaskKind) -> String {
        if *kind == self.state.kind {
            String::new()
        } else {
            format!("task={}&another=1", kind.name())
        }
    }

    fn sources(&self) -> Vec<MenuItem> {
        let source = |(name, is_own): (&str, bool)| {
            let text = self.screen.named("practise-own", name);
            MenuItem::new(&written(is_own), text, is_own == self.state.is_own)
        };
        [("fresh", false), ("own", true)].map(source).into()
    }

    /// The change that opens the last step of the task's method, on its input, in Explore.
    fn solution(&self) -> String {
        let method = match self.task.kind {
            TaskKind::Move | TaskKind::Values | TaskKind::Expectimax => Method::Minimax,
            TaskKind::Table => Method::Table,
            TaskKind::Hits => Method::Cache,
            TaskKind::Cuts | TaskKind::Unknown => Method::AlphaBeta,
            TaskKind::Greedy => Method::Greedy,
        };
        let mut keys = Vec::new();
        if !self.is_own {
            keys.push(("game", self.setup.game.name().to_owned()));
            keys.extend(option_pairs(self.setup));
            keys.push(("row", self.task.input.clone()));
        }
        keys.push(("tab", "explore".to_owned()));
        keys.push(("method", method.name().to_owned()));
        keys.push(("finish", "1".to_owned()));
        keys.iter().map(|(key, value)| pair(key, value)).collect::<Vec<_>>().join("&")
    }

    /// An explanation, if the task does not use the input or the game that the reader asked for.
    fn stand_in(&self) -> Option<String> {
        let words = &self.task.words;
        let kind = self.state.kind;
        if self.state.is_own && !self.is_own {
            let name = if kind.is_on_a_tree() { kind.name() } else { "row" };
            let (least, most) = kind.sizes().into_inner();
            return Some(say!(words, "practise-unfit", name = name, least = least, most = most));
        }
        let is_on_a_row = matches!(self.setup.game.tasks, Some(Tasks::Rows(_)));
        let is_other = is_on_a_row && self.setup.game != self.screen.link.setup.game;
        let game = self.setup.title(words);
        is_other.then(|| say!(words, "practise-stand-in", game = game))
    }

    fn instruction(&self) -> String {
        let is_pressed = matches!(self.task.kind, TaskKind::Move | TaskKind::Cuts);
        let press = is_pressed.then(|| self.screen.named("practise-click", self.setup.game.name()));
        self.task.words.join(self.task.instruction.clone().into_iter().chain(press))
    }
}
