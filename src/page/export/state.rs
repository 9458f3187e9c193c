//! The things that can be exported, and the reader's export options.

use super::Address;
use crate::draw::format::Format;
use crate::game::Game;
use crate::named::{Named, named_enum};
use crate::page::Tab;
use crate::search::code::Listing;
use crate::search::steps::Method;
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
        Embed = "embed",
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

/// The part of the link that belongs to Export.
#[derive(Clone, Debug, Default)]
pub(crate) struct ExportState {
    /// What to export, or `None` while Export is closed.
    pub thing: Option<Thing>,
    pub view: View,
    /// How many levels of the tree to draw, or `None` for all.
    pub depth: Option<usize>,
    pub is_bare: bool,
    pub is_blank: bool,
    pub pace: Pace,
    /// The method to animate, or `None` for the method on screen.
    pub method: Option<Method>,
    /// The listing to export, or `None` for that of the method on screen.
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

    /// The link keys that affect this export, besides the game and the language.
    pub fn keys(self, export: &ExportState, method: Method) -> Vec<&'static str> {
        let (own, is_searched): (&[_], _) = match self {
            // A blank tree shows no method.
            Self::Tree if export.is_blank => (&["blank", "bare"], false),
            Self::Tree => (&["view", "depth", "bare"], export.view == View::AlphaBeta),
            Self::Step => (
                &["method", "step", "at", "whole", "open", "fold", "bare"],
                method == Method::AlphaBeta,
            ),
            Self::Run => (&["method", "delay", "bare"], method == Method::AlphaBeta),
            Self::Table => (&["bare"], false),
            Self::Lesson => (&["parts", "code"], true),
            Self::Code => return vec!["listing", "code"],
            Self::Link | Self::Embed => return Vec::new(),
        };
        let mut keys = [own, &["players"]].concat();
        keys.extend(["cut", "search"].into_iter().filter(|_| is_searched));
        // A bare picture has no title.
        keys.extend((!export.is_bare || self == Self::Lesson).then_some("title"));
        keys
    }

    pub(in crate::page) fn formats(self, address: &Address) -> &'static [Format] {
        use Format::*;
        match self {
            Self::Tree => &[Mermaid, Markdown, Dot, Svg, Png, Tikz],
            Self::Step => &[Mermaid, Dot, Svg, Png],
            Self::Run => &[Gif],
            Self::Table => &[Markdown, Latex, Svg, Png],
            Self::Lesson => &[Html, Markdown],
            Self::Link if !address.is_on_the_web() => &[Html],
            Self::Embed if !address.is_on_the_web() => &[Text, Html],
            Self::Code | Self::Link | Self::Embed => &[Text],
        }
    }

    /// Whether this format is copied to the clipboard. Snippets are copied, and whole documents are
    /// saved.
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
