//! The binary operators on numbers.

use crate::fixed::Fixed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    ShiftRightLogical,
    RotateLeft,
    RotateRight,
}

impl Arithmetic {
    /// In the order of their discriminants.
    pub const ALL: [Self; 15] = [
        Self::Add,
        Self::Subtract,
        Self::Multiply,
        Self::Divide,
        Self::FloorDivide,
        Self::Modulo,
        Self::Power,
        Self::BitAnd,
        Self::BitOr,
        Self::BitXor,
        Self::ShiftLeft,
        Self::ShiftRight,
        Self::ShiftRightLogical,
        Self::RotateLeft,
        Self::RotateRight,
    ];

    /// The spelling, the metamethod's name without its underscores, and the precedence.
    const fn facts(self) -> (&'static str, &'static str, u8) {
        match self {
            Self::Add => ("+", "add", 10),
            Self::Subtract => ("-", "sub", 10),
            Self::Multiply => ("*", "mul", 11),
            Self::Divide => ("/", "div", 11),
            Self::FloorDivide => ("\\", "idiv", 11),
            Self::Modulo => ("%", "mod", 11),
            Self::Power => ("^", "pow", 14),
            Self::BitAnd => ("&", "and", 6),
            Self::BitOr => ("|", "or", 4),
            Self::BitXor => ("^^", "xor", 5),
            Self::ShiftLeft => ("<<", "shl", 7),
            Self::ShiftRight => (">>", "shr", 7),
            Self::ShiftRightLogical => (">>>", "lshr", 7),
            Self::RotateLeft => ("<<>", "rotl", 7),
            Self::RotateRight => (">><", "rotr", 7),
        }
    }

    pub const fn spelling(self) -> &'static str {
        self.facts().0
    }

    pub const fn event(self) -> &'static str {
        self.facts().1
    }

    pub const fn precedence(self) -> u8 {
        self.facts().2
    }

    pub fn apply(self, left: Fixed, right: Fixed) -> Fixed {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::FloorDivide => left.floor_div(right),
            Self::Modulo => left % right,
            Self::Power => left.pow(right),
            Self::BitAnd => Fixed(left.0 & right.0),
            Self::BitOr => Fixed(left.0 | right.0),
            Self::BitXor => Fixed(left.0 ^ right.0),
            Self::ShiftLeft => left.shift_left(right),
            Self::ShiftRight => left.shift_right(right),
            Self::ShiftRightLogical => left.shift_right_logical(right),
            Self::RotateLeft => left.rotate_left(right),
            Self::RotateRight => left.rotate_right(right),
        }
    }
}
