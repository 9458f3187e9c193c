//! A game's own options. Its file declares them, and the command line and the page follow.

use std::collections::BTreeMap;
use std::fmt;

use super::Setup;

pub(crate) struct GameOption {
    /// The flag and the link's key.
    pub name: &'static str,
    pub kind: OptionKind,
    /// Its line in `--help`.
    pub help: &'static str,
    /// Whether it belongs to one input, and so does not carry over to another.
    pub is_about_the_input: bool,
    /// `None` if the page never has a field for it. A field's label is the message `option-NAME`.
    pub field: Option<FieldRule>,
    pub variant: Option<Variant>,
}

/// Whether an option's field is needed beside this input and, if so, what an empty one means.
pub(crate) type FieldRule = fn(&Setup, &str) -> Option<String>;

/// What values an option takes.
pub(crate) enum OptionKind {
    Flag,
    /// With what `--help` calls the number.
    Number(&'static str),
    /// With what `--help` calls the numbers.
    List(&'static str),
    OneOf(&'static [&'static str]),
    /// The game reads it. With what `--help` calls it.
    Text(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OptionValue {
    On,
    Number(usize),
    List(Vec<usize>),
    Word(String),
}

/// A value of an option that the page's menu offers as a game of its own.
pub(crate) struct Variant {
    /// The suffix of its message.
    pub name: &'static str,
    /// As a link writes it.
    pub value: &'static str,
}

/// The options that were given, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options(BTreeMap<&'static str, OptionValue>);

impl GameOption {
    pub const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, kind, help, is_about_the_input: false, field: None, variant: None }
    }
}

impl Options {
    pub fn get(&self, option: &GameOption) -> Option<&OptionValue> {
        self.0.get(option.name)
    }

    /// `None` takes the option away.
    pub fn set(&mut self, option: &GameOption, value: Option<OptionValue>) {
        match value {
            Some(value) => self.0.insert(option.name, value),
            None => self.0.remove(option.name),
        };
    }

    pub fn has(&self, option: &GameOption) -> bool {
        self.get(option).is_some()
    }

    pub fn number(&self, option: &GameOption) -> Option<usize> {
        match self.get(option) {
            Some(&OptionValue::Number(number)) => Some(number),
            _ => None,
        }
    }

    pub fn list(&self, option: &GameOption) -> &[usize] {
        match self.get(option) {
            Some(OptionValue::List(numbers)) => numbers,
            _ => &[],
        }
    }

    /// An option's value as a link writes it, which is empty if it was not given.
    pub fn text(&self, option: &GameOption) -> String {
        self.get(option).map(OptionValue::to_string).unwrap_or_default()
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::On => f.write_str("1"),
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::List(numbers) => {
                numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",").fmt(f)
            }
        }
    }
}
