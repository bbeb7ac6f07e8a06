//! A console with a cart and a test file in it, which goes back to the same moment for each test.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::printed::Printed;
use super::request::{LIBRARY, Request};
use super::{Settings, Suite, screen};
use crate::console::{Instrument, ScriptEvent, StackFrame, Value};
use crate::fixed::Fixed;
use crate::session::replay::{Event, Replay};
use crate::session::run::{Checkpoint, Run};
use crate::{Cart, CartError, Input, Options, storage};

const LIBRARY_NAME: &str = "(test library)";

/// Measuring the heap takes as long as many frames.
const FRAMES_PER_HEAP_WALK: u64 = 256;

pub struct Runner<'a> {
    suite: &'a Suite,
    settings: &'a Settings,
    run: Run,
    /// The recording that the console was started for, with its seed and saved data.
    recording: Option<PathBuf>,
    /// The moment when the file has named all its tests, and what is held then.
    ready: Option<(Checkpoint, Input)>,
    /// How many frames the cart took to start.
    boot_frames: u64,
    held: Input,
    deadline: Instant,
    pub names: Vec<String>,
    pub printed: Printed,
    pub notes: Notes,
}

/// What is learnt besides whether a test passes.
#[derive(Default)]
pub struct Notes {
    /// For each line of the cart's code that has statements, how often the busiest of them ran.
    pub hits: BTreeMap<u32, u32>,
    pub peak_kib: u32,
    pub updated: Vec<PathBuf>,
    /// The pictures and the input files that were named.
    pub read: Vec<PathBuf>,
}

/// Not a failure: the test has to start again, in a console that is set up for this recording.
#[derive(Debug, thiserror::Error)]
#[error("play_replay needs to be inside a test")]
struct NeedsRecording(PathBuf, Replay);

impl<'a> Runner<'a> {
    /// Starts the cart, and runs the test file's top level.
    pub fn open(suite: &'a Suite, settings: &'a Settings) -> Result<Self> {
        Self::open_with(suite, settings, Printed::default(), None, Replay::default())
    }

    fn open_with(
        suite: &'a Suite,
        settings: &'a Settings,
        printed: Printed,
        recording: Option<PathBuf>,
        replay: Replay,
    ) -> Result<Self> {
        let instrument = if settings.coverage { Instrument::Coverage } else { Instrument::None };
        let options =
            Options { seed: settings.seed, inspect: true, instrument, ..Options::default() };
        let mut runner = Self {
            run: suite.subject.start(options, replay, printed.clone())?,
            ready: None,
            boot_frames: 0,
            held: Input::default(),
            deadline: Instant::now() + settings.timeout,
            names: Vec::new(),
            notes: Notes::default(),
            suite,
            settings,
            recording,
            printed,
        };
        let mut library = Cart::from_code(LIBRARY);
        library.name = LIBRARY_NAME.into();
        runner.run.console.start_script(library)?;
        runner.run.console.resume_script(&[])?;
        runner.run.boot()?;
        runner.boot_frames = runner.run.console.frames();
        runner.run.console.start_script(suite.script.clone())?;
        ensure!(runner.serve(Vec::new())?, "{} returns from its top level", suite.script.name);
        runner.count_hits();
        runner.ready = Some((runner.run.checkpoint(), runner.held.clone()));
        Ok(runner)
    }

    /// Runs the test with this index in [`Runner::names`].
    pub fn test(&mut self, index: usize) -> Result<()> {
        if let Some((checkpoint, held)) = &self.ready {
            self.run.restore(checkpoint);
            self.held = held.clone();
        }
        self.deadline = Instant::now() + self.settings.timeout;
        self.printed.take();
        let outcome = self.serve(vec![Value::Number(Fixed::from_int(index as i32 + 1))]);
        match outcome.map_err(Error::downcast) {
            Err(Ok(NeedsRecording(file, replay))) => {
                let (suite, settings, printed) = (self.suite, self.settings, self.printed.clone());
                let mut runner = Self::open_with(suite, settings, printed, Some(file), replay)?;
                let outcome = runner.test(index);
                runner.notes.read.append(&mut self.notes.read);
                self.notes = runner.notes;
                outcome
            }
            ending => {
                self.measure_memory();
                self.count_hits();
                ending.map(drop).map_err(|error| error.unwrap_err())
            }
        }
    }

    /// Runs the script to its end, or until it is ready for a test. Tells whether it is.
    fn serve(&mut self, mut answer: Vec<Value>) -> Result<bool> {
        loop {
            let event = self.run.console.resume_script(&std::mem::take(&mut answer));
            let served = match event.map_err(|error| self.in_own_terms(error))? {
                ScriptEvent::Done(_) => return Ok(false),
                ScriptEvent::Busy => self.check_time(),
                ScriptEvent::Question(values) => match Request::parse(&values) {
                    Ok(Request::Ready) => return Ok(true),
                    request => request.and_then(|request| self.carry_out(request)),
                },
            };
            served.and_then(|()| self.check_time()).map_err(|error| self.with_place(error))?;
        }
    }

