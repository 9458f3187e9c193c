//! Every word that a learner reads, in three languages. The messages are in `templates/lang/`.

mod heading;
mod results;
mod voice;

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentValue};

pub(crate) use heading::{Heading, TableNames};
pub use voice::Voice;

use crate::messages::{Lang, Messages};
use crate::named::Named;
use crate::score::{Player, Prize, Seat, Stakes};

/// Formats messages in one language with the players' names. All it knows about the game is its
/// [`Stakes`] and its players.
#[derive(Clone)]
pub(crate) struct Words<'a> {
    pub voice: &'a Voice,
    pub stakes: Stakes,
    /// The players' names, if the game's input gives them.
    players: Option<Rc<[String]>>,
    messages: Messages,
    /// The minus sign: a hyphen in text that may be copied into code, and `−` in typeset text.
    pub minus: &'static str,
}

/// A message with its arguments: `say!(words, "id", name = value)`.
///
/// Every message may also use `$p1`, `$p2`, `$scoring`, `$basis`, `$draws` and `$tuples`.
/// A game's numbers go in as text, because Fluent would round them.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl<'a> Words<'a> {
    pub fn new(voice: &'a Voice) -> Self {
        let stakes = Stakes::of(Prize::Points);
        Self { voice, stakes, players: None, messages: Messages::of(voice.lang), minus: "-" }
    }

    /// A copy that describes a game with these stakes.
    pub fn playing_for(&self, stakes: Stakes) -> Self {
        Self { stakes, ..self.clone() }
    }

    /// Gives the players these names, unless the reader has chosen others.
    pub fn between(self, players: Option<Rc<[String]>>) -> Self {
        Self { players, ..self }
    }

    /// A copy that writes `−` as the minus sign.
    pub fn typeset(&self) -> Self {
        Self { minus: "−", ..self.clone() }
    }

    /// A copy that writes a hyphen as the minus sign.
    pub fn plain(&self) -> Self {
        Self { minus: "-", ..self.clone() }
    }

    pub fn name(&self, player: impl Into<Seat>) -> &str {
        let index = player.into().index();
        let mut lists = self.voice.players.as_deref().into_iter().chain(self.players.as_deref());
        lists.find_map(|names| names.get(index)).map_or(self.stakes.names[index], String::as_str)
    }

    /// All the players' names, in the order of a tuple.
    pub fn players(&self) -> String {
        self.list(self.stakes.seats().map(|seat| self.name(seat).to_owned()))
    }

    pub fn message(&self, id: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> String {
        let mut args: FluentArgs = args.into_iter().collect();
        args.set("p1", self.name(Player::First));
        args.set("p2", self.name(Player::Second));
        let scoring = match self.stakes.prize {
            Prize::Points => "points",
            Prize::Victory => "victory",
            Prize::Payoff => "payoff",
        };
        args.set("scoring", scoring);
        args.set("basis", self.stakes.basis.name());
        args.set("draws", if self.stakes.has_draws { "yes" } else { "no" });
        args.set("tuples", if self.stakes.has_tuples() { "yes" } else { "no" });
        let text = self.messages.format(id, None, &args);
        debug_assert!(text.is_some(), "no message `{id}`");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// One of the messages that each game or problem has its own version of, such as `name-nim`.
    pub fn about_one(&self, topic: &str, name: &str) -> String {
        say!(self, &format!("{topic}-{name}"))
    }

    /// A problem's title and number, such as "Stone Game II (LeetCode 1140)".
    pub fn problem_title(&self, name: &str) -> String {
        let [title, source] = ["name", "source"].map(|topic| self.about_one(topic, name));
        say!(self, "game-of-problem", title = title, problem = source)
    }

    /// Joins sentences into a paragraph. Chinese puts no space between them.
    pub fn join(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let space = if self.voice.lang == Lang::English { " " } else { "" };
        sentences.into_iter().collect::<Vec<_>>().join(space)
    }

    /// Joins items with commas.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(&say!(self, "list-comma"))
    }
}
