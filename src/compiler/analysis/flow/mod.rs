//! Finds which kinds of value can reach each expression of a whole cart.
//!
//! The compiler inlines an operator only where no operand can be a numeric string or a table with
//! a metamethod for it, so the answers must be sound; a vague one only costs speed. Order is
//! ignored, all fields of one name are one place, and so are all list elements.

mod api_models;
mod calls;
mod kinds;
mod places;
mod visit;

use std::collections::BTreeMap;

use crate::compiler::api::ApiFunction;
use crate::syntax::tree::{Expr, ExprKind, Origin, Program, ROOT_ENV};
use calls::Group;
pub use kinds::Kinds;
use kinds::{GROUPS, Outcome};
use places::Places;

/// Real carts settle in about ten passes.
const MAX_PASSES: usize = 48;

#[derive(Clone)]
pub struct Flow {
    /// These three are by expression.
    outcomes: Vec<Outcome>,
    callees: Vec<Kinds>,
    overloaded: Vec<bool>,
    has_metatables: bool,
    /// Whether any operator or table access might call a function.
    has_metamethods: bool,
    has_pairs_metamethod: bool,
    reads_meter: bool,
    /// By symbol: the position in the API of the function with that name.
    api_positions: Vec<Option<usize>>,
    /// By symbol: whether the global might no longer hold what it started with.
    replaced: Vec<bool>,
    /// The analysis has given up, or code that it cannot see may do anything.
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
    /// `stat`, and what stands for it where it cannot read the meter.
    stat: Kinds,
    plain_function: Kinds,
    changed: bool,
}

impl Flow {
    pub fn analyse(program: &Program, api: &[ApiFunction]) -> Self {
        let mut analysis = Analysis::new(program, api);
        for _ in 0..MAX_PASSES {
            analysis.changed = false;
            analysis.wide_calls.clear();
            (0..program.functions.len()).for_each(|function| analysis.function(function));
            if analysis.flow.is_open {
                break;
            }
            if !analysis.changed {
                analysis.flow.has_pairs_metamethod =
                    analysis.metamethod("pairs", Kinds::TABLE) != Kinds::NONE;
                analysis.flow.replaced = analysis.places.replaced_globals(program);
                return analysis.flow;
            }
        }
        Self::unknown(program)
    }

    /// For code that may meet any value anywhere, such as a script, or a cart beside one.
    pub fn unknown(program: &Program) -> Self {
        Self::uniform(program, true)
    }

    /// Everything is possible, or nothing is yet.
    fn uniform(program: &Program, is_open: bool) -> Self {
        let (expressions, symbols) = (program.expression_count, program.symbols.count());
        let kinds = Kinds::ANY.when(is_open);
        Self {
            outcomes: vec![Outcome { first: kinds, rest: kinds }; expressions],
            callees: vec![kinds; expressions],
            overloaded: vec![is_open; expressions],
            has_metatables: is_open,
            has_metamethods: is_open,
            has_pairs_metamethod: is_open,
            reads_meter: is_open,
            api_positions: vec![None; symbols],
            replaced: vec![is_open; symbols],
            is_open,
        }
    }

    /// What a call can reach. Nothing, for any other expression.
    pub fn callees(&self, expr: &Expr) -> Kinds {
        let is_call = matches!(expr.kind, ExprKind::Call { .. } | ExprKind::MethodCall { .. });
        self.callees[expr.id].when(is_call)
    }

    /// Whether this node itself, apart from its operands, might run one of the cart's functions.
    pub fn may_call(&self, expr: &Expr) -> bool {
        match expr.kind {
            ExprKind::Call { .. } | ExprKind::MethodCall { .. } => {
                self.has_metamethods
                    || !self.callees[expr.id].is(Kinds::API_FUNCTION | Kinds::NIL)
                    || self.callees[expr.id].may_be(api_models::running_cart_code())
            }
            ExprKind::Global { .. } | ExprKind::Index { .. } => self.has_metamethods,
            ExprKind::Unary(..) | ExprKind::Binary(..) => self.has_metamethods,
            _ => false,
        }
    }

    /// Whether the cart might call `stat(1)` or `stat(2)`.
    pub fn reads_meter(&self) -> bool {
        self.reads_meter
    }

    /// Whether this very call might.
    pub fn may_read_meter(&self, call: &Expr) -> bool {
        self.callees(call).may_be(Kinds::api("stat"))
    }

    pub fn has_metatables(&self) -> bool {
        self.has_metatables
    }

    pub fn has_pairs_metamethod(&self) -> bool {
        self.has_pairs_metamethod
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
        self.api_positions[name?.0]
    }
}

impl<'a> Analysis<'a> {
    fn new(program: &'a Program, api: &[ApiFunction]) -> Self {
        let mut flow = Flow::uniform(program, false);
        let mut presets = vec![Kinds::NONE; program.symbols.count()];
        for (position, function) in api.iter().enumerate() {
            if let Some(symbol) = program.symbols.find(function.name.as_bytes()) {
                flow.api_positions[symbol.0] = Some(position);
                presets[symbol.0] = api_models::kinds_of(function);
            }
        }
        let locals = program.locals.iter().enumerate().map(|(id, local)| match local.origin {
            Origin::Outer if id == ROOT_ENV => Kinds::TABLE,
            Origin::Outer => presets[local.name.0],
            _ => Kinds::NONE,
        });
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
            stat: Kinds::api("stat"),
            plain_function: Kinds::api("(anything)"),
            changed: false,
        }
    }
}
