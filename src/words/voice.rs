//! The reader's choices of wording: language, players' names and title.

use crate::error::{Error, Result, is_unprintable, refuse};
use crate::game::ByPlayer;
use crate::language::Lang;

/// The language, players' names and title of a diagram or a lesson.
#[derive(Clone, Debug, Default)]
pub struct Voice {
    pub(crate) lang: Lang,
    pub(crate) players: Option<ByPlayer<String>>,
    pub(crate) title: Option<String>,
}

impl Voice {
    /// This language, with the players called P1 and P2.
    pub fn new(lang: Lang) -> Self {
        Self { lang, ..Self::default() }
    }

    /// Names the players.
    ///
    /// # Errors
    /// If the names are equal, or one is blank, over 40 characters or has a control character.
    pub fn players(self, first: &str, second: &str) -> Result<Self, Error> {
        let names = [checked("name", first, 40)?, checked("name", second, 40)?];
        if names[0] == names[1] {
            refuse!("the players have the same name, so nobody could tell who wins; change one");
        }
        Ok(Self { players: Some(ByPlayer(names)), ..self })
    }

    /// Sets the title.
    ///
    /// # Errors
    /// If it is blank, over 200 characters or has a control character.
    pub fn title(self, title: &str) -> Result<Self, Error> {
        Ok(Self { title: Some(checked("title", title, 200)?), ..self })
    }

    /// Everything that the user typed.
    pub(crate) fn typed(&self) -> impl Iterator<Item = &str> {
        let names = self.players.iter().flat_map(|names| &names.0);
        names.chain(&self.title).map(String::as_str)
    }
}

fn checked(what: &str, text: &str, limit: usize) -> Result<String> {
    let length = text.chars().count();
    if let Some(c) = text.chars().find(|&c| is_unprintable(c)) {
        refuse!("a {what} cannot hold the control character U+{:04X}; remove it", u32::from(c));
    } else if length > limit {
        refuse!("a {what} has a limit of {limit} characters, and this has {length}; shorten it");
    } else if text.trim().is_empty() {
        refuse!("a {what} cannot be blank");
    }
    Ok(text.trim().to_owned())
}
