//! A run that can go back: rewinding, and jumping to any moment of a replay.
//!
//! Rewinding shows kept pictures, so it starts at once. The console follows when the key is let
//! go: it restores a keyframe, and replays the input from there.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::captures::{Shot, add_shot, shot};
use super::keyframes::{IN_A_HURRY, IN_PLAY, Keyframes};
use super::picture::Picture;
use super::replay::{Event, Replay};
use super::run::{Checkpoint, Run};
use crate::{CartError, Input, Status};

/// A minute at 60 frames a second, which is 28 MiB. Earlier ones are made again on demand.
const MAX_SHOTS: usize = 3600;
/// How many pictures a seek keeps, of the frames just before its target.
const SHOTS_OF_A_SEEK: u64 = 480;

pub struct Timeline {
    pub run: Run,
    /// Of the last frame that ran.
    pub outcome: Result<Status, CartError>,
    keyframes: Keyframes,
    /// Of consecutive frames; the last is of `frame`, unless a seek is under way.
    shots: VecDeque<Shot>,
    /// Where the player is. The console is ahead of it in a rewind, and behind it in a seek.
    frame: u64,
    seek: Option<Seek>,
}

struct Seek {
    from: u64,
    started: Instant,
}

/// A moment to return to, with the input that led to it.
pub struct Bookmark {
    replay: Replay,
    frame: u64,
    /// Only the console that made it can use it.
    pub checkpoint: Option<Checkpoint>,
    pub shot: Shot,
}

impl Timeline {
    pub fn new(mut run: Run) -> Self {
        run.checks = true;
        let (keyframes, outcome) = (Keyframes::new(&mut run), Ok(Status::Running));
        Self { run, outcome, keyframes, shots: VecDeque::new(), frame: 0, seek: None }
    }

    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// Whether recorded input is still to come.
    pub fn is_playing_back(&self) -> bool {
        self.frame < self.run.replay.frames()
    }

    /// While a seek is under way: how long it has taken, and how much of it is done, up to 1.
    pub fn seek_progress(&self) -> Option<(Duration, f32)> {
        let Seek { from, started } = self.seek.as_ref()?;
        let done = (self.run.position.frame - from) as f32 / (self.frame - from).max(1) as f32;
        Some((started.elapsed(), done))
    }

    pub fn picture(&self) -> Option<Picture> {
        self.shots.back().map(|(screen, _)| screen.picture())
    }

    pub fn recent_shots(&self) -> Vec<Shot> {
        self.shots.iter().cloned().collect()
    }

    /// Shows what the cart has drawn since its last frame, for a menu item or at the prompt.
    pub fn retake_picture(&mut self) {
        if let Some(last) = self.shots.back_mut() {
            *last = shot(&self.run.console);
        }
    }

    /// Runs the next frame. Neither a rewind nor a seek may be under way.
    pub fn advance(&mut self, live: &Input) {
        self.run_frame(live, true, IN_PLAY);
        self.frame = self.run.position.frame;
    }

    /// Does what the player chose in the pause menu. Tells whether the menu stays open.
    pub fn choose(&mut self, event: Event) -> bool {
        let chosen = self.run.choose(event);
        self.outcome = chosen.clone().map(|_| Status::Running);
        self.retake_picture();
        chosen.unwrap_or(false)
    }

    fn run_frame(&mut self, live: &Input, keeps_shot: bool, keyframe_spacing: Duration) {
        let (started, before) = (Instant::now(), self.run.position.frame);
        self.outcome = self.run.step(live);
        if self.outcome.is_ok() {
            self.keyframes.note_frame(&mut self.run, started.elapsed(), keyframe_spacing);
        }
        if keeps_shot && self.run.position.frame > before {
            add_shot(&mut self.shots, &self.run.console, MAX_SHOTS);
        }
    }

    /// Shows the frame before. If its picture is not kept, this starts a seek.
    pub fn step_back(&mut self) {
        if self.frame > 1 {
            self.frame -= 1;
            self.shots.pop_back();
            if self.shots.is_empty() {
                self.seek(self.frame);
            }
        }
    }

    /// Starts to bring the console to where the rewind has got to.
    pub fn end_rewind(&mut self, keep_input: bool) {
        if self.frame < self.run.position.frame {
            self.seek(self.frame);
        }
        if !keep_input {
            self.run.replay.truncate(self.frame);
        }
    }

    /// Starts to bring the console to the end of this frame of the replay.
    pub fn seek(&mut self, frame: u64) {
        let keyframe = self.keyframes.keep_until(frame.saturating_sub(1));
        let from = keyframe.position.frame;
        self.run.restore(keyframe);
        let retaken = SHOTS_OF_A_SEEK.min(frame - from) as usize;
        let kept = if frame == self.frame { self.shots.len().saturating_sub(retaken) } else { 0 };
        self.shots.truncate(kept);
        (self.frame, self.outcome) = (frame, Ok(Status::Running));
        self.seek = Some(Seek { from, started: Instant::now() });
    }

    /// Goes on with the seek, unseen and unheard, for about this long. An error ends it early.
    pub fn catch_up(&mut self, time: Duration) {
        let (started, idle) = (Instant::now(), Input::default());
        self.set_quiet(true);
        while self.outcome.is_ok() && self.run.position.frame < self.frame {
            let is_near = self.frame - self.run.position.frame <= SHOTS_OF_A_SEEK;
            self.run_frame(&idle, is_near, if is_near { IN_PLAY } else { IN_A_HURRY });
            if started.elapsed() >= time {
                break;
            }
        }
        self.set_quiet(false);
        self.run.console.take_pause_request();
        if self.outcome.is_err() || self.run.position.frame == self.frame {
            (self.frame, self.seek) = (self.run.position.frame, None);
            if self.shots.is_empty() {
                self.shots.push_back(shot(&self.run.console));
            }
        }
    }

    fn set_quiet(&mut self, quiet: bool) {
        self.run.muted.set(quiet);
        self.run.console.set_sound(!quiet);
    }

    pub fn bookmark(&mut self) -> Bookmark {
        let (mut replay, position) = (self.run.replay.clone(), self.run.position);
        replay.end_at(position.frame, position.events);
        let (checkpoint, shot) = (Some(self.run.checkpoint()), shot(&self.run.console));
        Bookmark { replay, frame: position.frame, checkpoint, shot }
    }

    /// How many frames of this play also lead to the bookmark.
    pub fn frames_shared_with(&self, bookmark: &Bookmark) -> u64 {
        self.run.replay.frames_in_common(&bookmark.replay).min(bookmark.frame)
    }

    /// Without a checkpoint, this starts a seek.
    pub fn return_to(&mut self, bookmark: &Bookmark) {
        self.keyframes.keep_until(self.frames_shared_with(bookmark));
        self.run.replay = bookmark.replay.clone();
        self.shots.clear();
        if let Some(checkpoint) = &bookmark.checkpoint {
            self.run.restore(checkpoint);
            self.shots.push_back(bookmark.shot.clone());
            (self.frame, self.outcome, self.seek) = (bookmark.frame, Ok(Status::Running), None);
        } else {
            // They are of other code.
            self.run.replay.checksums.clear();
            self.seek(bookmark.frame);
        }
    }
}

#[cfg(test)]
mod tests;
