//! Figures recorded on PICO-8 0.2.7 and published by adamico/picotracker (levels by tick) and
//! heogun/pico-c (instruments, buzz and noise). Never change one to agree with our own output.

use super::*;

const C2: u8 = 24;
const C3: u8 = 36;
const E3: u8 = 40;
const G3: u8 = 43;
const C4: u8 = 48;

const TRIANGLE: u8 = 0;
const SAW: u8 = 2;
const SQUARE: u8 = 3;
const NOISE: u8 = 6;
const PHASER: u8 = 7;
/// The custom instrument in sound effect 0.
const CUSTOM: u8 = 8;

const SLIDE: u8 = 1;
const DROP: u8 = 3;
const FADE_IN: u8 = 4;
const FADE_OUT: u8 = 5;

/// Parts of the filter byte. The last three are multiplied by their level.
const NOIZ: u8 = 2;
const BUZZ: u8 = 4;
const DETUNE: u8 = 8;
const REVERB: u8 = 24;
const DAMPEN: u8 = 72;

const REST: Note = Note(0);
/// The lowest level that the recordings give.
const SILENT: f64 = -50.0;
/// The triangle's peak at volume 7, in which pico-c gives levels.
const FULL: f64 = 16_122.0;

fn note(pitch: u8, instrument: u8) -> Note {
    Note::new(pitch, instrument, 5, 0)
}

impl Rig {
    fn with(mut self, sfx: u8, field: usize, value: u8) -> Self {
        self.set(sfx, field, value);
        self
    }

    fn filtered(self, filters: u8) -> Self {
        self.with(8, FILTERS, filters)
    }

    /// Plays one pattern of sound effects 8 and up, each with the given speed and notes.
    fn pattern(channels: &[(u8, &[Note])]) -> Self {
        let mut rig = Self::new();
        rig.memory.bytes[0x3100..0x3108].fill(0x40);
        for (channel, (speed, notes)) in (0..).zip(channels) {
            rig.store(8 + channel, *speed, notes);
            rig.memory.bytes[0x3100 + usize::from(channel)] = 8 + channel;
        }
        rig
    }

    fn started(mut self) -> Self {
        self.sound.music(&self.memory, 0, 0, 0);
        self
    }

    /// Checks the level in dBFS of runs of ticks, counted from the first audible sample.
    #[track_caller]
    fn has_levels(mut self, runs: &[(usize, &[f64])]) {
        let samples = self.listen(300 * TICK);
        let onset = samples.iter().position(|sample| sample.unsigned_abs() > 65).unwrap();
        for &(first, levels) in runs {
            for (tick, level) in (first..).zip(levels) {
                let ours = decibels(&samples[onset + tick * TICK..][..TICK]);
                assert!((ours - level).abs() < 0.04, "tick {tick}: {ours:.2} dB, not {level}");
            }
        }
    }
}

fn rms(samples: &[i16]) -> f64 {
    let power: f64 = samples.iter().map(|&sample| f64::from(sample).powi(2)).sum();
    (power / samples.len() as f64).sqrt()
}

fn decibels(samples: &[i16]) -> f64 {
    (20.0 * (rms(samples) / 32_768.0).log10()).max(SILENT)
}

/// Four notes on each of the eight waves.
fn every_wave(filters: u8) -> Rig {
    let pitches = [C3, E3, G3, C4, G3, E3, C3, 0];
    let notes: Vec<_> = (0..32).map(|at| note(pitches[usize::from(at % 8)], at / 4)).collect();
    Rig::playing(8, &notes).filtered(filters)
}

/// One note of 64 ticks on a waveform instrument of eight steps.
fn waveform(filters: u8) -> Rig {
    let mut rig = Rig::playing(64, &[Note::new(C2, CUSTOM, 7, 0)]).with(8, LOOP_START, 1);
    let steps = [0x00, 0x20, 0x40, 0x7f, 0x80, 0xa0, 0xc0, 0xff].map(|step| [step; 8]);
    rig.memory.write(Sfx::address(0) as u16, steps.as_flattened());
    rig.with(0, LOOP_START, 0x80).with(0, FILTERS, filters)
}

