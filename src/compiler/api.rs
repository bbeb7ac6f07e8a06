//! What the compiler needs to know about the API.

/// What the cart receives from a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    Nothing,
    /// This many numbers that are always whole.
    Integers(usize),
    /// This many numbers.
    Numbers(usize),
    /// A boolean (any result but zero is true) when the call has at least this many arguments,
    /// and a whole number otherwise, as `btn` and `fget` do.
    BooleanFrom(usize),
    /// A whole number when the call has at least this many arguments, and nothing otherwise.
    IntegerFrom(usize),
    /// Any values.
    Anything,
}

#[derive(Clone, Copy, Debug)]
pub struct ApiFunction {
    pub name: &'static str,
    pub returns: Returns,
    /// Present if compiled code can call Rust without a wrapper. It has a letter for each parameter:
    /// `n` for a number, `o` for a number where nil means omitted, and `b` for a flag.
    pub params: Option<&'static str>,
}

/// Stands for an omitted argument in a direct call. No PICO-8 number is this large.
pub const OMITTED: f64 = 1_048_576.0;

/// `split` costs no more than its call for a text of up to this length.
pub const FREE_SPLIT_LENGTH: usize = 8;

/// The prelude has to hear of every store under this key, which makes tables weak.
pub const WEAK_MODE: &[u8] = b"__mode";

impl Returns {
    pub fn is_one_value(self) -> bool {
        matches!(self, Self::Integers(1) | Self::Numbers(1) | Self::BooleanFrom(_))
    }
}
