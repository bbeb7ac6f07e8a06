//! Instrument 6. The mechanism is read from PICO-8's exports; only the random numbers are ours.

use super::tone::Tone;

/// The walk is held within this many units of zero.
const BOUND: f32 = 96.0;
/// One unit at a volume of 1.
const UNIT: f32 = 120.0;
/// The highest level of white noise at a volume of 1: that of the square wave.
const WHITE_PEAK: f32 = 9216.0;

#[derive(Clone, Copy, Default)]
pub struct Noise {
    /// Not the cart's generator, which sound must leave alone.
    random: u32,
    /// Where the walk stands, in units.
    position: f32,
    /// Whether the walk takes a stride on the next sample.
    strides: bool,
    /// The level of white noise, from -1 to 1, and for how many more samples it holds.
    held: f32,
    hold: i32,
}

impl Noise {
    /// Makes channels that start together play different noise.
    pub fn seeded(channel: usize) -> Self {
        Self { random: channel as u32, ..Self::default() }.forked()
    }

    /// The same state, with other random numbers to come.
    pub fn forked(self) -> Self {
        Self { random: (!self.random).wrapping_mul(0x9e37_79b9).rotate_left(16), ..self }
    }

    pub fn render(&mut self, tone: &Tone, out: &mut [f32]) {
        if tone.filters.noiz { self.sample_and_hold(tone, out) } else { self.walk(tone, out) }
    }

    fn next_bits(&mut self) -> u32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.random
    }

    /// A new level every few samples: every fourth at pitch 60.
    fn sample_and_hold(&mut self, tone: &Tone, out: &mut [f32]) {
        let period = (64 - tone.pitch).max(1);
        for sample in out {
            if self.hold <= 0 {
                (self.held, self.hold) = (signed(self.next_bits()), period);
            }
            self.hold -= 1;
            *sample = self.held * tone.volume * WHITE_PEAK;
        }
    }

    /// A random walk with a stride on every other sample, longer at a higher pitch. A stride past
    /// the bound is heard before it is pulled back, so high notes are louder as well as brighter.
    /// Without buzz there are also kicks at random times, which grow with the volume.
    fn walk(&mut self, tone: &Tone, out: &mut [f32]) {
        let stride = (tone.step + 128) as f32 / 16.0;
        let kick = BOUND * tone.volume * (8.0 / 7.0);
        // In 65,536ths: 3% of samples at the lowest pitch, and 32% at the highest.
        let kick_chance = if tone.filters.buzz { 0 } else { (tone.step + 500) * 8 / 3 };
        let trim = (80 - (tone.pitch.clamp(48, 63) - 48) / 2) as f32 / 80.0;
        let gain = tone.volume * UNIT * trim;
        for sample in out {
            let bits = self.next_bits();
            // The generator's low bits have short periods. A product spreads the high ones.
            let other = (bits ^ bits >> 16).wrapping_mul(0x9e37_79b9);
            let strode = if self.strides { signed(bits) * stride } else { 0.0 };
            let kicked = if other >> 16 < kick_chance { signed(other << 16) * kick } else { 0.0 };
            let position = self.position + (strode + kicked);
            // Loud notes above pitch 48 overflow 16 bits, which turns them white.
            *sample = f32::from((position * gain) as i32 as i16);
            self.position = position.clamp(-BOUND, BOUND);
            self.strides = !self.strides;
        }
    }
}

/// From -1 to 1.
fn signed(bits: u32) -> f32 {
    bits as i32 as f32 / i32::MAX as f32
}
