//! Plain values on their way into and out of Lua, and the functions that work on Lua's stack.
//!
//! These use no mlua handle, since a handle would not survive a keyframe.

use std::ffi::c_int;
use std::ops::RangeInclusive;
use std::slice;

use mlua::ffi::{self, lua_CFunction, lua_State};

use super::{heap, stack};
use crate::fixed::Fixed;
use crate::runtime::api::Value;
use crate::runtime::context::Context;
use crate::runtime::entries;
use crate::runtime::services::{self, Service};

/// No function that takes plain values has more parameters.
const MAX_ARGS: c_int = 8;

/// # Safety
/// The state is live, and has a value at each index.
pub unsafe fn read(state: *mut lua_State, indices: RangeInclusive<c_int>) -> Vec<Value> {
    // SAFETY: each value is read as the type that it has, and a string is copied at once.
    let value = |index| unsafe {
        match ffi::lua_type(state, index) {
            ffi::LUA_TBOOLEAN => Value::Boolean(ffi::lua_toboolean(state, index) != 0),
            ffi::LUA_TNUMBER => Value::Number(Fixed::from_f64(ffi::lua_tonumber(state, index))),
            ffi::LUA_TSTRING => {
                let mut length = 0;
                let text = ffi::lua_tolstring(state, index, &mut length);
                Value::Text(slice::from_raw_parts(text.cast(), length).to_vec())
            }
            ffi::LUA_TTABLE => Value::Object("table"),
            ffi::LUA_TFUNCTION => Value::Object("function"),
            ffi::LUA_TTHREAD => Value::Object("thread"),
            _ => Value::Nil,
        }
    };
    indices.map(value).collect()
}

/// Gives the number of values.
///
/// # Safety
/// The state is in a protected call, since Lua may run out of memory.
pub unsafe fn push(state: *mut lua_State, values: &[Value]) -> c_int {
    // SAFETY: the stack is grown before anything is pushed.
    unsafe {
        ffi::luaL_checkstack(state, values.len() as c_int + 1, c"too many values".as_ptr());
        for value in values {
            match value {
                Value::Nil | Value::Object(_) => ffi::lua_pushnil(state),
                Value::Boolean(flag) => ffi::lua_pushboolean(state, (*flag).into()),
                Value::Number(number) => ffi::lua_pushnumber(state, number.to_f64()),
                Value::Text(text) => {
                    _ = ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len())
                }
                Value::List(items) => {
                    ffi::lua_createtable(state, items.len() as c_int, 0);
                    for (index, item) in (1..).zip(items) {
                        push(state, slice::from_ref(item));
                        ffi::lua_rawseti(state, -2, index);
                    }
                }
            }
        }
    }
    values.len() as c_int
}

macro_rules! services {
    ($($name:ident),*; $($raw:ident),*) => {
        /// By their names in the prelude.
        pub const SERVICES: &[(&str, lua_CFunction)] = &[$((stringify!($name), {
            unsafe extern "C-unwind" fn entry(state: *mut lua_State) -> c_int {
                // SAFETY: passed on from the caller.
                unsafe { serve(state, services::$name) }
            }
            entry
        }),)* $((stringify!($raw), $raw)),*];
    };
}

// Lua calls each of these inside a protected call, with a context lent to it, and the prelude gives
// them the arguments that they name.
services!(general, error_value, trace, overflow;
    address, call_entry, capture, list, set_polymorphic, reserve_stack, stack_size, unpack, untraced);

unsafe fn serve(state: *mut lua_State, service: Service) -> c_int {
    // SAFETY: passed on from the caller.
    unsafe {
        let args = read(state, 1..=ffi::lua_gettop(state).min(MAX_ARGS));
        push(state, &Context::serve(|context| service(context, &args)))
    }
}

/// Takes a table, and gives its address for the FFI.
unsafe extern "C-unwind" fn address(state: *mut lua_State) -> c_int {
    // SAFETY: a C function has room for a few results.
    unsafe { ffi::lua_pushlightuserdata(state, ffi::lua_topointer(state, 1).cast_mut()) };
    1
}

/// Takes the position of an API function, and then what its entry takes.
unsafe extern "C-unwind" fn call_entry(state: *mut lua_State) -> c_int {
    // SAFETY: reading a number raises no error, and there is room for one result.
    unsafe {
        let mut numbers = (1..).map(|index| ffi::lua_tonumber(state, index));
        let mut next = || numbers.next().unwrap_or_default();
        ffi::lua_pushnumber(state, entries::call_entry(next() as usize, next() as u32, next));
    }
    1
}

/// Takes a coroutine, a number of levels and any error that it died of, and gives the context its frames.
unsafe extern "C-unwind" fn capture(state: *mut lua_State) -> c_int {
    // SAFETY: the coroutine is live, as it is on the stack.
    unsafe {
        let (thread, levels) = (ffi::lua_tothread(state, 1), ffi::lua_tointeger(state, 2));
        let error = read(state, 3..=ffi::lua_gettop(state)).first().map_or_default(Value::to_text);
        Context::serve(|context| context.frames = stack::frames(thread, levels as c_int, &error));
    }
    0
}

/// Gives a table with room for exactly its arguments.
unsafe extern "C-unwind" fn list(state: *mut lua_State) -> c_int {
    // SAFETY: a C function has room for a few more values.
    unsafe {
        let count = ffi::lua_gettop(state);
        ffi::lua_createtable(state, count, 0);
        for index in 1..=count {
            ffi::lua_pushvalue(state, index);
            ffi::lua_rawseti(state, -2, index.into());
        }
    }
    1
}

/// Takes a function that is written in Lua, and a flag.
unsafe extern "C-unwind" fn set_polymorphic(state: *mut lua_State) -> c_int {
    // SAFETY: the function is live, as it is on the stack.
    unsafe {
        heap::set_polymorphic(
            ffi::lua_topointer(state, 1).cast(),
            ffi::lua_toboolean(state, 2) != 0,
        )
    };
    0
}

/// Takes a number of slots.
unsafe extern "C-unwind" fn reserve_stack(state: *mut lua_State) -> c_int {
    // SAFETY: this is a C function, in a protected call.
    unsafe { stack::reserve(state, ffi::lua_tointeger(state, 1) as usize) };
    0
}

/// Takes a coroutine, and gives the number of slots that it uses.
unsafe extern "C-unwind" fn stack_size(state: *mut lua_State) -> c_int {
    // SAFETY: the coroutine is live, as it is on the stack.
    unsafe { ffi::lua_pushnumber(state, stack::slots_in_use(ffi::lua_tothread(state, 1)) as f64) };
    1
}

/// Takes a table and two indices. LuaJIT's own `unpack` refuses more than 8,000 values.
unsafe extern "C-unwind" fn unpack(state: *mut lua_State) -> c_int {
    // SAFETY: pushing a value grows the stack, or raises an error.
    unsafe {
        let indices = ffi::lua_tointeger(state, 2)..=ffi::lua_tointeger(state, 3);
        indices.for_each(|index| _ = ffi::lua_rawgeti(state, 1, index));
        ffi::lua_gettop(state) - 3
    }
}

/// Calls its first argument with the others. A trace pauses at a C function instead of failing.
unsafe extern "C-unwind" fn untraced(state: *mut lua_State) -> c_int {
    // SAFETY: compiled code always gives it a function.
    unsafe {
        ffi::lua_call(state, ffi::lua_gettop(state) - 1, ffi::LUA_MULTRET);
        ffi::lua_gettop(state)
    }
}
