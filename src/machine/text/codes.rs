//! The P8SCII control codes.

use super::font::{Font, Glyph};
use super::look::mode;
use super::{DEFAULT_TAB_WIDTH, Printer, Text};
use crate::machine::Machine;
use crate::machine::registers::PEN;
use crate::p8scii::parameter;

impl Text<'_> {
    fn byte(&mut self) -> u8 {
        self.next().unwrap_or(0)
    }

    fn parameter(&mut self) -> u8 {
        parameter(self.byte())
    }

    fn distance(&mut self) -> i32 {
        self.parameter().into()
    }

    fn hex(&mut self, digits: u32) -> u16 {
        (0..digits).fold(0, |value, _| value << 4 | u16::from(self.parameter() & 15))
    }
}

impl Printer {
    /// `\*`: repeats a character, or a code with its parameters. Of two in a row, the last counts.
    pub(super) fn repeat(&mut self, text: &mut Text) {
        let times = text.parameter();
        self.repeats = times.saturating_sub(1);
        if times == 0 {
            text.next();
        }
    }

    /// Obeys a control code, and returns how many frames to wait.
    pub(super) fn control(&mut self, machine: &mut Machine, code: u8, text: &mut Text) -> u32 {
        match code {
            0x02 => {
                self.look.background = text.parameter();
                self.look.set(mode::BACKGROUND, true);
            }
            0x03 => self.move_by(text.distance() - 16, 0),
            0x04 => self.move_by(0, text.distance() - 16),
            0x05 => self.move_by(text.distance() - 16, text.distance() - 16),
            0x06 => return self.command(machine, text),
            0x07 => {
                let used = machine.sound.play_notation(&mut machine.memory, text.rest);
                text.take(used).for_each(drop);
            }
            0x08 => self.move_by(-self.last_advance, 0),
            b'\t' => {
                let start = if self.font.tabs_from_home { self.home.0 } else { 0 };
                let stop = self.font.tab_width.map_or(self.tab_width, |own| own.get().into());
                self.move_by(stop - (self.x - start).rem_euclid(stop), 0);
            }
            0x0b => self.decorate(text.distance()),
            0x0c => machine.memory.bytes[PEN] = text.parameter(),
            b'\r' => self.x = self.home.0,
            0x0e => self.font = Font::custom(&machine.memory),
            0x0f => self.font = Font::BUILT_IN,
            _ => {}
        }
        0
    }

    /// `\v`: the next character goes near the last one, and does not move the cursor.
    fn decorate(&mut self, place: i32) {
        self.after_decoration.get_or_insert((self.x, self.y));
        (self.x, self.y) = self.last_place;
        self.move_by(place % 4 - 2, place / 4 - 8);
    }

    /// `\^`
    fn command(&mut self, machine: &mut Machine, text: &mut Text) -> u32 {
        match text.byte() {
            power @ b'1'..=b'9' => return 1 << (power - b'1'),
            b'c' => {
                machine.clear_clipped(text.parameter());
                (self.x, self.y) = (0, 0);
            }
            b'd' => self.delay = text.parameter().into(),
            b'g' => (self.x, self.y) = self.home,
            b'h' => self.home = (self.x, self.y),
            b'j' => (self.x, self.y) = (text.distance() * 4, text.distance() * 4),
            b'r' => (self.wrap_at, self.wraps) = (text.distance() * 4, true),
            b's' => {
                // The manual says that this counts pixels.
                let width = text.distance() * 4;
                self.tab_width = if width > 0 { width } else { DEFAULT_TAB_WIDTH };
                self.font.tab_width = None;
            }
            b'x' => self.font.set_width(text.distance()),
            b'y' => self.font.height = text.distance(),
            // Without all of their parameters these are ignored, and what follows is printed.
            b'o' if text.len() < 3 => {}
            b':' | b';' if text.len() < 16 => {}
            b'.' | b',' if text.len() < 8 => *text = Text::ENDED,
            b'o' => {
                let color = text.byte();
                self.look.outline_color = match color {
                    b'$' | b'!' => machine.pen(),
                    _ => parameter(color),
                };
                self.look.outline_sides = text.hex(2) as u8;
                self.look.set(mode::OUTLINE, true);
                self.look.set(mode::HOLLOW, color == b'!');
            }
            b'@' => {
                let (address, len) = (text.hex(4), text.hex(4));
                machine.memory.write(address, &text.take(len.into()).collect::<Vec<_>>());
            }
            b'!' => {
                machine.memory.write(text.hex(4), text.rest);
                *text = Text::ENDED;
            }
            form @ (b'.' | b',' | b':' | b';') => {
                self.one_off(machine, form, text);
                return self.delay;
            }
            b'-' => self.switch(text.byte(), false),
            option => self.switch(option, true),
        }
        0
    }

    fn switch(&mut self, option: u8, on: bool) {
        let modes = match option {
            b'w' => mode::WIDE,
            b't' => mode::TALL,
            b'=' if on => mode::STRIPEY,
            b'=' => mode::STRIPEY | mode::DOTTY,
            b'p' => mode::PINBALL,
            b'i' => mode::INVERT,
            b'b' => mode::PADDING,
            b'#' => mode::BACKGROUND,
            b'u' => mode::UNDERLINE,
            b'o' => mode::OUTLINE | mode::HOLLOW,
            b'$' => return self.wraps = on,
            _ => return,
        };
        self.look.set(modes, on);
    }

    /// A character whose eight rows follow, as bytes or in hexadecimal.
    fn one_off(&mut self, machine: &mut Machine, form: u8, text: &mut Text) {
        let in_hex = matches!(form, b':' | b';');
        let rows = std::array::from_fn(|_| if in_hex { text.hex(2) as u8 } else { text.byte() });
        let mut look = self.look;
        if matches!(form, b'.' | b':') {
            look.set(mode::PADDING, false);
        }
        let bitmap = u64::from_le_bytes(rows);
        self.put(machine, Glyph { bitmap, width: 8, height: 8, offset: self.font.offset }, look);
    }
}
