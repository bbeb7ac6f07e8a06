//! The frame scheduler: when a cart runs, and when its frame is over.

use std::ffi::CStr;

use super::{Console, Status, Value};
use crate::compiler::Pacing;
use crate::machine::sound::SAMPLE_RATE;
use crate::runtime::meter::{CYCLES_PER_SECOND, Meter};
use crate::runtime::system::Request;
use crate::runtime::{Argument, Stop};
use crate::{CartError, Input};

/// Long work finishes within its frame, up to this many cycles. After that it goes on at PICO-8's
/// own speed, and each slice of it counts as a frame.
pub(super) const PATIENCE: u64 = 20 * CYCLES_PER_SECOND;
/// Less, for a cart with a `flip` loop, since some of those also draw without one.
const PATIENCE_WITH_FLIPS: u64 = CYCLES_PER_SECOND;

#[derive(Clone, Default)]
pub(super) struct Progress {
    pub frames: u64,
    /// Sixtieths of a second since switching on.
    clock: u64,
    run: Run,
}

/// What starts afresh with each cart.
#[derive(Clone, Default)]
struct Run {
    has_begun: bool,
    ending: Option<Result<Status, CartError>>,
    pacing: Pacing,
    /// The cart has shown that it counts its cycles, so they must all be counted.
    reads_meter: bool,
    is_slicing: bool,
    /// Cycles that the cart has taken from the frames to come.
    debt: u64,
    /// The last frame was one of the game loop's, so a dropped frame can have its update.
    can_catch_up: bool,
}

impl Console {
    /// Runs one frame. After an error, every step gives that error again.
    pub fn step(&mut self, input: &Input) -> Result<Status, CartError> {
        self.frame(input, false)
    }

    /// Runs the top-level code and `_init`, but no update. That takes no frame, unless the cart
    /// ends one there. `input` is the first frame's.
    pub fn boot(&mut self, input: &Input) -> Result<Status, CartError> {
        let controls = self.machine().controls.clone();
        let status = self.frame(input, true);
        if self.frames() == 0 {
            self.context.system.machine.controls = controls;
        }
        status
    }

    /// Whether the last step was only a slice of a very long `_init`, `_update` or `_draw`.
    pub fn is_in_callback(&self) -> bool {
        let run = &self.progress.run;
        run.is_slicing && run.ending.is_none() && run.pacing == Pacing::Callbacks
    }

    fn frame(&mut self, input: &Input, stops_at_loop: bool) -> Result<Status, CartError> {
        let system = &mut self.context.system;
        let was_held = system.machine.controls.held();
        system.machine.begin_frame(input, system.session.frame_rate);
        while self.progress.run.ending.is_none() {
            match self.run_cart() {
                Ok(true) => break,
                Ok(false) if stops_at_loop => return Ok(Status::Running),
                Ok(false) => {}
                Err(error) => self.fail(error),
            }
        }
        self.notice_pause_button(was_held);
        self.end_frame();
        self.progress.run.ending.clone().unwrap_or(Ok(Status::Running))
    }

