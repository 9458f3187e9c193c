//! The visual styles of nodes and edges. No two roles or strokes differ by colour alone.

use std::ops::Range;

use crate::named::named_enum;
use crate::score::{NodeKind, Player, Seat};

/// What kind of node this is, which gives it its shape and colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    ToMove(Seat),
    Chance,
    /// The game is over. Such nodes are solid.
    Won(Player),
    Tied,
    /// A position that belongs to neither player.
    Position,
    /// A node at the depth limit of an unfinished game. Its lower edge is a zigzag.
    Estimate,
    /// A node that the method never enters: a cache hit, or a pruned branch.
    Unvisited,
}

/// The shape of a node's box. Each player has their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Square,
    Round,
    Hexagon,
    Trapezoid,
}

impl Role {
    pub const ALL: [Self; 11] = [
        Self::ToMove(Seat::ALL[0]),
        Self::ToMove(Seat::ALL[1]),
        Self::ToMove(Seat::ALL[2]),
        Self::ToMove(Seat::ALL[3]),
        Self::Chance,
        Self::Won(Player::First),
        Self::Won(Player::Second),
        Self::Tied,
        Self::Position,
        Self::Estimate,
        Self::Unvisited,
    ];

    pub fn of(kind: NodeKind) -> Self {
        kind.player().map_or(Self::Chance, Self::ToMove)
    }

    /// The role's name as a class or a style, in any format.
    pub fn class(self) -> &'static str {
        match self {
            Self::ToMove(seat) => ["p1", "p2", "p3", "p4"][seat.index()],
            Self::Chance => "chance",
            Self::Won(Player::First) => "won1",
            Self::Won(Player::Second) => "won2",
            Self::Tied => "tied",
            Self::Position => "position",
            Self::Estimate => "estimate",
            Self::Unvisited => "unvisited",
        }
    }

    pub fn outline(self) -> Outline {
        use Outline::*;
        match self {
            Self::ToMove(seat) => [Square, Round, Hexagon, Trapezoid][seat.index()],
            Self::Won(player) => Self::ToMove(player.into()).outline(),
            _ => Square,
        }
    }

    pub fn is_round(self) -> bool {
        self.outline() == Outline::Round
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Won(_) | Self::Tied)
    }

    pub fn is_dashed(self) -> bool {
        self == Self::Unvisited
    }
}

named_enum! {
    /// The shape of an inner node in a textbook's tree, which has its name beside it.
    pub(crate) enum Symbol {
        /// A triangle that points up.
        Max = "max",
        /// A triangle that points down.
        Min = "min",
        /// A circle.
        Chance = "chance",
    }
}

impl Symbol {
    pub fn of(kind: NodeKind) -> Option<Self> {
        match kind {
            NodeKind::Max => Some(Self::Max),
            NodeKind::Min => Some(Self::Min),
            NodeKind::Chance => Some(Self::Chance),
            // A tuple is too wide for a triangle, and every player maximizes.
            NodeKind::Player(_) => None,
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Max => Role::of(NodeKind::Max),
            Self::Min => Role::of(NodeKind::Min),
            Self::Chance => Role::Chance,
        }
    }
}

/// The meaning of one line of a node's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Position,
    /// One row of a board, with one character per square.
    Board,
    /// The running difference, when it is not the node's main number.
    Running,
    /// Alpha or beta.
    Window,
    /// The reason why alpha-beta prunes the node's remaining children.
    Cut,
    /// The node's main number, in bold.
    Value,
    /// A payoff for each player. That of the player who moves at the node, if one does, is bold.
    Tuple(Option<Seat>),
    /// A placeholder for the main number, until a method has found it.
    Pending,
    /// The minimax value, when it is not the node's main number.
    Final,
    Remark,
}

impl LineKind {
    pub fn is_value(self) -> bool {
        matches!(self, Self::Value | Self::Tuple(_) | Self::Pending)
    }

    /// The byte range of a line that is bold, if any is.
    pub fn bold(self, line: &str) -> Option<Range<usize>> {
        match self {
            Self::Value => Some(0..line.len()),
            Self::Tuple(seat) => {
                let before = line.match_indices(['(', ' ']).nth(seat?.index())?.0;
                Some(before + 1..before + line[before..].find([',', ')'])?)
            }
            _ => None,
        }
    }

    /// The pieces of a line, with two tags around its bold part if it has one.
    pub fn marked_up<'a>(self, line: &'a str, [open, close]: [&'a str; 2]) -> [&'a str; 5] {
        match self.bold(line) {
            Some(Range { start, end }) => {
                [&line[..start], open, &line[start..end], close, &line[end..]]
            }
            None => [line, "", "", "", ""],
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Position => "left",
            Self::Board => "board",
            Self::Running => "running",
            Self::Window => "window",
            Self::Cut => "cut",
            Self::Value | Self::Tuple(_) => "value",
            Self::Pending => "pending",
            Self::Final => "final",
            Self::Remark => "remark",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct NodeLook {
    pub lines: Vec<(LineKind, String)>,
    pub role: Role,
    /// The node's shape, unless it is a box.
    pub symbol: Option<Symbol>,
    pub is_at_depth_limit: bool,
    pub folded: bool,
    /// Whether this is the current node of a step.
    pub lit: bool,
    pub phase: Phase,
    /// Whether alpha-beta prunes some of the node's children.
    pub has_cutoff: bool,
    /// A word under its lower border, which takes no room from the label.
    pub badge: Option<String>,
}

/// A method's progress on a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The method has not reached the node, which is drawn hollow.
    Waiting,
    /// The node is the current one or an ancestor of it. Its border and its edge are heavy.
    OnThePath,
    Settled,
}

impl NodeLook {
    pub fn has(&self, wanted: LineKind) -> bool {
        self.lines.iter().any(|(part, text)| *part == wanted && !text.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Plain,
    /// A move of the best line, drawn thick.
    Best,
    /// A move that is as good as the best line's.
    AlsoBest,
    /// A move of the greedy line, drawn dashed.
    Greedy,
    /// A move that the method never tries, drawn finely dotted.
    Unvisited,
}

impl Stroke {
    pub const ALL: [Self; 5] =
        [Self::Plain, Self::Best, Self::AlsoBest, Self::Greedy, Self::Unvisited];

    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Best => "best",
            Self::AlsoBest => "also",
            Self::Greedy => "greedy",
            Self::Unvisited => "skipped",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct EdgeLook {
    /// The edge's label, which is empty if there is no space for it.
    pub label: String,
    pub stroke: Stroke,
    /// Whether the edge ends in a dot, which marks a move as good as the best line's.
    pub dot: bool,
    pub is_mistake: bool,
}
