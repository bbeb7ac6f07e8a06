//! How a console runs its cart.

use super::{Instrument, Optimisations};
use crate::compiler::Settings;
use crate::fixed::Fixed;

/// Only `seed`, `throttle` and `key_order` change what a cart does.
#[derive(Clone, Debug)]
pub struct Options {
    /// The cart starts as if it had called `srand(seed)`.
    pub seed: Fixed,
    /// Drop frames when the cart goes over its CPU budget, as PICO-8 would.
    pub throttle: bool,
    /// Picks the order in which `pairs` visits string keys. 0 is alphabetical.
    pub key_order: u32,
    /// Compile hot code to machine code.
    pub jit: bool,
    /// Run a Celeste-style object core natively.
    pub native: bool,
    /// Synthesise sound. The sequencer runs either way.
    pub sound: bool,
    /// Let scripts see the cart's top-level locals, and change anything. The cart runs slower.
    pub inspect: bool,
    /// Keep the native object core off, so that [`super::Console::cpu_load`] is exact.
    pub count_cycles: bool,
    /// Note where numbers wrap, for [`super::Console::take_warnings`].
    pub warn_overflow: bool,
    /// For [`super::Console::take_hits`] or [`super::Console::costs`].
    pub instrument: Instrument,
    pub optimisations: Optimisations,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: Fixed::ZERO,
            throttle: false,
            key_order: 0,
            jit: true,
            native: true,
            sound: true,
            inspect: false,
            count_cycles: false,
            warn_overflow: false,
            instrument: Instrument::None,
            optimisations: Optimisations::default(),
        }
    }
}

impl Options {
    pub(super) fn settings(&self) -> Settings {
        Settings {
            is_open: self.inspect,
            checks_overflow: self.warn_overflow,
            instrument: self.instrument,
            is_native: self.native && !self.count_cycles && !self.throttle,
            optimisations: self.optimisations,
        }
    }
}
