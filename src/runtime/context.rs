//! What Rust works on while Lua is running.

use std::cell::Cell;
use std::ptr;
use std::rc::Rc;

use super::api::{NO_RESULTS, Results};
use super::chunk::Chunk;
use super::error::{Stack, StackFrame};
use super::meter::{CYCLES_PER_SECOND, Meter};
use super::objects;
use super::profile::Profile;
use super::system::System;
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
    /// Where a number has wrapped, since the console last asked.
    pub overflows: Vec<StackFrame>,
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

    pub fn stack(&self, text: &[u8]) -> Stack<'_> {
        Stack::parse(&self.chunks, text)
    }

    /// Brings the meter up to date.
    pub(super) fn settle(&mut self, fuel: f64) {
        let cycles =
            self.meter.settle(fuel as i64, std::mem::take(&mut self.system.machine.cycles));
        self.profile.charge(cycles);
    }

    /// Lets `stat` see the meter.
    pub(super) fn publish_cpu(&mut self) {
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

    /// # Safety
    /// Lua is the caller, inside [`Context::lend`], and the reference is gone before Lua goes on.
    #[inline(always)]
    pub(super) unsafe fn current<'a>() -> &'a mut Self {
        // SAFETY: `lend` holds the only other reference, and does not use it.
        unsafe { &mut *CURRENT.get() }
    }
}
