//! The Explore tab: one method's run, with its picture, its code and its variables.

use askama::Template;

use super::Screen;
use super::board::Board;
use super::legend::Legend;
use super::pane::Pane;
use super::screen::MenuItem;
use super::search_controls::Slider;
use crate::draw::format::render;
use crate::error::Result;
use crate::named::Named;
use crate::search::steps::{Method, Variables};

#[derive(Template)]
#[template(path = "page/explore.html")]
struct ExploreTab<'a> {
    screen: &'a Screen<'a>,
    pane: Pane<'a>,
}

pub(super) fn draw(screen: &Screen) -> Result<String> {
    render(&ExploreTab { screen, pane: Pane::new(screen, screen.playback.method)? })
}

impl ExploreTab<'_> {
    fn suiting_methods(&self) -> impl Iterator<Item = Method> {
        Method::ALL.iter().copied().filter(|method| method.suits(self.screen.whole_game()))
    }

    /// The method buttons. All ways of filling the DP table share one button.
    fn methods(&self) -> Vec<MenuItem> {
        let chosen = self.pane.run.method;
        let table = if chosen.fills_the_table() { chosen } else { Method::Table };
        let item = |method: Method| {
            let family = if method == table { Method::Table } else { method };
            let text = self.screen.named("method", family.name_in(self.screen.game));
            MenuItem::new(method.name(), text, method == chosen)
        };
        let has_a_button = |method: &Method| *method == table || !method.fills_the_table();
        self.suiting_methods().filter(has_a_button).map(item).collect()
    }

    /// The menu of ways to fill the DP table, if a DP method is selected and there are several.
    fn fillings(&self) -> Option<Vec<MenuItem>> {
        let chosen = self.pane.run.method;
        let methods: Vec<_> = self.suiting_methods().filter(|it| it.fills_the_table()).collect();
        let is_a_choice = chosen.fills_the_table() && methods.len() > 1;
        is_a_choice.then(|| self.screen.menu("filling", &methods, chosen))
    }

    fn variables(&self) -> Vec<Variables> {
        let Screen { game, words, link, .. } = self.screen;
        self.pane.run.variables(*game, words, link.code, &self.pane.step)
    }

    fn board(&self) -> Board<'_> {
        Board::at(self.screen, &self.pane.run.path_to(self.screen.game, &self.pane.step))
    }
}
