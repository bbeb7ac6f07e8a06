//! Turns a track's note, with its effect and instrument, into what sounds for one tick.

use super::SAMPLE_RATE;
use super::data::{BASE_PITCH, Effect, Filters, Note, Sfx};
use super::track::Track;
use super::wave::Wave;
use crate::machine::memory::Memory;

/// Pitches are in 1/65536 of a semitone.
const SEMITONE: i32 = 1 << 16;
/// The octave from pitch 36. Whole numbers, with straight lines between them, reproduce the
/// slides in PICO-8's exports.
const HERTZ: [i64; 13] = [523, 554, 587, 622, 659, 698, 740, 784, 831, 880, 932, 984, 1046];
/// In 128ths of the frequency, two ticks each.
const VIBRATO: [u32; 8] = [128, 129, 130, 129, 128, 127, 126, 127];
const MAX_STEP: u32 = 0x7fff;

/// A steady sound. The default is silence.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tone {
    pub wave: Wave,
    /// What a sample adds to the phase, of which 65,536 make a cycle.
    pub step: u32,
    /// The nearest pitch below, on which the colour of noise depends.
    pub pitch: i32,
    /// 7/8 at most.
    pub volume: f32,
    /// Those of the sound effect and of its custom instrument together.
    pub filters: Filters,
}

/// Plays SFX instruments, which keep time apart from the notes that trigger them.
#[derive(Clone, Default)]
pub struct Performer {
    instrument: Option<Track>,
    /// The note that played on the last tick.
    note: Note,
}

impl Performer {
    /// The dampening of the custom instrument that played on the last tick.
    pub fn instrument_dampen(&self, memory: &Memory) -> u8 {
        let instrument = Sfx::at(memory, self.note.instrument());
        if self.note.is_custom() { instrument.filters().dampen } else { 0 }
    }

    pub fn rest(&mut self) {
        self.note = Note::default();
    }

    /// The tone of the track's next tick. `pace` is 0 if the same tick will be asked for again.
    pub fn tone(&mut self, memory: &Memory, track: &Track, pace: u32) -> Tone {
        let mut played = Played::at(memory, track);
        let (note, last) = (played.note, std::mem::replace(&mut self.note, played.note));
        if !note.is_custom() {
            return played.tone(memory);
        }
        // On a custom instrument, drop is not an effect: it inverts the rule for retriggering.
        if note.effect() == Effect::Drop {
            played.bend = (1, 1);
        }
        if Sfx::at(memory, note.instrument()).is_waveform() {
            return played.tone(memory);
        }
        let switched = !last.is_custom() || last.instrument() != note.instrument();
        let lapsed = self.instrument.is_none();
        if switched || track.fresh || played.starts_note && (retriggers(last, note) || lapsed) {
            self.instrument = Some(Track::instrument(note.instrument()));
        }
        let Some(instrument) = &self.instrument else {
            return Tone { filters: played.filters, ..Tone::default() };
        };
        let tone = Played::at(memory, instrument).through(&played).tone(memory);
        Track::advance(&mut self.instrument, memory, pace);
        tone
    }
}

/// Whether `note` starts the SFX instrument that `last` played over again. The manual says that
/// a silent `last` does; in recordings the instrument runs on through it.
fn retriggers(last: Note, note: Note) -> bool {
    match note.effect() {
        Effect::Slide => false,
        Effect::FadeIn => true,
        Effect::Drop => last.pitch() == note.pitch(),
        _ => last.pitch() != note.pitch(),
    }
}

/// A note with its effect applied, at one tick.
struct Played {
    note: Note,
    starts_note: bool,
    pitch: i32,
    /// A fraction by which to multiply the frequency.
    bend: (u32, u32),
    /// From 0 to 7.
    volume: f32,
    filters: Filters,
}

