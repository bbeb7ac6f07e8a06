//! Lets native code stand in for some of a cart's functions and loops.
//!
//! The cart's own code stays in place, and runs whenever its substitute declines. The substitutes
//! keep an index of the cart's objects, so stores that could put it out of date are reported.

use foldhash::{HashMap, HashSet};

use super::Lowering;
use super::output::{PREFIX, quote};
use crate::compiler::flow::Kinds;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{Expr, ExprKind, FunctionId, LocalId, Statement, StatementKind};

#[derive(Default)]
pub struct Substitutes {
    pub functions: HashMap<FunctionId, Substitute>,
    /// By the variable of a numeric `for`. They are tried in turn.
    pub loops: HashMap<LocalId, Vec<Substitute>>,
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
    /// All, with the table if that can be had.
    ByTable,
    OtherThanNumbers,
}

impl Lowering<'_> {
    fn substitute_call(&mut self, substitute: &Substitute) -> String {
        let args = self.locals(&substitute.args);
        self.help(&format!("native{}", substitute.number), &args)
    }

    /// What a function must begin with.
    pub(super) fn substitute_prologue(&mut self, id: FunctionId) -> String {
        let substitutes = self.substitutes;
        let owner = substitutes.owners.get(&id);
        let mut code =
            owner.map_or(String::new(), |&owner| format!("do local _={} end ", self.local(owner)));
        if let Some(substitute) = substitutes.functions.get(&id) {
            let (call, done, result) =
                (self.substitute_call(substitute), format!("{PREFIX}d"), format!("{PREFIX}r"));
            code += &format!(
                "do local {done},{result}={call};\
                 if {done} then return {result} elseif {done}==false then return end end "
            );
        }
        code
    }

    /// Lowers a statement, with what the substitutes need of it.
    pub(super) fn with_substitutes(&mut self, statement: &Statement) -> String {
        if let StatementKind::Assign { targets, values } = &statement.kind
            && let ([target], [value]) = (targets.as_slice(), values.as_slice())
            && let Some(code) = self.inspected_store(target, value)
        {
            return code;
        }
        let (substitutes, code) = (self.substitutes, self.statement(statement));
        match &statement.kind {
            StatementKind::NumericFor { variable, .. } => {
                let tries = substitutes.loops.get(variable).into_iter().flatten().rev();
                tries.fold(code, |code, one| {
                    format!("if {}==nil then {code} end", self.substitute_call(one))
                })
            }
            StatementKind::Local { names, .. } => {
                names.iter().fold(code, |code, &name| code + &self.mirror(name))
            }
            StatementKind::LocalFunction { name, .. } => code + &self.mirror(*name),
            StatementKind::Assign { targets, values } => {
                let stores = targets.iter().enumerate();
                stores.fold(code, |code, (at, target)| self.report(code, target, values.get(at)))
            }
            StatementKind::Compound(value @ Expr { kind: ExprKind::Binary(_, target, _), .. }) => {
                self.report(code, target, Some(value))
            }
            _ => code,
        }
    }

    fn mirror(&mut self, local: LocalId) -> String {
        let Some(name) = self.substitutes.mirrors.get(&local) else { return String::new() };
        let args = format!("{},{}", quote(name), self.local(local));
        format!(";{}", self.help("mirror", &args))
    }

    /// The report comes after the store, since working out the value may use the index.
    fn report(&mut self, code: String, target: &Expr, value: Option<&Expr>) -> String {
        if let Some(local) = target.local() {
            return code + &self.mirror(local);
        }
        if self.substitutes.watched.is_none() || self.substitutes.unseen.contains(&target.id) {
            return code;
        }
        let name = match &target.kind {
            ExprKind::Global { name, .. } => *name,
            ExprKind::Index { table, key } => match key.text() {
                Some(name) => name,
                None => return self.report_computed(code, table, key),
            },
            _ => return code,
        };
        match (self.watch(name, value), &target.kind) {
            (None, _) => code,
            (Some(WatchedStores::ByTable), ExprKind::Index { table, .. })
                if self.can_be_foreseen(table) && !self.flow.has_metamethods() =>
            {
                let (t, table) = (format!("{PREFIX}w{}", table.id), self.expr(table));
                format!("do local {t}={table};{code};{} end", self.help("stored_part", &t))
            }
            _ => {
                let name = quote(self.program.symbols.text(name));
                format!("{code};{}", self.help("stored_field", &name))
            }
        }
    }

    /// `None` if this store needs no report.
    fn watch(&self, name: Symbol, value: Option<&Expr>) -> Option<WatchedStores> {
        let is_number = value.is_some_and(|value| self.flow.kinds(value).is(Kinds::NUMBER));
        let stores = *self.substitutes.watched.as_ref()?.get(&name)?;
        (stores != WatchedStores::OtherThanNumbers || !is_number).then_some(stores)
    }

    /// Seeing the table and the value spares the index from such stores as `flip.x = true`.
    fn inspected_store(&mut self, target: &Expr, value: &Expr) -> Option<String> {
        let ExprKind::Index { table, key } = &target.kind else { return None };
        let name = key.text()?;
        let is_inspected = self.watch(name, Some(value))? == WatchedStores::OtherThanNumbers
            && self.can_be_foreseen(table)
            && !self.substitutes.unseen.contains(&target.id);
        is_inspected.then(|| {
            let (target, name) = (self.target(target), quote(self.program.symbols.text(name)));
            let args = format!("{},{name},({})", self.expr(table), self.expr(value));
            format!("{target}={}", self.help("storing_measure", &args))
        })
    }

    fn report_computed(&mut self, code: String, table: &Expr, key: &Expr) -> String {
        let may_be_name = self.flow.kinds(key).may_be(Kinds::TEXT);
        if !self.can_be_foreseen(table) || (may_be_name && !self.can_be_foreseen(key)) {
            return format!("{code};{}", self.help("stored_anything", ""));
        }
        let (t, k) = (format!("{PREFIX}w{}", table.id), format!("{PREFIX}w{}", key.id));
        let table = self.expr(table);
        let key = if may_be_name { self.expr(key) } else { "nil".into() };
        let report = self.help("stored", &format!("{t},{k}"));
        format!("do local {t},{k}={table},{key};{code};{report} end")
    }

    /// Whether working this out just before its statement gives the same, and goes unnoticed.
    fn can_be_foreseen(&self, expr: &Expr) -> bool {
        match &expr.kind {
            // Lua reads a local only once the value is ready, and a call may have changed it.
            ExprKind::Local(local) => !self.program.locals[*local].is_assigned,
            ExprKind::Number(_) | ExprKind::Text(_) => true,
            _ if self.flow.has_metamethods() => false,
            ExprKind::Global { .. } => true,
            ExprKind::Index { table, key } => {
                self.can_be_foreseen(table) && self.can_be_foreseen(key)
            }
            _ => false,
        }
    }
}
