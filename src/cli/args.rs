//! The options that several commands share.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ContextKind;
use clap::{Arg, Args, Command};

use super::failure::shown;
use super::options::{OptionArgs, game_help};
use super::{notify, source};
use crate::error::{Error, Result, fail, refuse};
use crate::game::catalogue::{ESTIMATE, Entry, GAMES, Instance, LOOKAHEAD, Setup};
use crate::input;
use crate::messages::Lang;
use crate::named::Named;
use crate::score::MOST_PLAYERS;
use crate::search::{Convention, Cut, SearchOrder};
use crate::text::printable;
use crate::words::Voice;

const PRUNING: &str = "Alpha-beta pruning";
const WORDING: &str = "Names and language";

/// Parses one of an enum's names.
pub(super) fn choice<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    one_of(T::ALL)
}

/// Parses the name of one of these values.
pub(super) fn one_of<T: Named + Send + Sync>(
    values: &[T],
) -> impl TypedValueParser<Value = T> + use<T> {
    let names = PossibleValuesParser::new(
        values.iter().map(|it| PossibleValue::new(it.name()).aliases(it.alias())),
    );
    names.try_map(|name| T::from_name(&name).ok_or("unknown name"))
}

/// A value parser without "did you mean" suggestions, for names such as `leetcode-1406` where a
/// similar name is a different problem.
#[derive(Clone)]
pub(super) struct WithoutGuessing<P>(pub P);

impl<P: TypedValueParser> TypedValueParser for WithoutGuessing<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, arg, value).map_err(|mut error| {
            error.remove(ContextKind::SuggestedValue);
            error
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

#[derive(Args)]
pub(super) struct RowArgs {
    /// The input: a row such as 1,5,233,7 or "[1, 5, 233, 7]", or for other games a tree, heaps or a board
    #[arg(value_name = "ROW")]
    row: Vec<String>,

    /// Read the input from a file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "row")]
    pub file: Option<PathBuf>,

    /// The first number is the length of the row, as on online judges
    #[arg(long)]
    pub counted: bool,
}

impl RowArgs {
    pub fn is_given(&self) -> bool {
        !self.row.is_empty() || self.file.is_some()
    }

    /// The file that the row comes from, which output must not replace.
    pub fn path(&self) -> Option<&std::path::Path> {
        self.file
            .as_deref()
            .or(matches!(&self.row[..], [dash] if dash == "-").then_some("-".as_ref()))
    }

    pub fn text(&self) -> Result<String> {
        Ok(match (self.path(), &self.row[..]) {
            (Some(path), _) => {
                let bytes = source::read(path)?;
                match encoding_rs::UTF_8.decode(&bytes).0 {
                    Cow::Owned(text) => text,
                    // The bytes are the text already, and may be too many to copy.
                    Cow::Borrowed(_) => String::from_utf8(bytes).map_err(Error::new)?,
                }
            }
            (None, []) => refuse!(
                "there is no row; give one such as 1,5,233,7, or --file PATH, or --file - for standard input"
            ),
            (None, [word]) if looks_like_a_path(word) => {
                refuse!(
                    "`{0}` is not a row; to read a file, write --file {0}",
                    shown(word.as_ref())
                )
            }
            (None, words) => {
                words.iter().map(|word| word.trim_matches(' ')).collect::<Vec<_>>().join(" ")
            }
        })
    }
}

fn looks_like_a_path(word: &str) -> bool {
    let is_row = word.contains(['[', '{', '(', ',', ' ']) || word.parse::<f64>().is_ok();
    let is_claimed = GAMES.iter().any(|game| (game.claims)(word));
    word.contains(['.', '/']) && word.contains(char::is_alphabetic) && !is_row && !is_claimed
}

// A command lists this last, because `--help` shows headings in the order of their options.
#[derive(Args)]
pub(super) struct GameArgs {
    #[command(flatten)]
    pub row: RowArgs,

    #[arg(help = game_help(), hide_possible_values = true, display_order = 0)]
    #[arg(long, value_name = "NAME", default_value = Setup::default().game.name, value_parser = WithoutGuessing(choice::<&Entry>()))]
    game: &'static Entry,

    #[command(flatten)]
    options: OptionArgs,
}

impl GameArgs {
    pub fn setup(&self) -> Setup {
        Setup { game: self.game, options: self.options.0.clone(), counted: self.row.counted }
    }

    /// The input as it was given. Some games need none.
    pub fn text(&self) -> Result<String> {
        self.setup().check()?;
        if self.options.0.has(&ESTIMATE) && !self.options.0.has(&LOOKAHEAD) {
            refuse!(
                "--estimate applies only to a depth-limited search; add --lookahead, such as --lookahead 2"
            );
        }
        if self.game.input_is_optional && !self.row.is_given() {
            return Ok(String::new());
        }
        let text = self.row.text()?;
        let is_blank = || text.chars().all(input::marks::is_blank);
        if self.game.input_is_optional && self.row.path().is_some() && is_blank() {
            refuse!("the file is empty; to start from the beginning of the game, give no input");
        }
        Ok(text)
    }

    /// Rejects a depth limit, for a command that needs the whole game.
    pub fn check_whole(&self, command: &str) -> Result<()> {
        if self.options.0.has(&LOOKAHEAD) {
            refuse!(
                "`{command}` needs the whole game, without a depth limit; leave out --lookahead, or use solve, tree, steps, explain or explore"
            );
        }
        Ok(())
    }

    pub fn instance(&self) -> Result<Instance> {
        self.read(&self.text()?)
    }

    pub fn read(&self, text: &str) -> Result<Instance> {
        let mut notices = Vec::new();
        let instance = self.setup().read(text, &mut notices);
        notify(&notices);
        instance
    }
}

#[derive(Args)]
pub(super) struct SearchArgs {
    /// When to prune: ties prunes if α ≥ β, as in most textbooks; strict only if α > β [default: ties]
    #[arg(long, value_parser = choice::<Cut>(), help_heading = PRUNING)]
    cut: Option<Cut>,

    /// Move ordering: try the left, right, best or worst move first [default: left]
    #[arg(long, value_parser = choice::<SearchOrder>(), help_heading = PRUNING)]
    search: Option<SearchOrder>,
}

impl SearchArgs {
    pub fn is_given(&self) -> bool {
        self.cut.is_some() || self.search.is_some()
    }

    /// The convention that the options give. If the command would ignore them, `needs` names what
    /// to add, and giving them is an error.
    pub fn convention(&self, setup: &Setup, needs: Option<&str>) -> Result<Convention> {
        if self.is_given() && !setup.game.is_zero_sum {
            fail!("payoffs-alphabeta");
        } else if let Some(needs) = needs.filter(|_| self.is_given()) {
            refuse!(
                "--cut and --search apply only to alpha-beta pruning; leave them out, or use {needs}"
            );
        }
        Ok(Convention { cut: self.cut.unwrap_or_default(), order: self.search.unwrap_or_default() })
    }
}

pub(super) fn language(tag: &str) -> Result<Lang, String> {
    let unknown =
        || format!("there is no `{}` version; use en, zh-Hans or zh-Hant", printable(tag));
    Lang::from_tag(tag).ok_or_else(unknown)
}

#[derive(Args)]
pub(super) struct VoiceArgs {
    /// The players' names, such as Ann,Bob
    #[arg(long, value_name = "A,B", allow_hyphen_values = true, help_heading = WORDING)]
    players: Option<String>,

    /// A title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = WORDING)]
    title: Option<String>,

    /// The language: en, zh-Hans or zh-Hant
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = language, help_heading = WORDING)]
    lang: Lang,
}

