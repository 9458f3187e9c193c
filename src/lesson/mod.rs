//! The model that lesson templates read. Every sentence is computed for the row at hand.

mod block;
mod effort;
mod explain;
mod figures;
mod markdown;
mod page;
mod parts;
mod script;
mod story;
pub(crate) mod worksheet;

use block::{Block, Part};
pub(crate) use effort::Effort;
pub(crate) use explain::Explanation;
pub(crate) use story::Story;

use crate::error::{Error, Result};
use crate::format::mermaid;
use crate::game::{Game, Span};
use crate::play::Analysis;
use crate::scene::{Purpose, Style};
use crate::words::{Voice, Words, say};

/// The page holds every position and move of a row up to LeetCode's 20 numbers.
const PLAYABLE: usize = 20;
const PLAYABLE_MOVES: usize = PLAYABLE * (PLAYABLE + 1);

/// A longer row lends this many of its numbers to the figures.
const EXCERPT: usize = 8;

struct Lesson {
    title: String,
    summary: String,
    parts: Vec<Part>,
}

/// What the parts are made from.
struct Sources<'a> {
    /// The whole row.
    whole: Story<'a>,
    effort: Effort,
    /// The row of the figures: the whole row, or the end of it.
    shown: Story<'a>,
}

impl Analysis {
    /// The lesson as one HTML page that needs no network.
    ///
    /// # Errors
    /// If a player's name holds something that Mermaid cannot show.
    pub fn lesson_html(&self, voice: &Voice) -> Result<String, Error> {
        self.with_sources(voice, |sources| page::render(&sources.lesson()?, sources))
    }

    /// The lesson as Markdown, with Mermaid diagrams.
    ///
    /// # Errors
    /// If a player's name holds something that Mermaid cannot show.
    pub fn lesson_markdown(&self, voice: &Voice) -> Result<String, Error> {
        self.with_sources(voice, |sources| {
            markdown::document(&sources.lesson()?, &sources.whole.words)
        })
    }

    fn with_sources(
        &self,
        voice: &Voice,
        write: impl Fn(&Sources) -> Result<String>,
    ) -> Result<String> {
        mermaid::check(voice, Style { purpose: Purpose::Lesson, ..Style::default() })?;
        let (game, n) = (&self.game, self.game.len());
        let words = Words::new(game, voice).typeset();
        let shown =
            Self::new(game.part(Span::new(if is_playable(game) { 0 } else { n - EXCERPT }, n))?)?;
        let (whole, effort) = (Story::new(self, &words), Effort::of(game)?);
        write(&Sources { whole, effort, shown: Story::new(&shown, &words) })
    }
}

fn is_playable(game: &Game) -> bool {
    let moves = || game.positions().map(|span| game.moves(span).count()).sum::<usize>();
    game.len() <= PLAYABLE && moves() <= PLAYABLE_MOVES
}

impl Sources<'_> {
    fn lesson(&self) -> Result<Lesson> {
        Ok(Lesson {
            title: self.whole.title(),
            summary: self.whole.summary(),
            parts: parts::all(self)?,
        })
    }

    /// Says that a part is about the end of the row only, if it is.
    fn excerpt_note(&self) -> Option<Block> {
        let (whole, shown) = (&self.whole.analysis.game, &self.shown.analysis.game);
        let (words, row) = (&self.shown.words, self.shown.words.position(shown.start()));
        let text =
            say!(words, "excerpt", all = words.amount(whole.len()), n = shown.len(), row = row);
        (shown.len() < whole.len()).then_some(Block::Note(text))
    }
}
