//! Writes the play that is under way among the cart's kept plays.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::Input;
use crate::frontend::plays::Plays;
use crate::session::run::Run;

/// How much play a power cut can cost.
const INTERVAL: Duration = Duration::from_secs(10);

pub struct Recorder {
    pub plays: Plays,
    /// Merely looking at a cart, or at a replay, is no play to keep.
    pub has_played: bool,
    file: Option<PathBuf>,
    saved_at: Instant,
    /// Each waits for the one before, and tells whether a failure has been reported.
    writer: Option<JoinHandle<bool>>,
}

impl Recorder {
    pub fn new(plays: Plays) -> Self {
        Self { plays, has_played: false, file: None, saved_at: Instant::now(), writer: None }
    }

    /// That of the play under way, once it has one.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn note_live_input(&mut self, input: &Input) {
        self.has_played |=
            input.buttons != [0; 8] || input.mouse.buttons != 0 || !input.scancodes.is_empty();
    }

    pub fn save_if_due(&mut self, run: &Run) {
        if self.saved_at.elapsed() >= INTERVAL && self.writer.iter().all(JoinHandle::is_finished) {
            self.save(run);
        }
    }

    /// Writes in the background.
    pub fn save(&mut self, run: &Run) {
        self.saved_at = Instant::now();
        if !self.has_played {
            return;
        }
        let file = self.file.get_or_insert_with(|| self.plays.new_file()).clone();
        let (plays, replay, earlier) = (self.plays.clone(), run.recording(), self.writer.take());
        self.writer = Some(thread::spawn(move || {
            let has_reported = earlier.is_some_and(|earlier| earlier.join().unwrap_or(true));
            match plays.write(&file, &replay) {
                Err(error) if !has_reported => {
                    let file = file.display();
                    writeln!(io::stderr(), "cannot record this play as {file}: {error}").is_ok()
                }
                _ => has_reported,
            }
        }));
    }

    /// Saves the play for the last time, and gives its file. What follows gets another.
    pub fn finish(&mut self, run: &Run) -> Option<PathBuf> {
        self.save(run);
        self.file.take()
    }

    pub fn wait(&mut self) {
        let _ = self.writer.take().map(JoinHandle::join);
    }
}
