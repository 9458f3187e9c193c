//! The options that several commands share.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::failure::{Outcome, shown};
use super::{notify, progress, source};
use crate::error::{Result, printable, refuse};
use crate::game::{Game, Row, Rules};
use crate::input;
use crate::named::Named;
use crate::play::Analysis;
use crate::words::{Lang, Voice};

/// Parses one of an enum's names.
pub(super) fn choice<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(T::ALL.iter().map(|value| value.name()));
    names.try_map(|name| T::from_name(&name).ok_or("unknown name"))
}

fn game_names() -> impl TypedValueParser<Value = Rules> {
    let find = |name: String| {
        Rules::all().into_iter().find(|rules| rules.name == name).ok_or("unknown game")
    };
    PossibleValuesParser::new(Rules::all().map(|rules| rules.name)).try_map(find)
}

#[derive(Args)]
pub(super) struct RowArgs {
    /// The numbers, such as 1,5,233,7 or "[1, 5, 233, 7]"
    #[arg(value_name = "ROW")]
    row: Vec<String>,

    /// Read the row from a file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "row")]
    pub file: Option<PathBuf>,

    /// The first number says how many follow, as on online judges
    #[arg(long)]
    counted: bool,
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

    pub fn read(&self) -> Outcome<Row> {
        let reading = match (self.path(), &self.row[..]) {
            (Some(path), _) => {
                let bytes = source::read(path)?;
                input::read(&encoding_rs::UTF_8.decode(&bytes).0, self.counted)?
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
                let words: Vec<&str> = words.iter().map(|word| word.trim_matches(' ')).collect();
                input::read(&words.join(" "), self.counted)?
            }
        };
        notify(&reading.notices);
        Ok(reading.row)
    }
}

fn looks_like_a_path(word: &str) -> bool {
    let is_row = word.contains(['[', '{', '(', ',', ' ']) || word.parse::<f64>().is_ok();
    word.contains(['.', '/']) && word.contains(char::is_alphabetic) && !is_row
}

#[derive(Args)]
pub(super) struct GameArgs {
    #[command(flatten)]
    pub row: RowArgs,

    /// Which game to play
    #[arg(long, value_name = "NAME", default_value = "ends", value_parser = game_names())]
    game: Rules,

    /// The most that one move takes, in stones [default: 2] and front [default: 3]
    #[arg(long, value_name = "K")]
    take: Option<usize>,
}

impl GameArgs {
    pub fn game(&self) -> Outcome<Game> {
        let rules = self.take.map_or(Ok(self.game), |take| self.game.taking(take))?;
        Ok(Game::with_rules(self.row.read()?, rules)?)
    }

    pub fn analysis(&self) -> Outcome<Analysis> {
        let game = self.game()?;
        Ok(progress::busy("filling the table", || Analysis::new(game))?)
    }
}

fn language(tag: &str) -> Result<Lang, String> {
    let unknown =
        || format!("there is no `{}` version; use en, zh-Hans or zh-Hant", printable(tag));
    Lang::from_tag(tag).ok_or_else(unknown)
}

#[derive(Args)]
pub(super) struct VoiceArgs {
    /// The players' names
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    players: Option<String>,

    /// A title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// The language: en, zh-Hans or zh-Hant
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = language)]
    lang: Lang,
}

impl VoiceArgs {
    pub fn voice(&self) -> Result<Voice> {
        let mut voice = Voice::new(self.lang);
        if let Some(players) = &self.players {
            let commas: &[char] = if players.contains(',') { &[','] } else { &['，', '、'] };
            let [first, second] = players.split(commas).collect::<Vec<_>>()[..] else {
                refuse!("--players takes two names with one comma between them, such as Ann,Bob");
            };
            voice = voice.players(first, second)?;
        }
        self.title.iter().try_fold(voice, |voice, title| voice.title(title))
    }
}

/// Puts a space before a row that starts with a minus sign, so that it is not taken for a flag.
/// Allowing hyphens in general would turn every mistyped flag into a bad number.
pub(super) fn shield_negative_rows(cli: &clap::Command, arguments: &mut [OsString]) {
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
        let is_number =
            word.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_numeric));
        if is_number && !wants_a_value(&arguments[i - 1].to_string_lossy()) {
            arguments[i] = format!(" {word}").into();
        }
    }
}