impl Played {
    fn at(memory: &Memory, track: &Track) -> Self {
        let sfx = Sfx::at(memory, track.sfx);
        let speed = sfx.speed();
        let (index, elapsed) = (track.tick / speed, track.tick % speed);
        let note = sfx.note(index);
        let progress = elapsed as f32 / speed as f32;
        let pitch_of = |note: Note| i32::from(note.pitch()) * SEMITONE;
        let (mut pitch, mut volume, mut bend) = (pitch_of(note), f32::from(note.volume()), (1, 1));
        match note.effect() {
            Effect::None => {}
            Effect::Slide => {
                let from = slide_origin(sfx, track, index);
                pitch = pitch_of(from) + (pitch - pitch_of(from)) * elapsed as i32 / speed as i32;
                volume += (f32::from(from.volume()) - volume) * (1.0 - progress);
            }
            Effect::Vibrato => bend = (VIBRATO[track.tick as usize / 2 % VIBRATO.len()], 128),
            Effect::Drop => bend = (speed - elapsed, speed),
            Effect::FadeIn => volume *= progress,
            Effect::FadeOut => volume *= 1.0 - progress,
            arpeggio @ (Effect::FastArpeggio | Effect::SlowArpeggio) => {
                let ticks = if arpeggio == Effect::FastArpeggio { 4 } else { 8 };
                let ticks = if speed <= 8 { ticks / 2 } else { ticks };
                pitch = pitch_of(sfx.note(index / 4 * 4 + track.tick / ticks % 4));
            }
        }
        Self { note, starts_note: elapsed == 0, pitch, bend, volume, filters: sfx.filters() }
    }

    /// This note of an SFX instrument, as the note that triggered it alters it.
    fn through(self, trigger: &Self) -> Self {
        Self {
            pitch: self.pitch + trigger.pitch - i32::from(BASE_PITCH) * SEMITONE,
            bend: (self.bend.0 * trigger.bend.0, self.bend.1 * trigger.bend.1),
            volume: self.volume * trigger.volume / 7.0,
            filters: self.filters.union(trigger.filters),
            ..self
        }
    }

    fn tone(&self, memory: &Memory) -> Tone {
        let instrument = self.note.instrument();
        let custom = Sfx::at(memory, instrument);
        let (wave, pitch, filters) = if self.note.is_custom() && custom.is_waveform() {
            let pitch = self.pitch - i32::from(custom.is_bass()) * 12 * SEMITONE;
            (Wave::Drawn(instrument), pitch, self.filters.union(custom.filters()))
        } else {
            (Wave::BUILT_IN[usize::from(instrument)], self.pitch, self.filters)
        };
        let step = step_of(pitch) * self.bend.0 / self.bend.1;
        Tone { wave, step, pitch: pitch / SEMITONE, volume: self.volume / 8.0, filters }
    }
}

/// The note that a slide starts from. The first note slides from C2, at its own volume.
fn slide_origin(sfx: Sfx, track: &Track, index: u32) -> Note {
    match sfx.looped() {
        Some(notes) if track.has_looped && index == notes.start => sfx.note(notes.end - 1),
        _ if index > 0 => sfx.note(index - 1),
        _ => Note::new(BASE_PITCH, 0, sfx.note(0).volume(), 0),
    }
}

fn step_of(pitch: i32) -> u32 {
    let (semitones, fraction) = (pitch.div_euclid(SEMITONE), pitch.rem_euclid(SEMITONE));
    let (octave, key) = (semitones.div_euclid(12), semitones.rem_euclid(12) as usize);
    let hertz =
        HERTZ[key] * i64::from(SEMITONE) + (HERTZ[key + 1] - HERTZ[key]) * i64::from(fraction);
    let step = (hertz / i64::from(SAMPLE_RATE)) as u32;
    if octave < 3 { step >> (3 - octave) } else { (step << (octave - 3)).min(MAX_STEP) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_those_measured_on_pico8() {
        let measured = [1554, 1646, 1744, 1848, 1958, 2074, 2199, 2330, 2469, 2615, 2770, 2924];
        for (pitch, step) in (36..).zip(measured) {
            assert_eq!(step_of(pitch * SEMITONE), step);
            assert_eq!(step_of((pitch - 24) * SEMITONE), step / 4);
            assert_eq!(step_of((pitch + 12) * SEMITONE), step * 2);
        }
    }
}
