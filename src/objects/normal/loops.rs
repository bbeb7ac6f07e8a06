//! Loops that look for something, and loops over the names of the axes.

use super::statements::Rest;
use super::stepping::SteppingLoop;
use super::terms::{Need, Node, ON_COUNTER, ON_ITEM, Term};
use super::{Normaliser, Outcome};
use crate::compiler::api::FREE_SPLIT_LENGTH;
use crate::fixed::Fixed;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{Block, Expr, ExprKind, LocalId, Program, Statement, StatementKind};

/// The names that a loop such as `for axis in all{"x","y"}` goes through, and its variable.
pub fn axis_loop(program: &Program, statement: &Statement) -> Option<(LocalId, Vec<Symbol>)> {
    let StatementKind::GenericFor { variables, values, .. } = &statement.kind else { return None };
    let ExprKind::Call { args, .. } = &values[0].kind else { return None };
    let list = args.first()?;
    let names: Vec<Symbol> = match &list.kind {
        ExprKind::Table(fields) => {
            let names =
                fields.iter().map(|field| field.value.text().filter(|_| field.key.is_none()));
            names.collect::<Option<_>>()?
        }
        ExprKind::Call { args, .. } if program.is_call_to(list, "split") => {
            let text = program.symbols.text(args.first()?.text()?);
            // A routine would skip what `split` charges for a longer text.
            (text.len() <= FREE_SPLIT_LENGTH).then_some(())?;
            let words = text.split(|&byte| byte == b',');
            let name = |word| program.symbols.find(word).filter(|_| Fixed::parse(word).is_none());
            words.map(name).collect::<Option<_>>()?
        }
        _ => return None,
    };
    (names.len() <= 2).then_some((variables[0], names))
}

impl Normaliser<'_> {
    pub(super) fn for_loop(&mut self, statement: &Statement, rest: Rest) -> Outcome<Term> {
        if let Some(stepping) = SteppingLoop::of(statement).filter(|_| !self.is_pure) {
            self.whole_walk(&stepping)?;
            return self.run(rest);
        }
        match &statement.kind {
            StatementKind::NumericFor { variable, bounds, body } if bounds.len() == 2 => {
                let bounds = [self.number(&bounds[0])?, self.number(&bounds[1])?];
                self.counted_loop(*variable, bounds, body, rest)
            }
            StatementKind::GenericFor { variables, values, body }
                if variables.len() == 1 && values.len() == 1 =>
            {
                let Some(list) = self.argument_of(&values[0], "all") else {
                    return self.refuse("loops with something other than `all`");
                };
                if let Some((axis, names)) = axis_loop(self.program, statement) {
                    self.unroll(axis, &names, list, body)?;
                    return self.run(rest);
                }
                let (list, item) = (self.value(list)?, self.terms.add(Node::Item));
                self.locals.insert(variables[0], item);
                self.search(list, body, rest)
            }
            _ => self.refuse("has a loop with a step or with several variables"),
        }
    }

    fn unroll(
        &mut self,
        axis: LocalId,
        names: &[Symbol],
        list: &Expr,
        body: &Block,
    ) -> Outcome<()> {
        if list.is_multiple() && self.argument_of(list, "split").is_none() {
            return self.refuse("makes a list");
        }
        let outer: Vec<LocalId> = self.locals.keys().copied().collect();
        for &name in names {
            self.locals.insert(axis, self.terms.add(Node::Text(name)));
            self.run_through(&body.statements)?;
            self.locals.retain(|local, _| outer.contains(local));
        }
        Ok(())
    }

    fn counted_loop(
        &mut self,
        variable: LocalId,
        bounds: [Term; 2],
        body: &Block,
        rest: Rest,
    ) -> Outcome<Term> {
        if let Node::Length(list) = self.terms[bounds[1]]
            && self.terms.as_constant(bounds[0]) == Some(Fixed::ONE)
        {
            // The search makes sure that this is a list.
            self.needs.retain(|&need| need != Need::Readable(bounds[1]));
            self.locals.insert(variable, self.terms.add(Node::Position(list)));
            return self.search(list, body, rest);
        }
        let counter = self.terms.add(Node::Counter(variable));
        self.locals.insert(variable, counter);
        let (condition, value) = self.exit_of(body)?;
        if self.terms.depends(value, ON_COUNTER) {
            return self.refuse("returns where a loop has got to");
        }
        let found = self.terms.add(Node::Any { counter, bounds, condition });
        self.either(found, value, rest)
    }

    fn search(&mut self, list: Term, body: &Block, rest: Rest) -> Outcome<Term> {
        if std::mem::replace(&mut self.in_list_loop, true) {
            return self.refuse("searches a list for each item of another");
        }
        let mark = self.needs.len();
        let (condition, value) = self.exit_of(body)?;
        self.in_list_loop = false;
        let all = self.needs.split_off(mark).into_iter();
        let (needs, others): (Vec<_>, Vec<_>) =
            all.partition(|need| self.terms.depends(need.term(), ON_ITEM));
        self.needs.extend(others);
        let found = self.terms.add(Node::Find { list, condition, needs });
        match self.terms[value] {
            Node::Item => self.either(found, found, rest),
            _ if !self.terms.depends(value, ON_ITEM) => self.either(found, value, rest),
            _ => self.refuse("returns something that it works out from the object that it finds"),
        }
    }

    fn either(&mut self, found: Term, value: Term, rest: Rest) -> Outcome<Term> {
        let otherwise = self.purely(|this| this.run(rest))?;
        Ok(self.terms.choose(found, value, otherwise))
    }

    /// The condition on which a loop's body returns, and what it returns.
    fn exit_of(&mut self, body: &Block) -> Outcome<(Term, Term)> {
        self.forget_assigned(body);
        let end = Rest::End(self.terms.add(Node::Continue));
        let line = self.line;
        let result = self.purely(|this| this.run(Rest::Statements(&body.statements, &end)))?;
        self.forget_assigned(body);
        self.line = line;
        let mut values = Vec::new();
        let condition = self.exit_condition(result, &mut values)?;
        values.dedup();
        match values[..] {
            [value] => Ok((condition, value)),
            _ => self.refuse("has a loop that does not end by returning one thing"),
        }
    }

    fn exit_condition(&mut self, result: Term, values: &mut Vec<Term>) -> Outcome<Term> {
        self.nested(|this| {
            Ok(match this.terms[result] {
                Node::Continue => this.terms.add(Node::Boolean(false)),
                Node::If([test, yes, no]) => {
                    let yes = this.exit_condition(yes, values)?;
                    let no = this.exit_condition(no, values)?;
                    this.terms.choose(test, yes, no)
                }
                Node::Risky(inner) => {
                    let inner = this.exit_condition(inner, values)?;
                    this.terms.add(Node::Risky(inner))
                }
                _ => {
                    values.push(result);
                    this.terms.add(Node::Boolean(true))
                }
            })
        })
    }

    /// What an outer local holds in or after a loop that assigns to it depends on the rounds before.
    fn forget_assigned(&mut self, body: &Block) {
        let unknown = self.terms.add(Node::Unknown);
        let mut forget = |target: &Expr| {
            if let Some(value) = target.local().and_then(|local| self.locals.get_mut(&local)) {
                *value = unknown;
            }
        };
        body.walk(&mut |statement| statement.targets().iter().for_each(&mut forget));
    }
}
