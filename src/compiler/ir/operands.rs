//! Gives the operands of an assignment names, so that a pass can look at them beside the store.

use super::{Block, Expr, ExprKind, Statement, Variable};
use crate::compiler::analysis::Analyses;
use crate::syntax::tree::{FunctionId, LocalId};

/// Leaves one value for each target, and nothing but variables and literals as tables, keys and
/// values. Gives the declarations that must come first, in a scope of their own.
pub fn name_operands<'a>(
    analyses: &Analyses,
    function: FunctionId,
    targets: &mut [Expr<'a>],
    values: &mut Vec<Expr<'a>>,
) -> Block<'a> {
    let assigned: Vec<LocalId> = targets.iter().filter_map(Expr::local).collect();
    // Lua reads a table or a key in one of the function's own locals only when it stores.
    let is_named = |operand: &Expr, is_read_last: bool| match operand.kind {
        ExprKind::Variable(Variable::Local(local)) => {
            let is_own = analyses.program.locals[local].function == function;
            analyses.is_constant(local) || (is_read_last && is_own && !assigned.contains(&local))
        }
        ExprKind::Variable(_) | ExprKind::Helper(_) => true,
        _ => operand.is_literal(),
    };
    let (mut declarations, count) = (Vec::new(), targets.len());
    for (position, target) in targets.iter_mut().enumerate() {
        let ExprKind::Index(table, key) = &mut target.kind else { continue };
        for (name, operand) in [("table", table), ("key", key)] {
            if !is_named(operand, true) {
                let source = operand.source;
                let variable =
                    source.map_or(Variable::Temporary(name, position), Variable::ValueOf);
                let value = std::mem::replace(&mut **operand, variable.into());
                declarations.push(Statement::local([variable], [value]));
            }
        }
    }
    if values.len() != count || !values.iter().all(|value| is_named(value, count == 1)) {
        let variables: Vec<_> = (0..count).map(|at| Variable::Temporary("value", at)).collect();
        let source = |position: usize| values.get(position)?.source;
        let named = (0..count).map(|at| Expr::from(variables[at]).standing_for(source(at)));
        let named = named.collect();
        declarations.push(Statement::local(variables, std::mem::replace(values, named)));
    }
    declarations
}
