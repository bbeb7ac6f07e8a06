//! Drawing one character: scaled, striped, inverted, outlined or on a background.

use fearless_simd::prelude::*;

use super::font::{Bitmap, Font, Glyph};
use crate::machine::draw::canvas::{Block, Canvas};
use crate::machine::draw::ink::Ink;
use crate::machine::draw::{Point, Rect};
use crate::machine::memory::Memory;
use crate::machine::registers::PEN;

/// The bits of [`Look::modes`]. Those below 0x80 are also the bits of the defaults register.
pub mod mode {
    pub const PADDING: u16 = 0x02;
    pub const WIDE: u16 = 0x04;
    pub const TALL: u16 = 0x08;
    pub const BACKGROUND: u16 = 0x10;
    pub const INVERT: u16 = 0x20;
    pub const DOTTY: u16 = 0x40;
    pub const STRIPEY: u16 = 0x100;
    pub const UNDERLINE: u16 = 0x200;
    pub const OUTLINE: u16 = 0x400;
    /// Only the outline is drawn.
    pub const HOLLOW: u16 = 0x800;
    /// Wide, tall and dotty, whatever becomes of those three.
    pub const PINBALL: u16 = 0x1000;
}

/// The width and height of a bitmap.
const SIDE: i32 = 8;
const LEFT_COLUMN: Bitmap = 0x0101_0101_0101_0101;

/// The pixels of a character at its drawn size: a word for each row, with the lowest bit on the left.
struct Figure {
    /// Two blank rows come first, and enough follow for an outline's last block.
    rows: [u64; 26],
    /// From the corner of the character's cell.
    bounds: Rect,
}

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub modes: u16,
    pub background: u8,
    pub outline_color: u8,
    /// A bit for each of a pixel's eight neighbours, in reading order.
    pub outline_sides: u8,
}

impl Look {
    pub fn has(&self, modes: u16) -> bool {
        self.modes & modes != 0
    }

    pub fn set(&mut self, modes: u16, on: bool) {
        self.modes = if on { self.modes | modes } else { self.modes & !modes };
    }

    /// A width and a height as the wide and tall modes enlarge them.
    #[inline(always)]
    pub fn scale(&self, width: i32, height: i32) -> (i32, i32) {
        (width << u8::from(self.is_wide()), height << u8::from(self.is_tall()))
    }

    fn is_wide(&self) -> bool {
        self.has(mode::WIDE | mode::PINBALL)
    }

    fn is_tall(&self) -> bool {
        self.has(mode::TALL | mode::PINBALL)
    }

    /// Whether characters are drawn just as the font has them.
    pub fn is_plain(&self) -> bool {
        !self.has(!mode::PADDING)
    }

    #[inline(always)]
    pub fn draw<S: Simd>(&self, simd: S, memory: &mut Memory, glyph: Glyph, (x, y): Point) {
        let ink = Ink::solid(memory, memory.bytes[PEN]);
        let outline = Ink::solid(memory, self.outline_color);
        let background =
            self.has(mode::BACKGROUND).then(|| Ink::patterned(memory, self.background));
        let mut canvas = Canvas::new(memory);
        let (x, y) = canvas.locate((x + glyph.offset.0, y + glyph.offset.1));
        let cell = self.padded(glyph.width, glyph.height).moved((x, y));
        if let Some(background) = background {
            canvas.fill(simd.level(), cell, &background);
        }
        let figure = self.figure(glyph);
        let bounds @ Rect { left, top, .. } = figure.bounds.moved((x, y));
        if self.has(mode::OUTLINE) {
            for row in (0..bounds.height() + 2).step_by(SIDE as usize) {
                let rows = self.outline(simd, &figure.rows[row as usize..]);
                canvas.stamp(rows, (left - 1, top - 1 + row), bounds.width() + 2, &outline);
            }
        }
        if self.has(mode::UNDERLINE) {
            // The wide mode does not lengthen it.
            let underline = Rect::sized((cell.left, bounds.bottom), glyph.width + 1, 1);
            canvas.fill(simd.level(), underline, &ink);
        }
        if !self.has(mode::HOLLOW) {
            for row in (0..bounds.height()).step_by(SIDE as usize) {
                let rows = Block::from_slice(simd, &figure.rows[2 + row as usize..][..8]);
                canvas.stamp(rows, (left, top + row), bounds.width(), &ink);
            }
        }
    }

    /// A cell of this plain size as it is drawn, from its corner.
    #[inline(always)]
    fn padded(&self, width: i32, height: i32) -> Rect {
        let padding = i32::from(self.has(mode::PADDING));
        let ((left, top), (right, bottom)) =
            (self.scale(-padding, -padding), self.scale(width, height));
        Rect { left, top, right, bottom }
    }

