//! A coroutine's stack: the calls on it, and room beyond LuaJIT's limit of 65,500 slots.
//!
//! LuaJIT takes any size that it finds, with two provisos. It shrinks an oversized stack when the
//! recording of a trace fails, so the prelude pauses the JIT while one is needed. And its debug
//! interface keeps a frame's position in 16 bits, so that is shown only the top of the stack.

use std::ffi::{CStr, c_void};
use std::mem::{DropGuard, MaybeUninit};

use mlua::ffi::{self, lua_State};

use super::heap::{NIL, Upvalue};
use super::messages;

/// The slots that LuaJIT keeps after the last one that a frame may use.
const EXTRA_SLOTS: usize = if cfg!(target_pointer_width = "64") { 9 } else { 6 };
const VISIBLE_SLOTS: usize = 60_000;

/// `lua_State`.
#[repr(C)]
struct Thread {
    _next: usize,
    _tags: [u8; 4],
    _global_state_and_gray_list: [usize; 2],
    base: *mut u64,
    top: *mut u64,
    limit: *mut u64,
    stack: *mut u64,
    open_upvalues: *mut Upvalue,
    _environment_and_c_frame: [usize; 2],
    size: u32,
}

unsafe extern "C-unwind" {
    fn lj_mem_realloc(
        state: *mut lua_State,
        old: *mut c_void,
        old_size: usize,
        size: usize,
    ) -> *mut c_void;
}

/// A call in progress in compiled code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    /// An index into [`crate::runtime::context::Context::chunks`].
    pub chunk: usize,
    pub line: usize,
}

/// # Safety
/// The coroutine is live.
pub unsafe fn slots_in_use(state: *mut lua_State) -> usize {
    // SAFETY: the top lies in the stack.
    unsafe { (*state.cast::<Thread>()).top.offset_from_unsigned((*state.cast::<Thread>()).stack) }
}

/// Makes the stack at least this many slots long.
///
/// # Safety
/// The coroutine is running a C function, in a protected call.
pub unsafe fn reserve(state: *mut lua_State, slots: usize) {
    let thread = state.cast::<Thread>();
    // SAFETY: these are the steps of LuaJIT's own `resizestack`. No trace is running.
    unsafe {
        let (old, old_size, size) = ((*thread).stack, (*thread).size as usize, slots + EXTRA_SLOTS);
        if size <= old_size {
            return;
        }
        let stack = lj_mem_realloc(state, old.cast(), 8 * old_size, 8 * size).cast::<u64>();
        std::slice::from_raw_parts_mut(stack.add(old_size), size - old_size).fill(NIL);
        let moved = |slot: *mut u64| stack.byte_add(slot.addr() - old.addr());
        ((*thread).base, (*thread).top) = (moved((*thread).base), moved((*thread).top));
        ((*thread).stack, (*thread).limit, (*thread).size) = (stack, stack.add(slots), size as u32);
        let mut next = (*thread).open_upvalues;
        while let Some(upvalue) = next.as_mut() {
            (upvalue.value, next) = (moved(upvalue.value), upvalue.next);
        }
    }
}

/// The frames of compiled code among the innermost `levels`, innermost first. A coroutine that has
/// failed has lost its innermost line, which its error message still has.
///
/// # Safety
/// The coroutine is live.
pub unsafe fn frames(state: *mut lua_State, levels: i32, error: &[u8]) -> Vec<Frame> {
    let thread = state.cast::<Thread>();
    // SAFETY: the start of the stack is moved within it, and put back before anything else can look.
    // Asking for a frame's source and line neither allocates nor fails.
    unsafe {
        let _start = DropGuard::new((*thread).stack, move |stack| (*thread).stack = stack);
        (*thread).stack = (*thread).stack.add(slots_in_use(state).saturating_sub(VISIBLE_SLOTS));
        let mut frames = Vec::new();
        for level in 0..levels {
            let mut call = MaybeUninit::<ffi::lua_Debug>::zeroed();
            if ffi::lua_getstack(state, level, call.as_mut_ptr()) == 0 {
                break;
            }
            ffi::lua_getinfo(state, c"Sl".as_ptr(), call.as_mut_ptr());
            let call = call.assume_init_ref();
            let line = messages::parse(error).line.filter(|_| level == 0);
            let line = line.unwrap_or(call.currentline.max(0) as usize);
            let chunk = messages::chunk_number(CStr::from_ptr(call.source).to_bytes());
            frames.extend(chunk.map(|chunk| Frame { chunk, line }));
        }
        frames
    }
}