    /// Says whether the frame is over; if not, the game loop is about to start.
    fn run_cart(&mut self) -> Result<bool, CartError> {
        let (budget, run) = (self.context.budget(), &mut self.progress.run);
        let catches_up = std::mem::take(&mut run.can_catch_up) && run.debt > 0;
        // A slice can use the rest of a frame, but a new frame of the cart's waits for a whole one.
        if !catches_up && run.debt >= if run.is_slicing { budget } else { 1 } {
            run.debt = run.debt.saturating_sub(budget);
            return Ok(true);
        }
        let debt = std::mem::take(&mut run.debt);
        run.has_begun = true;
        self.context.meter = match run.pacing {
            Pacing::Flips if run.is_slicing => Meter::new(budget - debt).with_laps(budget),
            _ if run.is_slicing => Meter::new(budget - debt),
            Pacing::Callbacks if self.options.throttle || run.reads_meter => Meter::new(PATIENCE),
            Pacing::Callbacks => Meter::new(PATIENCE).lenient(),
            Pacing::Flips => Meter::new(PATIENCE_WITH_FLIPS).with_laps(budget),
            Pacing::FreeRunning => Meter::new(budget),
        };
        self.context.has_read_meter = false;
        let (stop, _) = self.resume(c"resume_cart", &[Argument::Flag(catches_up)])?;

        let (meter, run) = (self.context.meter, &mut self.progress.run);
        run.reads_meter |= self.context.has_read_meter;
        run.is_slicing = stop == Stop::Slice;
        run.can_catch_up = stop == Stop::Drawn && !catches_up;
        if self.options.throttle {
            run.debt = (debt + meter.total()).saturating_sub(budget);
            if !catches_up {
                self.context.system.session.frames_per_draw = 1 + run.debt.div_ceil(budget) as u32;
            }
        } else if run.is_slicing {
            run.debt = meter.overrun();
        }
        match stop {
            Stop::Loop30 | Stop::Loop60 => {
                run.pacing = Pacing::Callbacks;
                let rate = if stop == Stop::Loop60 { 60 } else { 30 };
                let session = &mut self.context.system.session;
                (session.frame_rate, session.ticks) = (rate, session.ticks + 60 / rate);
                return Ok(false);
            }
            Stop::Request => self.serve_request()?,
            Stop::Flip => run.pacing = run.pacing.max(Pacing::Flips),
            Stop::Done => run.ending = Some(Ok(Status::Ended)),
            _ => {}
        }
        Ok(true)
    }

    /// Gives a command that runs a coroutine.
    pub(super) fn resume(
        &mut self,
        command: &CStr,
        args: &[Argument],
    ) -> Result<(Stop, Vec<Value>), CartError> {
        let mut values = self.command(command, args)?;
        let code = (!values.is_empty()).then(|| values.remove(0));
        let code = code.and_then(|code| code.number());
        match code.map_or(Stop::Drawn, |code| Stop::ALL[code.int() as usize]) {
            Stop::Failed => Err(self.context.traceback().error(&values[0].to_text())),
            stop => Ok((stop, values)),
        }
    }

    pub(super) fn serve_request(&mut self) -> Result<(), CartError> {
        match self.context.system.session.request.take() {
            Some(Request::Run(cart)) => {
                self.restart(cart).inspect_err(|error| self.fail(error.clone()))?
            }
            Some(Request::Stop) => self.progress.run.ending = Some(Ok(Status::Ended)),
            None => {}
        }
        Ok(())
    }

    pub(super) fn has_begun(&self) -> bool {
        self.progress.run.has_begun
    }

    pub(super) fn fail(&mut self, error: CartError) {
        self.progress.run.ending = Some(Err(error));
    }

    /// A cart's code starts a thirtieth of a second into its `time`.
    pub(super) fn begin_run(&mut self, pacing: Pacing) {
        self.progress.run = Run { pacing, ..Run::default() };
        self.context.system.session.ticks = 2;
        self.context.profile.leave_all();
    }

    fn end_frame(&mut self) {
        let (system, progress) = (&mut self.context.system, &mut self.progress);
        system.end_frame();
        let ticks = 60 / system.session.frame_rate;
        // The frame in which a cart is started is not yet its own.
        if progress.run.has_begun {
            system.session.ticks = system.session.ticks.wrapping_add(ticks);
        }
        let samples_until = |clock: u64| clock * u64::from(SAMPLE_RATE) / 60;
        let count =
            samples_until(progress.clock + u64::from(ticks)) - samples_until(progress.clock);
        (progress.frames, progress.clock) =
            (progress.frames + 1, progress.clock + u64::from(ticks));
        self.samples.clear();
        let out = self.options.sound.then_some(&mut self.samples);
        system.machine.sound.advance(&system.machine.memory, count as usize, out);
    }
}
