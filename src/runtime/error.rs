//! Errors in a cart's code, in the cart's own terms.

use std::fmt;
use std::rc::Rc;

use super::chunk::Chunk;
use crate::cart::{Cart, Location};
use crate::compiler::lower::{PREFIX, Site, demangle};
use crate::p8scii;

/// Minified carts have lines of thousands of characters.
const LONGEST_EXCERPT: usize = 160;
/// How a message from the prelude names an operand of the operator at fault, before a 1 or a 2.
const OPERAND: &str = "local 'operand";
/// LuaJIT's own words.
const OUT_OF_MEMORY: &[u8] = b"not enough memory";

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
    /// `line` counts in the code of `source`.
    pub fn syntax(source: &Cart, line: u32, message: &str) -> Self {
        let mut error =
            Self::at(source, line, format!("syntax error: {}", p8scii::printable(message)));
        let is_shown = |character: char| {
            error.excerpt.contains(&p8scii::to_terminal(character.to_string().as_bytes()))
        };
        if let Some((_, name)) = LOOKALIKES.iter().find(|(character, _)| is_shown(*character)) {
            error.message += &format!("; the line has {name}, which PICO-8 reads as letters");
        }
        error
    }

    pub(crate) fn out_of_memory() -> Self {
        Stack(Vec::new()).error(OUT_OF_MEMORY)
    }

    fn at(source: &Cart, line: u32, message: String) -> Self {
        let text = source.lines().nth((line as usize).saturating_sub(1));
        let text = text.unwrap_or_default().trim_ascii();
        let mut excerpt = p8scii::to_terminal(&text[..text.len().min(LONGEST_EXCERPT)]);
        if text.len() > LONGEST_EXCERPT {
            excerpt += " ...";
        }
        Self { message, location: Some(source.locate(line)), excerpt, traceback: Vec::new() }
    }

    /// What LuaJIT finds wrong with lowered code: a misplaced `goto` or `break`, or a limit.
    pub(super) fn from_load(chunk: &Chunk, raw: &[u8]) -> Self {
        let (line, message) = split_position(raw);
        let line = line.and_then(|line| chunk.site(line)).map_or(1, |site| site.line);
        let message = p8scii::to_unicode(&with_cart_names(message));
        let message = match message.split_once(" has more than ") {
            Some((_, limit)) => format!("a function has more than {limit}"),
            None => message,
        };
        // What follows these would be lowered code, or its line.
        let message = [" near '", " at line "]
            .iter()
            .fold(&*message, |rest, cut| rest.split(cut).next().unwrap_or(rest));
        Self::syntax(&chunk.source, line, message)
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

/// The calls in progress in a coroutine, innermost first.
pub struct Stack<'a>(Vec<(&'a Chunk, &'a Site)>);

impl<'a> Stack<'a> {
    /// The prelude writes a chunk's number and a line of its lowered code for each call.
    pub fn parse(chunks: &'a [Rc<Chunk>], text: &[u8]) -> Self {
        let text = String::from_utf8_lossy(text);
        let call = |call: &str| {
            let (chunk, line) = call.split_once(':')?;
            let chunk: &Chunk = chunks.get(chunk.parse::<usize>().ok()?)?;
            Some((chunk, chunk.site(line.parse().ok()?)?))
        };
        Self(text.split(' ').filter_map(call).collect())
    }

    pub fn frames(&self) -> Vec<StackFrame> {
        self.0.iter().map(|(chunk, site)| chunk.stack_frame(site.function, site.line)).collect()
    }

    /// The error that LuaJIT or the prelude raised here.
    pub fn error(&self, raw: &[u8]) -> CartError {
        let message = format!("runtime error: {}", p8scii::to_terminal(&self.message(raw)));
        match self.0.first() {
            Some((chunk, site)) => CartError {
                traceback: self.frames(),
                ..CartError::at(&chunk.source, site.line, message)
            },
            None => CartError { message, ..CartError::default() },
        }
    }

    /// What `coresume` gives for that error. It names no file, since a cart's path must not change its run.
    pub fn error_value(&self, raw: &[u8]) -> Vec<u8> {
        let position = self.0.first().map(|(_, site)| format!("line {}: ", site.line));
        [position.unwrap_or_default().into_bytes(), self.message(raw)].concat()
    }

    /// What `trace` gives.
    pub fn trace(&self) -> Vec<u8> {
        let lines = self.0.iter().map(|(chunk, site)| {
            format!(
                "\nin {} line {}",
                chunk.stack_frame(site.function, site.line).function,
                site.line
            )
        });
        p8scii::from_unicode(&lines.collect::<String>())
    }

    fn message(&self, raw: &[u8]) -> Vec<u8> {
        if raw == OUT_OF_MEMORY {
            return b"out of memory".to_vec();
        }
        let (line, message) = split_position(raw);
        let is_from_prelude = raw.starts_with(format!("{PREFIX}prelude").as_bytes());
        let parts = str::from_utf8(message).ok().and_then(|text| text.split_once(OPERAND));
        let Some((action, operand)) = parts.filter(|_| is_from_prelude) else {
            return if line.is_some() { with_cart_names(message) } else { message.to_vec() };
        };
        let name = self
            .0
            .first()
            .and_then(|(_, site)| site.operands[usize::from(operand.starts_with('2'))].as_ref());
        let value = operand.trim_matches(['1', '2', '\'', ' ', '(', ')']);
        p8scii::from_unicode(&match name {
            Some(name) => format!("{action}{name} ({value})"),
            None => format!("{action}{value}"),
        })
    }
}

/// LuaJIT starts its messages with the chunk's name and the line.
fn split_position(raw: &[u8]) -> (Option<usize>, &[u8]) {
    let mut parts = raw.splitn(3, |&byte| byte == b':');
    match (parts.next(), parts.next(), parts.next()) {
        (Some(chunk), Some(line), Some(message)) if chunk.starts_with(PREFIX.as_bytes()) => {
            (String::from_utf8_lossy(line).parse().ok(), message.trim_ascii_start())
        }
        _ => (None, raw),
    }
}

/// Puts the cart's name for a variable in place of the lowering's, or drops a name it does not have.
fn with_cart_names(message: &[u8]) -> Vec<u8> {
    let text = p8scii::to_unicode(message);
    let mut parts = text.splitn(3, '\'');
    let (Some(before), Some(name), Some(after)) = (parts.next(), parts.next(), parts.next()) else {
        return message.to_vec();
    };
    let action = before.trim_end().rsplit_once(' ').map_or(before, |(action, _)| action);
    p8scii::from_unicode(&match demangle(name) {
        Some(own) if own != name && before.ends_with("field ") => {
            format!("{action} variable '{own}'{after}")
        }
        Some(own) => format!("{before}'{own}'{after}"),
        None => format!("{action} {}", after.trim_matches([' ', '(', ')'])),
    })
}
