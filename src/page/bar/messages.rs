//! The messages below the bar: an error, the result of an export, or notices about the input.

use askama::Template;

use super::games::{choosing, unread};
use crate::error::Remark;
use crate::game::catalogue::{GAMES, Setup};
use crate::input;
use crate::page::Screen;
use crate::page::export::Export;
use crate::page::screen::MenuItem;
use crate::words::say;

#[derive(Template)]
#[template(path = "page/messages.html")]
pub(in crate::page) struct Messages<'a> {
    pub screen: &'a Screen<'a>,
}

impl Messages<'_> {
    /// Another game that can read all of the typed text: the default game, or one that has its own
    /// notation.
    fn other_reader(&self) -> Option<MenuItem> {
        let screen = self.screen;
        let chosen = &screen.link.input.setup;
        let typed = unread(screen).filter(|typed| chosen.read(typed, &mut Vec::new()).is_err())?;
        let uses_it_all = |setup: &Setup| {
            let mut notices = Vec::new();
            setup.read(typed, &mut notices).is_ok() && !notices.iter().any(input::is_a_skip)
        };
        let own_notations = GAMES.iter().filter(|game| !game.is_given_by_numbers());
        let setups = own_notations.map(|game| Setup::of(game)).chain([Setup::default()]);
        let other = setups.filter(|other| other.game != chosen.game).find(uses_it_all)?;
        let text = screen.named("page-other-game", &other.title(&screen.words));
        Some(MenuItem::new(&choosing(screen, other.game), text, false))
    }

    fn cause(&self, remark: &Remark) -> String {
        let cause = remark.cause(self.screen.link.voice.lang);
        match &remark.location {
            Some(location) => say!(
                self.screen.words,
                "page-location",
                cause = cause,
                line = location.line,
                column = location.column
            ),
            None => cause,
        }
    }
}
