//! Where a cart's cycles go: a tree of the calls that were made, and the lines that ran in each.
//!
//! Recursion is folded, and the tree has a bound, so neither grows with the number of calls.

use std::collections::HashMap;
use std::iter::successors;
use std::rc::Rc;

use super::chunk::Chunk;
use super::error::StackFrame;
use crate::cart::Location;
use crate::syntax::tree::FunctionId;

/// Deeper calls count as if made at this depth.
const MAX_DEPTH: usize = 48;
/// With so many lines in the tree, new chains of calls are no longer told apart.
const MAX_LINES: usize = 1 << 15;
/// The first call and the first line: where no function of the cart's is in progress.
const ROOT: usize = 0;
/// Stands for all the callers that a full tree has no room for.
const OTHER_CALLERS: FunctionId = FunctionId::MAX;

/// The cycles spent on one line, when reached by one chain of calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The functions in progress, outermost first, each at the line where it begins.
    /// Of a recursion, it has each function at least once, and the innermost last.
    pub functions: Rc<[Rc<StackFrame>]>,
    /// Whether some of the callers are left out, for lack of room.
    pub is_abridged: bool,
    pub line: Location,
    /// Without those of the cart's functions that the line calls.
    pub cycles: u64,
}

/// A function, reached by one chain of calls.
#[derive(Clone, Copy, Default)]
struct Call {
    caller: usize,
    function: FunctionId,
    /// Whether the function is also further up the chain.
    is_recursive: bool,
}

/// A line of a function, and the call that this function was called from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Place {
    caller: usize,
    function: FunctionId,
    line: u32,
}

#[derive(Clone, Default)]
struct Line {
    call: usize,
    number: u32,
    cycles: u64,
    /// What was reached after this line last time, which saves most look-ups.
    next: (Place, usize),
}

#[derive(Clone)]
pub struct Profile {
    calls: Vec<Call>,
    lines: Vec<Line>,
    /// The call that a call of a function leads to, from a call.
    callees: HashMap<(usize, FunctionId), usize>,
    /// By call and number.
    line_indices: HashMap<(usize, u32), usize>,
    /// An index into `lines`.
    pub current: usize,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            calls: vec![Call::default()],
            lines: vec![Line::default()],
            callees: HashMap::new(),
            line_indices: HashMap::new(),
            current: ROOT,
        }
    }
}

impl Profile {
    pub fn charge(&mut self, cycles: u64) {
        self.lines[self.current].cycles += cycles;
    }

    pub fn leave_all(&mut self) {
        self.current = ROOT;
    }

    /// Moves on to a line of a function that was called when [`Profile::current`] was `caller`.
    pub fn reach(&mut self, caller: usize, function: FunctionId, line: u32) {
        let place = Place { caller: self.lines[caller].call, function, line };
        let (expected, mut next) = self.lines[self.current].next;
        if expected != place {
            let call = self.callee(place.caller, function);
            next = *self.line_indices.entry((call, line)).or_insert_with(|| {
                self.lines.push(Line { call, number: line, ..Line::default() });
                self.lines.len() - 1
            });
            self.lines[self.current].next = (place, next);
        }
        self.current = next;
    }

    /// A call and its callers, innermost first.
    fn chain(&self, call: usize) -> impl Iterator<Item = usize> {
        successors(Some(call), |&call| Some(self.calls[call].caller))
            .take_while(|&call| call != ROOT)
    }

    fn callee(&mut self, caller: usize, function: FunctionId) -> usize {
        if let Some(&known) = self.callees.get(&(caller, function)) {
            return known;
        }
        let call = self.calls[caller];
        let is_recursive = self.chain(caller).any(|call| self.calls[call].function == function);
        let callee = if caller != ROOT && call.function == function {
            caller
        } else if is_recursive && call.is_recursive || self.chain(caller).count() == MAX_DEPTH {
            self.callee(call.caller, function)
        } else if self.lines.len() < MAX_LINES || caller == ROOT || call.function == OTHER_CALLERS {
            self.add(Call { caller, function, is_recursive })
        } else {
            let outermost = self.chain(caller).last().unwrap_or(caller);
            let others =
                self.callees.get(&(outermost, OTHER_CALLERS)).copied().unwrap_or_else(|| {
                    self.add(Call {
                        caller: outermost,
                        function: OTHER_CALLERS,
                        is_recursive: false,
                    })
                });
            self.callee(others, function)
        };
        self.callees.insert((caller, function), callee);
        callee
    }

    fn add(&mut self, call: Call) -> usize {
        self.callees.insert((call.caller, call.function), self.calls.len());
        self.calls.push(call);
        self.calls.len() - 1
    }

    /// A later list starts with the same chains and lines, in the same order.
    pub fn costs(&self, chunk: &Chunk) -> Vec<Cost> {
        let mut frames = HashMap::new();
        let mut chains: Vec<(Rc<[_]>, bool)> = vec![Default::default()];
        for &Call { caller, function, .. } in &self.calls[1..] {
            let frame = frames.entry(function).or_insert_with(|| {
                let mut frame = chunk.definition(function);
                if function == OTHER_CALLERS {
                    frame.function = "(other callers)".into();
                }
                Rc::new(frame)
            });
            let (callers, is_abridged) = &chains[caller];
            let functions = callers.iter().cloned().chain([Rc::clone(frame)]).collect();
            chains.push((functions, *is_abridged || function == OTHER_CALLERS));
        }
        let cost = |&Line { call, number, cycles, .. }: &Line| {
            let (functions, is_abridged) = chains[call].clone();
            Cost { functions, is_abridged, line: chunk.source.locate(number), cycles }
        };
        self.lines[1..].iter().map(cost).collect()
    }
}
