//! Every word that a learner reads, in three languages. The messages are in `templates/lang/`.

mod formula;
mod phrases;
mod voice;

use fluent_bundle::{FluentArgs, FluentValue};

pub use crate::language::Lang;
pub use voice::Voice;

use crate::game::{Game, Player};
use crate::language::Messages;

/// Speaks about one game.
#[derive(Clone)]
pub(crate) struct Words<'a> {
    pub game: &'a Game,
    pub voice: &'a Voice,
    messages: Messages,
    /// A hyphen where text may be copied into code, and a true minus sign where it is typeset.
    minus: &'static str,
}

/// A message with its arguments: `say!(words, "id", name = value)`.
///
/// Every message may also use `$p1`, `$p2`, `$take` and `$scoring`.
/// Numbers of the row go in as text, because Fluent would round them.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl<'a> Words<'a> {
    pub fn new(game: &'a Game, voice: &'a Voice) -> Self {
        Self { game, voice, messages: Messages::of(voice.lang), minus: "-" }
    }

    /// The same voice, about another game.
    pub fn about<'b>(&self, game: &'b Game) -> Words<'b>
    where
        'a: 'b,
    {
        Words { game, ..self.clone() }
    }

    /// The same voice, with true minus signs.
    pub fn typeset(&self) -> Self {
        Self { minus: "−", ..self.clone() }
    }

    /// The same voice, with hyphens for minus signs.
    pub fn plain(&self) -> Self {
        Self { minus: "-", ..self.clone() }
    }

    pub fn name(&self, player: Player) -> &'a str {
        match (&self.voice.players, player) {
            (Some(names), _) => &names[player],
            (None, Player::First) => "P1",
            (None, Player::Second) => "P2",
        }
    }

    pub fn message(&self, id: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> String {
        let rules = &self.game.rules;
        let mut args: FluentArgs = args.into_iter().collect();
        args.set("p1", self.name(Player::First));
        args.set("p2", self.name(Player::Second));
        args.set("take", rules.most);
        args.set("scoring", if rules.is_pile() { "pile" } else { "points" });

        let text = self.messages.format(id, None, &args);
        debug_assert!(text.is_some(), "no message `{id}`");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// One of the messages that each game has its own version of, such as `rules-ends`.
    pub fn of_game(&self, topic: &str) -> String {
        self.message(&format!("{topic}-{}", self.game.rules.name), Vec::new())
    }

    /// Joins sentences into a paragraph. Chinese puts no space between them.
    pub fn join(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let space = if self.voice.lang == Lang::English { " " } else { "" };
        sentences.into_iter().collect::<Vec<_>>().join(space)
    }
}
