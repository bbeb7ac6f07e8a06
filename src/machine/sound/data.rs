//! Sound effects and music patterns as RAM holds them. Carts may change both during playback.

use std::ops::Range;

use crate::machine::memory::Memory;

pub const CHANNELS: usize = 4;
/// How many sound effects there are, and how many patterns.
pub const SLOTS: u8 = 64;
pub const NOTES: u32 = 32;
/// C2: the pitch at which an SFX instrument plays as it is written.
pub const BASE_PITCH: u8 = 24;

const PATTERNS: usize = 0x3100;
const EFFECTS: usize = 0x3200;
/// 32 notes of two bytes each, then the four fields below.
pub const SFX_SIZE: usize = 68;
pub const FILTERS: usize = 64;
pub const SPEED: usize = 65;
pub const LOOP_START: usize = 66;
pub const LOOP_END: usize = 67;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Slide,
    Vibrato,
    Drop,
    FadeIn,
    FadeOut,
    FastArpeggio,
    SlowArpeggio,
}

#[derive(Clone, Copy, Default)]
pub struct Note(pub u16);

impl Note {
    /// Instruments 8 to 15 are the custom ones.
    pub fn new(pitch: u8, instrument: u8, volume: u8, effect: u8) -> Self {
        let field = |value: u8, shift: u32| u16::from(value & 7) << shift;
        let custom = u16::from(instrument & 8) << 12;
        let rest = field(instrument, 6) | field(volume, 9) | field(effect, 12);
        Self(u16::from(pitch & 63) | rest | custom)
    }

    pub fn pitch(self) -> u8 {
        self.0 as u8 & 63
    }

    /// A built-in waveform, or with [`Note::is_custom`] one of the first eight sound effects.
    pub fn instrument(self) -> u8 {
        (self.0 >> 6) as u8 & 7
    }

    pub fn is_custom(self) -> bool {
        self.0 >> 15 != 0
    }

    pub fn volume(self) -> u8 {
        (self.0 >> 9) as u8 & 7
    }

    pub fn effect(self) -> Effect {
        use Effect::*;
        [None, Slide, Vibrato, Drop, FadeIn, FadeOut, FastArpeggio, SlowArpeggio]
            [usize::from(self.0 >> 12 & 7)]
    }
}

/// The filter switches of a sound effect. The last three have levels from 0 to 2.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Filters {
    pub noiz: bool,
    pub buzz: bool,
    pub detune: u8,
    pub reverb: u8,
    pub dampen: u8,
}

impl Filters {
    pub fn union(self, other: Self) -> Self {
        Self {
            noiz: self.noiz || other.noiz,
            buzz: self.buzz || other.buzz,
            detune: self.detune.max(other.detune),
            reverb: self.reverb.max(other.reverb),
            dampen: self.dampen.max(other.dampen),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sfx<'a>(&'a [u8; SFX_SIZE]);

impl<'a> Sfx<'a> {
    pub fn address(index: u8) -> usize {
        EFFECTS + usize::from(index % SLOTS) * SFX_SIZE
    }

    pub fn at(memory: &'a Memory, index: u8) -> Self {
        Self(memory.bytes[Self::address(index)..].first_chunk().expect("RAM goes on past the SFX"))
    }

    /// Lengths and loops may reach past the last note, where there is silence.
    pub fn note(self, index: u32) -> Note {
        let (notes, _) = self.0[..FILTERS].as_chunks();
        notes.get(index as usize).map_or(Note(0), |&bytes| Note(u16::from_le_bytes(bytes)))
    }

    pub fn has_sound_from(self, note: u32) -> bool {
        (note..NOTES).any(|index| self.note(index).volume() > 0)
    }

    /// Ticks a note.
    pub fn speed(self) -> u32 {
        self.0[SPEED].max(1).into()
    }

    /// The notes that repeat, if any do.
    pub fn looped(self) -> Option<Range<u32>> {
        let notes = u32::from(self.0[LOOP_START])..u32::from(self.0[LOOP_END]);
        (!notes.is_empty()).then_some(notes)
    }

    /// In notes. A loop start without an end is the editor's LEN.
    pub fn length(self) -> u32 {
        match (self.0[LOOP_START], self.0[LOOP_END]) {
            (length @ 1.., 0) => length.into(),
            _ => NOTES,
        }
    }

    pub fn filters(self) -> Filters {
        let byte = self.0[FILTERS];
        Filters {
            noiz: byte & 2 != 0,
            buzz: byte & 4 != 0,
            detune: byte / 8 % 3,
            reverb: byte / 24 % 3,
            dampen: byte / 72 % 3,
        }
    }

    /// Whether this is a waveform instrument, whose notes' bytes are 64 signed samples.
    pub fn is_waveform(self) -> bool {
        self.0[LOOP_START] & 0x80 != 0
    }

    /// Whether a waveform instrument plays an octave down.
    pub fn is_bass(self) -> bool {
        self.0[SPEED] & 1 != 0
    }

    pub fn sample(self, index: usize) -> i8 {
        self.0[index % FILTERS] as i8
    }
}

/// A byte for each channel: the sound effect, bit 6 if unused, and a flow flag in bit 7.
#[derive(Clone, Copy)]
pub struct Pattern([u8; CHANNELS]);

impl Pattern {
    pub fn at(memory: &Memory, index: u8) -> Self {
        let start = PATTERNS + usize::from(index % SLOTS) * CHANNELS;
        Self(std::array::from_fn(|channel| memory.bytes[start + channel]))
    }

    pub fn sfx(self, channel: usize) -> Option<u8> {
        (self.0[channel] & 0x40 == 0).then_some(self.0[channel] & 0x3f)
    }

    pub fn starts_loop(self) -> bool {
        self.0[0] & 0x80 != 0
    }

    pub fn loops_back(self) -> bool {
        self.0[1] & 0x80 != 0
    }

    pub fn stops(self) -> bool {
        self.0[2] & 0x80 != 0
    }

    /// The length of the first channel that neither loops nor is a waveform, or else 32 notes of
    /// the slowest. `None` for an empty pattern.
    pub fn ticks(self, memory: &Memory) -> Option<u32> {
        let used = || (0..CHANNELS).filter_map(|c| self.sfx(c)).map(|sfx| Sfx::at(memory, sfx));
        let leader = used().find(|sfx| sfx.looped().is_none() && !sfx.is_waveform());
        let slowest = || used().map(|sfx| NOTES * sfx.speed()).max();
        leader.map(|sfx| sfx.length() * sfx.speed()).or_else(slowest)
    }
}
