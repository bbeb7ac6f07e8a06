//! Carries samples from the game's clock to the sound device's, with a short, steady delay.
//!
//! When a frame arrives, a small cushion of the last one should be left. The rate of resampling
//! bends a little to keep it so; a pause or a burst is put right at once, with a smoothed seam.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Adjustable, Async, FixedAsync, PolynomialDegree, Resampler};

use crate::machine::sound::SAMPLE_RATE;

/// Seconds by which a frame may be late without a gap.
const LATENESS: f64 = 0.014;
/// Seconds by which the cushion may grow before samples are dropped.
const EXCESS: f64 = 0.012;
/// The most that the rate bends: 9 cents, which is far more than clocks differ.
const MAX_BEND: f64 = 0.005;
/// Input samples resampled at a time: a millisecond's worth.
const CHUNK: usize = 21;
/// What is left of a jump in the signal after each sample.
const SEAM_DECAY: f32 = 0.98;

pub fn open(device_rate: u32) -> Result<(Feed, Drain), rubato::ResamplerConstructionError> {
    let rate = f64::from(device_rate);
    let (ratio, degree) = (rate / f64::from(SAMPLE_RATE), PolynomialDegree::Quintic);
    let resampler = Async::new_poly(ratio, 1.1, degree, CHUNK, 1, FixedAsync::Input)?;
    let (producer, consumer) = rtrb::RingBuffer::new(device_rate as usize);
    let block = Arc::new(AtomicUsize::new(0));
    let feed = Feed {
        resampled: vec![0.0; resampler.output_frames_max()],
        resampler,
        producer,
        block: Arc::clone(&block),
        rate,
        pending: Vec::new(),
        surplus: 0.0,
        declicker: Declicker::default(),
    };
    Ok((feed, Drain { consumer, block, declicker: Declicker::default(), starved: true }))
}

/// The game's end.
pub struct Feed {
    resampler: Async<f32>,
    producer: rtrb::Producer<f32>,
    /// How many samples the device last took at once.
    block: Arc<AtomicUsize>,
    rate: f64,
    /// Input that does not yet fill a chunk.
    pending: Vec<f32>,
    resampled: Vec<f32>,
    /// Seconds by which the cushion has lately been too large.
    surplus: f64,
    declicker: Declicker,
}

impl Feed {
    pub fn push(&mut self, samples: &[i16], volume: f32) {
        let mut excess = self.steer();
        self.pending.extend(samples.iter().map(|&sample| f32::from(sample) / 32_768.0 * volume));
        let (chunks, rest) = self.pending.as_chunks::<CHUNK>();
        for chunk in chunks {
            let room = self.resampled.len();
            let input = InterleavedSlice::new(chunk, 1, CHUNK).expect("one whole chunk");
            let mut output =
                InterleavedSlice::new_mut(&mut self.resampled, 1, room).expect("its size");
            let outcome = self.resampler.process_into_buffer(&input, &mut output, None);
            let (_, written) = outcome.expect("the buffers have the resampler's sizes");
            let dropped = excess.min(written);
            excess -= dropped;
            for &sample in &self.resampled[dropped..written] {
                _ = self.producer.push(self.declicker.join(sample));
            }
        }
        self.pending.drain(..self.pending.len() - rest.len());
    }

    /// Corrects the cushion, and returns how many of the coming samples to drop for that.
    fn steer(&mut self) -> usize {
        let queued = self.producer.buffer().capacity() - self.producer.slots();
        let block = self.block.load(Ordering::Relaxed) as f64 / self.rate;
        let surplus = queued as f64 / self.rate - (LATENESS + block);
        if queued == 0 {
            self.declicker.cut();
            for _ in 0..(-surplus * self.rate) as usize {
                _ = self.producer.push(self.declicker.join(0.0));
            }
            self.declicker.cut();
        } else if surplus > EXCESS + block {
            self.declicker.cut();
            return (surplus * self.rate) as usize;
        } else {
            self.surplus += (surplus - self.surplus) / 16.0;
            let bend = (self.surplus / 2.0).clamp(-MAX_BEND, MAX_BEND);
            self.resampler.set_resample_ratio_relative(1.0 - bend, true).expect("a small bend");
        }
        0
    }
}

