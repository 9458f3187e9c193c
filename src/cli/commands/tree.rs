//! `gametree tree`

use clap::Args;

use crate::cli::args::{GameArgs, SearchArgs, VoiceArgs, choice, one_of};
use crate::cli::job::Job;
use crate::cli::notes::Host;
use crate::cli::output::Output;
use crate::draw::format::Format;
use crate::draw::layout::Viewport;
use crate::draw::scene::{Direction, Highlight, Labels, Style, Theme};
use crate::error::{Result, refuse};
use crate::request::{PictureRequest, Request};
use crate::tree::{Size, View};

const EXAMPLES: &str = "\
Examples:
  gametree tree 1,5,2
  gametree tree 1,5,233,7 -o tree.svg
  gametree tree 1,5,233,7 --view dag --format dot
  gametree tree 3,9,1,2,7,5,8,4,6 --from L,R --depth 2
  gametree tree '[[3,12,8],[2,4,6],[14,5,2]]' --game leaves --view alphabeta -o pruned.svg";

const APPEARANCE: &str = "Appearance";
const LARGE_TREES: &str = "Large trees";

/// Draw the game tree, or another view of the game
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct TreeCommand {
    /// The file format [default: mermaid]
    #[arg(long, value_parser = one_of(PictureRequest::FORMATS))]
    format: Option<Format>,

    /// What to draw: the game tree, the graph of positions, the calls of memoization, alpha-beta pruning, or an optimal strategy
    #[arg(long, default_value = "tree", value_parser = choice::<View>())]
    view: View,

    /// The style of the labels [default: compact; for leaves, minimal]
    #[arg(long, value_parser = choice::<Labels>(), help_heading = APPEARANCE)]
    labels: Option<Labels>,

    /// Which games to highlight: best play, greedy play or both [default: both; in the memo view, none]
    #[arg(long, value_parser = choice::<Highlight>(), help_heading = APPEARANCE)]
    highlight: Option<Highlight>,

    /// The direction in which the tree grows
    #[arg(long, default_value = "auto", value_parser = choice::<Direction>(), help_heading = APPEARANCE)]
    direction: Direction,

    /// The colours; plain gives Mermaid or DOT without styles, for editing by hand
    #[arg(long, default_value = "light", value_parser = choice::<Theme>(), help_heading = APPEARANCE)]
    theme: Theme,

    /// The scale factor of a PNG [default: 2]
    #[arg(long, value_name = "N", value_parser = scale, help_heading = APPEARANCE)]
    scale: Option<f32>,

    /// In Markdown, add the legend under the Mermaid diagram
    #[arg(long, help_heading = APPEARANCE)]
    legend: bool,

    /// Draw only the picture, without title, legend or notes, for example for a slide
    #[arg(long, conflicts_with_all = ["legend", "title"], help_heading = APPEARANCE)]
    bare: bool,

    /// Show numbers only at the leaves and highlight nothing, for example for an exam
    #[arg(long, conflicts_with = "highlight", help_heading = APPEARANCE)]
    blank: bool,

    /// Start after these moves, such as L,R or L2,R1
    #[arg(long, value_name = "MOVES", value_delimiter = ',', help_heading = LARGE_TREES)]
    from: Vec<String>,

    /// Fold (hide) the nodes below this depth
    #[arg(long, value_name = "N", help_heading = LARGE_TREES)]
    depth: Option<usize>,

    /// Fold to at most this many nodes
    #[arg(long, value_name = "N", help_heading = LARGE_TREES)]
    max_nodes: Option<usize>,

    /// Draw every node, even if the picture becomes hard to read
    #[arg(long, conflicts_with = "max_nodes", help_heading = LARGE_TREES)]
    full: bool,

    /// Fold until the picture fits this many pixels, such as 800x600
    #[arg(long, value_name = "WxH", value_parser = viewport, conflicts_with = "full", help_heading = LARGE_TREES)]
    fit: Option<Viewport>,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    game: GameArgs,
}

fn viewport(text: &str) -> Result<Viewport, &'static str> {
    let pixels = |text: &str| text.trim().parse::<u16>().ok().filter(|&pixels| pixels > 0);
    let sides = text.split_once(['x', 'X', '×']);
    let viewport = sides.and_then(|(width, height)| {
        Some(Viewport { width: pixels(width)?, height: pixels(height)? })
    });
    viewport.ok_or("write a width and a height from 1 to 65535, such as 800x600")
}

pub(super) fn scale(text: &str) -> Result<f32, &'static str> {
    let scale = text.parse().ok().filter(|scale| (0.25..=16.0).contains(scale));
    scale.ok_or("write a number from 0.25 to 16, such as 2")
}

impl TreeCommand {
    /// `host` is where the picture goes, if this call comes from a note's marker.
    pub fn job(&self, host: Option<Host>) -> Result<Job<'_>> {
        let format = self.format(host)?;
        let needs = (self.view != View::AlphaBeta).then_some("--view alphabeta");
        let request = Request::Picture(PictureRequest {
            format,
            view: self.view,
            from: self.from.clone(),
            depth: self.depth,
            size: self.max_nodes.map(Size::AtMost).or(self.full.then_some(Size::Whole)),
            fit: self.fit,
            convention: self.search.convention(&self.game.setup(), needs)?,
            labels: self.labels,
            style: self.style(),
        });
        Ok(Job { game: &self.game, voice: &self.voice, output: &self.output, request })
    }

    fn format(&self, host: Option<Host>) -> Result<Format> {
        let format = match (host, self.format) {
            (Some(Host::Book), None) if self.theme != Theme::Plain => Format::Svg,
            (Some(_), None | Some(Format::Mermaid)) => Format::Markdown,
            _ => self.output.format(self.format, PictureRequest::FORMATS)?,
        };
        if format == Format::Mermaid && self.legend {
            refuse!(
                "a Mermaid diagram cannot contain a legend; add --format markdown to get it as a list"
            );
        }
        Ok(format)
    }

    fn style(&self) -> Style {
        Style {
            highlight: self.highlight,
            direction: self.direction,
            theme: self.theme,
            legend_list: self.legend,
            scale: self.scale,
            is_bare: self.bare,
            is_blank: self.blank,
            ..Style::default()
        }
    }
}
