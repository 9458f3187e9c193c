//! Saves a task when the reader leaves Practise and restores it on return, whatever was tried in
//! Explore.

use super::{KINDS, PractiseState};
use crate::error::Result;
use crate::game::Game;
use crate::named::Named;
use crate::page::link::pairs;
use crate::page::{Link, Tab};
use crate::search::Convention;
use crate::words::Voice;

impl Link {
    /// After a change, saves, keeps or restores the keys that the task depends on.
    pub(in crate::page) fn keep_the_task(&mut self, before: &Self) -> Result<()> {
        let is_new_game = !self.has_the_game_of(before);
        match (before.tab == Tab::Practise, self.tab == Tab::Practise) {
            // A worked solution has its own input, so save the reader's.
            (true, false) if is_new_game => {
                let input = Self { practice: PractiseState::default(), ..before.clone() };
                self.practice.left = input.to_string();
            }
            (true, false) => self.practice.left = keys_of(before.convention),
            // If the reader then enters a new input, it replaces the saved one.
            (false, false) if is_new_game && !self.practice.left.is_empty() => {
                self.practice.left = keys_of(self.as_left()?.convention);
            }
            (false, true) if !self.practice.left.is_empty() => self.come_back()?,
            (true, true) if self.convention != before.convention => {
                self.practice = self.practice.unanswered();
            }
            _ => {}
        }
        Ok(())
    }

    fn as_left(&self) -> Result<Self> {
        Self::read(&self.practice.left, &Self::default())
    }

    fn come_back(&mut self) -> Result<()> {
        let left = self.as_left()?;
        let has_an_input = pairs(&self.practice.left).any(|(key, _)| key == "row");
        let practice = PractiseState { left: String::new(), ..self.practice.clone() };
        if has_an_input {
            let voice = Voice { lang: self.voice.lang, ..left.voice };
            *self = Self { tab: Tab::Practise, voice, ..left };
        } else if self.convention != left.convention {
            self.convention = left.convention;
            self.step = None;
        }
        self.practice = practice;
        Ok(())
    }

    /// Whether the reader is opening Practise for the first time, with their own input.
    pub(in crate::page) fn brings_an_input(&self, before: &Self, home: &Self) -> bool {
        let is_first_visit = before.tab != Tab::Practise && before.practice.left.is_empty();
        let is_begun = self.practice.seed != 0 || !self.practice.typed.is_empty();
        is_first_visit && !is_begun && !self.has_the_game_of(home)
    }

    /// Sets the task to use the link's input, switching to a kind of task that suits it if there is
    /// one.
    pub(in crate::page) fn practise_on(&mut self, game: &dyn Game) {
        let mut kinds = [self.practice.kind].into_iter().chain(KINDS);
        let kind = kinds.find(|kind| kind.suits(&self.setup, game)).unwrap_or(self.practice.kind);
        self.practice = PractiseState { kind, is_own: true, ..self.practice.unanswered() };
    }

    /// The link to the task alone. It holds no answer, and no input that the task does not use.
    pub(in crate::page) fn to_the_task(&self) -> Self {
        let input = match self.practice.is_own {
            true => Self::of(self.setup.clone(), &self.row),
            false => Self::example(self.setup.for_another_input()),
        };
        Self {
            tab: Tab::Practise,
            voice: self.voice.clone(),
            convention: self.convention,
            practice: self.practice.unanswered(),
            ..input
        }
    }
}

fn keys_of(Convention { cut, order }: Convention) -> String {
    format!("cut={}&search={}", cut.name(), order.name())
}
