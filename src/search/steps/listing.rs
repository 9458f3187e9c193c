//! The code that a run follows, and its line at each step.

use super::{Course, Event, Fate, Method, Run, Step};
use crate::game::Solved;
use crate::named::Named;
use crate::score::Player;
use crate::search::code::{Colour, Language, Tag};
use crate::search::{Convention, Cut, SearchOrder, code};

pub(crate) struct CodeLine {
    pub pieces: Vec<(Colour, String)>,
    pub is_lit: bool,
}

impl CodeLine {
    pub fn plain(line: &code::Line) -> Self {
        Self {
            pieces: line.pieces.iter().map(|piece| (piece.colour, piece.text.to_owned())).collect(),
            is_lit: false,
        }
    }

    pub fn text(&self) -> String {
        self.pieces.iter().map(|(_, text)| text.as_str()).collect()
    }
}

impl Run {
    /// Whether the solutions of LeetCode 486 do what this run does. If not, there is only Python.
    pub fn follows_a_solution(&self, game: &dyn Solved) -> bool {
        let is_usual = self.method != Method::AlphaBeta || self.convention == Convention::default();
        is_usual && game.row().is_some_and(|row| row.game.rules.takes_an_end())
    }

    /// The listing, lit at the line of `step`.
    pub fn listing(
        &self,
        game: &dyn Solved,
        language: Language,
        step: Option<&Step>,
    ) -> Vec<CodeLine> {
        let method = match self.method {
            Method::Greedy => code::Method::Greedy,
            Method::Minimax => code::Method::Minimax,
            Method::AlphaBeta => code::Method::AlphaBeta,
            Method::Cache => code::Method::Cache,
            Method::Table => code::Method::Table,
        };
        // Only a row's recursion and table know that nothing left is worth nothing.
        let family = match game.row().filter(|_| self.method.finds_values_to_go()) {
            Some(row) if row.game.rules.is_pile() => "pile-",
            Some(_) => "row-",
            None => "",
        };
        let lines = match self.follows_a_solution(game) {
            true => code::listing(language, method),
            false => code::for_any_game(&format!("{family}{}", method.name())),
        };
        let tag = step.and_then(|step| self.tag(game, step));
        let edits = [
            (self.convention.cut == Cut::Strict, ">=", ">"),
            (self.convention.order == SearchOrder::Right, "moves(node)", "moves(node)[::-1]"),
        ];
        let edited = |text: &str| {
            let edits =
                edits.iter().filter(|(applies, ..)| *applies && self.method == Method::AlphaBeta);
            edits.fold(text.to_owned(), |text, (_, usual, other)| text.replace(usual, other))
        };
        let line = |line: code::Line| CodeLine {
            pieces: line.pieces.iter().map(|piece| (piece.colour, edited(piece.text))).collect(),
            is_lit: tag.is_some() && line.tag == tag,
        };
        lines.into_iter().map(line).collect()
    }

    fn tag(&self, game: &dyn Solved, step: &Step) -> Option<Tag> {
        let (is_solution, is_max) =
            (self.follows_a_solution(game), step.state.mover == Player::First);
        let was_cut = || match (&self.course, step.frames.last()) {
            (Course::Calls(recursion), Some(frame)) => {
                recursion.below(game, &frame.call).iter().any(|call| call.fate == Fate::Skipped)
            }
            _ => false,
        };
        Some(match (step.event, step.path.last()) {
            (Event::Start, _) => return None,
            (Event::Enter, None) => Tag::Call,
            (Event::Enter | Event::Take, Some(1)) if is_solution => Tag::Right,
            (Event::Enter | Event::Take, _) => Tag::Left,
            (Event::Hit, _) => Tag::Hit,
            (Event::Cell, _) if is_solution && step.state.position.span().len() == 1 => Tag::Base,
            (Event::Cell, _) => Tag::Cell,
            (Event::Leaf, _) if is_solution || game.is_over(step.state.position) => Tag::Base,
            _ if matches!(self.method, Method::Greedy | Method::Cache) => Tag::Return,
            _ if was_cut() => [Tag::CutMin, Tag::CutMax][usize::from(is_max)],
            _ => [Tag::Min, Tag::Max][usize::from(is_max)],
        })
    }
}
