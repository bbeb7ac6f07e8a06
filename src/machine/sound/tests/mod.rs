//! What is heard: here by the manual and our own design, and in `recorded` as measured on PICO-8.
//! The carts in tests/carts/sound cover what a cart can observe.

mod recorded;

use super::data::{FILTERS, LOOP_END, LOOP_START, Note, SPEED};
use super::*;
use crate::machine::memory;

const SECOND: usize = SAMPLE_RATE as usize;
/// 440 Hz.
const A2: u8 = 33;

struct Rig {
    memory: Box<Memory>,
    sound: Sound,
}

impl Rig {
    fn new() -> Self {
        Self { memory: Box::new(Memory { bytes: [0; memory::SIZE] }), sound: Sound::default() }
    }

    /// Plays `notes` as sound effect 8 on channel 0.
    fn playing(speed: u8, notes: &[Note]) -> Self {
        let mut rig = Self::new();
        rig.store(8, speed, notes);
        rig.sound.sfx(&rig.memory, [8, 0, 0, 0]);
        rig
    }

    fn store(&mut self, sfx: u8, speed: u8, notes: &[Note]) {
        let bytes: Vec<u8> = notes.iter().flat_map(|note| note.0.to_le_bytes()).collect();
        self.memory.write(Sfx::address(sfx) as u16, &bytes);
        self.set(sfx, SPEED, speed);
    }

    fn set(&mut self, sfx: u8, field: usize, value: u8) {
        self.memory.bytes[Sfx::address(sfx) + field] = value;
    }

    fn listen(&mut self, samples: usize) -> Vec<i16> {
        let mut out = Vec::new();
        self.sound.advance(&self.memory, samples, Some(&mut out));
        out
    }
}

fn held(instrument: u8, effect: u8) -> Rig {
    Rig::playing(255, &[Note::new(A2, instrument, 7, effect)])
}

fn cycles(samples: &[i16]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count()
}

fn peak(samples: &[i16]) -> i32 {
    samples.iter().map(|&sample| i32::from(sample).abs()).max().unwrap()
}

fn largest_jump(samples: &[i16]) -> u16 {
    samples.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap()
}

#[test]
fn waveforms_have_their_pitch_and_height() {
    // The organ crosses zero twice a cycle.
    let waves = [(0, 440, 16_128), (1, 440, 16_128), (2, 440, 10_752), (3, 440, 8_064)];
    for (wave, crossings, height) in waves.into_iter().chain([(4, 440, 8_064), (5, 880, 10_752)]) {
        let samples = held(wave, 0).listen(SECOND);
        assert!(cycles(&samples).abs_diff(crossings) <= 1, "wave {wave}: {}", cycles(&samples));
        assert!(peak(&samples).abs_diff(height) < 40, "wave {wave}: {}", peak(&samples));
    }
}

#[test]
fn effects_shape_pitch_and_volume() {
    let halves = |effect| {
        let before = if effect == 1 { 7 } else { 0 };
        let notes = [Note::new(A2 - 12, 0, before, 0), Note::new(A2, 0, 7, effect)];
        let mut rig = Rig::playing(240, &notes);
        rig.listen(240 * TICK);
        [(); 2].map(|()| rig.listen(120 * TICK)).map(|half| (cycles(&half), peak(&half) / 1000))
    };
    let near = |effect, expected: [(usize, i32); 2]| {
        for ((cycles, peak), (want_cycles, want_peak)) in halves(effect).into_iter().zip(expected) {
            assert!(cycles.abs_diff(want_cycles) <= 3, "effect {effect}: {cycles} cycles");
            assert!(peak.abs_diff(want_peak) <= 1, "effect {effect}: peak {peak}");
        }
    };
    near(1, [(262, 16), (370, 16)]);
    near(3, [(329, 16), (110, 16)]);
    near(4, [(436, 8), (438, 16)]);
    near(5, [(438, 16), (438, 8)]);
}

#[test]
fn an_arpeggio_goes_round_its_group_of_four() {
    for (effect, speed, ticks) in [(6, 32, 4), (7, 32, 8), (6, 8, 2), (7, 8, 4)] {
        let notes = [0, 24, 12, 24].map(|above| Note::new(A2 + above, 0, 7, effect));
        let mut rig = Rig::playing(speed, &notes);
        for hertz in [440, 1760, 880, 1760, 440] {
            let heard = cycles(&rig.listen(ticks * TICK));
            assert!(heard.abs_diff(hertz * ticks * TICK / SECOND) <= 3, "{effect} at {speed}");
        }
    }
}

#[test]
fn nothing_clicks_between_notes_or_sounds() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut note = || Note::new(random.u8(..24), 0, random.u8(..8), random.u8(..8));
    let mut rig = Rig::playing(3, &[(); 32].map(|()| note()));
    rig.store(9, 2, &[(); 32].map(|()| note()));
    let mut samples = rig.listen(5000);
    for sfx in [9, -1, 8, 8] {
        rig.sound.sfx(&rig.memory, [sfx, 0, 0, 0]);
        samples.extend(rig.listen(5000));
    }
    // The steepest triangle here moves by 770 a sample, and a cross-fade adds up to 500.
    assert!(peak(&samples) > 10_000 && largest_jump(&samples) < 1300);
}

