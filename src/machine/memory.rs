//! The 64 KiB of RAM, and the remapping of its sprite sheet and screen.

use super::registers::{FEATURES, MAP_PAGE, OUTSIDE_MAP, SCREEN_PAGE, SHEET_PAGE, feature};
use super::tile_map::TileMap;
use crate::fixed::Fixed;

pub const SIZE: usize = 0x10000;
/// The size of the sprite sheet and of the screen. Memory is remapped in blocks of this size.
pub const BLOCK: usize = 0x2000;
pub const SHEET: usize = 0;
pub const SPRITE_FLAGS: usize = 0x3000;
pub const SCREEN: usize = 0x6000;

/// Aligned so that each row of the screen is one cache line.
#[derive(Clone)]
#[repr(align(64))]
pub struct Memory {
    /// RAM as it is stored, before the remapping that `peek` and `poke` see.
    pub bytes: [u8; SIZE],
}

/// Accesses wrap around at the end of the address space.
impl Memory {
    #[inline]
    pub fn peek(&self, address: u16) -> u8 {
        self.bytes[self.locate(address)]
    }

    #[inline]
    pub fn peek2(&self, address: u16) -> i16 {
        i16::from_le_bytes(self.load(address))
    }

    #[inline]
    pub fn peek4(&self, address: u16) -> Fixed {
        Fixed(i32::from_le_bytes(self.load(address)))
    }

    #[inline]
    pub fn poke(&mut self, address: u16, value: u8) {
        self.bytes[self.locate(address)] = value;
    }

    #[inline]
    pub fn poke2(&mut self, address: u16, value: i16) {
        self.store(address, value.to_le_bytes());
    }

    #[inline]
    pub fn poke4(&mut self, address: u16, value: Fixed) {
        self.store(address, value.0.to_le_bytes());
    }

    pub fn read(&self, address: u16, len: usize) -> Vec<u8> {
        let mut data = vec![0; len];
        self.read_into(address, &mut data);
        data
    }

    pub fn write(&mut self, address: u16, data: &[u8]) {
        for (start, offset, len) in runs(address, data.len()) {
            let stored = self.locate(start);
            self.bytes[stored..stored + len].copy_from_slice(&data[offset..offset + len]);
        }
    }

    /// The ranges may overlap.
    pub fn copy(&mut self, to: u16, from: u16, len: usize) {
        if fits_block(to, len) && fits_block(from, len) {
            let (to, from) = (self.locate(to), self.locate(from));
            self.bytes.copy_within(from..from + len, to);
        } else {
            self.write(to, &self.read(from, len));
        }
    }

    pub fn fill(&mut self, address: u16, value: u8, len: usize) {
        for (start, _, len) in runs(address, len) {
            let stored = self.locate(start);
            self.bytes[stored..stored + len].fill(value);
        }
    }

    #[inline]
    pub fn mget(&self, x: i32, y: i32) -> u8 {
        self.map_reader()(x, y)
    }

    /// `mget` for many cells, with the map's layout worked out once.
    #[inline(always)]
    pub fn map_reader(&self) -> impl Fn(i32, i32) -> u8 {
        let map = TileMap::new(self);
        move |x, y| match map.address(x, y) {
            Some(address) => self.bytes[address],
            None => self.outside(OUTSIDE_MAP),
        }
    }

    #[inline]
    pub fn mset(&mut self, x: i32, y: i32, tile: u8) {
        // Recorded: PICO-8 loses writes to a map that starts in the sprite sheet.
        let lost = matches!(self.bytes[MAP_PAGE], 0x10..0x20 | 0x30..0x40);
        if let Some(address) = TileMap::new(self).address(x, y).filter(|_| !lost) {
            self.bytes[address] = tile;
        }
    }

    #[inline]
    pub fn all_sprite_flags(&self) -> &[u8; 256] {
        &self.bytes.as_chunks().0[SPRITE_FLAGS / 256]
    }

