//! Inline 16.16 arithmetic on doubles.
//!
//! Sums and whole multiples are exact in a double and agree with PICO-8 modulo 65536, so a chain of
//! them wraps once, at its end, and not at all if its range shows that it cannot overflow.
//! LuaJIT's bit operators do the wrapping: they round to the nearest integer and keep 32 bits.

use crate::fixed::Fixed;
use crate::syntax::tree::Arithmetic;

const STEP: f64 = 1.0 / 65536.0;
/// Below this, a multiple of `STEP` is exact and still fits a bit operator once it is scaled.
const EXACT_LIMIT: f64 = (1u64 << 34) as f64;
/// Subtracting this turns rounding a product to the nearest `STEP` into rounding it down.
const ROUND_DOWN: f64 = (STEP - STEP * STEP) / 2.0;
/// Adding this rounds to the nearest `STEP`, with no slow trip through an integer register.
const ROUNDER: f64 = 1.5 * (1u64 << 36) as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: f64,
    pub high: f64,
    pub is_whole: bool,
}

impl Range {
    pub const ANY: Self = Self { low: -32768.0, high: 32768.0 - STEP, is_whole: false };
    pub const WHOLE: Self = Self::whole(-32768.0, 32767.0);

    pub const fn whole(low: f64, high: f64) -> Self {
        Self { low, high, is_whole: true }
    }

    pub const fn full(is_whole: bool) -> Self {
        if is_whole { Self::WHOLE } else { Self::ANY }
    }

    fn fits(self) -> bool {
        self.low >= Self::ANY.low && self.high <= Self::ANY.high
    }

    pub fn wrapped(self) -> Self {
        if self.fits() { self } else { Self::full(self.is_whole) }
    }

    fn magnitude(self) -> f64 {
        self.high.max(-self.low)
    }

    fn times(self, other: Self) -> Self {
        let corners = [
            self.low * other.low,
            self.low * other.high,
            self.high * other.low,
            self.high * other.high,
        ];
        Self {
            low: corners.into_iter().fold(f64::MAX, f64::min),
            high: corners.into_iter().fold(f64::MIN, f64::max),
            is_whole: self.is_whole && other.is_whole,
        }
    }

    /// Wide enough for any rounding of the values in it.
    fn rounded(self, is_whole: bool) -> Self {
        Self { low: self.low.floor(), high: self.high.ceil(), is_whole }
    }
}

/// Code for a number. It is one term, so it can be an operand without brackets.
#[derive(Clone, Debug)]
pub struct Number {
    code: String,
    /// The code gives the number times 65536.
    is_raw: bool,
    is_sum: bool,
    /// Beyond PICO-8's range if the number has yet to be wrapped.
    pub range: Range,
    pub constant: Option<Fixed>,
}

impl Number {
    pub fn new(code: String, range: Range) -> Self {
        Self { code, is_raw: false, is_sum: false, range, constant: None }
    }

    fn from_raw(code: String, range: Range) -> Self {
        Self { code, is_raw: true, is_sum: false, range, constant: None }
    }

    pub fn constant(constant: Fixed) -> Self {
        let value = constant.to_f64();
        let range = Range { low: value, high: value, is_whole: constant.is_whole() };
        Self { code: literal(value), is_raw: false, is_sum: false, range, constant: Some(constant) }
    }

    /// Code for the number as PICO-8 has it.
    pub fn finish(self) -> String {
        self.wrapped().value()
    }

    /// Code for the number, and a statement that then wraps it inside the local `name`. A test
    /// that almost never fails keeps the wrap out of the way of the arithmetic that follows.
    pub fn stored_in(self, name: &str) -> (String, String) {
        if self.range.fits() || self.range.is_whole || self.is_raw {
            return (self.finish(), String::new());
        }
        let wrapped = Self::new(name.into(), self.range).finish();
        (self.code, format!(";if {name}*{name}>={} then {name}={wrapped} end", 1 << 30))
    }

