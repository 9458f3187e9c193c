//! The games' own options, as flags.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::game::catalogue::{GameOption, OPTIONS, OptionKind, OptionValue, Options};

pub(super) struct OptionArgs(pub Options);

fn flag(option: &&GameOption) -> Arg {
    let flag = Arg::new(option.name).long(option.name).help(option.help);
    match option.kind {
        OptionKind::Flag => flag.action(ArgAction::SetTrue),
        OptionKind::Number(called) => flag.value_name(called).value_parser(value_parser!(usize)),
        OptionKind::List(called) => {
            let numbers = flag.value_name(called).value_parser(value_parser!(usize));
            numbers.action(ArgAction::Append).value_delimiter(',')
        }
        OptionKind::Text(called) => flag.value_name(called),
        OptionKind::OneOf(words) => flag
            .value_name(option.name.to_uppercase())
            .value_parser(PossibleValuesParser::new(words)),
    }
}

fn value(option: &GameOption, matches: &ArgMatches) -> Option<OptionValue> {
    let name = option.name;
    match option.kind {
        OptionKind::Flag => matches.get_flag(name).then_some(OptionValue::On),
        OptionKind::Number(_) => matches.get_one(name).copied().map(OptionValue::Number),
        OptionKind::List(_) => Some(OptionValue::List(matches.get_many(name)?.copied().collect())),
        OptionKind::OneOf(_) | OptionKind::Text(_) => {
            matches.get_one(name).cloned().map(OptionValue::Word)
        }
    }
}

impl Args for OptionArgs {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut options = Options::default();
        for option in OPTIONS {
            options.set(option, value(option, matches));
        }
        Ok(Self(options))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
