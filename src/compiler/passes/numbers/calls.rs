//! Calls to the API go straight to Rust, or become arithmetic, where that is safe.

use super::arithmetic::Number;
use super::range::Range;
use super::{Numbers, Operator};
use crate::compiler::analysis::flow::Kinds;
use crate::compiler::api::{ApiFunction, OMITTED, Returns};
use crate::compiler::ir::{Expr, ExprKind, Visitor};
use crate::fixed::Fixed;
use crate::syntax::tree::{self, Arithmetic, BinaryOp, Comparison};

impl<'a> Numbers<'a> {
    /// Takes a call that is known to give one number. Any other is rewritten where it is.
    pub(super) fn call(
        &mut self,
        call: &mut Expr<'a>,
        operator: Operator<'a>,
    ) -> Option<Number<'a>> {
        if let Some(function) = self.direct_target(call).filter(|one| one.returns.is_one_value()) {
            let count = self.call_directly(call, function);
            let range = match (function.name, function.returns) {
                ("sin" | "cos", _) => Range { low: -1.0, high: 1.0, is_whole: false },
                ("peek" | "mget" | "pget" | "sget", _) => Range::whole(0.0, 255.0),
                (_, Returns::BooleanFrom(least)) if count >= least => {
                    call.kind = call.take().compare(Comparison::NotEqual, 0.0).kind;
                    return None;
                }
                (_, Returns::Numbers(_)) => Range::ANY,
                _ => Range::WHOLE,
            };
            return Some(Number::new(call.take().first(), range));
        }
        let ExprKind::Call(callee, args) = &mut call.kind else { return None };
        let name = self.analyses.api_name(callee).filter(|_| self.inlines);
        let number = name.and_then(|name| self.inline(name, args, operator));
        if number.is_none() {
            call.walk(self);
        }
        number
    }

    pub(super) fn direct_target(&self, call: &Expr) -> Option<&'a ApiFunction> {
        let (ExprKind::Call(ours, _), tree::ExprKind::Call { callee, args }) =
            (&call.kind, &call.source?.kind)
        else {
            return None;
        };
        // A helper may have taken the callee's place.
        let is_allowed = self.analyses.settings.optimisations.direct_calls && ours.source.is_some();
        self.analyses.direct_target(callee, args).filter(|_| is_allowed)
    }

    /// The helper takes the number of arguments, and then a number for every parameter.
    pub(super) fn call_directly(&mut self, call: &mut Expr<'a>, function: &ApiFunction) -> usize {
        let ExprKind::Call(callee, args) = &mut call.kind else { return 0 };
        let (letters, count) = (function.params.unwrap_or_default(), args.len());
        for (letter, arg) in letters.bytes().zip(args.iter_mut()) {
            *arg = self.converted(letter, arg);
        }
        args.resize(letters.len(), 0.0.into());
        args.insert(0, Expr::count(count));
        **callee = Expr::helper(["call_", function.name].concat());
        count
    }

    fn converted(&mut self, letter: u8, arg: &mut Expr<'a>) -> Expr<'a> {
        if letter == b'n' {
            // Rust wraps the number as it converts it.
            return self.argument(arg).value();
        }
        self.expr(arg);
        match letter {
            b'b' => arg.take().binary(BinaryOp::And, 1.0).binary(BinaryOp::Or, 0.0),
            _ if self.analyses.kinds(arg).is(Kinds::NUMBER | Kinds::NIL) => {
                arg.take().binary(BinaryOp::Or, OMITTED)
            }
            _ => arg.take().through("optional"),
        }
    }

    /// A number for the API, which reads what is no number as 0.
    fn argument(&mut self, arg: &mut Expr<'a>) -> Number<'a> {
        let (kinds, number) = (self.analyses.kinds(arg), self.number(arg));
        if kinds.is(Kinds::NUMBER) || number.is_narrowed() {
            return number;
        }
        let code = match kinds.is(Kinds::NUMBER | Kinds::NIL) {
            true => number.finish().binary(BinaryOp::Or, 0.0),
            false => number.finish().through("number"),
        };
        Number::new(code, Range::full(kinds.converts_to_whole()))
    }

    /// `None`, with nothing done, for a function that is not arithmetic.
    fn inline(
        &mut self,
        name: &'static str,
        args: &mut [Expr<'a>],
        operator: Operator<'a>,
    ) -> Option<Number<'a>> {
        Some(match (name, args) {
            ("flr", [value]) => self.argument(value).floor(),
            ("ceil", [value]) => self.argument(value).negate().floor().negate(),
            ("bnot", [value]) => self.argument(value).bit_not(),
            ("abs", [value]) => absolute(self.argument(value).wrapped()),
            ("min" | "max", [left, right]) => {
                extreme(name, [left, right].map(|value| self.argument(value).wrapped()))
            }
            (_, [left, right]) => {
                let bit_operators = &Arithmetic::ALL[Arithmetic::BitAnd as usize..];
                let op = bit_operators.iter().find(|op| op.event() == name.trim_prefix('b'))?;
                operator.apply(*op, [left, right].map(|value| self.argument(value)), true)
            }
            _ => return None,
        })
    }
}

fn absolute(value: Number) -> Number {
    let Range { low, high, is_whole } = value.range;
    let code = value.finish().through("abs");
    if low > Range::ANY.low {
        return Number::new(code, Range { low: 0.0, high: high.max(-low), is_whole });
    }
    let code = Expr::help("min", [code, Fixed::MAX.to_f64().into()]).first();
    Number::new(code, Range { low: 0.0, ..Range::ANY })
}

fn extreme<'a>(name: &'static str, values: [Number<'a>; 2]) -> Number<'a> {
    let (a, b) = (values[0].range, values[1].range);
    let pick = if name == "min" { f64::min } else { f64::max };
    let is_whole = a.is_whole && b.is_whole;
    let range = Range { low: pick(a.low, b.low), high: pick(a.high, b.high), is_whole };
    Number::new(Expr::help(name, values.map(Number::finish)).first(), range)
}
