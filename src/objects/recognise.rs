//! Goes through a cart function by function, and keeps what can run natively.

use super::normal::definitions::{Definitions, captures};
use super::normal::loops::axis_loop;
use super::normal::stepping::SteppingLoop;
use super::normal::terms::Terms;
use super::normal::{NormalForm, Normaliser, Outcome, refuse};
use super::report::{self, Attempt};
use super::routine::MAX_ROUTINES;
use super::{Core, Watch, shapes};
use crate::compiler::hooks::{Substitute, WatchedStores};
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{
    Block, Expr, ExprKind, FunctionId, LocalId, MAIN, Program, StatementKind,
};

type Axes = (LocalId, Vec<Symbol>);

struct Recogniser<'a> {
    program: &'a Program,
    definitions: &'a Definitions,
    terms: Terms,
    core: Core,
}

impl Core {
    pub fn recognise(program: &Program) -> Self {
        let definitions = &Definitions::of(program);
        let has_core = definitions.constructors().next().is_some() || may_search_objects(program);
        if !has_core {
            return Self::default();
        }
        let (terms, core) = (Terms::default(), Self::default());
        let mut recogniser = Recogniser { program, definitions, terms, core };
        let attempts: Vec<_> =
            (0..program.functions.len()).map(|id| recogniser.function(id)).collect();
        let mut core = recogniser.core;
        core.findings = report::findings(program, definitions, &attempts);
        core.watch_stores(program);
        for (constructor, _) in definitions.constructors() {
            core.hooks.unseen.extend(stores_to_new_tables(&program.functions[constructor].body));
        }
        core
    }

    fn watch_stores(&mut self, program: &Program) {
        let names = &self.catalogue.names;
        let mirrors = self.catalogue.mirrors.iter();
        self.hooks.mirrors =
            mirrors.map(|&(local, name)| (local, names[usize::from(name)].clone())).collect();
        let watched = names.iter().zip(self.catalogue.watches()).filter_map(|(name, watch)| {
            let stores = match watch? {
                Watch::Measure => WatchedStores::OtherThanNumbers,
                Watch::Part => WatchedStores::ByTable,
                Watch::Form | Watch::Membership => WatchedStores::All,
            };
            Some((program.symbols.find(name)?, stores))
        });
        self.hooks.watched = self.catalogue.list.map(|_| watched.collect());
    }
}

/// The targets of the stores that fill a new table before anything else can reach it.
fn stores_to_new_tables(body: &Block) -> Vec<usize> {
    let (mut targets_found, mut table) = (Vec::new(), None);
    for statement in &body.statements {
        let is_own = |target: &Expr| {
            matches!(&target.kind, ExprKind::Index { table: owner, key }
                if owner.local() == table && key.text().is_some())
        };
        // A closure may capture the table, but only if the table alone holds it.
        let leaks = |value: &Expr| {
            let is_closure = |expr: &Expr| matches!(expr.kind, ExprKind::Function(_));
            !is_closure(value)
                && value.any(|expr| {
                    expr.local() == table
                        || is_closure(expr)
                        || matches!(expr.kind, ExprKind::Global { env, .. } if Some(env) == table)
                })
        };
        match &statement.kind {
            StatementKind::Assign { targets, values }
                if table.is_some() && targets.iter().all(is_own) && !values.iter().any(leaks) =>
            {
                targets_found.extend(targets.iter().map(|target| target.id));
            }
            StatementKind::Local { names, values } => {
                let is_new = values.first().is_some_and(|v| matches!(v.kind, ExprKind::Table(_)));
                table = is_new.then_some(names[0]);
            }
            _ => table = None,
        }
    }
    targets_found
}

/// Whether some loop returns early and reads a field of a field, as a search by hitboxes does.
fn may_search_objects(program: &Program) -> bool {
    program.any(|statement| match &statement.kind {
        StatementKind::NumericFor { body, .. } | StatementKind::GenericFor { body, .. } => {
            body.any(|inner| matches!(inner.kind, StatementKind::Return(_)))
                && body.any_expr(|expr| {
                    matches!(&expr.kind, ExprKind::Index { table, .. }
                        if matches!(table.kind, ExprKind::Index { .. }))
                })
        }
        _ => false,
    })
}

impl Recogniser<'_> {
    fn normaliser(&mut self, function: FunctionId) -> Normaliser<'_> {
        Normaliser::new(self.program, self.definitions, &mut self.terms, function)
    }

    fn function(&mut self, id: FunctionId) -> Attempt {
        let mut attempt = Attempt::default();
        if id == MAIN {
            return attempt;
        }
        let form = self.normaliser(id).whole_function();
        match form.and_then(|form| self.adopt(&form, false, &mut attempt)) {
            Ok(substitute) => _ = self.core.hooks.functions.insert(id, substitute),
            Err(refusal) => {
                attempt.refusal = Some(refusal);
                self.loops(id, &self.program.functions[id].body, None, &mut attempt);
            }
        }
        attempt
    }

    fn loops(&mut self, id: FunctionId, block: &Block, axes: Option<&Axes>, attempt: &mut Attempt) {
        for statement in &block.statements {
            let Some(stepping) = SteppingLoop::of(statement) else {
                let inner = axis_loop(self.program, statement);
                let axes = inner.as_ref().or(axes);
                statement.each_block(&mut |block| self.loops(id, block, axes, attempt));
                continue;
            };
            let choices = match axes.filter(|(axis, _)| stepping.advances_along(*axis)) {
                Some((axis, names)) => names.iter().map(|&name| Some((*axis, name))).collect(),
                None => vec![None],
            };
            for axis in choices {
                let form = self.normaliser(id).free_steps(&stepping, axis);
                let Ok(mut substitute) = form.and_then(|form| self.adopt(&form, true, attempt))
                else {
                    continue;
                };
                // The routine writes the field of this name, so the catalogue has it already.
                let text = axis.map(|(_, name)| self.program.symbols.text(name));
                let name = text.map(|text| self.core.catalogue.name(text));
                self.core.entries[substitute.number].axis = name;
                substitute.args.extend(axis.map(|(variable, _)| variable));
                self.core.hooks.loops.entry(stepping.counter).or_default().push(substitute);
                attempt.has_native_loop = true;
            }
        }
    }

    fn adopt(
        &mut self,
        form: &NormalForm,
        is_loop: bool,
        attempt: &mut Attempt,
    ) -> Outcome<Substitute> {
        let core = &mut self.core;
        if core.routines.len() == MAX_ROUTINES {
            return refuse("is one too many");
        }
        let mut catalogue = core.catalogue.clone();
        let (routine, entry) =
            shapes::assemble(self.program, &mut self.terms, &mut catalogue, form, is_loop)?;
        let substitute = Substitute { number: core.routines.len(), args: entry.args.clone() };
        attempt.has_listed_tiles |= entry.has_listed_tiles;
        core.catalogue = catalogue;
        core.routines.push(routine);
        core.entries.push(entry);
        for &callee in &form.callees {
            let object = captures(self.program, callee).next();
            core.hooks.owners.extend(object.map(|object| (callee, object)));
        }
        core.hooks.callees.extend(&form.callees);
        attempt.callees.extend(&form.callees);
        Ok(substitute)
    }
}
