//! A PICO-8 emulator. Start at [`Console`]; [`session`] adds replays, rewind and captures.

#![deny(unsafe_code)]
#![warn(clippy::undocumented_unsafe_blocks)]
// The player is the only user of some of the shared code. The full build finds what nothing uses.
#![cfg_attr(not(feature = "player"), allow(dead_code))]

mod bundled;
pub mod cart;
mod cli;
mod compiler;
pub mod console;
pub mod fixed;
mod frontend;
pub mod host;
mod machine;
mod objects;
pub mod p8scii;
pub mod palette;
#[cfg(feature = "player")]
mod player;
#[allow(unsafe_code)]
mod runtime;
pub mod session;
pub mod storage;
mod syntax;
mod tools;

pub use cart::Cart;
pub use console::{Console, Options, Status};
pub use host::Host;
pub use machine::Input;
pub use machine::input::Mouse;
pub use machine::sound::SAMPLE_RATE;
pub use runtime::CartError;
pub use session::replay::Replay;

/// For this package's own binary, benches, tests and fuzz targets. Any release may change it.
#[doc(hidden)]
pub mod internals {
    pub use crate::cli::main;
    pub use crate::machine::Machine;
    pub use crate::syntax::tree::Arithmetic;
    pub use crate::syntax::{lint, parse, token_count};
}
