//! PICO-8's operators to LuaJIT's, on doubles that hold exact 16.16 values.
//!
//! An operator is inlined where no operand can be a numeric string or have a metamethod, and goes
//! through the prelude otherwise.

mod arithmetic;
mod calls;
mod range;
mod statements;

use arithmetic::Number;
use range::Range;

use crate::compiler::analysis::Analyses;
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::ir::{Expr, ExprKind, Statement, Unit, Visitor};
use crate::fixed::Fixed;
use crate::syntax::tree::{Arithmetic, BinaryOp, UnaryOp};

/// No string is longer than this.
const LONGEST_TEXT: f64 = (1 << 30) as f64;

pub fn run<'a>(analyses: &'a Analyses<'a>, unit: &mut Unit<'a>) {
    let settings = analyses.settings;
    let inlines = settings.optimisations.arithmetic && !settings.checks_overflow;
    let ranges = vec![None; analyses.program.locals.len()];
    Numbers { analyses, inlines, ranges }.function(&mut unit.main);
}

struct Numbers<'a> {
    analyses: &'a Analyses<'a>,
    inlines: bool,
    /// The values of each local that is a number from its declaration on.
    ranges: Vec<Option<Range>>,
}

impl<'a> Visitor<'a> for Numbers<'a> {
    fn statement(&mut self, statement: &mut Statement<'a>) {
        self.rewrite_statement(statement);
    }

    fn expr(&mut self, expr: &mut Expr<'a>) {
        // Outside arithmetic a constant keeps its name, which an error may have to give.
        if expr.local().is_none()
            && let Some(number) = self.computed(expr)
        {
            expr.kind = number.finish().kind;
        }
    }
}

impl<'a> Numbers<'a> {
    /// Takes the expression if it gives a number. Any other is rewritten where it is.
    fn computed(&mut self, expr: &mut Expr<'a>) -> Option<Number<'a>> {
        let (is_overloaded, source) = (self.analyses.is_overloaded(expr), expr.source);
        let operator = Operator { is_overloaded, result: self.analyses.kinds(expr), source };
        match &mut expr.kind {
            ExprKind::Number(number) if source.is_some() => {
                Some(Number::constant(Fixed::from_f64(*number)))
            }
            ExprKind::Variable(variable) => Some(match self.ranges[variable.local()?]? {
                Range { low, high, .. } if low == high => Number::constant(Fixed::from_f64(low)),
                range => Number::new(expr.clone(), range),
            }),
            ExprKind::Binary(BinaryOp::Arithmetic(op), left, right) => {
                let is_plain = self.is_plain(operator, left) && self.is_plain(operator, right);
                let operands = [left, right].map(|operand| self.number(operand));
                Some(operator.apply(*op, operands, is_plain))
            }
            ExprKind::Unary(UnaryOp::Length, operand) => Some(self.length(operator, operand)),
            ExprKind::Unary(op, operand) if *op != UnaryOp::Not => {
                Some(self.unary(operator, *op, operand))
            }
            ExprKind::Call(..) => self.call(expr, operator),
            ExprKind::First(inner) => self.computed(inner),
            _ => {
                expr.walk(self);
                None
            }
        }
    }

    /// Takes an operand of arithmetic. Where it turns out to be no number, its use is an error.
    fn number(&mut self, expr: &mut Expr<'a>) -> Number<'a> {
        self.computed(expr).unwrap_or_else(|| opaque(self.analyses.kinds(expr), expr.take()))
    }

    fn is_plain(&self, operator: Operator, operand: &Expr) -> bool {
        self.inlines
            && !operator.is_overloaded
            && !self.analyses.kinds(operand).may_be(Kinds::NUMERAL)
    }

    fn length(&mut self, operator: Operator<'a>, operand: &mut Expr<'a>) -> Number<'a> {
        self.expr(operand);
        let (kinds, operand) = (self.analyses.kinds(operand), operand.take().first());
        if !self.inlines || operator.is_overloaded {
            return opaque(operator.result, operator.helper_call("len", [operand]));
        }
        let length = match kinds.is(Kinds::TEXT | Kinds::NIL) {
            true => operand.native_unary("#"),
            false => operator.helper_call("plain_len", [operand]),
        };
        let longest = if kinds.may_be(Kinds::TEXT) { LONGEST_TEXT } else { 32767.0 };
        Number::new(length, Range::whole(0.0, longest))
    }

    fn unary(&mut self, operator: Operator<'a>, op: UnaryOp, operand: &mut Expr<'a>) -> Number<'a> {
        let (kinds, is_plain) = (self.analyses.kinds(operand), self.is_plain(operator, operand));
        let operand = self.number(operand);
        match op {
            UnaryOp::Negate if is_plain => operand.negate(),
            UnaryOp::BitNot if is_plain => operand.bit_not(),
            UnaryOp::Peek | UnaryOp::Peek2 | UnaryOp::Peek4
                if kinds.is(Kinds::NUMBER) && self.analyses.settings.optimisations.direct_calls =>
            {
                let call =
                    Expr::help(["call_", op.event()].concat(), [1.0.into(), operand.finish()]);
                opaque(operator.result, call)
            }
            _ => opaque(operator.result, operator.helper_call(op.event(), [operand.finish()])),
        }
    }
}

