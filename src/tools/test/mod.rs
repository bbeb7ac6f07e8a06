//! The test runner. docs/testing.md describes what a test can do.

mod coverage;
pub mod discover;
pub mod junit;
mod printed;
mod request;
mod runner;
mod screen;

use std::mem::take;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};

use anyhow::Result;
use coverage::Coverage;
use discover::TestFile;
use indicatif::ProgressBar;
use runner::{Notes, Runner};

use super::subject::Subject;
use super::threads::Jobs;
use crate::fixed::Fixed;
use crate::p8scii::printable;
use crate::{Cart, storage};

/// Stands for the tests of a file that fails before it has named them.
const WHOLE_FILE: &str = "(start-up)";

pub struct Settings {
    /// In lower case. Only the tests with this in their names run.
    pub filter: String,
    pub seed: Fixed,
    pub timeout: Duration,
    pub update: bool,
    pub coverage: bool,
}

/// A test file with its cart.
pub struct Suite {
    path: PathBuf,
    /// The test file, the cart, and what they include.
    pub files: Vec<PathBuf>,
    script: Cart,
    subject: Subject,
    /// The index of the next test that no thread has taken.
    next: AtomicUsize,
    count: OnceLock<usize>,
}

/// Its text is safe for terminals.
pub struct Outcome {
    pub file: String,
    pub name: String,
    pub failure: Option<String>,
    pub printed: String,
    pub time: Duration,
}

#[derive(Default)]
pub struct Results {
    /// In the order of the files, and of the tests in them.
    pub outcomes: Vec<Outcome>,
    pub coverage: Coverage,
    /// The pictures that were written to match the screen.
    pub updated: Vec<PathBuf>,
    /// The pictures and the input files that the tests named.
    pub read: Vec<PathBuf>,
    /// The most Lua memory that any test was seen to use.
    pub peak_kib: u32,
}

/// What a thread reports: the index of a suite, any test with its index, and notes.
type Report = (usize, Option<(usize, Outcome)>, Notes);

impl Suite {
    pub fn open(TestFile { path, cart }: TestFile, include_root: Option<PathBuf>) -> Result<Self> {
        let mut files = Vec::new();
        let mut script = storage::open_lua(&path, include_root.as_deref(), &mut files)?;
        script.surround(request::BEFORE_TESTS, request::AFTER_TESTS);
        let subject = Subject::open(&cart, include_root)?;
        files.extend_from_slice(&subject.files);
        Ok(Self { path, files, script, subject, next: AtomicUsize::new(0), count: OnceLock::new() })
    }

    /// Runs tests until none is left. Other threads may be doing the same.
    fn work(&self, settings: &Settings, report: impl Fn(Option<(usize, Outcome)>, Notes)) {
        if self.count.get().is_some_and(|&count| self.next.load(Relaxed) >= count) {
            return;
        }
        let outcome = |name: &str, result: Result<()>, printed, began: Instant| Outcome {
            file: self.script.name.clone(),
            name: name.to_owned(),
            failure: result.err().map(|error| printable(&format!("{error:#}"))),
            time: began.elapsed(),
            printed,
        };
        let began = Instant::now();
        let opened = Runner::open(self, settings);
        let is_first =
            self.count.set(opened.as_ref().map_or(0, |runner| runner.names.len())).is_ok();
        let mut runner = match opened {
            Ok(runner) => runner,
            Err(error) if is_first => {
                let failed = outcome(WHOLE_FILE, Err(error), String::new(), began);
                return report(Some((0, failed)), Notes::default());
            }
            Err(_) => return,
        };
        // Each thread starts the cart, but its lines count once.
        let start_up = take(&mut runner.notes);
        if is_first {
            report(None, start_up);
        }
        let names = take(&mut runner.names);
        let taken = std::iter::repeat_with(|| self.next.fetch_add(1, Relaxed));
        for (index, name) in taken.map_while(|index| Some((index, names.get(index)?))) {
            if name.to_lowercase().contains(&settings.filter) {
                let began = Instant::now();
                let result = runner.test(index);
                let outcome = outcome(name, result, runner.printed.take(), began);
                report(Some((index, outcome)), take(&mut runner.notes));
            }
        }
    }
}

pub fn run(suites: &[Suite], settings: &Settings, jobs: Jobs) -> Results {
    let (sender, reports) = mpsc::channel::<Report>();
    let untouched = &AtomicUsize::new(0);
    let work = move || {
        // A thread takes files of its own while there are any, and then helps with the others'.
        let own = std::iter::repeat_with(|| untouched.fetch_add(1, Relaxed));
        for index in own.take_while(|&index| index < suites.len()).chain(0..suites.len()) {
            suites[index].work(settings, |test, notes| drop(sender.send((index, test, notes))));
        }
    };
    jobs.run(work, || collect(suites, reports))
}

fn collect(suites: &[Suite], reports: mpsc::Receiver<Report>) -> Results {
    let (mut results, mut outcomes) = (Results::default(), Vec::new());
    let progress = ProgressBar::new_spinner();
    for (suite, test, notes) in reports {
        results.coverage.add(&suites[suite].subject.cart, &notes.hits);
        results.updated.extend(notes.updated);
        results.read.extend(notes.read);
        results.peak_kib = results.peak_kib.max(notes.peak_kib);
        outcomes.extend(test.map(|(index, outcome)| ((suite, index), outcome)));
        progress.set_message(format!("{} tests done", outcomes.len()));
    }
    progress.finish_and_clear();
    outcomes.sort_by_key(|(place, _)| *place);
    Results { outcomes: outcomes.into_iter().map(|(_, outcome)| outcome).collect(), ..results }
}
