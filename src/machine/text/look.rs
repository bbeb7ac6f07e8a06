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
struct Figure<S: Simd> {
    /// From the corner of the character's cell.
    bounds: Rect,
    /// The rows above the cell, if the bounds have any.
    padding: Block<S>,
    halves: [Block<S>; 2],
}

impl<S: Simd> Figure<S> {
    /// Two blank rows come first, and enough follow for an outline's last block.
    #[inline(always)]
    fn rows(&self) -> [u64; 26] {
        let (mut rows, first) = ([0; _], (2 - self.bounds.top) as usize);
        for (block, at) in [(self.padding, 2), (self.halves[0], first), (self.halves[1], first + 8)]
        {
            block.store_slice(&mut rows[at..][..8]);
        }
        rows
    }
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
        let (x, y) = (x + glyph.offset.0, y + glyph.offset.1);
        let cell = self.padded(glyph.width, glyph.height);
        if self.has(mode::BACKGROUND) {
            let background = Ink::patterned(memory, self.background);
            let mut canvas = Canvas::new(memory);
            canvas.fill(simd.level(), cell.moved(canvas.locate((x, y))), &background);
        }
        let mut canvas = Canvas::new(memory);
        let (x, y) = canvas.locate((x, y));
        let figure = self.figure(simd, glyph);
        let bounds @ Rect { left, top, .. } = figure.bounds.moved((x, y));
        if self.has(mode::OUTLINE) {
            let rows = figure.rows();
            for row in (0..bounds.height() + 2).step_by(SIDE as usize) {
                let rows = self.outline(simd, &rows[row as usize..]);
                canvas.stamp(rows, (left - 1, top - 1 + row), bounds.width() + 2, &outline);
            }
        }
        if self.has(mode::UNDERLINE) {
            // The wide mode does not lengthen it.
            let underline = Rect::sized((x + cell.left, bounds.bottom), glyph.width + 1, 1);
            canvas.fill(simd.level(), underline, &ink);
        }
        if self.has(mode::HOLLOW) {
            return;
        }
        if top < y {
            canvas.stamp(figure.padding, (left, top), bounds.width(), &ink);
        }
        canvas.stamp(figure.halves[0], (left, y), bounds.width(), &ink);
        if self.is_tall() {
            canvas.stamp(figure.halves[1], (left, y + SIDE), bounds.width(), &ink);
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
    fn figure<S: Simd>(&self, simd: S, glyph: Glyph) -> Figure<S> {
        let (width, height) = (glyph.width.min(SIDE), glyph.height.min(SIDE));
        let (mut padding, mut bounds) = (Block::splat(simd, 0), self.padded(width, height));
        let bitmap = if self.has(mode::INVERT) { !glyph.bitmap } else { glyph.bitmap };
        let mut rows = block(simd, bitmap & cell_mask(glyph));
        // Only an inverted character has pixels in its padding.
        if self.has(mode::INVERT) && self.has(mode::PADDING) {
            rows = (rows << 1) | block(simd, LEFT_COLUMN & row_mask(height));
            [padding, _] = self.enlarge((block(simd, (1 << width) - 1) << 1) | block(simd, 1));
        } else {
            (bounds.left, bounds.top) = (0, 0);
        }
        Figure { bounds, padding, halves: self.enlarge(rows) }
    }

    /// Eight rows as they are drawn, and the eight below them.
    #[inline(always)]
    fn enlarge<S: Simd>(&self, mut rows: Block<S>) -> [Block<S>; 2] {
        let blank = Block::splat(rows.simd, 0);
        let dotty = self.has(mode::DOTTY | mode::PINBALL);
        let stripey = dotty || self.has(mode::STRIPEY);
        if self.is_wide() {
            rows = (rows | (rows << 8)) & 0x00ff_00ff;
            rows = (rows | (rows << 4)) & 0x0f0f_0f0f;
            rows = (rows | (rows << 2)) & 0x3333_3333;
            rows = (rows | (rows << 1)) & 0x5555_5555;
            rows = if dotty || stripey && !self.is_tall() {
                // Recorded: the dots of padded characters are on the right, those of one-offs on the left.
                rows << u32::from(self.has(mode::PADDING))
            } else {
                rows | (rows << 1)
            };
        }
        match self.is_tall() {
            true => rows.interleave(if stripey { blank } else { rows }).into(),
            false => [rows, blank],
        }
    }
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
    columns & row_mask(height)
}

#[inline(always)]
fn row_mask(height: i32) -> Bitmap {
    !u64::MAX.unbounded_shl(height as u32 * 8)
}

#[inline(always)]
fn block<S: Simd>(simd: S, bitmap: Bitmap) -> Block<S> {
    (Block::splat(simd, bitmap) >> Block::from_fn(simd, |row| row as u64 * 8)) & 0xff
}
