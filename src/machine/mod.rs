//! The hardware: RAM and its registers, drawing, sound, buttons and random numbers. Knows no Lua.

pub mod display;
pub mod draw;
mod draw_log;
pub mod input;
pub mod memory;
mod random;
pub mod registers;
pub mod sound;
mod text;
mod tile_map;

pub use draw_log::DrawLog;
use fearless_simd::Level;
use input::Controls;
pub use input::Input;
use memory::Memory;
use sound::Sound;
pub use text::Printed;

use crate::fixed::Fixed;

/// Everything that a running cart can change, apart from its Lua heap.
#[derive(Clone)]
pub struct Machine {
    pub memory: Memory,
    pub sound: Sound,
    pub controls: Controls,
    /// CPU cycles that API calls have used and the runtime has not yet collected.
    pub cycles: u32,
    /// Kept only while the crash finder asks for them.
    pub draw_log: Option<DrawLog>,
    /// The one register that is not in RAM.
    tline_precision: u32,
    paused_print: Option<Box<text::PausedPrint>>,
    /// The vector instructions to draw with. The pixels are the same with any.
    simd: Level,
}

impl Machine {
    /// A machine that has just loaded a cart's data, and called `srand(seed)`.
    pub fn new(rom: &[u8; 0x4300], seed: Fixed) -> Self {
        let mut machine = Self::blank();
        machine.switch_on(rom, seed);
        machine
    }

    #[inline(always)]
    pub(crate) fn blank() -> Self {
        Self {
            memory: Memory { bytes: [0; memory::SIZE] },
            sound: Sound::default(),
            controls: Controls::default(),
            cycles: 0,
            draw_log: None,
            tline_precision: draw::DEFAULT_TLINE_PRECISION,
            paused_print: None,
            simd: Level::new(),
        }
    }

    pub(crate) fn switch_on(&mut self, rom: &[u8; 0x4300], seed: Fixed) {
        self.memory.bytes[..rom.len()].copy_from_slice(rom);
        self.reset();
        self.srand(seed);
    }

    /// Restores the registers from 0x5f00 to 0x5f7f, except the cursor and its margin.
    pub fn reset(&mut self) {
        use registers::*;
        // PICO-8 reseeds at random here; drawing the seed from the generator keeps runs repeatable.
        let seed = Fixed(self.next_random() as i32);
        let memory = &mut self.memory;
        let (margin, cursor) = (memory.bytes[MARGIN], memory.register::<2>(CURSOR));
        memory.bytes[0x5f00..0x5f80].fill(0);
        memory.bytes[MARGIN] = margin;
        memory.set_register(CURSOR, cursor);
        memory.set_register(CLIP, [0, 0, 128, 128]);
        memory.set_register(SHEET_PAGE, [0x00, 0x60, 0x20, 128]);
        memory.bytes[PEN] = 6;
        memory.bytes[BIT_PLANES] = 0xff;
        draw::Palette::ALL.into_iter().for_each(|palette| self.reset_palette(palette));
        self.tline_precision = draw::DEFAULT_TLINE_PRECISION;
        self.srand(seed);
    }

    /// Counts CPU cycles.
    #[inline]
    pub fn spend(&mut self, cycles: u32) {
        self.cycles = self.cycles.saturating_add(cycles);
    }
}
