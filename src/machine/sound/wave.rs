//! The oscillators. Each shape is a branch-free function of the phase, so its loop vectorises.
//!
//! The shapes and the second oscillator's tunings are those of recordings from PICO-8 0.2.7.

use super::data::{Filters, Sfx};
use super::noise::Noise;
use super::tone::Tone;
use crate::machine::memory::Memory;

/// One oscillator's highest level at a volume of 1.
const PEAK: f32 = 12_288.0;
const CYCLE: u32 = 0x1_0000;
/// The second oscillator's frequency is given in this many parts of the first's.
const UNISON: u32 = 256;
/// Where channel 0 stands when a cart starts on PICO-8.
const BOOT_PHASE: u32 = 26_056;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Wave {
    #[default]
    Triangle,
    TiltedSaw,
    Saw,
    Square,
    Pulse,
    Organ,
    Noise,
    Phaser,
    /// The waveform instrument in this sound effect.
    Drawn(u8),
}

impl Wave {
    pub const BUILT_IN: [Self; 8] = {
        use Wave::*;
        [Triangle, TiltedSaw, Saw, Square, Pulse, Organ, Noise, Phaser]
    };

    /// The second oscillator's frequency, and how many times it reads the shape in a cycle.
    fn second_tuning(self, detune: u8) -> (u32, u32) {
        match (self, detune) {
            (Self::Phaser, 0) => (254, 1),
            (Self::Phaser, 1) => (250, 1),
            (Self::Phaser, _) => (508, 1),
            (_, 0) => (UNISON, 1),
            (Self::Triangle, 1) => (193, 1),
            (Self::Triangle, _) => (384, 1),
            (_, 1) => (255, 1),
            _ => (255, 2),
        }
    }

    /// Detune makes the plain built-in waves a quarter louder.
    fn boost(self, detune: u8) -> f32 {
        if detune == 0 || matches!(self, Self::Phaser | Self::Drawn(_)) { 1.0 } else { 1.25 }
    }
}

/// A main oscillator, a second one at half its weight, and a source of noise.
#[derive(Clone, Copy)]
pub struct Oscillators {
    phases: [u32; 2],
    noise: Noise,
}

impl Oscillators {
    pub fn new(channel: usize) -> Self {
        let phase = if channel == 0 { BOOT_PHASE } else { 0 };
        Self { phases: [phase; 2], noise: Noise::seeded(channel) }
    }

    /// A copy whose noise goes its own way.
    pub fn forked(self) -> Self {
        Self { noise: self.noise.forked(), ..self }
    }

    pub fn restart(&mut self) {
        self.phases = [0; 2];
    }

    /// Adds the tone's next samples to `out`, which must be silent.
    pub fn render(&mut self, memory: &Memory, tone: &Tone, out: &mut [f32]) {
        let Filters { noiz, buzz, detune, reverb, .. } = tone.filters;
        // Under reverb the waves run on through silence.
        if tone.volume == 0.0 && reverb == 0 {
            self.phases[0] = 0;
            return;
        }
        let (ratio, repeats) = tone.wave.second_tuning(detune);
        if ratio == UNISON {
            self.phases[1] = self.phases[0];
        }
        let mut steps = [tone.step, tone.step * ratio / UNISON];
        let gain = tone.volume * PEAK * tone.wave.boost(detune);
        let main = Sweep { phase: self.phases[0], step: steps[0], gain };
        let second =
            Sweep { phase: self.phases[1] * repeats, step: steps[1] * repeats, gain: gain / 2.0 };
        match tone.wave {
            Wave::Noise => {
                self.noise.render(tone, out);
                steps = [if noiz { 0 } else { tone.step }, 0];
            }
            _ if tone.volume == 0.0 => {}
            Wave::Saw if buzz => {
                main.add(out, |p| buzzing_saw(p % CYCLE));
                second.add(out, buzzing_saw);
            }
            Wave::Organ if buzz => {
                main.add(out, organ);
                second.add(out, |p| pulse(0.5, p) / 2.0);
            }
            wave if ratio == UNISON => {
                Sweep { gain: gain * 1.5, ..main }.add_wave(memory, wave, buzz, out);
            }
            wave => {
                main.add_wave(memory, wave, buzz, out);
                second.add_wave(memory, wave, buzz, out);
            }
        }
        for (phase, step) in self.phases.iter_mut().zip(steps) {
            *phase = (*phase + step * out.len() as u32) % CYCLE;
        }
    }
}

