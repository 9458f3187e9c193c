//! How wide text is. Pictures ask for DejaVu Sans, and the usual stand-ins are no wider.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

use super::Part;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    pub size: i32,
    pub bold: bool,
}

struct Face {
    glyphs: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    /// The widths of the commonest characters, looked up once.
    ascii: Vec<f32>,
}

impl Face {
    fn new(bytes: &'static [u8]) -> Self {
        let font = FontRef::new(bytes).expect("the font is built in");
        let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
        let face = Self { glyphs: font.charmap(), metrics, ascii: Vec::new() };
        Self { ascii: ('\0'..='\x7f').map(|c| face.width(c)).collect(), ..face }
    }

    /// In thousandths of an em. A character that the font lacks is taken to be Chinese.
    fn width(&self, c: char) -> f32 {
        // A colour font usually draws these, wider than any letter.
        if matches!(c, '\u{1f000}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}') {
            return 1350.0;
        }
        let looked_up = || self.metrics.advance_width(self.glyphs.map(c)?);
        self.ascii.get(c as usize).copied().or_else(looked_up).unwrap_or(1050.0)
    }
}

static FACES: LazyLock<[Face; 2]> =
    LazyLock::new(|| [dejavu::sans::regular(), dejavu::sans::bold()].map(Face::new));

impl Font {
    pub const TEXT: Self = Self { size: 12, bold: false };
    pub const VALUE: Self = Self { size: 13, bold: true };
    pub const TITLE: Self = Self { size: 18, bold: true };

    pub fn of(part: Part) -> Self {
        if part == Part::Value { Self::VALUE } else { Self::TEXT }
    }

    pub fn line_height(self) -> i32 {
        self.size * 4 / 3
    }

    pub fn width(self, text: &str) -> i32 {
        let face = &FACES[usize::from(self.bold)];
        let thousandths: f32 = text.chars().map(|c| face.width(c)).sum();
        (thousandths * self.size as f32 / 1000.0).ceil() as i32
    }

    /// Breaks text into lines of at most `room` pixels: at a space if it can, or else anywhere.
    pub fn wrap(self, text: &str, room: i32) -> Vec<String> {
        if self.width(text) <= room {
            return vec![text.to_owned()];
        }
        let (mut lines, mut line) = (Vec::new(), String::new());
        for c in text.chars() {
            let may_start_line = !"，。、；：）」,.;:) ".contains(c);
            line.push(c);
            // Two ems are kept free for the punctuation that may not start a line.
            if may_start_line && self.width(&line) > room - 2 * self.size {
                let last = line.len() - c.len_utf8();
                let cut = line.rfind(' ').filter(|_| c.is_ascii()).map_or(last, |space| space + 1);
                let rest = line.split_off(cut);
                lines.push(std::mem::replace(&mut line, rest));
            }
        }
        lines.push(line);
        lines
    }
}
