//! Screenshots, GIFs and sound recordings that the player's keys or the cart's `extcmd` ask for.

use std::collections::VecDeque;
use std::fs;
use std::io::{Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow};

use super::picture::{self, Gif, Picture};
use crate::host::Command;
use crate::machine::display::Screen;
use crate::machine::sound::SAMPLE_RATE;
use crate::{Console, storage};

/// A screen with the frame rate that it was shown at.
pub type Shot = (Arc<Screen>, u32);

pub fn shot(console: &Console) -> Shot {
    (Arc::new(console.machine().screen()), console.frame_rate())
}

/// Adds the console's last frame, and keeps no more than `most`. A still picture is stored once.
pub fn add_shot(shots: &mut VecDeque<Shot>, console: &Console, most: usize) {
    let screen = console.machine().screen();
    let same = shots.back().map(|(last, _)| last).filter(|last| ***last == screen);
    shots.push_back((same.cloned().unwrap_or_else(|| Arc::new(screen)), console.frame_rate()));
    if shots.len() > most {
        shots.pop_front();
    }
}

/// How far back a GIF reaches when no one has set its start.
const GIF_SECONDS: u32 = 8;
/// The longest GIF or sound recording that a cart can make.
const MAX_SECONDS: u32 = 120;
/// What a cart may capture in one run, in files and in the pixels and samples that go into them.
const MAX_CART_FILES: usize = 64;
const MAX_CART_VALUES: usize = 1 << 30;

pub struct Captures {
    folder: PathBuf,
    name: String,
    scale: u8,
    /// Since `extcmd("rec")`.
    video: Option<VecDeque<Shot>>,
    /// Since `extcmd("audio_rec")`.
    audio: Option<Vec<i16>>,
    cart_files: usize,
    cart_values: usize,
    /// Encoding takes too long to do between two frames.
    writers: Vec<JoinHandle<Result<PathBuf>>>,
}

impl Captures {
    pub fn new(home: &Path, name: String, scale: u8) -> Self {
        Self {
            folder: home.join("captures"),
            name,
            scale,
            video: None,
            audio: None,
            cart_files: 0,
            cart_values: 0,
            writers: Vec::new(),
        }
    }

    pub fn add_frame(&mut self, console: &Console) {
        if let Some(video) = &mut self.video {
            add_shot(video, console, (MAX_SECONDS * console.frame_rate()) as usize);
        }
        if let Some(audio) = &mut self.audio
            && audio.len() < (MAX_SECONDS * SAMPLE_RATE) as usize
        {
            audio.extend_from_slice(console.samples());
        }
    }

    pub fn records_sound(&self) -> bool {
        self.audio.is_some()
    }

    /// Carries out a command if it is about captures, and gives back any other.
    /// `recent` gives the latest frames.
    pub fn obey(
        &mut self,
        command: Command,
        recent: impl FnOnce() -> Vec<Shot>,
    ) -> Option<Command> {
        let default_scale = self.scale;
        let scale_of = move |scale: Option<u32>| scale.map_or(default_scale, |scale| scale as u8);
        let pixels = |scale: u8| size_of::<Picture>() * usize::from(scale).pow(2);
        match command {
            Command::SetCaptureName(name) => self.name = name,
            Command::StartVideo => self.video = Some(VecDeque::new()),
            Command::StartAudio => self.audio = Some(Vec::new()),
            Command::Screenshot { picture, scale } => {
                if let Ok(picture) = picture.try_into()
                    && self.cart_may_write(pixels(scale_of(scale)))
                {
                    self.write("png", move || picture::png(&picture, scale_of(scale)));
                }
            }
            Command::SaveVideo { scale } if self.cart_files <= MAX_CART_FILES => {
                let shots = match &self.video {
                    Some(video) if !video.is_empty() => video.iter().cloned().collect(),
                    _ => last_seconds(recent()),
                };
                if self.cart_may_write(shots.len() * pixels(scale_of(scale))) {
                    self.write("gif", move || gif(&shots, scale_of(scale)));
                }
            }
            Command::SaveAudio => {
                if let Some(samples) = self.audio.take()
                    && self.cart_may_write(samples.len())
                {
                    self.write("wav", move || wav(&samples));
                }
            }
            other => return Some(other),
        }
        None
    }

