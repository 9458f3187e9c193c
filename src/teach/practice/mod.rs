//! Tasks that a learner answers. The page, paper and question banks all show these same ones.

#[cfg(feature = "cli")]
pub(crate) mod class;
mod figure;
mod form;
mod generator;
mod kinds;
mod own;
mod part;
#[cfg(test)]
mod tests;

use figure::Figure;
pub(crate) use form::{Filling, Form, FormEntry};
pub(crate) use generator::InputGenerator;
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
        Payoffs = "payoffs",
        /// The warm-up of a worksheet: both players take the largest gain.
        Greedy = "greedy",
    }
}

/// A self-contained exercise. It states everything that it needs, and only its parts hold answers.
pub(crate) struct Task<'a> {
    pub kind: TaskKind,
    pub words: Words<'a>,
    /// The row or the tree, as it would be typed.
    pub input: String,
    /// The numbers, in a game that is played on a row.
    pub row: Vec<String>,
    /// Whether the task's tree is drawn as in textbooks.
    pub is_textbook_tree: bool,
    pub rules: String,
    /// Definitions of the words and symbols that the task uses.
    pub terms: Vec<String>,
    pub formulas: Vec<String>,
    /// What to do with the figure.
    pub instruction: Option<String>,
    pub figure: Figure,
    /// If the first part is a choice of moves, the index of the last number that each move takes.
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
            (TaskKind::Payoffs, _) => kinds::payoffs::pose(&mut task, game)?,
            (TaskKind::Cuts, false) => kinds::cuts::pose(&mut task, game, convention)?,
            (TaskKind::Unknown, _) if let Some(unknown) = game.unknown() => {
                kinds::unknown::pose(&mut task, game, unknown, convention)?
            }
            _ => fail!("task-unfit", kind = kind.name()),
        }
        Ok(task)
    }

    /// The variant of a task for a class, whose answers differ between inputs of the same size.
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
        let words = game.words(words).typeset();
        let numbers = game.numbers(game.start());
        Self {
            kind,
            input: game.input(game.start()).unwrap_or_default(),
            is_textbook_tree: game.appearance().is_textbook_tree,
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

    /// Whether the empty blanks cannot be graded yet, because the pruned leaves are not marked
    /// correctly.
    pub fn awaits_pruning(&self, grades: &[Grade]) -> bool {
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
        // Marking an empty node as correct would reveal the pruning, so wait until the reader has
        // found it.
        if self.awaits_pruning(&grades) {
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

    /// Starts the definitions with who moves at which shape. If the players do not alternate, the
    /// rules already say that.
    fn begin_terms_of_a_tree(&mut self, game: &dyn Game) {
        let shapes = game.properties().alternates.then(|| say!(self.words, "term-triangles"));
        self.terms = Vec::from_iter(shapes);
    }
}
