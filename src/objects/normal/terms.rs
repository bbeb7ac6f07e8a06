//! Terms: values as formulas, each stored once, so that equal formulas have equal numbers.

use foldhash::{HashMap, HashSet};
use std::ops::Index;

use crate::fixed::Fixed;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{Arithmetic, FunctionId, LocalId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(usize);

/// A constant and whole multiples of numbers. It wraps, so the order of its parts does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Linear {
    pub constant: Fixed,
    pub parts: Vec<(Term, i32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// What a function gives that returns no value.
    Nothing,
    /// What a loop's body gives that does not return.
    Continue,
    /// A variable or field whose value the normaliser has lost track of.
    Unknown,
    Nil,
    Boolean(bool),
    Text(Symbol),
    /// Also a constant.
    Sum(Linear),
    /// A parameter, or a local from around the code.
    Variable(LocalId),
    TopLevel(LocalId),
    Globals,
    /// As it was when the code started.
    Field(Term, Symbol),
    /// A new table.
    Record(Vec<(Symbol, Term)>),
    Length(Term),
    /// The variable of a loop over this list's indices.
    Position(Term),
    /// The object that a loop over a list has reached.
    Item,
    /// The variable of any other loop.
    Counter(LocalId),
    /// This field of the object that is being moved, as it changes.
    Moving(Symbol),
    Arithmetic(Arithmetic, Term, Term),
    Floor(Term),
    Abs(Term),
    Sign(Term),
    /// Also `min` and `max`.
    Median([Term; 3]),
    Less(Term, Term),
    Equal(Term, Term),
    /// Also `and`, `or` and `not`.
    If([Term; 3]),
    /// The same value, but working it out may fail for an item that is no proper object.
    Risky(Term),
    Tile(Term, Term),
    HasFlag(Term, Term),
    /// Whether the condition holds for any count within the bounds.
    Any {
        counter: Term,
        bounds: [Term; 2],
        condition: Term,
    },
    /// The first item for which the condition holds, or nil.
    Find {
        list: Term,
        condition: Term,
        needs: Vec<Need>,
    },
}

/// What must hold for a term to be what the code computes, and for the code not to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Need {
    Readable(Term),
    Number(Term),
    /// The term holds this function. A method was made for the table that holds it.
    Function {
        callee: Term,
        function: FunctionId,
        is_method: bool,
    },
    /// The term holds the API's function of its name.
    Api(Term),
}

impl Need {
    pub fn term(self) -> Term {
        let (Self::Readable(term)
        | Self::Number(term)
        | Self::Function { callee: term, .. }
        | Self::Api(term)) = self;
        term
    }
}

/// Bits for what a term depends on.
pub const ON_ITEM: u8 = 1;
pub const ON_COUNTER: u8 = 2;
pub const ON_MOVING: u8 = 4;
pub const ON_LOOP: u8 = 8;
pub const ON_NOTHING: u8 = 16;

#[derive(Default)]
pub struct Terms {
    /// Each with what it depends on, and its height.
    nodes: Vec<(Node, u8, usize)>,
    known: HashMap<Node, Term>,
}

impl Index<Term> for Terms {
    type Output = Node;
    fn index(&self, term: Term) -> &Node {
        &self.nodes[term.0].0
    }
}

impl Node {
    pub fn operands(&self) -> Vec<Term> {
        match *self {
            Self::Sum(ref sum) => sum.parts.iter().map(|&(part, _)| part).collect(),
            Self::Record(ref fields) => fields.iter().map(|&(_, value)| value).collect(),
            Self::Field(only, _)
            | Self::Length(only)
            | Self::Position(only)
            | Self::Floor(only)
            | Self::Abs(only)
            | Self::Sign(only)
            | Self::Risky(only) => vec![only],
            Self::Arithmetic(_, left, right)
            | Self::Less(left, right)
            | Self::Equal(left, right)
            | Self::Tile(left, right)
            | Self::HasFlag(left, right)
            | Self::Find { list: left, condition: right, .. } => vec![left, right],
            Self::Median(three) | Self::If(three) => three.to_vec(),
            Self::Any { bounds: [first, last], condition, .. } => vec![first, last, condition],
            _ => Vec::new(),
        }
    }
}

