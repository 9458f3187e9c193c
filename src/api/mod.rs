//! The public interface for trees, diagrams and tables. Each method only builds a request.

mod diagram;
mod line;
mod solution;
mod tree;

pub use diagram::Diagram;
pub use line::{Line, Mistake, Move};
pub use solution::{Solution, SolvedEdge, SolvedNode};
pub use tree::{Edge, Node};

use crate::draw::format::Format;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::request::{LessonRequest, Response, TableRequest};
use crate::row::analysis::Analysis;
use crate::words::{Voice, Words};

/// The contents of a generated file, with any notices about it.
#[derive(Clone, Debug)]
pub struct Rendered {
    bytes: Vec<u8>,
    notices: Vec<String>,
}

impl Rendered {
    fn of(answer: &Response, voice: &Voice) -> Result<Self> {
        let notices = answer.notices.iter().map(|notice| notice.cause(voice.lang)).collect();
        Ok(Self { bytes: answer.bytes()?, notices })
    }

    /// The contents of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The contents as text, or `None` for a binary format such as PNG.
    pub fn text(&self) -> Option<&str> {
        str::from_utf8(&self.bytes).ok()
    }

    /// Notices for the user, for example that the tree was folded.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }
}

impl Analysis {
    /// The lesson and the explorer, as one HTML page that needs no network.
    ///
    /// # Errors
    /// If a figure is past a limit of size.
    #[cfg(not(target_family = "wasm"))]
    pub fn lesson_html(&self, voice: &Voice) -> Result<String, Error> {
        use crate::game::catalogue::Setup;
        use crate::page::{Assets, Input, Link, Tab, file};
        let numbers: Vec<String> = self.game.given().iter().map(i64::to_string).collect();
        let row = format!("[{}]", numbers.join(", "));
        let link = Link::new(Input { row, setup: Setup::by(&self.game.rules) }, Default::default());
        let link = Link { tab: Tab::Lesson, voice: voice.clone(), ..link };
        file(&link, None, &Assets::built_in(), &mut Vec::new())
    }

    /// The lesson as Markdown, with Mermaid diagrams.
    ///
    /// # Errors
    /// If a player's name holds something that Mermaid cannot show.
    pub fn lesson_markdown(&self, voice: &Voice) -> Result<String, Error> {
        lesson_markdown(self, voice)
    }

    /// The DP table as text, Markdown, LaTeX, SVG or JSON.
    ///
    /// # Errors
    /// For any other format, or if the table is too large for this one.
    pub fn table(&self, format: Format, voice: &Voice) -> Result<Rendered, Error> {
        table(self, format, voice)
    }
}

fn lesson_markdown(game: &dyn Game, voice: &Voice) -> Result<String> {
    LessonRequest::default().answer(game, &Words::new(voice))?.text()
}

fn table(game: &dyn Game, format: Format, voice: &Voice) -> Result<Rendered> {
    Rendered::of(&TableRequest::new(format).answer(game, &Words::new(voice))?, voice)
}
