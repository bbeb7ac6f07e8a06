//! The console that every front end drives.

mod frames;
mod instruments;
mod keyframe;
mod menu;
mod options;
mod scripts;

use std::rc::Rc;
use std::sync::Arc;

use frames::Progress;
pub use keyframe::Keyframe;
pub use menu::MenuItem;
pub use options::Options;
pub use scripts::ScriptEvent;

pub use crate::compiler::{Instrument, Optimisations};
use crate::machine::Machine;
pub use crate::runtime::api::Value;
use crate::runtime::chunk::Chunk;
use crate::runtime::context::Context;
pub use crate::runtime::{Activation, Cost, StackFrame};
use crate::runtime::{Argument, Vm, objects};
use crate::{Cart, CartError, Host, palette};

/// Whether there is more to run after a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    /// The cart stopped, or has nothing more to run. Further steps only play out its sound.
    Ended,
}

/// A PICO-8 with a cart in it.
///
/// The same cart, seed, saved data and input always give the same frames and samples.
///
/// ```
/// use cairn8::{Cart, Console, Input, Options};
///
/// let cart = Cart::from_code("function _draw() cls(btn(0) and 8 or 0) end");
/// let mut console = Console::new(cart, Box::new(()), Options::default())?;
/// let mut input = Input::default();
/// input.buttons[0] = 1;
/// console.step(&input)?;
/// assert_eq!(console.screen()[0], [0xff, 0x00, 0x4d]);
/// assert_eq!(console.samples().len(), 22_050 / 30);
/// # Ok::<(), cairn8::CartError>(())
/// ```
pub struct Console {
    vm: Vm,
    context: Box<Context>,
    options: Options,
    /// The cart that the console started with. Only its code is instrumented.
    first: Rc<Chunk>,
    progress: Progress,
    samples: Vec<i16>,
}

impl Console {
    /// Compiles the cart. None of its code runs before the first [`Console::step`].
    pub fn new(
        mut cart: Cart,
        mut host: Box<dyn Host>,
        options: Options,
    ) -> Result<Self, CartError> {
        host.restore_rom(&mut cart);
        let first = Rc::new(Chunk::of_cart(Arc::new(cart), options.settings())?);
        let context = Context::new(first.clone(), host, options.seed);
        let vm = Vm::new(options.jit, options.key_order).ok_or_else(CartError::out_of_memory)?;
        let (progress, samples) = (Progress::default(), Vec::new());
        let mut console = Self { vm, context, options, first: first.clone(), progress, samples };
        if console.options.warn_overflow {
            console.command(c"watch_overflow", &[])?;
        }
        console.start(first)?;
        Ok(console)
    }

    /// The last frame's 128x128 pixels, row by row, as RGB through the display palette.
    pub fn screen(&self) -> Vec<[u8; 3]> {
        self.machine()
            .display()
            .iter()
            .map(|&colour| palette::COLOURS[usize::from(colour)])
            .collect()
    }

    /// The last frame's sound: 22,050 Hz, mono. Empty while sound is off.
    pub fn samples(&self) -> &[i16] {
        &self.samples
    }

    /// Turns the synthesiser on or off. The cart cannot tell.
    pub fn set_sound(&mut self, sound: bool) {
        self.options.sound = sound;
    }

    /// The 64 KiB of RAM as `peek` sees it.
    pub fn ram(&self) -> Vec<u8> {
        self.machine().memory.read(0, 1 << 16)
    }

    /// The XXH3 hash of RAM.
    pub fn checksum(&self) -> u64 {
        twox_hash::XxHash3_64::oneshot(&self.machine().memory.bytes)
    }

    pub(crate) fn machine(&self) -> &Machine {
        &self.context.system.machine
    }

    /// The cart that is running, which is another than the first after a `load`.
    pub fn cart(&self) -> &Cart {
        &self.context.system.session.cart
    }

    /// 30 or 60: the last frame lasted one second divided by this.
    pub fn frame_rate(&self) -> u32 {
        self.context.system.session.frame_rate
    }

    /// How many frames have run.
    pub fn frames(&self) -> u64 {
        self.progress.frames
    }

    /// How many calls the native object core has served.
    pub fn native_calls(&self) -> u64 {
        self.context.native_calls
    }

    fn command(
        &mut self,
        name: &std::ffi::CStr,
        args: &[Argument],
    ) -> Result<Vec<Value>, CartError> {
        let results = self.vm.command(&mut self.context, name, args);
        if self.context.has_panicked {
            return Err(CartError::unplaced("cairn8 itself has failed; please report this"));
        }
        results.ok_or_else(CartError::out_of_memory)
    }

    /// What `run` and `load` do.
    fn restart(&mut self, cart: Arc<Cart>) -> Result<(), CartError> {
        self.context.system.restart(cart.clone());
        let known = [self.first.clone(), self.context.chunks[0].clone()];
        let chunk = match known.into_iter().find(|chunk| chunk.source.code == cart.code) {
            Some(chunk) => chunk,
            None => {
                let options = Options { instrument: Instrument::None, ..self.options.clone() };
                Rc::new(Chunk::of_cart(cart, options.settings())?)
            }
        };
        self.start(chunk)
    }

    fn start(&mut self, chunk: Rc<Chunk>) -> Result<(), CartError> {
        self.begin_run(chunk.pacing);
        self.context.objects = Default::default();
        self.command(c"start_core", &[Argument::Code(objects::shims(&chunk).as_bytes())])?;
        let [counters, weight] = [chunk.compiled.counters.len(), chunk.weight].map(Argument::Count);
        let args = [Argument::Code(&chunk.compiled.code), counters, weight];
        let refusal = self.command(c"start_cart", &args)?;
        self.context.chunks[0] = chunk.clone();
        chunk.accepted(&refusal)
    }
}
