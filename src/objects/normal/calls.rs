//! Calls: those to the cart's own functions are followed, and a few to the API become terms.

use super::definitions::{Home, captures};
use super::terms::{Need, Node, Term};
use super::{Normaliser, Outcome};
use crate::fixed::Fixed;
use crate::p8scii;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{Expr, ExprKind, FunctionId, Origin};

enum Target {
    Api(Symbol),
    /// With the table that it was found in.
    Cart(FunctionId, Option<Term>),
}

impl Normaliser<'_> {
    pub(super) fn call(&mut self, call: &Expr) -> Outcome<Term> {
        let mark = self.needs.len();
        let (target, mut values, args) = match &call.kind {
            ExprKind::Call { callee, args } => (self.target(callee)?, Vec::new(), args),
            ExprKind::MethodCall { object, name, args } => {
                let object = self.value(object)?;
                (self.target_in(object, *name)?, vec![object], args)
            }
            _ => return self.refuse("does something other than a call"),
        };
        for arg in args {
            values.push(self.value(arg)?);
        }
        self.line = call.line;
        let result = match target {
            Target::Api(name) => self.api_call(name, &values)?,
            Target::Cart(function, owner) => self.follow(function, owner, &values)?,
        };
        // A number can only end up in a comparison, which counts as risky anyway.
        let is_risky = self.in_list_loop && self.is_risky_since(mark);
        Ok(match is_risky && !self.terms.is_number(result) {
            true => self.terms.add(Node::Risky(result)),
            false => result,
        })
    }

    /// The one argument, if this is a call to that function of the API.
    pub(super) fn argument_of<'e>(&mut self, call: &'e Expr, name: &str) -> Option<&'e Expr> {
        let ExprKind::Call { callee, args } = &call.kind else { return None };
        let is_api = self.program.is_call_to(call, name)
            && args.len() == 1
            && matches!(self.target(callee), Ok(Target::Api(_)));
        args.first().filter(|_| is_api)
    }

    fn target(&mut self, callee: &Expr) -> Outcome<Target> {
        let Some(id) = callee.local() else {
            let (table, name) = self.place(callee)?;
            return self.target_in(table, name);
        };
        let local = &self.program.locals[id];
        if local.origin == Origin::Outer && !local.is_assigned {
            return Ok(Target::Api(local.name));
        }
        match self.definitions.guess(Home::TopLevel(id)) {
            Some(function) if self.program.is_top_level(id) => {
                let callee = self.local(id)?;
                self.needs.push(Need::Function { callee, function, is_method: false });
                Ok(Target::Cart(function, None))
            }
            _ => self.refuse_call(local.name),
        }
    }

    fn target_in(&mut self, table: Term, name: Symbol) -> Outcome<Target> {
        let callee = self.terms.add(Node::Field(table, name));
        let is_global = self.terms[table] == Node::Globals;
        // An object that serves as `_ENV` inherits the globals.
        let guess = (self.definitions.guess(Home::Field(name)).filter(|_| !is_global))
            .or(self.definitions.guess(Home::Global(name)));
        let Some(function) = guess else {
            self.needs.push(Need::Api(callee));
            return Ok(Target::Api(name));
        };
        let is_method = captures(self.program, function).next().is_some();
        self.needs.push(Need::Function { callee, function, is_method });
        Ok(Target::Cart(function, Some(table)))
    }

    fn refuse_call<T>(&self, name: Symbol) -> Outcome<T> {
        self.refuse(&format!("calls `{}`", p8scii::to_terminal(self.program.symbols.text(name))))
    }

    fn follow(&mut self, id: FunctionId, owner: Option<Term>, args: &[Term]) -> Outcome<Term> {
        if self.calls.contains(&id) {
            return self.refuse("calls itself");
        }
        let nil = self.terms.add(Node::Nil);
        let params = self.program.functions[id].params.iter().copied();
        let mut locals: Vec<_> =
            params.zip(args.iter().copied().chain(std::iter::repeat(nil))).collect();
        match (captures(self.program, id).collect::<Vec<_>>().as_slice(), owner) {
            ([], _) => {}
            (&[object], Some(owner)) if !self.program.locals[object].is_assigned => {
                locals.push((object, owner));
            }
            _ => return self.refuse("calls a closure over more than its own object"),
        }
        let outer = (std::mem::replace(&mut self.locals, locals.into_iter().collect()), self.line);
        self.callees.push(id);
        self.calls.push(id);
        let result = self.body(id)?;
        self.calls.pop();
        (self.locals, self.line) = outer;
        Ok(result)
    }

    fn api_call(&mut self, name: Symbol, args: &[Term]) -> Outcome<Term> {
        let [lowest, zero, highest] =
            [Fixed::MIN, Fixed::ZERO, Fixed::MAX].map(|number| self.terms.constant(number));
        let term = match (self.program.symbols.text(name), args) {
            (b"count", &[list]) => return Ok(self.length(list)),
            (b"flr", &[number]) => self.terms.floor(number),
            (b"abs", &[number]) => self.terms.add(Node::Abs(number)),
            (b"sgn", &[number]) => {
                let is_negative = self.terms.less(number, zero);
                let [down, up] = [-Fixed::ONE, Fixed::ONE].map(|sign| self.terms.constant(sign));
                self.terms.choose(is_negative, down, up)
            }
            (b"min", &[only]) => self.terms.add(Node::Median([lowest, zero, only])),
            (b"max", &[only]) => self.terms.add(Node::Median([highest, zero, only])),
            (b"min", &[a, b]) => self.terms.add(Node::Median([lowest, a, b])),
            (b"max", &[a, b]) => self.terms.add(Node::Median([highest, a, b])),
            (b"mid", &[a, b, c]) => self.terms.add(Node::Median([a, b, c])),
            (b"mget", &[x, y]) => self.terms.add(Node::Tile(x, y)),
            (b"fget", &[tile, flag]) => self.terms.add(Node::HasFlag(tile, flag)),
            _ => return self.refuse_call(name),
        };
        args.iter().for_each(|&arg| _ = self.need_number(arg));
        Ok(term)
    }
}