/// The device's end. It neither locks nor allocates.
pub struct Drain {
    consumer: rtrb::Consumer<f32>,
    block: Arc<AtomicUsize>,
    declicker: Declicker,
    starved: bool,
}

impl Drain {
    /// Gives `count` samples, which die away to silence if the game has fallen behind.
    pub fn take(&mut self, count: usize) -> impl Iterator<Item = f32> {
        self.block.store(count, Ordering::Relaxed);
        (0..count).map(|_| {
            let sample = self.consumer.pop().ok();
            if self.starved != sample.is_none() {
                self.starved = sample.is_none();
                self.declicker.cut();
            }
            self.declicker.join(sample.unwrap_or(0.0))
        })
    }
}

/// Turns a jump in a signal, which would click, into a quick glide.
#[derive(Default)]
struct Declicker {
    last: f32,
    offset: f32,
    is_cut: bool,
}

impl Declicker {
    /// Says that the next sample does not follow on from the last.
    fn cut(&mut self) {
        self.is_cut = true;
    }

    fn join(&mut self, sample: f32) -> f32 {
        if std::mem::take(&mut self.is_cut) {
            self.offset = self.last - sample;
        }
        self.offset = if self.offset.abs() < 1e-6 { 0.0 } else { self.offset * SEAM_DECAY };
        self.last = sample + self.offset;
        self.last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Heard {
        gaps: usize,
        /// The longest wait, in seconds, of a frame's first sample.
        delay: f64,
        jump: f32,
    }

    /// Plays a slow sine whose frames arrive at the given times, on a simulated device.
    fn hear(device_rate: u32, fps: usize, arrivals: impl Iterator<Item = f64>) -> Heard {
        const BLOCK: usize = 256;
        let (mut feed, mut drain) = open(device_rate).unwrap();
        let rate = f64::from(device_rate);
        let (mut heard, mut taken, mut last) = (Heard::default(), 0, 0.0);
        let start_of = |frame| frame * SAMPLE_RATE as usize / fps;
        for (frame, time) in arrivals.enumerate() {
            while (taken as f64) < time * rate {
                for sample in drain.take(BLOCK) {
                    heard.jump = heard.jump.max((sample - last).abs());
                    last = sample;
                }
                taken += BLOCK;
            }
            heard.gaps += usize::from(frame > 0 && drain.starved);
            let waiting = drain.consumer.slots();
            let sine = |index| ((index as f64 / 50.0).sin() * 16_000.0) as i16;
            feed.push(&(start_of(frame)..start_of(frame + 1)).map(sine).collect::<Vec<_>>(), 1.0);
            if drain.consumer.slots() > waiting {
                heard.delay = heard.delay.max(waiting as f64 / rate);
            }
        }
        heard
    }

    #[test]
    fn drift_and_jitter_cause_no_gap_and_little_delay() {
        let mut random = fastrand::Rng::with_seed(1);
        for (rate, fps, drift) in [(44_100, 30, 1.001), (48_000, 60, 0.999), (96_000, 30, 0.999)] {
            let arrival = |frame| frame as f64 / fps as f64 * drift + random.f64() * 0.008;
            let heard = hear(rate, fps, (0..60 * fps).map(arrival));
            assert_eq!(heard.gaps, 0, "at {rate} Hz");
            assert!(heard.delay < 0.035, "{} s at {rate} Hz", heard.delay);
            assert!(heard.jump > 0.001 && heard.jump < 0.008, "{} at {rate} Hz", heard.jump);
        }
    }

    #[test]
    fn a_pause_and_a_burst_neither_click_nor_leave_a_delay() {
        let pause = |frame| if frame < 60 { 0.0 } else { 1.0 };
        let burst = |frame: u32| f64::from(frame.clamp(120, 420) - 120) * 0.9 / 30.0;
        let arrival = |frame| f64::from(frame) / 30.0 + pause(frame) - burst(frame);
        let heard = hear(48_000, 30, (0..600).map(arrival));
        assert_eq!(heard.gaps, 1);
        assert!(heard.delay < 0.055, "{} s", heard.delay);
        assert!(heard.jump < 0.03, "{}", heard.jump);
    }
}
