//! Statements. Each gives the value that its function returns from there on.

use super::terms::{Node, Term};
use super::{Effect, Normaliser, Outcome, Store};
use crate::syntax::tree::{Block, Expr, ExprKind, FunctionId, LocalId, Statement, StatementKind};

/// The code that is still to run.
#[derive(Clone, Copy)]
pub enum Rest<'r> {
    /// None: the result is this term.
    End(Term),
    Statements(&'r [Statement], &'r Rest<'r>),
}

impl Normaliser<'_> {
    pub(super) fn body(&mut self, function: FunctionId) -> Outcome<Term> {
        let nothing = Rest::End(self.terms.add(Node::Nothing));
        self.run(Rest::Statements(&self.program.functions[function].body.statements, &nothing))
    }

    /// Runs statements that may neither return nor branch.
    pub(super) fn run_through(&mut self, statements: &[Statement]) -> Outcome<()> {
        let end = self.terms.add(Node::Continue);
        match self.run(Rest::Statements(statements, &Rest::End(end)))? == end {
            true => Ok(()),
            false => self.refuse("returns from the middle of a move"),
        }
    }

    pub(super) fn run(&mut self, rest: Rest) -> Outcome<Term> {
        self.nested(|this| match rest {
            Rest::End(result) => Ok(result),
            Rest::Statements([], later) => this.run(*later),
            Rest::Statements([first, others @ ..], later) => {
                this.line = first.line;
                this.statement(first, Rest::Statements(others, later))
            }
        })
    }

    fn statement(&mut self, statement: &Statement, rest: Rest) -> Outcome<Term> {
        let mark = self.needs.len();
        match &statement.kind {
            StatementKind::Local { names, values } => {
                let values = self.values(values, names.len())?;
                self.locals.extend(names.iter().copied().zip(values));
            }
            StatementKind::Assign { targets, values } => {
                let values = self.values(values, targets.len())?;
                self.assign(targets, &values)?;
            }
            StatementKind::Compound(operation) => {
                let value = self.value(operation)?;
                if let ExprKind::Binary(_, target, _) = &operation.kind {
                    self.assign(std::slice::from_ref(target), &[value])?;
                }
            }
            StatementKind::Call(call) => _ = self.call(call)?,
            StatementKind::Do(body) => return self.run(Rest::Statements(&body.statements, &rest)),
            StatementKind::If { branches, otherwise } => {
                return match self.way_to_steps(branches, otherwise.as_ref(), rest)? {
                    Some(way) => self.run(Rest::Statements(way, &rest)),
                    None => self.branches(branches, otherwise.as_ref(), rest),
                };
            }
            StatementKind::NumericFor { .. } | StatementKind::GenericFor { .. } => {
                return self.for_loop(statement, rest);
            }
            StatementKind::Return(values) => {
                return match values.as_slice() {
                    [] => Ok(self.terms.add(Node::Nothing)),
                    [value] => self.result(value),
                    _ => self.refuse("returns several values"),
                };
            }
            StatementKind::LocalFunction { .. } => return self.refuse("makes a function"),
            StatementKind::Break => return self.refuse("breaks out of a loop"),
            _ => return self.refuse("has a `while`, `repeat` or `goto`"),
        }
        let is_risky = self.in_list_loop && self.is_risky_since(mark);
        let result = self.run(rest)?;
        Ok(match is_risky && !self.terms.is_number(result) {
            true => self.terms.add(Node::Risky(result)),
            false => result,
        })
    }

    fn values(&mut self, exprs: &[Expr], count: usize) -> Outcome<Vec<Term>> {
        let mut values = exprs.iter().map(|expr| self.value(expr)).collect::<Outcome<Vec<_>>>()?;
        values.resize(count, self.terms.add(Node::Nil));
        Ok(values)
    }

    /// As in Lua, every table and key is worked out first, and the last target is stored first.
    fn assign(&mut self, targets: &[Expr], values: &[Term]) -> Outcome<()> {
        let (mut locals, mut stores) = (Vec::new(), Vec::new());
        for (target, &value) in targets.iter().zip(values).rev() {
            match target.local() {
                Some(local) if self.is_own(local) => locals.push((local, value)),
                _ => {
                    let (table, name) = self.place(target)?;
                    stores.push(Store { table, name, value });
                }
            }
        }
        self.locals.extend(locals);
        for store in stores {
            if self.is_pure || self.terms[store.table] == Node::Globals {
                return self.refuse("changes a variable or field that is no part of a plain move");
            }
            self.stored.insert((store.table, store.name), store.value);
            self.effects.push(Effect::Store(store));
        }
        Ok(())
    }

    /// Whether the local dies with the function being followed.
    fn is_own(&self, local: LocalId) -> bool {
        let function = &self.program.functions[self.calls[self.calls.len() - 1]];
        self.locals.contains_key(&local) && !function.upvalues.contains(&local)
    }

    fn branches(
        &mut self,
        branches: &[(Expr, Block)],
        otherwise: Option<&Block>,
        rest: Rest,
    ) -> Outcome<Term> {
        let Some(((test, body), others)) = branches.split_first() else {
            let statements = otherwise.map_or(&[][..], |body| &body.statements);
            return self.run(Rest::Statements(statements, &rest));
        };
        let test = self.value(test)?;
        let taken = |this: &mut Self| this.run(Rest::Statements(&body.statements, &rest));
        let passed = |this: &mut Self| this.nested(|this| this.branches(others, otherwise, rest));
        match self.terms.truth(test) {
            Some(true) => taken(self),
            Some(false) => passed(self),
            None => self.purely(|this| {
                let locals = this.locals.clone();
                let yes = this.provided(test, taken)?;
                this.locals = locals;
                let no = passed(this)?;
                Ok(this.terms.choose(test, yes, no))
            }),
        }
    }
}
