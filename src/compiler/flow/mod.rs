//! Finds which kinds of value can reach each expression of a whole cart.
//!
//! The lowering inlines an operator only where no operand can be a numeric string or a table with
//! a metamethod for it, so the answers must be sound; a vague one only costs speed. Order is
//! ignored, all fields of one name are one place, and so are all list elements.

mod api_models;
mod calls;
mod kinds;
mod places;
mod visit;

use std::collections::BTreeMap;

use super::api::ApiFunction;
use crate::syntax::tree::{Expr, ExprKind, Origin, Program, ROOT_ENV};
use calls::Group;
pub use kinds::Kinds;
use kinds::{GROUPS, Outcome};
use places::Places;

/// Real carts settle in about ten passes.
const MAX_PASSES: usize = 48;

pub struct Flow {
    outcomes: Vec<Outcome>,
    overloaded: Vec<bool>,
    has_metamethods: bool,
    /// By symbol: the position in the API of the function with that name.
    api_positions: Vec<Option<usize>>,
    /// By symbol: whether the global might no longer hold what it started with.
    replaced: Vec<bool>,
    /// Code that the analysis cannot see may call any function and change any variable in reach.
    is_open: bool,
}

struct Analysis<'a> {
    program: &'a Program,
    flow: Flow,
    places: Places,
    locals: Vec<Kinds>,
    groups: Vec<Group>,
    /// For large sets of groups, the calls of this pass so far.
    wide_calls: BTreeMap<u128, Group>,
    /// For the value variable of a `pairs` loop, the key variable beside it.
    paired_keys: Vec<Option<usize>>,
    /// What `...` holds in the function being visited.
    varargs: Kinds,
    /// What passes through `coresume` and `yield`, and the functions that coroutines run.
    coroutine_values: Kinds,
    coroutine_bodies: Kinds,
    /// How many calls the API is making on the cart's behalf, one inside another.
    callback_depth: usize,
    changed: bool,
}

impl Flow {
    pub fn analyse(program: &Program, api: &[ApiFunction], is_open: bool) -> Self {
        let mut analysis = Analysis::new(program, api, is_open);
        for _ in 0..MAX_PASSES {
            analysis.changed = false;
            analysis.wide_calls.clear();
            (0..program.functions.len()).for_each(|function| analysis.function(function));
            if !analysis.changed {
                analysis.flow.replaced = analysis.places.replaced_globals(program);
                return analysis.flow;
            }
        }
        analysis.flow.outcomes.fill(Outcome::any_number_of(Kinds::ANY));
        analysis.flow.overloaded.fill(true);
        analysis.flow.is_open = true;
        analysis.flow
    }

    pub fn kinds(&self, expr: &Expr) -> Kinds {
        self.outcomes[expr.id].first
    }

    /// Whether the expression always gives exactly one value.
    pub fn is_single(&self, expr: &Expr) -> bool {
        let Outcome { first, rest } = self.outcomes[expr.id];
        !expr.is_multiple() || (rest == Kinds::NONE && !first.may_be(Kinds::NIL))
    }

    /// Whether this operator might call a metamethod.
    pub fn is_overloaded(&self, expr: &Expr) -> bool {
        self.overloaded[expr.id]
    }

    /// Whether any operator or table access might call a function.
    pub fn has_metamethods(&self) -> bool {
        self.has_metamethods || self.is_open
    }

    /// The position in the API of the function that this variable is certain to hold.
    pub fn api_function(&self, program: &Program, expr: &Expr) -> Option<usize> {
        let name = match expr.kind {
            ExprKind::Local(local) => {
                let local = &program.locals[local];
                (local.origin == Origin::Outer && !local.is_assigned).then_some(local.name)
            }
            ExprKind::Global { name, env: ROOT_ENV } => (!self.replaced[name.0]).then_some(name),
            _ => None,
        };
        self.api_positions[name.filter(|_| !self.is_open)?.0]
    }
}

impl<'a> Analysis<'a> {
    fn new(program: &'a Program, api: &[ApiFunction], is_open: bool) -> Self {
        let symbols = program.symbols.count();
        let mut api_positions = vec![None; symbols];
        let mut presets = vec![Kinds::NONE; symbols];
        for (position, function) in api.iter().enumerate() {
            if let Some(symbol) = program.symbols.find(function.name.as_bytes()) {
                api_positions[symbol.0] = Some(position);
                presets[symbol.0] = api_models::kinds_of(function);
            }
        }
        let locals = program.locals.iter().enumerate().map(|(id, local)| match local.origin {
            Origin::Outer if is_open => Kinds::ANY,
            _ if is_open && program.is_top_level(id) => Kinds::ANY,
            Origin::Outer if id == ROOT_ENV => Kinds::TABLE,
            Origin::Outer => presets[local.name.0],
            _ => Kinds::NONE,
        });
        let flow = Flow {
            outcomes: vec![Outcome::default(); program.expression_count],
            overloaded: vec![false; program.expression_count],
            has_metamethods: false,
            api_positions,
            replaced: vec![false; symbols],
            is_open,
        };
        Self {
            program,
            flow,
            locals: locals.collect(),
            places: Places::new(program, presets),
            groups: vec![Group::default(); GROUPS],
            wide_calls: BTreeMap::new(),
            paired_keys: vec![None; program.locals.len()],
            varargs: Kinds::NONE,
            coroutine_values: Kinds::NONE,
            coroutine_bodies: Kinds::NONE,
            callback_depth: 0,
            changed: false,
        }
    }
}