fn rising_saw(filters: u8) -> Rig {
    Rig::playing(16, &[C3, E3, G3, C4].map(|pitch| note(pitch, SAW))).filtered(filters)
}

fn noise(pitch: u8, filters: u8) -> Vec<i16> {
    Rig::playing(255, &[Note::new(pitch, NOISE, 7, 0); 4]).filtered(filters).listen(1000 * TICK)
}

#[test]
fn sfx_keeps_the_phase_from_boot_and_music_starts_from_zero() {
    let notes = [note(C3, TRIANGLE)];
    Rig::playing(8, &notes).has_levels(&[(0, &[-14.98, -13.76, -14.04])]);
    Rig::pattern(&[(8, &notes)]).started().has_levels(&[(0, &[-15.09, -13.71, -13.86])]);
}

#[test]
fn a_pattern_keeps_the_phase_of_a_sounding_voice() {
    let mut rig = Rig::pattern(&[(8, &[note(C3, TRIANGLE); 8])]).with(8, LOOP_START, 8);
    rig.memory.bytes[0x3104] = 8;
    rig.started().has_levels(&[(64, &[-13.79, -14.03, -13.75])]);
}

/// Eight groups of four notes, one for each effect.
fn every_effect(wave: u8) -> Vec<Note> {
    let rising = [C3, E3, G3, C4];
    let groups = [[C3; 4], [G3; 4], [C3; 4], [C4; 4], [E3; 4], [E3; 4], rising, rising];
    let notes = |(effect, pitches): (u8, [u8; 4])| pitches.map(|p| Note::new(p, wave, 5, effect));
    (0..).zip(groups).flat_map(notes).collect()
}

#[test]
fn silence_restarts_the_main_wave_and_holds_the_second() {
    Rig::playing(10, &every_effect(PHASER))
        .has_levels(&[(161, &[-36.87, -31.18]), (171, &[-42.19, -37.13])]);
}

#[test]
fn noise_brings_the_second_wave_back_to_the_main_one() {
    let quiet = |pitch| Note::new(pitch, NOISE, 1, 0);
    let notes = [note(C3, PHASER), note(G3, PHASER), quiet(C3), quiet(C4), note(E3, PHASER)];
    Rig::playing(8, &notes).has_levels(&[(33, &[-16.5, -15.63, -14.94])]);
}

#[test]
fn detune_has_a_tuning_and_a_gain_for_each_wave() {
    // A tick of each wave but noise.
    let ticks = [12, 44, 76, 108, 140, 172, 236];
    let first = [-14.05, -17.61, -15.99, -13.27, -16.72, -17.26, -21.12];
    let second = [-14.7, -14.63, -18.02, -15.7, -15.1, -17.81, -16.61];
    for (detune, levels) in [(1, first), (2, second)] {
        let runs: Vec<_> = ticks.into_iter().zip(levels.chunks(1)).collect();
        every_wave(detune * DETUNE).has_levels(&runs);
    }
}

#[test]
fn buzz_reshapes_each_wave() {
    every_wave(BUZZ).has_levels(&[
        (1, &[-14.95, -15.22]),
        (60, &[-14.53, -12.48, -16.82]),
        (65, &[-19.44, -18.9, -19.11]),
        (184, &[-24.06, -21.13, -22.35]),
        (240, &[-24.37, -23.75]),
    ]);
}

#[test]
fn buzz_narrows_the_square_and_the_pulse() {
    for (wave, high) in [(SQUARE, 104.0), (4, 56.0)] {
        let samples = held(wave, 0).filtered(BUZZ).listen(SECOND);
        let share = samples.iter().filter(|&&sample| sample > 0).count() as f64 / SECOND as f64;
        assert!((share * 256.0 - high).abs() < 0.5, "wave {wave}: high for {share}");
    }
}

