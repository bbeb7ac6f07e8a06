//! What plays on which channel: all of sound that a cart can observe.

use super::data::{CHANNELS, Pattern, SLOTS, Sfx};
use super::track::Track;
use super::{SAMPLE_RATE, TICK, register};
use crate::machine::memory::Memory;

const FULL_LEVEL: i32 = 1 << 24;

#[derive(Clone, Default)]
pub struct Sequencer {
    channels: [Channel; CHANNELS],
    pub music: Option<Music>,
    /// A channel at half speed moves on every other tick.
    odd_tick: bool,
}

/// An effect covers the music, which goes on unheard and comes back when the effect ends.
#[derive(Clone, Copy, Default)]
struct Channel {
    effect: Option<Track>,
    music: Option<Track>,
}

#[derive(Clone, Copy)]
pub struct Music {
    pub pattern: u8,
    pub patterns_played: u32,
    /// Ticks played of this pattern.
    pub tick: u32,
    length: u32,
    /// A bit for each channel that `sfx()` must not choose by itself.
    reserved: u8,
    level: i32,
    /// What a tick adds to the level.
    fade: i32,
}

impl Sequencer {
    /// The track that is heard on a channel.
    pub fn track(&self, channel: usize) -> Option<&Track> {
        let Channel { effect, music } = &self.channels[channel];
        effect.as_ref().or(music.as_ref())
    }

    /// From 0 to 1: how far a fade has turned the channel down.
    pub fn level(&self, channel: usize) -> f32 {
        match (self.channels[channel].effect, self.music) {
            (None, Some(music)) => music.level as f32 / FULL_LEVEL as f32,
            _ => 1.0,
        }
    }

    pub fn is_sounding(&self, sfx: u8) -> bool {
        (0..CHANNELS).any(|channel| self.track(channel).is_some_and(|track| track.sfx == sfx))
    }

    /// `sfx()`. Returns the channel on which it started a sound.
    pub fn sfx(
        &mut self,
        memory: &Memory,
        [sfx, channel, offset, length]: [i32; 4],
    ) -> Option<usize> {
        let named = usize::try_from(channel).ok();
        let addressed = self.channels.iter_mut().enumerate();
        let addressed = addressed.filter(|(index, _)| named.is_none_or(|named| named == *index));
        let effects = addressed.map(|(_, channel)| &mut channel.effect);
        match sfx {
            -1 => effects.for_each(|effect| *effect = None),
            -2 => effects.flatten().for_each(|effect| effect.released = true),
            0..64 if channel == -2 => {
                effects.for_each(|effect| _ = effect.take_if(|track| track.sfx == sfx as u8));
            }
            0..64 if channel < CHANNELS as i32 => {
                let channel = named.or_else(|| self.choose_channel(memory, sfx as u8))?;
                self.start(Track::effect(memory, sfx as u8, offset, length), channel);
                return Some(channel);
            }
            _ => {}
        }
        None
    }

    /// A sound effect plays on one channel at a time.
    fn start(&mut self, track: Track, channel: usize) {
        for Channel { effect, music } in &mut self.channels {
            effect.take_if(|other| other.sfx == track.sfx);
            music.take_if(|other| other.sfx == track.sfx);
        }
        self.channels[channel].effect = Some(track);
    }

    /// A channel that is idle or has this sound, else one with music, else the quickest effect's.
    fn choose_channel(&self, memory: &Memory, sfx: u8) -> Option<usize> {
        let reserved = self.music.map_or(0, |music| music.reserved);
        let open = || (0..CHANNELS).filter(|channel| reserved >> channel & 1 == 0);
        let speed = |channel| self.track(channel).map(|track| Sfx::at(memory, track.sfx).speed());
        open()
            .find(|&channel| self.track(channel).is_none_or(|track| track.sfx == sfx))
            .or_else(|| open().find(|&channel| self.channels[channel].effect.is_none()))
            .or_else(|| open().rev().min_by_key(|&channel| speed(channel)))
    }

    /// `music()`.
    pub fn music(&mut self, memory: &Memory, pattern: i32, fade_ms: i32, reserved: u8) {
        let fade_ticks = i64::from(fade_ms) * i64::from(SAMPLE_RATE) / (1000 * TICK as i64);
        let fade_over = |span: i32| (fade_ticks > 0).then(|| (i64::from(span) / fade_ticks) as i32);
        match (pattern, &mut self.music) {
            (0..64, _) => {
                let fade = fade_over(FULL_LEVEL);
                let (level, fade) = fade.map_or((FULL_LEVEL, 0), |fade| (0, fade));
                let (patterns_played, tick, length) = (0, 0, 0);
                let music =
                    Music { pattern: 0, patterns_played, tick, length, reserved, level, fade };
                self.enter(memory, Some(Music { pattern: pattern as u8, ..music }));
            }
            (..0, Some(music)) => match fade_over(music.level) {
                Some(fade) => music.fade = -fade.max(1),
                None => self.enter(memory, None),
            },
            _ => {}
        }
    }

    /// Starts the pattern that `music` names. An empty pattern ends the music, as `None` does.
    fn enter(&mut self, memory: &Memory, music: Option<Music>) {
        self.music = music.and_then(|music| {
            let length = Pattern::at(memory, music.pattern).ticks(memory)?;
            Some(Music { tick: 0, length, ..music })
        });
        let pattern = self.music.map(|music| Pattern::at(memory, music.pattern));
        for (index, channel) in self.channels.iter_mut().enumerate() {
            channel.music = pattern.and_then(|pattern| pattern.sfx(index)).map(Track::music);
        }
    }

    /// How far a channel moves in the next `ticks`.
    pub fn pace(&self, memory: &Memory, channel: usize, ticks: u32) -> u32 {
        let halved = memory.bytes[register::HALF_RATE] >> channel & 1 != 0;
        if halved { (ticks + u32::from(self.odd_tick)) / 2 } else { ticks }
    }

    pub fn advance(&mut self, memory: &Memory, mut ticks: u32) {
        while ticks > 0 {
            let span = self.music.map_or(ticks, |music| ticks.min(music.length - music.tick));
            for index in 0..CHANNELS {
                let pace = self.pace(memory, index, span);
                Track::advance(&mut self.channels[index].effect, memory, pace);
                Track::advance(&mut self.channels[index].music, memory, pace);
            }
            self.advance_music(memory, span);
            self.odd_tick ^= span % 2 == 1;
            ticks -= span;
        }
    }

    fn advance_music(&mut self, memory: &Memory, ticks: u32) {
        let pace = self.pace(memory, 0, ticks);
        let Some(music) = &mut self.music else { return };
        music.tick += pace;
        let faded = music.level.saturating_add(music.fade.saturating_mul(ticks as i32));
        music.level = faded.clamp(0, FULL_LEVEL);
        if music.level == 0 && music.fade < 0 {
            self.enter(memory, None);
        } else if music.tick >= music.length {
            let patterns_played = music.patterns_played.wrapping_add(1);
            let next = next_pattern(memory, music.pattern);
            let next = next.map(|pattern| Music { pattern, patterns_played, ..*music });
            self.enter(memory, next);
        }
    }
}

fn next_pattern(memory: &Memory, index: u8) -> Option<u8> {
    let pattern = Pattern::at(memory, index);
    if pattern.stops() {
        None
    } else if pattern.loops_back() {
        Some((0..=index).rfind(|&start| Pattern::at(memory, start).starts_loop()).unwrap_or(0))
    } else {
        Some(index + 1).filter(|&next| next < SLOTS)
    }
}