    /// Eight rows of an outline, which starts one pixel above and to the left of its figure.
    #[inline(always)]
    fn outline<S: Simd>(&self, simd: S, rows: &[u64]) -> Block<S> {
        let mut outline = Block::splat(simd, 0);
        for side in (0..8).filter(|side| self.outline_sides >> side & 1 != 0) {
            // In a square of nine, whose centre is not a side.
            let place = side + side / 4;
            outline |= Block::from_slice(simd, &rows[2 - place / 3..][..8]) << (place % 3) as u32;
        }
        if self.has(mode::HOLLOW) {
            outline &= !(Block::from_slice(simd, &rows[1..9]) << 1);
        }
        outline
    }

    #[inline(always)]
    fn figure(&self, glyph: Glyph) -> Figure {
        let (width, height) = (glyph.width.min(SIDE), glyph.height.min(SIDE));
        let (mut bounds, mut bitmap) = (self.padded(width, height), u128::from(glyph.bitmap));
        // Only an inverted character has pixels in its padding.
        let padding = i32::from(self.has(mode::INVERT) && self.has(mode::PADDING));
        if padding == 0 {
            (bounds.left, bounds.top) = (0, 0);
        }
        bitmap <<= 8 * padding;
        let columns = (1 << (width + padding)) - 1;
        let inversion = if self.has(mode::INVERT) { columns } else { 0 };
        let dotty = self.has(mode::DOTTY | mode::PINBALL);
        let stripey = dotty || self.has(mode::STRIPEY);
        // Recorded: the dots of padded characters are on the right, those of one-offs on the left.
        let dot = if self.has(mode::PADDING) { 0b10 } else { 0b01 };
        let pair = if dotty || stripey && !self.is_tall() { dot } else { 0b11 };
        let mut rows = [0; 26];
        for line in 0..(height + padding) as usize {
            let row = (u64::from(bitmap as u8) << padding) & columns ^ inversion;
            let row = if self.is_wide() { spread(row) * pair } else { row };
            match self.is_tall() {
                true => {
                    rows[2 + 2 * line..][..2].copy_from_slice(&[row, if stripey { 0 } else { row }])
                }
                false => rows[2 + line] = row,
            }
            bitmap >>= 8;
        }
        Figure { rows, bounds }
    }
}

/// Puts a zero above each of sixteen bits.
#[inline(always)]
fn spread(bits: u64) -> u64 {
    let bytes = (bits | bits << 8) & 0x00ff_00ff;
    let nibbles = (bytes | bytes << 4) & 0x0f0f_0f0f;
    let pairs = (nibbles | nibbles << 2) & 0x3333_3333;
    (pairs | pairs << 1) & 0x5555_5555
}

/// Draws characters side by side in the plain look, several to a stamp. Returns their width.
#[inline(always)]
pub fn draw_plain<S: Simd>(
    simd: S,
    memory: &mut Memory,
    font: &Font,
    mut characters: &[u8],
    at: Point,
) -> i32 {
    let ink = Ink::solid(memory, memory.bytes[PEN]);
    let mut canvas = Canvas::new(memory);
    let ((left, top), mut advance) = (canvas.locate(at), 0);
    while let Some(&first) = characters.first() {
        let offset = font.glyph(canvas.bytes, first).offset;
        let (mut rows, mut width) = (Block::splat(simd, 0), 0);
        while let Some((&character, rest)) = characters.split_first() {
            let glyph = font.glyph(canvas.bytes, character);
            if glyph.offset.1 != offset.1 || width + SIDE > u64::BITS as i32 {
                break;
            }
            rows |= block(simd, glyph.bitmap & cell_mask(glyph)) << width as u32;
            (width, characters) = (width + glyph.width, rest);
        }
        let corner = (left + advance + offset.0, top + offset.1);
        canvas.stamp(rows, corner, width.min(u64::BITS as i32), &ink);
        advance += width;
    }
    advance
}

/// The pixels of a bitmap that are inside its character's width and height.
#[inline(always)]
fn cell_mask(Glyph { width, height, .. }: Glyph) -> Bitmap {
    let columns = LEFT_COLUMN * u64::from(!u8::MAX.unbounded_shl(width as u32));
    columns & !u64::MAX.unbounded_shl(height as u32 * 8)
}

#[inline(always)]
fn block<S: Simd>(simd: S, bitmap: Bitmap) -> Block<S> {
    (Block::splat(simd, bitmap) >> Block::from_fn(simd, |row| row as u64 * 8)) & 0xff
}
