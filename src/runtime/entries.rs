//! An FFI entry point for each API function that takes numbers, with that function inlined in it.
//!
//! Its arguments are how many the cart gave, and then a double for every parameter.

use std::ffi::c_void;

use seq_macro::seq;

use super::api::{Args, BUILTINS, Binding, MAX_PARAMS, Returns};
use super::context::Context;
use crate::compiler::api::OMITTED;
use crate::fixed::Fixed;

macro_rules! entries {
    ($($arity:literal $name:ident($($arg:ident),*))*) => {
        $(unsafe extern "C" fn $name<const POSITION: usize>(count: u32, $($arg: f64),*) -> f64 {
            // SAFETY: only Lua has this function's address, and it runs with a context lent to it.
            unsafe { Context::serve(#[inline(always)] |context| call::<POSITION>(context, count as usize, &[$($arg),*])) }
        })*

        /// Calls an entry without the FFI, which is slow while the JIT is off.
        ///
        /// # Safety
        /// As for [`Context::serve`].
        pub unsafe fn call_entry(position: usize, count: u32, mut next: impl FnMut() -> f64) -> f64 {
            match params(position).map(str::len) {
                $(Some($arity) => {
                    type Entry = unsafe extern "C" fn(u32, $($arg: f64),*) -> f64;
                    $(let $arg = next();)*
                    // SAFETY: the entry has as many parameters as its function.
                    unsafe { std::mem::transmute::<*const c_void, Entry>(ENTRIES[position])(count, $($arg),*) }
                })*
                _ => 0.0,
            }
        }

        const fn entry<const POSITION: usize>() -> *const c_void {
            $(if const { matches!(params(POSITION), Some(letters) if letters.len() == $arity) } {
                return $name::<POSITION> as _;
            })*
            std::ptr::null()
        }
    };
}

entries! {
    0 with0()
    1 with1(a)
    2 with2(a, b)
    3 with3(a, b, c)
    4 with4(a, b, c, d)
    5 with5(a, b, c, d, e)
    6 with6(a, b, c, d, e, f)
    7 with7(a, b, c, d, e, f, g)
    8 with8(a, b, c, d, e, f, g, h)
    9 with9(a, b, c, d, e, f, g, h, i)
    10 with10(a, b, c, d, e, f, g, h, i, j)
}

/// By position in [`BUILTINS`]. Null for the functions that take other values.
pub const ENTRIES: [*const c_void; 192] = seq!(POSITION in 0..192 { [#(entry::<POSITION>(),)*] });
const _: () = assert!(BUILTINS.len() <= ENTRIES.len());

const fn params(position: usize) -> Option<&'static str> {
    if position < BUILTINS.len() { BUILTINS[position].binding.params() } else { None }
}

#[inline(always)]
fn call<const POSITION: usize>(context: &mut Context, count: usize, numbers: &[f64]) -> f64 {
    let binding = const { &BUILTINS[POSITION % BUILTINS.len()].binding };
    let mut args = Args { values: [Fixed::ZERO; MAX_PARAMS], omitted: 0, count };
    let letters = binding.params().unwrap_or_default().as_bytes();
    for index in 0..numbers.len() {
        args.values[index] = Fixed::from_f64(numbers[index]);
        args.omitted |= u16::from(letters[index] == b'o' && numbers[index] == OMITTED) << index;
    }
    let system = &mut context.system;
    match *binding {
        Binding::Action { run, returns: Returns::Nothing, .. } => {
            run(system, &args);
            0.0
        }
        Binding::Action { run, .. } => {
            context.results = run(system, &args);
            context.results[0].to_f64()
        }
        Binding::Query { run, cycles, .. } => {
            system.machine.spend(cycles);
            run(system, &args).to_f64()
        }
        Binding::General(_) | Binding::Prelude(_) => 0.0,
    }
}
