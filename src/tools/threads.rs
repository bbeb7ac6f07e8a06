//! Running consoles on every core.

use std::num::NonZero;
use std::thread;

use crate::frontend::console_thread;

#[derive(clap::Args, Clone, Copy)]
pub struct Jobs {
    /// How many consoles run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

impl Jobs {
    /// Runs `work` on each thread, and `meanwhile` on this one. Returns when all have ended.
    pub fn run<T>(self, work: impl Fn() + Send + Clone, meanwhile: impl FnOnce() -> T) -> T {
        let count = self.jobs.or_else(|| thread::available_parallelism().ok());
        thread::scope(|scope| {
            // No copy of `work` outlives the threads, so a channel that it holds closes with them.
            for work in vec![work; count.map_or(1, NonZero::get)] {
                console_thread().spawn_scoped(scope, work).expect("the system can start a thread");
            }
            meanwhile()
        })
    }
}
