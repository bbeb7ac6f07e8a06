//! Lets the native object core stand in for functions and loops, and reports stores to it.

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::hooks::{Substitute, WatchedStores};
use crate::compiler::ir::{
    Block, Expr, ExprKind, Function, Statement, StatementKind, Unit, Variable, Visitor,
    name_operands,
};
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{self, Comparison, FunctionId, LocalId, MAIN};

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    if analyses.settings.is_native {
        Hooks { analyses, function: MAIN }.function(&mut unit.main);
    }
}

struct Hooks<'a> {
    analyses: &'a Analyses<'a>,
    function: FunctionId,
}

/// What the core has to hear of a store.
enum Report {
    /// A top-level local has a new value.
    Mirror(LocalId),
    /// Some table has a new value under this name.
    Field(Symbol),
    /// The same, with the table.
    Part,
    /// Before a store that may put another type in place of a number. Seeing the table and the
    /// value spares the index from such stores as `flip.x = true`.
    Measure,
    Computed,
}

impl<'a> Visitor<'a> for Hooks<'a> {
    fn function(&mut self, function: &mut Function<'a>) {
        let (Some(id), hooks) = (function.id, self.analyses.hooks) else { return };
        Hooks { analyses: self.analyses, function: id }.block(&mut function.body);
        let owner = hooks.owners.get(&id).map(|&owner| {
            Statement::local([Variable::Temporary("owner", 0)], [Variable::Local(owner).into()])
        });
        let attempt = hooks.functions.get(&id).map(attempt);
        let prologue: Block = owner.into_iter().chain(attempt.into_iter().flatten()).collect();
        if !prologue.is_empty() {
            function.body.insert(0, StatementKind::Do(prologue).into());
        }
    }

    fn statement(&mut self, statement: &mut Statement<'a>) {
        statement.walk(self);
        match &statement.kind {
            StatementKind::NumericFor { variable: Variable::Local(counter), .. } => {
                for substitute in self.analyses.hooks.loops.get(counter).into_iter().flatten().rev()
                {
                    statement.kind =
                        Statement::when(call(substitute).equals_nil(), [statement.take()]).kind;
                }
            }
            StatementKind::Assign { .. } => self.report_stores(statement),
            _ => {}
        }
        let declared = statement.source.map_or_default(tree::Statement::declared);
        statement.follow_with(declared.iter().filter_map(|&local| self.mirror(local)));
    }
}

fn call<'a>(Substitute { number, args }: &Substitute) -> Expr<'a> {
    let args: Vec<Expr> = args.iter().map(|&arg| Variable::Local(arg).into()).collect();
    Expr::help(format!("native{number}"), args)
}

fn attempt<'a>(substitute: &Substitute) -> [Statement<'a>; 2] {
    let [done, result] = ["done", "result"].map(|name| Variable::Temporary(name, 0));
    let has_no_result = Expr::from(done).compare(Comparison::Equal, ExprKind::Boolean(false));
    let branches = vec![
        (done.into(), vec![Statement::returning([result.into()])]),
        (has_no_result, vec![Statement::returning([])]),
    ];
    let choice = StatementKind::If { branches, otherwise: Vec::new() };
    [Statement::local([done, result], [call(substitute)]), choice.into()]
}

