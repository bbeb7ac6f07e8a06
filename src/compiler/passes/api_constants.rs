//! A variable that is certain to hold a function of the API becomes that function, which traces
//! treat as a constant.

use crate::compiler::analysis::Analyses;
use crate::compiler::ir::{Expr, ExprKind, Unit, Visitor};
use crate::compiler::names;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    if analyses.settings.optimisations.direct_calls {
        Constants { analyses }.function(&mut unit.main);
    }
}

struct Constants<'a> {
    analyses: &'a Analyses<'a>,
}

impl<'a> Visitor<'a> for Constants<'a> {
    fn expr(&mut self, expr: &mut Expr<'a>) {
        match (&expr.kind, self.analyses.api_name(expr)) {
            (ExprKind::Global(_) | ExprKind::Index(..), Some(name)) => {
                expr.kind = Expr::helper([names::API, name].concat()).kind;
            }
            _ => expr.walk(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    #[test]
    fn only_a_function_that_is_never_replaced_is_a_constant() {
        assert_eq!(show(run, "print(add,map) map=1"), "@api_print(@api_add,map) map=1");
    }
}
