//! Fixes the order of evaluation where turning an operator into a call would change or break it.
//!
//! Lua reads an operand that is one of the function's own locals last, after any call beside it.
//! And a long chain of operators would nest more calls than LuaJIT has registers for.
//!
//! Both put a value aside with `hold`, and take it back with `held` before any other code runs.

use crate::compiler::analysis::Analyses;
use crate::compiler::ir::{Expr, ExprKind, Statement, StatementKind, Unit, Visitor, name_operands};
use crate::syntax::tree::{BinaryOp, FunctionId, MAIN};

const LONGEST_CHAIN: usize = 24;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    Order { analyses, function: MAIN }.function(&mut unit.main);
}

struct Order<'a> {
    analyses: &'a Analyses<'a>,
    function: FunctionId,
}

impl<'a> Visitor<'a> for Order<'a> {
    fn current_function(&mut self) -> Option<&mut FunctionId> {
        Some(&mut self.function)
    }

    fn statement(&mut self, statement: &mut Statement<'a>) {
        let StatementKind::Assign { targets, values } = &mut statement.kind else {
            return statement.walk(self);
        };
        targets.iter_mut().for_each(|target| target.walk(self));
        self.exprs(values);
        let has_volatile_part = |target: &Expr| {
            matches!(&target.kind, ExprKind::Index(table, key)
                if [table, key].iter().any(|part| self.analyses.is_volatile(part, self.function)))
        };
        if targets.iter().any(has_volatile_part)
            && targets.iter().chain(&*values).any(|operand| self.may_call(operand))
        {
            let mut block = name_operands(self.analyses, self.function, targets, values);
            block.push(statement.take());
            statement.kind = StatementKind::Do(block);
        }
    }

    fn expr(&mut self, expr: &mut Expr<'a>) {
        let mut stages = Vec::new();
        while let Some(start) = take_start_of_chain(expr, &mut stages) {
            *expr = start;
        }
        self.read_locals_last(expr);
        for mut stage in stages.into_iter().rev() {
            self.read_locals_last(&mut stage);
            *expr = after_holding(expr.take(), stage);
        }
    }
}

impl<'a> Order<'a> {
    fn may_call(&self, expr: &Expr) -> bool {
        expr.source.is_some_and(|source| self.analyses.may_call(source))
    }

    fn read_locals_last(&mut self, expr: &mut Expr<'a>) {
        expr.walk(self);
        let (ExprKind::Binary(BinaryOp::Arithmetic(_) | BinaryOp::Compare(_), left, right)
        | ExprKind::Index(left, right)) = &mut expr.kind
        else {
            return;
        };
        if self.analyses.is_volatile(left, self.function) && self.may_call(right) {
            let value = replace_with_held(right);
            *expr = after_holding(value, expr.take());
        }
    }
}

fn replace_with_held<'a>(operand: &mut Expr<'a>) -> Expr<'a> {
    let held = Expr::help("held", []).first().standing_for(operand.source);
    std::mem::replace(operand, held)
}

/// `hold(value) and user`. If `value` has that form too, the chain of `and` stays flat.
fn after_holding<'a>(value: Expr<'a>, user: Expr<'a>) -> Expr<'a> {
    let (hold, source) = (|value: Expr<'a>| Expr::help("hold", [value.first()]), user.source);
    let first = match value.kind {
        ExprKind::Binary(BinaryOp::And, earlier, last) if earlier.source.is_none() => {
            earlier.binary(BinaryOp::And, hold(*last))
        }
        _ => hold(value),
    };
    first.binary(BinaryOp::And, user).standing_for(source)
}

/// Moves the last operators of a long chain to `stages`, and gives what comes before them.
fn take_start_of_chain<'a>(chain: &mut Expr<'a>, stages: &mut Vec<Expr<'a>>) -> Option<Expr<'a>> {
    let mut link = &mut *chain;
    for _ in 0..LONGEST_CHAIN {
        let ExprKind::Binary(BinaryOp::Arithmetic(_), left, _) = &mut link.kind else {
            return None;
        };
        link = left;
    }
    matches!(link.kind, ExprKind::Binary(..)).then_some(())?;
    let start = replace_with_held(link);
    stages.push(chain.take());
    Some(start)
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    #[test]
    fn a_local_that_a_call_may_change_is_read_after_it() {
        assert_eq!(
            show(run, "local p,q function f() p=1 end x=p+f() y=q+f() z=p+flr(q) p.a=f()"),
            "local p,q f=function() p=1 end x=@hold((f())) and (p+@held()) y=q+f() \
             z=p+@api_locals.flr(q) do local $value=f() p.a=$value end"
        );
    }

    #[test]
    fn a_long_chain_is_worked_out_in_stages() {
        let terms = "+a".repeat(24);
        assert_eq!(
            show(run, &format!("x=b+c{terms}{terms}")),
            format!("x=@hold(b+c) and @hold(@held(){terms}) and (@held(){terms})")
        );
    }
}
