//! The Practise tab.

use askama::Template;

use super::Screen;
use crate::error::Result;
use crate::format::render;

/// The tab's share of the link.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {}

impl State {
    /// Takes any key that the rest of the link does not know.
    pub(super) fn set(&mut self, _key: &str, _value: &str) -> Result<()> {
        Ok(())
    }

    /// Its keys for the link. Those with empty values are left out.
    pub(super) fn pairs(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

#[derive(Template)]
#[template(path = "page/practise.html")]
struct Practise<'a> {
    screen: &'a Screen<'a>,
}

pub(super) fn draw(screen: &Screen) -> Result<String> {
    render(&Practise { screen })
}
