//! The normal form of a function or a loop: its result as one formula, and its effects.
//!
//! The normaliser runs the code on symbols. Calls to the cart's other functions are followed and
//! locals are replaced by their values, so names, layout and the division into helpers all vanish.

mod algebra;
mod calls;
pub mod definitions;
mod expressions;
pub mod loops;
mod statements;
pub mod stepping;
pub mod terms;

use foldhash::HashMap;

use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{FunctionId, LocalId, Program};
use definitions::Definitions;
use terms::{Need, Node, Term, Terms};

/// How many expressions one normal form may take.
const BUDGET: usize = 20_000;
/// How deep the normaliser may recurse, and terms may nest.
const MAX_DEPTH: usize = 120;
/// How far into a chain of `and` a test of an object's kind is looked for.
const MAX_CONJUNCTS: usize = 10;

/// Why some code has no normal form, or none that the core knows.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The function and the line at fault, if one is.
    pub place: Option<(FunctionId, u32)>,
    /// Completes a sentence that starts with "it".
    pub reason: String,
}

pub type Outcome<T> = Result<T, Refusal>;

pub fn refuse<T>(reason: &str) -> Outcome<T> {
    Err(Refusal { place: None, reason: reason.into() })
}

pub struct NormalForm {
    pub result: Term,
    pub effects: Vec<Effect>,
    pub needs: Vec<Need>,
    /// What it needs only if the list has an object of the kind that a search wants.
    pub member_needs: Vec<Need>,
    /// The condition on which the code steps. The form says nothing of what it does otherwise.
    pub gate: Option<Term>,
    /// The functions whose bodies it includes.
    pub callees: Vec<FunctionId>,
}

pub enum Effect {
    Store(Store),
    Walk(Walk),
}

#[derive(Clone, Copy)]
pub struct Store {
    pub table: Term,
    pub name: Symbol,
    pub value: Term,
}

/// A loop that adds a step to a field until something is in the way.
pub struct Walk {
    pub object: Term,
    pub axis: Symbol,
    pub bounds: [Term; 2],
    pub step: Term,
    pub is_blocked: Term,
    pub when_blocked: Vec<Store>,
}

pub struct Normaliser<'a> {
    program: &'a Program,
    definitions: &'a Definitions,
    terms: &'a mut Terms,
    locals: HashMap<LocalId, Term>,
    /// The fields that have been stored to, with their latest values.
    stored: HashMap<(Term, Symbol), Term>,
    effects: Vec<Effect>,
    needs: Vec<Need>,
    member_needs: Vec<Need>,
    gate: Option<Term>,
    callees: Vec<FunctionId>,
    /// The functions being followed, outermost first, and the line reached in the last.
    calls: Vec<FunctionId>,
    line: u32,
    /// The code runs for its value or on a condition, so it may have no effect.
    is_pure: bool,
    in_list_loop: bool,
    budget: usize,
    depth: usize,
}

impl<'a> Normaliser<'a> {
    pub fn new(
        program: &'a Program,
        definitions: &'a Definitions,
        terms: &'a mut Terms,
        function: FunctionId,
    ) -> Self {
        Self {
            program,
            definitions,
            terms,
            locals: HashMap::default(),
            stored: HashMap::default(),
            effects: Vec::new(),
            needs: Vec::new(),
            member_needs: Vec::new(),
            gate: None,
            callees: Vec::new(),
            calls: vec![function],
            line: program.functions[function].line,
            is_pure: false,
            in_list_loop: false,
            budget: BUDGET,
            depth: 0,
        }
    }

    pub fn whole_function(mut self) -> Outcome<NormalForm> {
        for &param in &self.program.functions[self.calls[0]].params {
            self.locals.insert(param, self.terms.add(Node::Variable(param)));
        }
        let result = self.body(self.calls[0])?;
        Ok(self.finish(result))
    }

    fn finish(self, result: Term) -> NormalForm {
        let Self { effects, needs, member_needs, gate, callees, .. } = self;
        NormalForm { result, effects, needs, member_needs, gate, callees }
    }

    fn refuse<T>(&self, reason: &str) -> Outcome<T> {
        let place = self.calls.last().map(|&function| (function, self.line));
        Err(Refusal { place, reason: reason.into() })
    }

    /// Every recursion passes through here, so no cart can make one long or deep.
    fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.budget == 0 || self.depth == MAX_DEPTH {
            return self.refuse("is too long");
        }
        (self.budget, self.depth) = (self.budget - 1, self.depth + 1);
        let outcome = work(self);
        self.depth -= 1;
        outcome
    }

    fn purely<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        let outer = std::mem::replace(&mut self.is_pure, true);
        let outcome = work(self);
        self.is_pure = outer;
        outcome
    }

    /// Follows code that runs only if the test is true.
    fn provided(
        &mut self,
        test: Term,
        work: impl FnOnce(&mut Self) -> Outcome<Term>,
    ) -> Outcome<Term> {
        let mark = self.needs.len();
        let result = work(self)?;
        if self.terms.requires_kind(test, MAX_CONJUNCTS) {
            let is_own = |need: &mut Need| !self.terms.depends(need.term(), terms::ON_ITEM);
            self.member_needs.extend(self.needs.extract_if(mark.., is_own));
        }
        Ok(result)
    }

    /// Whether anything needed since then can fail for an item, beyond reading its own fields.
    fn is_risky_since(&self, mark: usize) -> bool {
        self.needs[mark..].iter().any(|&need| {
            let is_harmless = matches!((need, &self.terms[need.term()]),
                (Need::Readable(_), &Node::Field(table, _)) if self.terms[table] == Node::Item);
            self.terms.depends(need.term(), terms::ON_ITEM) && !is_harmless
        })
    }
}