#[test]
fn a_waveform_instrument_has_its_level_and_ignores_noiz_and_buzz() {
    waveform(0).has_levels(&[(0, &[-8.99, -7.64, -8.08]), (64, &[-15.18, SILENT])]);
    let plain = waveform(0).listen(SECOND);
    assert!(waveform(NOIZ | BUZZ).listen(SECOND) == plain);
    assert!(waveform(0).filtered(NOIZ | BUZZ).listen(SECOND) == plain);
}

#[test]
fn a_waveform_instrument_has_its_own_detune_and_reverb() {
    waveform(DETUNE).has_levels(&[(1, &[-7.78]), (32, &[-12.16, -12.4])]);
    waveform(REVERB).has_levels(&[(2, &[-8.64, -8.48]), (64, &[-15.88, SILENT])]);
}

#[test]
fn dampen_has_two_levels() {
    rising_saw(DAMPEN).has_levels(&[(0, &[-19.32, -17.93])]);
    rising_saw(2 * DAMPEN).has_levels(&[(0, &[-20.71, -19.45])]);
}

#[test]
fn an_instruments_dampen_comes_and_goes_a_tick_after_that_of_the_sfx() {
    waveform(2 * DAMPEN).has_levels(&[(0, &[-8.99, -8.48]), (64, &[-16.23])]);
    waveform(0).filtered(2 * DAMPEN).has_levels(&[(0, &[-10.45, -8.59]), (64, &[-15.18])]);
}

#[test]
fn reverb_rings_through_trailing_rests() {
    rising_saw(REVERB).has_levels(&[(64, &[-23.92, -24.17, -29.94])]);
    rising_saw(2 * REVERB).has_levels(&[(67, &[-24.18, -29.48])]);
}

#[test]
fn reverb_ends_with_its_sfx() {
    rising_saw(2 * REVERB).with(8, LOOP_START, 4).has_levels(&[(64, &[-28.37, SILENT])]);
}

fn saw_melody() -> Vec<Note> {
    let mut bar = [C3, E3, G3, C4, G3, E3, C3].map(|pitch| note(pitch, SAW)).to_vec();
    bar.push(Note::new(0, SAW, 0, 0));
    bar.repeat(4)
}

#[test]
fn the_waves_run_on_under_reverb_and_a_lone_echo_is_cut_without_a_fade() {
    Rig::playing(8, &saw_melody())
        .filtered(2 * REVERB)
        .has_levels(&[(64, &[-18.37, -17.16]), (255, &[-29.47, SILENT])]);
}

#[test]
fn reverb_in_music_rings_past_the_last_note() {
    let rig = Rig::pattern(&[(12, &[]), (8, &saw_melody())]).with(9, FILTERS, REVERB);
    let samples = rig.started().listen(258 * TICK);
    assert!((decibels(&samples[256 * TICK..]) + 47.5).abs() < 0.5);
}

#[test]
fn the_echo_is_dampened_again_each_time_round() {
    Rig::pattern(&[(8, &[note(C3, SQUARE); 8])])
        .filtered(2 * REVERB + 2 * DAMPEN)
        .started()
        .has_levels(&[(4, &[-19.47]), (64, &[-26.07]), (68, &[-33.0])]);
}

#[test]
fn an_sfx_instrument_restarts_by_pitch_and_effect() {
    let on = |pitch, volume, effect| Note::new(pitch, CUSTOM, volume, effect);
    // The instrument is a triangle for one note of the tune, and a square from then on.
    let restarts = |notes: &[Note]| {
        let mut rig = Rig::playing(16, &[&[on(C3, 7, 0)], notes].concat());
        rig.store(0, 16, &[TRIANGLE, SQUARE, SQUARE].map(|wave| Note::new(C2, wave, 7, 0)));
        rig.listen((16 * notes.len() + 8) * TICK + 64);
        let heard = rig.listen(TICK - 64);
        assert!(peak(&heard) > 3000);
        largest_jump(&heard) < 4000
    };
    assert!(!restarts(&[on(C3, 5, 0)]), "the same pitch");
    assert!(restarts(&[on(E3, 7, 0)]), "a new pitch");
    assert!(!restarts(&[on(E3, 7, SLIDE)]), "a slide");
    assert!(restarts(&[on(C3, 7, DROP)]), "drop at the same pitch");
    assert!(!restarts(&[on(E3, 7, DROP)]), "drop at a new pitch");
    assert!(restarts(&[on(C3, 7, FADE_IN)]), "a fade in");
    assert!(!restarts(&[on(C3, 7, FADE_OUT)]), "a fade out");
    assert!(!restarts(&[on(C3, 0, 0), on(C3, 7, 0)]), "after a silent note of its own");
    assert!(restarts(&[REST, on(C3, 7, 0)]), "after an empty note");
}

