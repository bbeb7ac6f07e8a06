//! The table of PICO-8's API, which feeds the bindings, the linter and the docs.

mod graphics;
mod input;
mod language;
mod memory;
mod rows;
mod sound;
mod system;
mod undocumented;

use super::system::System;
pub use crate::compiler::api::Returns;
use crate::fixed::Fixed;
pub use system::stat::{plain_stat, text_stat};

/// One function that carts can call.
#[derive(Clone, Copy)]
pub struct Builtin {
    /// As the manual writes it, such as `pset(x, y, [col])`.
    pub signature: &'static str,
    pub binding: Binding,
}

#[derive(Clone, Copy)]
pub enum Binding {
    /// Takes numbers, and may use CPU cycles. The fast path: one FFI call that traces inline.
    /// `params` has a letter for each parameter: see [`Args`].
    Action { params: &'static str, returns: Returns, run: fn(&mut System, &Args) -> Results },
    /// Like an action, but has one result and a fixed cost.
    Query {
        params: &'static str,
        returns: Returns,
        cycles: u32,
        run: fn(&mut System, &Args) -> Fixed,
    },
    /// Takes and returns any plain values. An `Err` becomes an error in the cart.
    General(fn(&mut System, &[Value]) -> Result<Vec<Value>, String>),
    /// Written in the Lua prelude, because it handles tables, functions or coroutines.
    Prelude(Returns),
}

/// An action's results; those beyond what its [`Returns`] names are ignored.
pub type Results = [Fixed; 4];

pub const NO_RESULTS: Results = [Fixed::ZERO; 4];

pub const MAX_PARAMS: usize = 10;

/// The arguments of a call, converted as the letters of `params` say:
///
/// - `n`: a number. Numeric strings convert; nil and anything else count as 0.
/// - `o`: the same, but nil counts as omitted.
/// - `b`: 0 for nil and false, 1 for anything else.
pub struct Args {
    pub(super) values: [Fixed; MAX_PARAMS],
    /// Bit `i` is set if argument `i` was a nil that counts as omitted.
    pub(super) omitted: u16,
    pub(super) count: usize,
}

impl Args {
    /// How many arguments the cart passed, explicit nils included, up to the number of `params`.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn get(&self, index: usize) -> Option<Fixed> {
        (index < self.count && self.omitted >> index & 1 == 0).then(|| self.values[index])
    }

    /// Zero if omitted.
    pub fn number(&self, index: usize) -> Fixed {
        self.values[index]
    }

    /// Rounded down; zero if omitted.
    pub fn int(&self, index: usize) -> i32 {
        self.values[index].int()
    }

    pub fn flag(&self, index: usize) -> bool {
        self.values[index] != Fixed::ZERO
    }
}

/// A Lua value as general API functions see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Nil,
    Boolean(bool),
    Number(Fixed),
    /// P8SCII.
    Text(Vec<u8>),
    /// As a result only: becomes a new table.
    List(Vec<Value>),
    /// A table, function or coroutine, by the name of its type.
    Object(&'static str),
}

impl Value {
    /// Numeric strings convert.
    pub fn number(&self) -> Option<Fixed> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => Fixed::parse(text),
            _ => None,
        }
    }

    /// What `tostr` gives.
    pub fn to_text(&self) -> Vec<u8> {
        match self {
            Self::Nil => b"[nil]".to_vec(),
            Self::Boolean(flag) => flag.to_string().into_bytes(),
            Self::Number(number) => number.to_string().into_bytes(),
            Self::Text(text) => text.clone(),
            Self::List(_) => b"[table]".to_vec(),
            Self::Object(kind) => format!("[{kind}]").into_bytes(),
        }
    }

    pub fn is_truthy(&self) -> bool {
        !matches!(self, Self::Nil | Self::Boolean(false))
    }
}

impl Builtin {
    pub fn name(&self) -> &'static str {
        self.signature.split_once('(').map_or(self.signature, |(name, _)| name)
    }
}

impl Binding {
    /// Present if the function takes only numbers.
    pub const fn params(&self) -> Option<&'static str> {
        match *self {
            Self::Action { params, .. } | Self::Query { params, .. } => Some(params),
            Self::General(_) | Self::Prelude(_) => None,
        }
    }
}

pub const BUILTINS: &[Builtin] = constcat::concat_slices!([Builtin]:
    graphics::BUILTINS,
    input::BUILTINS,
    language::BUILTINS,
    memory::BUILTINS,
    sound::BUILTINS,
    system::BUILTINS,
    undocumented::BUILTINS,
);

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::BUILTINS;

    #[test]
    fn the_docs_list_the_table() {
        let listed: BTreeSet<&str> =
            include_str!("../../../docs/api.md").split('`').skip(1).step_by(2).collect();
        let table: BTreeSet<&str> = BUILTINS.iter().map(|builtin| builtin.signature).collect();
        assert_eq!(table.len(), BUILTINS.len());
        assert_eq!(listed.symmetric_difference(&table).collect::<Vec<_>>(), [&""; 0]);
    }
}
