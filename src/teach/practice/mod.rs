//! Tasks that a learner answers. The page, paper and question banks all show these same ones.

#[cfg(feature = "cli")]
pub(crate) mod class;
mod figure;
mod form;
mod fresh;
mod kinds;
mod own;
mod part;
#[cfg(test)]
mod tests;

use figure::Figure;
pub(crate) use form::{Filling, Form, FormEntry};
pub(crate) use fresh::Fresh;
pub(crate) use part::{Answer, Field, Grade, Part};

use crate::error::{Result, fail};
use crate::game::{Game, Topic};
use crate::named::{Named, named_enum};
use crate::search::Convention;
use crate::words::{Words, say};

named_enum! {
    #[derive(Default)]
    pub(crate) enum TaskKind {
        #[default]
        Move = "move",
        Values = "values",
        Table = "table",
        Hits = "hits",
        Cuts = "cuts",
        Expectimax = "expectimax",
        Unknown = "unknown",
        /// The warm-up of a worksheet: both players take the largest gain.
        Greedy = "greedy",
    }
}

/// A task stands alone: it says all that it needs, and only its parts hold answers.
pub(crate) struct Task<'a> {
    pub kind: TaskKind,
    pub words: Words<'a>,
    /// The row or the tree, as it would be typed.
    pub input: String,
    /// The numbers, in a game that is played on a row.
    pub row: Vec<String>,
    /// Whether its tree is drawn with triangles.
    pub has_triangles: bool,
    pub rules: String,
    /// What its words and symbols mean.
    pub terms: Vec<String>,
    pub formulas: Vec<String>,
    /// What to do with the figure.
    pub instruction: Option<String>,
    pub figure: Figure,
    /// Where the first part is a choice of moves, the place of the last number that each takes.
    pub tiles: Vec<usize>,
    pub parts: Vec<Part>,
}

impl<'a> Task<'a> {
    pub fn new(
        kind: TaskKind,
        game: &dyn Game,
        convention: Convention,
        words: &Words<'a>,
    ) -> Result<Self> {
        let mut task = Self::empty(kind, game, words);
        match (kind, game.properties().has_greedy()) {
            (TaskKind::Move, true) => kinds::best_move::pose(&mut task, game),
            (TaskKind::Table, _) if let Some(table) = game.table() => {
                kinds::table::pose(&mut task, table)
            }
            (TaskKind::Hits, true) => kinds::hits::pose(&mut task, game),
            (TaskKind::Greedy, true) => kinds::greedy::pose(&mut task, game),
            (TaskKind::Values | TaskKind::Expectimax, _) => kinds::values::pose(&mut task, game)?,
            (TaskKind::Cuts, false) => kinds::cuts::pose(&mut task, game, convention)?,
            (TaskKind::Unknown, _) if let Some(unknown) = game.unknown() => {
                kinds::unknown::pose(&mut task, game, unknown, convention)?
            }
            _ => fail!("task-unfit", kind = kind.name()),
        }
        Ok(task)
    }

    /// The form of a task whose answers differ between inputs of one size.
    pub fn for_a_class(
        kind: TaskKind,
        game: &dyn Game,
        convention: Convention,
        words: &Words<'a>,
    ) -> Result<Self> {
        if kind != TaskKind::Hits {
            return Self::new(kind, game, convention, words);
        }
        let mut task = Self::empty(kind, game, words);
        kinds::hits::pose_on_odd_starts(&mut task, game);
        Ok(task)
    }

    /// A task that has its input and its rules, and asks nothing yet.
    fn empty(kind: TaskKind, game: &dyn Game, words: &Words<'a>) -> Self {
        let words = words.typeset().playing_for(game.properties().stakes);
        let numbers = game.numbers(game.start());
        Self {
            kind,
            input: game.input(game.start()).unwrap_or_default(),
            has_triangles: game.appearance().has_triangles,
            row: numbers.iter().map(|&number| words.number(number)).collect(),
            rules: game.about(&words, Topic::Rules).unwrap_or_default(),
            terms: Vec::new(),
            formulas: Vec::new(),
            instruction: None,
            figure: Figure::None,
            tiles: Vec::new(),
            parts: Vec::new(),
            words,
        }
    }

    /// Whether the empty blanks cannot be judged yet, since the cuts have not been found.
    pub fn awaits_cuts(&self, grades: &[Grade]) -> bool {
        self.figure.marked().is_some_and(|cuts| grades[cuts] != Grade::Right)
    }

    pub fn heading(&self) -> String {
        say!(self.words, "task-heading", kind = self.kind.name())
    }

    /// Grades what was typed for each part.
    pub fn grade(&self, typed: &[String]) -> Vec<Grade> {
        let grade = |(number, part): (usize, &Part)| {
            let text = typed.get(number).map_or("", String::as_str);
            part.read(text).map_or(Grade::Unreadable, |answer| part.grade(&answer))
        };
        let mut grades: Vec<Grade> = self.parts.iter().enumerate().map(grade).collect();
        // Praise for an empty node would tell where the cuts are, so it waits until they are found.
        if self.awaits_cuts(&grades) {
            for (grade, part) in grades.iter_mut().zip(&self.parts) {
                if (*grade, &part.answer) == (Grade::Right, &Answer::Nothing) {
                    *grade = Grade::Missing;
                }
            }
        }
        grades
    }

    /// Adds a part, and returns its number.
    fn ask(&mut self, part: Part) -> usize {
        self.parts.push(Part { scale: self.words.stakes.scale, ..part });
        self.parts.len() - 1
    }

    /// Who moves at which shape. Where the players do not alternate, the rules have told that.
    fn begin_terms_of_a_tree(&mut self, game: &dyn Game) {
        let shapes = game.properties().alternates.then(|| say!(self.words, "term-triangles"));
        self.terms = Vec::from_iter(shapes);
    }
}
