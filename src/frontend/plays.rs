//! The plays of a cart that the home folder keeps. Each has a file of its own, so that none
//! replaces another, even while the cart runs twice.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use chrono::{Local, NaiveDateTime};

use super::source::Source;
use crate::session::replay::{Event, Replay};
use crate::storage;

const MAX_PLAYS: usize = 30;
/// These many stay, however short they are.
const LATEST: usize = 10;
/// Only files with such names are ever removed.
const FILE_NAME: &str = "%Y-%m-%d_%H-%M-%S_%6f.replay";

#[derive(Clone)]
pub struct Plays {
    folder: PathBuf,
}

pub struct Play {
    pub file: PathBuf,
    pub ended: SystemTime,
    pub replay: Replay,
}

impl Plays {
    pub fn of(source: &Source, home: &Path) -> Self {
        let place = source.path().and_then(|path| path.canonicalize().ok()).unwrap_or_default();
        let place = storage::fingerprint(place.as_os_str().as_encoded_bytes());
        Self { folder: home.join("replays").join(format!("{:.40}-{place}", source.stem())) }
    }

    /// The file for a play that starts now.
    pub fn new_file(&self) -> PathBuf {
        self.folder.join(Local::now().format(FILE_NAME).to_string())
    }

    /// The latest first, each with the time that it was last written.
    pub fn files(&self) -> Vec<(SystemTime, PathBuf)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        // Release 0.1 kept two plays, beside the folder.
        let old = ["replay", "previous.replay"].map(|end| self.folder.with_added_extension(end));
        let mut files: Vec<_> = (entries.map(|entry| entry.path()).chain(old))
            .filter(|file| file.extension().is_some_and(|end| end == "replay"))
            .filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file)))
            .collect();
        files.sort_by(|a, b| b.cmp(a));
        files
    }

    /// Those that open, the latest first.
    fn load(&self) -> Vec<Play> {
        let load = |(ended, file): (_, PathBuf)| {
            Some(Play { replay: Replay::load(&file).ok()?, file, ended })
        };
        self.files().into_iter().filter_map(load).collect()
    }

    /// The latest first, without those that a later one has only gone on from.
    pub fn list(&self) -> Vec<Play> {
        let mut list: Vec<Play> = Vec::new();
        for play in self.load() {
            if own_frames(&play.replay, list.iter().map(|later| &later.replay)) > 0 {
                list.push(play);
            }
        }
        list
    }

    /// Makes room for a play that is new, by removing what would be missed least.
    pub fn write(&self, file: &Path, replay: &Replay) -> io::Result<()> {
        let is_new = !file.exists();
        storage::write_in_new_folder(file, replay.to_string().as_bytes())?;
        if is_new && self.files().len() > MAX_PLAYS {
            let mut plays = self.load();
            plays.retain(|play| has_our_name(&play.file));
            while plays.len() > MAX_PLAYS {
                // Another instance may have been quicker.
                let _ = fs::remove_file(plays.remove(least_missed(&plays)).file);
            }
        }
        Ok(())
    }
}

fn has_our_name(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    NaiveDateTime::parse_from_str(&name, FILE_NAME).is_ok()
}

/// Length alone would let the many tries from one slot crowd out every other long play.
fn least_missed(plays: &[Play]) -> usize {
    let own = |&index: &usize| {
        let others = plays[..index].iter().chain(&plays[index + 1..]);
        own_frames(&plays[index].replay, others.map(|other| &other.replay))
    };
    (LATEST..plays.len()).rev().min_by_key(own).expect("there are more than the latest")
}

/// How many frames of a play none of the others leads through.
fn own_frames<'a>(play: &Replay, others: impl Iterator<Item = &'a Replay>) -> u64 {
    play.frames() - others.map(|other| frames_kept_by(other, play)).max().unwrap_or(0)
}

fn frames_kept_by(other: &Replay, play: &Replay) -> u64 {
    let (Some(a), Some(b)) = (&other.start, &play.start) else { return 0 };
    let starts_alike = (a.seed, a.date, a.key_order, a.throttle, &a.saved)
        == (b.seed, b.date, b.key_order, b.throttle, &b.saved);
    let shared = other.frames_in_common(play);
    let resets_since =
        other.events.iter().any(|(at, event)| *at >= shared && *event == Event::Reset);
    if starts_alike && !resets_since { shared } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundled::GAMES;

    fn plays(home: &Path) -> Plays {
        Plays::of(&Source::Bundled(GAMES[0]), home)
    }

    fn add(plays: &Plays, lines: &str) -> PathBuf {
        let file = plays.new_file();
        plays.write(&file, &format!("cairn8 replay 1\n{lines}").parse().unwrap()).unwrap();
        file
    }

    #[test]
    fn neither_short_plays_nor_tries_from_a_slot_push_a_long_play_out() {
        let home = tempfile::tempdir().unwrap();
        let plays = plays(home.path());
        let long = add(&plays, "seed 1\n5000 1");
        let renamed = plays.folder.join("boss.replay");
        fs::rename(add(&plays, "1 1"), &renamed).unwrap();
        let mut files = Vec::new();
        for round in 0..2 * MAX_PLAYS {
            files.push(add(&plays, &format!("seed {}\n20 1", 10 + round)));
            files.push(add(&plays, &format!("seed 2\n90000 1\n100 {}", 2 + round)));
        }
        assert!(long.exists() && renamed.exists());
        assert!(files.iter().rev().take(LATEST).all(|file| file.exists()));
        assert_eq!(plays.files().len(), MAX_PLAYS + 1);
    }

    #[test]
    fn a_play_is_listed_unless_a_later_one_went_on_from_it() {
        let home = tempfile::tempdir().unwrap();
        let plays = plays(home.path());
        for lines in ["10 1", "30 1", "20 1\n5 2", "30 1\nreset\n10 1", "seed 7\n50 1"] {
            add(&plays, lines);
        }
        let lengths: Vec<_> = plays.list().iter().map(|play| play.replay.frames()).collect();
        assert_eq!(lengths, [50, 40, 25, 30]);
    }

    #[test]
    fn the_plays_of_release_0_1_are_found() {
        let home = tempfile::tempdir().unwrap();
        for (end, lines) in [("previous.replay", "9 1"), ("replay", "4 2")] {
            let file = home.path().join(format!("replays/climber-da39a3ee5e6b.{end}"));
            let text = format!("cairn8 replay 1\n{lines}");
            storage::write_in_new_folder(&file, text.as_bytes()).unwrap();
        }
        let list = plays(home.path()).list();
        assert_eq!(list.iter().map(|play| play.replay.frames()).collect::<Vec<_>>(), [4, 9]);
    }
}
