//! The bar at the top of the page: the game, its input, the examples, the tabs and the messages.

use askama::Template;

use super::export::Export;
use super::link::pair;
use super::screen::MenuItem;
use super::{Screen, Tab};
use crate::error::Remark;
use crate::game::catalogue::{Entry, GAMES, GameOption, Setup};
use crate::input;
use crate::messages::Lang;
use crate::named::Named;
use crate::words::say;

/// The longest invalid input that is tried with other games, in bytes.
const OFFER_LIMIT: usize = 5_000;

#[derive(Template)]
#[template(path = "page/bar.html")]
pub(super) struct Bar<'a> {
    pub screen: &'a Screen<'a>,
}

/// A small field for an option, beside the input.
struct OptionField {
    name: &'static str,
    value: String,
    /// The placeholder, which shows the value that applies while the field is empty.
    usual: String,
}

struct ExampleButton {
    change: String,
    about: String,
    input: &'static str,
}

impl Bar<'_> {
    /// The items of the game menu. Each value is a whole change, because a variant also sets an
    /// option.
    fn games(&self) -> Vec<MenuItem> {
        let screen = self.screen;
        let chosen = variant_name(&screen.link.setup);
        let offer = self.offer();
        let item = |name: &str, title: String, change: &str| {
            MenuItem::new(&format!("{change}{offer}"), title, name == chosen)
        };
        let mut items = Vec::new();
        for game in GAMES {
            let change = pair("game", game.name);
            let is_played = *game == screen.link.setup.game;
            let setup = if is_played { screen.link.setup.clone() } else { Setup::of(game) };
            items.push(item(game.name, setup.title(&screen.words), &change));
            for option in game.options {
                let Some(variant) = &option.variant else { continue };
                items.push(item(
                    variant.name,
                    screen.of_game("name", variant.name),
                    &format!("{change}&{}", pair(option.name, variant.value)),
                ));
            }
        }
        items
    }

    /// The text in the input box.
    fn input(&self) -> &str {
        self.screen.draft.get("row").unwrap_or(&self.screen.link.row)
    }

    /// The typed text that this game could not read, which may be valid for another game.
    fn unread(&self) -> Option<&str> {
        self.screen.draft.get("row").filter(|typed| typed.len() < OFFER_LIMIT)
    }

    fn offer(&self) -> String {
        self.unread().map(|typed| format!("&{}", pair("offer", typed))).unwrap_or_default()
    }

    /// Another game that can read all of the typed text: the default game, or one that has its own
    /// notation.
    fn other_reader(&self) -> Option<MenuItem> {
        let screen = self.screen;
        let typed = self.unread()?;
        let reads = |setup: &Setup| setup.read(typed, &mut Vec::new()).is_ok();
        let uses_it_all = |setup: &Setup| {
            let mut notices = Vec::new();
            setup.read(typed, &mut notices).is_ok() && !notices.iter().any(input::is_a_skip)
        };
        let own_notations = GAMES.iter().filter(|game| !game.is_given_by_numbers());
        let setups = own_notations.map(|game| Setup::of(game)).chain([Setup::default()]);
        let mut others = setups.filter(|other| other.game != screen.link.setup.game);
        let game = others.find(uses_it_all).filter(|_| !reads(&screen.link.setup))?.game;
        let text = screen.named("page-other-game", &Setup::of(game).title(&screen.words));
        Some(MenuItem::new(&(pair("game", game.name) + &self.offer()), text, false))
    }

    /// The fields for those of the game's options that need one.
    fn option_fields(&self) -> Vec<OptionField> {
        let Screen { link, draft, .. } = self.screen;
        let field = |option: &&GameOption| {
            let typed = draft.get(option.name).map(str::to_owned);
            let value = typed.unwrap_or_else(|| link.setup.options.text(option));
            let is_being_typed = draft.get(option.name).is_some_and(|typed| !typed.is_empty());
            let usual =
                option.field?(&link.setup, self.input()).or(is_being_typed.then(String::new))?;
            Some(OptionField { name: option.name, value, usual })
        };
        link.setup.game.options.iter().filter_map(field).collect()
    }

    fn examples(&self) -> impl Iterator<Item = ExampleButton> {
        let of_game = |game: &'static &Entry| {
            game.examples.iter().filter_map(|example| {
                Some(ExampleButton {
                    change: [
                        &pair("game", game.name),
                        &pair("row", example.input),
                        example.options,
                    ]
                    .join("&"),
                    about: self.screen.say(example.about?),
                    input: example.input,
                })
            })
        };
        GAMES.iter().flat_map(of_game)
    }

    fn languages(&self) -> Vec<MenuItem> {
        let chosen = self.screen.link.voice.lang;
        let item = |(&lang, own_name): (&Lang, &str)| {
            MenuItem::new(lang.name(), own_name.to_owned(), lang == chosen)
        };
        Lang::ALL.iter().zip(["English", "简体中文", "繁體中文"]).map(item).collect()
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

/// The name of the selected variant, or else the name of the game.
fn variant_name(setup: &Setup) -> &'static str {
    let played = |option: &&'static GameOption| {
        option.variant.as_ref().filter(|variant| setup.options.text(option) == variant.value)
    };
    setup.game.options.iter().find_map(played).map_or(setup.game.name, |variant| variant.name)
}