#[test]
fn a_waveform_in_a_pattern_does_not_set_its_length() {
    // The second channel has a LEN of 16, or loops.
    for (field, ticks) in [(LOOP_START, 16 * 6), (LOOP_END, 32 * 6)] {
        let rig = Rig::pattern(&[(4, &[]), (6, &[])]).with(8, LOOP_START, 0x80).with(9, field, 16);
        assert_eq!(data::Pattern::at(&rig.memory, 0).ticks(&rig.memory), Some(ticks));
    }
}

#[test]
fn the_mix_of_four_loud_channels_is_compressed() {
    let tunes = [0, 1, 2, 3].map(every_effect);
    let rig = || Rig::pattern(&tunes.each_ref().map(|notes| (10, &notes[..]))).started();
    rig().has_levels(&[(0, &[-6.94, -6.05, -5.95])]);
    assert!((24_600..25_300).contains(&peak(&rig().listen(SECOND))));
}

/// From exports of Celeste's effects, made with an earlier PICO-8: none passes 24,639.
#[test]
fn one_loud_channel_is_compressed_harder_still() {
    assert!((24_620..24_650).contains(&peak(&noise(63, 0))));
}

#[test]
fn noise_is_louder_at_a_higher_pitch() {
    for (pitch, level) in [(24, 0.432), (36, 0.509), (48, 0.691), (60, 0.846)] {
        let ours = rms(&noise(pitch, 0)) / FULL;
        assert!((ours - level).abs() < 0.02, "pitch {pitch}: {ours}");
    }
}

#[test]
fn noise_is_brighter_at_a_higher_pitch_and_white_at_the_top() {
    // The correlation of samples two apart, worked out from pico-c's fit to each spectrum.
    for (pitch, correlation) in [(12, 0.93), (24, 0.86), (36, 0.7), (48, 0.47), (63, 0.0)] {
        let samples = noise(pitch, 0);
        let products = samples.array_windows().map(|&[a, _, b]| f64::from(a) * f64::from(b));
        let ours = products.sum::<f64>() / samples.len() as f64 / rms(&samples).powi(2);
        assert!((ours - correlation).abs() < 0.06, "pitch {pitch}: {ours}");
    }
}

#[test]
fn buzz_and_noiz_have_their_levels() {
    // These were recorded at volume 5.
    let quieter = 20.0 * (5.0f64 / 7.0).log10();
    let levels = [(BUZZ, 24, -16.9), (BUZZ, 36, -15.1), (NOIZ, 12, -20.2), (NOIZ, 48, -20.2)];
    for (filters, pitch, level) in levels {
        let ours = decibels(&noise(pitch, filters)) + quieter;
        assert!((ours - level).abs() < 0.5, "filters {filters}, pitch {pitch}: {ours}");
    }
}

#[test]
fn noiz_holds_each_level_for_64_samples_less_the_pitch() {
    for (pitch, hold) in [(24, 40), (48, 16)] {
        let samples = noise(pitch, NOIZ);
        let runs = samples.chunk_by(|a, b| a == b).map(<[_]>::len);
        let mut runs: Vec<_> = runs.filter(|&run| run >= 3).collect();
        runs.sort_unstable();
        assert_eq!(runs[runs.len() / 2], hold);
    }
}
