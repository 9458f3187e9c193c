//! Which characters pdfLaTeX's two Chinese fonts have.
//!
//! An encoder could say, but its tables would be a sixth of the page. A test keeps these in step
//! with one, and `UPDATE_DOCS=1 cargo test repertoire` rewrites them.

/// A bit for each code point up to U+FFFF, lowest first.
pub(super) struct Repertoire(&'static [u8]);

pub(super) const GB_2312: Repertoire = Repertoire(include_bytes!("gb2312.bin"));
pub(super) const BIG5: Repertoire = Repertoire(include_bytes!("big5.bin"));

impl Repertoire {
    pub fn has(&self, c: char) -> bool {
        let point = c as usize;
        self.0.get(point / 8).is_some_and(|byte| byte >> (point % 8) & 1 == 1)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::Encoding;

    use super::*;

    /// The characters that the encoding writes as two bytes which the font covers.
    fn bits(encoding: &'static Encoding, is_covered: fn([u8; 2]) -> bool) -> Vec<u8> {
        let mut bits = vec![0; 0x10000 / 8];
        for c in '\u{2e80}'..='\u{ffff}' {
            let text = c.to_string();
            let (bytes, ..) = encoding.encode(&text);
            if <[u8; 2]>::try_from(&*bytes).is_ok_and(is_covered) {
                bits[c as usize / 8] |= 1 << (c as usize % 8);
            }
        }
        bits
    }

    fn assert_fresh(file: &str, stored: &Repertoire, fresh: &[u8]) {
        if std::env::var_os("UPDATE_DOCS").is_some() {
            return std::fs::write(format!("src/draw/format/repertoire/{file}"), fresh).unwrap();
        }
        assert!(stored.0 == fresh, "{file} is stale");
    }

    #[test]
    fn each_repertoire_is_its_fonts_part_of_the_encoding() {
        let simplified = bits(encoding_rs::GBK, |code| {
            matches!(code, [0xa1 | 0xa3..=0xa5 | 0xb0..=0xf7, 0xa1..=0xfe])
        });
        let traditional = bits(
            encoding_rs::BIG5,
            |code| matches!(code, [0xa1 | 0xa4..=0xc5 | 0xc9..=0xf8, _] | [0xc6, ..=0x7e] | [0xf9, ..=0xd5]),
        );
        assert_fresh("gb2312.bin", &GB_2312, &simplified);
        assert_fresh("big5.bin", &BIG5, &traditional);
    }

    #[test]
    fn each_script_has_its_own_form_of_tree() {
        assert_eq!(['树', '樹', '😀'].map(|c| GB_2312.has(c)), [true, false, false]);
        assert_eq!(['树', '樹', '😀'].map(|c| BIG5.has(c)), [false, true, false]);
    }
}
