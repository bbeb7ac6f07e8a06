//! The recording that `--resume` goes on from.

use std::fs;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::session::run::Run;
use crate::storage;

/// How much play a power cut can cost.
const INTERVAL: Duration = Duration::from_secs(10);

pub struct LastPlay {
    path: PathBuf,
    /// Whether the file still holds another play, which is to be kept as the previous one.
    holds_another: bool,
    saved_at: Instant,
    writer: Option<JoinHandle<std::io::Result<()>>>,
    has_failed: bool,
}

impl LastPlay {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            holds_another: true,
            saved_at: Instant::now(),
            writer: None,
            has_failed: false,
        }
    }

    pub fn save_if_due(&mut self, run: &Run) {
        if self.saved_at.elapsed() >= INTERVAL && self.writer.iter().all(JoinHandle::is_finished) {
            self.save(run);
        }
    }

    /// Writes in the background. Merely looking at a cart does not replace its last play.
    pub fn save(&mut self, run: &Run) {
        self.wait();
        self.saved_at = Instant::now();
        if run.replay.is_idle() {
            return;
        }
        let (path, replay) = (self.path.clone(), run.recording());
        let holds_another = std::mem::take(&mut self.holds_another);
        self.writer = Some(thread::spawn(move || {
            if holds_another && path.exists() {
                fs::copy(&path, path.with_extension("previous.replay"))?;
            }
            storage::write_in_new_folder(&path, replay.to_string().as_bytes())
        }));
    }

    fn wait(&mut self) {
        if let Some(Ok(Err(error))) = self.writer.take().map(JoinHandle::join)
            && !std::mem::replace(&mut self.has_failed, true)
        {
            eprintln!("cannot record this play as {}: {}", self.path.display(), error.kind());
        }
    }
}

impl Drop for LastPlay {
    fn drop(&mut self) {
        self.wait();
    }
}
