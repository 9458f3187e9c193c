//! The public interface for drawing diagrams.

use super::{Rendered, Solution};
use crate::draw::format::Format;
use crate::draw::layout::Viewport;
use crate::draw::scene::{Labels, Theme};
use crate::error::Error;
use crate::game::{Game, SolvedPlayable, Undescribed};
use crate::request::{PictureRequest, Response};
use crate::row::analysis::Analysis;
use crate::search::{Convention, Cut, SearchOrder};
use crate::tree::{Size, View};
use crate::words::{Voice, Words};

/// A picture of a game. One of over 400 nodes is folded, and says so.
///
/// ```
/// use gametree::{Analysis, Diagram, Game, View};
///
/// let analysis = Analysis::new(Game::new("1,5,233,7".parse()?))?;
/// let svg = Diagram::new(&analysis).view(View::Dag).svg()?;
/// assert!(svg.contains("lead +228"));
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<'a> {
    game: Drawn<'a>,
    picture: PictureRequest,
    voice: Voice,
}

/// The game that a diagram draws. Unlike `&dyn Game`, it can be sent to another thread.
#[derive(Clone, Copy, Debug)]
enum Drawn<'a> {
    Row(&'a Analysis),
    Playable(&'a SolvedPlayable<Undescribed>),
}

impl<'a> Diagram<'a> {
    /// A diagram of the game tree, in English, with compact labels and the light theme.
    pub fn new(analysis: &'a Analysis) -> Self {
        Self::from(Drawn::Row(analysis))
    }

    /// A diagram of the tree of your own game, with the same defaults as [`Diagram::new`].
    pub fn of<Position>(solution: &'a Solution<Position>) -> Self {
        Self::from(Drawn::Playable(&solution.game))
    }

    fn from(game: Drawn<'a>) -> Self {
        Self { game, picture: PictureRequest::new(Format::Mermaid), voice: Voice::default() }
    }

    /// Chooses what is drawn.
    pub fn view(mut self, view: View) -> Self {
        self.picture.view = view;
        self
    }

    /// Chooses the style of the labels.
    pub fn labels(mut self, labels: Labels) -> Self {
        self.picture.labels = Some(labels);
        self
    }

    /// Chooses the colours.
    pub fn theme(mut self, theme: Theme) -> Self {
        self.picture.style.theme = theme;
        self
    }

    /// Starts after the moves that have these names, such as `L` and `R`.
    pub fn after(mut self, moves: &[&str]) -> Self {
        self.picture.from = moves.iter().map(|&name| name.to_owned()).collect();
        self
    }

    /// Folds (hides) the nodes that are more than `depth` moves below the root.
    pub fn depth(mut self, depth: usize) -> Self {
        self.picture.depth = Some(depth);
        self
    }

    /// Folds to at most this many nodes. A large number leaves the tree whole.
    pub fn max_nodes(mut self, nodes: usize) -> Self {
        self.picture.size = Some(Size::AtMost(nodes));
        self
    }

    /// Folds until the picture fits this many pixels.
    pub fn fit(mut self, width: u16, height: u16) -> Self {
        self.picture.fit = Some(Viewport::new(width, height));
        self
    }

    /// Chooses when alpha-beta prunes, and the order in which it tries moves.
    pub fn search(mut self, cut: Cut, order: SearchOrder) -> Self {
        self.picture.convention = Convention { cut, order };
        self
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
        self.answer(Format::Mermaid)?.text()
    }

    /// The picture in Graphviz's DOT language.
    ///
    /// # Errors
    /// If the picture is past a limit of size.
    pub fn dot(&self) -> Result<String, Error> {
        self.answer(Format::Dot)?.text()
    }

    /// The picture as SVG, with a legend.
    ///
    /// # Errors
    /// If the picture is past a limit of size.
    pub fn svg(&self) -> Result<String, Error> {
        self.answer(Format::Svg)?.text()
    }

    /// The picture in any format that `gametree tree` writes, with its notices.
    ///
    /// # Errors
    /// If the format cannot carry the picture, a name or the title.
    pub fn render(&self, format: Format) -> Result<Rendered, Error> {
        Rendered::of(&self.answer(format)?, &self.voice)
    }

    fn answer(&self, format: Format) -> Result<Response<'_>, Error> {
        let game: &dyn Game = match self.game {
            Drawn::Row(analysis) => analysis,
            Drawn::Playable(game) => game,
        };
        PictureRequest { format, ..self.picture.clone() }.answer(game, &Words::new(&self.voice))
    }
}
