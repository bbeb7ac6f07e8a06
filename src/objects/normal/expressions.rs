//! Expressions to terms.

use super::terms::{Need, Node, ON_ITEM, Term};
use super::{MAX_DEPTH, Normaliser, Outcome};
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{
    BinaryOp, Comparison, Expr, ExprKind, Field, LocalId, MAIN, Origin, ROOT_ENV, UnaryOp,
};

impl Normaliser<'_> {
    pub(super) fn value(&mut self, expr: &Expr) -> Outcome<Term> {
        let result = self.result(expr)?;
        Ok(if expr.is_multiple() { self.terms.single(result) } else { result })
    }

    /// As `value`, but a call may give nothing.
    pub(super) fn result(&mut self, expr: &Expr) -> Outcome<Term> {
        let mark = self.needs.len();
        let term = self.nested(|this| this.purely(|this| this.expression(expr)))?;
        if self.terms.height(term) > MAX_DEPTH {
            return self.refuse("is too long");
        }
        if self.in_list_loop && !self.terms.depends(term, ON_ITEM) && self.is_risky_since(mark) {
            return self.refuse("works something out from an object and then ignores it");
        }
        Ok(term)
    }

    pub(super) fn number(&mut self, expr: &Expr) -> Outcome<Term> {
        let term = self.value(expr)?;
        Ok(self.need_number(term))
    }

    pub(super) fn need_number(&mut self, term: Term) -> Term {
        if !self.terms.is_number(term) {
            self.needs.push(Need::Number(term));
        }
        term
    }

    fn expression(&mut self, expr: &Expr) -> Outcome<Term> {
        self.line = expr.line;
        Ok(match &expr.kind {
            ExprKind::Nil => self.terms.add(Node::Nil),
            ExprKind::Boolean(flag) => self.terms.add(Node::Boolean(*flag)),
            ExprKind::Number(number) => self.terms.constant(*number),
            ExprKind::Text(text) => self.terms.add(Node::Text(*text)),
            ExprKind::Local(local) => self.local(*local)?,
            ExprKind::Index { table, key } => {
                let (table, key) = (self.value(table)?, self.value(key)?);
                match self.terms[key] {
                    Node::Text(name) => self.field(table, name),
                    Node::Position(list) if list == table => self.terms.add(Node::Item),
                    _ => return self.refuse("looks up a key that it works out"),
                }
            }
            ExprKind::Global { name, env } => {
                let table = self.local(*env)?;
                self.field(table, *name)
            }
            ExprKind::Call { .. } | ExprKind::MethodCall { .. } => self.call(expr)?,
            ExprKind::First(inner) => self.value(inner)?,
            ExprKind::Table(fields) => self.record(fields)?,
            ExprKind::Unary(op, operand) => self.unary(*op, operand)?,
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right)?,
            ExprKind::Function(_) => return self.refuse("makes a function"),
            ExprKind::Varargs => return self.refuse("uses `...`"),
        })
    }

    pub(super) fn local(&mut self, local: LocalId) -> Outcome<Term> {
        if let Some(&term) = self.locals.get(&local) {
            return match self.terms[term] {
                Node::Unknown => self.refuse("keeps a value from one round of a loop for later"),
                _ => Ok(term),
            };
        }
        let program = self.program;
        Ok(self.terms.add(match &program.locals[local] {
            env if local == ROOT_ENV && !env.is_assigned => Node::Globals,
            outer if outer.origin == Origin::Outer => {
                return self.refuse("uses `_ENV` or an API function in an unusual way");
            }
            _ if !program.is_top_level(local) => Node::Variable(local),
            _ if program.functions[MAIN].has_goto() => {
                return self.refuse("uses a top-level local that a `goto` may declare twice");
            }
            _ => Node::TopLevel(local),
        }))
    }

    pub(super) fn field(&mut self, table: Term, name: Symbol) -> Term {
        if let Some(&value) = self.stored.get(&(table, name)) {
            return value;
        }
        if let Node::Record(fields) = &self.terms[table] {
            let value = fields.iter().rfind(|&&(key, _)| key == name).map(|&(_, value)| value);
            return value.unwrap_or_else(|| self.terms.add(Node::Nil));
        }
        let term = self.terms.add(Node::Field(table, name));
        self.needs.push(Need::Readable(term));
        term
    }

    /// The table and the name of the field that the expression stands for.
    pub(super) fn place(&mut self, expr: &Expr) -> Outcome<(Term, Symbol)> {
        match &expr.kind {
            ExprKind::Global { name, env } => Ok((self.local(*env)?, *name)),
            ExprKind::Index { table, key } => {
                let (table, key) = (self.value(table)?, self.value(key)?);
                match self.terms[key] {
                    Node::Text(name) => Ok((table, name)),
                    _ => self.refuse("uses a key that it works out"),
                }
            }
            _ => self.refuse("changes or calls a variable from outside"),
        }
    }

    fn record(&mut self, fields: &[Field]) -> Outcome<Term> {
        let mut values = Vec::new();
        for Field { key, value } in fields {
            let Some(name) = key.as_ref().and_then(Expr::text) else {
                return self.refuse("makes a list");
            };
            values.push((name, self.value(value)?));
        }
        Ok(self.terms.add(Node::Record(values)))
    }

    pub(super) fn length(&mut self, list: Term) -> Term {
        let term = self.terms.add(Node::Length(list));
        self.needs.push(Need::Readable(term));
        term
    }

    fn unary(&mut self, op: UnaryOp, operand: &Expr) -> Outcome<Term> {
        let operand = self.value(operand)?;
        match op {
            UnaryOp::Not => Ok(self.terms.not(operand)),
            UnaryOp::Length => Ok(self.length(operand)),
            UnaryOp::Negate => {
                self.need_number(operand);
                Ok(self.terms.sum(&[(operand, -1)]))
            }
            _ => self.refuse("peeks or inverts bits"),
        }
    }

    fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> Outcome<Term> {
        let left = self.value(left)?;
        if let (BinaryOp::And, Some(false)) | (BinaryOp::Or, Some(true)) =
            (op, self.terms.truth(left))
        {
            return Ok(left);
        }
        let right = match op {
            BinaryOp::And => self.provided(left, |this| this.value(right))?,
            _ => self.value(right)?,
        };
        Ok(match op {
            BinaryOp::And => self.terms.and(left, right),
            BinaryOp::Or => self.terms.or(left, right),
            BinaryOp::Compare(comparison) => self.compare(comparison, left, right),
            BinaryOp::Arithmetic(op) => {
                let (left, right) = (self.need_number(left), self.need_number(right));
                self.terms.arithmetic(op, left, right)
            }
            BinaryOp::Concat => return self.refuse("joins strings"),
        })
    }

    fn compare(&mut self, comparison: Comparison, left: Term, right: Term) -> Term {
        use Comparison::*;
        let term = if let Equal | NotEqual = comparison {
            self.terms.equal(left, right)
        } else {
            let (left, right) = (self.need_number(left), self.need_number(right));
            match comparison {
                Less | GreaterOrEqual => self.terms.less(left, right),
                _ => self.terms.less(right, left),
            }
        };
        let is_negated = matches!(comparison, NotEqual | LessOrEqual | GreaterOrEqual);
        if is_negated { self.terms.not(term) } else { term }
    }
}