    pub fn wrapped(self) -> Self {
        let range = self.range.wrapped();
        match self {
            _ if self.range.fits() => self,
            Self { is_raw: false, .. } if range.is_whole => {
                Self::new(format!("({}<<16~>>16)", self.code), range)
            }
            _ => Self::from_raw(format!("({}|0)", self.raw()), range),
        }
    }

    /// Code for the number as it is, which may yet have to be wrapped.
    pub fn value(&self) -> String {
        if self.is_raw { format!("({}*0x1p-16)", self.code) } else { self.code.clone() }
    }

    fn raw(&self) -> String {
        match self.constant {
            Some(constant) => literal(constant.0.into()),
            None if self.is_raw => self.code.clone(),
            None => format!("({}*65536)", self.code),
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
        Self::new(format!("({}~>>16)", self.raw()), Range::whole(low.floor(), high.floor()))
    }

    pub fn negate(self) -> Self {
        if let Some(constant) = self.constant {
            return Self::constant(-constant);
        }
        let Range { low, high, is_whole } = self.range;
        Self {
            code: format!("(-{})", self.code),
            range: Range { low: -high, high: -low, is_whole },
            is_sum: false,
            ..self
        }
    }

    pub fn bit_not(self) -> Self {
        Self::from_raw(format!("(~{})", self.raw()), Range::ANY)
    }

    /// The operation as inline code, or `None` if it needs the prelude.
    pub fn operate(op: Arithmetic, left: &Self, right: &Self) -> Option<Self> {
        if let (Some(left), Some(right)) = (left.constant, right.constant) {
            return Some(Self::constant(op.apply(left, right)));
        }
        let inline = match (op, right.constant) {
            (Arithmetic::Add | Arithmetic::Subtract, _) => Some(left.sum(op, right)),
            (Arithmetic::Multiply, _) => left.product(right),
            (Arithmetic::BitAnd | Arithmetic::BitOr | Arithmetic::BitXor, _) => {
                Some(left.bitwise(op, right))
            }
            (Arithmetic::Divide, Some(divisor)) => left.quotient(divisor),
            (Arithmetic::FloorDivide, Some(divisor)) => left.floored_quotient(divisor),
            (Arithmetic::Modulo, Some(divisor)) => left.remainder(divisor),
            (Arithmetic::Power, _) | (_, None) => None,
            (_, Some(count)) => left.shifted(op, count.int()),
        };
        let kept_exact = |number: Self| {
            if number.range.magnitude() < EXACT_LIMIT / 2.0 { number } else { number.wrapped() }
        };
        inline.map(kept_exact)
    }

    fn sum(&self, op: Arithmetic, other: &Self) -> Self {
        let (a, b, sign) = (self.range, other.range, op.spelling());
        let (low, high) = match op {
            Arithmetic::Add => (a.low + b.low, a.high + b.high),
            _ => (a.low - b.high, a.high - b.low),
        };
        let range = Range { low, high, is_whole: a.is_whole && b.is_whole };
        let is_raw = self.is_raw || other.is_raw;
        let term = |number: &Self| if is_raw { number.raw() } else { number.code.clone() };
        // A long chain gets one pair of brackets, since LuaJIT limits their depth.
        let left = match self.code.strip_suffix(')') {
            Some(open) if self.is_sum && self.is_raw == is_raw => open.into(),
            _ => format!("({}", term(self)),
        };
        Self {
            code: format!("{left}{sign}{})", term(other)),
            is_raw,
            is_sum: true,
            range,
            constant: None,
        }
    }

    fn product(&self, other: &Self) -> Option<Self> {
        // A factor may stay unwrapped only if the other is whole.
        let is_small = self.range.times(other.range).magnitude() < EXACT_LIMIT;
        let factor = |number: &Self, partner: &Self| {
            if is_small && partner.range.is_whole {
                number.clone()
            } else {
                number.clone().wrapped()
            }
        };
        let (left, right) = (factor(self, other), factor(other, self));
        let range = left.range.times(right.range);
        if left.range.is_whole || right.range.is_whole {
            return Some(Self::new(format!("({}*{})", left.value(), right.value()), range));
        }
        // Two fractions give 32 fractional bits, and rounding them down takes one more.
        (range.magnitude() <= 2f64.powi(19)).then(|| {
            let product = format!("{}*{}", left.value(), right.value());
            Self::new(
                format!("({product}-{ROUND_DOWN:e}+{ROUNDER}-{ROUNDER})"),
                range.rounded(false),
            )
        })
    }

    fn bitwise(&self, op: Arithmetic, other: &Self) -> Self {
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
            let (left, right) = (self.clone().wrapped(), other.clone().wrapped());
            return Self::new(format!("({}{sign}{})", left.code, right.code), range);
        }
        Self::from_raw(format!("({}{sign}{})", self.raw(), other.raw()), range)
    }

