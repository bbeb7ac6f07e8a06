//! Which calls might end in `stat(1)` or `stat(2)`. What comes after one is not paid for before it.

use super::flow::{Flow, Kinds};
use crate::syntax::tree::{Expr, Program, Statement};

pub struct MeterReaders<'a> {
    flow: &'a Flow,
    callees: Kinds,
}

impl<'a> MeterReaders<'a> {
    pub fn find(program: &Program, flow: &'a Flow) -> Self {
        let mut readers = Self { flow, callees: Kinds::api("stat") };
        let mut has_grown = flow.reads_meter();
        while std::mem::take(&mut has_grown) {
            for (id, function) in program.functions.iter().enumerate() {
                if !Kinds::function(id).is(readers.callees)
                    && function.body.any_expr(|expr| readers.is_reader(expr))
                {
                    (readers.callees, has_grown) = (readers.callees | Kinds::function(id), true);
                }
            }
        }
        readers
    }

    fn is_reader(&self, expr: &Expr) -> bool {
        self.flow.callees(expr).may_be(self.callees)
    }

    /// Its blocks included.
    pub fn are_in(&self, statement: &Statement) -> bool {
        self.flow.reads_meter() && statement.any(|part| part.any_expr(|expr| self.is_reader(expr)))
    }
}
