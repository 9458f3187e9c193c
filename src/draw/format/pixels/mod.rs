//! PNG and GIF: our own SVG, painted by resvg.

mod fonts;
mod frames;

use std::fmt::Display;

use askama::Template;
use resvg::{tiny_skia, usvg};

use super::svg::SvgDocument;
use crate::error::{Error, Remark, Result, fail};
use crate::messages::Lang;
use fonts::Fonts;
pub(crate) use frames::animate;

const PIXEL_LIMIT: f32 = 100e6;

/// Renders a PNG. Without a `scale`, it is twice the SVG's size if that is within the limit.
pub(crate) fn png(
    document: &SvgDocument<impl Template>,
    scale: Option<f32>,
    lang: Lang,
    notices: &mut Vec<Remark>,
) -> Result<Vec<u8>> {
    // The size is checked first. Most of the time and memory go into shaping the text, which
    // a small scale does not make cheaper.
    let pixels = document.width() as f32 * document.height() as f32;
    let fits = |scale: f32| pixels * scale.max(1.0).powi(2) <= PIXEL_LIMIT;
    let scale = scale.unwrap_or(if fits(2.0) { 2.0 } else { 1.0 });
    if !fits(scale) {
        fail!("png-too-large");
    }
    paint(&super::render(document)?, scale, lang, notices)?.encode_png().map_err(Error::new)
}

/// One frame as a PNG.
pub(crate) fn rasterise(
    svg: &str,
    scale: Option<f32>,
    lang: Lang,
    notices: &mut Vec<Remark>,
) -> Result<Vec<u8>> {
    paint(svg, scale.unwrap_or(2.0), lang, notices)?.encode_png().map_err(Error::new)
}

fn paint(
    svg: &str,
    scale: f32,
    lang: Lang,
    notices: &mut Vec<Remark>,
) -> Result<tiny_skia::Pixmap> {
    paint_with(&Fonts::for_text(svg, lang, notices), svg, scale)
}

fn paint_with(font: &Fonts, svg: &str, scale: f32) -> Result<tiny_skia::Pixmap> {
    let failed = |error: &dyn Display| Error::new(format!("cannot paint the PNG: {error}"));
    let resolvers = usvg::Resolvers { font, ..usvg::Resolvers::default() };
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(|e| failed(&e))?;
    let width = tree.size().width() * scale;
    let height = tree.size().height() * scale;
    if width * height > PIXEL_LIMIT {
        fail!("png-too-large");
    }
    let mut pixmap = tiny_skia::Pixmap::new(width.round() as u32, height.round() as u32)
        .ok_or_else(|| failed(&"no canvas has this size"))?;
    // Stretch the picture to whole pixels, or its last row and column would be half transparent.
    let across = pixmap.width() as f32 / tree.size().width();
    let down = pixmap.height() as f32 / tree.size().height();
    resvg::render(&tree, tiny_skia::Transform::from_scale(across, down), &mut pixmap.as_mut());
    Ok(pixmap)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_character_that_no_font_has_is_reported() {
        let svg = |text| {
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>{text}</text></svg>"#
            )
        };
        let mut notices = Vec::new();
        super::paint(&svg("Zoë"), 2.0, Default::default(), &mut notices).unwrap();
        assert!(notices.is_empty());
        super::paint(&svg("\u{4ABCD}"), 2.0, Default::default(), &mut notices).unwrap();
        assert!(notices[0].for_command_line().starts_with("no font on this machine has \u{4ABCD}"));
    }
}
