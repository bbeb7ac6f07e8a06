//! The built-in font, and the custom one in RAM.

use std::num::NonZero;

use crate::machine::memory::{Memory, SIZE};

const CUSTOM: usize = 0x5600;

/// A byte for each of eight rows, from the top; the lowest bit is the leftmost pixel.
pub type Bitmap = u64;

static BUILT_IN: [Bitmap; 256] = parse(include_bytes!("../../../assets/font.txt"));

/// Reads the lines of dots and hashes: five to a block, with a character every nine columns.
const fn parse(text: &[u8]) -> [Bitmap; 256] {
    let mut glyphs = [0; 256];
    let (mut at, mut column, mut rows, mut is_row) = (0, 0, 0, false);
    while at < text.len() {
        if column == 0 {
            is_row = matches!(text[at], b'.' | b'#');
        }
        if is_row && text[at] == b'#' {
            glyphs[16 + rows / 5 * 8 + column / 9] |= 1 << (rows % 5 * 8 + column % 9);
        }
        column += 1;
        if text[at] == b'\n' {
            (column, rows) = (0, rows + is_row as usize);
        }
        at += 1;
    }
    assert!(rows == 240 / 8 * 5, "the font must have 240 characters");
    glyphs
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub bitmap: Bitmap,
    /// How far the cursor moves. Pixels beyond the width and the height are not drawn.
    pub width: i32,
    pub height: i32,
    pub offset: (i32, i32),
}

/// A font, with the measures that control codes can change.
#[derive(Clone, Copy)]
pub struct Font {
    pub custom: bool,
    pub width: i32,
    /// The width of characters from 0x80 on.
    pub wide_width: i32,
    pub height: i32,
    pub offset: (i32, i32),
    pub tab_width: Option<NonZero<u8>>,
    pub tabs_from_home: bool,
    pub proportional: bool,
}

impl Font {
    pub const BUILT_IN: Self = Self {
        custom: false,
        width: 4,
        wide_width: 8,
        height: 6,
        offset: (0, 0),
        tab_width: None,
        tabs_from_home: false,
        proportional: false,
    };

    pub fn custom(memory: &Memory) -> Self {
        let [width, wide_width, height, x, y, flags, tab_width] = memory.register(CUSTOM);
        Self {
            custom: true,
            width: width.into(),
            wide_width: wide_width.into(),
            height: height.into(),
            offset: (x.into(), y.into()),
            tab_width: NonZero::new(tab_width),
            tabs_from_home: flags & 2 != 0,
            proportional: flags & 1 != 0,
        }
    }

    /// Puts a width, a wide width and a height in place of those that are zero.
    pub fn or_measures(mut self, others: [i32; 3]) -> Self {
        for (own, other) in
            [&mut self.width, &mut self.wide_width, &mut self.height].into_iter().zip(others)
        {
            if *own == 0 {
                *own = other;
            }
        }
        self
    }

    /// Wide characters keep their extra width.
    pub fn set_width(&mut self, width: i32) {
        self.wide_width = (self.wide_width + width - self.width).max(0);
        self.width = width;
    }

    #[inline(always)]
    pub fn glyph(&self, ram: &[u8; SIZE], character: u8) -> Glyph {
        let index = usize::from(character);
        let width = if character < 0x80 { self.width } else { self.wide_width };
        let mut glyph =
            Glyph { bitmap: BUILT_IN[index], width, height: self.height, offset: self.offset };
        if self.custom {
            glyph.bitmap = u64::from_le_bytes(ram[CUSTOM..].as_chunks().0[index]);
        }
        if self.proportional {
            // A nibble for each character: a signed change of width, and a bit that raises it.
            let adjustment = ram[CUSTOM + index / 2] >> (index % 2 * 4);
            glyph.width = (width + i32::from((adjustment << 5) as i8 >> 5)).max(0);
            glyph.offset.1 -= i32::from(adjustment >> 3 & 1);
        }
        glyph
    }
}
