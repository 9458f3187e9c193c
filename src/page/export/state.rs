//! What there is to export, and the reader's choices among it.

use crate::draw::format::Format;
use crate::error::Result;
use crate::game::Game;
use crate::named::{Named, named_enum};
use crate::page::Tab;
use crate::page::link::{flag, named, unless, written};
use crate::search::code::Listing;
use crate::tree::View;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Thing {
        #[default]
        Tree = "tree",
        Step = "step",
        Run = "run",
        Table = "table",
        Code = "code",
        Lesson = "lesson",
        Link = "link",
    }
}

named_enum! {
    /// How many seconds a GIF shows each step.
    #[derive(Default)]
    pub(crate) enum Pace {
        Quick = "0.5",
        Brisk = "1",
        #[default]
        Usual = "2",
        Slow = "4",
    }
}

/// Export's share of the link.
#[derive(Clone, Debug, Default)]
pub(crate) struct ExportState {
    /// `None` while Export is closed.
    pub thing: Option<Thing>,
    pub view: View,
    pub is_bare: bool,
    pub is_blank: bool,
    pub pace: Pace,
    /// `None` is that of the method on screen.
    pub listing: Option<Listing>,
}

impl Thing {
    pub fn offered(game: &dyn Game, tab: Tab) -> Vec<Self> {
        let is_offered = |thing: &Self| match thing {
            Self::Step => tab == Tab::Explore,
            Self::Table => game.table().is_some(),
            _ => true,
        };
        Self::ALL.iter().copied().filter(is_offered).collect()
    }

    pub fn formats(self) -> &'static [Format] {
        use Format::*;
        match self {
            Self::Tree => &[Mermaid, Markdown, Dot, Svg, Png, Tikz],
            Self::Step => &[Mermaid, Dot, Svg, Png],
            Self::Run => &[Gif],
            Self::Table => &[Markdown, Latex, Svg, Png],
            Self::Lesson => &[Html, Markdown],
            Self::Code | Self::Link => &[Text],
        }
    }

    /// What is pasted into a text is copied, and a whole document is saved.
    pub fn is_copied_as(self, format: Format) -> bool {
        use Format::*;
        self != Self::Lesson && matches!(format, Mermaid | Markdown | Dot | Text)
    }

    pub fn is_a_picture(self) -> bool {
        matches!(self, Self::Tree | Self::Step | Self::Run | Self::Table)
    }
}

impl Pace {
    pub fn hundredths(self) -> u16 {
        [50, 100, 200, 400][self as usize]
    }
}

impl ExportState {
    /// Returns whether the key is one of its own.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool> {
        let is_given = !value.is_empty();
        match key {
            "export" => self.thing = is_given.then(|| named(key, value)).transpose()?,
            "view" => self.view = named(key, value)?,
            "bare" => self.is_bare = flag(key, value)?,
            "blank" => self.is_blank = flag(key, value)?,
            "delay" => self.pace = named(key, value)?,
            "listing" => self.listing = is_given.then(|| named(key, value)).transpose()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Its keys for the link. Those with empty values are left out.
    pub fn pairs(&self) -> [(&'static str, String); 6] {
        [
            ("export", self.thing.map_or("", Thing::name).to_owned()),
            ("view", unless(self.view, View::default())),
            ("bare", written(self.is_bare)),
            ("blank", written(self.is_blank)),
            ("delay", unless(self.pace, Pace::default())),
            ("listing", self.listing.map_or("", Listing::name).to_owned()),
        ]
    }
}
