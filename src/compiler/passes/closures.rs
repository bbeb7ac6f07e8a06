//! Moves the making of closures to the top level. LuaJIT cannot compile it, nor the return from a
//! function that has it anywhere.
//!
//! A closure that would always be the same is made once, as in Lua 5.2; that is no optimisation,
//! since a cart can compare closures. One that captures only constants is made by a factory.

use crate::compiler::analysis::Analyses;
use crate::compiler::ir::{
    Block, Expr, ExprKind, Function, Statement, StatementKind, Unit, Variable, Visitor,
};
use crate::syntax::tree::{self, FunctionId, LocalId, MAIN, Origin};

/// More could use up the function's registers.
const MAX_CAPTURES: usize = 32;
const MAX_BATCH: usize = 12;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    // A `goto` can declare a top-level local again, and closures must then follow it.
    let settles = !analyses.program.functions[MAIN].has_goto();
    let (hoisted, place) = (Vec::new(), Place::TopLevel);
    let mut pass = Closures { analyses, hoisted, settled_below: 0, place };
    for mut statement in std::mem::take(&mut unit.main.body) {
        pass.statement(&mut statement);
        if let (Some([.., last]), true) = (statement.source.map(tree::Statement::declared), settles)
        {
            pass.settled_below = last + 1;
        }
        unit.main.body.append(&mut pass.hoisted);
        unit.main.body.push(statement);
    }
}

struct Closures<'a> {
    analyses: &'a Analyses<'a>,
    /// What goes before the current top-level statement.
    hoisted: Block<'a>,
    /// The top-level locals below this id were declared before that statement.
    settled_below: LocalId,
    place: Place,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Place {
    TopLevel,
    TopLevelLoop,
    Function,
}

impl<'a> Visitor<'a> for Closures<'a> {
    fn function(&mut self, function: &mut Function<'a>) {
        let outer = std::mem::replace(&mut self.place, Place::Function);
        self.block(&mut function.body);
        self.place = outer;
    }

    fn block(&mut self, block: &mut Block<'a>) {
        let mut statements = std::mem::take(block);
        let mut rest = statements.as_mut_slice();
        while !rest.is_empty() {
            let count = self.batch_size(rest);
            let taken = rest.split_off_mut(..count).expect("a batch lies within its block");
            if let [only] = taken {
                self.statement(only);
                block.push(Statement { source: only.source, ..only.take() });
            } else {
                block.push(self.batch(taken));
            }
        }
    }

    fn statement(&mut self, statement: &mut Statement<'a>) {
        use StatementKind::{GenericFor, NumericFor, Repeat, While};
        let outer = self.place;
        let is_loop = matches!(
            statement.kind,
            While { .. } | Repeat { .. } | NumericFor { .. } | GenericFor { .. }
        );
        if is_loop && outer == Place::TopLevel {
            self.place = Place::TopLevelLoop;
        }
        statement.walk(self);
        self.place = outer;
        if let StatementKind::LocalFunction { variable: Variable::Local(name), function } =
            &mut statement.kind
            && !self.analyses.storage.is_spilled(*name)
            && let Some(closure) = self.hoist(function, Some(*name))
        {
            statement.kind = Statement::local([Variable::Local(*name)], [closure]).kind;
        }
    }

    fn expr(&mut self, expr: &mut Expr<'a>) {
        expr.walk(self);
        if let ExprKind::Function(function) = &mut expr.kind
            && let Some(closure) = self.hoist(function, None)
        {
            expr.kind = closure.kind;
        }
    }
}

fn slot<'a>(id: FunctionId) -> Expr<'a> {
    Expr::from(Variable::Closures).index(Expr::count(id))
}

