//! Which characters pdfLaTeX's two Chinese fonts have.

use encoding_rs::{BIG5, Encoding, GBK};

/// Whether the font for Simplified Chinese, which covers most of GB 2312, has a character.
pub(super) fn is_in_simplified_font(c: char) -> bool {
    matches!(code(GBK, c), Some([0xa1 | 0xa3..=0xa5 | 0xb0..=0xf7, 0xa1..=0xfe]))
}

/// Whether the font for Traditional Chinese, which covers most of Big5, has a character.
pub(super) fn is_in_traditional_font(c: char) -> bool {
    matches!(
        code(BIG5, c),
        Some([0xa1 | 0xa4..=0xc5 | 0xc9..=0xf8, _] | [0xc6, ..=0x7e] | [0xf9, ..=0xd5])
    )
}

/// The two bytes that an encoding has for a Chinese character or punctuation mark.
fn code(encoding: &'static Encoding, c: char) -> Option<[u8; 2]> {
    let text = ('\u{2e80}'..='\u{ffff}').contains(&c).then(|| c.to_string())?;
    <[u8; 2]>::try_from(&*encoding.encode(&text).0).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_script_has_its_own_form_of_tree() {
        assert_eq!(['树', '樹', '😀'].map(is_in_simplified_font), [true, false, false]);
        assert_eq!(['树', '樹', '😀'].map(is_in_traditional_font), [false, true, false]);
    }
}
