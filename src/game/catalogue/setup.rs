//! Creates a game from its name, its options and its input.

use super::leaves::BRANCHING;
use super::problems::Arguments;
use super::{
    Entry, GAMES, GameOption, Instance, LOOKAHEAD, OPTIONS, OptionValue, Options, Reader, TAKE,
};
use super::{Problem, subtraction};
use crate::error::{Remark, Result, fail};
use crate::input;
use crate::named::Named;
use crate::row::{self, Row, Rules, Scoring, joined};
use crate::words::{Words, say};

/// A game and its options.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub game: &'static Entry,
    pub options: Options,
    /// Whether the first number says how many follow.
    pub counted: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of(GAMES[0])
    }
}

impl Setup {
    pub fn of(game: &'static Entry) -> Self {
        Self { game, options: Options::default(), counted: false }
    }

    /// The game that has these rules.
    pub fn by(rules: &Rules) -> Self {
        let setup = Named::from_name(rules.name).map(Self::of).unwrap_or_default();
        setup.with(&TAKE, rules.has_take_option.then_some(OptionValue::Number(rules.most)))
    }

    pub fn with(mut self, option: &GameOption, value: Option<OptionValue>) -> Self {
        self.options.set(option, value);
        self
    }

    /// The setup for reading back an input that the game has written itself, with brackets and
    /// without a count.
    pub fn for_its_own_notation(&self) -> Self {
        Self { counted: false, ..self.clone() }.with(&BRANCHING, None)
    }

    /// A copy without the options that describe one particular input.
    pub fn for_another_input(&self) -> Self {
        let mut setup = Self { counted: false, ..self.clone() };
        for option in OPTIONS.iter().filter(|option| option.is_about_the_input) {
            setup.options.set(option, None);
        }
        setup
    }

    /// Rejects options that do not apply to this game.
    pub fn check(&self) -> Result<()> {
        let game = self.game;
        for option in OPTIONS.iter().filter(|option| self.options.has(option)) {
            if !game.has_option(option) {
                fail!("option-unfit", option = option.name, game = game.name);
            }
        }
        if self.lookahead() == Some(0) {
            fail!("lookahead-none");
        } else if self.amounts().is_some() && !self.is_one_pile() {
            fail!("take-one-number", game = game.name);
        } else if self.amounts().is_some() && self.lookahead().is_some() {
            fail!("take-lookahead");
        } else if self.counted && !game.is_given_by_numbers() {
            fail!("option-unfit", option = "counted", game = game.name);
        }
        Ok(())
    }

    pub fn lookahead(&self) -> Option<usize> {
        self.options.number(&LOOKAHEAD)
    }

    /// A copy without a depth limit.
    pub fn without_lookahead(&self) -> Self {
        self.clone().with(&LOOKAHEAD, None)
    }

    /// The game's name alone, such as "Predict the Winner".
    pub fn name(&self, words: &Words) -> String {
        words.about_one("name", self.problem_name().unwrap_or(self.game.name))
    }

    /// The problem's number, such as "LeetCode 486", or else a few words on the game.
    pub fn subtitle(&self, words: &Words) -> Option<String> {
        match (self.problem_name(), &self.game.reader) {
            (Some(problem), _) => Some(words.about_one("source", problem)),
            (None, Reader::Row(_)) => Some(say!(words, "subtitle-variant")),
            (None, _) => self.game.subtitle.map(|id| say!(words, id)),
        }
    }

    /// The game's name for a reader, with its problem's number if it has one.
    pub fn title(&self, words: &Words) -> String {
        match (self.problem_name(), self.rules()) {
            (Some(problem), _) => words.problem_title(problem),
            (None, Some(rules)) => words.title_of(&rules),
            (None, None) => self.name(words),
        }
    }

    /// What the page's editor asks for.
    pub fn prompt(&self, words: &Words) -> String {
        match self.game.reader {
            Reader::Problem(_) => {
                say!(words, "prompt-problem", example = self.game.first_example())
            }
            _ => words.about_one("prompt", self.game.name),
        }
    }

