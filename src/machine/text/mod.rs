//! `print`: the cursor, wrapping and scrolling.

mod codes;
mod font;
mod look;

use fearless_simd::dispatch;
use font::{Font, Glyph};
use look::{Look, draw_plain, mode};

use super::Machine;
use super::draw::{Point, cost};
use super::registers::{CAMERA, CURSOR, MARGIN, TEXT_DEFAULTS, feature};
use crate::fixed::Fixed;

/// How far a call to `print` got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// The rightmost x and the lowest y that the cursor reached.
    Done { right: i16, bottom: i16 },
    /// The text asks for a pause, after which [`Machine::resume_print`] goes on.
    Wait { frames: u32 },
}

/// A `print` that is waiting for frames to pass.
#[derive(Clone)]
pub(super) struct PausedPrint {
    printer: Printer,
    rest: Vec<u8>,
    newline: bool,
}

/// The text that is still to be printed.
struct Text<'a> {
    rest: &'a [u8],
    /// `print` appends a newline, which an unfinished control code takes as its parameter.
    newline: bool,
}

impl Iterator for Text<'_> {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let next = self.rest.split_off_first().copied();
        next.or_else(|| std::mem::take(&mut self.newline).then_some(b'\n'))
    }
}

/// The state of one call to `print`.
#[derive(Clone)]
struct Printer {
    x: i32,
    y: i32,
    margin: i32,
    home: Point,
    furthest: Point,
    font: Font,
    look: Look,
    /// The height of the tallest character on this line.
    line_height: Option<i32>,
    /// How far the last character moved the cursor.
    last_advance: i32,
    wraps: bool,
    wrap_at: i32,
    scrolls: bool,
    /// Frames to wait after each character.
    delay: u32,
    /// A character, and how many more times it is to be printed.
    repeat: (u8, u8),
}

impl Machine {
    /// `args` are the numbers after the text: none, a colour, x and y, or all three.
    pub fn print(&mut self, text: &[u8], args: &[Fixed]) -> Printed {
        if let [color] | [_, _, color, ..] = *args {
            self.color(color);
        }
        let position = if let [x, y, ..] = *args { Some((x.int(), y.int())) } else { None };
        self.spend(cost::PRINT);
        let newline = !self.memory.has(feature::NO_NEWLINE);
        let mut printer = Printer::new(self, position);
        if self.memory.register(TEXT_DEFAULTS) != [0; 4] {
            printer.apply_defaults(self);
        }
        printer.run(self, Text { rest: text, newline })
    }

    /// Goes on after [`Printed::Wait`]. If no text is waiting, nothing is printed.
    pub fn resume_print(&mut self) -> Printed {
        match self.paused_print.take() {
            Some(paused) => {
                let PausedPrint { mut printer, rest, newline } = *paused;
                printer.run(self, Text { rest: &rest, newline })
            }
            None => Printer::new(self, None).run(self, Text { rest: &[], newline: false }),
        }
    }

    fn poke_text(&mut self, address: u16, text: &[u8]) {
        self.memory.write(address, text);
        self.spend(cost::memory(text.len()));
    }

    fn draw_glyph(&mut self, glyph: Glyph, look: Look, at: Point) {
        dispatch!(self.simd, simd => look.draw(simd, &mut self.memory, glyph, at));
    }
}

impl Printer {
    #[inline(always)]
    fn new(machine: &Machine, position: Option<Point>) -> Self {
        let memory = &machine.memory;
        let (x, y) = position.unwrap_or_else(|| memory.register(CURSOR).map(i32::from).into());
        Self {
            x,
            y,
            margin: if position.is_some() { x } else { memory.bytes[MARGIN].into() },
            home: (x, y),
            furthest: (x, y),
            font: Font::BUILT_IN,
            look: Look { modes: mode::PADDING, ..Look::default() },
            line_height: None,
            last_advance: 0,
            wraps: memory.has(feature::WRAP_TEXT),
            wrap_at: 128,
            scrolls: position.is_none(),
            delay: 0,
            repeat: (0, 0),
        }
    }

    fn apply_defaults(&mut self, Machine { memory, .. }: &Machine) {
        let [flags, measures @ ..] = memory.register::<4>(TEXT_DEFAULTS);
        if flags & 1 != 0 {
            self.look.modes = u16::from(flags & 0x7e);
            if flags & 0x80 != 0 {
                self.font = Font::custom(memory);
            }
        }
        // With this feature, the same registers hold the results of reads out of bounds.
        if memory.has(feature::CUSTOM_OUTSIDE) {
            return;
        }
        let Font { width, height, wide_width, tab_width, offset: (x, y), .. } = &mut self.font;
        let fields = [(width, 1), (height, 1), (wide_width, 1), (tab_width, 4), (x, 1), (y, 1)];
        let nibbles = measures.into_iter().flat_map(|byte| [byte & 15, byte >> 4]);
        for ((field, unit), nibble) in fields.into_iter().zip(nibbles).filter(|pair| pair.1 != 0) {
            *field = i32::from(nibble) * unit;
        }
    }

