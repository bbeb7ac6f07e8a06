//! Inline 16.16 arithmetic on doubles.
//!
//! Sums and whole multiples are exact in a double and agree with PICO-8 modulo 65536, so a chain of
//! them wraps once, at its end, and not at all if its range shows that it cannot overflow.
//! LuaJIT's bit operators do the wrapping: they round to the nearest integer and keep 32 bits.

use super::range::{Range, STEP};
use crate::compiler::ir::{Expr, Statement, Variable};
use crate::fixed::Fixed;
use crate::syntax::tree::{Arithmetic, Comparison};

/// Below this, a multiple of `STEP` is exact and still fits a bit operator once it is scaled.
const EXACT_LIMIT: f64 = (1u64 << 34) as f64;
/// Subtracting this turns rounding a product to the nearest `STEP` into rounding it down.
const ROUND_DOWN: f64 = (STEP - STEP * STEP) / 2.0;
/// Adding this rounds to the nearest `STEP`, with no slow trip through an integer register.
const ROUNDER: f64 = 1.5 * (1u64 << 36) as f64;

/// Code for a number, with what is known of it.
#[derive(Debug)]
pub struct Number<'a> {
    code: Expr<'a>,
    /// The code gives the number times 65536.
    is_raw: bool,
    /// Beyond PICO-8's range if the number has yet to be wrapped.
    pub range: Range,
    pub constant: Option<Fixed>,
}

