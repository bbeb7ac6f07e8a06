//! The prelude's own functions in Rust. Traces call them through the FFI, without leaving machine code.
//!
//! Those marked `unsafe` need what [`Context::current`] does, and a length that fits their pointer.

use std::ffi::c_void;
use std::io::Write;
use std::slice;

use twox_hash::XxHash3_64;

use super::api::{Value, plain_stat, text_stat};
use super::context::Context;
use crate::compiler::api::OMITTED;
use crate::fixed::Fixed;
use crate::machine::Printed;
use crate::syntax::tree::Arithmetic;

/// A function's name in the prelude, its type as C writes it, and its address.
pub type Export = (&'static str, &'static str, *const c_void);

pub const EXPORTS: &[Export] = &[
    ("result", "double(*)(int)", result as _),
    ("operate", "double(*)(int,double,double)", operate as _),
    ("parse", "double(*)(const char*,int)", parse as _),
    ("format", "int(*)(double,char*,int)", format as _),
    ("rank", "double(*)(double,const char*,int)", rank as _),
    ("print", "int(*)(const char*,int,int,double,double,double,int*)", print as _),
    ("resume_print", "int(*)(int*)", resume_print as _),
    ("random_index", "int(*)(int)", random_index as _),
    ("run_routine", "int(*)(void*,int,double*)", super::objects::run as _),
    ("ration", "double(*)(double)", ration as _),
    ("settle", "void(*)(double)", settle as _),
    ("measure", "void(*)(double,double)", measure as _),
    ("stat", "double(*)(int,int)", stat as _),
    ("stat_text", "const char*(*)(int,int*)", stat_text as _),
    ("enter", "int(*)(void)", enter as _),
    ("reach", "void(*)(double,int,int,int)", reach as _),
    ("leave", "void(*)(double,int)", leave as _),
];

unsafe extern "C" fn result(index: u32) -> f64 {
    // SAFETY: passed on from the caller.
    unsafe { Context::current() }.results[index as usize].to_f64()
}

extern "C" fn operate(op: u32, left: f64, right: f64) -> f64 {
    Arithmetic::ALL[op as usize].apply(Fixed::from_f64(left), Fixed::from_f64(right)).to_f64()
}

/// [`OMITTED`] if the text is no numeral.
unsafe extern "C" fn parse(text: *const u8, length: u32) -> f64 {
    // SAFETY: passed on from the caller.
    Fixed::parse(unsafe { slice::from_raw_parts(text, length as usize) })
        .map_or(OMITTED, Fixed::to_f64)
}

/// Gives the length of the text.
unsafe extern "C" fn format(number: f64, buffer: *mut u8, size: u32) -> u32 {
    // SAFETY: passed on from the caller.
    let mut unused = unsafe { slice::from_raw_parts_mut(buffer, size as usize) };
    write!(unused, "{}", Fixed::from_f64(number)).map_or(size, |()| size - unused.len() as u32)
}

/// A string's place in one of many arbitrary orders. Replays depend on it, so the hash is a stable one.
unsafe extern "C" fn rank(order: f64, text: *const u8, length: u32) -> f64 {
    // SAFETY: passed on from the caller.
    let text = unsafe { slice::from_raw_parts(text, length as usize) };
    f64::from(XxHash3_64::oneshot_with_seed(order as u64, text) as u32)
}

/// Gives the frames to wait for, or 0 and the text's extent.
unsafe extern "C" fn print(
    text: *const u8,
    length: u32,
    count: u32,
    a: f64,
    b: f64,
    c: f64,
    extent: &mut [i32; 2],
) -> u32 {
    // SAFETY: passed on from the caller.
    let (context, text) =
        unsafe { (Context::current(), slice::from_raw_parts(text, length as usize)) };
    let args = [a, b, c].map(Fixed::from_f64);
    report(context.system.machine.print(text, &args[..args.len().min(count as usize)]), extent)
}

unsafe extern "C" fn resume_print(extent: &mut [i32; 2]) -> u32 {
    // SAFETY: passed on from the caller.
    report(unsafe { Context::current() }.system.machine.resume_print(), extent)
}

fn report(printed: Printed, extent: &mut [i32; 2]) -> u32 {
    match printed {
        Printed::Wait { frames } => frames.max(1),
        Printed::Done { right, bottom } => {
            *extent = [right.into(), bottom.into()];
            0
        }
    }
}

unsafe extern "C" fn random_index(length: u32) -> u32 {
    // SAFETY: passed on from the caller.
    unsafe { Context::current() }.system.machine.random_index(length)
}

unsafe extern "C" fn ration(fuel: f64) -> f64 {
    // SAFETY: passed on from the caller.
    let context = unsafe { Context::current() };
    context.settle(fuel);
    context.meter.ration() as f64
}

unsafe extern "C" fn settle(fuel: f64) {
    // SAFETY: passed on from the caller.
    unsafe { Context::current() }.settle(fuel);
}

/// Prepares what `stat` reports of the CPU and of memory.
unsafe extern "C" fn measure(fuel: f64, lua_bytes: f64) {
    // SAFETY: passed on from the caller.
    let context = unsafe { Context::current() };
    context.settle(fuel);
    context.publish_cpu();
    context.system.session.lua_kib = Fixed((lua_bytes * 64.0) as i32);
}

/// [`OMITTED`] for a text, and once or twice its negative for false or true.
unsafe extern "C" fn stat(index: i32, scancode: i32) -> f64 {
    // SAFETY: passed on from the caller.
    let system = &unsafe { Context::current() }.system;
    match text_stat(index).is_none().then(|| plain_stat(system, index, scancode)) {
        Some(Value::Number(number)) => number.to_f64(),
        Some(Value::Boolean(flag)) => -OMITTED * f64::from(1 + u8::from(flag)),
        _ => OMITTED,
    }
}

/// The length is -1 for nil. The text lasts until the next call.
unsafe extern "C" fn stat_text(index: i32, length: &mut i32) -> *const u8 {
    // SAFETY: passed on from the caller.
    let context = unsafe { Context::current() };
    let text = text_stat(index).and_then(|text| text(&mut context.system));
    *length = text.as_ref().map_or(-1, |text| text.len() as i32);
    context.text = text.unwrap_or_default();
    context.text.as_ptr()
}

unsafe extern "C" fn enter() -> u32 {
    // SAFETY: passed on from the caller.
    unsafe { Context::current() }.profile.current as u32
}

unsafe extern "C" fn reach(fuel: f64, caller: u32, function: u32, line: u32) {
    // SAFETY: passed on from the caller.
    let context = unsafe { Context::current() };
    context.settle(fuel);
    context.profile.reach(caller as usize, function as usize, line);
}

unsafe extern "C" fn leave(fuel: f64, caller: u32) {
    // SAFETY: passed on from the caller.
    let context = unsafe { Context::current() };
    context.settle(fuel);
    context.profile.current = caller as usize;
}
