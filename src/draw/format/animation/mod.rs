//! Encodes an animated GIF from pictures that resvg or a browser has rendered as RGBA pixels. Each
//! frame stores only what differs from the previous one.

mod colours;

use std::ops::Range;

use gif::{Encoder, Frame, Repeat};

use crate::draw::scene::Palette;
use crate::error::{Error, Result};
use colours::ColourTable;

type Pixel = [u8; 4];

pub(crate) struct GifEncoder {
    colours: ColourTable,
    width: usize,
    /// How long each frame is shown, in hundredths of a second. The last frame stays three times as
    /// long.
    delay: u16,
    /// The picture that the next frame is drawn over.
    pub before: Option<Vec<u8>>,
    pub frames: Vec<Frame<'static>>,
}

impl GifEncoder {
    pub fn new(palette: &Palette, width: u16, delay: u16) -> Self {
        let colours = ColourTable::new(palette);
        Self { colours, width: width.into(), delay, before: None, frames: Vec::new() }
    }

    pub fn add(&mut self, picture: Vec<u8>) {
        let before = self.before.take();
        let frame = self.difference(before.as_deref().map(pixels), pixels(&picture));
        self.frames.push(frame);
        self.before = Some(picture);
    }

    /// Ends the animation, and returns the bytes of the GIF.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        if let Some(last) = self.frames.last_mut() {
            last.delay *= 3;
        }
        let (width, height) = self.frames.first().map_or((1, 1), |all| (all.width, all.height));
        let colours = self.colours.table();
        let mut encoder = Encoder::new(Vec::new(), width, height, &colours).map_err(Error::new)?;
        encoder.set_repeat(Repeat::Infinite).map_err(Error::new)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(Error::new)?;
        }
        encoder.into_inner().map_err(Error::new)
    }

    /// The compressed frame that turns one picture into the next.
    fn difference(&mut self, before: Option<&[Pixel]>, now: &[Pixel]) -> Frame<'static> {
        let width = self.width;
        let (columns, rows) = match before {
            Some(before) => changed_box(before, now, width),
            None => (0..width, 0..now.len() / width),
        };
        let mut indices = Vec::with_capacity(columns.len() * rows.len());
        // Long runs compress well, so a run continues over unchanged pixels of the same colour.
        let mut run = None;
        for at in
            rows.clone().flat_map(|row| row * width + columns.start..row * width + columns.end)
        {
            let pixel @ [red, green, blue, _] = now[at];
            run = match run {
                Some((colour, _)) if colour == pixel => run,
                _ if before.is_some_and(|before| before[at] == pixel) => None,
                _ => Some((pixel, self.colours.index([red, green, blue]))),
            };
            indices.push(run.map_or(ColourTable::CLEAR, |(_, index)| index));
        }
        let (width, height) = (columns.len() as u16, rows.len() as u16);
        let mut frame = Frame {
            delay: self.delay,
            left: columns.start as u16,
            top: rows.start as u16,
            ..Frame::from_indexed_pixels(width, height, indices, Some(ColourTable::CLEAR))
        };
        frame.make_lzw_pre_encoded();
        frame
    }
}

fn pixels(picture: &[u8]) -> &[Pixel] {
    picture.as_chunks().0
}

/// The columns and rows of the bounding box in which two pictures differ. It contains at least one
/// pixel.
fn changed_box(before: &[Pixel], now: &[Pixel], width: usize) -> (Range<usize>, Range<usize>) {
    let rows = before.chunks(width).zip(now.chunks(width));
    let changes = rows.enumerate().filter(|(_, (old, new))| old != new).map(|(row, (old, new))| {
        let differs = || old.iter().zip(new).map(|(old, new)| old != new);
        let first = differs().position(|differs| differs).unwrap_or(0);
        let last = differs().rposition(|differs| differs).unwrap_or(0);
        (first..last + 1, row..row + 1)
    });
    let around = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    changes.reduce(|a, b| (around(a.0, b.0), around(a.1, b.1))).unwrap_or((0..1, 0..1))
}
