//! Measures text. Pictures ask for DejaVu Sans, and the usual fallback fonts are no wider.

use crate::text;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    pub size: i32,
    pub bold: bool,
}

/// The widths of the first [`TABLED`] characters, regular and then bold, as 16-bit font units.
/// The fonts themselves would double the size of the page.
const WIDTHS: &[u8] = include_bytes!("widths.bin");
const TABLED: usize = 0x2600;
const UNITS_PER_EM: u32 = 2048;

/// The width of a character that the font lacks, which is assumed to be Chinese.
const WIDE: u16 = 2150;

fn units(c: char, bold: bool) -> u16 {
    let at = 2 * (c as usize + if bold { TABLED } else { 0 });
    match c {
        _ if (c as usize) < TABLED => u16::from_le_bytes([WIDTHS[at], WIDTHS[at + 1]]),
        // A colour font usually draws these, wider than any letter.
        '\u{1f000}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}' => 2765,
        _ => WIDE,
    }
}

impl Font {
    pub const TEXT: Self = Self { size: 12, bold: false };
    pub const ANNOTATION: Self = Self { size: 13, bold: false };
    pub const VALUE: Self = Self { size: 13, bold: true };
    pub const LARGE: Self = Self { size: 16, bold: true };
    pub const TITLE: Self = Self { size: 18, bold: true };

    pub fn line_height(self) -> i32 {
        self.size * 4 / 3
    }

    pub fn width(self, text: &str) -> i32 {
        let units: u32 = text.chars().map(|c| u32::from(units(c, self.bold))).sum();
        (units * self.size as u32).div_ceil(UNITS_PER_EM) as i32
    }

    /// Breaks text into lines of at most `max_width` pixels.
    pub fn wrap(self, text: &str, max_width: i32) -> Vec<String> {
        let lines = text::wrap(text, max_width as usize, |line| self.width(line) as usize);
        lines.into_iter().map(str::to_owned).collect()
    }
}

#[cfg(all(test, feature = "png"))]
mod tests {
    use skrifa::instance::{LocationRef, Size};
    use skrifa::{FontRef, MetadataProvider};

    use super::*;

    #[test]
    fn the_table_of_widths_is_that_of_the_fonts() {
        let mut widths = Vec::new();
        for bytes in [dejavu::sans::regular(), dejavu::sans::bold()] {
            let font = FontRef::new(bytes).unwrap();
            let glyphs = font.charmap();
            let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
            let width = |c: u32| Some(metrics.advance_width(glyphs.map(c)?)? as u16);
            widths.extend((0..TABLED as u32).flat_map(|c| width(c).unwrap_or(WIDE).to_le_bytes()));
        }
        if std::env::var_os("UPDATE_WIDTHS").is_some() {
            std::fs::write("src/draw/scene/widths.bin", &widths).unwrap();
        }
        assert!(widths == WIDTHS, "run UPDATE_WIDTHS=1 cargo test widths");
    }
}
