//! Expressions.

use super::Lowering;
use super::output::{plain_name, quote};
use crate::syntax::tree::{BinaryOp, Comparison, Expr, ExprKind, UnaryOp};

impl Lowering<'_> {
    /// Code that can be the operand of any operator as it is.
    pub(super) fn expr(&mut self, expr: &Expr) -> String {
        self.number(expr).finish()
    }

    pub(super) fn list(&mut self, exprs: &[Expr]) -> String {
        exprs.iter().map(|expr| self.expr(expr)).collect::<Vec<_>>().join(",")
    }

    /// Code that can be indexed or called.
    pub(super) fn prefix(&mut self, expr: &Expr) -> String {
        let code = self.expr(expr);
        match &expr.kind {
            ExprKind::Local(local) if self.ranges[*local].is_none() => code,
            ExprKind::Global { .. } | ExprKind::Index { .. } | ExprKind::MethodCall { .. } => code,
            _ => format!("({code})"),
        }
    }

    /// Any expression that `computed_number` leaves alone.
    pub(super) fn plain_expr(&mut self, expr: &Expr) -> String {
        if let Some(name) = self.api_name(expr) {
            return self.output.helper(&format!("api_{name}")).into();
        }
        let site = self.site_if_moved(expr.line);
        site + &match &expr.kind {
            ExprKind::Boolean(flag) => flag.to_string(),
            ExprKind::Text(text) => quote(self.program.symbols.text(*text)),
            ExprKind::Varargs => " ... ".into(),
            ExprKind::Local(local) => self.local(*local),
            ExprKind::Global { name, env } => self.global(*name, *env),
            ExprKind::Index { table, key } => self.prefix(table) + &self.subscript(key, false),
            ExprKind::Call { callee, args } => self.call(callee, args),
            ExprKind::MethodCall { object, name, args } => {
                self.method_call(object, self.program.symbols.text(*name), args)
            }
            ExprKind::Function(function) => self.closure(*function, None),
            ExprKind::Table(fields) => self.table(expr, fields),
            ExprKind::Unary(UnaryOp::Not, operand) => format!("(not {})", self.expr(operand)),
            ExprKind::Binary(BinaryOp::Concat, left, right) => {
                let first = self.expr(left);
                self.concat(expr, first, left, right)
            }
            ExprKind::Binary(..) => format!("({})", self.logic(expr)),
            ExprKind::First(inner) => format!("({})", self.expr(inner)),
            ExprKind::Nil => "nil".into(),
            ExprKind::Number(_) | ExprKind::Unary(..) => self.expr(expr),
        }
    }

    fn site_if_moved(&mut self, line: u32) -> String {
        if line == self.line { String::new() } else { self.site(line, [None, None]).into() }
    }

    /// A chain of one operator gets no inner brackets, since LuaJIT limits their depth.
    fn logic(&mut self, expr: &Expr) -> String {
        let ExprKind::Binary(op, left, right) = &expr.kind else { return self.expr(expr) };
        let spelling = match op {
            BinaryOp::Or => "or",
            BinaryOp::And => "and",
            BinaryOp::Compare(Comparison::Equal) => "==",
            BinaryOp::Compare(Comparison::NotEqual) => "~=",
            BinaryOp::Compare(Comparison::Less) => "<",
            BinaryOp::Compare(Comparison::LessOrEqual) => "<=",
            BinaryOp::Compare(Comparison::Greater) => ">",
            BinaryOp::Compare(Comparison::GreaterOrEqual) => ">=",
            BinaryOp::Concat | BinaryOp::Arithmetic(_) => return self.expr(expr),
        };
        let continues = matches!(&left.kind, ExprKind::Binary(inner, ..) if inner == op);
        let left = if continues { self.logic(left) } else { self.expr(left) };
        format!("{left} {spelling} {}", self.expr(right))
    }

    fn method_call(&mut self, object: &Expr, name: &[u8], args: &[Expr]) -> String {
        let (object, args) = (self.prefix(object), self.list(args));
        match plain_name(name) {
            Some(name) => format!("{object}:{name}({args})"),
            None => {
                let comma = if args.is_empty() { "" } else { "," };
                self.help("invoke", &format!("{object},{}{comma}{args}", quote(name)))
            }
        }
    }
}
