//! Where a cart's cycles go: a tree of the lines that called each other.

use std::collections::HashMap;

use super::chunk::Chunk;
use super::error::StackFrame;
use crate::cart::Location;
use crate::syntax::tree::FunctionId;

/// Deeper calls count as if made at this depth, so that recursion does not grow the tree for ever.
const MAX_DEPTH: usize = 48;
const ROOT: usize = 0;

/// The cycles spent on one line, when reached by one chain of calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The functions in progress, outermost first, each at the line where it begins.
    pub functions: Vec<StackFrame>,
    pub line: Location,
    /// Without those of the cart's functions that the line calls.
    pub cycles: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Place {
    caller: usize,
    function: FunctionId,
    line: u32,
}

#[derive(Clone, Default)]
struct Node {
    place: Place,
    depth: usize,
    cycles: u64,
    /// The node that was reached after this one last time, which saves most look-ups.
    next: usize,
}

#[derive(Clone)]
pub struct Profile {
    nodes: Vec<Node>,
    by_place: HashMap<Place, usize>,
    pub current: usize,
}

impl Default for Profile {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], by_place: HashMap::new(), current: ROOT }
    }
}

impl Profile {
    pub fn charge(&mut self, cycles: u64) {
        self.nodes[self.current].cycles += cycles;
    }

    pub fn leave_all(&mut self) {
        self.current = ROOT;
    }

    /// Moves on to a line of a function that was called at the node `caller`.
    pub fn reach(&mut self, mut caller: usize, function: FunctionId, line: u32) {
        if self.nodes[caller].depth == MAX_DEPTH {
            caller = self.nodes[caller].place.caller;
        }
        let (place, mut next) = (Place { caller, function, line }, self.nodes[self.current].next);
        if self.nodes[next].place != place {
            next = *self.by_place.entry(place).or_insert_with(|| {
                self.nodes.push(Node {
                    place,
                    depth: self.nodes[caller].depth + 1,
                    ..Node::default()
                });
                self.nodes.len() - 1
            });
            self.nodes[self.current].next = next;
        }
        self.current = next;
    }

    pub fn costs(&self, chunk: &Chunk) -> Vec<Cost> {
        let cost = |node: &Node| {
            let caller =
                |place: &Place| (place.caller != ROOT).then(|| self.nodes[place.caller].place);
            let places = std::iter::successors(Some(node.place), caller);
            let mut functions: Vec<_> =
                places.map(|place| chunk.definition(place.function)).collect();
            functions.reverse();
            Cost { functions, line: chunk.source.locate(node.place.line), cycles: node.cycles }
        };
        self.nodes[1..].iter().filter(|node| node.cycles > 0).map(cost).collect()
    }
}
