//! The only code that writes pixels: by the row, by the block, or at scattered points.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64, u16x32, u64x8};

use super::ink::{Ink, Paint, ones};
use super::layout::{BLOCK_SIDE, ROW_BYTES, Window, load_block, pixel_address, store_block};
use super::layout::{FEWEST, pixel_at, row_address};
use super::ramp::Ramp;
use super::{Point, Rect};
use crate::machine::memory::{BLOCK, Memory, SIZE};
use crate::machine::registers::{CAMERA, CLIP};

type Row = [u8; ROW_BYTES];

/// A word from each of eight rows.
pub type Block<S> = u64x8<S>;

/// How many points are plotted at once.
pub const LANES: i32 = 32;

/// So few points are quicker to handle one by one.
const FEW: usize = 8;

/// Up to [`LANES`] places on or near the screen.
#[derive(Clone, Copy)]
pub struct Points<S: Simd> {
    pub x: u8x32<S>,
    pub y: u8x32<S>,
    pub count: usize,
    /// Whether they go from left to right along one row.
    pub in_row: bool,
}

/// The screen during one drawing call. Its coordinates already allow for the camera.
pub struct Canvas<'a> {
    pub bytes: &'a mut [u8; SIZE],
    pub start: usize,
    /// Never reaches beyond the screen.
    pub clip: Rect,
    /// What to add to a cart's coordinates.
    pub origin: Point,
}

impl<'a> Canvas<'a> {
    #[inline(always)]
    pub fn new(memory: &'a mut Memory) -> Self {
        let (x, y) = memory.point(CAMERA);
        let (start, clip) = (memory.screen_start(), clip_register(memory).intersect(Rect::FULL));
        Self { bytes: &mut memory.bytes, start, clip, origin: (-x, -y) }
    }

    #[inline(always)]
    pub fn locate(&self, (x, y): Point) -> Point {
        (x + self.origin.0, y + self.origin.1)
    }

    /// The pixel must be on the screen.
    #[inline(always)]
    pub fn pixel(&self, point: Point) -> u8 {
        pixel_at(self.bytes, self.start, point)
    }

    /// The pixel must be on the screen.
    #[inline(always)]
    pub fn plot(&mut self, (x, y): Point, ink: &Ink) {
        let byte = &mut self.bytes[pixel_address(self.start, (x, y))];
        *byte = ink.pixel((x, y)).over(*byte);
    }

    /// Plots those of the points that are inside the clipping rectangle.
    #[inline(always)]
    pub fn scatter<S: Simd>(&mut self, points: Points<S>, paint: Paint<u8x32<S>>) {
        let (Points { x, y, count, in_row }, clip) = (points, self.clip);
        let inside = (x - clip.left as u8).simd_lt(clip.width().max(0) as u8)
            & (y - clip.top as u8).simd_lt(clip.height().max(0) as u8)
            & Ramp::counting(x.simd, 0).simd_lt(count as u8);
        let nibbles = ones::<S, u8x32<S>>((x & 1).simd_eq(1)) ^ 0x0f;
        let mask = paint.mask & nibbles & ones::<S, u8x32<S>>(inside);
        if in_row
            && count > FEW
            && let Some(bytes) = self.bytes[pixel_address(self.start, (x[0].into(), y[0].into()))..]
                .first_chunk_mut()
        {
            return blend_run(bytes, x[0] % 2, Paint { mask, ..paint });
        }
        let (keep, set) = ((!mask).to_array(), (paint.colors & mask).to_array());
        let (low, high) = (x + x).interleave(y);
        let offsets: u16x32<S> = low.combine(high).bitcast();
        let addresses = (((offsets >> 2) & (BLOCK as u16 - 1)) + self.start as u16).to_array();
        let mut plot = |lanes: Range<usize>| {
            for lane in lanes {
                let byte = &mut self.bytes[usize::from(addresses[lane])];
                *byte = *byte & keep[lane] | set[lane];
            }
        };
        // A few at a time, which the compiler unrolls. Spare lanes are masked.
        if count <= FEWEST {
            return plot(0..FEWEST);
        }
        for group in 0..count.min(LANES as usize).div_ceil(FEW) {
            plot(group * FEW..(group + 1) * FEW);
        }
    }

    /// Fills what is inside the clipping rectangle, and returns how many pixels that is.
    #[inline(always)]
    pub fn fill(&mut self, level: Level, rect: Rect, ink: &Ink) -> u32 {
        let rect = rect.intersect(self.clip);
        if rect.is_empty() {
            return 0;
        }
        let window = Window::at(rect.left);
        if rect.height() == 1 {
            // Wider vectors would save less on one row than calling their code takes.
            dispatch!(Level::baseline(), simd => {
                let mask = span(simd, rect.left, rect.right);
                self.paint_row(rect.top, ink.row(simd, rect.top).within(mask));
            });
        } else if rect.right <= window.end() {
            let mask = window.mask(rect.left, rect.right);
            for (row, y) in self.rows(rect).iter_mut().zip(rect.top..) {
                blend_word(window.of(row), ink.word(y).within(mask));
            }
        } else {
            fill_wide(level, self.rows(rect), rect, *ink);
        }
        (rect.width() * rect.height()) as u32
    }

    /// The row must be on the screen.
    #[inline(always)]
    pub fn paint_row<S: Simd>(&mut self, y: i32, paint: Paint<u8x64<S>>) {
        blend_row(self.row(y), paint);
    }