    /// The name of the online judge's problem that has this game's rules.
    fn problem_name(&self) -> Option<&'static str> {
        match self.game.reader {
            Reader::Problem(problem) => Some(problem.name),
            _ => Some(self.rules()?.asked()?.problem),
        }
    }

    /// The problem that has this game's rules, if it is in the catalogue.
    pub fn problem(&self) -> Option<&'static Problem> {
        Problem::named(self.problem_name()?)
    }

    /// The amounts that a move may take, if `--take` lists them.
    fn amounts(&self) -> Option<&[usize]> {
        Some(self.options.list(&TAKE)).filter(|amounts| amounts.len() > 1)
    }

    fn is_one_pile(&self) -> bool {
        matches!(self.game.reader, Reader::Row(rules) if rules.scoring == Scoring::LastMove)
    }

    /// The rules, if the game is played on a row.
    pub fn rules(&self) -> Option<Rules> {
        match self.game.reader {
            Reader::Row(usual) => self.amounts().is_none().then(|| self.adapted(usual)),
            Reader::Problem(problem) => problem.row_rules(),
            Reader::Numbers(_) | Reader::Text(_) => None,
        }
    }

    /// Whether the game has a greedy player, as far as that is known before its input.
    pub fn has_greedy(&self) -> bool {
        let has_gains = self.rules().is_some() || self.problem().is_some_and(|it| it.has_gains);
        has_gains && self.lookahead().is_none()
    }

    fn adapted(&self, usual: &Rules) -> Rules {
        usual.taking(self.options.number(&TAKE).unwrap_or(usual.most))
    }

    /// Reads the game's input, and adds any notices about how it was read to `notices`.
    pub fn read(&self, text: &str, notices: &mut Vec<Remark>) -> Result<Instance> {
        self.check()?;
        match self.game.reader {
            Reader::Text(read) => self.as_far_as_it_sees(read(text, &self.options, notices)?),
            Reader::Problem(problem) => problem.read(text, self.counted, notices),
            Reader::Row(_) | Reader::Numbers(_) => {
                let reading = input::read(text, self.counted)?;
                notices.extend(reading.notices);
                self.on(reading.row)
            }
        }
    }

    /// The input without any text that reading ignores, such as names beside the numbers. Read it
    /// back with [`Self::for_its_own_notation`].
    pub fn bare_input(&self, text: &str, notices: &mut Vec<Remark>) -> Result<String> {
        if let Reader::Problem(problem) = self.game.reader {
            return problem.bare_input(text, self.counted, notices);
        } else if self.game.is_given_by_numbers() {
            let reading = input::read(text, self.counted)?;
            notices.extend(reading.notices);
            let numbers = reading.row.numbers();
            return Ok(if numbers.is_empty() { "[]".to_owned() } else { joined(numbers) });
        }
        let instance = self.read(text, notices)?;
        let game = instance.solved()?;
        Ok(game.input(game.start()).unwrap_or_default())
    }

    /// The game for this row of numbers.
    pub fn on(&self, row: Row) -> Result<Instance> {
        let whole = match self.game.reader {
            Reader::Row(_) if let Some(amounts) = self.amounts() => {
                subtraction::read(row.numbers(), amounts)
            }
            Reader::Problem(problem) if problem.only_numbers().is_some() => {
                problem.instance(&Arguments(vec![row.numbers().to_vec()]))
            }
            Reader::Problem(problem) => {
                problem.read(&joined(row.numbers()), false, &mut Vec::new())
            }
            Reader::Row(usual) => {
                let game = row::Game::with_rules(row, self.adapted(usual))?;
                Ok(Instance::on_a_row(game))
            }
            Reader::Numbers(read) => read(row.numbers(), &self.options, &mut Vec::new()),
            Reader::Text(read) => read(&joined(row.numbers()), &self.options, &mut Vec::new()),
        };
        self.as_far_as_it_sees(whole?)
    }

    fn as_far_as_it_sees(&self, whole: Instance) -> Result<Instance> {
        match self.lookahead() {
            Some(depth) => whole.looking_ahead(depth),
            None => Ok(whole),
        }
    }
}
