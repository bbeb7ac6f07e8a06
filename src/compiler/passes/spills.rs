//! Moves crowded variables into the tables that `analysis::storage` has planned.

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::storage::Spill;
use crate::compiler::ir::{
    Block, Expr, ExprKind, Statement, StatementKind, Unit, Variable, Visitor,
};
use crate::compiler::names::SPILLS;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    let spills = &analyses.storage.spills;
    if spills.iter().any(Option::is_some) {
        Spills { spills }.function(&mut unit.main);
    }
}

struct Spills<'a> {
    spills: &'a [Option<Spill>],
}

impl<'a> Spills<'a> {
    fn spill(&self, variable: Variable) -> Option<&'a Spill> {
        self.spills[variable.local()?].as_ref()
    }

    /// Makes the table, if this is its first variable.
    fn table_for(&self, variable: Variable) -> Option<Statement<'a>> {
        let spill = self.spill(variable).filter(|spill| variable.local() == Some(spill.table))?;
        let empty = ExprKind::Table(Vec::new()).into();
        Some(Statement::local([Variable::Temporary(SPILLS, spill.table)], [empty]))
    }

    fn declaration(&self, variables: &[Variable<'a>], values: Vec<Expr<'a>>) -> Block<'a> {
        let mut block: Block = variables.iter().filter_map(|&one| self.table_for(one)).collect();
        if let Some(targets) = variables.iter().map(|&one| self.spill(one).map(place)).collect() {
            let values = if values.is_empty() { vec![ExprKind::Nil.into()] } else { values };
            block.push(StatementKind::Assign { targets, values }.into());
            return block;
        }
        let (mut holders, mut stores) = (variables.to_vec(), Vec::new());
        for (position, holder) in holders.iter_mut().enumerate() {
            if let Some(spill) = self.spill(*holder) {
                *holder = Variable::Temporary("value", position);
                stores.push(Statement::assign(place(spill), (*holder).into()));
            }
        }
        block.push(Statement::local(holders, values));
        block.extend(stores);
        block
    }
}

fn place(spill: &Spill) -> Expr<'_> {
    Expr::from(Variable::Temporary(SPILLS, spill.table)).index(Expr::text(&spill.key))
}

impl<'a> Visitor<'a> for Spills<'a> {
    fn statement(&mut self, statement: &mut Statement<'a>) {
        statement.walk(self);
        let block = match &mut statement.kind {
            StatementKind::Local { variables, values }
                if variables.iter().any(|&variable| self.spill(variable).is_some()) =>
            {
                self.declaration(variables, std::mem::take(values))
            }
            StatementKind::LocalFunction { variable, function }
                if self.spill(*variable).is_some() =>
            {
                self.declaration(&[*variable], vec![std::mem::take(function).into()])
            }
            _ => return,
        };
        statement.kind = StatementKind::Sequence(block);
    }

    fn expr(&mut self, expr: &mut Expr<'a>) {
        match expr.kind {
            ExprKind::Variable(variable) if let Some(spill) = self.spill(variable) => {
                expr.kind = place(spill).kind;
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
    fn each_label_starts_a_new_table() {
        let crowd = format!("do local {} end", ["a"; 150].join(","));
        assert!(show(run, &format!("{crowd} local x=1 ::l:: local y,z=x f(z)")).ends_with(
            "local $spills209={} $spills209[\"x$n209\"]=1 ::l:: local $spills210={} \
             $spills210[\"y$n210\"],$spills210[\"z$n211\"]=$spills209[\"x$n209\"] \
             f($spills210[\"z$n211\"])"
        ));
    }
}
