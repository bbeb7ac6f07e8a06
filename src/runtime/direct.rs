//! The prelude's own functions in Rust. Traces call them through the FFI, without leaving machine code.
//!
//! Each needs what [`Context::serve`] does, and a length that fits its pointer. A `cell` is a live
//! table whose first item is the table in question.

use std::ffi::c_void;
use std::io::Write;
use std::slice;

use twox_hash::XxHash3_64;

use super::api::{Value, plain_stat, text_stat};
use super::context::Context;
use super::length::{Keys, Layout};
use super::luajit::heap::{RawTable, Table};
use super::meter::Reading;
use crate::compiler::api::OMITTED;
use crate::fixed::Fixed;
use crate::machine::Printed;
use crate::objects::run::{Table as _, Value as _};
use crate::syntax::tree::Arithmetic;

/// A function's name in the prelude, its type as C writes it, and its address.
pub type Export = (&'static str, &'static str, *const c_void);

macro_rules! exports {
    ($($(#[doc = $doc:literal])* $c_type:literal
        fn $name:ident($context:pat_param $(, $arg:ident: $type:ty)*) $(-> $result:ty)? $body:block)*) => {
        pub const EXPORTS: &[Export] = &[
            ("run_routine", "int(*)(void*,int,double*)", super::objects::run as _),
            $((stringify!($name), $c_type, $name as _)),*
        ];

        $($(#[doc = $doc])*
        unsafe extern "C" fn $name($($arg: $type),*) $(-> $result)? {
            // SAFETY: only the prelude has this function's address, and it keeps to the rules above.
            unsafe { Context::serve(|$context| $body) }
        })*
    };
}

exports! {
    "double(*)(int)"
    fn result(context, index: u32) -> f64 {
        context.results[index as usize].to_f64()
    }

    "double(*)(int,double,double)"
    fn operate(_, op: u32, left: f64, right: f64) -> f64 {
        Arithmetic::ALL[op as usize].apply(Fixed::from_f64(left), Fixed::from_f64(right)).to_f64()
    }

    /// [`OMITTED`] if the text is no numeral.
    "double(*)(const char*,int)"
    fn parse(_, text: *const u8, length: u32) -> f64 {
        Fixed::parse(slice::from_raw_parts(text, length as usize)).map_or(OMITTED, Fixed::to_f64)
    }

    /// Gives the length of the text.
    "int(*)(double,char*,int)"
    fn format(_, number: f64, buffer: *mut u8, size: u32) -> u32 {
        let mut unused = slice::from_raw_parts_mut(buffer, size as usize);
        write!(unused, "{}", Fixed::from_f64(number)).map_or(size, |()| size - unused.len() as u32)
    }

    /// A string's place in one of many arbitrary orders. Replays depend on it, so the hash is stable.
    "double(*)(double,const char*,int)"
    fn rank(_, order: f64, text: *const u8, length: u32) -> f64 {
        let text = slice::from_raw_parts(text, length as usize);
        f64::from(XxHash3_64::oneshot_with_seed(order as u64, text) as u32)
    }

    /// Gives the frames to wait for, or 0 and the text's extent.
    "int(*)(const char*,int,int,double,double,double,int*)"
    fn print(
        context, text: *const u8, length: u32, count: u32, a: f64, b: f64, c: f64,
        extent: &mut [i32; 2]
    ) -> u32 {
        let text = slice::from_raw_parts(text, length as usize);
        let args = [a, b, c].map(Fixed::from_f64);
        report(context.system.machine.print(text, &args[..args.len().min(count as usize)]), extent)
    }

    "int(*)(int*)"
    fn resume_print(context, extent: &mut [i32; 2]) -> u32 {
        report(context.system.machine.resume_print(), extent)
    }

    "int(*)(int)"
    fn random_index(context, length: u32) -> u32 {
        context.system.machine.random_index(length)
    }

    "void(*)(void)"
    fn forget_presses(context) {
        context.system.machine.controls.forget_presses();
    }

    "void(*)(double,double,double)"
    fn settle(context, fuel: f64, core_fuel: f64, overhead: f64) {
        let [fuel, core_fuel, overhead] = [fuel, core_fuel, overhead].map(|cycles| cycles as i64);
        context.settle(Reading { fuel, core_fuel, overhead });
    }

    /// Negative if the time is up.
    "double(*)(void)"
    fn refill(context) -> f64 {
        let fuel = context.meter.refill();
        if context.has_panicked { -1.0 } else { fuel as f64 }
    }

    "double(*)(void)"
    fn core_fuel(context) -> f64 {
        context.meter.core_fuel() as f64
    }

    /// These two prepare what `stat` reports.
    "void(*)(void)"
    fn publish_cpu(context) {
        context.publish_cpu();
    }

    "void(*)(double)"
    fn publish_memory(context, lua_bytes: f64) {
        context.system.session.lua_kib = Fixed((lua_bytes * 64.0) as i32);
    }

    /// [`OMITTED`] for a text, and once or twice its negative for false or true.
    "double(*)(int,int)"
    fn stat(context, index: i32, scancode: i32) -> f64 {
        match text_stat(index).is_none().then(|| plain_stat(&context.system, index, scancode)) {
            Some(Value::Number(number)) => number.to_f64(),
            Some(Value::Boolean(flag)) => -OMITTED * f64::from(1 + u8::from(flag)),
            _ => OMITTED,
        }
    }

    /// The length is -1 for nil. The text lasts until the next call.
    "const char*(*)(int,int*)"
    fn stat_text(context, index: i32, length: &mut i32) -> *const u8 {
        let text = text_stat(index).and_then(|text| text(&mut context.system));
        *length = text.as_ref().map_or(-1, |text| text.len() as i32);
        context.text = text.unwrap_or_default();
        context.text.as_ptr()
    }

    "int(*)(void)"
    fn enter(context) -> u32 {
        context.profile.current as u32
    }

    /// The line has been paid for already.
    "void(*)(int,int,int,int)"
    fn reach(context, caller: u32, function: u32, line: u32, cycles: i32) {
        context.profile.reach(caller as usize, function as usize, line);
        context.profile_balance += i64::from(cycles);
    }

    /// So many of the cycles that the meter is about to hear of are those of later lines.
    "void(*)(int)"
    fn defer(context, cycles: i32) {
        context.profile_balance -= i64::from(cycles);
    }

    "void(*)(int)"
    fn leave(context, caller: u32) {
        context.profile.current = caller as usize;
    }

    "void(*)(const uint32_t*,int)"
    fn take_hits(context, hits: *const u32, count: u32) {
        context.hits = slice::from_raw_parts(hits, count as usize).to_vec();
    }

    "int(*)(void*,void*,int,int)"
    fn lay_out_new(_, cell: *const RawTable, layout: &mut Layout, size: u32, fields: u32) -> i32 {
        *layout = Layout::of_constructor(table_in(cell), size, fields);
        0
    }

    "int(*)(void*,void*,int)"
    fn lay_out_list(_, cell: *const RawTable, layout: &mut Layout, known_size: u32) -> i32 {
        let list = table_in(cell);
        *layout = Layout::of_list(list, list.constructed_size().unwrap_or(known_size));
        0
    }

    /// Comes before a store under a whole number.
    "int(*)(void*,void*,int,int)"
    fn note_store(_, cell: *const RawTable, layout: &mut Layout, key: i32, is_new: u32) -> i32 {
        if is_new != 0 { layout.add(table_in(cell), key) } else { layout.catch_up(table_in(cell)) }
        0
    }

    "int(*)(void*,void*)"
    fn length(_, cell: *const RawTable, layout: &mut Layout) -> i32 {
        layout.length(table_in(cell))
    }

    "int(*)(void*)"
    fn count_indices(_, cell: *const RawTable) -> i32 {
        let mut count = 0;
        table_in(cell).survey(|key| count += i32::from(key > 0));
        count
    }
}

/// # Safety
/// The cell is a live table, and Lua does not run during `'call`.
unsafe fn table_in<'call>(cell: *const RawTable) -> Table<'call> {
    // SAFETY: passed on from the caller.
    unsafe { Table::at(cell) }.slots()[0].as_table().expect("the prelude has filled the cell")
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
