//! The steps of a run as SVG files, all of one size.

use askama::Template;

use super::{Stage, StepTable};
use crate::draw::format::render;
use crate::draw::format::svg::SvgDocument;
use crate::draw::layout::Point;
use crate::draw::scene::Theme;
use crate::draw::scene::measure::Font;
use crate::error::Result;
use crate::named::Named;
use crate::search::steps::{Step, Trace};
use crate::words::Words;

/// The most rows and columns of a table in a frame.
const TABLE_SIDE: usize = 12;

impl Stage<'_> {
    pub fn frames(&self, steps: &[Step]) -> Result<Vec<String>> {
        let Self { game, run, words, style, .. } = self;
        let sentences: Vec<String> =
            steps.iter().map(|step| run.sentence(*game, words, step)).collect();
        let frame = |(step, sentence): (&Step, &String)| {
            self.frame(step, &FrameCaption { words, theme: style.theme, sentence, all: &sentences })
        };
        steps.iter().zip(&sentences).map(frame).collect()
    }

    /// The table's method shows the table, and all others the tree.
    fn frame(&self, step: &Step, caption: &FrameCaption) -> Result<String> {
        if let (Trace::Cells, Some(table)) = (&self.run.trace, self.game.table()) {
            let focus = step.state.position;
            let cells = StepTable::new(table, self.run, step, &self.words, focus, TABLE_SIDE);
            let drawing = cells.into_drawing(table, self.style.theme.palette());
            return caption.over(&drawing, drawing.size);
        }
        let moment = self.moment(step, true);
        let drawing = self.drawing(&moment)?;
        caption.over(&drawing, Point::new(drawing.layout.width, drawing.layout.height))
    }
}

/// A step's sentence, with room for the longest of all.
struct FrameCaption<'a> {
    words: &'a Words<'a>,
    theme: Theme,
    sentence: &'a str,
    all: &'a [String],
}

impl FrameCaption<'_> {
    fn over(&self, drawing: &impl Template, size: Point) -> Result<String> {
        let voice = self.words.voice;
        let wrap = |text: &str| Font::TEXT.wrap(text, size.x.clamp(440, 776));
        let mut lines = wrap(self.sentence);
        lines.resize(
            self.all.iter().map(|sentence| wrap(sentence).len()).max().unwrap_or(0),
            String::new(),
        );
        let about =
            [voice.title.as_deref().unwrap_or(self.sentence), self.sentence].map(str::to_owned);
        let frame = SvgDocument::new(self.theme.palette(), voice.lang.name(), about, drawing, size);
        render(&frame.with_heading(voice.title.as_deref(), &[], &lines))
    }
}
