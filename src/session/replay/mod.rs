//! Everything that a run takes from outside, so that it can be run again.

mod origin;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
pub use origin::{Digests, FIRST_CART, Mismatch, Origin};
pub use text::CUT_SHORT;

use crate::fixed::Fixed;
use crate::host::{Date, FIXED_DATE};
use crate::storage::SavedData;
use crate::{Input, Options};

/// Days of play come to a few MiB.
const MAX_FILE_SIZE: u64 = 128 << 20;

/// Three days at 60 frames a second. Their checksums fill just over half of a file.
pub const MAX_CHECKED_FRAMES: usize = 1 << 24;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// A plain list of button masks has none.
    pub start: Option<Start>,
    /// In order. Each is the input up to, but not including, that frame.
    spans: Vec<(u64, Input)>,
    /// In order. Each happens after that many frames.
    pub events: Vec<(u64, Event)>,
    /// Part of RAM's checksum after each frame, from the first. It may stop short.
    pub checksums: Vec<u16>,
    pub origin: Origin,
}

/// What a run depends on besides its cart and its input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub seed: Fixed,
    pub key_order: u32,
    pub throttle: bool,
    pub date: Date,
    pub saved: SavedData,
}

/// Something that the player did to the cart between two frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    MenuItem {
        index: u8,
        buttons: u8,
    },
    Reset,
    GoBack,
    /// A line typed at the prompt.
    Evaluate(String),
}

impl Event {
    /// What PICO-8 gives a `menuitem`'s callback when the item is chosen: O, X and pause.
    pub const CHOSEN: u8 = 0x70;
}

impl Start {
    /// The start of a run with these options, no saved data and the fixed date.
    pub fn new(options: &Options) -> Self {
        let Options { seed, key_order, throttle, .. } = *options;
        Self { seed, key_order, throttle, date: FIXED_DATE, saved: SavedData::new() }
    }
}

impl Replay {
    /// One with no frames yet.
    pub fn starting(start: Start) -> Self {
        Self { start: Some(start), ..Self::default() }
    }

    /// Reads a replay, or one decimal `btn()` mask per frame.
    pub fn load(path: &Path) -> Result<Self> {
        let name = path.display();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_SIZE).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(bytes.len() < MAX_FILE_SIZE as usize, "{name}: over {} MiB", MAX_FILE_SIZE >> 20);
        let text = str::from_utf8(&bytes).map_err(|_| anyhow!("{name}: not UTF-8 text"))?;
        text.parse().map_err(|error| anyhow!("{name}:{error}"))
    }

    /// `options`, changed as far as this replay needs.
    pub fn options(&self, mut options: Options) -> Options {
        if let Some(Start { seed, key_order, throttle, .. }) = self.start {
            options = Options { seed, key_order, throttle, ..options };
        }
        options.inspect |= self.events.iter().any(|(_, event)| matches!(event, Event::Evaluate(_)));
        options
    }

    pub fn frames(&self) -> u64 {
        self.spans.last().map_or(0, |(end, _)| *end)
    }

    /// The input of a frame, counted from 0.
    pub fn input(&self, frame: u64) -> Option<&Input> {
        self.input_near(frame, &mut 0)
    }

    /// The same, but it first tries the span that it found last time.
    pub fn input_near(&self, frame: u64, span: &mut usize) -> Option<&Input> {
        let ends_by = |span: usize| self.spans.get(span).is_some_and(|(end, _)| *end <= frame);
        *span += usize::from(ends_by(*span));
        if ends_by(*span) || span.checked_sub(1).is_some_and(|before| !ends_by(before)) {
            *span = self.spans.partition_point(|(end, _)| *end <= frame);
        }
        self.spans.get(*span).map(|(_, input)| input)
    }

    /// Adds `frames` frames of the same input.
    pub fn push(&mut self, input: &Input, frames: u32) {
        let end = self.frames() + u64::from(frames);
        match self.spans.last_mut() {
            _ if frames == 0 => {}
            Some(last) if last.1 == *input => last.0 = end,
            _ => self.spans.push((end, input.clone())),
        }
    }

    /// Keeps this many frames, and the events before the last of them.
    pub fn truncate(&mut self, frames: u64) {
        let whole = self.spans.partition_point(|(end, _)| *end < frames);
        self.spans.truncate(whole + usize::from(frames > 0));
        if let Some((end, _)) = self.spans.last_mut() {
            *end = frames.min(*end);
        }
        self.events.retain(|(frame, _)| *frame < frames);
        self.checksums.truncate(frames as usize);
    }

    /// Keeps this many frames and this many events.
    pub fn end_at(&mut self, frames: u64, events: usize) {
        let mut kept = std::mem::take(&mut self.events);
        kept.truncate(events);
        self.truncate(frames);
        self.events = kept;
    }

    /// How many frames the two replays share before their input or events part.
    pub fn frames_in_common(&self, other: &Self) -> u64 {
        let mut shared = 0;
        for (ours, theirs) in self.spans.iter().zip(&other.spans) {
            if ours.1 == theirs.1 {
                shared = ours.0.min(theirs.0);
            }
            if ours != theirs {
                break;
            }
        }
        let same = self.events.iter().zip(&other.events).take_while(|(a, b)| a == b).count();
        let parting = [self, other].into_iter().filter_map(|replay| replay.events.get(same));
        parting.map(|(frame, _)| *frame).fold(shared, u64::min)
    }
}

/// The input with only these buttons down: bit `8 * player + button`, as `btn()` gives them.
pub fn buttons(mask: u64) -> Input {
    Input { buttons: mask.to_le_bytes(), ..Input::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn masks(replay: &Replay) -> Vec<u8> {
        (0..).map_while(|frame| replay.input(frame)).map(|input| input.buttons[0]).collect()
    }

    #[test]
    fn spans_behave_as_a_list_of_frames() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut replay, mut list) = (Replay::default(), Vec::new());
        for _ in 0..2000 {
            let (before, list_before) = (replay.clone(), list.clone());
            let kept = random.usize(list.len().saturating_sub(6)..list.len() + 3);
            replay.truncate(kept as u64);
            list.truncate(kept);
            let (mask, frames) = (random.u8(..2), random.u32(..4));
            replay.push(&buttons(mask.into()), frames);
            list.extend((0..frames).map(|_| mask));
            assert_eq!((masks(&replay), replay.frames()), (list.clone(), list.len() as u64));
            let shared = list.iter().zip(list_before).take_while(|(a, b)| *a == b).count();
            assert_eq!(replay.frames_in_common(&before), shared as u64);
        }
    }

    #[test]
    fn an_event_parts_two_replays() {
        let plain: Replay = "0 0 0 0".parse().unwrap();
        let reset = Replay { events: vec![(3, Event::Reset)], ..plain.clone() };
        assert_eq!(plain.frames_in_common(&reset), 3);
        assert_eq!(reset.frames_in_common(&reset), 4);
    }
}
