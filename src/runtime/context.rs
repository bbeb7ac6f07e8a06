//! What Rust works on while Lua is running.

use std::cell::Cell;
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::rc::Rc;

use super::api::{NO_RESULTS, Results};
use super::chunk::Chunk;
use super::error::StackFrame;
use super::luajit::stack::Frame;
use super::meter::{CYCLES_PER_SECOND, Meter, Reading};
use super::objects;
use super::profile::Profile;
use super::system::System;
use super::traceback::Traceback;
use crate::fixed::Fixed;
use crate::host::Host;

thread_local! {
    static CURRENT: Cell<*mut Context> = const { Cell::new(ptr::null_mut()) };
}

pub struct Context {
    pub system: System,
    pub meter: Meter,
    /// The cart's, and then the scripts'. Lua knows each by its index.
    pub chunks: Vec<Rc<Chunk>>,
    pub profile: Profile,
    /// The cycles that the profile's current line has beyond what the meter will tell.
    pub(super) profile_balance: i64,
    /// Where a number has wrapped, since the console last asked.
    pub overflows: Vec<StackFrame>,
    pub(super) overflowed: HashSet<Frame>,
    /// What the prelude captured last of a coroutine's stack.
    pub(super) frames: Vec<Frame>,
    /// The coverage counters, as the prelude handed them over last.
    pub hits: Vec<u32>,
    /// Rust has panicked in a call from Lua, so the cart cannot go on.
    pub has_panicked: bool,
    /// The cart has read the meter in this run of its coroutine.
    pub has_read_meter: bool,
    pub native_calls: u64,
    pub objects: objects::State,
    /// What the last direct call gave.
    pub(super) results: Results,
    pub(super) text: Vec<u8>,
}

impl Context {
    /// The machine is large, so it is filled only once it is in its place.
    pub fn new(cart: Rc<Chunk>, host: Box<dyn Host>, seed: Fixed) -> Box<Self> {
        let mut context = Box::new(Self {
            system: System::new(cart.source.clone(), host),
            meter: Meter::default(),
            chunks: vec![cart.clone()],
            profile: Profile::default(),
            overflows: Vec::new(),
            overflowed: HashSet::new(),
            frames: Vec::new(),
            hits: Vec::new(),
            has_panicked: false,
            profile_balance: 0,
            has_read_meter: false,
            native_calls: 0,
            objects: objects::State::default(),
            results: NO_RESULTS,
            text: Vec::new(),
        });
        context.system.machine.switch_on(&cart.source.rom, seed);
        context
    }

    /// The cycles that fit in a frame.
    pub fn budget(&self) -> u64 {
        CYCLES_PER_SECOND / u64::from(self.system.session.frame_rate)
    }

    pub fn traceback(&self) -> Traceback<'_> {
        Traceback::new(&self.chunks, &self.frames)
    }

    /// Brings the meter up to date.
    pub(super) fn settle(&mut self, reading: Reading) {
        let api_cycles = std::mem::take(&mut self.system.machine.cycles);
        self.profile_balance += self.meter.settle(reading, api_cycles);
        let cycles = self.profile_balance.max(0);
        self.profile_balance -= cycles;
        self.profile.charge(cycles as u64);
    }

    /// Lets `stat` see the meter.
    pub(super) fn publish_cpu(&mut self) {
        self.has_read_meter = true;
        let share =
            |cycles: u64| Fixed(((cycles << 16) / self.budget()).try_into().unwrap_or(i32::MAX));
        let shares = self.meter.lap().map(share).into();
        (self.system.session.cpu_total, self.system.session.cpu_system) = shares;
    }

    /// Makes this the context of the calls that Lua makes during `run`.
    pub(super) fn lend<T>(&mut self, run: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self);
        let result = run();
        CURRENT.set(outer);
        result
    }

    /// Does some work for Lua. A panic cannot unwind through Lua's frames, so it is only noted.
    ///
    /// # Safety
    /// Lua is the caller, inside [`Context::lend`].
    #[inline(always)]
    pub(super) unsafe fn serve<T: Default>(work: impl FnOnce(&mut Self) -> T) -> T {
        // SAFETY: `lend` holds the only other reference, and does not use it.
        let current = || unsafe { &mut *CURRENT.get() };
        catch_unwind(AssertUnwindSafe(|| work(current()))).unwrap_or_else(|_| {
            current().has_panicked = true;
            T::default()
        })
    }
}
