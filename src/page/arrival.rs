//! Opens a link, which may have been edited by hand. As much of it as is valid is kept.

use super::change::Change;
use super::link::pairs;
use super::session::PageEvent;
use super::state::Playback;
use super::{Input, Link, Screen, Session, Tab};
use crate::error::{Error, Result};
use crate::game::Strategy;
use crate::game::catalogue::{Options, Setup};
use crate::search::steps::Method;

pub(super) struct Arrival {
    /// A state that can be drawn.
    pub link: Link,
    /// The link as it was read, if its input is invalid. `link` then has an example instead.
    pub refused: Option<Link>,
    /// Why some other key was dropped.
    pub problem: Option<Error>,
}

impl Session {
    pub(super) fn arrive(&self, event: &PageEvent, home: &Link) -> Result<Arrival> {
        let (mut link, unread) = Link::read(&event.link, home);
        if pairs(&event.link).next().is_none() {
            self.change(&mut link, home, &Change::read(&event.start), event)?;
        }
        let unfit_option = link.input.setup.check().err();
        if unfit_option.is_some() {
            link.input.setup = Setup::of(link.input.setup.game);
        }
        let refused = self.open(&link.input).is_err().then(|| link.clone());
        if refused.is_some() {
            link.input = self.example_for(&link.input);
        }
        let unfit = self.fit(&mut link)?;
        self.drop_answers_to_another_task(&mut link, &event.link)?;
        Ok(Arrival { link, refused, problem: unread.or(unfit_option).or(unfit) })
    }

    /// An example of the same game, with as many of the same options as it can have.
    fn example_for(&self, input: &Input) -> Input {
        let example = Some(input.to_example()).filter(|example| self.open(example).is_ok());
        example.unwrap_or_else(|| Input::example(Setup::of(input.setup.game)))
    }

    /// Drops the settings that the input does not support, and returns the first reason.
    fn fit(&self, link: &mut Link) -> Result<Option<Error>> {
        let in_explore = self.fit_playback(&link.input, &mut link.explore)?;
        let in_the_lesson = self.fit_playback(&link.input, &mut link.lesson.figure)?;
        if !self.open(&link.input)?.game()?.properties().has_gains {
            link.lesson.game.opponent = Strategy::Optimal;
        }
        let mut missing_part = None;
        if link.shown_tab() == Tab::Lesson && !link.lesson.parts.is_empty() {
            missing_part = Screen::new(link, &*self.shown(link)?)?.lesson().err();
            link.lesson.parts.retain(|_| missing_part.is_none());
        }
        Ok(in_explore.or(in_the_lesson).or(missing_part))
    }

    /// Drops a playback's options or method if they cannot run on the input, and returns why.
    pub(super) fn fit_playback(
        &self,
        input: &Input,
        playback: &mut Playback,
    ) -> Result<Option<Error>> {
        let bad_option = self.open(&playback.applied_to(input)).err();
        if bad_option.is_some() {
            playback.options = Options::default();
        }
        let opened = self.open(&playback.applied_to(input))?;
        let Err(bad_method) = opened.run(playback.method, playback.convention) else {
            return Ok(bad_option);
        };
        (playback.method, playback.step) = (Method::default(), None);
        self.fit_playback(input, playback)?;
        Ok(Some(bad_method))
    }
}
