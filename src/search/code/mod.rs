//! Solutions of LeetCode 486 in six languages, cut from the files in `templates/code/`.
//!
//! In those files a comment line `== name` starts a method, and a comment `@tag` at the end of a
//! line says at which step of a run the line lights up.

mod colour;
mod language;

pub(crate) use colour::{Colour, Piece};
pub(crate) use language::Language;

use crate::named::{Named, named_enum};

named_enum! {
    pub(crate) enum Method {
        Greedy = "greedy",
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Recursion = "recursion",
        Cache = "cache",
        Table = "table",
        Array = "array",
    }
}

impl Method {
    /// What `gametree code` offers. The other listings are for the page.
    pub const OFFERED: [Self; 4] = [Self::Recursion, Self::Cache, Self::Table, Self::Array];
}

named_enum! {
    /// A step of a run. A listing has at most one line for each.
    pub(crate) enum Tag {
        Call = "call",
        Base = "base",
        Hit = "hit",
        Left = "left",
        Right = "right",
        Return = "return",
        Cell = "cell",
        Max = "max",
        Min = "min",
        CutMax = "cut-max",
        CutMin = "cut-min",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub pieces: Vec<Piece<'static>>,
    pub tag: Option<Tag>,
}

pub(crate) fn listing(language: Language, method: Method) -> Vec<Line> {
    cut(language.listings(), language, method.name())
}

/// The listing with this name among those in Python that fit many games.
pub(crate) fn for_any_game(name: &str) -> Vec<Line> {
    cut(include_str!("../../../templates/code/any-game.txt"), Language::Python, name)
}

fn cut(listings: &'static str, language: Language, name: &str) -> Vec<Line> {
    let comment = language.comment();
    let (heading, tag) = (format!("{comment} == "), format!("{comment} @"));
    let mut sections = listings.split(&heading);
    let section = sections.find_map(|section| section.strip_prefix(name));
    let line = |line: &'static str| {
        let (code, tag) = line.split_once(&tag).unwrap_or((line, ""));
        Line { pieces: language.colour(code.trim_end()), tag: Tag::from_name(tag) }
    };
    section.unwrap_or_default().trim().lines().map(line).collect()
}

/// A listing as it is pasted into the judge.
pub(crate) fn text(language: Language, method: Method) -> String {
    let line = |line: &Line| line.pieces.iter().map(|piece| piece.text).collect::<String>() + "\n";
    listing(language, method).iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listing_has_each_of_its_tags_once_and_shows_none() {
        for &method in Method::ALL {
            let wanted = match method {
                Method::Greedy => "left right return",
                Method::Minimax => "call base left right max min",
                Method::AlphaBeta => "call base left cut-max cut-min right max min",
                Method::Recursion => "call base left right return",
                Method::Cache => "call hit base left right return",
                Method::Table | Method::Array => "base cell",
            };
            for &language in Language::ALL {
                let lines = listing(language, method);
                let tags: Vec<_> =
                    lines.iter().filter_map(|line| line.tag).map(Tag::name).collect();
                assert_eq!(tags.join(" "), wanted, "{language:?} {method:?}");
                assert!(!text(language, method).contains('@'), "{language:?} {method:?}");
            }
        }
    }

    #[test]
    fn lines_fit_a_narrow_pane() {
        for &language in Language::ALL {
            for &method in Method::ALL {
                for line in text(language, method).lines() {
                    // The judge's own signature cannot be made shorter.
                    assert!(line.len() <= 54 || line.contains("predict"), "{line}");
                }
            }
        }
    }
}
