//! Where the pixels of the screen and of the sprite sheet are in RAM. Addresses wrap around.

use fearless_simd::{prelude::*, u8x32};

use super::Point;
use crate::machine::memory::SIZE;

pub const ROW_BYTES: usize = 64;
/// The height of a block, and the side of a sprite or a map tile.
pub const BLOCK_SIDE: i32 = 8;
const WORD_PIXELS: i32 = 16;
/// Perspective is often drawn in pieces of so few pixels.
pub const FEWEST: usize = 4;

/// Where, in any row, a word of sixteen pixels lies.
#[derive(Clone, Copy)]
pub struct Window {
    /// The x of its first pixel: a multiple of four, so that fill patterns need no shifting.
    pub start: i32,
}

impl Window {
    /// The one that holds whichever of the thirteen pixels from `x` on are in the row.
    #[inline(always)]
    pub fn at(x: i32) -> Self {
        Self { start: (x & -4).clamp(0, 128 - WORD_PIXELS) }
    }

    #[inline(always)]
    pub fn end(self) -> i32 {
        self.start + WORD_PIXELS
    }

    /// By how many bits to rotate a word, to take its lowest pixel to `x`.
    #[inline(always)]
    pub fn rotation(self, x: i32) -> u32 {
        ((x - self.start) * 4) as u32
    }

    /// The pixels from `left` up to `right`, of which at least one is in the word.
    #[inline(always)]
    pub fn mask(self, left: i32, right: i32) -> u64 {
        let (before, after) = ((left - self.start).max(0), (self.end() - right).max(0));
        u64::MAX.wrapping_shl(before as u32 * 4) & u64::MAX.wrapping_shr(after as u32 * 4)
    }

    #[inline(always)]
    fn offset(self) -> usize {
        (self.start as usize / 2).min(ROW_BYTES - 8)
    }

    #[inline(always)]
    fn address(self, first_row: usize, row: usize) -> usize {
        ((first_row + row * ROW_BYTES) & (SIZE - ROW_BYTES)) + self.offset()
    }

    #[inline(always)]
    pub fn of(self, row: &mut [u8; ROW_BYTES]) -> &mut [u8; 8] {
        &mut row[self.offset()..][..8].as_chunks_mut().0[0]
    }
}

/// For the screen or the sprite sheet stored at `start`.
#[inline(always)]
pub fn row_address(start: usize, y: i32) -> usize {
    pixel_address(start, (0, y))
}

#[inline(always)]
pub fn pixel_address(start: usize, (x, y): Point) -> usize {
    usize::from((start as i32 + y * ROW_BYTES as i32 + (x >> 1)) as u16)
}

#[inline(always)]
pub fn pixel_at(bytes: &[u8; SIZE], start: usize, (x, y): Point) -> u8 {
    let pair = bytes[pixel_address(start, (x, y))];
    if x & 1 == 0 { pair & 15 } else { pair >> 4 }
}

/// The bytes at some addresses. Only the first `count` are sure to be read.
#[inline(always)]
pub fn gather<S: Simd>(
    simd: S,
    bytes: &[u8; SIZE],
    addresses: [u16; 32],
    count: usize,
) -> u8x32<S> {
    if count <= FEWEST {
        return gather_first::<S, FEWEST>(simd, bytes, &addresses);
    }
    // Reading many addresses back from memory is much quicker than taking them out of a vector.
    let addresses = std::hint::black_box(&addresses);
    match count {
        ..=16 => gather_first::<S, 16>(simd, bytes, addresses),
        _ => gather_first::<S, 32>(simd, bytes, addresses),
    }
}

#[inline(always)]
fn gather_first<S: Simd, const N: usize>(
    simd: S,
    bytes: &[u8; SIZE],
    addresses: &[u16; 32],
) -> u8x32<S> {
    let mut found = [0; 32];
    for (byte, &address) in found.iter_mut().zip(&addresses[..N]) {
        *byte = bytes[usize::from(address)];
    }
    u8x32::load_array(simd, found)
}

/// A window's word in the row stored at `address`, and in the seven below it.
#[inline(always)]
pub fn load_block(bytes: &[u8; SIZE], address: usize, window: Window) -> [u64; 8] {
    let mut words = [0; 8];
    for (row, word) in words.iter_mut().enumerate() {
        *word = u64::from_le_bytes(bytes[window.address(address, row)..][..8].as_chunks().0[0]);
    }
    words
}

#[inline(always)]
pub fn store_block(bytes: &mut [u8; SIZE], address: usize, window: Window, words: [u64; 8]) {
    for (row, word) in words.into_iter().enumerate() {
        bytes[window.address(address, row)..][..8].copy_from_slice(&word.to_le_bytes());
    }
}
