//! A task's worked solution: each answer, the working that leads to it, and a figure to step
//! through.

use askama::Template;

use crate::error::Result;
use crate::game::Ply;
use crate::page::Screen;
use crate::page::pane::Pane;
use crate::page::search_controls::Slider;
use crate::search::steps::{Event, VisibleMoves};
use crate::teach::lesson::Dependence;
use crate::teach::practice::{Task, TaskKind};

#[derive(Template)]
#[template(path = "page/solution.html")]
pub(super) struct Solution<'a> {
    screen: &'a Screen<'a>,
    task: &'a Task<'a>,
    pane: Pane<'a>,
}

impl<'a> Solution<'a> {
    pub fn new(screen: &'a Screen<'a>, task: &'a Task<'a>) -> Result<Self> {
        Ok(Self { screen, task, pane: Pane::new(screen, screen.playback.method)? })
    }

    /// The sentences that find what the task asks for.
    fn working(&self) -> Vec<String> {
        use Event::*;
        let Screen { game, words, playback, .. } = self.screen;
        match (self.task.kind, game.unknown()) {
            (TaskKind::Unknown, Some(unknown)) => {
                Dependence::new(*game, unknown, words, playback.convention).sentences().collect()
            }
            (TaskKind::Move | TaskKind::Greedy, _) => {
                let state = game.opening();
                let graded = |choice| game.graded_turn(words, &Ply { state, choice });
                let grades = game.moves(state.position).into_iter().map(graded);
                [self.sentence(self.pane.run.last)].into_iter().chain(grades).collect()
            }
            (TaskKind::Values | TaskKind::Expectimax | TaskKind::Payoffs, _) => {
                self.sentences_of(&[Return])
            }
            (TaskKind::Table, _) => self.sentences_of(&[Cell]),
            (TaskKind::Hits, _) => {
                let last = self.pane.run.step(*game, self.pane.run.last);
                let totals = self.pane.run.count(*game, words, &last);
                [self.sentences_of(&[Leaf, Hit, Return]), vec![totals]].concat()
            }
            (TaskKind::Cuts | TaskKind::Unknown, _) => self.sentences_of(&[Enter, Cut, Return]),
        }
    }

    fn sentences_of(&self, events: &[Event]) -> Vec<String> {
        let run = &self.pane.run;
        let is_wanted = |&number: &u64| events.contains(&run.step(self.screen.game, number).event);
        (1..=run.last).filter(is_wanted).map(|number| self.sentence(number)).collect()
    }

    fn sentence(&self, number: u64) -> String {
        let Screen { game, words, .. } = self.screen;
        let run = &self.pane.run;
        run.sentence(*game, words, &run.step(*game, number), VisibleMoves::All)
    }
}