fn opaque(kinds: Kinds, code: Expr) -> Number {
    Number::new(code.first(), Range::full(!kinds.may_be(Kinds::FRACTION | Kinds::TEXT)))
}

/// One use of an operator, or of a function that stands for one.
#[derive(Clone, Copy)]
struct Operator<'a> {
    is_overloaded: bool,
    result: Kinds,
    source: Option<&'a crate::syntax::tree::Expr>,
}

impl<'a> Operator<'a> {
    fn apply(self, op: Arithmetic, [left, right]: [Number<'a>; 2], is_plain: bool) -> Number<'a> {
        use Arithmetic::{Divide, FloorDivide, Multiply};
        let operands = match is_plain {
            true => match left.operate(op, right) {
                Ok(number) => return number,
                Err(operands) => *operands,
            },
            false => [left, right],
        };
        let call = match op {
            // These helpers test no types, and wrap their operands themselves.
            Multiply | Divide | FloorDivide if is_plain => {
                self.helper_call(&["plain_", op.event()].concat(), operands.map(Number::value))
            }
            _ => self.helper_call(op.event(), operands.map(Number::finish)),
        };
        opaque(self.result, call)
    }

    fn helper_call(self, event: &str, operands: impl Into<Vec<Expr<'a>>>) -> Expr<'a> {
        Expr::help(["op_", event].concat(), operands).standing_for(self.source).first()
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::compiler::passes::show;

    #[test]
    fn a_chain_of_sums_wraps_once() {
        assert_eq!(show(run, "a=1 b=a+a-a"), "a=1 b=((a+a-a)<<16)~>>16");
    }

    #[test]
    fn a_number_whose_range_fits_is_not_wrapped() {
        assert_eq!(
            show(run, "local n=4 for i=1,n do x=i*n+1 end"),
            "local n=4 for i=1,4,1 do x=(i*4)+1 end"
        );
    }

    #[test]
    fn an_operand_that_may_be_a_numeral_needs_the_prelude() {
        assert_eq!(show(run, "a='1' b=a+1"), "a=\"1\" b=(@op_add(a,1))");
    }

    #[test]
    fn the_api_is_called_directly_or_inlined() {
        assert_eq!(
            show(run, "local a=rnd() pset(flr(a),nil)"),
            "local a=(@call_rnd(0,0)) @call_pset(2,(a*65536)~>>16,nil or 0,0)"
        );
    }

    #[test]
    fn a_loop_with_a_step_of_zero_does_not_run() {
        assert_eq!(
            show(run, "for i=1,2,x do end"),
            "do local $start,$limit,$step=1,2,x if $step~=0 then for i=$start,$limit,$step do end end end"
        );
    }
}
