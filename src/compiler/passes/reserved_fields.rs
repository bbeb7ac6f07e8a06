//! If a statement makes a table and the next ones fill it, its constructor reserves those fields.
//! Growing a table one field at a time costs several times as much.

use crate::compiler::analysis::Analyses;
use crate::compiler::ir::{Block, Expr, ExprKind, Field, Statement, StatementKind, Unit, Visitor};

/// How many statements after a constructor are searched for more of its fields.
const LOOKAHEAD: usize = 48;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    if analyses.settings.optimisations.reserved_fields {
        Reserving.function(&mut unit.main);
    }
}

struct Reserving;

impl<'a> Visitor<'a> for Reserving {
    fn block(&mut self, block: &mut Block<'a>) {
        let mut rest = block.as_mut_slice();
        while let Some(statement) = rest.split_off_first_mut() {
            self.statement(statement);
            reserve(statement, rest);
        }
    }
}

fn name<'a>(key: &Expr<'a>) -> Option<&'a [u8]> {
    if let ExprKind::Text(name) = key.kind { Some(name) } else { None }
}

fn is_same_variable(one: &Expr, other: &Expr) -> bool {
    match (&one.kind, &other.kind) {
        (ExprKind::Global(one), ExprKind::Global(other)) => one == other,
        _ => one.local().is_some() && one.local() == other.local(),
    }
}

fn reserve<'a>(statement: &mut Statement<'a>, later: &[Statement<'a>]) -> Option<()> {
    let (variable, fields) = match &mut statement.kind {
        StatementKind::Local { variables, values } => (&variables[0].into(), values.first_mut()?),
        StatementKind::Assign { targets, values } => (&targets[0], &mut values[0]),
        _ => return None,
    };
    let ExprKind::Table(fields) = &mut fields.kind else { return None };
    // Items and computed keys are left alone, since a table's layout decides its length.
    let names = fields.iter().map(|field| name(field.key.as_ref()?));
    let mut names: Vec<&[u8]> = names.collect::<Option<_>>()?;
    let own = names.len();
    for statement in later.iter().take(LOOKAHEAD) {
        let StatementKind::Assign { targets, .. } = &statement.kind else { continue };
        for target in targets {
            if let ExprKind::Index(table, key) = &target.kind
                && is_same_variable(table, variable)
            {
                names.extend(name(key).filter(|name| !names.contains(name)));
            }
        }
    }
    let empty = |&name| Field { key: Some(Expr::text(name)), value: ExprKind::Nil.into() };
    fields.splice(..0, names[own..].iter().map(empty));
    Some(())
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    #[test]
    fn a_constructor_makes_room_for_the_fields_that_follow() {
        assert_eq!(
            show(run, "local o={a=1} o.a=2 o.b=3 p.c=4 t={1} t.d=5"),
            "local o={b=nil,a=1} o.a=2 o.b=3 p.c=4 t={1} t.d=5"
        );
    }
}
