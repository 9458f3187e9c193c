//! `gametree tree`

use clap::Args;

use crate::cli::args::{GameArgs, VoiceArgs, choice};
use crate::cli::failure::Outcome;
use crate::cli::marker::{fenced, inline_svg};
use crate::cli::output::Output;
use crate::cli::{notify, progress};
use crate::error::refuse;
use crate::format::{Drawing, Format};
use crate::game::MoveName;
use crate::named::Named;
use crate::scene::{Direction, Highlight, Labels, Style, Theme};
use crate::tree::{Request, Size, View};
use crate::words::Words;

const EXAMPLES: &str = "\
Examples:
  gametree tree 1,5,2
  gametree tree 1,5,233,7 -o tree.svg
  gametree tree 1,5,233,7 --view dag --format dot
  gametree tree 3,9,1,2,7,5,8,4,6 --from L,R --depth 2";

const EXTENSIONS: [(&str, Format); 12] = [
    ("mmd", Format::Mermaid),
    ("mermaid", Format::Mermaid),
    ("md", Format::Markdown),
    ("dot", Format::Dot),
    ("gv", Format::Dot),
    ("svg", Format::Svg),
    ("png", Format::Png),
    ("tex", Format::Tikz),
    ("tikz", Format::Tikz),
    ("efg", Format::Efg),
    ("json", Format::Json),
    ("txt", Format::Text),
];

/// Draw the game tree, or another view of the game
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Tree {
    #[command(flatten)]
    pub game: GameArgs,

    /// The file format [default: mermaid]
    #[arg(long, value_parser = choice::<Format>())]
    format: Option<Format>,

    /// What to draw
    #[arg(long, default_value = "tree", value_parser = choice::<View>())]
    view: View,

    /// How much the labels say
    #[arg(long, default_value = "compact", value_parser = choice::<Labels>())]
    labels: Labels,

    /// Which lines of play stand out [default: both; in the memo view, none]
    #[arg(long, value_parser = choice::<Highlight>())]
    highlight: Option<Highlight>,

    /// Which way the picture grows
    #[arg(long, default_value = "auto", value_parser = choice::<Direction>())]
    direction: Direction,

    /// The colours
    #[arg(long, default_value = "light", value_parser = choice::<Theme>())]
    theme: Theme,

    /// In Markdown, list the legend under the diagram; other pictures but Mermaid always have it
    #[arg(long)]
    legend: bool,

    /// Start after these moves, such as L,R or L2,R1
    #[arg(long, value_name = "MOVES", value_delimiter = ',', value_parser = MoveName::parse)]
    from: Vec<MoveName>,

    /// Fold below this many moves
    #[arg(long, value_name = "N")]
    depth: Option<usize>,

    /// Fold to at most this many nodes
    #[arg(long, value_name = "N")]
    max_nodes: Option<usize>,

    /// Do not fold to keep the picture readable
    #[arg(long, conflicts_with = "max_nodes")]
    full: bool,

    #[command(flatten)]
    voice: VoiceArgs,

    #[command(flatten)]
    pub output: Output,
}

impl Tree {
    pub fn run(self) -> Outcome {
        self.output.spare(self.game.row.path())?;
        let format = match self.format {
            Some(format) => format,
            None => self.output.format(&EXTENSIONS)?.unwrap_or(Format::Mermaid),
        };
        if format == Format::Mermaid && self.legend {
            refuse!("Mermaid has no place for a legend; add --format markdown to get it as a list");
        } else if format == Format::Png && self.output.is_terminal() {
            refuse!("a terminal cannot show a PNG; write it to a file with -o tree.png");
        }
        self.draw(format, |drawing| self.output.write(|out| drawing.write(out)))
    }

    pub fn for_notes(&self) -> Outcome<String> {
        let format = match self.format {
            None | Some(Format::Mermaid) => Format::Markdown,
            Some(Format::Png) => refuse!("a note cannot hold a PNG; use --format svg"),
            Some(format) => format,
        };
        let text = self.draw(format, |drawing| Ok(drawing.text()?))?;
        Ok(match format {
            Format::Markdown => text,
            Format::Svg => inline_svg(&text),
            Format::Tikz => fenced("latex", &text),
            _ => fenced(format.name(), &text),
        })
    }

    fn draw<T>(&self, format: Format, deliver: impl FnOnce(&Drawing) -> Outcome<T>) -> Outcome<T> {
        let size = match self.max_nodes {
            Some(nodes) => Size::AtMost(nodes),
            None if self.full || format.is_data() => Size::Whole,
            None => Size::PICTURE,
        };
        let request = Request { view: self.view, from: self.from.clone(), depth: self.depth, size };
        let &Self { labels, highlight, direction, theme, legend: legend_list, .. } = self;
        let style = Style { labels, highlight, direction, theme, legend_list, ..Style::default() };

        let (voice, analysis) = (self.voice.voice()?, self.game.analysis()?);
        let words = Words::new(&analysis.game, &voice);
        let drawing = progress::busy("building the tree", || {
            Drawing::new(&analysis, &words, &request, style, format)
        })?;
        notify(
            &drawing
                .notices
                .iter()
                .map(|message| crate::error::remark!("as-worded", message = message))
                .collect::<Vec<_>>(),
        );
        deliver(&drawing)
    }
}
