//! Screens as PNG and GIF files.

use std::borrow::Cow;
use std::ops::Range;

use anyhow::Result;

use crate::machine::display::{PIXELS, SIDE};
use crate::palette::COLOURS;

/// A screen, row by row, as indices into [`COLOURS`].
pub type Picture = [u8; PIXELS];

/// In a GIF's frame, the index for a pixel that stays as it was.
const UNCHANGED: u8 = COLOURS.len() as u8;
/// Browsers slow down a GIF whose frames are shorter than this many hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

pub fn png(picture: &Picture, scale: u8) -> Result<Vec<u8>> {
    let pixels = enlarge(picture.chunks(SIDE), scale, |colour| COLOURS[usize::from(colour)]);
    let (mut file, side) = (Vec::new(), SIDE as u32 * u32::from(scale));
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}

fn enlarge<'a, T: Copy>(
    rows: impl Iterator<Item = &'a [u8]>,
    scale: u8,
    paint: impl Fn(u8) -> T,
) -> Vec<T> {
    let (mut pixels, scale) = (Vec::new(), usize::from(scale));
    for row in rows {
        let line = pixels.len()..pixels.len() + row.len() * scale;
        if scale == 1 {
            pixels.extend(row.iter().map(|&colour| paint(colour)));
        } else {
            row.iter().for_each(|&colour| pixels.resize(pixels.len() + scale, paint(colour)));
            (1..scale).for_each(|_| pixels.extend_from_within(line.clone()));
        }
    }
    pixels
}

/// From the first place that is marked to the last. A GIF's frame cannot be empty.
fn extent(marks: &[bool; SIDE]) -> Range<usize> {
    let is_marked = |&mark: &bool| mark;
    marks.iter().position(is_marked).unwrap_or(0)
        ..marks.iter().rposition(is_marked).unwrap_or(0) + 1
}

/// An animation that is encoded as it grows.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    scale: u8,
    /// What the frames written so far leave on show.
    written: Option<Picture>,
    /// The picture whose length is not yet known.
    pending: Option<Picture>,
    /// In sixtieths of a second: when the pending picture appeared, and the present.
    pending_since: u64,
    now: u64,
}

impl Gif {
    pub fn new(scale: u8) -> Result<Self> {
        let side = SIDE as u16 * u16::from(scale);
        let palette = [COLOURS.as_flattened(), &[0; 3]].concat();
        let mut encoder = gif::Encoder::new(Vec::new(), side, side, &palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, scale, written: None, pending: None, pending_since: 0, now: 0 })
    }

    /// Adds one frame of a cart that runs at `frame_rate`.
    pub fn push(&mut self, picture: &Picture, frame_rate: u32) -> Result<()> {
        if self.pending.as_ref() != Some(picture) {
            if self.pending_delay() >= SHORTEST_DELAY {
                self.write_pending()?;
            }
            self.pending = Some(*picture);
        }
        self.now += u64::from(60 / frame_rate);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.write_pending()?;
        Ok(self.encoder.into_inner()?)
    }

    /// Rounding both ends, not the length, keeps a long animation in time.
    fn pending_delay(&self) -> u64 {
        self.now * 100 / 60 - self.pending_since * 100 / 60
    }

    /// Writes the rectangle that has changed.
    fn write_pending(&mut self) -> Result<()> {
        let Some(picture) = self.pending else { return Ok(()) };
        let mut changes = picture;
        for (pixel, &before) in
            changes.iter_mut().zip(self.written.as_ref().unwrap_or(&[UNCHANGED; _]))
        {
            *pixel = if *pixel == before { UNCHANGED } else { *pixel };
        }
        let (mut columns, mut rows) = ([false; SIDE], [false; SIDE]);
        for (row, row_has_changed) in changes.chunks(SIDE).zip(&mut rows) {
            *row_has_changed = *row != [UNCHANGED; SIDE];
            columns.iter_mut().zip(row).for_each(|(mark, &pixel)| *mark |= pixel != UNCHANGED);
        }
        let (columns, rows) = (extent(&columns), extent(&rows));
        let rectangle = rows.clone().map(|y| &changes[y * SIDE..][columns.clone()]);
        let scaled = |length: usize| length as u16 * u16::from(self.scale);
        self.encoder.write_frame(&gif::Frame {
            delay: self.pending_delay().clamp(SHORTEST_DELAY, u16::MAX.into()) as u16,
            transparent: Some(UNCHANGED),
            left: scaled(columns.start),
            top: scaled(rows.start),
            width: scaled(columns.len()),
            height: scaled(rows.len()),
            buffer: Cow::Owned(enlarge(rectangle, self.scale, |colour| colour)),
            ..gif::Frame::default()
        })?;
        (self.written, self.pending_since) = (Some(picture), self.now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gif_keeps_time_and_ends_on_the_last_picture() {
        for frame_rate in [30, 60] {
            let (mut gif, mut picture) = (Gif::new(2).unwrap(), [1; PIXELS]);
            for frame in 0..3 * frame_rate {
                picture[frame as usize * 90] = 24;
                gif.push(&picture, frame_rate).unwrap();
            }
            let file = gif.finish().unwrap();
            let (mut shown, mut length) = (vec![0; 4 * PIXELS], 0);
            for frame in gif::Decoder::new(&file[..]).unwrap() {
                let frame = frame.unwrap();
                assert!(u64::from(frame.delay) >= SHORTEST_DELAY);
                length += frame.delay;
                let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
                for (at, &new) in frame.buffer.iter().enumerate() {
                    if frame.transparent != Some(new) {
                        shown[(top + at / width) * 2 * SIDE + left + at % width] = new;
                    }
                }
            }
            assert_eq!(length, 300);
            let expected = |at| picture[at / (4 * SIDE) * SIDE + at % (2 * SIDE) / 2];
            assert!(shown.into_iter().eq((0..4 * PIXELS).map(expected)));
        }
    }
}
