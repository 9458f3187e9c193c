//! Game-specific options. A game's file declares them, and the command line and the page are built
//! from that.

use std::collections::BTreeMap;
use std::fmt;

use super::Setup;

pub(crate) struct GameOption {
    /// The name of both the flag and the link key.
    pub name: &'static str,
    pub kind: OptionKind,
    /// The option's description in `--help`.
    pub help: &'static str,
    /// Whether the option describes one particular input, and so is dropped when the input is
    /// replaced.
    pub is_about_the_input: bool,
    /// When the page shows a field for the option, or `None` for never. The field's label is the
    /// message `option-NAME`.
    pub field: Option<FieldRule>,
    /// The value that a switch in the page sets, if there is one. It has the same label.
    pub switch: Option<&'static str>,
}

/// Decides whether an input needs an option's field. If so, it returns the placeholder for the
/// empty field.
pub(crate) type FieldRule = fn(&Setup, &str) -> Option<String>;

/// What values an option takes.
pub(crate) enum OptionKind {
    Flag,
    /// One number. The string is its placeholder in `--help`.
    Number(&'static str),
    /// A list of numbers. The string is its placeholder in `--help`.
    List(&'static str),
    OneOf(&'static [&'static str]),
    /// Text that the game parses itself. The string is its placeholder in `--help`.
    Text(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OptionValue {
    On,
    Number(usize),
    /// Two or more numbers.
    List(Vec<usize>),
    Word(String),
}

/// The options that were given, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options(BTreeMap<&'static str, OptionValue>);

impl GameOption {
    pub const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, kind, help, is_about_the_input: false, field: None, switch: None }
    }
}

impl Options {
    pub fn get(&self, option: &GameOption) -> Option<&OptionValue> {
        self.0.get(option.name)
    }

    /// Sets an option, or removes it if `value` is `None`.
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
            Some(OptionValue::Number(number)) => std::slice::from_ref(number),
            _ => &[],
        }
    }

    /// An option's value in link syntax, or an empty string if it was not given.
    pub fn text(&self, option: &GameOption) -> String {
        self.get(option).map(OptionValue::to_string).unwrap_or_default()
    }
}

impl OptionValue {
    /// The value of an option that takes a list.
    pub fn of(numbers: Vec<usize>) -> Self {
        if let [number] = numbers[..] { Self::Number(number) } else { Self::List(numbers) }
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
