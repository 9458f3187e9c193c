//! Replaces the page's input. This is the only change that affects every tab.

use super::change::Change;
use super::state::{LessonState, Playback, ReadersGame};
use super::{Input, Link, Session, Tab};
use crate::error::{Error, Result};
use crate::game::catalogue::Options;
use crate::input;
use crate::rng::SeededRng;

impl Session {
    /// The input that a change asks for.
    pub(super) fn chosen_input(&self, link: &Link, change: &Change, chance: u32) -> Result<Input> {
        let old = &link.input;
        if change.has("random") {
            let row = (old.setup.game.random)(&mut SeededRng::new(chance.into(), 0));
            return Ok(Input { row, setup: old.setup.for_another_input() });
        }
        let input = change.input(old)?;
        if change.has("row") || !change.has("game") {
            return Ok(input);
        } else if input.setup.game == old.setup.game {
            return Ok(old.clone());
        }
        // A game that is chosen from the list gets the reader's text, if it can read all of it.
        let means_the_same = old.setup.game.reads_like(input.setup.game);
        let needs_no_option = old.setup == old.setup.for_another_input();
        let is_worth_keeping = needs_no_option && (means_the_same || !old.is_an_example());
        let with_text = |row: &str| Input { row: row.to_owned(), ..input.clone() };
        let earlier = link.set_aside.clone().filter(|it| it.setup.game == input.setup.game);
        let current = is_worth_keeping.then(|| with_text(&old.row));
        let mut inputs =
            [change.get("offer").map(with_text), earlier, current].into_iter().flatten();
        let reads_it_all = |input: &Input| {
            let is_whole = |notices: &[_]| means_the_same || !notices.iter().any(input::is_a_skip);
            self.open(input).is_ok_and(|opened| is_whole(&opened.notices))
        };
        Ok(inputs.find(reads_it_all).unwrap_or_else(|| input.to_example()))
    }

    /// Starts every tab afresh on a new input, keeping the reader's settings and answers. If
    /// Explore's method cannot run on it, this returns why.
    pub(super) fn replace_input(
        &self,
        link: &mut Link,
        input: Input,
        home: &Link,
    ) -> Result<Option<Error>> {
        if input == link.input {
            return Ok(None);
        }
        let opened = self.open(&input)?;
        let game = opened.game()?;
        let old = std::mem::replace(&mut link.input, input);

        link.set_aside.take_if(|earlier| earlier.setup.game == link.input.setup.game);
        if old.setup.game != link.input.setup.game
            && old.row != link.input.row
            && !old.is_an_example()
        {
            link.set_aside = Some(old.clone());
        }
        // The title that the page was written with describes the page's first input.
        link.voice.title.take_if(|title| home.voice.title.as_ref() == Some(title));
        link.lesson = restarted(&link.lesson, game.properties().has_gains);
        link.practise.leave(&old);
        if link.tab == Tab::Practise {
            self.begin_on_the_input(link, true)?;
        }
        link.explore = link.explore.for_another_input();
        if old.setup.game != link.input.setup.game {
            link.explore.options = Options::default();
        }
        let method = link.explore.method;
        let cause = self.fit_playback(&link.input, &mut link.explore)?;
        // A method that does not suit the game has no button, so it needs no explanation.
        let is_refused = link.explore.method != method && method.suits(game);
        Ok(cause.filter(|_| is_refused && link.tab == Tab::Explore))
    }
}

fn restarted(lesson: &LessonState, has_greedy: bool) -> LessonState {
    let mut game = ReadersGame { goes_second: lesson.game.goes_second, ..ReadersGame::default() };
    if has_greedy {
        game.opponent = lesson.game.opponent;
    }
    let figure = Playback { convention: lesson.figure.convention, ..Playback::default() };
    LessonState { parts: Vec::new(), game, figure }
}
