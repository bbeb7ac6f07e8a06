//! From screen memory to what the player sees: screen modes and display palettes.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use super::Machine;
use super::memory::{BLOCK, SCREEN};
use super::registers::{DISPLAY_MODE, DISPLAY_PALETTE, LINE_BITS, SCREEN_MODE, SECONDARY_PALETTE};

/// The width and height of the screen and of the sprite sheet.
pub const SIDE: usize = 128;
pub const PIXELS: usize = SIDE * SIDE;

/// All that decides a picture, in half its size.
#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    stored: [u8; BLOCK],
    mode: u8,
    display_mode: u8,
    palettes: [[u8; 16]; 2],
    line_bits: [u8; 16],
}

impl Machine {
    pub fn screen(&self) -> Screen {
        let memory = &self.memory;
        Screen {
            stored: memory.register(SCREEN),
            mode: memory.bytes[SCREEN_MODE],
            display_mode: memory.bytes[DISPLAY_MODE],
            palettes: [DISPLAY_PALETTE, SECONDARY_PALETTE].map(|address| memory.register(address)),
            line_bits: memory.register(LINE_BITS),
        }
    }

    /// See [`Screen::picture`].
    pub fn display(&self) -> [u8; PIXELS] {
        self.screen().picture_by(self.simd)
    }
}

impl Screen {
    /// Row by row, as indices into [`crate::palette::COLOURS`].
    pub fn picture(&self) -> [u8; PIXELS] {
        self.picture_by(Level::new())
    }

    fn picture_by(&self, level: Level) -> [u8; PIXELS] {
        let mut colors = [0; PIXELS];
        let stored = self.stored.as_chunks::<{ SIDE / 2 }>().0;
        for (y, (row, stored)) in
            colors.as_chunks_mut::<SIDE>().0.iter_mut().zip(stored).enumerate()
        {
            self.color_row(level, y, stored, row);
        }
        match self.mode {
            0 => colors,
            mode => rearranged(&colors, mode),
        }
    }

    fn color_row(&self, level: Level, y: usize, stored: &[u8], row: &mut [u8]) {
        let [mut palette, secondary] = self.palettes.map(|palette| palette.map(palette_index));
        let (marked, mode) = (self.line_bits[y / 8] >> (y % 8) & 1 != 0, self.display_mode);
        match mode {
            0x10 if marked => palette = secondary,
            // One colour becomes a gradient of 16 bands; a marked line takes the next band's.
            0x30..0x40 => {
                palette[usize::from(mode & 15)] = secondary[(y / 8 + usize::from(marked)) % 16];
            }
            _ => {}
        }
        dispatch!(level, simd => {
            let palette = u8x64::block_splat(u8x16::load_array(simd, palette));
            let pairs = u8x64::from_slice(simd, stored);
            let left = palette.swizzle_dyn_within_blocks(pairs & 15);
            let (first, second) = left.interleave(palette.swizzle_dyn_within_blocks(pairs >> 4));
            first.store_slice(&mut row[..SIDE / 2]);
            second.store_slice(&mut row[SIDE / 2..]);
        });
        if mode == 0x20 {
            // The right half of the screen is a fifth bit plane for the left half.
            let color = |x: usize| stored[x / 2] >> (x % 2 * 4) & 15;
            for x in (0..SIDE / 2).filter(|x| color(x + SIDE / 2) != 0) {
                row[x] = secondary[usize::from(color(x))];
            }
        }
    }
}

/// Bit 7 of a display palette's entry selects the hidden colours.
fn palette_index(entry: u8) -> u8 {
    entry >> 7 << 4 | entry & 15
}

fn rearranged(colors: &[u8; PIXELS], mode: u8) -> [u8; PIXELS] {
    // Every mode treats the two axes apart, so a pixel's source is a sum of two terms.
    let offset = |(x, y)| y * SIDE + x;
    let corner = offset(source_of(mode, 0, 0));
    let columns: [usize; SIDE] = std::array::from_fn(|x| offset(source_of(mode, x, 0)));
    let mut shown = [0; PIXELS];
    for (y, row) in shown.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
        let start = offset(source_of(mode, 0, y));
        for (pixel, column) in row.iter_mut().zip(columns) {
            *pixel = colors[(start + column - corner) % PIXELS];
        }
    }
    shown
}

/// The pixel of screen memory that a screen mode shows at a place.
fn source_of(mode: u8, x: usize, y: usize) -> (usize, usize) {
    let flip = |at| SIDE - 1 - at;
    let mirror = |at: usize| at.min(flip(at));
    match mode {
        1 => (x / 2, y),
        2 => (x, y / 2),
        3 => (x / 2, y / 2),
        5 => (mirror(x), y),
        6 => (x, mirror(y)),
        7 => (mirror(x), mirror(y)),
        129 => (flip(x), y),
        130 => (x, flip(y)),
        131 | 134 => (flip(x), flip(y)),
        133 => (y, flip(x)),
        135 => (flip(y), x),
        _ => (x, y),
    }
}
