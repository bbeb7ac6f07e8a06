//! What shapes and text are drawn with: the pen through the palettes, fill pattern and bit planes.

use std::ops::{BitAnd, BitXor, Not};

use fearless_simd::{prelude::*, u8x32, u8x64, u32x8};

use super::Point;
use super::canvas::{Block, Points};
use crate::machine::memory::Memory;
use crate::machine::registers::{
    BIT_PLANES, DRAW_PALETTE, FILL_FLAGS, FILL_PATTERN, PEN, SECONDARY_PALETTE, fill,
};

/// Pixels side by side, in an integer or a vector.
pub trait Pixels:
    Copy + BitAnd<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<T: Copy + BitAnd<Output = T> + BitXor<Output = T> + Not<Output = T>> Pixels for T {}

/// Pixels to write.
#[derive(Clone, Copy)]
pub struct Paint<T> {
    pub colors: T,
    /// The bits to change.
    pub mask: T,
}

impl<T: Pixels> Paint<T> {
    #[inline(always)]
    pub fn within(self, mask: T) -> Self {
        Self { mask: self.mask & mask, ..self }
    }

    #[inline(always)]
    pub fn over(self, old: T) -> T {
        old ^ ((old ^ self.colors) & self.mask)
    }
}

/// Paint, and what replaces it where the fill pattern has a one.
#[derive(Clone, Copy)]
pub struct Brush<T> {
    pub first: Paint<T>,
    pub second: T,
    /// All ones if the second colours are not drawn.
    pub hidden: T,
}

impl<T: Pixels> Brush<T> {
    #[inline(always)]
    fn map<U>(self, widen: impl Fn(T) -> U) -> Brush<U> {
        let first = Paint { colors: widen(self.first.colors), mask: widen(self.first.mask) };
        Brush { first, second: widen(self.second), hidden: widen(self.hidden) }
    }

    #[inline(always)]
    pub fn paint(self, pattern: Option<T>) -> Paint<T> {
        let Some(mask) = pattern else { return self.first };
        let colors = Paint { colors: self.second, mask }.over(self.first.colors);
        Paint { colors, ..self.first }.within(!(mask & self.hidden))
    }
}

/// A fill pattern: four rows of four bits, from the highest. Its masks are `None` if it is blank.
#[derive(Clone, Copy)]
pub struct Pattern {
    bits: u16,
    pub hidden: u8,
}

impl Pattern {
    pub const BLANK: Self = Self { bits: 0, hidden: 0 };

    #[inline(always)]
    pub fn new(memory: &Memory) -> Self {
        let transparent = memory.bytes[FILL_FLAGS] & fill::TRANSPARENT != 0;
        let bits = u16::from_le_bytes(memory.register(FILL_PATTERN));
        Self { bits, hidden: if transparent { 0xff } else { 0 } }
    }

    /// Sixteen pixels of a row, from an x that is a multiple of four.
    #[inline(always)]
    pub fn word(self, y: i32) -> Option<u64> {
        static WORDS: [u64; 16] = {
            let mut words = [0; 16];
            let mut bits = 1;
            while bits < 16 {
                let last = (bits as u64 & 1) * 0xf000_f000_f000_f000;
                words[bits] = (words[bits >> 1] >> 4) | last;
                bits += 1;
            }
            words
        };
        (self.bits != 0).then(|| WORDS[usize::from((self.bits >> ((!y & 3) * 4)) & 15)])
    }

    #[inline(always)]
    pub fn row<S: Simd>(self, simd: S, y: i32) -> Option<u8x64<S>> {
        Some(Block::splat(simd, self.word(y)?).to_bytes())
    }

    #[inline(always)]
    pub fn block<S: Simd>(self, simd: S, top: i32) -> Option<u8x64<S>> {
        let word = |row| self.word(top + row);
        let (a, b, c, d) = (word(0)?, word(1)?, word(2)?, word(3)?);
        Some(Block::load_array(simd, [a, b, c, d, a, b, c, d]).to_bytes())
    }