impl<'a> Closures<'a> {
    /// Gives what takes the function's place. `name` is the variable of a `local function`.
    fn hoist(&mut self, function: &mut Function<'a>, name: Option<LocalId>) -> Option<Expr<'a>> {
        let id = function.id.filter(|_| self.place != Place::TopLevel)?;
        let mut captures = self.captures(id);
        if captures.is_empty() {
            self.hoisted.push(Statement::assign(slot(id), std::mem::take(function).into()));
            return Some(slot(id));
        }
        self.can_copy(&captures).then_some(())?;
        let function = std::mem::take(function);
        let body = match captures.extract_if(.., |&mut local| Some(local) == name).next() {
            Some(name) => {
                let variable = Variable::Local(name);
                let declaration = StatementKind::LocalFunction { variable, function };
                vec![declaration.into(), Statement::returning([variable.into()])]
            }
            None => vec![Statement::returning([function.into()])],
        };
        Some(self.factory_call(id, &captures, body).first())
    }

    /// The variables that the function would lose at the top level.
    fn captures(&self, id: FunctionId) -> Vec<LocalId> {
        let program = self.analyses.program;
        let is_lost = |&local: &LocalId| {
            program.locals[local].origin != Origin::Outer
                && !(program.is_top_level(local) && local < self.settled_below)
        };
        program.functions[id].upvalues.iter().copied().filter(is_lost).collect()
    }

    fn can_copy(&self, captures: &[LocalId]) -> bool {
        let analyses = self.analyses;
        analyses.settings.optimisations.closures
            && captures.len() <= MAX_CAPTURES
            && (captures.iter())
                .all(|&local| analyses.is_constant(local) && !analyses.storage.is_spilled(local))
    }

    /// A trace pauses at `untraced`, and goes on after it.
    fn factory_call(&mut self, id: FunctionId, captures: &[LocalId], body: Block<'a>) -> Expr<'a> {
        let params: Vec<Variable> = captures.iter().copied().map(Variable::Local).collect();
        let args = [slot(id)].into_iter().chain(params.iter().copied().map(Expr::from));
        let call = Expr::help("untraced", args.collect::<Vec<_>>());
        self.hoisted.push(Statement::assign(slot(id), Function::new(params, body).into()));
        call
    }

    fn captures_of(&self, statements: &[Statement]) -> Vec<LocalId> {
        let ids = statements.iter().filter_map(stored_function);
        let mut captures: Vec<LocalId> = ids.flat_map(|id| self.captures(id)).collect();
        captures.sort_unstable();
        captures.dedup();
        captures
    }

    /// How many statements such as `o.move=function...` can share a factory, or 1.
    fn batch_size(&self, statements: &[Statement]) -> usize {
        let needs_factory = |statement: &&Statement| {
            let captures = stored_function(statement).map_or_default(|id| self.captures(id));
            !captures.is_empty() && self.can_copy(&captures)
        };
        let count = statements.iter().take(MAX_BATCH).take_while(needs_factory).count();
        // Inside a function, there is room for the upvalues of all of them at once.
        let fits =
            self.place == Place::Function && self.can_copy(&self.captures_of(&statements[..count]));
        if fits { count.max(1) } else { 1 }
    }

    /// Makes the closures of these statements in one call, since each call interrupts a trace.
    fn batch(&mut self, statements: &mut [Statement<'a>]) -> Statement<'a> {
        let captures = self.captures_of(statements);
        let ids: Vec<FunctionId> = statements.iter().filter_map(stored_function).collect();
        let variables: Vec<_> = ids.iter().map(|&id| Variable::Temporary("closure", id)).collect();
        let (mut closures, mut stores) = (Vec::new(), Vec::new());
        for (statement, &variable) in statements.iter_mut().zip(&variables) {
            if let StatementKind::Assign { values, .. } = &mut statement.kind {
                values[0].walk(self);
                closures.push(std::mem::replace(&mut values[0], variable.into()));
            }
            self.statement(statement);
            stores.push(Statement { source: statement.source, ..statement.take() });
        }
        let call = self.factory_call(ids[0], &captures, vec![Statement::returning(closures)]);
        stores.insert(0, Statement::local(variables, [call]));
        StatementKind::Do(stores).into()
    }
}

fn stored_function(statement: &Statement) -> Option<FunctionId> {
    let StatementKind::Assign { values, .. } = &statement.kind else { return None };
    let [Expr { kind: ExprKind::Function(function), .. }] = values.as_slice() else { return None };
    function.id
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    #[test]
    fn a_closure_that_captures_nothing_new_is_made_once() {
        assert_eq!(
            show(run, "local a function f() return function() a=1 end end"),
            "local a $closures[2]=function() a=1 end f=function() return $closures[2] end"
        );
    }

    #[test]
    fn closures_over_constants_share_a_factory() {
        assert_eq!(
            show(run, "function f(o) o.a=function() g(o) end o.b=function() h(o) end end"),
            "$closures[2]=function(o) return function() g(o) end,function() h(o) end end \
             f=function(o) do local $closure2,$closure3=@untraced($closures[2],o) \
             o.a=$closure2 o.b=$closure3 end end"
        );
    }

    #[test]
    fn a_closure_over_a_changing_variable_stays() {
        let code = "f=function(n) return function() n=1 end end";
        assert_eq!(show(run, code), code);
    }
}
