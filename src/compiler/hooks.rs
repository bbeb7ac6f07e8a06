//! What the native object core needs in a cart's code.
//!
//! The cart's own code stays in place, and runs whenever its substitute declines. The substitutes
//! keep an index of the cart's objects, so stores that could put it out of date are reported.

use foldhash::{HashMap, HashSet};

use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{FunctionId, LocalId};

#[derive(Default)]
pub struct ObjectHooks {
    pub functions: HashMap<FunctionId, Substitute>,
    /// By the variable of a numeric `for`. They are tried in turn.
    pub loops: HashMap<LocalId, Vec<Substitute>>,
    /// The functions whose work a substitute does, when the code that it stands for calls them.
    pub callees: HashSet<FunctionId>,
    /// Functions that must have this local as their first upvalue, where native code looks for it.
    pub owners: HashMap<FunctionId, LocalId>,
    /// Top-level locals whose every value is reported, under these names.
    pub mirrors: HashMap<LocalId, Vec<u8>>,
    /// The fields and globals to report stores to. With `None`, not even computed keys are.
    pub watched: Option<HashMap<Symbol, WatchedStores>>,
    /// The ids of targets in tables that nothing else can reach yet. They need no report.
    pub unseen: HashSet<usize>,
}

/// A call to the helper `native` plus the number. That gives nil to decline, false if it is done,
/// or true and a result.
pub struct Substitute {
    pub number: usize,
    pub args: Vec<LocalId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WatchedStores {
    All,
    /// All, with the table if no metamethod can send the store elsewhere.
    ByTable,
    OtherThanNumbers,
}
