//! The calls in progress, and what went wrong in them, in the cart's own terms.

use std::rc::Rc;

use super::chunk::Chunk;
use super::error::{CartError, StackFrame};
use super::luajit::messages::{self, Complaint};
use super::luajit::stack::Frame;
use crate::compiler::names::{self, Meaning};
use crate::compiler::source_map::{Operand, Site};
use crate::p8scii;
use crate::syntax::API_LOCALS;

/// A call that is waiting to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Activation {
    pub frame: StackFrame,
    /// The function's own variables that are in scope, each with the line of its declaration.
    pub variables: Vec<(String, u32)>,
}

/// Innermost first.
pub struct Traceback<'a>(Vec<(&'a Chunk, &'a Site)>);

impl<'a> Traceback<'a> {
    pub fn new(chunks: &'a [Rc<Chunk>], frames: &[Frame]) -> Self {
        let sites = |frame: &Frame| {
            let chunk: &Chunk = chunks.get(frame.chunk)?;
            Some(chunk.compiled.map.sites_at(frame.line).map(move |site| (chunk, site)))
        };
        Self(frames.iter().filter_map(sites).flatten().collect())
    }

    pub fn frames(&self) -> Vec<StackFrame> {
        self.0.iter().map(|(chunk, site)| chunk.stack_frame(site.function, site.line)).collect()
    }

    /// Of a coroutine that is suspended.
    pub fn activations(&self) -> Vec<Activation> {
        let activation = |&(chunk, site): &(&Chunk, &Site)| {
            debug_assert!(site.can_suspend, "{site:?}");
            let variables = chunk.compiled.map.variables_at(site).map(|variable| {
                let line = chunk.line_at(variable.span.start as usize);
                (p8scii::to_terminal(&variable.name), chunk.source.locate(line).line)
            });
            let mut variables: Vec<_> = variables.collect();
            variables.reverse();
            Activation { frame: chunk.stack_frame(site.function, site.line), variables }
        };
        self.0.iter().map(activation).collect()
    }

    /// The error that LuaJIT or the prelude raised here.
    pub fn error(&self, raw: &[u8]) -> CartError {
        let message = format!("runtime error: {}", p8scii::to_terminal(&self.message(raw)));
        match self.0.first() {
            Some((chunk, site)) => CartError {
                traceback: self.frames(),
                ..CartError::at(&chunk.source, site.line, site.span.start as usize, message)
            },
            None => CartError { message, ..CartError::default() },
        }
    }

    /// What `coresume` gives for that error. It names no file, since a cart's path must not change its run.
    pub fn error_value(&self, raw: &[u8]) -> Vec<u8> {
        let position = self.0.first().map_or_default(|(_, site)| format!("line {}: ", site.line));
        [position.into_bytes(), self.message(raw)].concat()
    }

    /// What `trace` gives.
    pub fn text(&self) -> Vec<u8> {
        let line = |(chunk, site): &(&Chunk, &Site)| {
            format!(
                "\nin {} line {}",
                chunk.stack_frame(site.function, site.line).function,
                site.line
            )
        };
        p8scii::from_unicode(&self.0.iter().map(line).collect::<String>())
    }

    fn message(&self, raw: &[u8]) -> Vec<u8> {
        let message = messages::parse(raw);
        let Some(complaint @ Complaint { action, value, .. }) = message.complaint() else {
            return match message.misused_function() {
                Some([before, name, after]) => match names::demangle(name) {
                    Meaning::Local(own) | Meaning::ApiFunction(own) => {
                        [before, &own, after].concat()
                    }
                    Meaning::Itself => message.text.to_vec(),
                    _ => [before, b"?", after].concat(),
                },
                None if message.line.is_some() => messages::reworded(message.text),
                None => message.text.to_vec(),
            };
        };
        let text = match self.culprit(&complaint, message.is_from_prelude) {
            Some((kind, name)) => [action, b" ", kind, b" '", &name, b"' (", value, b")"].concat(),
            None => [action, b" ", value].concat(),
        };
        messages::reworded(&text)
    }

    /// The kind and the cart's name of the variable that LuaJIT complains of, if the cart has one.
    fn culprit<'c>(
        &self,
        complaint: &Complaint<'c>,
        is_from_prelude: bool,
    ) -> Option<(&'c [u8], Vec<u8>)> {
        let (chunk, site) = self.0.first()?;
        let named = |Operand { kind, name }| {
            let spelling = &chunk.source.code[name.start as usize..name.end as usize];
            let name = spelling.iter().copied().filter(|byte| !b"\"'".contains(byte));
            (kind.as_bytes(), name.collect())
        };
        if is_from_prelude {
            let operands = [b"operand1", b"operand2"].into_iter().zip(site.operands);
            let (_, operand) = operands.into_iter().find(|(name, _)| *name == complaint.name)?;
            return operand.map(named);
        }
        match names::demangle(complaint.name) {
            // Whether a local is an upvalue depends on how it was compiled.
            Meaning::Itself if complaint.kind == b"upvalue" => {
                Some((b"local", complaint.name.into()))
            }
            Meaning::Itself => Some((complaint.kind, complaint.name.into())),
            Meaning::Local(name) => Some((b"local", name)),
            Meaning::ApiFunction(name) => {
                let is_local = API_LOCALS.iter().any(|local| local.as_bytes() == name);
                Some((if is_local { b"local" } else { b"global" }, name))
            }
            Meaning::ValueOf(expression) => chunk.compiled.map.temporary(expression).map(named),
            Meaning::Internal => None,
        }
    }
}
