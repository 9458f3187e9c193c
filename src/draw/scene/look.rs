//! The vocabulary of pictures. No two roles or strokes differ by colour alone.

use crate::score::{NodeKind, Player};

/// What kind of node this is, which gives it its shape and colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    ToMove(Player),
    Chance,
    /// The game is over. Such nodes are solid.
    Won(Player),
    Tied,
    /// A position that belongs to neither player.
    Position,
    /// The search stops here, though the game goes on. Its lower edge is torn off.
    Estimate,
    /// A node that the method never enters: a cache hit, or a branch that alpha-beta skips.
    Unvisited,
}

impl Role {
    pub const ALL: [Self; 9] = [
        Self::ToMove(Player::First),
        Self::ToMove(Player::Second),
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

    /// Its name as a class or a style, in any format.
    pub fn class(self) -> &'static str {
        match self {
            Self::ToMove(Player::First) => "p1",
            Self::ToMove(Player::Second) => "p2",
            Self::Chance => "chance",
            Self::Won(Player::First) => "won1",
            Self::Won(Player::Second) => "won2",
            Self::Tied => "tied",
            Self::Position => "position",
            Self::Estimate => "estimate",
            Self::Unvisited => "unvisited",
        }
    }

    /// P1's nodes have corners, and P2's are round.
    pub fn is_round(self) -> bool {
        matches!(self, Self::ToMove(Player::Second) | Self::Won(Player::Second))
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Won(_) | Self::Tied)
    }

    pub fn is_dashed(self) -> bool {
        self == Self::Unvisited
    }
}

/// What a line of a node's label tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Position,
    /// One line of a board, with a character to a square.
    Board,
    /// The running difference, where another number is the one at work.
    Running,
    /// Alpha or beta.
    Window,
    /// Why alpha-beta skips the node's other moves.
    Cut,
    /// The number that the node is about, in bold.
    Value,
    /// What stands in for that number until a method gets to it.
    Pending,
    /// The result with best play.
    Final,
    Remark,
}

impl LineKind {
    pub fn is_value(self) -> bool {
        matches!(self, Self::Value | Self::Pending)
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Position => "left",
            Self::Board => "board",
            Self::Running => "running",
            Self::Window => "window",
            Self::Cut => "cut",
            Self::Value => "value",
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
    /// An inner node of a textbook's tree: a triangle that points up for MAX and down for MIN, or a
    /// circle for chance.
    pub symbol: Option<NodeKind>,
    pub is_at_the_horizon: bool,
    pub folded: bool,
    /// Whether it is where a method is at work.
    pub lit: bool,
    pub phase: Phase,
    /// Whether alpha-beta skips some of its moves.
    pub has_cut: bool,
    /// A word under its lower border, which takes no room from the label.
    pub badge: Option<String>,
}

/// How far a method has got with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Hollow.
    Waiting,
    /// It is at work, or has led to the node that is. Its border and its edge are heavy.
    OnTheWay,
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
    /// Thick.
    Best,
    /// A move that is as good as the best line's.
    AlsoBest,
    /// Dashed.
    Greedy,
    /// Finely dotted.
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
    /// Empty where there is no room.
    pub label: String,
    pub stroke: Stroke,
    /// Whether it ends in a dot, to say that it is as good as the best line's move.
    pub dot: bool,
    pub is_mistake: bool,
}