    /// Paints the part of a block that is inside `visible`, which must be on the screen and must
    /// overlap the block.
    #[inline(always)]
    pub fn paint_block<S: Simd>(
        &mut self,
        (window, top): (Window, i32),
        visible: Rect,
        paint: Paint<u8x64<S>>,
    ) {
        static ROWS: [[u64; 8]; 3] = [[0; 8], [u64::MAX; 8], [0; 8]];
        let simd = paint.mask.simd;
        let mut mask = Block::splat(simd, window.mask(visible.left, visible.right));
        let (above, below) = (visible.top - top, top + BLOCK_SIDE - visible.bottom);
        if above > 0 || below > 0 {
            for first in [8 - above.clamp(0, 8), 8 + below.clamp(0, 8)] {
                mask &= Block::from_slice(simd, &ROWS.as_flattened()[first as usize..][..8]);
            }
        }
        let address = row_address(self.start, top);
        let old = Block::load_array(simd, load_block(self.bytes, address, window)).to_bytes();
        let new = Block::from_bytes(paint.within(mask.to_bytes()).over(old));
        store_block(self.bytes, address, window, new.to_array());
    }

    /// Draws eight rows that have a bit for each of `width` pixels, the lowest on the left.
    #[inline(always)]
    pub fn stamp<S: Simd>(&mut self, rows: Block<S>, (x, y): Point, width: i32, ink: &Ink) {
        let simd = rows.simd;
        let mut visible = Rect::sized((x, y), width, BLOCK_SIDE).intersect(self.clip);
        let bytes = u8x64::from_fn(simd, |lane| (lane & 8 | lane >> 2 & 1) as u8);
        let left = u8x64::from_fn(simd, |lane| 1 << (lane % 4 * 2));
        let right = left + left;
        while !visible.is_empty() {
            let window = Window::at(visible.left);
            let bits = rotate_left(rows, (x - window.start) as u32).to_bytes();
            let bits = bits.swizzle_dyn_within_blocks(bytes);
            let mask = ones::<S, u8x64<S>>((bits & left).simd_eq(left)) & 0x0f
                | ones::<S, u8x64<S>>((bits & right).simd_eq(right)) & 0xf0;
            self.paint_block((window, y), visible, ink.block(simd, y).within(mask));
            visible.left = window.end();
        }
    }

    /// The row must be on the screen.
    #[inline(always)]
    pub fn row(&mut self, y: i32) -> &mut Row {
        &mut self.bytes.as_chunks_mut().0[row_address(self.start, y) / ROW_BYTES]
    }

    #[inline(always)]
    fn rows(&mut self, rect: Rect) -> &mut [Row] {
        let rows = &mut self.bytes.as_chunks_mut().0[self.start / ROW_BYTES..];
        &mut rows[rect.top as usize..rect.bottom as usize]
    }
}

#[inline(never)]
fn fill_wide(level: Level, rows: &mut [Row], rect: Rect, ink: Ink) {
    dispatch!(level, simd => {
        let (mask, ink) = (span(simd, rect.left, rect.right), ink);
        for (row, y) in rows.iter_mut().zip(rect.top..) {
            blend_row(row, ink.row(simd, y).within(mask));
        }
    });
}

/// A mask for a row's pixels from `left` up to `right`, which is not the smaller.
#[inline(always)]
pub fn span<S: Simd>(simd: S, left: i32, right: i32) -> u8x64<S> {
    let (left, right) = (from_column(left), from_column(right));
    (Block::load_array_ref(simd, left) ^ Block::load_array_ref(simd, right)).to_bytes()
}

/// A mask for a row's pixels from `x` on.
#[inline(always)]
fn from_column(x: i32) -> &'static [u64; 8] {
    #[repr(align(64))]
    struct Masks([[u64; 8]; 129]);
    static MASKS: Masks = {
        let mut rows = [[0; 8]; 129];
        let mut x = 128;
        while x > 0 {
            x -= 1;
            rows[x] = rows[x + 1];
            rows[x][x / 16] |= 15 << (x % 16 * 4);
        }
        Masks(rows)
    };
    &MASKS.0[x.clamp(0, 128) as usize]
}

#[inline(always)]
pub fn rotate_left<S: Simd>(block: Block<S>, bits: u32) -> Block<S> {
    (block << (bits % 64)) | (block >> (bits.wrapping_neg() % 64))
}

#[inline(always)]
pub fn clip_register(memory: &Memory) -> Rect {
    let [left, top, right, bottom] = memory.register(CLIP).map(i32::from);
    Rect { left, top, right, bottom }
}

/// Paints neighbouring points, which have a lane each: first the even lanes, then the odd ones.
#[inline(always)]
fn blend_run<S: Simd>(bytes: &mut [u8; 17], parity: u8, paint: Paint<u8x32<S>>) {
    let ((left, right), (left_mask, right_mask)) = (paint.colors.split(), paint.mask.split());
    let (colors, masks) = (left.deinterleave(right), left_mask.deinterleave(right_mask));
    for (offset, colors, mask) in [(0, colors.0, masks.0), (parity, colors.1, masks.1)] {
        let bytes = &mut bytes[usize::from(offset)..][..16];
        Paint { colors, mask }.over(u8x16::from_slice(mask.simd, bytes)).store_slice(bytes);
    }
}

#[inline(always)]
fn blend_row<S: Simd>(row: &mut Row, paint: Paint<u8x64<S>>) {
    paint.over(u8x64::load_array_ref(paint.mask.simd, row)).store_array(row);
}

#[inline(always)]
fn blend_word(word: &mut [u8; 8], paint: Paint<u64>) {
    *word = paint.over(u64::from_le_bytes(*word)).to_le_bytes();
}