#[test]
fn an_sfx_instrument_is_transposed_scaled_and_retriggered() {
    let bell = |second: Note| {
        let mut rig = Rig::playing(60, &[Note::new(A2 - 12, 9, 7, 0), second]);
        rig.store(1, 120, &[Note::new(36, 0, 7, 5)]);
        let first = rig.listen(60 * TICK);
        assert!(cycles(&first).abs_diff(219) <= 1);
        rig.listen(TICK);
        peak(&rig.listen(4 * TICK)) / 1000
    };
    assert_eq!(bell(Note::new(A2 - 12, 9, 7, 0)), 7, "the same pitch rings on");
    assert_eq!(bell(Note::new(A2 - 12, 9, 7, 3)), 15, "unless drop says otherwise");
    assert_eq!(bell(Note::new(A2, 9, 7, 0)), 15, "a new pitch strikes again");
    assert_eq!(bell(Note::new(A2, 9, 2, 0)), 4);
}

#[test]
fn a_waveform_instrument_plays_its_samples() {
    for (bass, crossings) in [(0, 440), (1, 220)] {
        let mut rig = held(8, 0);
        rig.memory.write(Sfx::address(0) as u16, &[[64; 32], [192; 32]].concat());
        rig.set(0, LOOP_START, 0x80);
        rig.set(0, SPEED, bass);
        let samples = rig.listen(SECOND);
        assert!(cycles(&samples).abs_diff(crossings) <= 1);
        assert_eq!(peak(&samples), 10_752);
    }
}

#[test]
fn every_filter_and_register_changes_the_sound() {
    for wave in 0..8 {
        let filtered = |filters| {
            let mut rig = held(wave, 0);
            rig.set(8, FILTERS, filters);
            rig.listen(2000)
        };
        let plain = filtered(0);
        let own: &[u8] = if wave == 6 { &[2] } else { &[8, 16] };
        for &filters in own.iter().chain(&[4, 24, 48, 72, 144]) {
            assert!(filtered(filters) != plain, "wave {wave}, filters {filters}");
        }
        for register in register::HALF_RATE..=register::DAMPEN {
            for (bits, applies) in [(0x01, true), (0x10, true), (0xee, false)] {
                let mut rig = held(wave, 0);
                rig.memory.bytes[register] = bits;
                assert_eq!(rig.listen(2000) != plain, applies, "{register:x} = {bits:x}");
            }
        }
    }
}

#[test]
fn music_fades_in_and_out() {
    let mut rig = Rig::new();
    rig.store(8, 255, &[Note::new(A2, 3, 7, 0)]);
    rig.set(8, LOOP_END, 1);
    rig.memory.write(0x3100, &[8, 0x40, 0x40, 0x40]);
    let mut halves = |pattern| {
        rig.sound.music(&rig.memory, pattern, 1000, 0);
        [(); 3].map(|()| (peak(&rig.listen(SECOND / 2)) + 500) / 1000)
    };
    assert_eq!(halves(0), [4, 8, 8]);
    assert_eq!(halves(-1), [8, 4, 0]);
}

#[test]
fn pcm_plays_at_a_quarter_of_the_rate() {
    let mut rig = Rig::new();
    rig.memory.bytes[0x5f36] = 0x20;
    rig.sound.queue_pcm(&[129, 126]);
    assert_eq!(
        [rig.listen(3), rig.listen(6)].concat(),
        [128, 128, 128, 128, -256, -256, -256, -256, 0]
    );
}

#[test]
fn a_cart_cannot_tell_whether_sound_is_synthesised() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..30 {
        let mut rig = Rig::new();
        random.fill(&mut rig.memory.bytes[0x3100..0x4300]);
        for sfx in 0..SLOTS / 2 {
            for field in [SPEED, LOOP_START, LOOP_END] {
                rig.set(sfx, field, random.u8(..6));
            }
        }
        let mut silent = Sound::default();
        for _ in 0..300 {
            let wild = random.i32(-32_768..32_768);
            let mut argument = |end| if random.u8(..8) == 0 { wild } else { random.i32(-3..end) };
            let arguments = [argument(66), argument(5), argument(40), argument(40)];
            let text: Vec<u8> = (0..random.usize(..40)).map(|_| random.u8(32..128)).collect();
            let (action, samples) = (random.u8(..40), random.usize(..900));
            for sound in [&mut rig.sound, &mut silent] {
                match action {
                    0..4 => _ = sound.sfx(&rig.memory, arguments),
                    4 | 5 => sound.music(&rig.memory, arguments[0], arguments[2] * 9, wild as u8),
                    6 => sound.queue_pcm(&rig.memory.bytes[0x3200..][..samples]),
                    7 => _ = sound.play_notation(&mut rig.memory, &text),
                    8 => rig.memory.bytes[register::HALF_RATE + samples % 4] = wild as u8,
                    _ => {}
                }
            }
            assert_eq!(rig.listen(samples).len(), samples);
            silent.advance(&rig.memory, samples, None);
            for n in (46..=57).chain([108]) {
                assert_eq!(rig.sound.stat(&rig.memory, n), silent.stat(&rig.memory, n), "stat {n}");
            }
        }
    }
}

/// A snapshot of our own output, not of PICO-8's. It must hold on every processor.
#[test]
fn snapshot_of_every_wave_effect_and_filter() {
    let mut rig = Rig::new();
    for (byte, index) in rig.memory.bytes[0x3200..0x4300].iter_mut().zip(1u32..) {
        *byte = (index.pow(2).wrapping_mul(0x9e37_79b9) >> 24) as u8;
    }
    let mut hash = 0u32;
    for sfx in 0..SLOTS {
        rig.set(sfx, SPEED, 1 + sfx % 3);
        rig.sound.sfx(&rig.memory, [sfx.into(), i32::from(sfx) % 4, 0, 0]);
        for sample in rig.listen(16 * TICK) {
            hash = hash.wrapping_mul(31).wrapping_add_signed(sample.into());
        }
    }
    assert_eq!(hash, 578_050_384);
}
