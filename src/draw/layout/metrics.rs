//! The sizes, in pixels, that differ from one kind of picture to another.

use crate::draw::scene::Scene;
use crate::draw::scene::measure::Font;

/// The width of a column of notes.
pub(super) const COLUMN: i32 = 800;

/// The width of a slide, which holds 27 leaves under triangles, with all their bounds.
const SLIDE: i32 = 1_600;

/// All but `widest` are for a tree in levels.
pub(super) struct Metrics {
    /// A wider picture is turned on its side, or cut down.
    pub widest: i32,
    pub level_gap: i32,
    pub node_gap: i32,
    /// What is added to that between two families.
    pub family_gap: i32,
    pub value_font: Font,
}

impl Metrics {
    const DIAGRAM: Self =
        Self { widest: COLUMN, level_gap: 44, node_gap: 5, family_gap: 0, value_font: Font::VALUE };
    const STAGE: Self = Self { level_gap: 38, value_font: Font::LARGE, ..Self::DIAGRAM };
    const TRIANGLES: Self =
        Self { widest: SLIDE, level_gap: 54, node_gap: 6, family_gap: 12, value_font: Font::LARGE };

    pub fn of(scene: &Scene) -> Self {
        if scene.appearance.has_triangles {
            Self::TRIANGLES
        } else if scene.is_stage() {
            Self::STAGE
        } else {
            Self::DIAGRAM
        }
    }
}
