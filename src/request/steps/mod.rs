//! A run of a method: its steps in words, as data, or as pictures on one layout.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Response, notice_of_the_unknown};
use crate::count::grouped;
use crate::draw::format::{Animation, Format, Sink, markdown, pixels, to_string};
use crate::draw::layout::Viewport;
use crate::draw::scene::Theme;
use crate::draw::step::{Selection, StepView, frames, json};
use crate::error::{Remark, Result, fail};
use crate::game::Game;
use crate::named::Named;
use crate::search::Convention;
use crate::search::steps::{Cursor, Method, Run, Step, VisibleMoves};
use crate::words::Words;

/// The most steps that are written out, and the most that are drawn.
const STEP_LIMIT: u64 = 100_000;
const FRAME_LIMIT: u64 = 500;

const GIF_SCALE: f32 = 1.5;

/// The default time per GIF frame, in hundredths of a second. It is long enough to read a sentence.
const GIF_DELAY: u16 = 200;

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
    /// The time of a GIF's frame, in hundredths of a second.
    pub delay: Option<u16>,
    /// Whether a picture goes without its sentence and its overview.
    pub is_bare: bool,
}

impl StepsRequest {
    pub const FORMATS: &[Format] = {
        use Format::*;
        &[Text, Markdown, Json, Gif, Svg, Png, Mermaid, Dot]
    };

    pub fn answer<'a>(&self, game: &'a dyn Game, words: &Words<'a>) -> Result<Response<'a>> {
        self.of(game, Rc::new(Run::new(game, self.method, self.convention)?), words)
    }

    /// Answers the request using a run that has already been computed.
    pub fn of<'a>(
        &self,
        game: &'a dyn Game,
        run: Rc<Run>,
        words: &Words<'a>,
    ) -> Result<Response<'a>> {
        let words = game.words(words);
        let mut notices = Vec::from_iter(notice_of_the_unknown(game));
        self.check()?;
        let bytes = match self.format {
            format @ (Format::Text | Format::Markdown | Format::Json) => {
                let numbers = self.numbers(&run, STEP_LIMIT)?;
                let response = Response::streamed(move |out| {
                    let steps = run.steps(game, numbers.clone());
                    match format {
                        Format::Json => json::write(game, &run, &words, steps, out),
                        _ => write_sentences(game, &run, &words, steps, format, out),
                    }
                });
                return Ok(response.noting(notices));
            }
            Format::Gif => pixels::animate(
                &self.animation(game, &run, &words)?,
                words.voice.lang,
                &mut notices,
            )?,
            _ if self.step.is_none() => fail!("step-needed", format = self.format.name()),
            Format::Svg | Format::Png => self.frames(game, &run, &words, &mut notices)?.concat(),
            _ => self.diagram(game, &run, &words)?.into_bytes(),
        };
        Ok(Response::ready(bytes).noting(notices))
    }

    fn check(&self) -> Result<()> {
        let format = self.format;
        if self.delay.is_some() && format != Format::Gif {
            fail!("delay-unfit", format = format.name());
        } else if self.is_bare && matches!(format, Format::Text | Format::Markdown | Format::Json) {
            fail!("not-a-picture", format = format.name());
        }
        format.check_look(self.theme, self.scale)
    }

    pub fn animation(&self, game: &dyn Game, run: &Run, words: &Words) -> Result<Animation> {
        Ok(Animation {
            frames: self.drawings(game, run, words)?,
            theme: self.theme,
            scale: self.scale.unwrap_or(GIF_SCALE),
            delay: self.delay.unwrap_or(GIF_DELAY),
        })
    }

    /// Refuses a run that has too many steps to draw them all.
    pub fn check_length(&self, run: &Run) -> Result<()> {
        self.numbers(run, FRAME_LIMIT).map(drop)
    }

    /// The one step that is wanted, as Mermaid or DOT.
    fn diagram(&self, game: &dyn Game, run: &Run, words: &Words) -> Result<String> {
        let step = run.step(game, *self.numbers(run, 1)?.start());
        let stage = self.step_view(game, run, &step, words).stage()?;
        let mut scene = stage.scene();
        scene.style.is_bare = self.is_bare;
        self.format.check(words.voice, stage.tree.view, scene.style)?;
        let snapshot = stage.labelled_snapshot();
        to_string(|out| self.format.stream(&scene.at(&snapshot), out))
    }

    fn step_view<'a>(
        &'a self,
        game: &'a dyn Game,
        run: &'a Run,
        step: &'a Step,
        words: &'a Words,
    ) -> StepView<'a> {
        let Self { selection, theme, .. } = self;
        StepView {
            game,
            run,
            step,
            words,
            selection,
            viewport: Viewport::SLIDE,
            theme: *theme,
            is_running: true,
        }
    }

    fn numbers(&self, run: &Run, limit: u64) -> Result<RangeInclusive<u64>> {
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
        game: &dyn Game,
        run: &Run,
        words: &Words,
        notices: &mut Vec<Remark>,
    ) -> Result<Vec<Vec<u8>>> {
        self.check()?;
        let file = |svg: String| match self.format {
            Format::Png => pixels::rasterise(&svg, self.scale, words.voice.lang, notices),
            _ => Ok(svg.into_bytes()),
        };
        let files = self.drawings(game, run, words)?.into_iter().map(file).collect();
        notices.dedup();
        files
    }

    fn drawings(&self, game: &dyn Game, run: &Run, words: &Words) -> Result<Vec<String>> {
        let words = &words.typeset();
        let numbers = self.numbers(run, FRAME_LIMIT)?;
        let steps: Vec<Step> = numbers.map(|number| run.step(game, number)).collect();
        let step_views: Vec<_> =
            steps.iter().map(|step| self.step_view(game, run, step, words)).collect();
        frames(&step_views, self.is_bare)
    }
}

/// Writes one line per step.
fn write_sentences(
    game: &dyn Game,
    run: &Run,
    words: &Words,
    mut steps: Cursor,
    format: Format,
    out: &mut Sink,
) -> io::Result<()> {
    let is_markdown = format == Format::Markdown;
    let escaped = |text: &str| if is_markdown { markdown::escape(text) } else { text.to_owned() };
    if let Some(title) = &words.voice.title {
        let marks = if is_markdown { "### " } else { "" };
        writeln!(out, "{marks}{}\n", escaped(title))?;
    }
    let mut gap = "";
    while let Some(step) = steps.advance() {
        let sentence = escaped(&run.sentence(game, words, step, VisibleMoves::All));
        match step.number {
            0 => writeln!(out, "{sentence}")?,
            number => writeln!(out, "{gap}{number}. {sentence}")?,
        }
        gap = if step.number == 0 { "\n" } else { "" };
    }
    Ok(())
}

#[cfg(test)]
mod tests;
