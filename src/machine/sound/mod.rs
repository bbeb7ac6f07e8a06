//! The sequencer and the synthesiser.
//!
//! Sound moves in ticks of 183 samples. The sequencer holds all that a cart can observe; the voices
//! only read it, so a run without sound behaves the same.

mod data;
mod mixer;
mod noise;
mod notation;
mod pcm;
mod sequencer;
#[cfg(test)]
mod tests;
mod tone;
mod track;
mod voice;
mod wave;

use super::memory::Memory;
use data::{CHANNELS, SFX_SIZE, SLOTS, Sfx};
use notation::Notation;
use pcm::Pcm;
use sequencer::Sequencer;
use voice::Voice;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 22_050;
const TICK: usize = 183;

/// Each of the last four has a bit for every channel in both nibbles.
mod register {
    /// Sound stands still while this is 1.
    pub const PAUSE: usize = 0x5f2f;
    /// The low nibble halves speed and pitch, the high one pitch alone.
    pub const HALF_RATE: usize = 0x5f40;
    pub const REVERB: usize = 0x5f41;
    pub const DISTORT: usize = 0x5f42;
    pub const DAMPEN: usize = 0x5f43;
}

/// What `stat` reports about sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundStat {
    Number(i32),
    Boolean(bool),
}

#[derive(Clone)]
pub struct Sound {
    sequencer: Sequencer,
    voices: [Voice; CHANNELS],
    pcm: Pcm,
    /// The latest tick. Frames do not end on ticks, so its last `unplayed` samples are still due.
    tick: [i16; TICK],
    unplayed: usize,
}

impl Default for Sound {
    fn default() -> Self {
        Self {
            sequencer: Sequencer::default(),
            voices: std::array::from_fn(Voice::new),
            pcm: Pcm::default(),
            tick: [0; TICK],
            unplayed: 0,
        }
    }
}

impl Sound {
    /// `sfx(n, channel, offset, length)`. Returns the channel on which it started a sound.
    pub fn sfx(&mut self, memory: &Memory, arguments: [i32; 4]) -> Option<usize> {
        self.sequencer.sfx(memory, arguments)
    }

    /// `music(n, fade_len, channel_mask)`.
    pub fn music(&mut self, memory: &Memory, pattern: i32, fade_ms: i32, reserved: u8) {
        self.sequencer.music(memory, pattern, fade_ms, reserved);
    }

    /// Moves on by `samples`, and appends them to `out` if there is one.
    pub fn advance(&mut self, memory: &Memory, samples: usize, out: Option<&mut Vec<i16>>) {
        let out = out.map(|out| {
            let start = out.len();
            out.resize(start + samples, 0);
            &mut out[start..]
        });
        if memory.bytes[register::PAUSE] == 1 {
            return;
        }
        if let Some(out) = out {
            self.render(memory, out);
            self.pcm.add_to(memory, out);
        } else {
            let ticks = samples.saturating_sub(self.unplayed).div_ceil(TICK);
            self.sequencer.advance(memory, ticks as u32);
            self.unplayed = self.unplayed + ticks * TICK - samples;
        }
        self.pcm.advance(samples);
    }

    fn render(&mut self, memory: &Memory, mut out: &mut [i16]) {
        while !out.is_empty() {
            if self.unplayed == 0 {
                let mut channels = [[0.0; TICK]; CHANNELS];
                for (voice, samples) in self.voices.iter_mut().zip(&mut channels) {
                    voice.render(memory, &self.sequencer, samples);
                }
                mixer::mix(&channels, &mut self.tick);
                self.sequencer.advance(memory, 1);
                self.unplayed = TICK;
            }
            let count = self.unplayed.min(out.len());
            let (now, later) = out.split_at_mut(count);
            now.copy_from_slice(&self.tick[TICK - self.unplayed..][..count]);
            self.unplayed -= count;
            out = later;
        }
    }

    /// `stat(n)`, if `n` is about sound.
    pub fn stat(&self, memory: &Memory, n: i32) -> Option<SoundStat> {
        let track = |first: i32| self.sequencer.track((n - first) as usize);
        let music = self.sequencer.music;
        let number = match n {
            // These differ from 46 to 56 only in how a real sound card delays them.
            16..=26 => return self.stat(memory, n + 30),
            46..=49 => track(46).map(|track| track.sfx.into()),
            50..=53 => track(50).map(|track| track.note(memory) as i32),
            54 => music.map(|music| music.pattern.into()),
            55 => music.map(|music| music.patterns_played as i32),
            56 => music.map(|music| music.tick as i32),
            57 => return Some(SoundStat::Boolean(music.is_some())),
            108 => Some(self.pcm.queued() as i32),
            109 | 111 => Some(pcm::WANTED),
            _ => return None,
        };
        Some(SoundStat::Number(number.unwrap_or(-1)))
    }

    /// Queues what `serial(0x808)` sends.
    pub fn queue_pcm(&mut self, samples: &[u8]) {
        self.pcm.push(samples);
    }

    /// Plays the text after a P8SCII `\a`, and returns how many bytes of it were used.
    pub fn play_notation(&mut self, memory: &mut Memory, text: &[u8]) -> usize {
        let notation = Notation::parse(text);
        let idle = || (60..SLOTS).rfind(|&sfx| !self.sequencer.is_sounding(sfx));
        let sfx = notation.sfx.or_else(idle).unwrap_or(SLOTS - 1);
        if let Some(data) = notation.data {
            memory.bytes[Sfx::address(sfx)..][..SFX_SIZE].copy_from_slice(&data);
        }
        self.sfx(memory, [sfx.into(), -1, 0, 0]);
        notation.length
    }
}
