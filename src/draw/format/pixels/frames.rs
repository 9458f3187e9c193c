//! Paints the frames of an animation, on several threads.

use std::num::NonZero;
use std::ops::Range;
use std::thread;

use super::fonts::Fonts;
use super::paint_with;
use crate::draw::format::Animation;
use crate::draw::format::animation::GifEncoder;
use crate::error::{Remark, Result, fail};
use crate::messages::Lang;

const PIXEL_LIMIT: u64 = 1_000_000_000;

/// The most threads to use. Each holds two frames in memory.
const MOST_THREADS: usize = 4;

pub(crate) fn animate(
    animation: &Animation,
    lang: Lang,
    notices: &mut Vec<Remark>,
) -> Result<Vec<u8>> {
    let painter =
        Painter { animation, fonts: Fonts::for_text(&animation.frames.concat(), lang, notices) };
    let width = painter.width()?;
    let count = animation.frames.len();
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    let share = count.div_ceil(threads);
    let mut whole = GifEncoder::new(animation.theme.palette(), width, animation.delay);
    thread::scope(|scope| {
        let painter = &painter;
        let start = |first: usize| {
            scope.spawn(move || painter.stretch(first..count.min(first + share), width))
        };
        let stretches: Vec<_> = (0..count).step_by(share).map(start).collect();
        for stretch in stretches {
            let stretch =
                stretch.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            whole.frames.extend(stretch.frames);
        }
        whole.finish()
    })
}

struct Painter<'a> {
    animation: &'a Animation,
    fonts: Fonts,
}

impl Painter<'_> {
    fn paint(&self, number: usize) -> Result<Vec<u8>> {
        Ok(paint_with(&self.fonts, &self.animation.frames[number], self.animation.scale)?.take())
    }

    /// The width of every frame in pixels. Fails if the frames are too large.
    fn width(&self) -> Result<u16> {
        let first = paint_with(&self.fonts, &self.animation.frames[0], self.animation.scale)?;
        let pixels = first.pixels().len() as u64 * self.animation.frames.len() as u64;
        match (u16::try_from(first.width()), u16::try_from(first.height())) {
            (Ok(width), Ok(_)) if pixels <= PIXEL_LIMIT => Ok(width),
            _ => fail!("gif-too-large"),
        }
    }

    fn stretch(&self, numbers: Range<usize>, width: u16) -> Result<GifEncoder> {
        let mut stretch =
            GifEncoder::new(self.animation.theme.palette(), width, self.animation.delay);
        stretch.before = numbers.start.checked_sub(1).map(|last| self.paint(last)).transpose()?;
        for number in numbers {
            stretch.add(self.paint(number)?);
        }
        Ok(stretch)
    }
}
