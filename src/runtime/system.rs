//! What the API works on: the machine, the running cart and the host.

use std::ops::Range;
use std::sync::Arc;

use crate::cart::{Cart, ROM_SIZE};
use crate::fixed::Fixed;
use crate::host::{CartData, Host};
use crate::machine::Machine;
use crate::machine::sound::Sound;

/// Where `cartdata` maps its numbers.
pub const CARTDATA: Range<usize> = 0x5e00..0x5f00;

/// The oldest breadcrumb is dropped beyond this, so that carts that load each other stay small.
const MAX_BREADCRUMBS: usize = 16;

pub struct System {
    pub machine: Machine,
    pub session: Session,
    pub host: Box<dyn Host>,
}

/// The state of a run that is neither in the machine nor in Lua. Keyframes copy it.
#[derive(Clone)]
pub struct Session {
    pub cart: Arc<Cart>,
    /// The name that `load` was given for the cart; `None` for the first one.
    pub file: Option<String>,
    /// Sixtieths of a second since the cart started.
    pub ticks: u32,
    /// Sixtieths of a second from switching on until the cart started.
    pub earlier_ticks: u64,
    /// 30 or 60.
    pub frame_rate: u32,
    /// Above 1 while frames are being dropped.
    pub frames_per_draw: u32,
    /// The text of `stat(6)`.
    pub parameter: Vec<u8>,
    /// `stat(0)`, `stat(1)` and `stat(2)`, which the runtime sets before a call of `stat`.
    pub lua_kib: Fixed,
    pub cpu_total: Fixed,
    pub cpu_system: Fixed,
    /// Set by an API function; the cart is suspended as soon as that function returns.
    pub request: Option<Request>,
    /// The pause menu is to open.
    pub wants_pause: bool,
    breadcrumbs: Vec<Breadcrumb>,
    /// The IDs that the cart has given to `cartdata`, the open one last.
    cartdata_ids: Vec<String>,
    /// What the host has under the open ID.
    saved_cartdata: Option<CartData>,
}

/// The way back to a cart that loaded another.
#[derive(Clone)]
struct Breadcrumb {
    label: Vec<u8>,
    cart: Arc<Cart>,
    file: Option<String>,
}

/// Why a cart hands control back to the console.
#[derive(Clone)]
pub enum Request {
    /// `stop()` or `extcmd("shutdown")`.
    Stop,
    /// `run()` or `load()`: start this cart with a new Lua state.
    Run(Arc<Cart>),
}

impl Session {
    /// Asks to start the running cart again.
    pub fn run(&mut self) {
        self.request = Some(Request::Run(self.cart.clone()));
    }

    /// Asks to start another cart. With a label, the pause menu offers the way back.
    pub fn load(&mut self, cart: Cart, file: String, breadcrumb: Option<Vec<u8>>) {
        let previous = self.file.replace(file);
        if let Some(label) = breadcrumb {
            if self.breadcrumbs.len() == MAX_BREADCRUMBS {
                self.breadcrumbs.remove(0);
            }
            self.breadcrumbs.push(Breadcrumb { label, cart: self.cart.clone(), file: previous });
        }
        self.request = Some(Request::Run(Arc::new(cart)));
    }

    /// The label of the way back to the previous cart, in P8SCII.
    pub fn breadcrumb(&self) -> Option<&[u8]> {
        self.breadcrumbs.last().map(|breadcrumb| &*breadcrumb.label)
    }

    /// Asks to start the previous cart, if there is a way back.
    pub fn go_back(&mut self) {
        if let Some(Breadcrumb { cart, file, .. }) = self.breadcrumbs.pop() {
            self.file = file;
            self.parameter.clear();
            self.request = Some(Request::Run(cart));
        }
    }
}

impl System {
    /// A console that is yet to be switched on: see [`Machine::switch_on`].
    #[inline(always)]
    pub fn new(cart: Arc<Cart>, host: Box<dyn Host>) -> Self {
        let session = Session {
            cart,
            file: None,
            ticks: 0,
            earlier_ticks: 0,
            frame_rate: 30,
            frames_per_draw: 1,
            parameter: Vec::new(),
            lua_kib: Fixed::ZERO,
            cpu_total: Fixed::ZERO,
            cpu_system: Fixed::ZERO,
            request: None,
            wants_pause: false,
            breadcrumbs: Vec::new(),
            cartdata_ids: Vec::new(),
            saved_cartdata: None,
        };
        Self { machine: Machine::blank(), session, host }
    }

    /// What `run` and `load` do to the machine. Carts pass data on in the RAM that this leaves:
    /// all but the cart's data and the registers. A held button does not count as a new press.
    pub fn restart(&mut self, cart: Arc<Cart>) {
        self.save_cartdata();
        self.machine.memory.bytes[..ROM_SIZE].copy_from_slice(&*cart.rom);
        self.machine.reset();
        self.machine.sound = Sound::default();
        let session = &mut self.session;
        session.cart = cart;
        session.earlier_ticks += u64::from(std::mem::take(&mut session.ticks));
        session.frame_rate = 30;
        session.request = None;
        session.cartdata_ids.clear();
    }

    /// To be called after every frame, also one that ends in an error.
    pub fn end_frame(&mut self) {
        self.save_cartdata();
    }

    /// Maps the saved data of `id` into RAM, and tells whether there was any.
    pub fn open_cartdata(&mut self, id: String) -> Result<bool, String> {
        // Opening the same ID again drops this frame's changes, as measured on PICO-8.
        if self.session.cartdata_ids.last() != Some(&id) {
            self.save_cartdata();
        }
        let session = &mut self.session;
        session.cartdata_ids.retain(|used| *used != id);
        if session.cartdata_ids.len() == 4 {
            return Err("cartdata: a cart can use at most 4 ids".into());
        }
        session.saved_cartdata = self.host.read_cartdata(&id);
        session.cartdata_ids.push(id);
        let data = session.saved_cartdata.unwrap_or([0; _]);
        self.machine.memory.bytes[CARTDATA].copy_from_slice(&data);
        Ok(session.saved_cartdata.is_some())
    }

    fn save_cartdata(&mut self) {
        let Session { cartdata_ids, saved_cartdata, .. } = &mut self.session;
        let Some(id) = cartdata_ids.last() else { return };
        let data = &self.machine.memory.bytes[CARTDATA];
        if saved_cartdata.as_ref().is_none_or(|saved| saved != data) {
            let saved = saved_cartdata.insert([0; _]);
            saved.copy_from_slice(data);
            self.host.write_cartdata(id, saved);
        }
    }
}
