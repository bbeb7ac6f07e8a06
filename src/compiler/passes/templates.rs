//! Keeps constants out of LuaJIT's templates where that would show.
//!
//! LuaJIT copies a constructor's constant fields from a template, before any other field is stored,
//! and rounds the template's size up to a power of two.

use foldhash::HashSet;

use crate::compiler::analysis::Analyses;
use crate::compiler::ir::{Expr, ExprKind, Field, Unit, Visitor};
use crate::syntax::tree::BinaryOp;

/// LuaJIT cannot make a longer list of an exact size in any case.
const LONGEST_EXACT: usize = 2045;

pub fn run<'a>(_: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    Templates.function(&mut unit.main);
}

struct Templates;

impl<'a> Visitor<'a> for Templates {
    fn expr(&mut self, expr: &mut Expr<'a>) {
        expr.walk(self);
        let ExprKind::Table(fields) = &mut expr.kind else { return };
        let is_list = fields.iter().all(|field| field.key.is_none());
        let shows_size =
            is_list && !fields.len().is_power_of_two() && fields.len() <= LONGEST_EXACT;
        if shows_size || (!is_list && may_repeat_key(fields)) {
            for Field { value, .. } in fields.iter_mut().filter(|field| is_constant(&field.value)) {
                *value = Expr::helper("none").binary(BinaryOp::Or, value.take());
            }
        }
    }
}

/// Whether LuaJIT might fold it.
fn is_constant(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Unary(_, operand) | ExprKind::NativeUnary(_, operand) => is_constant(operand),
        ExprKind::Binary(_, left, right) | ExprKind::NativeBinary(_, left, right) => {
            is_constant(left) && is_constant(right)
        }
        _ => expr.is_literal(),
    }
}

fn may_repeat_key(fields: &[Field]) -> bool {
    let (mut names, mut numbers, mut items) = (HashSet::default(), HashSet::default(), 0f64);
    !fields.iter().all(|field| match field.key.as_ref().map(|key| &key.kind) {
        Some(ExprKind::Text(name)) => names.insert(name),
        Some(ExprKind::Number(number)) => numbers.insert(number.to_bits()),
        Some(_) => false,
        None => {
            items += 1.0;
            numbers.insert(items.to_bits())
        }
    })
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    #[test]
    fn constants_are_hidden_where_size_or_order_matters() {
        assert_eq!(show(run, "t={1,x,3}"), "t={@none or 1,x,@none or 3}");
        assert_eq!(show(run, "t={a=x,a=1}"), "t={a=x,a=@none or 1}");
        assert_eq!(show(run, "t={1,2,3,4} t={1,2,3,a=4}"), "t={1,2,3,4} t={1,2,3,a=4}");
    }
}
