//! The reader's choices of how a picture looks.

use crate::named::named_enum;

named_enum! {
    /// The style of the labels of nodes and edges.
    #[derive(Default)]
    pub enum Labels {
        /// Nodes show the position, the running difference and the minimax value. Edges show who
        /// takes what.
        #[default]
        Compact = "compact",
        /// Like `Compact`, but nodes also show the current player's best lead, and edges the end
        /// that is taken.
        Full = "full",
        /// Labels such as `[5,2] ans = 1` and `Player 1 select 1`.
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
    /// The themes for pictures that use our own layout.
    pub(crate) const PAINTED: [Self; 3] = [Self::Light, Self::Dark, Self::Print];
}

/// What a picture is used for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Diagram,
    /// It shows one step of a run. Captions beside its levels say who moves.
    Stage(Quantity),
    /// A student fills it in. It shows only the numbers that the input gives.
    Task,
}

/// The quantity that a method computes at each node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    RunningDifference,
    MinimaxValue,
    /// The current player's best lead, which both players maximize.
    Lead,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub labels: Labels,
    /// Which lines to highlight, or `None` for the view's default.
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
    /// The scale factor of a PNG. `None` means 2, if that is within the size limit.
    pub scale: Option<f32>,
    /// The settings with which the picture was fitted to a viewport, if it was.
    pub fit: Option<Fit>,
}

/// The settings with which a picture fits its viewport.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub width: i32,
    pub detail: Detail,
    pub legend_length: LegendLength,
}

/// How much of the legend and the notes is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LegendLength {
    Nothing,
    Legend,
    LegendAndNotes,
}

impl Style {
    pub fn legend_length(&self) -> LegendLength {
        match self.fit {
            _ if self.is_bare => LegendLength::Nothing,
            Some(fit) => fit.legend_length,
            None => LegendLength::LegendAndNotes,
        }
    }
}

/// How much labels are shortened so that a large picture fits a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Normal,
    /// Positions show their ends only.
    Brief,
    /// Values have no labels. In the triangular layout, positions are shown as indices and edges
    /// have no labels.
    Bare,
}
