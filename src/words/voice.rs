//! The reader's choices of wording: language, players' names and title.

use crate::error::{Error, Result, fail};
use crate::messages::Lang;
use crate::score::ByPlayer;
use crate::text::is_unprintable;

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
            fail!("names-equal");
        }
        Ok(Self { players: Some(ByPlayer(names)), ..self })
    }

    /// Names the players from one text, such as `Ann,Bob`.
    pub(crate) fn both_players(self, names: &str) -> Result<Self> {
        let commas: &[char] = if names.contains(',') { &[','] } else { &['，', '、'] };
        match names.split(commas).collect::<Vec<_>>()[..] {
            [first, second] => self.players(first, second),
            _ => fail!("names-two"),
        }
    }

    /// Sets the title.
    ///
    /// # Errors
    /// If it is blank, over 200 characters or has a control character.
    pub fn title(self, title: &str) -> Result<Self, Error> {
        Ok(Self { title: Some(checked("title", title, 200)?), ..self })
    }

    /// The names and the title that the user supplied.
    pub(crate) fn typed(&self) -> impl Iterator<Item = &str> {
        let names = self.players.iter().flat_map(|names| &names.0);
        names.chain(&self.title).map(String::as_str)
    }
}

fn checked(what: &str, text: &str, limit: usize) -> Result<String> {
    let length = text.chars().count();
    if let Some(c) = text.chars().find(|&c| is_unprintable(c)) {
        fail!("text-control", what = what, code = format!("{:04X}", u32::from(c)));
    } else if length > limit {
        fail!("text-long", what = what, limit = limit, length = length);
    } else if text.trim().is_empty() {
        fail!("text-blank", what = what);
    }
    Ok(text.trim().to_owned())
}
