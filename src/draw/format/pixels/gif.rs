//! An animated GIF: frames of one size, each shown long enough to read its sentence.

use super::paint;
use crate::error::{Error, Remark, Result, fail};
use crate::messages::Lang;

/// In hundredths of a second. The last frame stays three times as long.
const DELAY: u16 = 200;

const SCALE: f32 = 1.5;
const PIXEL_LIMIT: u64 = 400_000_000;

pub(crate) fn animate(
    frames: &[String],
    scale: Option<f32>,
    lang: Lang,
    notices: &mut Vec<Remark>,
) -> Result<Vec<u8>> {
    let mut encoder = None;
    for (i, svg) in frames.iter().enumerate() {
        let mut pixels = paint(svg, scale.unwrap_or(SCALE), lang, notices)?;
        let all_pixels =
            u64::from(pixels.width()) * u64::from(pixels.height()) * frames.len() as u64;
        let size = u16::try_from(pixels.width()).ok().zip(u16::try_from(pixels.height()).ok());
        let Some((width, height)) = size.filter(|_| all_pixels <= PIXEL_LIMIT) else {
            fail!("gif-too-large");
        };
        let encoder = match &mut encoder {
            Some(encoder) => encoder,
            None => {
                let mut new =
                    gif::Encoder::new(Vec::new(), width, height, &[]).map_err(Error::new)?;
                new.set_repeat(gif::Repeat::Infinite).map_err(Error::new)?;
                encoder.insert(new)
            }
        };
        let delay = if i + 1 == frames.len() { 3 * DELAY } else { DELAY };
        let frame = gif::Frame {
            delay,
            ..gif::Frame::from_rgba_speed(width, height, pixels.data_mut(), 20)
        };
        encoder.write_frame(&frame).map_err(Error::new)?;
    }
    notices.dedup();
    encoder.map_or(Ok(Vec::new()), |encoder| encoder.into_inner().map_err(Error::new))
}
