//! `all`, `pairs` and `foreach` become plain loops, so that traces need no closure.
//!
//! Each does and costs just what the prelude's function would.

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::costs::FOREACH_STEP;
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::ir::{
    Block, Counter, Expr, ExprKind, Function, Label, Statement, StatementKind, Unit, Variable,
    Visitor,
};
use crate::syntax::tree::{Comparison, FunctionId, MAIN};

const TABLE: Variable = Variable::Temporary("t", 0);
const POSITION: Variable = Variable::Temporary("i", 0);
const KEYS: Variable = Variable::Temporary("keys", 0);
const KEY: Variable = Variable::Temporary("k", 0);
const VALUE: Variable = Variable::Temporary("v", 0);
const CALLBACK: Variable = Variable::Temporary("f", 0);

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    Loops { analyses, function: MAIN }.function(&mut unit.main);
}

struct Loops<'a> {
    analyses: &'a Analyses<'a>,
    function: FunctionId,
}

impl<'a> Visitor<'a> for Loops<'a> {
    fn current_function(&mut self) -> Option<&mut FunctionId> {
        Some(&mut self.function)
    }

    fn statement(&mut self, statement: &mut Statement<'a>) {
        statement.walk(self);
        let block = match &mut statement.kind {
            StatementKind::GenericFor { variables, values, body } => {
                let [Expr { kind: ExprKind::Call(callee, args), .. }] = values.as_mut_slice()
                else {
                    return;
                };
                match (self.certain_callee(callee), args.as_mut_slice()) {
                    (Some("all"), [list]) => {
                        body.insert(0, Statement::local(variables.clone(), [VALUE.into()]));
                        list_loop(list.take(), StatementKind::Do(std::mem::take(body)).into())
                    }
                    (Some("pairs"), [table]) if !self.analyses.flow.has_pairs_metamethod() => {
                        pairs_loop(table.take(), variables, std::mem::take(body))
                    }
                    _ => return self.leave_to_prelude(&mut values[0]),
                }
            }
            StatementKind::Call(Expr { kind: ExprKind::Call(callee, args), .. })
                if self.certain_callee(callee) == Some("foreach") && args.len() == 2 =>
            {
                self.foreach_loop(args[0].take(), args[1].take())
            }
            _ => return,
        };
        statement.kind = StatementKind::Do(block);
    }
}

impl<'a> Loops<'a> {
    fn certain_callee(&self, callee: &Expr) -> Option<&'static str> {
        self.analyses.api_name(callee).filter(|_| self.analyses.settings.optimisations.loops)
    }

    /// The prelude looks at the function when the loop starts, and runs the same loop for ours.
    fn leave_to_prelude(&self, call: &mut Expr<'a>) {
        if let ExprKind::Call(callee, args) = &mut call.kind
            && self.analyses.kinds(callee).may_be(Kinds::api("all") | Kinds::api("pairs"))
        {
            args.insert(0, std::mem::replace(callee, Expr::helper("iterate")));
        }
    }

    fn foreach_loop(&self, list: Expr<'a>, mut callback: Expr<'a>) -> Block<'a> {
        let (counter, amount) = (Counter::Fuel, FOREACH_STEP);
        let step = StatementKind::Charge { counter, amount, is_checked: true }.into();
        let is_inlined = self.can_be_inlined(&mut callback);
        let (start, list, call) = match callback.kind {
            ExprKind::Function(function) if is_inlined => (None, list, inlined(*function)),
            _ => {
                let start = Statement::local([TABLE, CALLBACK], [list, callback]);
                let call = StatementKind::Call(Expr::from(CALLBACK).call([VALUE.into()]));
                (Some(start), TABLE.into(), vec![call.into()])
            }
        };
        let body = StatementKind::Do([step].into_iter().chain(call).collect());
        start.into_iter().chain(list_loop(list, body.into())).collect()
    }

    fn can_be_inlined(&self, callback: &mut Expr<'a>) -> bool {
        let ExprKind::Function(function) = &mut callback.kind else { return false };
        let Some(id) = function.id else { return false };
        let (program, source) = (self.analyses.program, &self.analyses.program.functions[id]);
        // As a local, such a variable would be read later than as an upvalue.
        let is_volatile = |&local: &usize| {
            program.locals[local].function == self.function
                && self.analyses.writers[local].iter().any(|&writer| writer != id)
        };
        let mut returns = Returns { label: None, has_values: false };
        returns.block(&mut function.body);
        !(function.is_vararg || function.params.is_empty() || returns.has_values)
            && !source.has_goto()
            && !source.upvalues.iter().any(is_volatile)
    }
}

