//! Shows the prelude the locals that it cannot reach by itself: to weigh them for `stat(0)`, and
//! for scripts to read and change. They stay ordinary locals, so the cart cannot tell.

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::ir::{Block, Expr, ExprKind, Function, Statement, Unit, Variable, Visitor};
use crate::syntax::tree::{self, LocalId, MAIN};

/// More could use up a function's registers or upvalues.
const MAX_SHOWN: usize = 32;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    let program = analyses.program;
    if program.game_loop().is_none() {
        return;
    }
    // The top-level locals live as long as the cart, unless a `goto` declares them again.
    let are_roots = !program.functions[MAIN].has_goto();
    for statement in &mut unit.main.body {
        let declared = statement.source.map_or_default(tree::Statement::declared);
        let roots = declared.chunks(MAX_SHOWN).filter(|_| are_roots);
        let roots = roots.map(|locals| Statement::help("keep", [getter(locals)]));
        let exposed = declared.iter().filter(|_| analyses.settings.is_open).map(|&local| {
            let name = Expr::text(program.local_name(local));
            Statement::help("expose", [name, getter(&[local]), setter(local)])
        });
        statement.follow_with(roots.chain(exposed));
    }
    Weighing { analyses, declared: Vec::new() }.function(&mut unit.main);
}

fn values<'a>(locals: &[LocalId]) -> Vec<Expr<'a>> {
    locals.iter().map(|&local| Variable::Local(local).into()).collect()
}

fn getter<'a>(locals: &[LocalId]) -> Expr<'a> {
    Function::new([], [Statement::returning(values(locals))]).into()
}

fn setter<'a>(local: LocalId) -> Expr<'a> {
    let value = Variable::Temporary("value", 0);
    Function::new([value], [Statement::assign(Variable::Local(local), value.into())]).into()
}

/// `stat(0)` is shown the function's own locals. It cannot look at the stack, where dead values
/// linger or not as the JIT pleases.
struct Weighing<'a> {
    analyses: &'a Analyses<'a>,
    /// The variables of the function's `local` statements that are in scope.
    declared: Vec<LocalId>,
}

impl<'a> Visitor<'a> for Weighing<'a> {
    fn function(&mut self, function: &mut Function<'a>) {
        Weighing { analyses: self.analyses, declared: Vec::new() }.block(&mut function.body);
    }

    fn block(&mut self, block: &mut Block<'a>) {
        let outer = self.declared.len();
        for statement in block {
            self.statement(statement);
            self.declared.extend(statement.source.map_or_default(tree::Statement::declared));
        }
        self.declared.truncate(outer);
    }

    fn expr(&mut self, expr: &mut Expr<'a>) {
        expr.walk(self);
        if let ExprKind::Call(callee, args) = &mut expr.kind
            && let [index @ Expr { kind: ExprKind::Number(0.0), .. }] = args.as_mut_slice()
            && let Some(callee) = callee.source
            && self.analyses.own_flow.kinds(callee).may_be(Kinds::api("stat"))
            && !self.declared.is_empty()
        {
            let shown = &self.declared[self.declared.len().saturating_sub(MAX_SHOWN)..];
            index.kind = Expr::help("holding", values(shown)).first().kind;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::Settings;
    use crate::compiler::passes::{show, show_with};

    #[test]
    fn memory_is_weighed_with_the_locals_in_scope() {
        assert_eq!(
            show(run, "local a function f() do local b end local c=stat(0) return stat(0) end"),
            "local a @keep(function() return a end) \
             f=function() do local b end local c=stat(0) return stat((@holding(c))) end"
        );
    }

    #[test]
    fn scripts_get_accessors() {
        assert_eq!(
            show_with(
                run,
                "::a:: local x goto a",
                Settings { is_open: true, ..Settings::default() }
            ),
            "::a:: local x @expose(\"x\",function() return x end,function($value) x=$value end) goto a"
        );
    }
}
