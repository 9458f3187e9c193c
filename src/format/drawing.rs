//! From a request to a picture that its format can carry. Every refusal comes before any output.

use std::io::{self, Write};

use super::{dot, efg, json, mermaid, svg, text, tikz, to_string};
use crate::count::grouped;
use crate::error::Result;
use crate::named::named_enum;
use crate::play::Analysis;
use crate::scene::{Scene, Style};
use crate::tree::{Request, Size, Tree, View};
use crate::words::Words;

named_enum! {
    pub(crate) enum Format {
        Mermaid = "mermaid",
        Markdown = "markdown",
        Dot = "dot",
        Svg = "svg",
        Png = "png",
        Tikz = "tikz",
        Efg = "efg",
        Json = "json",
        Text = "text",
    }
}

impl Format {
    /// Data is whole unless asked otherwise; pictures are folded to stay legible.
    pub fn is_data(self) -> bool {
        matches!(self, Self::Efg | Self::Json)
    }
}

/// A tree of more nodes than this, which is five numbers, is hard to read.
const EASY_TO_READ: usize = 47;

pub(crate) struct Drawing<'a> {
    words: Words<'a>,
    style: Style,
    format: Format,
    tree: Tree,
    /// The finished file, for the formats that are not streamed.
    file: Vec<u8>,
    pub notices: Vec<String>,
}

impl<'a> Drawing<'a> {
    pub fn new(
        analysis: &Analysis,
        words: &Words<'a>,
        request: &Request,
        style: Style,
        format: Format,
    ) -> Result<Self> {
        let is_mermaid = matches!(format, Format::Mermaid | Format::Markdown);
        if is_mermaid {
            mermaid::check(words.voice, style)?;
        } else if format == Format::Efg {
            efg::check(words.voice, request.view)?;
        }
        let tree = Tree::build(analysis, request)?;
        let mut drawing = Self {
            words: words.clone(),
            style,
            format,
            tree,
            file: Vec::new(),
            notices: Vec::new(),
        };
        if is_mermaid {
            drawing.fit_mermaid(analysis, request.clone())?;
        }
        drawing.advise(request);

        let scene = Scene::new(&drawing.tree, &words.typeset(), style);
        drawing.file = match format {
            Format::Svg => svg::Picture::of(&scene)?.standalone()?.into_bytes(),
            #[cfg(feature = "png")]
            Format::Png => super::png::render(&svg::Picture::of(&scene)?, &mut drawing.notices)?,
            #[cfg(not(feature = "png"))]
            Format::Png => {
                crate::error::refuse!("this build has no `png` feature; use --format svg")
            }
            Format::Tikz => tikz::render(&scene)?.into_bytes(),
            _ => Vec::new(),
        };
        Ok(drawing)
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::new(&self.tree, &self.words, self.style)
    }

    /// Folds further until Mermaid will draw it, unless the whole was asked for.
    fn fit_mermaid(&mut self, analysis: &Analysis, mut request: Request) -> Result<()> {
        while let Some(excess) = mermaid::excess(&self.scene())? {
            let smaller = (self.tree.graph.node_count() * 7 / 8).clamp(1, mermaid::EDGE_LIMIT + 1);
            request.size = match request.size {
                Size::Whole => {
                    self.notices
                        .push(format!("Mermaid will not draw this: {excess}; try --format svg"));
                    return Ok(());
                }
                Size::WholeUpTo(1..) if !self.tree.is_folded() || request.depth.is_some() => {
                    Size::WholeUpTo(0)
                }
                _ => Size::AtMost(smaller),
            };
            self.notices = vec![format!("folded to suit Mermaid: {excess}")];
            self.tree = Tree::build(analysis, &request)?;
        }
        Ok(())
    }

    fn advise(&mut self, request: &Request) {
        let (nodes, all) = (self.tree.graph.node_count(), self.tree.whole_size);
        if self.tree.is_folded() {
            self.notices.push(format!(
                "folded to {} of {all} nodes, with exact values; --from, --depth, --max-nodes and \
                 --full choose what is shown",
                grouped(nodes)
            ));
        } else if nodes > EASY_TO_READ && !self.format.is_data() && request.size == Size::PICTURE {
            let better = match request.view {
                View::Tree | View::AlphaBeta => "--view dag, --view strategy or --depth 3",
                View::Memo | View::Strategy => "--view dag or --depth 4",
                View::Dag => "`gametree table` or --depth 5",
            };
            self.notices.push(format!("{nodes} nodes are hard to read; try {better}"));
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let scene = self.scene();
        match self.format {
            Format::Mermaid => mermaid::write(&scene, out),
            Format::Markdown => mermaid::write_fenced(&scene, out),
            Format::Dot => dot::write(&scene, out),
            Format::Efg => efg::write(&scene, out),
            Format::Json => json::write(&scene, out),
            Format::Text => text::write(&scene, out),
            Format::Svg | Format::Png | Format::Tikz => out.write_all(&self.file),
        }
    }

    /// The file, for any format but PNG.
    pub fn text(&self) -> Result<String> {
        to_string(|out| self.write(out))
    }
}
