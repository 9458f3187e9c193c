//! The list of games, by title and problem number.

use askama::Template;

use crate::game::catalogue::{Entry, Family, GAMES, Setup};
use crate::named::Named;
use crate::page::Screen;
use crate::page::link::pair;

/// The longest invalid input that is tried with other games, in bytes.
const OFFER_LIMIT: usize = 5_000;

#[derive(Template)]
#[template(path = "page/games.html")]
pub(super) struct GameList<'a> {
    pub screen: &'a Screen<'a>,
}

struct GameButton {
    change: String,
    name: String,
    subtitle: Option<String>,
    is_chosen: bool,
}

impl GameList<'_> {
    fn chosen(&self) -> GameButton {
        self.button(self.screen.link.input.setup.game)
    }

    /// Each family that has games, with its heading.
    fn families(&self) -> Vec<(String, Vec<GameButton>)> {
        let family = |&family: &Family| {
            let games = GAMES.iter().filter(|game| game.is_listed && game.family == family);
            let buttons: Vec<_> = games.map(|game| self.button(game)).collect();
            (!buttons.is_empty())
                .then(|| (self.screen.named("game-family", family.name()), buttons))
        };
        Family::ALL.iter().filter_map(family).collect()
    }

    fn button(&self, game: &'static Entry) -> GameButton {
        let Screen { link, words, .. } = self.screen;
        let is_chosen = game == link.input.setup.game;
        let setup = if is_chosen { link.input.setup.clone() } else { Setup::of(game) };
        let change = choosing(self.screen, game);
        GameButton { change, name: setup.name(words), subtitle: setup.subtitle(words), is_chosen }
    }
}

/// The typed text that the selected game could not read, which may be valid for another game.
pub(super) fn unread<'a>(screen: &Screen<'a>) -> Option<&'a str> {
    screen.draft.get("row").filter(|typed| typed.len() < OFFER_LIMIT && !typed.trim().is_empty())
}

/// The change that selects a game, and offers it any unread text.
pub(super) fn choosing(screen: &Screen, game: &Entry) -> String {
    let offer = unread(screen).map(|typed| pair("offer", typed));
    [pair("game", game.name)].into_iter().chain(offer).collect::<Vec<_>>().join("&")
}
