//! How the cart's names are spelt in compiled code, and read back from LuaJIT's error messages.

use crate::syntax::lexer::KEYWORDS;

/// Starts every name of the compiler's own. A cart's name that contains it gets mangled.
pub const PREFIX: &str = "__8";
pub(super) const HELPERS: &str = "__8H";
pub(super) const HELPER: &str = "__8h_";
pub(super) const VALUE_OF: &str = "__8e";
const MANGLED: &str = "__8x";
/// Starts the name of the helper that is a function of the API.
pub const API: &str = "__8api_";
/// Starts the name of a table of spilled locals.
pub const SPILLS: &str = "spills";
/// Comes between the name of a spilled local and its number, in the key that it lies under.
const SPILLED: &str = "__8n";

/// Whether LuaJIT reads this as a name, and it cannot be one of ours.
pub fn is_plain(name: &[u8]) -> bool {
    let fits = |&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80;
    let mut keywords = KEYWORDS.iter().chain(&["const", "continue"]);
    name.first().is_some_and(|first| !first.is_ascii_digit())
        && name.iter().all(fits)
        && !keywords.any(|keyword| keyword.as_bytes() == name)
        && !name.windows(PREFIX.len()).any(|part| part == PREFIX.as_bytes())
}

/// A name for a local or a label, different for each different `name`.
pub(super) fn mangle(name: &[u8], code: &mut Vec<u8>) {
    if is_plain(name) {
        code.extend(name);
    } else {
        code.extend(MANGLED.bytes().chain(hex::encode(name).bytes()));
    }
}

pub(in crate::compiler) fn spill_key(name: &[u8], number: usize) -> Vec<u8> {
    [name, SPILLED.as_bytes(), number.to_string().as_bytes()].concat()
}

/// What a name in one of LuaJIT's messages stands for.
#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    /// The cart spells it the same.
    Itself,
    Local(Vec<u8>),
    ApiFunction(Vec<u8>),
    /// A temporary with the value of the expression that has this id.
    ValueOf(usize),
    /// Nothing that the cart has a name for.
    Internal,
}

pub fn demangle(name: &[u8]) -> Meaning {
    let spilled = name.windows(SPILLED.len()).rposition(|part| part == SPILLED.as_bytes());
    if let Some(length) = spilled {
        return Meaning::Local(name[..length].to_vec());
    }
    let Some(own) = str::from_utf8(name).ok().filter(|name| name.starts_with(PREFIX)) else {
        return Meaning::Itself;
    };
    if let Some(function) = own.trim_prefix(HELPER).strip_prefix(API) {
        return Meaning::ApiFunction(function.into());
    }
    let local = own.strip_prefix(MANGLED).and_then(|digits| hex::decode(digits).ok());
    let value = own.strip_prefix(VALUE_OF).and_then(|id| id.parse().ok());
    local.map(Meaning::Local).or(value.map(Meaning::ValueOf)).unwrap_or(Meaning::Internal)
}
