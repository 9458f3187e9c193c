//! A run of a method: its steps in words, as data, or as pictures on one layout.

use askama::Template;
use serde::Serialize;
use serde_json::Number;

use super::Answer;
use crate::count::grouped;
use crate::draw::format::svg::Frame;
use crate::draw::format::{Format, json, markdown, render, to_string};
use crate::draw::layout::Point;
use crate::draw::scene::measure::Font;
use crate::draw::scene::{Moment, Theme};
use crate::draw::step::{Cells, Selection, Stage};
use crate::error::{Remark, Result, fail};
use crate::game::{PositionFacts, Shown, TableCell};
use crate::named::Named;
use crate::search::Convention;
use crate::search::code::Language;
use crate::search::steps::{Method, Run, Step, Trace};
use crate::words::Words;

/// The most steps that are written out, and the most that are drawn.
const STEP_LIMIT: u64 = 100_000;
const FRAME_LIMIT: u64 = 500;

/// The most rows and columns of a table in a frame.
const TABLE_SIDE: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct Steps {
    pub format: Format,
    pub method: Method,
    pub convention: Convention,
    /// The only step that is wanted.
    pub step: Option<u64>,
    pub selection: Selection,
    pub theme: Theme,
    pub scale: Option<f32>,
}

#[derive(Serialize)]
struct JsonStep {
    step: u64,
    event: &'static str,
    moves: Vec<String>,
    #[serde(flatten)]
    position: PositionFacts,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<[Option<Number>; 2]>,
    reads: Vec<[usize; 2]>,
    line: Option<String>,
    calls: Option<u64>,
    leaves: Option<u64>,
    hits: Option<u64>,
    sentence: String,
}

impl Steps {
    pub const FORMATS: &[Format] = {
        use Format::*;
        &[Text, Markdown, Json, Gif, Svg, Png, Mermaid, Dot]
    };

    pub fn answer<'a>(&self, game: &dyn Shown, words: &Words) -> Result<Answer<'a>> {
        self.of(game, &Run::new(game, self.method, self.convention)?, words)
    }

    /// The same, for a run that is at hand.
    pub fn of<'a>(&self, game: &dyn Shown, run: &Run, words: &Words) -> Result<Answer<'a>> {
        let (words, mut notices) = (&words.playing_for(game.properties().stakes), Vec::new());
        self.format.check_look(self.theme, self.scale)?;
        let steps = || {
            Ok::<_, crate::Error>(
                self.numbers(run, STEP_LIMIT)?.map(|number| run.step(game, number)),
            )
        };
        let bytes = match self.format {
            Format::Text | Format::Markdown => {
                let is_markdown = self.format == Format::Markdown;
                let text =
                    |text: &str| if is_markdown { markdown::escape(text) } else { text.to_owned() };
                let line = |step: Step| match (step.number, text(&run.sentence(game, words, &step)))
                {
                    (0, sentence) => format!("{sentence}\n\n"),
                    (number, sentence) => format!("{number}. {sentence}\n"),
                };
                let title = words.voice.title.iter().map(|title| {
                    format!("{}{}\n\n", if is_markdown { "### " } else { "" }, text(title))
                });
                let all: String = title.chain(steps()?.map(line)).collect();
                format!("{}\n", all.trim_end()).into_bytes()
            }
            Format::Json => {
                let steps = steps()?.map(|step| facts(game, run, words, &step));
                let (method, list) =
                    (run.method.name(), to_string(|out| json::write_list(steps, out))?);
                format!("{{\"method\":\"{method}\",\"last\":{},\"steps\":{list}}}\n", run.last)
                    .into_bytes()
            }
            Format::Gif => crate::draw::format::animate(
                &self.drawings(game, run, words)?,
                self.scale,
                words.voice.lang,
                &mut notices,
            )?,
            _ if self.step.is_none() => fail!("step-needed", format = self.format.name()),
            Format::Svg | Format::Png => self.frames(game, run, words, &mut notices)?.concat(),
            format => {
                let stage = Stage::new(game, run, words, &self.selection, self.theme);
                format.check(words.voice, stage.tree.view, stage.scene().style, &mut notices)?;
                let step = run.step(game, *self.numbers(run, 1)?.start());
                let moment = Moment {
                    notes: vec![run.sentence(game, words, &step)],
                    ..stage.moment(&step, true)
                };
                to_string(|out| format.stream(&stage.scene().at(&moment), out))?.into_bytes()
            }
        };
        Ok(Answer::ready(bytes).noting(notices))
    }

