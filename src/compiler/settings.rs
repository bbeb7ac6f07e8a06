//! What may differ between two compilations of one cart.

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// Scripts will run beside this code, and may read or change any of its state.
    pub is_open: bool,
    /// Every operator goes through the prelude, which can then report overflow.
    pub checks_overflow: bool,
    pub instrument: Instrument,
    /// Routines of the object core stand in for the code that they were recognised in.
    pub is_native: bool,
    pub optimisations: Optimisations,
}

/// Code that reports what a cart does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Instrument {
    #[default]
    None,
    /// Each basic block counts its runs.
    Coverage,
    /// Each statement tells the profiler where the cycles that follow belong.
    Profile,
}

/// Each only makes a cart faster. Turning one off shows whether it is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optimisations {
    /// Rely on the kinds of value that can reach each expression.
    pub flow: bool,
    /// Inline operators and the maths functions, and fold constants.
    pub arithmetic: bool,
    /// Call the API's functions without their wrappers.
    pub direct_calls: bool,
    /// Turn `all`, `pairs` and `foreach` into plain loops.
    pub loops: bool,
    /// Make closures in calls that a trace can pause at.
    pub closures: bool,
    /// Give a new table room for the fields that it is about to get.
    pub reserved_fields: bool,
}

impl Optimisations {
    pub const NONE: Self = Self::all(false);

    const fn all(on: bool) -> Self {
        Self {
            flow: on,
            arithmetic: on,
            direct_calls: on,
            loops: on,
            closures: on,
            reserved_fields: on,
        }
    }
}

impl Default for Optimisations {
    fn default() -> Self {
        Self::all(true)
    }
}
