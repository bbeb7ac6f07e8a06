//! What a console can tell of its cart's CPU use, memory and coverage.

use super::{Activation, Console, Cost, StackFrame};
use crate::machine::DrawLog;

impl Console {
    /// The cycles that the last frame took. Those of the native object core are an estimate.
    pub fn cycles(&self) -> u64 {
        self.context.meter.total()
    }

    /// The cycles that PICO-8 has for a frame.
    pub fn budget(&self) -> u64 {
        self.context.budget()
    }

    /// The last frame's cycles as a share of what PICO-8 has for a frame.
    pub fn cpu_load(&self) -> f32 {
        self.cycles() as f32 / self.context.budget() as f32
    }

    /// The running cart's tokens, of which PICO-8 allows 8,192.
    pub fn token_count(&self) -> usize {
        self.context.chunks[0].token_count
    }

    /// An estimate of `stat(0)`, of which PICO-8 allows 2,048. It walks the whole heap.
    pub fn lua_memory_kib(&mut self) -> u32 {
        let kib = self.command(c"lua_kib", &[]).ok().and_then(|results| results.first()?.number());
        kib.map_or(u32::MAX, |kib| kib.int() as u32)
    }

    /// A message for each place where a number has wrapped for the first time.
    pub fn take_warnings(&mut self) -> Vec<String> {
        if self.context.overflows.is_empty() {
            return Vec::new();
        }
        let message = |StackFrame { function, location }| {
            format!("{}:{}: a number wraps around in {function}", location.file, location.line)
        };
        self.context.overflows.drain(..).map(message).collect()
    }

    /// For each coverage counter, the lines of the first cart's code that it stands for.
    /// [`crate::Cart::locate`] gives their files.
    pub fn counted_lines(&self) -> &[Vec<u32>] {
        &self.first.compiled.counters
    }

    /// What each coverage counter has counted since the last call. Keyframes include these counts.
    pub fn take_hits(&mut self) -> Vec<u32> {
        self.command(c"take_hits", &[]).map_or_default(|_| std::mem::take(&mut self.context.hits))
    }

    /// Where the cart's code is waiting, innermost first. Between frames of a game loop, none is.
    pub fn call_stack(&mut self) -> Vec<Activation> {
        self.command(c"capture_cart", &[])
            .map_or_default(|_| self.context.traceback().activations())
    }

    /// What has been drawn since the last call. Nothing is noted before the first.
    pub fn take_draw_log(&mut self) -> DrawLog {
        self.context.system.machine.draw_log.replace(DrawLog::default()).unwrap_or_default()
    }

    /// Where all the cycles of the first cart's code have gone so far.
    pub fn costs(&self) -> Vec<Cost> {
        self.context.profile.costs(&self.first)
    }
}