impl<'a> Hooks<'a> {
    fn mirror(&self, local: LocalId) -> Option<Statement<'a>> {
        let name = Expr::text(self.analyses.hooks.mirrors.get(&local)?);
        Some(Statement::help("mirror", [name, Variable::Local(local).into()]))
    }

    fn report_for(&self, target: &Expr, value: Option<&Expr>) -> Option<Report> {
        let (hooks, source) = (self.analyses.hooks, target.source?);
        if let Some(local) = target.local() {
            return hooks.mirrors.contains_key(&local).then_some(Report::Mirror(local));
        }
        let watched = hooks.watched.as_ref().filter(|_| !hooks.unseen.contains(&source.id))?;
        let (name, is_field) = match &source.kind {
            tree::ExprKind::Global { name, .. } => (*name, false),
            tree::ExprKind::Index { key, .. } if let Some(name) = key.text() => (name, true),
            tree::ExprKind::Index { .. } => return Some(Report::Computed),
            _ => return None,
        };
        let is_number = value.is_some_and(|value| self.analyses.kinds(value).is(Kinds::NUMBER));
        Some(match watched.get(&name)? {
            WatchedStores::OtherThanNumbers if is_number => return None,
            WatchedStores::OtherThanNumbers if is_field => Report::Measure,
            WatchedStores::ByTable if is_field && !self.analyses.flow.has_metatables() => {
                Report::Part
            }
            _ => Report::Field(name),
        })
    }

    /// Reports come after the store, since working out a value may use the index.
    fn report_stores(&self, statement: &mut Statement<'a>) {
        let StatementKind::Assign { targets, values } = &mut statement.kind else { return };
        let report = |(at, target)| Some((at, self.report_for(target, values.get(at))?));
        let reports: Vec<(usize, Report)> = targets.iter().enumerate().filter_map(report).collect();
        let needs_operands =
            |(_, report): &(usize, Report)| !matches!(report, Report::Mirror(_) | Report::Field(_));
        let (mut before, mut after) = (Vec::new(), Vec::new());
        if reports.iter().any(needs_operands) {
            before = name_operands(self.analyses, self.function, targets, values);
        }
        for (at, report) in reports {
            match (report, &targets[at].kind) {
                (Report::Mirror(local), _) => after.extend(self.mirror(local)),
                (Report::Field(name), _) => {
                    let name = Expr::text(self.analyses.program.symbols.text(name));
                    after.push(Statement::help("stored_field", [name]));
                }
                (Report::Part, ExprKind::Index(table, _)) => {
                    after.push(Statement::help("stored_part", [Expr::clone(table)]));
                }
                (Report::Measure, ExprKind::Index(table, key)) => {
                    let args = [table, key, &values[at]].map(Expr::clone);
                    before.push(Statement::help("storing_measure", args));
                }
                (Report::Computed, ExprKind::Index(table, key)) => {
                    let name = self.analyses.kinds(key).may_be(Kinds::TEXT).then_some(key);
                    let args: Vec<Expr> =
                        [table].into_iter().chain(name).map(|a| Expr::clone(a)).collect();
                    after.push(Statement::help("stored", args));
                }
                _ => unreachable!("only a field gets a report with its table"),
            }
        }
        statement.follow_with(after);
        if !before.is_empty() {
            before.push(statement.take());
            statement.kind = StatementKind::Do(before);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::Settings;
    use crate::compiler::passes::show_with;

    const SEARCH: &str = "function hit(a,kind) for o in all(objects) do
        if o.type==kind and o.x+o.hitbox.x+o.hitbox.w>a.x and o.y+o.hitbox.y+o.hitbox.h>a.y
         and o.x+o.hitbox.x<a.x+8 and o.y+o.hitbox.y<a.y+8 then return o end end end";

    fn show(code: &str) -> String {
        let settings = Settings { is_native: true, ..Settings::default() };
        show_with(run, &format!("{SEARCH} {code}"), settings)
    }

    #[test]
    fn a_substitute_is_tried_first() {
        let start = "hit=function(a,kind) do local $done,$result=@native0(a,kind) \
            if $done then return $result elseif $done==false then return end end for o in";
        assert_eq!(show("")[..start.len()], *start);
    }

    #[test]
    fn stores_that_can_spoil_the_index_are_reported() {
        assert!(
            show("p.x=1 p.spr=s p.type=s")
                .ends_with("p.x=1 p.spr=s p.type=s @stored_field(\"type\")")
        );
        assert!(
            show("local q q.x=s")
                .ends_with("do local $value=s @storing_measure(q,\"x\",$value) q.x=$value end")
        );
        assert!(show("local q,i q[i]=1").ends_with("q[i]=1 @stored(q)"));
    }
}