fn inlined(mut function: Function) -> Block {
    let id = function.id.expect("only the cart's functions are inlined");
    Returns { label: Some(Label::EndOf(id)), has_values: false }.block(&mut function.body);
    function.body.insert(0, Statement::local(function.params, [VALUE.into()]));
    let body = StatementKind::Inlined(id, function.body);
    vec![body.into(), StatementKind::Label(Label::EndOf(id)).into()]
}

/// Finds a function's own `return`s. With a label, it turns them into jumps to that.
struct Returns<'a> {
    label: Option<Label<'a>>,
    has_values: bool,
}

impl<'a> Visitor<'a> for Returns<'a> {
    fn function(&mut self, _: &mut Function<'a>) {}

    fn statement(&mut self, statement: &mut Statement<'a>) {
        match (&statement.kind, self.label) {
            (StatementKind::Return(_), Some(label)) => statement.kind = StatementKind::Goto(label),
            (StatementKind::Return(values), None) => self.has_values |= !values.is_empty(),
            _ => statement.walk(self),
        }
    }
}

/// The rule of `all`: move on only if the slot still holds the last item, and skip holes.
fn list_loop<'a>(list: Expr<'a>, body: Statement<'a>) -> Block<'a> {
    let item = || Expr::from(TABLE).index(POSITION);
    let skip = StatementKind::Assign {
        targets: vec![POSITION.into(), VALUE.into()],
        values: vec![Expr::help("skip_holes", [TABLE.into(), POSITION.into()])],
    };
    // The first item is fetched ahead of the loop, whose trace then sees one type of item.
    let fetch = [
        Statement::assign(VALUE, item()),
        Statement::when(Expr::from(VALUE).equals_nil(), [skip.into()]),
    ];
    let advance = Statement::when(
        item().compare(Comparison::Equal, VALUE),
        [Statement::assign(POSITION, Expr::from(POSITION).native("+", 1.0))],
    );
    let start = Statement::local([TABLE, POSITION, VALUE], [list.through("walkable"), 1.0.into()]);
    let rounds = StatementKind::While {
        condition: Expr::from(VALUE).compare(Comparison::NotEqual, ExprKind::Nil),
        body: [body, advance].into_iter().chain(fetch.clone()).collect(),
    };
    [start].into_iter().chain(fetch).chain([rounds.into()]).collect()
}

fn pairs_loop<'a>(table: Expr<'a>, variables: &[Variable<'a>], body: Block<'a>) -> Block<'a> {
    let step = StatementKind::Assign {
        targets: [KEYS, POSITION, KEY, VALUE].map(Expr::from).into(),
        values: vec![Expr::help("step_pairs", [TABLE, KEYS, POSITION].map(Expr::from))],
    };
    let head = [
        Statement::local([KEY, VALUE], []),
        step.into(),
        Statement::when(Expr::from(KEY).equals_nil(), [StatementKind::Break.into()]),
        Statement::local(variables, [KEY.into(), VALUE.into()]),
    ];
    let body = head.into_iter().chain(body).collect();
    vec![
        Statement::local([TABLE, POSITION, KEYS], [table.through("pairable"), 1.0.into()]),
        StatementKind::While { condition: ExprKind::Boolean(true).into(), body }.into(),
    ]
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    const FETCH: &str = "$v=$t[$i] if $v==nil then $i,$v=@skip_holes($t,$i) end";

    fn list_loop(body: &str) -> String {
        format!(
            "do local $t,$i,$v=@walkable(t),1 {FETCH} while $v~=nil do do {body} end \
             if $t[$i]==$v then $i=$i+1 end {FETCH} end end"
        )
    }

    #[test]
    fn all_and_foreach_become_one_kind_of_loop() {
        assert_eq!(show(run, "for v in all(t) do f(v) end"), list_loop("local v=$v f(v)"));
        assert_eq!(
            show(run, "foreach(t,function(v) if v then return end f(v) end)"),
            list_loop(
                "$fuel=$fuel-16 if $fuel<0 then @refuel() end \
                 do local v=$v if v then goto $end1 end f(v) end ::$end1::"
            )
        );
    }

    #[test]
    fn a_function_that_may_not_be_ours_gets_all_its_arguments() {
        assert_eq!(
            show(run, "all=f for v in all(g()) do end"),
            "all=f for v in @iterate(all,g()) do end"
        );
    }
}
