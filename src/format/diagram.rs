//! The library's door to the picture formats.

use super::{Drawing, Format};
use crate::error::Error;
use crate::play::Analysis;
use crate::scene::{Labels, Style, Theme};
use crate::tree::{Request, Size, View};
use crate::words::{Voice, Words};

/// A picture of a game. One of over 400 nodes is folded, and says so.
///
/// ```
/// use gametree::{Analysis, Diagram, Game, View};
///
/// let analysis = Analysis::new(Game::new("1,5,233,7".parse()?))?;
/// let svg = Diagram::new(&analysis).view(View::Dag).svg()?;
/// assert!(svg.contains("to go +228"));
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<'a> {
    analysis: &'a Analysis,
    view: View,
    style: Style,
    voice: Voice,
}

impl<'a> Diagram<'a> {
    /// The game tree in English, with compact labels and light colours.
    pub fn new(analysis: &'a Analysis) -> Self {
        Self { analysis, view: View::default(), style: Style::default(), voice: Voice::default() }
    }

    /// Chooses what is drawn.
    pub fn view(self, view: View) -> Self {
        Self { view, ..self }
    }

    /// Chooses how much the labels say.
    pub fn labels(self, labels: Labels) -> Self {
        Self { style: Style { labels, ..self.style }, ..self }
    }

    /// Chooses the colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { style: Style { theme, ..self.style }, ..self }
    }

    /// Chooses the language, names and title.
    pub fn voice(self, voice: Voice) -> Self {
        Self { voice, ..self }
    }

    /// The picture as a Mermaid flowchart.
    ///
    /// # Errors
    /// If a name or the title holds something that Mermaid cannot show.
    pub fn mermaid(&self) -> Result<String, Error> {
        self.draw(Format::Mermaid)
    }

    /// The picture in Graphviz's DOT language.
    ///
    /// # Errors
    /// If the picture is past a limit of size.
    pub fn dot(&self) -> Result<String, Error> {
        self.draw(Format::Dot)
    }

    /// The picture as SVG, with a legend.
    ///
    /// # Errors
    /// If the picture is past a limit of size.
    pub fn svg(&self) -> Result<String, Error> {
        self.draw(Format::Svg)
    }

    fn draw(&self, format: Format) -> Result<String, Error> {
        let words = Words::new(&self.analysis.game, &self.voice);
        let request = Request::new(self.view, Size::PICTURE);
        Drawing::new(self.analysis, &words, &request, self.style, format)?.text()
    }
}
