//! The games in `--help`, and their own options as flags.

use clap::builder::{PossibleValuesParser, Resettable, Str};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::game::catalogue::{
    Entry, GAMES, GameOption, OPTIONS, OptionKind, OptionValue, Options, Reader, Setup,
};
use crate::words::{Voice, Words};

pub(super) struct OptionArgs(pub Options);

fn english_title(game: &'static Entry) -> String {
    Setup::of(game).title(&Words::new(&Voice::default()))
}

/// The help of `--game`, which lists each game's name beside its title.
pub(super) fn game_help() -> String {
    let line = |game: &&'static Entry| format!("  {:<16}{}\n", game.name, english_title(game));
    let mut games = GAMES.to_vec();
    games.sort_by_key(|game| matches!(game.reader, Reader::Problem(_)));
    let lines: String = games.iter().map(line).collect();
    format!("The game. For a LeetCode problem, its number is enough:\n{lines}")
}

/// The heading in `--help` for an option, which names the games that have it. The default game's
/// options stay among the common ones.
fn heading(option: &GameOption) -> Resettable<Str> {
    if Setup::default().game.has_option(option) {
        return Resettable::Reset;
    }
    let games = GAMES.iter().filter(|game| game.has_option(option));
    let names: Vec<&str> = games.map(|game| game.name).collect();
    Resettable::Value(format!("Options for --game {}", names.join(" or ")).into())
}

fn flag(option: &&GameOption) -> Arg {
    let flag =
        Arg::new(option.name).long(option.name).help(option.help).help_heading(heading(option));
    match option.kind {
        OptionKind::Flag => flag.action(ArgAction::SetTrue),
        OptionKind::Number(called) => flag.value_name(called).value_parser(value_parser!(usize)),
        OptionKind::List(called) => {
            let numbers = flag.value_name(called).value_parser(value_parser!(usize));
            numbers.action(ArgAction::Append).value_delimiter(',')
        }
        OptionKind::Text(called) => flag.value_name(called).allow_hyphen_values(true),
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
        OptionKind::List(_) => Some(OptionValue::of(matches.get_many(name)?.copied().collect())),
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
