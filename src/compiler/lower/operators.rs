//! Operators: inline where the operands allow it, and through the prelude otherwise.

use super::Lowering;
use super::numbers::{Number, Range};
use crate::compiler::flow::Kinds;
use crate::fixed::Fixed;
use crate::p8scii;
use crate::syntax::tree::{Arithmetic, BinaryOp, Expr, ExprKind, ROOT_ENV, UnaryOp};

/// No string is longer than this.
const LONGEST_TEXT: f64 = (1 << 30) as f64;

impl Lowering<'_> {
    /// An operand of arithmetic. Where it turns out to be no number, its use is an error.
    pub(super) fn number(&mut self, expr: &Expr) -> Number {
        let known = match &expr.kind {
            ExprKind::Number(constant) => Some(Number::constant(*constant)),
            ExprKind::Local(local) => self.ranges[*local].map(|range| match range {
                Range { low, high, .. } if low == high => Number::constant(Fixed::from_f64(low)),
                _ => Number::new(self.local(*local), range),
            }),
            _ => self.computed_number(expr),
        };
        known.unwrap_or_else(|| {
            let code = self.plain_expr(expr);
            self.opaque(expr, code)
        })
    }

    pub(super) fn opaque(&self, expr: &Expr, code: String) -> Number {
        let is_whole = !self.flow.kinds(expr).may_be(Kinds::FRACTION | Kinds::TEXT);
        Number::new(code, Range::full(is_whole))
    }

    /// Lowers the operators and API calls that give numbers; `None`, with nothing done, for others.
    pub(super) fn computed_number(&mut self, expr: &Expr) -> Option<Number> {
        match &expr.kind {
            ExprKind::Binary(BinaryOp::Arithmetic(op), left, right) => {
                Some(self.arithmetic(expr, *op, left, right))
            }
            ExprKind::Unary(op, operand) if *op != UnaryOp::Not => {
                Some(self.unary(expr, *op, operand))
            }
            ExprKind::Call { callee, args } => self.numeric_call(expr, callee, args),
            _ => None,
        }
    }

    fn may_inline(&self, operator: &Expr, operands: &[&Expr]) -> bool {
        !self.settings.checks_overflow
            && !self.flow.is_overloaded(operator)
            && operands.iter().all(|operand| !self.flow.kinds(operand).may_be(Kinds::NUMERAL))
    }

    fn arithmetic(&mut self, expr: &Expr, op: Arithmetic, left: &Expr, right: &Expr) -> Number {
        let operands = (self.number(left), self.number(right));
        self.operation(expr, op, [left, right], operands)
    }

    pub(super) fn operation(
        &mut self,
        expr: &Expr,
        op: Arithmetic,
        sources: [&Expr; 2],
        (left, right): (Number, Number),
    ) -> Number {
        let is_plain = self.may_inline(expr, &sources);
        let inlined = if is_plain { Number::operate(op, &left, &right) } else { None };
        inlined.unwrap_or_else(|| {
            use Arithmetic::{Divide, FloorDivide, Multiply};
            let (event, operands) = match op {
                // These helpers test no types, and wrap their operands themselves.
                Multiply | Divide | FloorDivide if is_plain => {
                    (format!("plain_{}", op.event()), [left.value(), right.value()])
                }
                _ => (op.event().into(), [left.finish(), right.finish()]),
            };
            let code = self.operator_call(&event, expr.line, &sources, &operands.join(","));
            self.opaque(expr, code)
        })
    }

    fn unary(&mut self, expr: &Expr, op: UnaryOp, source: &Expr) -> Number {
        if op == UnaryOp::Length && !self.flow.is_overloaded(expr) {
            let longest =
                if self.flow.kinds(source).may_be(Kinds::TEXT) { LONGEST_TEXT } else { 32767.0 };
            return Number::new(format!("(#{})", self.expr(source)), Range::whole(0.0, longest));
        }
        let operand = self.number(source);
        let is_number = self.flow.kinds(source).is(Kinds::NUMBER);
        let code = match op {
            UnaryOp::Negate if self.may_inline(expr, &[source]) => return operand.negate(),
            UnaryOp::BitNot if self.may_inline(expr, &[source]) => return operand.bit_not(),
            UnaryOp::Peek | UnaryOp::Peek2 | UnaryOp::Peek4 if is_number => {
                let function = self.api.iter().position(|function| function.name == op.event());
                format!(
                    "({})",
                    self.direct_call(function.expect("the API can peek"), &[operand.finish()])
                )
            }
            _ => self.operator_call(op.event(), expr.line, &[source], &operand.finish()),
        };
        self.opaque(expr, code)
    }

    /// The brackets prevent a tail call, which would hide the cart's line from an error.
    fn operator_call(
        &mut self,
        event: &str,
        line: u32,
        sources: &[&Expr],
        operands: &str,
    ) -> String {
        let names = [0, 1].map(|index| sources.get(index).and_then(|source| self.describe(source)));
        format!("({}{})", self.site(line, names), self.help(&format!("op_{event}"), operands))
    }

    /// How Lua's error messages name an operand.
    fn describe(&self, expr: &Expr) -> Option<String> {
        let (kind, name) = match &expr.kind {
            ExprKind::Local(local) => ("local", self.program.locals[*local].name),
            ExprKind::Global { name, env: ROOT_ENV } => ("global", *name),
            ExprKind::Global { name, .. } => ("field", *name),
            ExprKind::Index { key, .. } => match key.kind {
                ExprKind::Text(name) => ("field", name),
                _ => return None,
            },
            _ => return None,
        };
        Some(format!("{kind} '{}'", p8scii::to_unicode(self.program.symbols.text(name))))
    }

    /// `first` is the code of the left operand.
    pub(super) fn concat(
        &mut self,
        expr: &Expr,
        first: String,
        left: &Expr,
        mut right: &Expr,
    ) -> String {
        if self.flow.is_overloaded(expr) {
            let operands = format!("{first},{}", self.expr(right));
            return self.operator_call("concat", expr.line, &[left, right], &operands);
        }
        let mut pieces = vec![self.piece(left, first)];
        while let ExprKind::Binary(BinaryOp::Concat, next, rest) = &right.kind
            && !self.flow.is_overloaded(right)
        {
            let code = self.expr(next);
            pieces.push(self.piece(next, code));
            right = rest;
        }
        let last = self.expr(right);
        pieces.push(self.piece(right, last));
        format!("({})", self.help("joined", &pieces.join("..")))
    }

    /// LuaJIT would print a number in its own way.
    fn piece(&mut self, source: &Expr, code: String) -> String {
        if !self.flow.kinds(source).may_be(Kinds::NUMBER) {
            return code;
        }
        self.operator_call("piece", source.line, &[source], &code)
    }
}