    /// Counts a file against the cart's quota, and reports the first one that is over it.
    fn cart_may_write(&mut self, values: usize) -> bool {
        let was_within = self.cart_files <= MAX_CART_FILES;
        self.cart_values = self.cart_values.saturating_add(values);
        self.cart_files += if self.cart_values > MAX_CART_VALUES { MAX_CART_FILES + 1 } else { 1 };
        let is_within = self.cart_files <= MAX_CART_FILES;
        if was_within && !is_within {
            self.write("", || Err(anyhow!("the cart has used up its quota of captures")));
        }
        is_within
    }

    pub fn screenshot(&mut self, picture: Picture) {
        let scale = self.scale;
        self.write("png", move || picture::png(&picture, scale));
    }

    pub fn gif_of_last_seconds(&mut self, recent: Vec<Shot>) {
        let scale = self.scale;
        self.write("gif", move || gif(&last_seconds(recent), scale));
    }

    fn write(
        &mut self,
        extension: &'static str,
        encode: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
    ) {
        let (folder, name) = (self.folder.clone(), self.name.clone());
        self.writers.push(thread::spawn(move || write_new(&folder, &name, extension, &encode()?)));
    }

    /// A line about each capture that is done. With `wait`, that is all of them.
    pub fn take_reports(&mut self, wait: bool) -> Vec<String> {
        let done = self.writers.extract_if(.., |writer| wait || writer.is_finished());
        done.map(|writer| match writer.join().expect("an encoder does not panic") {
            Ok(path) => format!("saved {}", path.display()),
            Err(error) => format!("{error:#}"),
        })
        .collect()
    }
}

fn last_seconds(mut shots: Vec<Shot>) -> Vec<Shot> {
    let frame_rate = shots.last().map_or(0, |(_, frame_rate)| *frame_rate);
    shots.split_off(shots.len().saturating_sub((GIF_SECONDS * frame_rate) as usize))
}

fn gif(shots: &[Shot], scale: u8) -> Result<Vec<u8>> {
    let mut gif = Gif::new(scale)?;
    shots.iter().try_for_each(|(screen, frame_rate)| gif.push(&screen.picture(), *frame_rate))?;
    gif.finish()
}

/// The console's samples as a WAV file.
pub fn wav(samples: &[i16]) -> Result<Vec<u8>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()?;
    Ok(file.into_inner())
}

/// Writes `NAME_0.EXTENSION`, or the next number that is free. `%d` places the number.
pub fn write_new(folder: &Path, name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    let pattern = if name.contains("%d") { name.to_owned() } else { format!("{name:.50}_%d") };
    // The name may come from the cart.
    let tame = |name: String| name.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
    let attempt = || {
        fs::create_dir_all(folder)?;
        let mut number = 0;
        loop {
            let name = tame(pattern.replacen("%d", &number.to_string(), 1));
            let path = folder.join(name).with_extension(extension);
            match fs::File::create_new(&path) {
                Ok(_) => return storage::write_atomically(&path, bytes).map(|()| path),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
            number += 1;
        }
    };
    attempt().with_context(|| format!("cannot write to {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capture_replaces_no_file_and_stays_in_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        for (name, file) in
            [("a", "a_0.png"), ("a", "a_1.png"), ("%d-b", "0-b.png"), ("../c", "___c_0.png")]
        {
            let path = write_new(folder.path(), name, "png", file.as_bytes()).unwrap();
            assert_eq!(path, folder.path().join(file));
        }
        assert_eq!(fs::read(folder.path().join("a_0.png")).unwrap(), b"a_0.png");
    }

    #[test]
    fn a_cart_cannot_capture_without_end() {
        let home = tempfile::tempdir().unwrap();
        let mut captures = Captures::new(home.path(), "greedy".into(), 1);
        for _ in 0..3 * MAX_CART_FILES {
            let picture = vec![0; size_of::<Picture>()];
            captures.obey(Command::Screenshot { picture, scale: None }, Vec::new);
        }
        let reports = captures.take_reports(true);
        assert_eq!(reports[MAX_CART_FILES..], ["the cart has used up its quota of captures"]);
        assert_eq!(fs::read_dir(home.path().join("captures")).unwrap().count(), MAX_CART_FILES);
    }
}