impl Terms {
    pub fn add(&mut self, node: Node) -> Term {
        if let Some(&term) = self.known.get(&node) {
            return term;
        }
        let operands = node.operands();
        let height = operands.iter().map(|&term| self.height(term) + 1).max().unwrap_or(0);
        let inherited = operands.iter().fold(0, |bits, term| bits | self.nodes[term.0].1);
        let bits = match node {
            Node::Item | Node::Position(_) | Node::Risky(_) => inherited | ON_ITEM,
            Node::Counter(_) => ON_COUNTER,
            Node::Moving(_) => ON_MOVING,
            Node::Nothing => ON_NOTHING,
            Node::Find { .. } => inherited & !ON_ITEM | ON_LOOP,
            Node::Any { .. } => inherited & !ON_COUNTER | ON_LOOP,
            _ => inherited,
        };
        let term = Term(self.nodes.len());
        self.nodes.push((node.clone(), bits, height));
        self.known.insert(node, term);
        term
    }

    pub fn height(&self, term: Term) -> usize {
        self.nodes[term.0].2
    }

    pub fn depends(&self, term: Term, bits: u8) -> bool {
        self.nodes[term.0].1 & bits != 0
    }

    /// The fields and top-level locals that a term is worked out from.
    pub fn fields_in(&self, term: Term) -> Vec<Term> {
        let (mut waiting, mut seen, mut fields) = (vec![term], HashSet::default(), Vec::new());
        while let Some(term) = waiting.pop() {
            match &self[term] {
                _ if !seen.insert(term) => {}
                Node::Field(..) | Node::TopLevel(_) => fields.push(term),
                node => waiting.extend(node.operands()),
            }
        }
        fields
    }

    pub fn constant(&mut self, constant: Fixed) -> Term {
        self.add(Node::Sum(Linear { constant, parts: Vec::new() }))
    }

    pub fn as_constant(&self, term: Term) -> Option<Fixed> {
        match &self[term] {
            Node::Sum(sum) if sum.parts.is_empty() => Some(sum.constant),
            _ => None,
        }
    }

    pub fn as_sum(&self, term: Term) -> Linear {
        match &self[term] {
            Node::Sum(sum) => sum.clone(),
            _ => Linear { constant: Fixed::ZERO, parts: vec![(term, 1)] },
        }
    }

    /// Adds up whole multiples of numbers.
    pub fn sum(&mut self, multiples: &[(Term, i32)]) -> Term {
        let mut total = Linear::default();
        for &(term, factor) in multiples {
            let Linear { constant, parts } = self.as_sum(term);
            total.constant = total.constant + Fixed(constant.0.wrapping_mul(factor));
            for (part, times) in parts {
                let times = times.wrapping_mul(factor);
                match total.parts.binary_search_by_key(&part, |&(known, _)| known) {
                    Ok(at) => total.parts[at].1 = total.parts[at].1.wrapping_add(times),
                    Err(at) => total.parts.insert(at, (part, times)),
                }
            }
        }
        total.parts.retain(|&(_, times)| times != 0);
        match (total.constant, total.parts.as_slice()) {
            (Fixed::ZERO, &[(only, 1)]) => only,
            _ => self.add(Node::Sum(total)),
        }
    }

    pub fn is_number(&self, term: Term) -> bool {
        use Node::*;
        matches!(self[term], Sum(_) | Length(_) | Position(_) | Counter(_) | Moving(_) | Tile(..))
            || matches!(self[term], Arithmetic(..) | Floor(_) | Abs(_) | Sign(_) | Median(_))
    }

    pub fn is_boolean(&self, term: Term) -> bool {
        use Node::*;
        matches!(self[term], Boolean(_) | Less(..) | Equal(..) | HasFlag(..) | Any { .. })
            || self.as_negation(term).is_some()
    }

    pub fn as_negation(&self, term: Term) -> Option<Term> {
        let Node::If([inner, yes, no]) = self[term] else { return None };
        ((&self[yes], &self[no]) == (&Node::Boolean(false), &Node::Boolean(true))).then_some(inner)
    }

    /// Whether the term counts as true, if that is certain.
    pub fn truth(&self, term: Term) -> Option<bool> {
        match self[term] {
            Node::Nothing | Node::Nil | Node::Boolean(false) => Some(false),
            Node::Boolean(true) | Node::Text(_) | Node::Item | Node::Record(_) => Some(true),
            _ => self.is_number(term).then_some(true),
        }
    }
}
