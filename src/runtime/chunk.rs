//! A cart's or a script's code, compiled, with what is needed to speak of it in its own terms.

use std::sync::Arc;

use super::api::Value;
use super::bindings::FUNCTIONS;
use super::error::{CartError, StackFrame};
use super::luajit::{heap, messages};
use crate::cart::Cart;
use crate::compiler::{Compiled, Flow, Instrument, Pacing, Settings, compile};
use crate::objects::Core;
use crate::p8scii;
use crate::syntax::tree::{Expr, FunctionId, MAIN, Program};
use crate::syntax::{SyntaxError, parse, parse_script, with_deep_stack};

/// An estimate of the bytecode and constants that PICO-8 keeps for each expression.
const BYTES_PER_EXPRESSION: usize = 18;

pub struct Chunk {
    pub source: Arc<Cart>,
    pub compiled: Compiled,
    pub pacing: Pacing,
    pub core: Core,
    /// Whether the core's routines are called.
    pub is_native: bool,
    /// The names of the top-level locals, which scripts can see.
    pub locals: Vec<Vec<u8>>,
    /// What the code itself adds to `stat(0)`.
    pub weight: usize,
    pub token_count: usize,
}

/// Why the native object core cannot be used for a cart, whatever the settings.
pub fn core_obstacle(program: &Program, flow: &Flow) -> Option<&'static str> {
    if Pacing::of(program) != Pacing::Callbacks {
        return Some("the cart has no `_update` or `_draw`");
    }
    // One that finds `stat` in a roundabout way has the core until its first reading.
    let reads_meter = |call: &Expr| program.is_call_to(call, "stat") && flow.may_read_meter(call);
    program.any_expr(reads_meter).then_some("the cart reads the CPU `stat`s")
}

impl Chunk {
    pub fn of_cart(cart: Arc<Cart>, settings: Settings) -> Result<Self, CartError> {
        with_deep_stack(|| {
            let program = parse(&cart.code).map_err(|error| CartError::syntax(&cart, error))?;
            let flow = Flow::analyse(&program, &FUNCTIONS);
            // Metering has to know the core's code even where the settings keep the core off.
            let core = match core_obstacle(&program, &flow) {
                None => Core::recognise(&program),
                Some(_) => Core::default(),
            };
            Ok(Self::new(cart, &program, &flow, core, settings))
        })
    }

    /// Code that runs beside the cart, with its globals and these locals.
    pub fn of_script(script: Cart, cart_locals: &[Vec<u8>]) -> Result<Self, CartError> {
        with_deep_stack(|| {
            let program = parse_script(&script.code, cart_locals)
                .map_err(|error| CartError::syntax(&script, error))?;
            let settings = Settings { is_open: true, ..Settings::default() };
            let flow = Flow::unknown(&program);
            Ok(Self::new(Arc::new(script), &program, &flow, Core::default(), settings))
        })
    }

    fn new(
        source: Arc<Cart>,
        program: &Program,
        flow: &Flow,
        core: Core,
        settings: Settings,
    ) -> Self {
        // Whatever measures or inspects a cart must see the cart's own code.
        let is_watched =
            settings.instrument != Instrument::None || settings.is_open || settings.checks_overflow;
        let is_native =
            settings.is_native && !is_watched && !core.routines.is_empty() && heap::HAS_EXACT_BITS;
        let settings = Settings { is_native, ..settings };
        let compiled = compile(program, &FUNCTIONS, flow, &core.hooks, settings);
        let shared = (0..program.locals.len())
            .filter(|&local| settings.is_open && program.is_top_level(local));
        let locals = shared.map(|local| program.local_name(local).to_vec()).collect();
        let weight =
            BYTES_PER_EXPRESSION * program.expression_count + program.symbols.total_length();
        Self {
            source,
            compiled,
            pacing: Pacing::of(program),
            core,
            is_native,
            locals,
            weight,
            token_count: program.token_count,
        }
    }

    /// Takes LuaJIT's reply to being given the compiled code, which can be beyond one of its limits.
    pub fn accepted(&self, reply: &[Value]) -> Result<(), CartError> {
        let [Value::Text(refusal)] = reply else { return Ok(()) };
        let message = messages::parse(refusal);
        let site = message.line.and_then(|line| self.compiled.map.sites_at(line).next());
        let (line, offset) = site.map_or((1, 0), |site| (site.line, site.span.start as usize));
        Err(CartError::syntax(
            &self.source,
            SyntaxError { line, offset, message: message.refusal() },
        ))
    }

    /// The line of the cart's code that has this byte.
    pub fn line_at(&self, offset: usize) -> u32 {
        1 + self.source.code.iter().take(offset).filter(|&&byte| byte == b'\n').count() as u32
    }

    /// A function, at the line where it begins.
    pub fn definition(&self, function: FunctionId) -> StackFrame {
        let line = self.compiled.map.functions.get(function).map_or(1, |info| info.line);
        self.stack_frame(function, line)
    }

    pub fn stack_frame(&self, function: FunctionId, line: u32) -> StackFrame {
        let name = self.compiled.map.functions.get(function).and_then(|info| info.name.as_ref());
        let function = match name {
            Some(name) => p8scii::to_terminal(name),
            None if function == MAIN => "(top level)".into(),
            None => "(anonymous)".into(),
        };
        StackFrame { function, location: self.source.locate(line) }
    }
}
