//! A cart's or a script's code, compiled, with what is needed to speak of it in its own terms.

use std::sync::Arc;

use super::api::Value;
use super::error::{CartError, StackFrame};
use super::{bindings, heap};
use crate::cart::Cart;
use crate::compiler::lower::{Counting, Instrument, Lowered, Pacing, Settings, Site, lower};
use crate::objects::Core;
use crate::p8scii;
use crate::syntax::tree::{FunctionId, MAIN, Program};
use crate::syntax::{SyntaxError, parse, parse_script};

pub struct Chunk {
    pub source: Arc<Cart>,
    pub lowered: Lowered,
    pub pacing: Pacing,
    pub core: Core,
    /// The line of lowered code where each function starts.
    pub function_lines: Vec<u32>,
    /// The names of the top-level locals, which scripts can see.
    pub locals: Vec<Vec<u8>>,
    /// Each function's name and first line.
    functions: Vec<(Option<Vec<u8>>, u32)>,
}

impl Chunk {
    /// Cycles are counted exactly if the settings ask for it, or if the cart can see the count.
    pub fn of_cart(cart: Arc<Cart>, mut settings: Settings) -> Result<Self, CartError> {
        let program = parse(&cart.code).map_err(|error| syntax_error(&cart, error))?;
        let pacing = Pacing::of(&program);
        if settings.counting == Counting::Guard {
            settings.counting = Counting::needed_by(&program, pacing);
        }
        Ok(Self::new(cart, program, settings, pacing))
    }

    /// Code that runs beside the cart, with its globals and these locals.
    pub fn of_script(script: Cart, cart_locals: &[Vec<u8>]) -> Result<Self, CartError> {
        let program = parse_script(&script.code, cart_locals)
            .map_err(|error| syntax_error(&script, error))?;
        let settings = Settings { is_open: true, ..Settings::default() };
        Ok(Self::new(Arc::new(script), program, settings, Pacing::Callbacks))
    }

    fn new(source: Arc<Cart>, program: Program, settings: Settings, pacing: Pacing) -> Self {
        // Whatever measures or inspects a cart must see the cart's own code.
        let is_watched = settings.counting == Counting::Exact
            || settings.instrument != Instrument::None
            || settings.is_open
            || settings.checks_overflow;
        let is_native = settings.allows_native && !is_watched && heap::IS_READABLE;
        let core = if is_native { Core::recognise(&program) } else { Core::default() };
        let lowered = lower(&program, &bindings::FUNCTIONS, settings, &core.substitutes);
        let mut function_lines = vec![0; program.functions.len()];
        // A function's first site starts the line after its parameters.
        for (index, site) in lowered.sites.iter().enumerate().rev() {
            function_lines[site.function] = index as u32 + 1;
        }
        let shared = (0..program.locals.len())
            .filter(|&local| settings.is_open && program.is_top_level(local));
        let locals = shared.map(|local| program.local_name(local).to_vec()).collect();
        let functions = program.functions.into_iter().map(|each| (each.name, each.line)).collect();
        Self { source, lowered, pacing, core, function_lines, locals, functions }
    }

    /// Takes LuaJIT's reply to being given the lowered code.
    pub fn accepted(&self, reply: &[Value]) -> Result<(), CartError> {
        match reply {
            [Value::Text(message)] => Err(CartError::from_load(self, message)),
            _ => Ok(()),
        }
    }

    /// Where a line of the lowered code comes from.
    pub fn site(&self, lowered_line: usize) -> Option<&Site> {
        self.lowered.sites.get(lowered_line.checked_sub(2)?)
    }

    /// A function, at the line where it begins.
    pub fn definition(&self, function: FunctionId) -> StackFrame {
        self.stack_frame(function, self.functions.get(function).map_or(1, |(_, line)| *line))
    }

    pub fn stack_frame(&self, function: FunctionId, line: u32) -> StackFrame {
        let function = match self.functions.get(function) {
            Some((Some(name), _)) => p8scii::to_terminal(name),
            _ if function == MAIN => "(top level)".into(),
            _ => "(anonymous)".into(),
        };
        StackFrame { function, location: self.source.locate(line) }
    }
}

fn syntax_error(source: &Cart, SyntaxError { line, message, .. }: SyntaxError) -> CartError {
    CartError::syntax(source, line, &message)
}
