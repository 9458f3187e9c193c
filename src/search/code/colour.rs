//! Syntax highlighting: splits code into the tokens that the page colours.

use super::Language;
use crate::named::named_enum;

named_enum! {
    pub(crate) enum TokenKind {
        Keyword = "keyword",
        Comment = "comment",
        Plain = "plain",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub text: String,
    pub colour: TokenKind,
}

impl Language {
    /// Splits one or more lines of code into tokens, which concatenate to the original text.
    pub fn colour(self, mut code: &str) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        while let Some((len, colour)) = self.token(code) {
            let (token, rest) = code.split_at(len);
            match pieces.last_mut() {
                Some(last) if last.colour == colour => last.text += token,
                _ => pieces.push(Piece { text: token.to_owned(), colour }),
            }
            code = rest;
        }
        pieces
    }

    /// The length and colour of the comment, string, word or sign that `code` starts with.
    fn token(self, code: &str) -> Option<(usize, TokenKind)> {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let first = code.chars().next()?;
        Some(if code.starts_with(self.comment()) {
            (code.find('\n').unwrap_or(code.len()), TokenKind::Comment)
        } else if matches!(first, '"' | '\'') {
            (string_len(code, first), TokenKind::Plain)
        } else if is_in_word(first) {
            let word = &code[..code.find(|c| !is_in_word(c)).unwrap_or(code.len())];
            let is_keyword = self.keywords().split(' ').any(|keyword| keyword == word);
            (word.len(), if is_keyword { TokenKind::Keyword } else { TokenKind::Plain })
        } else {
            (first.len_utf8(), TokenKind::Plain)
        })
    }
}

fn string_len(code: &str, quote: char) -> usize {
    let mut escaped = false;
    let end = code[1..].find(|c| {
        let ends = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        ends
    });
    end.map_or(code.len(), |end| end + 2)
}

#[cfg(test)]
mod tests {
    use super::TokenKind::*;
    use super::*;

    #[test]
    fn keywords_count_only_as_whole_words_outside_strings_and_comments() {
        let pieces = Language::Python.colour("if début_in: f('\\' # or')  # not 先\nreturn \"if");
        let pieces: Vec<_> = pieces.iter().map(|piece| (&piece.text[..], piece.colour)).collect();
        let expected = [
            ("if", Keyword),
            (" début_in: f('\\' # or')  ", Plain),
            ("# not 先", Comment),
            ("\n", Plain),
            ("return", Keyword),
            (" \"if", Plain),
        ];
        assert_eq!(pieces, expected);
    }
}
