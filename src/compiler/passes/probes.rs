//! Adds the code that reports to the coverage counters or the profiler.

use crate::compiler::Instrument;
use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::costs::Costs;
use crate::compiler::ir::{
    Block, Expr, ExprKind, Function, Statement, StatementKind, Unit, Variable, Visitor,
};
use crate::syntax::tree::{self, FunctionId, MAIN};

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    match analyses.settings.instrument {
        Instrument::None => {}
        Instrument::Coverage => {
            Coverage { analyses, counters: &mut unit.counters }.function(&mut unit.main);
        }
        Instrument::Profile => Profile { analyses, function: MAIN }.function(&mut unit.main),
    }
}

struct Coverage<'a, 'c> {
    analyses: &'a Analyses<'a>,
    counters: &'c mut Vec<Vec<u32>>,
}

impl<'a> Visitor<'a> for Coverage<'a, '_> {
    fn function(&mut self, function: &mut Function<'a>) {
        if function.id != self.analyses.program.game_loop() {
            self.block(&mut function.body);
        }
    }

    fn block(&mut self, block: &mut Block<'a>) {
        let mut counter = None;
        for mut statement in std::mem::take(block) {
            let source = statement.source.filter(|source| !source.is_game_loop());
            if let Some(source) = source.filter(|source| !is_label(source)) {
                let number = *counter.get_or_insert_with(|| {
                    self.counters.push(Vec::new());
                    let hits = Expr::helper("hits").index(Expr::count(self.counters.len()));
                    block.push(Statement::assign(hits.clone(), hits.native("+", 1.0)));
                    self.counters.len() - 1
                });
                self.counters[number].push(source.line);
            }
            if source.is_some_and(|source| ends_basic_block(self.analyses, source)) {
                counter = None;
            }
            self.statement(&mut statement);
            block.push(statement);
        }
    }
}

fn is_label(statement: &tree::Statement) -> bool {
    matches!(statement.kind, tree::StatementKind::Label(_))
}

fn ends_basic_block(analyses: &Analyses, statement: &tree::Statement) -> bool {
    use tree::StatementKind::{Assign, Call, Compound, Local};
    !matches!(statement.kind, Local { .. } | Assign { .. } | Compound(_) | Call(_))
        || statement.any_expr(|expr| {
            ["flip", "__flip"].iter().any(|name| analyses.program.is_call_to(expr, name))
        })
}

struct Profile<'a> {
    analyses: &'a Analyses<'a>,
    function: FunctionId,
}

/// The profiler's node for the line that made the call.
const CALLER: Variable = Variable::Temporary("caller", 0);

fn leave<'a>() -> Statement<'a> {
    Statement::help("leave", [CALLER.into()])
}

impl<'a> Visitor<'a> for Profile<'a> {
    fn function(&mut self, function: &mut Function<'a>) {
        let Some(id) = function.id.filter(|&id| Some(id) != self.analyses.program.game_loop())
        else {
            return;
        };
        let mut inner = Profile { analyses: self.analyses, function: id };
        inner.block(&mut function.body);
        // The top-level code ends in the game loop, and later passes look for its statements here.
        if id != MAIN {
            function.body =
                vec![StatementKind::Do(std::mem::take(&mut function.body)).into(), leave()];
        }
        let line = self.analyses.program.functions[id].line;
        let enter = Statement::local([CALLER], [Expr::help("enter", [])]);
        function.body.splice(..0, [enter, inner.reach(line, 0)]);
    }

    /// A charge pays for several statements, so the profiler is told to pass their costs on to them.
    fn block(&mut self, block: &mut Block<'a>) {
        let costs = Costs { program: self.analyses.program, function: self.function };
        let is_charge =
            |statement: &Statement| matches!(statement.kind, StatementKind::Charge { .. });
        let mut statements = std::mem::take(block);
        for paid_together in statements.chunk_by_mut(|_, next| !is_charge(next)) {
            let sources = paid_together.iter().filter_map(|statement| statement.source);
            let mut ahead: i32 = sources.map(|source| costs.statement(source)).sum();
            for statement in paid_together {
                self.statement(statement);
                match statement.source {
                    Some(source) if source.is_game_loop() => block.push(leave()),
                    Some(source) if !is_label(source) => {
                        if ahead != 0 {
                            let ahead = f64::from(std::mem::take(&mut ahead));
                            block.push(Statement::help("defer", [ahead.into()]));
                        }
                        block.push(self.reach(source.line, costs.statement(source)));
                    }
                    _ => {}
                }
                block.push(Statement { source: statement.source, ..statement.take() });
            }
        }
    }

    fn statement(&mut self, statement: &mut Statement<'a>) {
        statement.walk(self);
        let is_cart_return = statement.source.is_some_and(|source| !source.is_game_loop());
        let (StatementKind::Return(values), true) = (&mut statement.kind, is_cart_return) else {
            return;
        };
        // A tail call must stay one, or a cart that loops by them would overflow the stack.
        let is_tail_call = match values.as_slice() {
            [Expr { kind: ExprKind::Call(callee, _), .. }] => {
                self.analyses.api_name(callee).is_none()
            }
            [only] => matches!(only.kind, ExprKind::MethodCall(..)),
            _ => false,
        };
        if is_tail_call || values.is_empty() {
            statement.kind = StatementKind::Sequence(vec![leave(), statement.take()]);
        } else {
            values.insert(0, CALLER.into());
            *values = vec![Expr::help("leave", std::mem::take(values))];
        }
    }
}

impl<'a> Profile<'a> {
    fn reach(&self, line: u32, cycles: i32) -> Statement<'a> {
        let place = [self.function as f64, line.into(), cycles.into()].map(Expr::from);
        Statement::help("reach", [vec![CALLER.into()], place.into()].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show_with;
    use crate::compiler::{Instrument, Settings};

    fn show(instrument: Instrument, code: &str) -> String {
        show_with(run, code, Settings { instrument, ..Settings::default() })
    }

    #[test]
    fn each_basic_block_counts_its_runs() {
        assert_eq!(
            show(Instrument::Coverage, "a=1 if a then b=1 end c=1"),
            "@hits[1]=@hits[1]+1 a=1 if a then @hits[2]=@hits[2]+1 b=1 end @hits[3]=@hits[3]+1 c=1"
        );
    }

    #[test]
    fn each_statement_tells_the_profiler_its_line_and_cost() {
        assert_eq!(
            show(Instrument::Profile, "a=1\nreturn a"),
            "local $caller=@enter() @reach($caller,0,1,0) @defer(4) @reach($caller,0,1,2) a=1 \
             @reach($caller,0,2,2) do return @leave($caller,a) end @leave($caller)"
        );
    }
}
