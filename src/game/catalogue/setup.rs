//! From a game's name, its options and its input to the game itself.

use std::cell::OnceCell;

use super::leaves::{BRANCHING, LET};
use super::{
    ESTIMATE, Entry, GAMES, GameOption, LOOKAHEAD, OPTIONS, OptionValue, Options, Reader, TAKE,
};
use crate::error::{Error, Remark, Result, fail};
use crate::game::{Game, Lookahead};
use crate::input;
use crate::named::Named;
use crate::row::analysis::Analysis;
use crate::row::{self, Row, Rules, joined};

/// A game and its options.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub game: &'static Entry,
    pub options: Options,
    /// Whether the first number says how many follow.
    pub counted: bool,
}

/// A game with its input.
pub(crate) enum Instance {
    /// Its table is filled only when it is needed, since `solve` takes rows too long for one.
    Row(Box<row::Game>, OnceCell<Box<Analysis>>),
    Graph(Box<dyn Game>),
    /// Too large for anything but `solve`, for which a rule gives the value of each first move.
    FirstMoves(Box<dyn Game>, Error),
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

    /// The same game, for an input as the game itself writes it: with brackets, and with no count.
    pub fn for_its_own_notation(&self) -> Self {
        Self { counted: false, ..self.clone() }.with(&BRANCHING, None)
    }

    /// The same game, without the options that belong to one input.
    pub fn for_another_input(&self) -> Self {
        let mut setup = Self { counted: false, ..self.clone() };
        for option in OPTIONS.iter().filter(|option| option.is_about_the_input) {
            setup.options.set(option, None);
        }
        setup
    }

    /// Refuses an option that the game has no use for.
    pub fn check(&self) -> Result<()> {
        let game = self.game;
        for option in OPTIONS.iter().filter(|option| self.options.has(option)) {
            if !game.options.iter().any(|own| own.name == option.name) {
                fail!("option-unfit", option = option.name, game = game.name);
            }
        }
        if self.lookahead() == Some(0) {
            fail!("lookahead-none");
        } else if self.counted && !game.is_given_by_numbers() {
            fail!("option-unfit", option = "counted", game = game.name);
        }
        Ok(())
    }

    pub fn lookahead(&self) -> Option<usize> {
        self.options.number(&LOOKAHEAD)
    }

    /// The same game, seen to its end.
    pub fn without_lookahead(&self) -> Self {
        self.clone().with(&LOOKAHEAD, None)
    }

    /// The same game, without the options that the page lets a reader turn to and fro.
    pub fn without_dials(&self) -> Self {
        self.without_lookahead().with(&ESTIMATE, None).with(&LET, None)
    }

    /// The rules, if the game is played on a row.
    pub fn rules(&self) -> Option<Rules> {
        let Reader::Row(usual) = self.game.reader else { return None };
        Some(self.adapted(usual))
    }

    fn adapted(&self, usual: &Rules) -> Rules {
        usual.taking(self.options.number(&TAKE).unwrap_or(usual.most))
    }

    /// Reads the game's input, and adds what the reader should be told about how it was read.
    pub fn read(&self, text: &str, notices: &mut Vec<Remark>) -> Result<Instance> {
        self.check()?;
        if let Reader::Text(read) = self.game.reader {
            return self.as_far_as_it_sees(read(text, &self.options, notices)?);
        }
        let reading = input::read(text, self.counted)?;
        notices.extend(reading.notices);
        self.on(reading.row)
    }

    /// The input alone, without the text that reading it skips, such as names beside numbers.
    /// It needs the setup of [`Self::for_its_own_notation`].
    pub fn bare_input(&self, text: &str, notices: &mut Vec<Remark>) -> Result<String> {
        if self.game.is_given_by_numbers() {
            let reading = input::read(text, self.counted)?;
            notices.extend(reading.notices);
            let numbers = reading.row.numbers();
            return Ok(if numbers.is_empty() { "[]".to_owned() } else { joined(numbers) });
        }
        let instance = self.read(text, notices)?;
        let game = instance.solved()?;
        Ok(game.input(game.start()).unwrap_or_default())
    }

    /// The game on these numbers.
    pub fn on(&self, row: Row) -> Result<Instance> {
        let whole = match self.game.reader {
            Reader::Row(usual) => {
                let game = row::Game::with_rules(row, self.adapted(usual))?;
                Ok(Instance::Row(Box::new(game), OnceCell::new()))
            }
            Reader::Numbers(read) => read(row.numbers(), &self.options, &mut Vec::new()),
            Reader::Text(read) => read(&joined(row.numbers()), &self.options, &mut Vec::new()),
        };
        self.as_far_as_it_sees(whole?)
    }

    fn as_far_as_it_sees(&self, whole: Instance) -> Result<Instance> {
        let Some(moves) = self.lookahead() else { return Ok(whole) };
        let game: Box<dyn Game> = match whole {
            Instance::Row(game, _) => Box::new(Analysis::new(*game)?),
            Instance::Graph(game) => game,
            Instance::FirstMoves(_, too_large) => return Err(too_large),
        };
        Ok(Instance::Graph(Box::new(Lookahead::new(game, moves)?)))
    }
}

impl Instance {
    pub fn solved(&self) -> Result<&dyn Game> {
        match self {
            Self::Graph(graph) => Ok(&**graph),
            Self::FirstMoves(_, too_large) => Err(too_large.clone()),
            Self::Row(game, table) => {
                if let Some(analysis) = table.get() {
                    return Ok(&**analysis);
                }
                let analysis = Analysis::new(row::Game::clone(game))?;
                Ok(&**table.get_or_init(|| Box::new(analysis)))
            }
        }
    }
}
