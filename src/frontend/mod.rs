//! What the tools and the player share: the cart that is named, its files, signals and the prompt.

pub mod config;
pub mod interrupt;
pub mod outputs;
pub mod overwrite;
pub mod plays;
pub mod prompt;
pub mod setup;
pub mod source;
pub mod warnings;

use std::thread;

/// A thread to run a console on. Deeply nested code needs at least the stack of a main thread.
pub fn console_thread() -> thread::Builder {
    thread::Builder::new().stack_size(16 << 20)
}
