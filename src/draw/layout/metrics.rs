//! The sizes, in pixels, that differ from one kind of picture to another.

use super::{Point, SHRINKABLE};
use crate::draw::scene::measure::Font;
use crate::draw::scene::{Purpose, Quantity, Scene};

/// The width of a column of text in a note.
pub(super) const COLUMN: i32 = 800;

/// The width of a slide, which fits 27 leaves under triangles with all their α and β values.
const SLIDE: i32 = 1_600;

/// The sizes for one kind of picture. All except `widest` apply only to a tree drawn in levels.
pub(super) struct Metrics {
    /// The maximum width. A wider picture grows to the right instead, or gets shorter labels.
    pub widest: i32,
    pub level_gap: i32,
    pub node_gap: i32,
    /// The extra gap between two nodes that have different parents.
    pub family_gap: i32,
    pub value_font: Font,
    /// The horizontal and vertical padding of a box, if it differs from the default.
    pub box_padding: Option<Point>,
    pub label_padding: i32,
    /// How far the middle of an edge's label is above the node that it leads to.
    pub label_rise: i32,
}

impl Metrics {
    pub const DIAGRAM: Self = Self {
        widest: COLUMN,
        level_gap: 44,
        node_gap: 5,
        family_gap: 0,
        value_font: Font::VALUE,
        box_padding: None,
        label_padding: 8,
        label_rise: 16,
    };
    const STAGE: Self = Self {
        level_gap: 40,
        value_font: Font::LARGE,
        box_padding: Some(Point::new(12, 4)),
        label_rise: 14,
        ..Self::DIAGRAM
    };
    /// The sizes for a phone, where eight three-digit numbers must fit side by side.
    const COMPACT: Self = Self {
        level_gap: 30,
        node_gap: 2,
        box_padding: Some(Point::new(4, 4)),
        label_padding: 4,
        label_rise: 10,
        ..Self::DIAGRAM
    };
    const TRIANGLES: Self = Self {
        widest: SLIDE,
        level_gap: 54,
        node_gap: 6,
        family_gap: 12,
        value_font: Font::LARGE,
        ..Self::DIAGRAM
    };
    const COMPACT_TRIANGLES: Self = Self {
        level_gap: 36,
        node_gap: 3,
        family_gap: 4,
        box_padding: Some(Point::new(4, 10)),
        ..Self::COMPACT
    };

    pub fn of(scene: &Scene) -> Self {
        match (scene.appearance.is_textbook_tree, scene.is_compact()) {
            (true, true) => Self::COMPACT_TRIANGLES,
            // A tuple is several numbers wide, so its text is smaller.
            (true, false) if scene.properties.stakes.has_tuples() => {
                Self { value_font: Font::VALUE, ..Self::TRIANGLES }
            }
            (true, false) => Self::TRIANGLES,
            (false, true) => Self::COMPACT,
            // In the greedy run, each number has a label, and so is twice as wide.
            (false, false)
                if scene.style.purpose == Purpose::Stage(Quantity::RunningDifference) =>
            {
                Self { value_font: Font::VALUE, ..Self::STAGE }
            }
            (false, false) if scene.is_stage() => Self::STAGE,
            // The textbook's figure of two moves in tic-tac-toe is a little wider than a column.
            (false, false) if scene.properties.lookahead.is_some() => {
                Self { widest: SHRINKABLE, ..Self::DIAGRAM }
            }
            (false, false) => Self::DIAGRAM,
        }
    }
}
