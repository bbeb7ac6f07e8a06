//! `print`: the cursor, wrapping and scrolling.
//!
//! The rules that the manual leaves out are those that pico8pocket recorded on 0.2.7.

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

const DEFAULT_TAB_WIDTH: i32 = 16;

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
#[derive(Clone, Copy)]
struct Text<'a> {
    rest: &'a [u8],
    /// `print` appends a newline, which an unfinished control code takes as its parameter.
    newline: bool,
}

impl Text<'_> {
    const ENDED: Self = Self { rest: &[], newline: false };

    fn len(&self) -> usize {
        self.rest.len() + usize::from(self.newline)
    }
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
    /// Where `\^g` goes. New lines start at its x.
    home: Point,
    furthest: Point,
    font: Font,
    look: Look,
    /// The height of the tallest character on this line, or 0.
    line_height: i32,
    /// Where the cursor was before the last character, and before any wrap that it caused.
    last_place: Point,
    /// How far the last character moved the cursor.
    last_advance: i32,
    /// Where the cursor returns to, if the next character is a decoration.
    after_decoration: Option<Point>,
    /// Unless the font has its own.
    tab_width: i32,
    wraps: bool,
    wrap_at: i32,
    scrolls: bool,
    /// Frames to wait after each character.
    delay: u32,
    /// How many more times the next character or code is to be read.
    repeats: u8,
}

