//! Calls. Those to the API go straight to Rust, or become arithmetic, where that is safe.

use super::Lowering;
use super::numbers::{Number, Range};
use crate::compiler::api::{ApiFunction, OMITTED, Returns};
use crate::compiler::flow::Kinds;
use crate::fixed::Fixed;
use crate::syntax::tree::{Arithmetic, Expr, ExprKind, LocalId, Origin};

/// The prelude gives these a second meaning when the first argument is a table.
const TAKE_TABLES: [&str; 2] = ["pal", "rnd"];
/// More could use up the function's registers.
const SHOWN_LOCALS: usize = 32;

impl Lowering<'_> {
    /// The name of the API function that this variable is certain to hold.
    pub(super) fn api_name(&self, callee: &Expr) -> Option<&'static str> {
        self.flow.api_function(self.program, callee).map(|function| self.api[function].name)
    }

    pub(super) fn calls_api(&self, expr: &Expr) -> bool {
        matches!(&expr.kind, ExprKind::Call { callee, .. } if self.api_name(callee).is_some())
    }

    pub(super) fn gives_one_value(&self, expr: &Expr) -> bool {
        let direct = match &expr.kind {
            ExprKind::Call { callee, args } if !self.flow.is_single(expr) => {
                self.direct_target(callee, args)
            }
            _ => return self.flow.is_single(expr),
        };
        direct.is_some_and(|function| {
            matches!(
                self.api[function].returns,
                Returns::Integers(1) | Returns::Numbers(1) | Returns::BooleanFrom(_)
            )
        })
    }

    fn has_fixed_arguments(&self, args: &[Expr]) -> bool {
        args.last().is_none_or(|last| self.gives_one_value(last))
    }

    fn direct_target(&self, callee: &Expr, args: &[Expr]) -> Option<usize> {
        let position = self.flow.api_function(self.program, callee)?;
        let function = &self.api[position];
        let gets_table = TAKE_TABLES.contains(&function.name)
            && args.first().is_some_and(|first| self.flow.kinds(first).may_be(Kinds::TABLE));
        (args.len() <= function.params?.len() && !gets_table && self.has_fixed_arguments(args))
            .then_some(position)
    }

    pub(super) fn direct_call(&mut self, function: usize, args: &[String]) -> String {
        let ApiFunction { name, params, .. } = self.api[function];
        let padding = ",0".repeat(params.unwrap_or_default().len() - args.len());
        let args = [&[args.len().to_string()], args].concat().join(",");
        self.help(&format!("call_{name}"), &format!("{args}{padding}"))
    }

    fn converted_call(&mut self, function: usize, args: &[Expr]) -> String {
        let letters = self.api[function].params.unwrap_or_default().bytes();
        let args = letters.zip(args).map(|(letter, arg)| match letter {
            b'b' => format!("({} and 1 or 0)", self.expr(arg)),
            b'o' if self.flow.kinds(arg).is(Kinds::NUMBER | Kinds::NIL) => {
                format!("({} or {OMITTED})", self.expr(arg))
            }
            b'o' => {
                let code = self.expr(arg);
                self.help("optional", &format!("({code})"))
            }
            // Rust wraps the number as it converts it.
            _ => self.argument(arg).value(),
        });
        let args: Vec<String> = args.collect();
        self.direct_call(function, &args)
    }

    /// A number for the API, which reads what is no number as 0.
    pub(super) fn argument(&mut self, arg: &Expr) -> Number {
        let (kinds, number) = (self.flow.kinds(arg), self.number(arg));
        if kinds.is(Kinds::NUMBER) || number.is_narrowed() {
            return number;
        }
        let code = number.finish();
        let code = if kinds.is(Kinds::NUMBER | Kinds::NIL) {
            format!("({code} or 0)")
        } else {
            self.help("number", &code)
        };
        Number::new(code, Range::full(kinds.converts_to_whole()))
    }

    pub(super) fn call_statement(&mut self, call: &Expr) -> String {
        match &call.kind {
            ExprKind::Call { callee, args } => match self.direct_target(callee, args) {
                Some(function) => self.converted_call(function, args),
                None => self.ordinary_call(callee, args),
            },
            _ => self.plain_expr(call),
        }
    }

    pub(super) fn call(&mut self, callee: &Expr, args: &[Expr]) -> String {
        if let Some(function) = self.direct_target(callee, args)
            && let Returns::BooleanFrom(least) = self.api[function].returns
        {
            let test = if args.len() >= least { "~=0" } else { "" };
            return format!("({}{test})", self.converted_call(function, args));
        }
        if let [Expr { kind: ExprKind::Number(Fixed::ZERO), .. }] = args
            && self.program.variable_name(callee) == Some(b"stat")
        {
            return self.memory_call(callee);
        }
        self.ordinary_call(callee, args)
    }

    /// `stat(0)` is shown the function's own locals. It cannot look at the stack, where dead values
    /// linger or not as the JIT pleases.
    fn memory_call(&mut self, callee: &Expr) -> String {
        let is_own = |local: &LocalId| {
            matches!(self.program.locals[*local].origin, Origin::Declared { .. })
                && self.program.locals[*local].function == self.function
        };
        let own: Vec<LocalId> =
            self.declared.iter().rev().copied().filter(is_own).take(SHOWN_LOCALS).collect();
        format!("{}({})", self.prefix(callee), self.help("holding", &self.locals(&own)))
    }

    fn ordinary_call(&mut self, callee: &Expr, args: &[Expr]) -> String {
        format!("{}({})", self.prefix(callee), self.list(args))
    }

    /// Lowers a call that is known to give one number; `None`, with nothing done, for others.
    pub(super) fn numeric_call(
        &mut self,
        call: &Expr,
        callee: &Expr,
        args: &[Expr],
    ) -> Option<Number> {
        let name = self.api_name(callee)?;
        if let Some(function) = self.direct_target(callee, args) {
            let range = match (name, self.api[function].returns) {
                ("sin" | "cos", _) => Range { low: -1.0, high: 1.0, is_whole: false },
                ("peek" | "mget" | "pget" | "sget", _) => Range::whole(0.0, 255.0),
                (_, Returns::Integers(1)) => Range::WHOLE,
                (_, Returns::Numbers(1)) => Range::ANY,
                _ => return None,
            };
            return Some(Number::new(format!("({})", self.converted_call(function, args)), range));
        }
        if self.settings.checks_overflow {
            return None;
        }
        match (name, args) {
            ("flr", [value]) => Some(self.argument(value).floor()),
            ("ceil", [value]) => Some(self.argument(value).negate().floor().negate()),
            ("bnot", [value]) => Some(self.argument(value).bit_not()),
            ("abs", [value]) => Some(self.absolute(value)),
            ("min" | "max", [left, right]) => Some(self.extreme(name, left, right)),
            (_, [left, right]) => {
                let event = name.strip_prefix('b').unwrap_or(name);
                let op = Arithmetic::ALL[Arithmetic::BitAnd as usize..]
                    .iter()
                    .find(|op| op.event() == event)?;
                let operands = (self.argument(left), self.argument(right));
                Some(self.operation(call, *op, [left, right], operands))
            }
            _ => None,
        }
    }

    fn absolute(&mut self, value: &Expr) -> Number {
        let value = self.argument(value).wrapped();
        let Range { low, high, is_whole } = value.range;
        let code = self.help("abs", &value.finish());
        if low > Range::ANY.low {
            return Number::new(code, Range { low: 0.0, high: high.max(-low), is_whole });
        }
        let code = self.help("min", &format!("{code},{}", Fixed::MAX.to_f64()));
        Number::new(code, Range { low: 0.0, ..Range::ANY })
    }

    fn extreme(&mut self, name: &str, left: &Expr, right: &Expr) -> Number {
        let (left, right) = (self.argument(left).wrapped(), self.argument(right).wrapped());
        let (a, b, pick) =
            (left.range, right.range, if name == "min" { f64::min } else { f64::max });
        let range = Range {
            low: pick(a.low, b.low),
            high: pick(a.high, b.high),
            is_whole: a.is_whole && b.is_whole,
        };
        Number::new(self.help(name, &format!("{},{}", left.finish(), right.finish())), range)
    }
}
