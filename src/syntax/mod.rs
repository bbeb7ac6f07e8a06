//! The syntax of PICO-8 Lua: tokens, the tree, scopes, lint and the token count.

mod arithmetic;
pub mod lexer;
pub mod lint;
mod parser;
pub mod symbols;
mod token_count;
pub mod tree;
mod walk;

pub use parser::{API_LOCALS, CALLBACKS, parse, parse_script, tolerated_errors};
pub use token_count::token_count;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    /// From 1, in the code that was parsed.
    pub line: u32,
    /// The byte offset in that code.
    pub offset: usize,
    pub message: String,
}

/// Runs work on a tree. That recurses as deep as the code is nested, and the caller's own stack may
/// be as small as 1 MiB.
pub fn with_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(7 << 20, 32 << 20, work)
}
