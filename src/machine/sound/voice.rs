//! One channel's signal path: oscillators, cross-fade, reverb, dampening and distortion.

use super::data::Sfx;
use super::sequencer::Sequencer;
use super::tone::{Performer, Tone};
use super::track::Track;
use super::wave::{Oscillators, Wave};
use super::{TICK, register};
use crate::machine::memory::Memory;

/// Each change of tone is blended in over this many samples, so that nothing clicks.
const CROSS_FADE: usize = 64;
/// The longest reverb delay.
const ECHO_TICKS: usize = 4;
/// After this long a silence, the longest echo has fallen below one unit.
const TAIL_TICKS: u32 = 16 * ECHO_TICKS as u32;

#[derive(Clone)]
pub struct Voice {
    channel: usize,
    performer: Performer,
    oscillators: Oscillators,
    /// What the last tick played.
    tone: Tone,
    /// The last ticks, dampened; the oldest is at `echo_index`.
    echoes: [[f32; TICK]; ECHO_TICKS],
    echo_index: usize,
    last_sample: f32,
    /// Ticks until a silent voice has nothing left to add.
    tail: u32,
}

impl Voice {
    pub fn new(channel: usize) -> Self {
        Self {
            channel,
            performer: Performer::default(),
            oscillators: Oscillators::new(channel),
            tone: Tone::default(),
            echoes: [[0.0; TICK]; ECHO_TICKS],
            echo_index: 0,
            last_sample: 0.0,
            tail: 0,
        }
    }

    /// Puts the channel's next tick in `samples`, which must be silent.
    pub fn render(&mut self, memory: &Memory, sequencer: &Sequencer, samples: &mut [f32; TICK]) {
        let track = sequencer.track(self.channel);
        // An instrument's dampening comes and goes a tick late.
        let dampen = track.map_or(0, |track| Sfx::at(memory, track.sfx).filters().dampen);
        let dampen = dampen.max(self.performer.instrument_dampen(memory));

        let mut outgoing = self.oscillators.forked();
        let tone = if let Some(track) = track {
            if track.starts_pattern() && self.tone.volume == 0.0 {
                self.oscillators.restart();
            }
            let tone = self.next_tone(memory, sequencer, track);
            self.oscillators.render(memory, &tone, samples);
            tone
        } else {
            self.performer.rest();
            // The end fades out a note, but cuts an echo that rings alone.
            if self.tone.volume == 0.0 {
                self.tone = Tone::default();
            }
            Tone::default()
        };
        let last = std::mem::replace(&mut self.tone, tone);
        self.tail = if tone.volume > 0.0 { TAIL_TICKS } else { self.tail.saturating_sub(1) };
        if self.tail == 0 {
            return;
        }

        self.add_echo(memory, &tone, samples);
        // Every tick is blended in, but a steady wave blends into itself.
        if tone != last || tone.wave == Wave::Noise {
            let mut old = [0.0; CROSS_FADE];
            outgoing.render(memory, &last, &mut old);
            self.add_echo(memory, &last, &mut old);
            cross_fade(&old, samples);
        }
        self.dampen(dampen.max(self.forced(memory, register::DAMPEN)), samples);
        self.echoes[self.echo_index] = *samples;
        self.echo_index = (self.echo_index + 1) % ECHO_TICKS;
        distort(self.forced(memory, register::DISTORT), samples);
    }

    fn next_tone(&mut self, memory: &Memory, sequencer: &Sequencer, track: &Track) -> Tone {
        let tone = self.performer.tone(memory, track, sequencer.pace(memory, self.channel, 1));
        let octaves_down = (memory.bytes[register::HALF_RATE] >> self.channel & 0x11).count_ones();
        let volume = tone.volume * sequencer.level(self.channel);
        Tone { step: tone.step >> octaves_down, volume, ..tone }
    }

    /// The level that an effect register sets: 2 from its low nibble, 1 from its high one.
    fn forced(&self, memory: &Memory, register: usize) -> u8 {
        let bits = memory.bytes[register] >> self.channel;
        if bits & 1 != 0 { 2 } else { bits >> 4 & 1 }
    }

    fn add_echo(&self, memory: &Memory, tone: &Tone, samples: &mut [f32]) {
        let level = tone.filters.reverb.max(self.forced(memory, register::REVERB));
        if level > 0 {
            let delay = 2 * usize::from(level);
            let echo = &self.echoes[(self.echo_index + ECHO_TICKS - delay) % ECHO_TICKS];
            for (sample, echo) in samples.iter_mut().zip(echo) {
                *sample += echo / 2.0;
            }
        }
    }

    fn dampen(&mut self, level: u8, samples: &mut [f32; TICK]) {
        if level > 0 {
            let take = if level == 1 { 0.5 } else { 0.25 };
            let mut smoothed = self.last_sample;
            for sample in samples.iter_mut() {
                // The tiny bias keeps a dying signal clear of subnormal numbers, which are slow.
                smoothed = smoothed * (1.0 - take) + (*sample * take + 1e-9);
                *sample = smoothed;
            }
        }
        self.last_sample = samples[TICK - 1];
    }
}

fn cross_fade(old: &[f32; CROSS_FADE], samples: &mut [f32; TICK]) {
    for ((sample, old), index) in samples.iter_mut().zip(old).zip(0i32..) {
        *sample = old + (*sample - old) * (index as f32 / CROSS_FADE as f32);
    }
}

/// Crushes the signal to four bits: towards zero at level 2, and downwards at level 1.
fn distort(level: u8, samples: &mut [f32; TICK]) {
    if level > 0 {
        for sample in samples {
            let whole = *sample as i32;
            let crushed = if level == 2 { whole / 0x1000 } else { whole >> 12 };
            *sample = (crushed * 0x1249) as f32;
        }
    }
}
