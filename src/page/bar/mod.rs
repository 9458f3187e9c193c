//! The bar at the top of the page: the list of games, the editor, the examples and the tabs.

mod editor;
mod games;
mod messages;

use askama::Template;

use editor::Editor;
use games::GameList;
pub(super) use messages::Messages;

use super::link::pair;
use super::screen::MenuItem;
use super::{Screen, Tab, export};
use crate::example::Example;
use crate::messages::Lang;
use crate::named::Named;

#[derive(Template)]
#[template(path = "page/bar.html")]
pub(super) struct Bar<'a> {
    pub screen: &'a Screen<'a>,
}

struct ExampleButton {
    change: String,
    about: String,
    /// The example's input, unless it has several lines.
    input: Option<&'static str>,
}

impl Bar<'_> {
    fn game_list(&self) -> GameList<'_> {
        GameList { screen: self.screen }
    }

    fn editor(&self) -> Editor<'_> {
        Editor { screen: self.screen }
    }

    /// The examples of the selected game.
    fn examples(&self) -> impl Iterator<Item = ExampleButton> {
        let game = self.screen.link.input.setup.game;
        let button = |example: &Example| {
            let input = [pair("game", game.name), pair("row", example.input)].join("&");
            Some(ExampleButton {
                change: format!("{input}&lookahead=&{}", example.options),
                about: self.screen.say(example.about?),
                input: Some(example.input).filter(|input| !input.contains('\n')),
            })
        };
        game.examples.iter().filter_map(button)
    }

    fn languages(&self) -> Vec<MenuItem> {
        let chosen = self.screen.link.voice.lang;
        let item = |(&lang, own_name): (&Lang, &str)| {
            MenuItem::new(lang.name(), own_name.to_owned(), lang == chosen)
        };
        Lang::ALL.iter().zip(["English", "简体中文", "繁體中文"]).map(item).collect()
    }
}
