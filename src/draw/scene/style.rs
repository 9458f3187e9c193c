//! The reader's choices of how a picture looks.

use crate::named::named_enum;

named_enum! {
    /// How much a node and an edge say.
    #[derive(Default)]
    pub enum Labels {
        /// What is left, the running difference and the minimax value; who takes what.
        #[default]
        Compact = "compact",
        /// What is left, the running difference, the value to go and the final difference; who takes
        /// what, from which end.
        Full = "full",
        /// `[5,2] ans = 1` and `Player 1 select 1`.
        Classic = "classic",
        /// One number in a node, and one on an edge.
        Minimal = "minimal",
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
        /// Nodes and edges only, for editing by hand. Mermaid and DOT have it; other formats refuse it.
        Plain = "plain",
    }
}

impl Theme {
    /// The themes of the pictures that we paint ourselves.
    pub(crate) const PAINTED: [Self; 3] = [Self::Light, Self::Dark, Self::Print];
}

/// What a picture is for, beyond being looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Diagram,
    /// A method runs on it, step by step. Its levels say who moves.
    Stage(Sought),
    /// A student fills it in. It shows only what the game gives.
    Task,
}

/// The number that a method works out at each node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sought {
    RunningDifference,
    FinalDifference,
    /// Both players want this one high.
    ValueToGo,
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
    /// Whether the picture goes without title, legend and notes.
    pub is_bare: bool,
    /// Whether only the leaves have numbers, and no line is marked.
    pub is_blank: bool,
    /// Whether labels say in words what bold type and shapes would show.
    pub is_spelled_out: bool,
    /// How many of a PNG's pixels make one of the picture's. `None` is 2, if there is room.
    pub scale: Option<f32>,
    /// Set once a picture has been folded to fit a box.
    pub fit: Option<Fit>,
}

/// How a picture is made to fit its box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub width: i32,
    pub detail: Detail,
    pub key: KeyLength,
}

/// How much is said on how to read a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeyLength {
    Nothing,
    Legend,
    LegendAndNotes,
}

impl Style {
    pub fn key(&self) -> KeyLength {
        match self.fit {
            _ if self.is_bare => KeyLength::Nothing,
            Some(fit) => fit.key,
            None => KeyLength::LegendAndNotes,
        }
    }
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
