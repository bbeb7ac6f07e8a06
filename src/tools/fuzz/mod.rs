//! The crash finder.
//!
//! It keeps each play that reaches new code or draws a sprite in a new place, goes back to those
//! that few other plays reach, and goes on from there at random.

mod corpus;
mod moves;
mod shorten;
mod worker;

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use corpus::Corpus;
use fastrand::Rng;
use moves::Play;
use worker::Worker;

use super::subject::Subject;
use super::threads::Jobs;
use crate::cart::Location;
use crate::fixed::Fixed;
use crate::frontend::interrupt;
use crate::session::replay::Start;
use crate::storage::lock;
use crate::{CartError, Options};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct Settings {
    pub deadline: Instant,
    pub max_frames: u64,
    pub max_crashes: usize,
    /// With one job and no deadline in sight, the same seed gives the same search.
    pub seed: u64,
    pub is_guided: bool,
    pub jobs: Jobs,
}

pub struct Crash {
    pub error: CartError,
    pub play: Play,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub frames: u64,
    pub longest_play: u64,
    /// The percentage of the stretches of code that have run.
    pub reached: usize,
    pub crashes: usize,
}

/// What tells one crash from another. The numbers in a message are mostly values of the moment.
#[derive(PartialEq, Eq, Hash)]
struct Kind(Option<Location>, String);

impl Kind {
    fn of(error: &CartError) -> Self {
        let is_numeric = |character: char| character.is_ascii_digit() || ".-".contains(character);
        Self(error.location.clone(), error.message.replace(is_numeric, ""))
    }
}

/// What the threads share.
struct Search<'a> {
    subject: &'a Subject,
    settings: &'a Settings,
    /// Of all the plays in the corpus.
    start: Start,
    corpus: Mutex<Corpus>,
    kinds: Mutex<HashSet<Kind>>,
    /// For each coverage counter, whether it has counted.
    reached: Mutex<Vec<bool>>,
    frames: AtomicU64,
    longest_play: AtomicU64,
}

/// Tells `report` how far it has got several times a second, and of each crash at once.
/// Fails if the cart has a syntax error.
pub fn search(
    subject: &Subject,
    settings: &Settings,
    mut report: impl FnMut(Progress, Option<Crash>),
) -> Result<Progress, CartError> {
    let mut random = Rng::with_seed(settings.seed);
    let (reports, crashes) = mpsc::channel();
    let seed = Fixed::from_int(random.i32(0..0x8000));
    let search = &Search {
        start: Start::new(&Options { seed, ..Options::default() }),
        corpus: Mutex::new(Corpus::new()),
        kinds: Mutex::default(),
        reached: Mutex::default(),
        frames: AtomicU64::new(0),
        longest_play: AtomicU64::new(0),
        subject,
        settings,
    };
    worker::start(search, &search.start)?;
    let random = &Mutex::new(random);
    let work = move || {
        let random = lock(random).fork();
        let Ok(mut worker) = Worker::new(search, random) else { return };
        while search.goes_on() && lock(&search.kinds).len() < settings.max_crashes {
            if let Some(Crash { error, play }) =
                worker.try_once().filter(|crash| search.is_new(crash))
            {
                let _ = reports.send(shorten::shorten(subject, error, play));
            }
        }
    };
    settings.jobs.run(work, || {
        loop {
            match crashes.recv_timeout(PROGRESS_INTERVAL) {
                Err(RecvTimeoutError::Disconnected) => return Ok(search.progress()),
                crash => report(search.progress(), crash.ok()),
            }
        }
    })
}

impl Search<'_> {
    fn goes_on(&self) -> bool {
        self.frames.load(Relaxed) < self.settings.max_frames
            && Instant::now() < self.settings.deadline
            && !interrupt::requested()
    }

    /// Tells whether the search goes on.
    fn count_frame(&self) -> bool {
        self.frames.fetch_add(1, Relaxed);
        self.goes_on()
    }

    fn note_reach(&self, hits: &[u32], frame: u64) {
        self.longest_play.fetch_max(frame, Relaxed);
        let mut reached = lock(&self.reached);
        let counters = hits.len().max(reached.len());
        reached.resize(counters, false);
        reached.iter_mut().zip(hits).for_each(|(reached, &hits)| *reached |= hits > 0);
    }

    fn is_new(&self, crash: &Crash) -> bool {
        // A cart may crash in its first frame, every time.
        self.count_frame();
        let mut kinds = lock(&self.kinds);
        kinds.len() < self.settings.max_crashes && kinds.insert(Kind::of(&crash.error))
    }

    fn progress(&self) -> Progress {
        let reached = lock(&self.reached);
        Progress {
            frames: self.frames.load(Relaxed),
            longest_play: self.longest_play.load(Relaxed),
            reached: reached.iter().filter(|&&reached| reached).count() * 100
                / reached.len().max(1),
            crashes: lock(&self.kinds).len(),
        }
    }
}
