//! The reader's choices of how a picture looks.

use crate::named::named_enum;

named_enum! {
    /// How much a node and an edge say.
    #[derive(Default)]
    pub enum Labels {
        /// What is left and the running difference; who takes what.
        #[default]
        Compact = "compact",
        /// The same, with the value to go, the final difference and the end taken.
        Full = "full",
        /// `[5,2] ans = 1` and `Player 1 select 1`.
        Classic = "classic",
    }
}

named_enum! {
    /// Which lines of play stand out.
    pub(crate) enum Highlight {
        Both = "both",
        Best = "best",
        Greedy = "greedy",
        None = "none",
    }
}

named_enum! {
    /// Which way a picture grows.
    #[derive(Default)]
    pub(crate) enum Direction {
        #[default]
        Auto = "auto",
        Down = "down",
        Right = "right",
    }
}

named_enum! {
    /// The colours of a picture.
    #[derive(Default)]
    pub enum Theme {
        /// Dark ink on white.
        #[default]
        Light = "light",
        /// Light ink on black.
        Dark = "dark",
        /// Black, white and grey.
        Print = "print",
    }
}

/// What a picture is for, beyond being looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Diagram,
    /// Every node shows its final difference, so that the reader can back values up.
    Lesson,
    /// The same with blanks for the values, and nothing that gives one away.
    Exercise,
    /// An exercise with its blanks filled in.
    Key,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub labels: Labels,
    /// `None` leaves the choice to the view.
    pub highlight: Option<Highlight>,
    pub direction: Direction,
    pub theme: Theme,
    pub purpose: Purpose,
    /// Whether Markdown lists the legend under its diagram.
    pub legend_list: bool,
}

/// How far labels are cut down so that a large picture fits a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Normal,
    /// Positions show their ends only.
    Brief,
    /// Values lose their words. A triangle names positions by place, and its edges say nothing.
    Bare,
}