    fn run(&mut self, machine: &mut Machine, mut text: Text) -> Printed {
        let mut frames = 0;
        while frames == 0 {
            if self.look.is_plain() && !self.wraps && self.delay == 0 && self.repeat.1 == 0 {
                self.put_plain(machine, &mut text.rest);
            }
            let character = match &mut self.repeat {
                (_, 0) => text.next().unwrap_or(0),
                (character, count) => {
                    *count -= 1;
                    *character
                }
            };
            match character {
                0 => break,
                b'\n' => {
                    machine.spend(cost::CHARACTER);
                    self.newline(machine);
                }
                1..16 => frames = self.control(machine, character, &mut text),
                _ => {
                    self.put(machine, self.font.glyph(&machine.memory.bytes, character), self.look);
                    frames = self.delay;
                }
            }
            self.note_furthest();
        }
        machine.memory.set_register(CURSOR, [self.x as u8, self.y as u8]);
        machine.memory.bytes[MARGIN] = self.margin as u8;
        if frames == 0 {
            return Printed::Done { right: self.furthest.0 as i16, bottom: self.furthest.1 as i16 };
        }
        let (printer, rest, newline) = (self.clone(), text.rest.to_vec(), text.newline);
        machine.paused_print = Some(Box::new(PausedPrint { printer, rest, newline }));
        Printed::Wait { frames }
    }

    /// With `max`, the compiler would load x and y as one word, and stall on their separate stores.
    fn note_furthest(&mut self) {
        if self.x > self.furthest.0 {
            self.furthest.0 = self.x;
        }
        if self.y > self.furthest.1 {
            self.furthest.1 = self.y;
        }
    }

    /// Draws all the characters up to the next control code at once, and moves on.
    #[inline(always)]
    fn put_plain(&mut self, machine: &mut Machine, text: &mut &[u8]) {
        /// Keeps a run's width far from overflowing.
        const LONGEST: usize = 1024;
        let length = text.iter().take(LONGEST).take_while(|&&code| code >= 16).count();
        let (run, rest) = text.split_at(length);
        let Some(&last) = run.last() else { return };
        *text = rest;
        self.make_room(machine, self.font.height, 0);
        let (memory, at) = (&mut machine.memory, (self.x, self.y));
        let width = dispatch!(machine.simd, simd => draw_plain(simd, memory, &self.font, run, at));
        machine.spend(cost::CHARACTER * length as u32);
        self.pass(width, self.font.glyph(&machine.memory.bytes, last).width, self.font.height);
        self.note_furthest();
    }

    /// Draws a character and moves on.
    fn put(&mut self, machine: &mut Machine, glyph: Glyph, look: Look) {
        let (width, height) = look.scale(glyph.width, glyph.height);
        if self.wraps && self.x + width > self.wrap_at {
            self.next_line();
        }
        self.make_room(machine, height, 0);
        machine.draw_glyph(glyph, look, (self.x, self.y));
        machine.spend(cost::CHARACTER << u8::from(look.has(mode::OUTLINE)));
        self.pass(width, width, height);
    }

    /// Moves past characters that have been drawn.
    fn pass(&mut self, width: i32, last_width: i32, height: i32) {
        self.move_by(width, 0);
        self.last_advance = last_width;
        self.line_height = self.line_height.max(Some(height));
    }

    /// The cursor wraps as PICO-8's numbers do.
    #[inline(always)]
    fn move_by(&mut self, x: i32, y: i32) {
        (self.x, self.y) = (((self.x + x) as i16).into(), ((self.y + y) as i16).into());
    }

    fn next_line(&mut self) {
        let height = self.line_height.take().unwrap_or(self.look.scale(0, self.font.height).1);
        self.move_by(self.margin - self.x, height);
    }

    fn newline(&mut self, machine: &mut Machine) {
        self.next_line();
        self.make_room(machine, Font::BUILT_IN.height, Font::BUILT_IN.height);
    }

    /// If `height` rows do not fit below the cursor, scrolls by at least `least` rows.
    #[inline(always)]
    fn make_room(&mut self, machine: &mut Machine, height: i32, least: i32) {
        // The text itself may have poked the flag.
        if !self.scrolls || machine.memory.has(feature::NO_SCROLL) {
            return;
        }
        let excess = self.y - machine.memory.point(CAMERA).1 + height - 128;
        if excess > 0 {
            machine.scroll(excess.max(least));
            self.move_by(0, -excess.max(least));
        }
    }
}
