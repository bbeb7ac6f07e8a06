//! The cost of a second of four-channel music, with and without synthesis.

use std::hint::black_box;
use std::time::Instant;

use cairn8::SAMPLE_RATE;
use cairn8::fixed::Fixed;
use cairn8::internals::Machine;

const FRAME_RATE: u32 = 30;
const SECONDS: u32 = 20;
const ROUNDS: usize = 25;

/// One looping pattern in which every channel always sounds, with random notes and effects.
fn tune(instruments: std::ops::Range<u16>, filters: u8) -> Machine {
    let mut random = fastrand::Rng::with_seed(1);
    let mut rom = [0; 0x4300];
    rom[0x3100..0x3104].copy_from_slice(&[0x88, 0x89, 10, 11]);
    for (index, sfx) in rom[0x3200..].chunks_mut(68).take(12).enumerate() {
        for note in sfx[..64].chunks_mut(2) {
            let instrument =
                if index < 8 { random.u16(..8) } else { random.u16(instruments.clone()) };
            let sound = (instrument & 7) << 6 | (instrument & 8) << 12;
            let bits = random.u16(..64) | sound | random.u16(1..8) << 9 | random.u16(..8) << 12;
            note.copy_from_slice(&bits.to_le_bytes());
        }
        sfx[64..66].copy_from_slice(&[filters, 12]);
    }
    let mut machine = Machine::new(&rom, Fixed::ZERO);
    machine.sound.music(&machine.memory, 0, 0, 0);
    machine
}

fn report(name: &str, mut machine: Machine, synthesise: bool) {
    let mut samples = Vec::new();
    let round = |_| {
        let start = Instant::now();
        for _ in 0..SECONDS * FRAME_RATE {
            samples.clear();
            let count = (SAMPLE_RATE / FRAME_RATE) as usize;
            machine.sound.advance(&machine.memory, count, synthesise.then_some(&mut samples));
            black_box(&samples);
        }
        start.elapsed()
    };
    let best = (0..ROUNDS).map(round).min().expect("at least one round");
    println!("{name:28} {:8.1} µs per second of sound", (best / SECONDS).as_secs_f64() * 1e6);
}

fn main() {
    const EVERY_FILTER: u8 = 4 + 8 + 24 + 72;
    report("built-in instruments", tune(0..8, 0), true);
    report("SFX instruments", tune(8..16, 0), true);
    report("every filter", tune(0..8, EVERY_FILTER), true);
    report("sequencer only", tune(0..8, 0), false);
}