    #[inline]
    pub fn sprite_flags(&self, sprite: u8) -> u8 {
        self.all_sprite_flags()[usize::from(sprite)]
    }

    /// Where the sprite sheet is stored.
    #[inline]
    pub(super) fn sheet_start(&self) -> usize {
        self.block_start(SHEET_PAGE, SHEET)
    }

    /// Where drawing goes. The display always shows what is stored at [`SCREEN`].
    #[inline]
    pub(super) fn screen_start(&self) -> usize {
        self.block_start(SCREEN_PAGE, SCREEN)
    }

    #[inline]
    pub(super) fn has(&self, feature: u8) -> bool {
        self.bytes[FEATURES] & feature != 0
    }

    /// What a read out of bounds gives, for the register that can replace it.
    pub(super) fn outside(&self, register: usize) -> u8 {
        if self.has(feature::CUSTOM_OUTSIDE) { self.bytes[register] } else { 0 }
    }

    /// A register of several bytes. Registers are never remapped.
    #[inline]
    pub(super) fn register<const N: usize>(&self, address: usize) -> [u8; N] {
        self.bytes[address..address + N].as_chunks().0[0]
    }

    #[inline]
    pub(super) fn set_register<const N: usize>(&mut self, address: usize, value: [u8; N]) {
        self.bytes[address..address + N].copy_from_slice(&value);
    }

    /// A register of two signed 16-bit coordinates.
    #[inline]
    pub(super) fn point(&self, address: usize) -> (i32, i32) {
        [0, 2].map(|offset| i16::from_le_bytes(self.register(address + offset)).into()).into()
    }

    #[inline]
    pub(super) fn set_point(&mut self, address: usize, (x, y): (i32, i32)) {
        self.set_register(address, (x as i16).to_le_bytes());
        self.set_register(address + 2, (y as i16).to_le_bytes());
    }

    /// PICO-8 ignores a page that it cannot map, or that the map overlaps.
    #[inline]
    fn block_start(&self, register: usize, default: usize) -> usize {
        let page = self.bytes[register];
        let start = usize::from(page) << 8;
        if start == default {
            return default;
        }
        let map_page = self.bytes[MAP_PAGE];
        match page {
            0x00 | 0x60 => start,
            0x80 | 0xa0 | 0xc0 | 0xe0 if map_page < 0x80 || map_page > page + 0x1f => start,
            _ => default,
        }
    }

    #[inline]
    fn locate(&self, address: u16) -> usize {
        let address = usize::from(address);
        match address & !(BLOCK - 1) {
            SHEET => (self.sheet_start() + address) % SIZE,
            SCREEN => (self.screen_start() + address % BLOCK) % SIZE,
            _ => address,
        }
    }

    #[inline]
    fn load<const N: usize>(&self, address: u16) -> [u8; N] {
        let mut data = [0; N];
        if fits_block(address, N) {
            data.copy_from_slice(&self.bytes[self.locate(address)..][..N]);
        } else {
            self.read_into(address, &mut data);
        }
        data
    }

    #[inline]
    fn store<const N: usize>(&mut self, address: u16, data: [u8; N]) {
        if fits_block(address, N) {
            self.set_register(self.locate(address), data);
        } else {
            self.write(address, &data);
        }
    }

    fn read_into(&self, address: u16, data: &mut [u8]) {
        for (start, offset, len) in runs(address, data.len()) {
            data[offset..offset + len].copy_from_slice(&self.bytes[self.locate(start)..][..len]);
        }
    }
}

fn fits_block(address: u16, len: usize) -> bool {
    usize::from(address) % BLOCK + len <= BLOCK
}

/// Cuts a range at block boundaries, into each part's address, offset in the range, and length.
fn runs(address: u16, len: usize) -> impl Iterator<Item = (u16, usize, usize)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let start = address.wrapping_add(offset as u16);
        let run = (len - offset).min(BLOCK - usize::from(start) % BLOCK);
        offset += run;
        (run > 0).then_some((start, offset - run, run))
    })
}
