//! What is known of a program before it is compiled. Each analysis fills a side table.

pub mod costs;
mod escapes;
pub mod flow;
mod meter_readers;
pub mod pacing;
mod recursion;
pub mod storage;
mod writers;

use std::borrow::Cow;

use escapes::Escapes;
use flow::{Flow, Kinds};
use meter_readers::MeterReaders;
use pacing::Pacing;
use storage::Storage;

use super::Settings;
use super::api::ApiFunction;
use super::hooks::ObjectHooks;
use super::ir::Expr;
use crate::syntax::tree::{self, ExprKind, FunctionId, LocalId, Program};

pub struct Analyses<'a> {
    pub program: &'a Program,
    pub api: &'a [ApiFunction],
    pub settings: Settings,
    pub hooks: &'a ObjectHooks,
    /// What holds while only the cart's code runs. Metering reads this, so no setting affects it.
    pub own_flow: &'a Flow,
    /// What optimisations may rely on.
    pub flow: Cow<'a, Flow>,
    /// `None` where scripts can reach every variable.
    escapes: Option<Escapes>,
    pub meter_readers: MeterReaders<'a>,
    pub pacing: Pacing,
    pub storage: Storage,
    /// By local: the functions, other than its own, that assign to it.
    pub writers: Vec<Vec<FunctionId>>,
    /// By function.
    pub is_recursive: Vec<bool>,
}

impl<'a> Analyses<'a> {
    pub fn new(
        program: &'a Program,
        api: &'a [ApiFunction],
        own_flow: &'a Flow,
        hooks: &'a ObjectHooks,
        settings: Settings,
    ) -> Self {
        let is_closed = settings.optimisations.flow && !settings.is_open;
        let flow = match is_closed {
            true => Cow::Borrowed(own_flow),
            false => Cow::Owned(Flow::unknown(program)),
        };
        Self {
            program,
            api,
            settings,
            hooks,
            own_flow,
            flow,
            escapes: is_closed.then(|| Escapes::find(program, api, own_flow)),
            meter_readers: MeterReaders::find(program, own_flow),
            pacing: Pacing::of(program),
            storage: Storage::plan(program),
            writers: writers::find(program),
            is_recursive: recursion::find(program),
        }
    }

    /// Whether the local keeps the value that it is declared with.
    pub fn is_constant(&self, local: LocalId) -> bool {
        !self.program.locals[local].is_assigned
            && !(self.settings.is_open && self.program.is_top_level(local))
    }

    /// Whether this is a variable whose tables never have a metatable or their length taken.
    pub fn is_confined(&self, table: &Expr) -> bool {
        self.escapes
            .as_ref()
            .zip(table.source)
            .is_some_and(|(escapes, table)| escapes.is_confined(table))
    }

    pub fn kinds(&self, expr: &Expr) -> Kinds {
        expr.source.map_or(Kinds::ANY, |source| self.flow.kinds(source))
    }

    /// Whether this operator might call a metamethod.
    pub fn is_overloaded(&self, expr: &Expr) -> bool {
        expr.source.is_none_or(|source| self.flow.is_overloaded(source))
    }

    /// The API function that this variable is certain to hold.
    pub fn api_function(&self, expr: &Expr) -> Option<&'a ApiFunction> {
        self.flow.api_function(self.program, expr.source?).map(|position| &self.api[position])
    }

    pub fn api_name(&self, expr: &Expr) -> Option<&'static str> {
        self.api_function(expr).map(|function| function.name)
    }

    /// Whether working this out might run any of the cart's functions.
    pub fn may_call(&self, expr: &tree::Expr) -> bool {
        expr.any(|part| self.flow.may_call(part))
    }

    /// Whether a closure could change this local while `function`, which owns it, waits for a call.
    pub fn is_volatile(&self, expr: &Expr, function: FunctionId) -> bool {
        expr.local().is_some_and(|local| {
            self.program.locals[local].function == function && !self.writers[local].is_empty()
        })
    }

    /// Whether the expression always gives exactly one value.
    pub fn gives_one_value(&self, expr: &Expr) -> bool {
        !expr.is_multiple() || expr.source.is_none_or(|source| self.is_single(source))
    }

    fn is_single(&self, expr: &tree::Expr) -> bool {
        let is_query = |callee, args: &[tree::Expr]| {
            let function = self.direct_target(callee, args);
            function.is_some_and(|function| function.returns.is_one_value())
        };
        self.flow.is_single(expr)
            || matches!(&expr.kind, ExprKind::Call { callee, args } if is_query(callee, args))
    }

    /// The function of a call that can go straight to Rust.
    pub fn direct_target(
        &self,
        callee: &tree::Expr,
        args: &[tree::Expr],
    ) -> Option<&'a ApiFunction> {
        let function = &self.api[self.flow.api_function(self.program, callee)?];
        let first = args.first().map_or(Kinds::NONE, |first| self.flow.kinds(first));
        let has_other_meaning = match function.name {
            "pal" if args.len() == 1 => !first.is(Kinds::NUMBER | Kinds::NIL),
            "pal" | "rnd" => first.may_be(Kinds::TABLE),
            _ => false,
        };
        let fits = args.len() <= function.params?.len()
            && args.last().is_none_or(|last| self.is_single(last));
        (fits && !has_other_meaning).then_some(function)
    }
}
