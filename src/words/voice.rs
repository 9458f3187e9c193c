//! The reader's choices of wording: language, players' names and title.

use crate::error::{Error, Result, fail};
use crate::messages::Lang;
use crate::text::is_unprintable;

/// The language, players' names and title of a diagram or a lesson.
#[derive(Clone, Debug, Default)]
pub struct Voice {
    pub(crate) lang: Lang,
    pub(crate) players: Option<Vec<String>>,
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
        self.all_players(&[first, second], 2)
    }

    /// Names the players of a game that may have `most` of them.
    pub(crate) fn all_players(self, names: &[&str], most: usize) -> Result<Self> {
        if !(2..=most).contains(&names.len()) {
            fail!(if most == 2 { "names-two" } else { "names-several" }, limit = most);
        }
        let names = names.iter().map(|name| checked("name", name, 40));
        let names = names.collect::<Result<Vec<_>>>()?;
        if (1..names.len()).any(|index| names[..index].contains(&names[index])) {
            fail!("names-equal");
        }
        Ok(Self { players: Some(names), ..self })
    }

    /// Names the players from one text, such as `Ann,Bob`.
    pub(crate) fn listed_players(self, names: &str, most: usize) -> Result<Self> {
        let commas: &[char] = if names.contains(',') { &[','] } else { &['，', '、'] };
        self.all_players(&names.split(commas).collect::<Vec<_>>(), most)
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
        let names = self.players.iter().flatten();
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