    fn carry_out(&mut self, request: Request) -> Result<()> {
        let held = u64::from_le_bytes(self.held.buttons);
        match request {
            Request::Ready => {}
            Request::Test(name) => self.names.push(name),
            Request::Fail(message) => bail!(message),
            Request::Step(frames) => (0..frames).try_for_each(|_| self.step_held())?,
            Request::Hold(buttons) => self.held.buttons = (held | buttons).to_le_bytes(),
            Request::Release(buttons) => self.held.buttons = (held & !buttons).to_le_bytes(),
            Request::Press(buttons) => {
                for mask in [held | buttons, held & !buttons] {
                    self.held.buttons = mask.to_le_bytes();
                    self.step_held()?;
                }
            }
            Request::MoveMouse { position, buttons } => {
                (self.held.mouse.position, self.held.mouse.buttons) = (position, buttons);
            }
            Request::TypeText(text) => self.held.typed.extend(text),
            Request::ChooseMenuItem(index) => {
                let items = self.run.console.menu_items();
                ensure!(
                    items.iter().any(|item| item.index == index),
                    "there is no menuitem {index}"
                );
                self.run.console.select_menu_item(index, Event::CHOSEN)?;
            }
            Request::PlayReplay(name) => self.file(&name).and_then(|file| self.play(&file))?,
            Request::AssertScreen(mut name) => {
                if !name.to_lowercase().ends_with(".png") {
                    name += ".png";
                }
                let (picture, file) = (self.run.console.machine().display(), self.file(&name)?);
                if screen::compare(&picture, &file, self.settings.update)? {
                    self.notes.updated.push(file);
                }
            }
        }
        Ok(())
    }

    fn file(&mut self, name: &str) -> Result<PathBuf> {
        let path = storage::path_beside(&self.suite.path, name, self.suite.subject.include_root());
        Ok(self.notes.read.push_mut(path.with_context(|| format!("cannot use {name}"))?).clone())
    }

    /// A callback that never returns is to fail the test, so its slices do not count as frames.
    fn step_held(&mut self) -> Result<()> {
        loop {
            let outcome = self.step(None);
            if !self.run.console.is_in_callback() {
                return outcome;
            }
            outcome.context("the cart does not finish its frame")?;
        }
    }

    /// With no input given, what the test holds is used.
    fn step(&mut self, input: Option<&Input>) -> Result<()> {
        self.run.console.step(input.unwrap_or(&self.held))?;
        self.held.typed.clear();
        self.after_frame()
    }

    fn after_frame(&mut self) -> Result<()> {
        self.run.take_commands();
        if self.run.console.frames().is_multiple_of(FRAMES_PER_HEAP_WALK) {
            self.measure_memory();
        }
        self.check_time()
    }

    fn play(&mut self, file: &Path) -> Result<()> {
        let replay = Replay::load(file)?;
        if replay.start.is_none() {
            return (0..replay.frames()).try_for_each(|frame| self.step(replay.input(frame)));
        }
        let (name, frames) = (file.display(), self.run.console.frames());
        ensure!(frames == self.boot_frames, "{name} starts with the cart: play it before any step");
        let is_typed = |(_, event): &(u64, Event)| matches!(event, Event::Evaluate(_));
        ensure!(!replay.events.iter().any(is_typed), "{name} has lines typed at the prompt");
        if self.recording.as_deref() != Some(file) {
            bail!(NeedsRecording(file.to_owned(), replay));
        }
        while self.run.position.frame < replay.frames() {
            self.run.step(&Input::default())?;
            self.after_frame()?;
        }
        Ok(self.run.play_due_events()?)
    }

    fn check_time(&self) -> Result<()> {
        let seconds = self.settings.timeout.as_secs_f64();
        ensure!(Instant::now() < self.deadline, "still running after {seconds} s; see --timeout");
        Ok(())
    }

    fn measure_memory(&mut self) {
        self.notes.peak_kib = self.notes.peak_kib.max(self.run.console.lua_memory_kib());
    }

    fn count_hits(&mut self) {
        if self.settings.coverage {
            let console = &mut self.run.console;
            for (hits, lines) in console.take_hits().into_iter().zip(console.counted_lines()) {
                for &line in lines {
                    let most = self.notes.hits.entry(line).or_default();
                    *most = hits.max(*most);
                }
            }
        }
    }

    /// Adds where the test was when its request failed.
    fn with_place(&mut self, error: Error) -> Error {
        if error.is::<NeedsRecording>() {
            return error;
        }
        let calls = self.run.console.script_traceback();
        let error = match error.downcast::<CartError>() {
            Ok(mut error) => {
                error.message += &format!(" (in frame {})", self.run.console.frames().max(1));
                error.traceback.extend(calls);
                error
            }
            Err(error) => CartError {
                message: format!("{error:#}"),
                traceback: calls,
                ..CartError::default()
            },
        };
        self.in_own_terms(error)
    }

    /// Leaves out the runner's part of the traceback, and points to the line that called it.
    fn in_own_terms(&self, mut error: CartError) -> Error {
        let script = &self.suite.script;
        let runners_line = script.locate(script.lines().count() as u32);
        let is_own =
            |call: &StackFrame| call.location.file != LIBRARY_NAME && call.location != runners_line;
        error.traceback.retain(is_own);
        if error.location.as_ref().is_none_or(|location| location.file == LIBRARY_NAME)
            && let Some(call) = error.traceback.first()
        {
            let line = script.line_at(&call.location);
            error.excerpt = line
                .or_else(|| self.suite.subject.cart.line_at(&call.location))
                .unwrap_or_default();
            error.location = Some(call.location.clone());
        }
        // A traceback that only repeats the error's line says nothing.
        if error.traceback.len() == 1 {
            error.traceback.clear();
        }
        anyhow!(error)
    }
}