    /// PICO-8 rounds a quotient toward zero, which takes the prelude unless it is exact or positive.
    fn quotient(&self, divisor: Fixed) -> Option<Self> {
        let (dividend, places) = (self.clone().wrapped(), whole_power_of_two(divisor)?);
        let range = dividend.range.times(Self::constant(Fixed(0x1_0000 >> places)).range);
        if dividend.range.is_whole {
            return Some(Self::new(
                format!("({}*{})", dividend.value(), 1.0 / divisor.to_f64()),
                range,
            ));
        }
        let code = format!("({}~>>{places})", dividend.raw());
        (dividend.range.low >= 0.0).then(|| Self::from_raw(code, range.rounded(false).wrapped()))
    }

    fn floored_quotient(&self, divisor: Fixed) -> Option<Self> {
        let (dividend, places) = (self.clone().wrapped(), whole_power_of_two(divisor)?);
        let Range { low, high, is_whole } = dividend.range;
        let range =
            Range::whole((low / divisor.to_f64()).floor(), (high / divisor.to_f64()).floor());
        if dividend.is_integer() {
            return Some(Self::new(format!("({}~>>{places})", dividend.code), range));
        }
        // The smallest negative fractions round up to zero before they are floored.
        let is_plain = is_whole || low >= 0.0 || places == 0;
        is_plain.then(|| Self::new(format!("({}~>>{})", dividend.raw(), 16 + places), range))
    }

    fn remainder(&self, divisor: Fixed) -> Option<Self> {
        let is_whole = self.range.is_whole && divisor.is_whole();
        let range = Range {
            low: 0.0,
            high: divisor.to_f64() - if is_whole { 1.0 } else { STEP },
            is_whole,
        };
        match whole_power_of_two(divisor) {
            Some(_) if self.is_integer() => {
                Some(Self::new(format!("({}&{})", self.code, divisor.int() - 1), range))
            }
            Some(_) => Some(Self::from_raw(format!("({}&{})", self.raw(), divisor.0 - 1), range)),
            None => (divisor.0 > 0).then(|| {
                Self::new(format!("({}%{})", self.clone().finish(), divisor.to_f64()), range)
            }),
        }
    }

    fn shifted(&self, op: Arithmetic, places: i32) -> Option<Self> {
        let sign = match op {
            Arithmetic::ShiftLeft => "<<",
            Arithmetic::ShiftRight => "~>>",
            Arithmetic::ShiftRightLogical => ">>",
            _ => return None,
        };
        let range = Range::full(self.range.is_whole && op == Arithmetic::ShiftLeft);
        (0..32)
            .contains(&places)
            .then(|| Self::from_raw(format!("({}{sign}{places})", self.raw()), range))
    }
}

fn whole_power_of_two(number: Fixed) -> Option<u32> {
    (number >= Fixed::ONE && number.0.count_ones() == 1).then(|| number.0.trailing_zeros() - 16)
}

fn literal(value: f64) -> String {
    if value < 0.0 { format!("({value})") } else { value.to_string() }
}
