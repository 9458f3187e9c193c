//! A run of a method: its steps in words, as data, or as pictures on one layout.

use super::Response;
use crate::count::grouped;
use crate::draw::format::{Format, markdown, pixels, to_string};
use crate::draw::scene::{Moment, Theme};
use crate::draw::step::{Selection, Stage, json};
use crate::error::{Remark, Result, fail};
use crate::game::Shown;
use crate::named::Named;
use crate::search::Convention;
use crate::search::steps::{Method, Run, Step};
use crate::words::Words;

/// The most steps that are written out, and the most that are drawn.
const STEP_LIMIT: u64 = 100_000;
const FRAME_LIMIT: u64 = 500;

#[derive(Clone, Debug)]
pub(crate) struct StepsRequest {
    pub format: Format,
    pub method: Method,
    pub convention: Convention,
    /// The only step that is wanted.
    pub step: Option<u64>,
    pub selection: Selection,
    pub theme: Theme,
    pub scale: Option<f32>,
}

impl StepsRequest {
    pub const FORMATS: &[Format] = {
        use Format::*;
        &[Text, Markdown, Json, Gif, Svg, Png, Mermaid, Dot]
    };

    pub fn answer<'a>(&self, game: &dyn Shown, words: &Words) -> Result<Response<'a>> {
        self.of(game, &Run::new(game, self.method, self.convention)?, words)
    }

    /// The same, for a run that is at hand.
    pub fn of<'a>(&self, game: &dyn Shown, run: &Run, words: &Words) -> Result<Response<'a>> {
        let words = &words.playing_for(game.properties().stakes);
        let mut notices = Vec::new();
        self.format.check_look(self.theme, self.scale)?;
        let bytes = match self.format {
            Format::Text | Format::Markdown => self.in_words(game, run, words)?.into_bytes(),
            Format::Json => {
                let steps = self.steps(game, run, STEP_LIMIT)?;
                to_string(|out| json::write(game, run, words, steps, out))?.into_bytes()
            }
            Format::Gif => {
                let frames = self.drawings(game, run, words)?;
                pixels::animate(&frames, self.scale, words.voice.lang, &mut notices)?
            }
            _ if self.step.is_none() => fail!("step-needed", format = self.format.name()),
            Format::Svg | Format::Png => self.frames(game, run, words, &mut notices)?.concat(),
            _ => self.diagram(game, run, words, &mut notices)?.into_bytes(),
        };
        Ok(Response::ready(bytes).noting(notices))
    }

    /// A line for each step.
    fn in_words(&self, game: &dyn Shown, run: &Run, words: &Words) -> Result<String> {
        let is_markdown = self.format == Format::Markdown;
        let escaped =
            |text: &str| if is_markdown { markdown::escape(text) } else { text.to_owned() };
        let mut text = String::new();
        if let Some(title) = &words.voice.title {
            let marks = if is_markdown { "### " } else { "" };
            text += &format!("{marks}{}\n\n", escaped(title));
        }
        for step in self.steps(game, run, STEP_LIMIT)? {
            let sentence = escaped(&run.sentence(game, words, &step));
            text += &match step.number {
                0 => format!("{sentence}\n\n"),
                number => format!("{number}. {sentence}\n"),
            };
        }
        Ok(format!("{}\n", text.trim_end()))
    }

    /// The one step that is wanted, as Mermaid or DOT.
    fn diagram(
        &self,
        game: &dyn Shown,
        run: &Run,
        words: &Words,
        notices: &mut Vec<Remark>,
    ) -> Result<String> {
        let stage = Stage::new(game, run, words, &self.selection, self.theme);
        self.format.check(words.voice, stage.tree.view, stage.scene().style, notices)?;
        let step = run.step(game, *self.numbers(run, 1)?.start());
        let notes = vec![run.sentence(game, words, &step)];
        let moment = Moment { notes, ..stage.moment(&step, true) };
        to_string(|out| self.format.stream(&stage.scene().at(&moment), out))
    }

    fn steps(&self, game: &dyn Shown, run: &Run, limit: u64) -> Result<impl Iterator<Item = Step>> {
        Ok(self.numbers(run, limit)?.map(|number| run.step(game, number)))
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
            Format::Png => pixels::rasterise(&svg, self.scale, words.voice.lang, notices),
            _ => Ok(svg.into_bytes()),
        };
        let files = self.drawings(game, run, words)?.into_iter().map(file).collect();
        notices.dedup();
        files
    }

    fn drawings(&self, game: &dyn Shown, run: &Run, words: &Words) -> Result<Vec<String>> {
        let steps: Vec<Step> = self.steps(game, run, FRAME_LIMIT)?.collect();
        Stage::new(game, run, &words.typeset(), &self.selection, self.theme).frames(&steps)
    }
}
