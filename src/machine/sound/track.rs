//! A position in a sound effect.

use super::data::{NOTES, Sfx};
use crate::machine::memory::Memory;

#[derive(Clone, Copy)]
pub struct Track {
    pub sfx: u8,
    /// The next tick to play, counted from the first note.
    pub tick: u32,
    /// Whether no tick has been played yet.
    pub fresh: bool,
    /// Whether the end of the loop has led back to its start.
    pub has_looped: bool,
    pub released: bool,
    /// Ticks until the length given to `sfx()` is up.
    ticks_left: Option<u32>,
    ending: Ending,
}

/// Where a track that does not loop ends. Its echo is cut there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// An instrument plays all its notes.
    LastNote,
    /// So does music, where LEN only times the pattern. With reverb it rings to the pattern's end.
    Pattern,
    Length,
    /// Trailing rests do not keep a channel busy, unless it has reverb.
    LastSound,
}

impl Track {
    pub fn instrument(sfx: u8) -> Self {
        let (fresh, has_looped, released) = (true, false, false);
        let (ticks_left, ending) = (None, Ending::LastNote);
        Self { sfx, tick: 0, fresh, has_looped, released, ticks_left, ending }
    }

    pub fn music(sfx: u8) -> Self {
        Self { ending: Ending::Pattern, ..Self::instrument(sfx) }
    }

    /// What `sfx()` plays. A `length` of zero or less sets no limit.
    pub fn effect(memory: &Memory, sfx: u8, offset: i32, length: i32) -> Self {
        let data = Sfx::at(memory, sfx);
        let offset = offset.clamp(0, NOTES as i32 - 1) as u32;
        Self {
            tick: offset * data.speed(),
            ticks_left: (length > 0).then(|| (length as u32).saturating_mul(data.speed())),
            ending: if data.has_sound_from(offset) { Ending::LastSound } else { Ending::Length },
            ..Self::instrument(sfx)
        }
    }

    /// Whether the next tick is the first of a pattern.
    pub fn starts_pattern(&self) -> bool {
        self.fresh && self.ending == Ending::Pattern
    }

    pub fn note(&self, memory: &Memory) -> u32 {
        self.tick / Sfx::at(memory, self.sfx).speed()
    }

    /// Moves the track in `slot` on, and empties the slot if that ends it.
    /// One long move gives the same result as many short ones.
    #[inline]
    pub fn advance(slot: &mut Option<Self>, memory: &Memory, ticks: u32) {
        if ticks > 0 {
            slot.take_if(|track| !track.survives(Sfx::at(memory, track.sfx), ticks));
        }
    }

    fn survives(&mut self, sfx: Sfx, ticks: u32) -> bool {
        self.fresh = false;
        self.tick += ticks;
        if let Some(left) = &mut self.ticks_left {
            *left = left.saturating_sub(ticks);
            if *left == 0 {
                return false;
            }
        }
        let speed = sfx.speed();
        if let Some(notes) = sfx.looped().filter(|_| !self.released) {
            let (start, end) = (notes.start * speed, notes.end * speed);
            if self.tick >= end {
                self.tick = start + (self.tick - start) % (end - start);
                self.has_looped = true;
            }
            return true;
        }
        let within = |notes: u32| self.tick < notes * speed;
        let rings = || sfx.filters().reverb > 0;
        match self.ending {
            Ending::LastNote => within(NOTES),
            Ending::Pattern => within(NOTES) || rings(),
            Ending::Length => within(sfx.length()),
            Ending::LastSound => {
                within(sfx.length()) && (sfx.has_sound_from(self.tick / speed) || rings())
            }
        }
    }
}
