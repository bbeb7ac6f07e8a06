//! Drawing the player's own screens, in the console's font and colours.

use std::ops::Range;

use crate::fixed::Fixed;
use crate::machine::Machine;
use crate::machine::display::SIDE;
use crate::machine::memory::SCREEN;
use crate::p8scii;
use crate::session::picture::Picture;

pub const BLACK: u8 = 0;
pub const NAVY: u8 = 1;
pub const DARK: u8 = 5;
pub const GREY: u8 = 6;
pub const WHITE: u8 = 7;
pub const RED: u8 = 8;
pub const YELLOW: u8 = 10;
pub const GREEN: u8 = 11;
pub const BLUE: u8 = 12;

/// The size of a character with its spacing, and how many fit across with a margin.
pub const CHARACTER: usize = 4;
pub const LINE: usize = 6;
pub const COLUMNS: usize = 31;

/// For each colour, a darker one.
const SHADES: [u8; 32] = [
    0, 17, 18, 19, 20, 21, 5, 13, 2, 4, 4, 3, 1, 21, 2, 22, 0, 0, 16, 17, 16, 16, 21, 22, 18, 20,
    3, 19, 17, 18, 20, 4,
];

pub struct Canvas(pub Picture);

impl Canvas {
    pub fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, colour: u8) {
        for row in self.0.chunks_mut(SIDE).take(rows.end).skip(rows.start) {
            row[columns.start.min(SIDE)..columns.end.min(SIDE)].fill(colour);
        }
    }

    /// A black box with an edge.
    pub fn panel(&mut self, columns: Range<usize>, rows: Range<usize>, edge: u8) {
        let inside = |range: &Range<usize>| range.start + 1..range.end - 1;
        self.fill(columns.clone(), rows.clone(), edge);
        self.fill(inside(&columns), inside(&rows), BLACK);
    }

    pub fn dim(&mut self) {
        self.0 = self.0.map(|colour| SHADES[usize::from(colour)]);
    }

    /// A smaller copy of a picture.
    pub fn thumbnail(&mut self, picture: &Picture, x: usize, y: usize, side: usize) {
        for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
            let source = row * SIDE / side * SIDE + column * SIDE / side;
            self.0[(y + row) * SIDE + x + column] = picture[source];
        }
    }

    /// One line of Unicode text.
    pub fn text(&mut self, text: &str, x: usize, y: usize, colour: u8) {
        self.label(&to_p8scii(text), x, y, colour);
    }

    pub fn centred(&mut self, text: &str, y: usize, colour: u8) {
        let codes = to_p8scii(text);
        self.label(&codes, SIDE.saturating_sub(width(&codes)) / 2, y, colour);
    }

    /// One line of P8SCII. A cart's control codes act on a spare machine, so they can do no harm.
    pub fn label(&mut self, text: &[u8], x: usize, y: usize, colour: u8) {
        let mut machine = Machine::new(&[0; _], Fixed::ZERO);
        machine.print(text, &[x as i32, 0, colour.into()].map(Fixed::from_int));
        let printed = machine.memory.bytes[SCREEN..][..LINE * SIDE / 2].iter();
        let printed = printed.flat_map(|pair| [pair & 15, pair >> 4]);
        for (pixel, ink) in self.0.iter_mut().skip(y * SIDE).zip(printed) {
            if ink != BLACK {
                *pixel = ink;
            }
        }
    }
}

/// In P8SCII, whose ordinary letters are the lower-case ones.
pub fn to_p8scii(text: &str) -> Vec<u8> {
    let text = text.to_lowercase().replace(['\t', '\n'], " ").replace('\u{fe0f}', "");
    let code = |character| p8scii::code_of(character).filter(|&code| code >= 16);
    text.chars().map(|character| code(character).unwrap_or(b'?')).collect()
}

/// In pixels. Glyphs are twice as wide as letters.
pub fn width(text: &[u8]) -> usize {
    text.iter().map(|&code| if code < 128 { CHARACTER } else { 2 * CHARACTER }).sum()
}

/// Breaks lines between words where it can, and drops runs of spaces, for which there is no room.
pub fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        let first = lines.len();
        for word in paragraph.split_whitespace() {
            for piece in word.chars().collect::<Vec<_>>().chunks(COLUMNS) {
                match lines[first..].last_mut() {
                    Some(line) if line.chars().count() + piece.len() < COLUMNS => {
                        line.extend([' '].iter().chain(piece));
                    }
                    _ => lines.push(piece.iter().collect()),
                }
            }
        }
    }
    lines
}
