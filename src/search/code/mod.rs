//! Solutions to LeetCode 486 in six languages, read from the files in `templates/code/`.
//!
//! In those files, a comment line `== name` starts a method. A comment `@tag` at the end of a line
//! says at which step the line is highlighted. A comment such as `{code-turn}` is replaced by that
//! message.

mod colour;
mod language;

use askama::Template;

pub(crate) use colour::{Piece, TokenKind};
pub(crate) use language::Language;

use super::{Convention, Cut, SearchOrder};
use crate::game::Properties;
use crate::game::catalogue::Problem;
use crate::named::{Named, named_enum};
use crate::words::{Words, say};

named_enum! {
    pub(crate) enum Listing {
        Greedy = "greedy",
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Recursion = "recursion",
        Cache = "cache",
        Table = "table",
        Diagonals = "diagonals",
        Array = "array",
    }
}

named_enum! {
    /// Marks the line of a listing that a kind of step highlights. Each tag is on at most one line.
    pub(crate) enum Tag {
        Call = "call",
        Base = "base",
        DepthLimit = "horizon",
        Hit = "hit",
        Left = "left",
        Right = "right",
        Return = "return",
        Cell = "cell",
        Max = "max",
        Min = "min",
        Chance = "chance",
        /// Alpha-beta's call on an outcome of a chance node.
        Outcome = "outcome",
        /// Pruning at a chance node, by the leaves' bounds.
        Bound = "bound",
        Cut = "cut",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeLine {
    pub pieces: Vec<Piece>,
    pub tag: Option<Tag>,
}

impl CodeLine {
    pub fn text(&self) -> String {
        self.pieces.iter().map(|piece| piece.text.as_str()).collect()
    }
}

pub(crate) fn listing(language: Language, method: Listing, words: &Words) -> Vec<CodeLine> {
    cut(language.listings(), language, method.name(), words)
}

/// A problem's fast solution, in Python.
pub(crate) fn solution(problem: &Problem, words: &Words) -> Vec<CodeLine> {
    match problem.listing {
        Some(text) => lines(text, Language::Python, words),
        None => listing(Language::Python, Listing::Table, words),
    }
}

/// Options for the generic Python listings, which keep only the lines that this game and this
/// convention need.
#[derive(Template)]
#[template(path = "code/any-game.txt")]
struct AnyGame {
    game: Properties,
    convention: Convention,
}

impl AnyGame {
    fn minimax(&self) -> &'static str {
        if self.game.has_chance { "expectimax" } else { "minimax" }
    }

    /// The extra parameter of a depth-limited search.
    fn depth(&self) -> &'static str {
        if self.game.lookahead.is_some() { ", depth" } else { "" }
    }

    /// The extra argument of a depth-limited search's recursive call.
    fn less_depth(&self) -> &'static str {
        if self.game.lookahead.is_some() { ", depth - 1" } else { "" }
    }

    /// The comparison of α with β that prunes.
    fn reaches(&self) -> &'static str {
        if self.convention.cut == Cut::Strict { ">" } else { ">=" }
    }

    fn outcomes(&self) -> &'static str {
        let is_reversed = self.convention.order == SearchOrder::Right;
        if is_reversed { "outcomes(node)[::-1]" } else { "outcomes(node)" }
    }

    /// The expression for who moves at a child. If the players do not alternate, the child node
    /// says.
    fn next_turn(&self) -> &'static str {
        if self.game.alternates { "not is_max" } else { "child.is_max" }
    }

    fn moves(&self) -> &'static str {
        match self.convention.order {
            SearchOrder::Left => "moves(node)",
            SearchOrder::Right => "moves(node)[::-1]",
            SearchOrder::Best => "best_first(moves(node))",
            SearchOrder::Worst => "worst_first(moves(node))",
        }
    }
}

/// The generic Python listing that has this name.
pub(crate) fn for_any_game(
    name: &str,
    game: Properties,
    convention: Convention,
    words: &Words,
) -> Vec<CodeLine> {
    cut(&AnyGame { game, convention }.to_string(), Language::Python, name, words)
}

fn cut(listings: &str, language: Language, name: &str, words: &Words) -> Vec<CodeLine> {
    let heading = format!("{} == ", language.comment());
    let section = listings.split(&heading).find_map(|section| section.strip_prefix(name));
    lines(section.unwrap_or_default(), language, words)
}

fn lines(listing: &str, language: Language, words: &Words) -> Vec<CodeLine> {
    let comment = language.comment();
    let tag = format!("{comment} @");
    let line = |line: &str| {
        let (code, tag) = line.split_once(&tag).unwrap_or((line, ""));
        let code = with_its_comment(code.trim_end(), comment, words);
        CodeLine { pieces: language.colour(&code), tag: Tag::from_name(tag) }
    };
    listing.trim().lines().map(line).collect()
}

/// Replaces a message ID in a line's comment with the message.
fn with_its_comment(line: &str, marks: &str, words: &Words) -> String {
    match line.split_once(&format!("{marks} {{")) {
        Some((code, id)) => format!("{code}{marks} {}", say!(words, id.trim_end_matches('}'))),
        None => line.to_owned(),
    }
}

/// The text of a listing, ready to paste into an online judge.
pub(crate) fn text(lines: &[CodeLine]) -> String {
    lines.iter().map(|line| line.text() + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Voice;

    fn in_english(language: Language, method: Listing) -> Vec<CodeLine> {
        listing(language, method, &Words::new(&Voice::default()))
    }

    #[test]
    fn every_listing_has_each_of_its_tags_once_and_shows_none() {
        for &method in Listing::ALL {
            let wanted = match method {
                Listing::Greedy => "left right return",
                Listing::Minimax => "call base left right max min",
                Listing::AlphaBeta => "call base left cut return",
                Listing::Recursion => "call base left right return",
                Listing::Cache => "call hit base left right return",
                Listing::Table | Listing::Diagonals | Listing::Array => "base cell",
            };
            for &language in Language::ALL {
                let lines = in_english(language, method);
                let tags: Vec<_> =
                    lines.iter().filter_map(|line| line.tag).map(Tag::name).collect();
                assert_eq!(tags.join(" "), wanted, "{language:?} {method:?}");
                assert!(!text(&lines).contains('@'), "{language:?} {method:?}");
            }
        }
    }

    #[test]
    fn lines_fit_a_narrow_pane() {
        for &language in Language::ALL {
            for &method in Listing::ALL {
                for line in text(&in_english(language, method)).lines() {
                    // The judge's own signature cannot be made shorter.
                    assert!(line.len() <= 54 || line.contains("predict"), "{line}");
                }
            }
        }
    }
}
