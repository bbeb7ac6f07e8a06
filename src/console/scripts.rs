//! PICO-8 Lua that runs beside the cart, between its frames: the prompt, and tests.

use std::ffi::CStr;
use std::rc::Rc;

use super::frames::PATIENCE;
use super::{Console, StackFrame, Value};
use crate::runtime::chunk::Chunk;
use crate::runtime::meter::{CYCLES_PER_SECOND, Meter};
use crate::runtime::{Argument, Stop};
use crate::{Cart, CartError, p8scii};

/// Why a script has handed control back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScriptEvent {
    /// It called `ask` with these values, which returns those that it is resumed with.
    Question(Vec<Value>),
    /// It has run for a while, or called `flip`, `run` or `stop`. It can go on.
    Busy,
    /// It returned these values.
    Done(Vec<Value>),
}

impl Console {
    /// Runs an expression or statements in the cart, and gives the results as text that is safe
    /// for terminals. Top-level locals need [`super::Options::inspect`].
    pub fn evaluate(&mut self, code: &str) -> Result<Vec<String>, CartError> {
        let script = |code: &str| {
            let mut script = Cart::from_code(code);
            script.name = "prompt".into();
            script
        };
        let without_return =
            |error: CartError| CartError { excerpt: p8scii::printable(code.trim()), ..error };
        self.start_script(script(&format!("return {code}")))
            .or_else(|_| self.start_script(script(code)))?;
        self.finish(c"resume_script").map_err(|error| match &error.location {
            Some(location) if location.file == "prompt" => without_return(error),
            _ => error,
        })?;
        self.command(c"start_describing", &[])?;
        Ok(self
            .finish(c"resume_task")?
            .iter()
            .map(|text| p8scii::to_terminal(&text.to_text()))
            .collect())
    }

    /// Compiles the code of `script`, which takes the place of any earlier one.
    ///
    /// Its `...` holds `ask`, then `describe`, which turns any value into text, and then what the
    /// last script returned.
    pub fn start_script(&mut self, script: Cart) -> Result<(), CartError> {
        // Until the cart's code runs, it has no locals.
        let locals = if self.has_begun() { &self.context.chunks[0].locals[..] } else { &[] };
        let chunk = Rc::new(Chunk::of_script(script, locals)?);
        let args =
            [Argument::ChunkName(self.context.chunks.len()), Argument::Code(&chunk.compiled.code)];
        self.context.chunks.push(chunk.clone());
        chunk.accepted(&self.command(c"start_script", &args)?)
    }

    /// Runs the script for at most a second of PICO-8's time. Its errors do not end the cart.
    pub fn resume_script(&mut self, answer: &[Value]) -> Result<ScriptEvent, CartError> {
        Ok(match self.resume_aside(c"resume_script", answer, CYCLES_PER_SECOND)? {
            (Stop::Question, values) => ScriptEvent::Question(values),
            (Stop::Done, values) => ScriptEvent::Done(values),
            _ => ScriptEvent::Busy,
        })
    }

    /// The calls that are in progress in the script, innermost first.
    pub fn script_traceback(&mut self) -> Vec<StackFrame> {
        self.command(c"capture_script", &[]).map_or_default(|_| self.context.traceback().frames())
    }

    /// Runs a coroutine to its end, or until it stops or restarts the cart.
    pub(super) fn finish(&mut self, command: &CStr) -> Result<Vec<Value>, CartError> {
        let slice = self.context.budget();
        for _ in 0..PATIENCE / slice {
            match self.resume_aside(command, &[], slice)? {
                (Stop::Done, values) => return Ok(values),
                (Stop::Request, _) => return Ok(Vec::new()),
                _ => {}
            }
        }
        let seconds = PATIENCE / CYCLES_PER_SECOND;
        Err(CartError::unplaced(&format!("still running after {seconds} seconds")))
    }

    /// The cycles are not counted as the cart's.
    fn resume_aside(
        &mut self,
        command: &CStr,
        args: &[Value],
        allowance: u64,
    ) -> Result<(Stop, Vec<Value>), CartError> {
        let meter = std::mem::replace(&mut self.context.meter, Meter::new(allowance));
        let stop = self.resume(command, &[Argument::Values(args)]);
        self.context.meter = meter;
        self.serve_request()?;
        stop
    }
}
