//! PNG: our own SVG, painted by resvg at twice its size.

use std::collections::BTreeSet;
use std::fmt::Display;

use resvg::usvg::fontdb::{Database, ID, Style, Weight};
use resvg::{tiny_skia, usvg};
use skrifa::{FontRef, MetadataProvider};

use super::svg::Picture;
use crate::error::{Error, Remark, Result, fail, remark};
use crate::language::Lang;

const PIXEL_LIMIT: f32 = 100e6;

pub(super) fn render(picture: &Picture, notices: &mut Vec<Remark>) -> Result<Vec<u8>> {
    // The size is checked first, since most of the time and memory go into shaping the text.
    let frame = picture.with_heading();
    let pixels = frame.width() as f32 * frame.height() as f32;
    let Some(scale) = [2.0, 1.0].into_iter().find(|scale| pixels * scale * scale <= PIXEL_LIMIT)
    else {
        fail!("png-too-large");
    };
    let pixels = paint(&super::render(&frame)?, scale, picture.scene.words.voice.lang, notices)?;
    pixels.encode_png().map_err(Error::new)
}

pub(crate) fn paint(
    svg: &str,
    scale: f32,
    lang: Lang,
    notices: &mut Vec<Remark>,
) -> Result<tiny_skia::Pixmap> {
    let fonts = fonts_for(svg, lang, notices);
    let failed = |error: &dyn Display| Error::new(format!("cannot paint the PNG: {error}"));
    let font = usvg::FontdbResolver::new(move || fonts);
    let resolvers = usvg::Resolvers { font: &font, ..usvg::Resolvers::default() };
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(|e| failed(&e))?;
    let (width, height) = (tree.size().width() * scale, tree.size().height() * scale);
    let mut pixmap = tiny_skia::Pixmap::new(width as u32, height as u32)
        .ok_or_else(|| failed(&"no canvas has this size"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// DejaVu Sans, and for each character that it lacks, the system's most suitable font.
fn fonts_for(svg: &str, lang: Lang, notices: &mut Vec<Remark>) -> Database {
    let mut fonts = Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    let mut missing: BTreeSet<char> = svg.chars().filter(|c| !c.is_ascii()).collect();
    for face in fonts.faces() {
        cover(&mut missing, &fonts, face.id);
    }
    if missing.is_empty() {
        return fonts;
    }

    let mut system = Database::new();
    system.load_system_fonts();
    let mut faces: Vec<_> = system.faces().collect();
    let region = if lang == Lang::TraditionalChinese { "tc" } else { "sc" };
    faces.sort_by_key(|face| {
        let name = face.post_script_name.to_lowercase();
        let is_plain = face.style == Style::Normal && face.weight == Weight::NORMAL;
        (!is_plain, name.contains("serif") || name.contains("mono"), !name.contains(region), name)
    });
    for face in faces {
        if cover(&mut missing, &system, face.id) {
            fonts.push_face_info(face.clone());
        }
        if missing.is_empty() {
            return fonts;
        }
    }
    notices.push(remark!("png-no-font", missing = missing.iter().take(12).collect::<String>()));
    fonts
}

/// Strikes off the characters that a font has, and says whether there were any.
fn cover(missing: &mut BTreeSet<char>, fonts: &Database, face: ID) -> bool {
    let before = missing.len();
    fonts.with_face_data(face, |bytes, index| {
        if let Ok(font) = FontRef::from_index(bytes, index) {
            let glyphs = font.charmap();
            missing.retain(|&c| glyphs.map(c).is_none());
        }
    });
    missing.len() < before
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
