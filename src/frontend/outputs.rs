//! The files that the user asks a run to leave behind.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::session::captures::wav;
use crate::session::picture::{self, Gif};
use crate::session::replay::CUT_SHORT;
use crate::session::run::Run;
use crate::{Console, storage};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Files to write")]
pub struct Files {
    /// A replay of the run, for --input or --resume
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// The last frame
    #[arg(long, value_name = "F.png")]
    screenshot: Option<PathBuf>,
    /// Every frame, as an animation
    #[arg(long, value_name = "F.gif")]
    gif: Option<PathBuf>,
    /// All sound: 22,050 Hz, 16-bit mono
    #[arg(long, value_name = "F.wav")]
    pub wav: Option<PathBuf>,
    /// The 64 KiB of RAM at the end
    #[arg(long, value_name = "F.bin")]
    dump_ram: Option<PathBuf>,
    /// Counts of frames and of calls into the native object core
    #[arg(long, value_name = "F.json")]
    stats: Option<PathBuf>,
}

impl Files {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let Self { record, screenshot, gif, wav, dump_ram, stats } = self;
        [record, screenshot, gif, wav, dump_ram, stats].into_iter().flatten()
    }
}

/// Collects, frame by frame, what goes into the files.
pub struct Outputs {
    pub files: Files,
    scale: u8,
    gif: Option<Box<Gif>>,
    samples: Vec<i16>,
}

impl Outputs {
    pub fn new(files: Files, scale: u8) -> Result<Self> {
        let gif = files.gif.as_ref().map(|_| Gif::new(scale).map(Box::new)).transpose()?;
        Ok(Self { files, scale, gif, samples: Vec::new() })
    }

    pub fn add_frame(&mut self, console: &Console) -> Result<()> {
        if self.files.wav.is_some() {
            self.samples.extend_from_slice(console.samples());
        }
        match &mut self.gif {
            Some(gif) => gif.push(&console.machine().display(), console.frame_rate()),
            None => Ok(()),
        }
    }

    /// Writes every file that it can.
    pub fn finish(self, run: &Run) -> Result<()> {
        let (files, console) = (self.files, &run.console);
        let stats = || {
            let calls = console.native_calls();
            serde_json::json!({"frames": console.frames(), "native_calls": calls})
        };
        let results = [
            write(files.record, || Ok(replay_so_far(run).into())),
            write(files.screenshot, || picture::png(&console.machine().display(), self.scale)),
            self.gif.map_or(Ok(()), |gif| write(files.gif, || gif.finish())),
            write(files.wav, || wav(&self.samples)),
            write(files.dump_ram, || Ok(console.ram())),
            write(files.stats, || Ok(format!("{}\n", stats()).into())),
        ];
        results.into_iter().collect()
    }
}

/// Without the input that the run did not get to.
fn replay_so_far(run: &Run) -> String {
    let mut replay = run.recording();
    replay.end_at(run.position.frame, run.position.events);
    let text = replay.to_string();
    if text.ends_with(CUT_SHORT) {
        eprint!("warning: {}", CUT_SHORT.trim_prefix("# "));
    }
    text
}

fn write(path: Option<PathBuf>, content: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
    path.map_or(Ok(()), |path| write_file(&path, &content()?))
}

/// Writes a file that the user named, atomically.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    storage::write_atomically(path, bytes).with_context(|| cannot_write(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
