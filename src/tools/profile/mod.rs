//! Where a cart's CPU time goes, in PICO-8's cycles.

mod flame;
mod report;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::sink;

use super::subject::Subject;
use crate::console::{Cost, Instrument};
use crate::frontend::interrupt;
use crate::session::replay::Replay;
use crate::session::run::Run;
use crate::{CartError, Console, Input, Options, Status};

const WORST_FRAMES: usize = 5;

/// Measuring the heap takes as long as many frames.
const FRAMES_PER_HEAP_WALK: u64 = 64;

pub struct Profile<'a> {
    subject: &'a Subject,
    /// Of the top-level code and `_init`. The other figures leave that out.
    start_up: u64,
    start_up_costs: Vec<Cost>,
    /// The cycles that PICO-8 has for a frame.
    budget: u64,
    frames: u64,
    frames_over_budget: u64,
    cycles: u64,
    costs: Vec<Cost>,
    /// The most costly first.
    worst: Vec<Frame>,
    pub peak_kib: u32,
    /// What ended the run early.
    pub error: Option<CartError>,
}

struct Frame {
    /// From 1.
    number: u64,
    cycles: u64,
    costs: Vec<Cost>,
}

impl<'a> Profile<'a> {
    /// Fails if the cart does not get as far as its first frame.
    pub fn take(
        subject: &'a Subject,
        options: Options,
        replay: &Replay,
        frames: u64,
    ) -> Result<Self, CartError> {
        let options = Options { instrument: Instrument::Profile, ..options };
        let mut run = boot(subject, &options, replay)?;
        let before = run.console.costs();
        let mut profile = Self {
            start_up: run.console.cycles(),
            start_up_costs: since(&[], &run.console),
            budget: 1,
            frames: 0,
            frames_over_budget: 0,
            cycles: 0,
            costs: Vec::new(),
            worst: Vec::new(),
            peak_kib: 0,
            error: None,
            subject,
        };
        while run.position.frame < frames && !interrupt::requested() {
            let status = run.step(&Input::default());
            run.take_commands();
            profile.count_frame(&mut run.console);
            if status != Ok(Status::Running) {
                profile.error = status.err();
                break;
            }
        }
        profile.peak_kib = profile.peak_kib.max(run.console.lua_memory_kib());
        profile.costs = since(&before, &run.console);
        profile.explain_worst(boot(subject, &options, replay)?);
        Ok(profile)
    }

    fn count_frame(&mut self, console: &mut Console) {
        let (number, cycles) = (console.frames(), console.cycles());
        self.budget = console.budget();
        self.frames += 1;
        self.frames_over_budget += u64::from(cycles > self.budget);
        self.cycles += cycles;
        self.worst.push(Frame { number, cycles, costs: Vec::new() });
        self.worst.sort_by_key(|frame| Reverse(frame.cycles));
        self.worst.truncate(WORST_FRAMES);
        if number.is_multiple_of(FRAMES_PER_HEAP_WALK) {
            self.peak_kib = self.peak_kib.max(console.lua_memory_kib());
        }
    }

    /// Runs the cart again. That is quicker than telling every frame's costs apart the first time.
    fn explain_worst(&mut self, mut run: Run) {
        let mut in_order: Vec<_> = self.worst.iter_mut().collect();
        in_order.sort_by_key(|frame| frame.number);
        for frame in in_order {
            while run.position.frame + 1 < frame.number {
                if interrupt::requested() || run.step(&Input::default()).is_err() {
                    return;
                }
                run.take_commands();
            }
            let before = run.console.costs();
            // The first run has the error, if there is one.
            let _ = run.step(&Input::default());
            frame.costs = since(&before, &run.console);
        }
    }

    pub fn flame_graph(&self) -> String {
        let mut stacks = BTreeMap::new();
        for Cost { functions, cycles, .. } in &self.costs {
            *stacks
                .entry(functions.iter().map(|call| report::title(call)).collect())
                .or_default() += cycles;
        }
        flame::svg(&format!("{}, {} frames", self.subject.cart.name, self.frames), &stacks)
    }
}

fn boot(subject: &Subject, options: &Options, replay: &Replay) -> Result<Run, CartError> {
    let mut run = subject.start(options.clone(), replay.clone(), sink())?;
    run.boot()?;
    Ok(run)
}

/// The lines that have cost something since `before` was taken.
fn since(before: &[Cost], console: &Console) -> Vec<Cost> {
    let mut costs = console.costs();
    costs.iter_mut().zip(before).for_each(|(cost, before)| cost.cycles -= before.cycles);
    costs.retain(|cost| cost.cycles > 0);
    costs
}