/// One oscillator's run through a block of samples.
#[derive(Clone, Copy)]
struct Sweep {
    phase: u32,
    step: u32,
    gain: f32,
}

impl Sweep {
    /// The waves whose two oscillators have the same shape.
    fn add_wave(self, memory: &Memory, wave: Wave, buzz: bool, out: &mut [f32]) {
        let either = |plain: f32, buzzing: f32| if buzz { buzzing } else { plain };
        match wave {
            Wave::Triangle | Wave::Phaser if buzz => {
                self.add(out, |p| 0.75 * triangle(p) + 0.25 * peak_at(7.0 / 8.0, p));
            }
            Wave::Triangle | Wave::Phaser => self.add(out, triangle),
            Wave::TiltedSaw => self.add(out, |p| peak_at(either(7.0 / 8.0, 15.0 / 16.0), p)),
            Wave::Saw => self.add(out, saw),
            Wave::Square => self.add(out, |p| pulse(either(0.5, 19.0 / 32.0), p)),
            Wave::Pulse => self.add(out, |p| pulse(either(11.0 / 16.0, 25.0 / 32.0), p)),
            Wave::Organ => self.add(out, organ),
            Wave::Drawn(sfx) => {
                let sfx = Sfx::at(memory, sfx);
                self.add(out, |p| drawn(sfx, p));
            }
            // Noise has no shape.
            Wave::Noise => {}
        }
    }

    fn add(self, out: &mut [f32], shape: impl Fn(u32) -> f32) {
        let mut phase = self.phase;
        for sample in out {
            *sample += shape(phase) * self.gain;
            phase = phase.wrapping_add(self.step);
        }
    }
}

/// How much of the cycle has passed, from 0 to 1.
fn turn(phase: u32) -> f32 {
    (phase % CYCLE) as i32 as f32 / CYCLE as f32
}

/// Unlike `f32::min`, this is one instruction.
fn lower(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn triangle(phase: u32) -> f32 {
    1.0 - (4.0 * turn(phase) - 2.0).abs()
}

fn peak_at(peak: f32, phase: u32) -> f32 {
    lower(turn(phase) * (2.0 / peak), (1.0 - turn(phase)) * (2.0 / (1.0 - peak))) - 1.0
}

fn saw(phase: u32) -> f32 {
    (turn(phase) - 0.5) * (4.0 / 3.0)
}

/// Half of it is an octave down, so it repeats after two cycles, counted from the start of a tick.
fn buzzing_saw(phase: u32) -> f32 {
    (saw(phase) + saw(phase >> 1)) / 2.0
}

fn pulse(edge: f32, phase: u32) -> f32 {
    if turn(phase) < edge { -0.5 } else { 0.5 }
}

fn organ(phase: u32) -> f32 {
    let height = if turn(phase) < 0.5 { 2.0 / 3.0 } else { 4.0 / 9.0 };
    (triangle(phase << 1) + 1.0) * height - 2.0 / 3.0
}

/// Straight lines between the 64 samples, which reach a third higher than the triangle.
fn drawn(sfx: Sfx, phase: u32) -> f32 {
    let index = (phase >> 10) as usize;
    let (here, next) = (f32::from(sfx.sample(index)), f32::from(sfx.sample(index + 1)));
    (here + (next - here) * turn(phase << 6)) * (1.0 / 96.0)
}
