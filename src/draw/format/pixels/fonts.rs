//! The fonts of a PNG: DejaVu Sans, plus as few system fonts as are needed for the rest of its
//! text.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use resvg::usvg::fontdb::{Database, FaceInfo, ID, Style, Weight};
use resvg::usvg::{Font, FontData, FontKey, FontResolver};
use skrifa::{FontRef, MetadataProvider};

use crate::error::{Remark, remark};
use crate::messages::Lang;

/// The font faces, in the order in which they are tried. resvg's own fallback would ignore the
/// weight.
pub(super) struct Fonts {
    all: Database,
    /// Each family's regular face, and its bold one if it has any.
    families: Vec<[ID; 2]>,
    /// The loaded faces. A GIF asks for each face again at every frame, and a Chinese font is
    /// large.
    loaded: Mutex<HashMap<ID, Option<FontData>>>,
}

impl Fonts {
    pub fn for_text(text: &str, lang: Lang, notices: &mut Vec<Remark>) -> Self {
        let mut all = Database::new();
        all.load_font_data(dejavu::sans::regular().to_vec());
        all.load_font_data(dejavu::sans::bold().to_vec());
        let own: Vec<ID> = all.faces().map(|face| face.id).collect();
        let mut fonts = Self { all, families: vec![[own[0], own[1]]], loaded: Mutex::default() };
        let mut missing = fonts.lacks(own[0], &text.chars().filter(|c| !c.is_ascii()).collect());
        if !missing.is_empty() {
            fonts.all.load_system_fonts();
            missing = fonts.cover(missing, lang);
        }
        if !missing.is_empty() {
            let missing: String = missing.iter().take(12).collect();
            notices.push(remark!("png-no-font", missing = missing));
        }
        fonts
    }

    /// Repeatedly adds the family that covers the most missing characters. Returns the characters
    /// that no font has.
    fn cover(&mut self, mut missing: BTreeSet<char>, lang: Lang) -> BTreeSet<char> {
        while !missing.is_empty() {
            let faces = self.all.faces().map(|face| (self.lacks(face.id, &missing), face));
            let best = faces.min_by_key(|(left, face)| (left.len(), Reverse(merit(face, lang))));
            let Some((left, face)) = best.filter(|(left, _)| left.len() < missing.len()) else {
                break;
            };
            let is_its_bold = |other: &&FaceInfo| {
                other.families.first() == face.families.first()
                    && (other.weight, other.style, other.stretch)
                        == (Weight::BOLD, face.style, face.stretch)
            };
            self.families.push([face.id, self.all.faces().find(is_its_bold).unwrap_or(face).id]);
            missing = left;
        }
        missing
    }

    fn lacks(&self, face: ID, wanted: &BTreeSet<char>) -> BTreeSet<char> {
        let lacking = self.all.with_face_data(face, |bytes, index| {
            let glyphs = FontRef::from_index(bytes, index).ok()?.charmap();
            Some(wanted.iter().copied().filter(|&c| glyphs.map(c).is_none()).collect())
        });
        lacking.flatten().unwrap_or_else(|| wanted.clone())
    }

    fn face(&self, FontKey(key): FontKey) -> ID {
        self.families[key as usize / 2][key as usize % 2]
    }
}

/// Ranks faces that cover the same characters. The best is upright, sans-serif and made for the
/// reader's script.
fn merit(face: &FaceInfo, lang: Lang) -> impl Ord {
    let name = face.post_script_name.to_lowercase();
    let is_plain = face.style == Style::Normal && face.weight == Weight::NORMAL;
    let is_sans = !["serif", "mono", "song", "ming"].iter().any(|kind| name.contains(kind));
    let scripts = match lang {
        Lang::TraditionalChinese => ["tc-", "jhenghei"],
        _ => ["sc-", "yahei"],
    };
    (is_plain, is_sans, scripts.iter().any(|script| name.contains(script)), Reverse(name))
}

fn key(family: usize, is_bold: bool) -> FontKey {
    FontKey(2 * family as u64 + u64::from(is_bold))
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(key(0, font.weight() >= Weight::BOLD.0))
    }

    fn select_fallback(&self, c: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let weights = [font.weight() >= Weight::BOLD.0, false];
        let mut keys = (0..self.families.len()).flat_map(|i| weights.map(|bold| key(i, bold)));
        keys.find(|&key| !used.contains(&key) && self.lacks(self.face(key), &[c].into()).is_empty())
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let copy = |bytes: &[u8], index| FontData { data: Arc::new(bytes.to_vec()), index };
        let face = self.face(key);
        let mut loaded = self.loaded.lock().ok()?;
        loaded.entry(face).or_insert_with(|| self.all.with_face_data(face, copy)).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// DejaVu Sans Mono covers only some of these characters, just as a Korean font covers only
    /// some Chinese ones.
    #[test]
    fn one_family_that_has_everything_is_chosen_over_two_and_brings_its_bold() {
        use dejavu::{sans_mono, serif};
        let mut all = Database::new();
        for bytes in [sans_mono::regular(), serif::italic(), serif::bold(), serif::regular()] {
            all.load_font_data(bytes.to_vec());
        }
        let mut fonts = Fonts { all, families: Vec::new(), loaded: Mutex::default() };
        let mono = fonts.all.faces().next().unwrap().id;
        let wanted = BTreeSet::from(['é', 'Ǆ']);
        assert_eq!(fonts.lacks(mono, &wanted), ['Ǆ'].into());

        assert!(fonts.cover(wanted, Lang::English).is_empty());
        let name = |&id| fonts.all.face(id).unwrap().post_script_name.as_str();
        let names: Vec<_> = fonts.families.iter().flatten().map(name).collect();
        assert_eq!(names, ["DejaVuSerif", "DejaVuSerif-Bold"]);
    }
}