impl Machine {
    /// `args` are the numbers after the text: none, a colour, x and y, or all three.
    pub fn print(&mut self, text: &[u8], args: &[Fixed]) -> Printed {
        if let [color] | [_, _, color, ..] = *args {
            self.color(color);
        }
        let position = if let [x, y, ..] = *args { Some((x.int(), y.int())) } else { None };
        if let Some((x, _)) = position {
            self.memory.bytes[MARGIN] = x as u8;
        }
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
            None => Printer::new(self, None).run(self, Text::ENDED),
        }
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
            home: position.unwrap_or((memory.bytes[MARGIN].into(), y)),
            furthest: (x, y),
            font: Font::BUILT_IN,
            look: Look { modes: mode::PADDING, ..Look::default() },
            line_height: 0,
            last_place: (0, 0),
            last_advance: Font::BUILT_IN.width,
            after_decoration: None,
            tab_width: DEFAULT_TAB_WIDTH,
            wraps: memory.has(feature::WRAP_TEXT),
            wrap_at: 128,
            scrolls: position.is_none(),
            delay: 0,
            repeats: 0,
        }
    }

    fn apply_defaults(&mut self, Machine { memory, .. }: &Machine) {
        let [flags, measures @ ..] = memory.register::<4>(TEXT_DEFAULTS);
        // With this feature, the same registers hold the results of reads out of bounds.
        if !memory.has(feature::CUSTOM_OUTSIDE) {
            let [(width, height), (wide_width, tab), offset] =
                measures.map(|byte| (i32::from(byte & 15), i32::from(byte >> 4)));
            let measured = Font { width, height, wide_width, offset, ..Font::BUILT_IN };
            self.font =
                measured.or_measures([self.font.width, self.font.wide_width, self.font.height]);
            if tab != 0 {
                // The manual says that these run from 4 to 60.
                self.tab_width = (tab + 1) * 4;
            }
        }
        if flags & 1 != 0 {
            self.look.modes = u16::from(flags & 0x7e);
            if flags & 0x80 != 0 {
                self.font = Font::custom(memory).or_measures([8; 3]);
            }
        }
        self.last_advance = self.look.scale(self.font.width, 0).0;
    }

    fn run(&mut self, machine: &mut Machine, mut text: Text) -> Printed {
        let mut frames = 0;
        while frames == 0 {
            if self.is_plain() {
                self.put_plain(machine, &mut text.rest);
            }
            let start = text;
            let code = text.next().unwrap_or(0);
            match code {
                0 => break,
                1 => self.repeat(&mut text),
                b'\n' => self.newline(machine),
                2..16 => frames = self.control(machine, code, &mut text),
                _ => {
                    self.put(machine, self.font.glyph(&machine.memory.bytes, code), self.look);
                    frames = self.delay;
                }
            }
            machine.spend(cost::text(start.len() - text.len()));
            self.note_furthest();
            if self.repeats > 0 && code != 1 {
                (self.repeats, text) = (self.repeats - 1, start);
            }
        }
        machine.memory.set_register(CURSOR, [self.x as u8, self.y as u8]);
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

    /// Whether characters can be drawn a run at a time.
    #[inline(always)]
    fn is_plain(&self) -> bool {
        self.look.is_plain()
            && !self.wraps
            && self.delay == 0
            && self.repeats == 0
            && self.after_decoration.is_none()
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
        self.make_room(machine, self.font.height);
        let (memory, at) = (&mut machine.memory, (self.x, self.y));
        let width = dispatch!(machine.simd, simd => draw_plain(simd, memory, &self.font, run, at));
        machine.spend(cost::text(length) + cost::glyphs(width, self.font.height));
        self.pass(width, self.font.glyph(&machine.memory.bytes, last).width, self.font.height);
        self.last_place = (self.x - self.last_advance, self.y);
        self.note_furthest();
    }

    /// Draws a character and moves on.
    fn put(&mut self, machine: &mut Machine, glyph: Glyph, look: Look) {
        let (width, height) = look.scale(glyph.width, glyph.height);
        self.last_place = (self.x, self.y);
        // A wide character wraps only if it would at its plain width.
        if self.wraps && self.after_decoration.is_none() && self.x + glyph.width > self.wrap_at {
            self.next_line();
        }
        self.make_room(machine, height);
        let (memory, at) = (&mut machine.memory, (self.x, self.y));
        dispatch!(machine.simd, simd => look.draw(simd, memory, glyph, at));
        // The manual says that an outline about doubles the cost.
        machine.spend(cost::glyphs(width, height) << u8::from(look.has(mode::OUTLINE)));
        self.pass(width, width, height);
        if let Some(place) = self.after_decoration.take() {
            // Recorded by pico-r: a second decoration is placed from the cursor.
            ((self.x, self.y), self.last_place) = (place, place);
        }
    }

    /// Moves past characters that have been drawn.
    fn pass(&mut self, width: i32, last_width: i32, height: i32) {
        self.move_by(width, 0);
        self.last_advance = last_width;
        self.line_height = self.line_height.max(height);
    }

    /// The cursor wraps as PICO-8's numbers do.
    #[inline(always)]
    fn move_by(&mut self, x: i32, y: i32) {
        (self.x, self.y) = (((self.x + x) as i16).into(), ((self.y + y) as i16).into());
    }

    /// A blank line is as high as the font, even in the tall mode.
    fn next_line(&mut self) {
        let height = if self.line_height > 0 { self.line_height } else { self.font.height };
        self.line_height = 0;
        self.move_by(self.home.0 - self.x, height);
    }

    /// Scrolls by a line of the built-in font, whichever is in use.
    fn newline(&mut self, machine: &mut Machine) {
        self.next_line();
        if self.overhang(machine, Font::BUILT_IN.height) > 0 {
            self.scroll(machine, Font::BUILT_IN.height);
        }
    }

    /// Scrolls just far enough for a character of this height.
    #[inline(always)]
    fn make_room(&mut self, machine: &mut Machine, height: i32) {
        if let rows @ 1.. = self.overhang(machine, height) {
            self.scroll(machine, rows);
        }
    }

    /// How many of `height` rows at the cursor are below the screen, if text is to scroll.
    #[inline(always)]
    fn overhang(&self, Machine { memory, .. }: &Machine, height: i32) -> i32 {
        // The text itself may have poked the flag.
        if !self.scrolls || memory.has(feature::NO_SCROLL) {
            return 0;
        }
        self.y - memory.point(CAMERA).1 + height - 128
    }

    fn scroll(&mut self, machine: &mut Machine, rows: i32) {
        machine.scroll(rows);
        self.move_by(0, -rows);
        self.last_place.1 = ((self.last_place.1 - rows) as i16).into();
    }
}
