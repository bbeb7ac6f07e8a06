//! Counts a frame's CPU cycles, and decides when a cart that does not end its frame is cut off.

/// PICO-8's clock rate.
pub const CYCLES_PER_SECOND: u64 = 1 << 23;

/// The first fuel of a frame is enough that most frames need no more.
const FIRST_FUEL: i64 = 1 << 18;
const LATER_FUEL: i64 = 1 << 16;
const NEAR_THE_END: u64 = 1 << 20;
/// A lenient meter turns strict after this many cycles outside the object core, or inside it.
const LENIENT_CYCLES: u64 = CYCLES_PER_SECOND;
const LENIENT_CORE_CYCLES: u64 = 256 * CYCLES_PER_SECOND;
/// Only a cart that does little but make work for us goes past this in a frame.
const FREE_OVERHEAD: i64 = 1 << 22;

/// What the prelude tells of its counters.
pub struct Reading {
    pub fuel: i64,
    pub core_fuel: i64,
    /// How much of the fuel that has gone since the last reading went on work that PICO-8 does not do.
    pub overhead: i64,
}

/// Compiled code counts its fuel down, and asks for more when it is below zero.
///
/// Code that the native object core can stand in for has fuel of its own. While the meter is
/// lenient, those cycles bring the end of the frame no nearer, and only then may the core run. So a
/// frame is cut at the same place with the core and without it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    /// Cycles spent in Lua, in the API, and in the object core's part of the Lua.
    lua: u64,
    system: u64,
    core: u64,
    /// The core's cycles while the meter was lenient.
    excused: u64,
    overhead: i64,
    is_lenient: bool,
    /// The cart is cut off after this many.
    allowance: u64,
    /// With no game loop, PICO-8 flips by itself when a frame's time is up. Here such a frame goes
    /// on, but what `stat` reports starts again after this many cycles.
    lap_length: Option<u64>,
    /// The total and the API's part when that last happened.
    lap_start: [u64; 2],
    /// What was left when last seen.
    fuel: i64,
    core_fuel: i64,
}

impl Meter {
    pub fn new(allowance: u64) -> Self {
        Self { allowance, ..Self::default() }
    }

    pub fn lenient(self) -> Self {
        Self { is_lenient: true, ..self }
    }

    pub fn with_laps(self, lap_length: u64) -> Self {
        Self { lap_length: Some(lap_length), ..self }
    }

    pub fn is_lenient(&self) -> bool {
        self.is_lenient
    }

    /// The total and the API's part, as `stat` reports them.
    pub fn lap(&self) -> [u64; 2] {
        let excused = if self.is_lenient { self.core } else { self.excused };
        [
            (self.total() - excused).saturating_sub(self.lap_start[0]),
            self.system - self.lap_start[1],
        ]
    }

    pub fn total(&self) -> u64 {
        self.lua + self.system + self.core
    }

    /// How far the cart has gone past its allowance.
    pub fn overrun(&self) -> u64 {
        (self.total() - self.excused).saturating_sub(self.allowance)
    }

    /// What counts toward the allowance.
    fn elapsed(&self) -> u64 {
        self.total() - self.excused + (self.overhead - FREE_OVERHEAD).max(0) as u64
    }

    /// Takes note of the counters, and of the API's work. Gives the cycles that this adds.
    pub fn settle(&mut self, reading: Reading, api_cycles: u32) -> i64 {
        let before = self.total();
        let burnt = std::mem::replace(&mut self.fuel, reading.fuel) - reading.fuel;
        let core_burnt =
            std::mem::replace(&mut self.core_fuel, reading.core_fuel) - reading.core_fuel;
        // Cycles that were paid ahead can come back, but no more than this frame has paid.
        self.lua = self.lua.saturating_add_signed(burnt - reading.overhead);
        self.core = self.core.saturating_add_signed(core_burnt).max(self.excused);
        self.overhead += reading.overhead;
        self.system += u64::from(api_cycles);
        self.total() as i64 - before as i64
    }

    pub fn add_core_estimate(&mut self, cycles: u32) {
        self.core += u64::from(cycles);
    }

    /// New fuel, or a negative amount if the time is up.
    pub fn refill(&mut self) -> i64 {
        if self.is_lenient {
            self.excused = self.core;
            self.is_lenient = self.elapsed() < LENIENT_CYCLES && self.core < LENIENT_CORE_CYCLES;
        }
        let lap_length = self.lap_length.unwrap_or(u64::MAX);
        if self.lap()[0] >= lap_length {
            self.lap_start = [self.total(), self.system];
        }
        let elapsed = self.elapsed();
        let left = self.allowance.saturating_sub(elapsed).min(lap_length - self.lap()[0]);
        // The API's work is noticed only at a refill. So near the end the fuel starts small, and
        // leaves that work the share that it has had so far.
        let lua = self.total() - self.system - self.excused;
        let careful = || (left * (lua + 1) / (lua + self.system + 1) / 16).min(lua + 64) + 8;
        self.fuel = match left {
            0 => -1,
            1..NEAR_THE_END => careful() as i64,
            _ if elapsed == 0 => FIRST_FUEL,
            _ => LATER_FUEL,
        };
        self.core_fuel = if self.is_lenient { LENIENT_CORE_CYCLES as i64 } else { self.fuel };
        self.fuel
    }

    /// What the last refill gave the core's code. It is more than the other fuel only while lenient.
    pub fn core_fuel(&self) -> i64 {
        self.core_fuel
    }
}