/// The operands back, if the operation needs the prelude.
type Inlined<'a> = Result<Number<'a>, Box<[Number<'a>; 2]>>;

impl<'a> Number<'a> {
    pub fn new(code: Expr<'a>, range: Range) -> Self {
        Self { code, is_raw: false, range, constant: None }
    }

    fn from_raw(code: Expr<'a>, range: Range) -> Self {
        Self { code, is_raw: true, range, constant: None }
    }

    pub fn constant(constant: Fixed) -> Self {
        let value = constant.to_f64();
        let range = Range { low: value, high: value, is_whole: constant.is_whole() };
        Self { code: value.into(), is_raw: false, range, constant: Some(constant) }
    }

    /// Code for the number as PICO-8 has it.
    pub fn finish(self) -> Expr<'a> {
        self.wrapped().value()
    }

    /// Code for the number, and a statement that then wraps it inside the variable. A test that
    /// almost never fails keeps the wrap out of the way of the arithmetic that follows.
    pub fn stored_in(self, variable: Variable<'a>) -> (Expr<'a>, Option<Statement<'a>>) {
        if self.range.fits() || self.range.is_whole || self.is_raw {
            return (self.finish(), None);
        }
        let wrap = Statement::assign(variable, Self::new(variable.into(), self.range).finish());
        let square = Expr::from(variable).native("*", variable);
        let is_beyond = square.compare(Comparison::GreaterOrEqual, f64::from(1 << 30));
        (self.code, Some(Statement::when(is_beyond, [wrap])))
    }

    pub fn wrapped(self) -> Self {
        let range = self.range.wrapped();
        match self {
            _ if self.range.fits() => self,
            Self { is_raw: false, .. } if range.is_whole => {
                Self::new(self.code.native("<<", 16.0).native("~>>", 16.0), range)
            }
            _ => Self::from_raw(self.raw().native("|", 0.0), range),
        }
    }

    /// Code for the number as it is, which may yet have to be wrapped.
    pub fn value(self) -> Expr<'a> {
        if self.is_raw { self.code.native("*", STEP) } else { self.code }
    }

    fn raw(self) -> Expr<'a> {
        match self.constant {
            Some(constant) => f64::from(constant.0).into(),
            None if self.is_raw => self.code,
            None => self.code.native("*", 65536.0),
        }
    }

    fn is_integer(&self) -> bool {
        self.range.is_whole && !self.is_raw
    }

    /// Whether more is known of the number than its type, which proves that it is one.
    pub fn is_narrowed(&self) -> bool {
        self.is_raw || self.range != Range::full(self.range.is_whole)
    }

    pub fn floor(self) -> Self {
        if self.range.is_whole {
            return self;
        }
        let Range { low, high, .. } = self.range.wrapped();
        Self::new(self.raw().native("~>>", 16.0), Range::whole(low.floor(), high.floor()))
    }

    pub fn negate(self) -> Self {
        if let Some(constant) = self.constant {
            return Self::constant(-constant);
        }
        let Range { low, high, is_whole } = self.range;
        let range = Range { low: -high, high: -low, is_whole };
        Self { code: self.code.native_unary("-"), range, ..self }
    }

    pub fn bit_not(self) -> Self {
        Self::from_raw(self.raw().native_unary("~"), Range::ANY)
    }

    pub fn operate(self, op: Arithmetic, other: Self) -> Inlined<'a> {
        use Arithmetic::*;
        if let (Some(left), Some(right)) = (self.constant, other.constant) {
            return Ok(Self::constant(op.apply(left, right)));
        }
        let power = other.constant.and_then(whole_power_of_two);
        let (range, is_positive) = (self.range.wrapped(), self.range.wrapped().low >= 0.0);
        let number = match (op, other.constant, power) {
            (Add | Subtract, ..) => self.sum(op, other),
            (Multiply, ..) => self.product(other)?,
            (BitAnd | BitOr | BitXor, ..) => self.bitwise(op, other),
            // PICO-8 rounds a quotient toward zero, so it has to be exact or positive.
            (Divide, _, Some(places)) if range.is_whole || is_positive => self.quotient(places),
            (FloorDivide, _, Some(places)) if range.is_whole || is_positive || places == 0 => {
                self.floored_quotient(places)
            }
            (Modulo, Some(divisor), _) if divisor.0 > 0 => self.remainder(divisor),
            (ShiftLeft | ShiftRight | ShiftRightLogical, Some(count), _)
                if (0..32).contains(&count.int()) =>
            {
                self.shifted(op, count.int())
            }
            _ => return Err(Box::new([self, other])),
        };
        Ok(if number.range.magnitude() < EXACT_LIMIT / 2.0 { number } else { number.wrapped() })
    }

    fn sum(self, op: Arithmetic, other: Self) -> Self {
        let (a, b) = (self.range, other.range);
        let (low, high) = match op {
            Arithmetic::Add => (a.low + b.low, a.high + b.high),
            _ => (a.low - b.high, a.high - b.low),
        };
        let range = Range { low, high, is_whole: a.is_whole && b.is_whole };
        match self.is_raw || other.is_raw {
            true => Self::from_raw(self.raw().native(op.spelling(), other.raw()), range),
            false => Self::new(self.code.native(op.spelling(), other.code), range),
        }
    }

    fn product(self, other: Self) -> Inlined<'a> {
        // A factor may stay unwrapped only if the other is whole.
        let is_small = self.range.times(other.range).magnitude() < EXACT_LIMIT;
        let [wraps_left, wraps_right] =
            [&other, &self].map(|partner| !(is_small && partner.range.is_whole));
        let range_of =
            |factor: &Self, wraps| if wraps { factor.range.wrapped() } else { factor.range };
        let range = range_of(&self, wraps_left).times(range_of(&other, wraps_right));
        let is_exact = self.range.is_whole || other.range.is_whole;
        // Two fractions give 32 fractional bits, and rounding them down takes one more.
        if !is_exact && range.magnitude() > 2f64.powi(19) {
            return Err(Box::new([self, other]));
        }
        let code = |factor: Self, wraps| if wraps { factor.finish() } else { factor.value() };
        let product = code(self, wraps_left).native("*", code(other, wraps_right));
        if is_exact {
            return Ok(Self::new(product, range));
        }
        let rounded = product.native("-", ROUND_DOWN).native("+", ROUNDER).native("-", ROUNDER);
        Ok(Self::new(rounded, range.rounded(false)))
    }

    fn bitwise(self, op: Arithmetic, other: Self) -> Self {
        let sign = if op == Arithmetic::BitXor { "~" } else { op.spelling() };
        let (a, b) = (self.range.wrapped(), other.range.wrapped());
        let masks = [a, b].into_iter().filter(|range| op == Arithmetic::BitAnd && range.low >= 0.0);
        let is_whole =
            (a.is_whole && b.is_whole) || (op == Arithmetic::BitAnd && (a.is_whole || b.is_whole));
        let range = match masks.map(|mask| mask.high).reduce(f64::min) {
            Some(high) => Range { low: 0.0, high, is_whole },
            None => Range::full(is_whole),
        };
        if self.is_integer() && other.is_integer() {
            return Self::new(self.finish().native(sign, other.finish()), range);
        }
        Self::from_raw(self.raw().native(sign, other.raw()), range)
    }

    /// By 2 to the power of `places`.
    fn quotient(self, places: u32) -> Self {
        let (dividend, factor) = (self.wrapped(), Self::constant(Fixed(0x1_0000 >> places)));
        let range = dividend.range.times(factor.range);
        if dividend.range.is_whole {
            return Self::new(dividend.value().native("*", factor.code), range);
        }
        let code = dividend.raw().native("~>>", f64::from(places));
        Self::from_raw(code, range.rounded(false).wrapped())
    }

    fn floored_quotient(self, places: u32) -> Self {
        let (dividend, divisor) = (self.wrapped(), f64::from(1 << places));
        let Range { low, high, .. } = dividend.range;
        let range = Range::whole((low / divisor).floor(), (high / divisor).floor());
        if dividend.is_integer() {
            return Self::new(dividend.code.native("~>>", f64::from(places)), range);
        }
        Self::new(dividend.raw().native("~>>", f64::from(16 + places)), range)
    }

    fn remainder(self, divisor: Fixed) -> Self {
        let is_whole = self.range.is_whole && divisor.is_whole();
        let high = divisor.to_f64() - if is_whole { 1.0 } else { STEP };
        let range = Range { low: 0.0, high, is_whole };
        match whole_power_of_two(divisor) {
            Some(_) if self.is_integer() => Self::new(self.code.native("&", high), range),
            Some(_) => Self::from_raw(self.raw().native("&", f64::from(divisor.0 - 1)), range),
            None => Self::new(self.finish().native("%", divisor.to_f64()), range),
        }
    }

    fn shifted(self, op: Arithmetic, places: i32) -> Self {
        let sign = match op {
            Arithmetic::ShiftLeft => "<<",
            Arithmetic::ShiftRight => "~>>",
            _ => ">>",
        };
        let range = Range::full(self.range.is_whole && op == Arithmetic::ShiftLeft);
        Self::from_raw(self.raw().native(sign, f64::from(places)), range)
    }
}

fn whole_power_of_two(number: Fixed) -> Option<u32> {
    (number >= Fixed::ONE && number.0.count_ones() == 1).then(|| number.0.trailing_zeros() - 16)
}
