//! An animated GIF: frames of one size, each shown long enough to read its sentence.
//! A frame holds only what differs from the one before.

use std::num::NonZero;
use std::ops::Range;
use std::thread;

use gif::{Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::fonts::Fonts;
use super::inks::Inks;
use super::paint_with;
use crate::draw::scene::Palette;
use crate::error::{Error, Remark, Result, fail};
use crate::messages::Lang;

/// In hundredths of a second. The last frame stays three times as long.
const DELAY: u16 = 200;

const SCALE: f32 = 1.5;
const PIXEL_LIMIT: u64 = 1_000_000_000;

/// Each holds two frames in memory.
const MOST_THREADS: usize = 4;

pub(crate) fn animate(
    svgs: &[String],
    palette: &Palette,
    scale: Option<f32>,
    lang: Lang,
    notices: &mut Vec<Remark>,
) -> Result<Vec<u8>> {
    let fonts = Fonts::for_text(&svgs.concat(), lang, notices);
    let animator = Animator { svgs, palette, fonts, scale: scale.unwrap_or(SCALE) };
    let (width, height) = animator.size()?;
    let mut frames = animator.all_frames()?;
    if let Some(last) = frames.last_mut() {
        last.delay *= 3;
    }
    let colours = Inks::new(palette).table();
    let mut encoder = Encoder::new(Vec::new(), width, height, &colours).map_err(Error::new)?;
    encoder.set_repeat(Repeat::Infinite).map_err(Error::new)?;
    for frame in &frames {
        encoder.write_lzw_pre_encoded_frame(frame).map_err(Error::new)?;
    }
    encoder.into_inner().map_err(Error::new)
}

struct Animator<'a> {
    svgs: &'a [String],
    palette: &'a Palette,
    fonts: Fonts,
    scale: f32,
}

impl Animator<'_> {
    fn paint(&self, number: usize) -> Result<Pixmap> {
        paint_with(&self.fonts, &self.svgs[number], self.scale)
    }

    fn size(&self) -> Result<(u16, u16)> {
        let first = self.paint(0)?;
        let pixels = first.pixels().len() as u64 * self.svgs.len() as u64;
        let size = u16::try_from(first.width()).ok().zip(u16::try_from(first.height()).ok());
        match size {
            Some(size) if pixels <= PIXEL_LIMIT => Ok(size),
            _ => fail!("gif-too-large"),
        }
    }

    /// Each thread takes a stretch of the run.
    fn all_frames(&self) -> Result<Vec<Frame<'static>>> {
        let count = self.svgs.len();
        let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
        let share = count.div_ceil(threads);
        thread::scope(|scope| {
            let start =
                |first: usize| scope.spawn(move || self.frames(first..count.min(first + share)));
            let stretches: Vec<_> = (0..count).step_by(share).map(start).collect();
            let mut frames = Vec::new();
            for stretch in stretches {
                frames.extend(
                    stretch.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
                );
            }
            Ok(frames)
        })
    }

    fn frames(&self, numbers: Range<usize>) -> Result<Vec<Frame<'static>>> {
        let mut inks = Inks::new(self.palette);
        let mut before = numbers.start.checked_sub(1).map(|last| self.paint(last)).transpose()?;
        let mut frames = Vec::new();
        for number in numbers {
            let now = self.paint(number)?;
            frames.push(difference(before.as_ref(), &now, &mut inks));
            before = Some(now);
        }
        Ok(frames)
    }
}

/// The compressed frame that turns one picture into the next.
fn difference(before: Option<&Pixmap>, now: &Pixmap, inks: &mut Inks) -> Frame<'static> {
    let width = now.width() as usize;
    let (columns, rows) = match before {
        Some(before) => changed_box(before, now),
        None => (0..width, 0..now.height() as usize),
    };
    let mut indices = Vec::with_capacity(columns.len() * rows.len());
    // Long runs compress well, so a colour goes on over pixels that have it already.
    let mut run = None;
    for at in rows.clone().flat_map(|row| row * width + columns.start..row * width + columns.end) {
        let pixel = now.pixels()[at];
        run = match run {
            Some((colour, _)) if colour == pixel => run,
            _ if before.is_some_and(|before| before.pixels()[at] == pixel) => None,
            _ => Some((pixel, inks.index([pixel.red(), pixel.green(), pixel.blue()]))),
        };
        indices.push(run.map_or(Inks::CLEAR, |(_, index)| index));
    }
    let (width, height) = (columns.len() as u16, rows.len() as u16);
    let mut frame = Frame {
        delay: DELAY,
        left: columns.start as u16,
        top: rows.start as u16,
        ..Frame::from_indexed_pixels(width, height, indices, Some(Inks::CLEAR))
    };
    frame.make_lzw_pre_encoded();
    frame
}

/// The columns and the rows in which two pictures differ. It holds at least one pixel.
fn changed_box(before: &Pixmap, now: &Pixmap) -> (Range<usize>, Range<usize>) {
    let width = now.width() as usize;
    let rows = before.data().chunks(4 * width).zip(now.data().chunks(4 * width));
    let changes = rows.enumerate().filter(|(_, (old, new))| old != new).map(|(row, (old, new))| {
        let differs = || old.iter().zip(new).map(|(old, new)| old != new);
        let first = differs().position(|differs| differs).unwrap_or(0);
        let last = differs().rposition(|differs| differs).unwrap_or(0);
        (first / 4..last / 4 + 1, row..row + 1)
    });
    let around = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    changes.reduce(|a, b| (around(a.0, b.0), around(a.1, b.1))).unwrap_or((0..1, 0..1))
}
