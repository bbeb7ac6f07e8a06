//! Which variables hold only tables of their own, that are only indexed or gone through by `pairs`.
//! Nothing can ask such a table for its length, or give it a metatable.

use super::flow::Flow;
use crate::compiler::api::ApiFunction;
use crate::syntax::tree::{Expr, ExprKind, Origin, Program, ROOT_ENV, Statement, StatementKind};

pub struct Escapes {
    /// For each local, and then each global by its symbol: its uses that let a table in or out.
    leaks: Vec<i32>,
    locals: usize,
}

impl Escapes {
    pub fn find(program: &Program, api: &[ApiFunction], flow: &Flow) -> Self {
        let leaks =
            program.locals.iter().map(|local| !matches!(local.origin, Origin::Declared { .. }));
        let leaks = leaks.map(i32::from).chain(std::iter::repeat_n(0, program.symbols.count()));
        let mut escapes = Self { leaks: leaks.collect(), locals: program.locals.len() };
        for function in &program.functions {
            function.body.walk(&mut |statement| {
                escapes.statement(statement);
                if let StatementKind::GenericFor { values, .. } = &statement.kind
                    && let [Expr { kind: ExprKind::Call { callee, args }, .. }] = values.as_slice()
                    && flow.api_function(program, callee).is_some_and(|at| api[at].name == "pairs")
                {
                    let tables = args.iter().filter(|table| table.local() != Some(ROOT_ENV));
                    tables.for_each(|table| escapes.count(table, -1));
                }
            });
        }
        // Through `_ENV`, any code can reach any global.
        if escapes.leaks[ROOT_ENV] > 1 || program.locals[ROOT_ENV].is_assigned {
            escapes.leaks[escapes.locals..].fill(1);
        }
        escapes
    }

    pub fn is_confined(&self, table: &Expr) -> bool {
        self.slot(table).is_some_and(|slot| self.leaks[slot] == 0)
    }

    fn slot(&self, variable: &Expr) -> Option<usize> {
        match variable.kind {
            ExprKind::Local(local) => Some(local),
            ExprKind::Global { name, env: ROOT_ENV } => Some(self.locals + name.0),
            _ => None,
        }
    }

    fn count(&mut self, variable: &Expr, leaks: i32) {
        if let Some(slot) = self.slot(variable) {
            self.leaks[slot] += leaks;
        }
    }

    /// Every use counts as a leak, and the harmless ones are then taken off.
    fn statement(&mut self, statement: &Statement) {
        statement.each_expr(&mut |expr| {
            expr.walk(&mut |expr| match &expr.kind {
                ExprKind::Index { table, .. } if table.local() != Some(ROOT_ENV) => {
                    self.count(table, -1)
                }
                _ => self.count(expr, 1),
            });
        });
        let is_new = |values: &[Expr], position: usize| match values.get(position) {
            Some(value) => matches!(value.kind, ExprKind::Table(_) | ExprKind::Nil),
            None => !values.last().is_some_and(Expr::is_multiple),
        };
        match &statement.kind {
            StatementKind::Local { names, values } => {
                for (position, &local) in names.iter().enumerate() {
                    self.leaks[local] += i32::from(!is_new(values, position));
                }
            }
            StatementKind::Assign { targets, values } => {
                for (position, target) in targets.iter().enumerate() {
                    self.count(target, -i32::from(is_new(values, position)));
                }
            }
            _ => {}
        }
    }
}
