//! Errors in a cart's code, in the cart's own terms.

use std::fmt;

use crate::cart::{Cart, Location};
use crate::p8scii;
use crate::syntax::SyntaxError;

/// Minified carts have lines of thousands of characters.
const LONGEST_EXCERPT: usize = 160;

/// What code that is pasted from a web page may have in the place of ASCII.
const LOOKALIKES: [(char, &str); 3] =
    [('\u{a0}', "a no-break space"), ('“', "a curly quote"), ('‘', "a curly quote")];

/// A syntax or run-time error. It displays with its source excerpt and traceback.
/// All its text is safe for terminals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CartError {
    /// Such as `runtime error: attempt to index global 'x' (a nil value)`.
    pub message: String,
    pub location: Option<Location>,
    /// The line at that location.
    pub excerpt: String,
    /// The calls that were in progress, innermost first.
    pub traceback: Vec<StackFrame>,
}

/// A function, and the line that it has reached.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StackFrame {
    pub function: String,
    pub location: Location,
}

impl CartError {
    pub(crate) fn syntax(
        source: &Cart,
        SyntaxError { line, offset, message }: SyntaxError,
    ) -> Self {
        let message = format!("syntax error: {}", p8scii::printable(&message));
        let mut error = Self::at(source, line, offset, message);
        let is_shown = |character: char| {
            error.excerpt.contains(&p8scii::to_terminal(character.to_string().as_bytes()))
        };
        if let Some((_, name)) = LOOKALIKES.iter().find(|(character, _)| is_shown(*character)) {
            error.message += &format!("; the line has {name}, which PICO-8 reads as letters");
        }
        error
    }

    /// One that no line of the cart's is to blame for.
    pub(crate) fn unplaced(message: &str) -> Self {
        Self { message: format!("runtime error: {message}"), ..Self::default() }
    }

    pub(crate) fn out_of_memory() -> Self {
        Self::unplaced("out of memory")
    }

    /// `line` and `offset` count in the code of `source`. Of a long line, the part there is shown.
    pub(super) fn at(source: &Cart, line: u32, offset: usize, message: String) -> Self {
        let text = source.lines().nth((line as usize).saturating_sub(1));
        let text = text.unwrap_or_default().trim_ascii();
        let column =
            source.code.subslice_range(text).map_or(0, |line| offset.saturating_sub(line.start));
        let start = column
            .saturating_sub(LONGEST_EXCERPT / 2)
            .min(text.len().saturating_sub(LONGEST_EXCERPT));
        let end = text.len().min(start + LONGEST_EXCERPT);
        let [before, after] = [(start > 0, "... "), (end < text.len(), " ...")]
            .map(|(is_cut, dots)| if is_cut { dots } else { "" });
        let excerpt = format!("{before}{}{after}", p8scii::to_terminal(&text[start..end]));
        Self { message, location: Some(source.locate(line)), excerpt, traceback: Vec::new() }
    }
}

impl fmt::Display for CartError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Location { file, line }) = &self.location else {
            return out.write_str(&self.message);
        };
        write!(out, "{file}:{line}: {}\n{line:>6} | {}", self.message, self.excerpt)?;
        for calls in self.traceback.chunk_by(PartialEq::eq) {
            let StackFrame { function, location: Location { file, line } } = &calls[0];
            write!(out, "\n  in {function} at {file}:{line}")?;
            if calls.len() > 1 {
                out.write_str(" (repeated)")?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for CartError {}