impl VoiceArgs {
    pub fn voice(&self, setup: &Setup) -> Result<Voice> {
        let most = if setup.game.is_zero_sum { 2 } else { MOST_PLAYERS };
        let voice = self
            .players
            .iter()
            .try_fold(Voice::new(self.lang), |voice, names| voice.listed_players(names, most))?;
        self.title.iter().try_fold(voice, |voice, title| voice.title(title))
    }
}

/// Puts a space before an input that starts with a hyphen, so that it is not taken for a flag.
/// Allowing hyphens in general would turn every mistyped flag into a bad number.
pub(super) fn shield_inputs(cli: &clap::Command, arguments: &mut [OsString]) {
    let Some(command) = arguments.get(1).and_then(|name| cli.find_subcommand(name)) else { return };
    if !command.get_positionals().any(|argument| argument.get_id() == "row") {
        return;
    }
    let wants_a_value = |word: &str| {
        let mut options =
            command.get_arguments().filter(|option| option.get_action().takes_values());
        word == "-o"
            || options.any(|option| {
                option.get_long().is_some_and(|long| word.strip_prefix("--") == Some(long))
            })
    };
    for i in 2..arguments.len() {
        let word = arguments[i].to_string_lossy();
        if is_input_with_a_hyphen(&word) && !wants_a_value(&arguments[i - 1].to_string_lossy()) {
            arguments[i] = format!(" {word}").into();
        }
    }
}

fn is_input_with_a_hyphen(word: &str) -> bool {
    let Some(rest) = word.strip_prefix('-') else { return false };
    let is_number = rest.strip_prefix('.').unwrap_or(rest).starts_with(char::is_numeric);
    is_number || GAMES.iter().any(|game| (game.claims_despite_hyphen)(word))
}
