//! The code that a run follows, and its line at each step.

use super::{Event, Method, Run, Step};
use crate::game::{DpTable, Game};
use crate::named::Named;
use crate::score::NodeKind;
use crate::search::Convention;
use crate::search::code::{self, CodeLine, Language, Listing, Tag};
use crate::words::Words;

impl Method {
    pub fn listing(self) -> Listing {
        match self {
            Self::Greedy => Listing::Greedy,
            Self::Minimax => Listing::Minimax,
            Self::AlphaBeta => Listing::AlphaBeta,
            Self::Cache => Listing::Cache,
            Self::Table => Listing::Table,
            Self::Diagonals => Listing::Diagonals,
            Self::Array => Listing::Array,
        }
    }
}

impl Run {
    /// Whether the six-language solutions match this run. If not, only the generic Python listing
    /// is shown.
    pub fn follows_a_solution(&self, game: &dyn Game) -> bool {
        let is_usual = self.method != Method::AlphaBeta || self.convention == Convention::default();
        is_usual && game.appearance().has_code_listings
    }

    pub fn listing(&self, game: &dyn Game, language: Language, words: &Words) -> Vec<CodeLine> {
        let listing = self.method.listing();
        if self.follows_a_solution(game) {
            return code::listing(language, listing, words);
        }
        // A DP table may have its own listings, which treat an empty row as worth 0.
        let table = game.table().filter(|_| self.method.finds_leads());
        let name = format!("{}{}", table.map_or("", DpTable::listings), listing.name());
        code::for_any_game(&name, game.properties(), self.convention, words)
    }

    /// The tag of the line that a step is at.
    pub fn tag(&self, game: &dyn Game, step: &Step) -> Option<Tag> {
        let is_solution = self.follows_a_solution(game);
        let has_a_line_for_each_end = is_solution && self.method != Method::AlphaBeta;
        let is_base_cell =
            || game.cell(step.state.position).is_some_and(|(table, cell)| table.is_base_case(cell));
        let caller = step.frames.iter().nth_back(1).filter(|_| self.method == Method::AlphaBeta);
        let is_an_outcome = caller.is_some_and(|caller| caller.call.state.is_chance());
        Some(match (step.event, step.path.last()) {
            (Event::Start, _) => return None,
            (Event::Enter, None) => Tag::Call,
            (Event::Enter, _) if is_an_outcome => Tag::Outcome,
            (Event::Enter | Event::Take, Some(1)) if has_a_line_for_each_end => Tag::Right,
            (Event::Enter | Event::Take, _) => Tag::Left,
            (Event::Hit, _) => Tag::Hit,
            (Event::Cell, _) if is_solution && is_base_cell() => Tag::Base,
            (Event::Cell, _) => Tag::Cell,
            (Event::Leaf, _) if game.is_at_depth_limit(step.state.position) => Tag::DepthLimit,
            (Event::Leaf, _) if is_solution || game.is_over(step.state.position) => Tag::Base,
            (Event::Cut, _) if step.state.is_chance() => Tag::Bound,
            (Event::Cut, _) => Tag::Cut,
            _ => match (self.method, step.state.kind) {
                (Method::Minimax, NodeKind::Max | NodeKind::Player(_)) => Tag::Max,
                (Method::Minimax, NodeKind::Min) => Tag::Min,
                (_, NodeKind::Chance) => Tag::Chance,
                _ => Tag::Return,
            },
        })
    }
}