    #[inline(always)]
    pub fn points<S: Simd>(self, points: Points<S>) -> Option<u8x32<S>> {
        if self.bits == 0 {
            return None;
        }
        let (simd, [low, high]) = (points.x.simd, self.bits.to_le_bytes());
        let rows =
            u32x8::splat(simd, u32::from_le_bytes([high >> 4, high, low >> 4, low])).to_bytes();
        let columns = u8x32::from_fn(simd, |x| 8 >> (x % 4));
        let bit = columns.swizzle_dyn_within_blocks(points.x & 3);
        Some(ones((rows.swizzle_dyn_within_blocks(points.y & 3) & bit).simd_eq(bit)))
    }
}

/// All ones in the lanes where a comparison held.
#[inline(always)]
pub fn ones<S: Simd, V: SimdInt<S, Element = u8>>(held: V::Mask) -> V {
    held.select(V::splat(held.token(), 0xff), V::splat(held.token(), 0))
}

/// The colour bits that drawing reads, and those that it writes.
#[inline(always)]
pub fn bit_planes(memory: &Memory) -> (u8, u8) {
    let planes = memory.bytes[BIT_PLANES];
    (planes >> 4, planes & 15)
}

#[derive(Clone, Copy)]
pub struct Ink {
    /// Two pixels of each colour.
    brush: Brush<u8>,
    pattern: Pattern,
}

impl Ink {
    /// The pen, with the fill pattern.
    #[inline(always)]
    pub fn pen(memory: &Memory) -> Self {
        Self::patterned(memory, memory.bytes[PEN])
    }

    /// A pair of colours, a nibble each, with the fill pattern.
    #[inline(always)]
    pub fn patterned(memory: &Memory, pair: u8) -> Self {
        let (mut first, mut second) = (draw_color(memory, pair), draw_color(memory, pair >> 4));
        if memory.bytes[FILL_FLAGS] & fill::SHAPES_USE_SECONDARY != 0 {
            first = memory.bytes[SECONDARY_PALETTE + usize::from(first)];
            second = first >> 4;
        }
        Self::new(memory, first, second, Pattern::new(memory))
    }

    /// One colour, without the fill pattern.
    #[inline(always)]
    pub fn solid(memory: &Memory, color: u8) -> Self {
        Self::new(memory, draw_color(memory, color), 0, Pattern::BLANK)
    }

    #[inline(always)]
    fn new(memory: &Memory, first: u8, second: u8, pattern: Pattern) -> Self {
        let repeat = |color: u8| (color & 15) * 0x11;
        let (read, write) = bit_planes(memory);
        let first = Paint { colors: repeat(first & read), mask: repeat(write) };
        let brush = Brush { first, second: repeat(second & read), hidden: pattern.hidden };
        Self { brush, pattern }
    }

    /// For the byte that holds a point.
    #[inline(always)]
    pub fn pixel(&self, (x, y): Point) -> Paint<u8> {
        let pattern = self.pattern.word(y).map(|word| (word >> ((x & 2) * 4)) as u8);
        self.brush.paint(pattern).within(if x & 1 == 0 { 0x0f } else { 0xf0 })
    }

    #[inline(always)]
    pub fn word(&self, y: i32) -> Paint<u64> {
        self.brush.map(|pair| u64::from_le_bytes([pair; 8])).paint(self.pattern.word(y))
    }

    #[inline(always)]
    pub fn row<S: Simd>(&self, simd: S, y: i32) -> Paint<u8x64<S>> {
        self.spread(simd).paint(self.pattern.row(simd, y))
    }

    #[inline(always)]
    pub fn block<S: Simd>(&self, simd: S, top: i32) -> Paint<u8x64<S>> {
        self.spread(simd).paint(self.pattern.block(simd, top))
    }

    #[inline(always)]
    pub fn points<S: Simd>(&self, points: Points<S>) -> Paint<u8x32<S>> {
        self.spread(points.x.simd).paint(self.pattern.points(points))
    }

    #[inline(always)]
    fn spread<S: Simd, V: SimdInt<S, Element = u8>>(&self, simd: S) -> Brush<V> {
        self.brush.map(
            #[inline(always)]
            |pair| V::splat(simd, pair),
        )
    }
}

#[inline(always)]
fn draw_color(memory: &Memory, color: u8) -> u8 {
    memory.bytes[DRAW_PALETTE + usize::from(color & 15)] & 15
}