    fn numbers(&self, run: &Run, limit: u64) -> Result<std::ops::RangeInclusive<u64>> {
        match self.step {
            Some(step) if step > run.last => fail!("step-range", last = grouped(run.last)),
            Some(step) => Ok(step..=step),
            None if run.last > limit => {
                fail!("too-many-steps", steps = grouped(run.last), limit = grouped(limit))
            }
            None => Ok(0..=run.last),
        }
    }

    /// A file for each step, as SVG or PNG.
    pub fn frames(
        &self,
        game: &dyn Shown,
        run: &Run,
        words: &Words,
        notices: &mut Vec<Remark>,
    ) -> Result<Vec<Vec<u8>>> {
        self.format.check_look(self.theme, self.scale)?;
        let file = |svg: String| match self.format {
            Format::Png => {
                crate::draw::format::rasterise(&svg, self.scale, words.voice.lang, notices)
            }
            _ => Ok(svg.into_bytes()),
        };
        let files = self.drawings(game, run, words)?.into_iter().map(file).collect();
        notices.dedup();
        files
    }

    /// The steps as SVG, all of one size.
    fn drawings(&self, game: &dyn Shown, run: &Run, words: &Words) -> Result<Vec<String>> {
        let words = &words.typeset();
        let steps: Vec<Step> =
            self.numbers(run, FRAME_LIMIT)?.map(|number| run.step(game, number)).collect();
        let sentences: Vec<String> =
            steps.iter().map(|step| run.sentence(game, words, step)).collect();
        let (stage, palette) =
            (Stage::new(game, run, words, &self.selection, self.theme), self.theme.palette());
        let draw = |(step, sentence): (&Step, &String)| {
            let caption = Caption { words, theme: self.theme, sentence, all: &sentences };
            if let (Trace::Cells, Some(table)) = (&run.trace, game.table()) {
                let cells =
                    Cells::new(table, run, step, words, step.state.position, TABLE_SIDE, palette);
                return caption.over(&cells, cells.size());
            }
            let moment = stage.moment(step, true);
            let picture = stage.picture(&moment)?;
            caption.over(&picture, Point::new(picture.layout.width, picture.layout.height))
        };
        steps.iter().zip(&sentences).map(draw).collect()
    }
}

/// A step's sentence, with room for the longest of all.
struct Caption<'a> {
    words: &'a Words<'a>,
    theme: Theme,
    sentence: &'a str,
    all: &'a [String],
}

impl Caption<'_> {
    fn over(&self, drawing: &impl Template, size: Point) -> Result<String> {
        let (voice, wrap) =
            (self.words.voice, |text: &str| Font::TEXT.wrap(text, size.x.clamp(440, 776)));
        let mut lines = wrap(self.sentence);
        lines.resize(
            self.all.iter().map(|sentence| wrap(sentence).len()).max().unwrap_or(0),
            String::new(),
        );
        let about =
            [voice.title.as_deref().unwrap_or(self.sentence), self.sentence].map(str::to_owned);
        let frame = Frame::new(self.theme.palette(), voice.lang.name(), about, drawing, size);
        render(&frame.with_heading(voice.title.as_deref(), &[], &lines))
    }
}

fn facts(game: &dyn Shown, run: &Run, words: &Words, step: &Step) -> JsonStep {
    let stakes = words.stakes;
    let frame = step.frames.last().filter(|_| run.method == Method::AlphaBeta);
    let window = frame.map(|frame| [frame.call.window.alpha, frame.call.window.beta]);
    let reads = game.table().map(|table| run.reads(table, step)).unwrap_or_default();
    let line = run.tag(game, step).and_then(|tag| {
        run.listing(game, Language::Python).into_iter().find(|line| line.tag == Some(tag))
    });
    JsonStep {
        step: step.number,
        event: step.event.name(),
        moves: game.follow(&step.path).iter().map(|ply| game.move_name(words, ply)).collect(),
        position: game.facts(step.state.position),
        value: run.value(game, step).map(|value| json::number(stakes, value)),
        window: window.map(|window| window.map(|limit| json::limit(stakes, limit))),
        reads: reads.into_iter().map(TableCell::indices).map(|(i, j)| [i, j + 1]).collect(),
        line: line.map(|line| line.text().trim().to_owned()),
        calls: step.work.calls().exact(),
        leaves: step.work.leaves.exact(),
        hits: step.work.hits.exact(),
        sentence: run.sentence(game, words, step),
    }
}
